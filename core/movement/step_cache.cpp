#include "core/movement/step_cache.h"

#include "core/movement/neighbourhood.h"

#include <bit>

namespace escarp::movement {

bool StepCache::load(CellRect cells, CellRect window, const AffectedTiles& affectedTiles) {
    if (m_rule.footprint() > 1) {
        return false;
    }
    m_cells = cells;
    m_window = window;
    m_pitch = window.width() + 2;
    m_codes.assign(static_cast<std::size_t>(m_pitch) * (window.height() + 2), 0);
    if (m_headingSets.empty()) {
        prepareLayout();
    }
    markUncachedColumns(affectedTiles);

    const Board& board = m_rule.level().board;
    m_codesByTerrain.resize(board.terrainKeyCount());
    const ColumnCode* const codesByTerrain = m_codesByTerrain.data();
    int minHeight = limits::height;
    int maxHeight = -limits::height;
    for (int y = window.min.y; y <= window.max.y; ++y) {
        const std::span row(&m_codes[getIndex({window.min.x, y})], window.width());
        Chunk::forEachPartOfRow({window.min.x, y}, row, [&](Place first, std::span<ColumnCode> codes) {
            static constexpr std::array<Tile, Chunk::side> holes{};
            const Chunk* const chunk = board.chunk(Chunk::keyOf(first));
            const Tile* const tiles = chunk != nullptr ? &chunk->tiles[Chunk::indexOf(first.cell())] : holes.data();
            for (int index = 0; index < std::ssize(codes); ++index) {
                const Tile tile = tiles[index];
                ColumnCode code = codesByTerrain[tile.terrain];
                if (code == 0 || (tile.detail | codes[index]) != 0) {
                    code = codes[index] != 0 ? uncachedCode : classify(tile, {first.x + index, y});
                }
                codes[index] = code | (static_cast<ColumnCode>(tile.height) & heightMask);
                minHeight = std::min<int>(minHeight, tile.exists() ? tile.height : minHeight);
                maxHeight = std::max<int>(maxHeight, tile.exists() ? tile.height : maxHeight);
            }
        });
    }
    if (m_rule.stride() > 1) {
        loadLeapBounds(minHeight);
        markLeapSources();
    }
    return maxHeight - minHeight <= static_cast<int>(heightMask / 2);
}

void StepCache::prepareLayout() {
    for (int parity = 0; parity < 4; ++parity) {
        const Cell cell{parity % 2, parity / 2};
        for (Heading heading = 0; heading < m_rule.headings(); ++heading) {
            m_offsets[parity][heading] = getIndex(m_rule.towards(cell, heading)) - getIndex(cell);
        }
    }
    m_headingSets.resize(m_codes.size());
    for (int y = m_cells.min.y - 1; y <= m_cells.max.y + 1; ++y) {
        for (int x = m_cells.min.x - 1; x <= m_cells.max.x + 1; ++x) {
            unsigned headings = m_cells.contains({x, y}) ? UINT8_MAX : 0;
            for (Heading heading = 0; heading < m_rule.headings() && headings != UINT8_MAX; ++heading) {
                headings |= (m_cells.contains(m_rule.towards({x, y}, heading)) ? 1U : 0U) << heading;
            }
            m_headingSets[getIndex({x, y})] = static_cast<std::uint8_t>(headings);
        }
    }
}

void StepCache::markUncachedColumns(const AffectedTiles& affectedTiles) {
    for (const auto& [place, tile] : affectedTiles) {
        m_codes[getIndex(place.cell())] = uncachedCode;
    }
    const Board& board = m_rule.level().board;
    for (int layer = 1; layer < board.layerCount(); ++layer) {
        for (int y = m_window.min.y; y <= m_window.max.y; ++y) {
            const std::span row(&m_codes[getIndex({m_window.min.x, y})], m_window.width());
            Chunk::forEachPartOfRow({m_window.min.x, y, layer}, row, [&](Place first, std::span<ColumnCode> codes) {
                const Chunk* const chunk = board.chunk(Chunk::keyOf(first));
                std::uint32_t mask =
                    chunk != nullptr ? chunk->rowMasks[y & (Chunk::side - 1)] >> (first.x & (Chunk::side - 1)) : 0;
                for (; mask != 0 && std::countr_zero(mask) < std::ssize(codes); mask &= mask - 1) {
                    codes[std::countr_zero(mask)] = uncachedCode;
                }
            });
        }
    }
}

StepCache::ColumnCode StepCache::classify(Tile tile, Cell cell) {
    const std::uint64_t holeKind = !tile.exists() && m_rule.floatsOver(cell) ? 2 : 1;
    const std::uint64_t key = (std::uint64_t{tile.detail} << 16U | tile.terrain) << 2U | holeKind;
    if (const ColumnCode code = m_codesByTile.find(key); code != IntegerMap::missing) {
        return code;
    }
    if (m_classes.size() == getClassIndex(uncachedCode)) {
        return uncachedCode;
    }
    const ColumnCode code = static_cast<ColumnCode>(m_classes.size()) << classShift |
                            (tile.detail != 0 || !tile.exists() ? directionalBit : 0);
    m_rule.focus({cell, cell});
    const Surface& surface = m_rule.surfaceCache().surfaces().front();
    const NodeFlags flags = m_rule.getNodeFlags(surface);
    m_classes.push_back({.flags = flags,
                         .isSource = flags.surface || flags.passable,
                         .isHindering = tile.exists() && m_rule.surfaceCache().hasHinderingTerrain(surface),
                         .rise = surface.rise});
    m_codesByTile.insert(key, code);
    if ((code & directionalBit) == 0) {
        m_sideCostIndices.resize(m_classes.size() << classShift, unknownStep);
    }
    if (tile.detail == 0 && (tile.exists() || !m_rule.crossesHoles())) {
        m_codesByTerrain[tile.terrain] = code;
    }
    return code;
}

void StepCache::loadLeapBounds(int minHeight) {
    const bool isHorizontal = m_rule.type().leapStyle == LeapStyle::Horizontal;
    m_leapFloors.resize(m_codes.size());
    m_leapCeilings.resize(m_codes.size());
    for (int y = m_window.min.y; y <= m_window.max.y; ++y) {
        for (int index = getIndex({m_window.min.x, y}), end = index + m_window.width(); index < end; ++index) {
            const ColumnCode code = m_codes[index];
            m_leapFloors[index] = INT32_MIN;
            if ((code & classMask) == classMask) {
                m_leapCeilings[index] = INT32_MAX;
            } else if (const TileClass& tileClass = m_classes[getClassIndex(code)]; tileClass.flags.surface) {
                const int height =
                    minHeight + static_cast<int>((code - static_cast<ColumnCode>(minHeight)) & heightMask);
                m_leapFloors[index] = height - (isHorizontal && tileClass.isHindering ? 1 : 0);
                m_leapCeilings[index] = height + tileClass.rise;
            } else {
                m_leapCeilings[index] = INT32_MIN;
            }
        }
    }
}

// A necessary condition of `crossGap`: the first cell of the gap is cleared. It has no branch, so that it vectorizes.
void StepCache::markLeaps(Cell first, int count, Cell gap, Cell landing) {
    const int* const ceilings = &m_leapCeilings[getIndex(first)];
    const int* const gapFloors = &m_leapFloors[getIndex(gap)];
    const int* const landingCeilings = &m_leapCeilings[getIndex(landing)];
    int* __restrict const mayLeap = &m_mayLeap[getIndex(first)];
    const int gapFloorLimit = m_rule.type().leapStyle == LeapStyle::Horizontal ? INT32_MIN : INT32_MAX;
    for (int index = 0; index < count; ++index) {
        const int gapFloor = gapFloors[index];
        mayLeap[index] |= static_cast<int>(ceilings[index] > gapFloor) &
                          static_cast<int>(landingCeilings[index] > std::min(gapFloor, gapFloorLimit));
    }
}

void StepCache::markLeapSources() {
    m_mayLeap.assign(m_codes.size(), 0);
    const Grid& grid = m_rule.level().grid();
    for (Side side = 0; side < grid.sideCount(); ++side) {
        if (grid.isHex()) {
            markHexLeapSources(side);
            continue;
        }
        const Cell step = m_rule.towards({0, 0}, side);
        for (int distance = 2; distance <= m_rule.stride(); ++distance) {
            const Cell offset{step.x * distance, step.y * distance};
            const CellRect sources = m_cells.including({m_cells.min.x - offset.x, m_cells.min.y - offset.y})
                                         .including({m_cells.max.x - offset.x, m_cells.max.y - offset.y});
            for (Cell first = sources.min; first.y <= sources.max.y; ++first.y) {
                markLeaps(first, sources.width(), {first.x + step.x, first.y + step.y},
                          {first.x + offset.x, first.y + offset.y});
            }
        }
    }
}

void StepCache::markHexLeapSources(Side side) {
    for (int y = m_window.min.y; y <= m_window.max.y; ++y) {
        for (int x = m_window.min.x; x <= m_window.max.x; ++x) {
            const Cell gap = m_rule.towards({x, y}, side);
            Cell landing = gap;
            const bool clearsGap = m_leapCeilings[getIndex({x, y})] > m_leapFloors[getIndex(gap)];
            for (int distance = 2; distance <= m_rule.stride() && clearsGap; ++distance) {
                landing = m_rule.towards(landing, side);
                if (m_cells.contains({x, y}) || m_cells.contains(landing)) {
                    markLeaps({x, y}, 1, gap, landing);
                }
            }
        }
    }
}

std::uint32_t StepCache::evaluateStep(Cell cell, Heading heading, std::uint64_t key) {
    if (m_evaluatedCell != cell) {
        m_evaluatedSteps = (*m_evaluate)(cell);
        m_evaluatedCell = cell;
    }
    std::uint32_t costIndex = 0;
    for (const Step& step : m_evaluatedSteps) {
        if (step.heading == heading && step.kind == StepKind::Walk && !step.rejection) {
            costIndex = m_edgeCosts->intern(step.edgeCost);
            if (costIndex == 0) {
                return IntegerMap::missing;
            }
        }
    }
    if (constexpr std::size_t maxStepCount = 80'000; m_costIndices.size() < maxStepCount) {
        m_costIndices.insert(key, costIndex);
    }
    return costIndex;
}

template <int headingCount>
inline bool StepCache::findPlainSteps(const ColumnCode* column, const std::array<int, maxHeadings>& offsets,
                                      NearSteps& steps) const {
    const ColumnCode from = *column;
    std::array<ColumnCode, headingCount> neighbours;
    ColumnCode differences = 0;
#pragma GCC unroll 8
    for (Heading heading = 0; heading < headingCount; ++heading) {
        neighbours[heading] = column[offsets[heading]];
        differences |= neighbours[heading] ^ from;
    }
    if constexpr (headingCount == maxHeadings) {
        const std::optional<NearSteps>& flatSteps = m_classes[getClassIndex(from)].flatSteps;
        steps = flatSteps.value_or(NearSteps{});
        return differences == 0 && flatSteps;
    }
    if (((differences | from) & directionalBit) != 0) {
        return false;
    }
    const std::uint16_t* const costIndices = m_sideCostIndices.data();
    unsigned allBits = 0;
#pragma GCC unroll 8
    for (Heading heading = 0; heading < headingCount; ++heading) {
        const unsigned costIndex = costIndices[getRelativeCode(neighbours[heading], from)];
        steps[heading] = static_cast<std::uint8_t>(costIndex);
        allBits |= costIndex;
    }
    return (allBits & unknownStep) == 0;
}

template <int headingCount>
bool StepCache::findSteps(Cell cell, unsigned headings, NearSteps& steps) {
    const ColumnCode* const column = &m_codes[getIndex(cell)];
    const ColumnCode from = *column;
    const std::array<int, maxHeadings>& offsets = getOffsets(cell);
    std::array<ColumnCode, headingCount> neighbours;
    ColumnCode differences = 0;
    for (Heading heading = 0; heading < headingCount; ++heading) {
        neighbours[heading] = column[offsets[heading]];
        differences |= neighbours[heading] ^ from;
    }
    steps = {};
#pragma GCC unroll 8
    for (Heading heading = 0; heading < headingCount; ++heading) {
        if ((headings >> heading & 1U) == 0) {
            continue;
        }
        const bool isDiagonal = headingCount == maxHeadings && heading >= 4;
        const ColumnCode to = neighbours[heading];
        const ColumnCode first = isDiagonal ? neighbours[heading % 4] : to;
        const ColumnCode second = isDiagonal ? neighbours[(heading + 1) % 4] : to;
        std::uint64_t key = getRelativeCode(to, from);
        key |= isDiagonal ? (getRelativeCode(first, from) | std::uint64_t{getRelativeCode(second, from)} << 17U) << 17U
                          : 0;
        const std::uint64_t isDirectional = ((from | to | first | second) & directionalBit) / directionalBit;
        key |= isDirectional * ((getClassIndex(from) | static_cast<std::uint64_t>(heading) << 9U) << 51U);
        std::uint32_t costIndex = m_costIndices.find(key);
        if (costIndex == IntegerMap::missing) [[unlikely]] {
            const bool isCached = std::max({to & classMask, first & classMask, second & classMask}) != classMask;
            costIndex = isCached ? evaluateStep(cell, heading, key) : costIndex;
            if (costIndex == IntegerMap::missing) {
                return false;
            }
        }
        steps[heading] = static_cast<std::uint8_t>(costIndex);
        if (headingCount < maxHeadings && isDirectional == 0) {
            m_sideCostIndices[key] = steps[heading];
        }
    }
    if (headingCount == maxHeadings && differences == 0 && headings == UINT8_MAX) {
        m_classes[getClassIndex(from)].flatSteps = steps;
    }
    return true;
}

template <int headingCount>
void StepCache::applyColumns(StepPage::Table& table, std::vector<Cell>& missedCells) {
    const CellRect window = m_window;
    const bool canLeap = !m_mayLeap.empty();
    const ColumnCode* const codes = m_codes.data();
    const TileClass* const classes = m_classes.data();
    const std::uint8_t* const headingSets = m_headingSets.data();
    NearSteps* const steps = m_steps.data();
    for (int y = window.min.y; y <= window.max.y; ++y) {
        for (int x = window.min.x, index = getIndex({x, y}); x <= window.max.x; ++x, ++index) {
            const ColumnCode code = codes[index];
            if ((code & classMask) == classMask || (canLeap && m_mayLeap[index] != 0)) {
                missedCells.push_back({x, y});
                continue;
            }
            const TileClass& tileClass = classes[getClassIndex(code)];
            const unsigned headings = headingSets[index];
            if (!tileClass.isSource || headings == 0) {
                continue;
            }
            if (headings == UINT8_MAX) {
                table.ground[StepPage::indexOf({x, y})] = tileClass.flags;
                if (findPlainSteps<headingCount>(&codes[index], getOffsets({x, y}), steps[index])) {
                    continue;
                }
            }
            if (!findSteps<headingCount>({x, y}, headings, steps[index])) {
                steps[index] = {};
                missedCells.push_back({x, y});
            }
        }
    }
    writeSteps<headingCount>(table);
}

template <int headingCount>
void StepCache::writeSteps(StepPage::Table& table) const {
    constexpr int sideCount = headingCount == maxHeadings ? 4 : headingCount;
    auto& [outgoing, incoming] = table.nearSteps;
    for (int parity = 0; parity < 4; ++parity) {
        const std::array<int, maxHeadings> offsets = m_offsets[parity];
        for (int y = parity / 2; y < StepPage::side; y += 2) {
            const NearSteps* const row = &m_steps[getIndex({m_cells.min.x, m_cells.min.y + y})];
            for (int x = parity % 2; x < StepPage::side; x += 2) {
                std::uint64_t bits = 0;
#pragma GCC unroll 8
                for (Heading heading = 0; heading < headingCount; ++heading) {
                    NearSteps mask{};
                    mask[heading] = UINT8_MAX;
                    bits |= std::bit_cast<std::uint64_t>(row[x + offsets[getOppositeHeading(heading, sideCount)]]) &
                            std::bit_cast<std::uint64_t>(mask);
                }
                outgoing[y * StepPage::side + x] = row[x];
                incoming[y * StepPage::side + x] = std::bit_cast<NearSteps>(bits);
            }
        }
    }
}

void StepCache::apply(StepPage::Table& table, EdgeCostTable& edgeCosts, std::vector<Cell>& missedCells,
                      const std::function<std::span<const Step>(Cell)>& evaluate) {
    m_edgeCosts = &edgeCosts;
    m_evaluate = &evaluate;
    m_evaluatedCell.reset();
    m_steps.assign(m_codes.size(), {});
    switch (m_rule.headings()) {
    case 4:
        applyColumns<4>(table, missedCells);
        break;
    case Grid::maxSides:
        applyColumns<Grid::maxSides>(table, missedCells);
        break;
    default:
        applyColumns<maxHeadings>(table, missedCells);
    }
}

} // namespace escarp::movement
