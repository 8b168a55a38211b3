#include "core/movement/page_derivation.h"

#include "core/movement/neighbourhood.h"

#include <bit>

namespace escarp::movement {
namespace {

bool isLayerUniform(const Board& board, CellRect window, int layer, Tile expected) {
    for (int y = window.min.y; y <= window.max.y; ++y) {
        for (int x = window.min.x, count = 0; x <= window.max.x; x += count) {
            count = std::min(window.max.x, x | (Chunk::side - 1)) - x + 1;
            const Chunk* const chunk = board.chunk(Chunk::keyOf({x, y, layer}));
            std::uint64_t differences = chunk == nullptr && expected.exists() ? 1 : 0;
            for (int index = 0; chunk != nullptr && index < count; ++index) {
                differences |= std::bit_cast<std::uint64_t>(chunk->tiles[Chunk::indexOf({x, y}) + index]) ^
                               std::bit_cast<std::uint64_t>(expected);
            }
            if (differences != 0) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

PagesByLayer PageDeriver::derivePages(Place key) {
    const Level& level = m_rule.level();
    const CellRect cells = StepPage::cellsOf(key);
    m_sources = grown(cells, m_rule.stride(), m_rule.stride());
    const CellRect window = grown(m_sources, 0, m_rule.footprint() - 1);
    const std::vector<LinkEdge> linkEdges = m_rule.links().touching(cells);
    const AffectedTiles affectedTiles =
        level.objects.empty() ? AffectedTiles{} : resolveObjectEffects(level, window, m_rule.getSelector());
    const std::optional<ColumnKey> column =
        linkEdges.empty() && affectedTiles.empty() ? findUniformColumn(window) : std::nullopt;
    if (!column) {
        return buildPages(key, affectedTiles, linkEdges);
    }

    PagesByLayer pages;
    if (const auto found = m_uniformTables.find(*column); found != m_uniformTables.end()) {
        static const StepPage::Table emptyTable;
        for (int layer = 0; layer < limits::layers; ++layer) {
            if (const auto& table = found->second[layer]; table || layer == key.layer) {
                pages[layer] = std::make_unique<StepPage>();
                pages[layer]->table = table ? table : std::shared_ptr<const StepPage::Table>(table, &emptyTable);
                pages[layer]->edgeCosts = m_sharedEdgeCosts;
            }
        }
        return pages;
    }
    pages = buildPages(key, affectedTiles, linkEdges);
    TablesByLayer tables;
    for (int layer = 0; layer < limits::layers; ++layer) {
        if (pages[layer] && (pages[layer]->hasFarArcs || pages[layer]->edgeCosts != m_sharedEdgeCosts)) {
            return pages;
        }
        tables[layer] = pages[layer] ? pages[layer]->table : nullptr;
    }
    m_uniformTables.emplace(*column, std::move(tables));
    return pages;
}

std::optional<PageDeriver::ColumnKey> PageDeriver::findUniformColumn(CellRect window) {
    const Board& board = m_rule.level().board;
    ColumnKey column{};
    for (int layer = 0; layer < board.layerCount(); ++layer) {
        const Tile tile = board.at(Place::at(window.min, layer));
        if (!isLayerUniform(board, window, layer, tile)) {
            return std::nullopt;
        }
        column[layer] = std::bit_cast<std::uint64_t>(tile);
    }
    if (column == ColumnKey{} && m_rule.crossesHoles()) {
        if (!m_rule.floatsOver(window.min) || !m_rule.floatsOver(window.max)) {
            return std::nullopt;
        }
        column.back() = 1;
    }
    return column;
}

PagesByLayer PageDeriver::buildPages(Place key, const AffectedTiles& affectedTiles,
                                     std::span<const LinkEdge> linkEdges) {
    const CellRect cells = StepPage::cellsOf(key);
    for (bool isShared = true;; isShared = false) {
        PageBuilder builder(cells, isShared ? m_sharedEdgeCosts : std::make_shared<EdgeCostTable>(), m_nodeAt);
        builder.getTable(key.layer);
        m_missedCells.clear();
        if (isShared && m_stepCache.load(cells, m_sources, affectedTiles)) {
            m_focusBudget = m_sources.width() * m_sources.height();
            m_stepCache.apply(builder.getTable(0), *m_sharedEdgeCosts, m_missedCells, [this](Cell cell) {
                ++m_work.surfacesEvaluated;
                return m_rule.stepsFrom(focusColumn(cell).front());
            });
            const int focusSide = 2 * m_rule.stride() + 1;
            if (std::ssize(m_missedCells) * focusSide * focusSide > m_focusBudget) {
                m_focusBudget = std::min(m_focusBudget, 0);
            }
            for (const Cell cell : m_missedCells) {
                addColumn(cell, builder);
            }
        } else {
            m_focusBudget = 0;
            for (int y = m_sources.min.y; y <= m_sources.max.y; ++y) {
                for (int x = m_sources.min.x; x <= m_sources.max.x; ++x) {
                    addColumn({x, y}, builder);
                }
            }
        }
        for (const LinkEdge& linkEdge : linkEdges) {
            builder.addSteps(linkEdge.from, std::array{m_rule.follow(linkEdge)});
        }
        // With a table of its own, which steps are near depends only on the page, and not on earlier queries.
        if (!isShared || !builder.hasOverflowed()) {
            return builder.finish();
        }
    }
}

std::span<const Surface> PageDeriver::focusColumn(Cell cell) {
    if (m_focusBudget >= 0) {
        const CellRect nearby = grown({cell, cell}, m_rule.stride(), m_rule.stride());
        m_focusBudget -= nearby.width() * nearby.height();
        m_rule.focus(m_focusBudget >= 0 ? nearby : m_sources);
    }
    return m_rule.surfaceCache().column(cell);
}

void PageDeriver::addColumn(Cell cell, PageBuilder& builder) {
    for (const Surface& from : focusColumn(cell)) {
        const NodeFlags flags = m_rule.getNodeFlags(from);
        if (!flags.surface && !flags.passable) {
            continue;
        }
        if (builder.getCells().contains(cell)) {
            builder.getTable(from.place.layer).ground[StepPage::indexOf(cell)] = flags;
        }
        ++m_work.surfacesEvaluated;
        builder.addSteps(from.place, m_rule.stepsFrom(from));
    }
}

} // namespace escarp::movement
