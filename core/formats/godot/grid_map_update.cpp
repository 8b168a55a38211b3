#include "core/formats/godot/grid_map.h"

#include <ranges>

namespace escarp::godot {

class GridMap::Updater {
public:
    Updater(const GridMap& map, const Level& original, const Level& edited)
        : m_map(map), m_original(original.board), m_edited(edited.board), m_changes(map.m_sources.size()) {
        for (std::size_t index = 0; index < map.m_sources.size(); ++index) {
            for (const auto& [id, item] : map.m_sources[index].items) {
                m_itemsByTerrain.emplace(item.terrain, ItemReference{index, id});
            }
        }
        m_floor = map.m_blocks.empty() ? 0 : std::ranges::min(map.m_blocks, {}, &Block::bottom).bottom;
    }

    void update(SceneEditor& editor, std::vector<Diagnostic>& warnings) {
        m_original.forEachTile([this](Place place, Tile /*tile*/) {
            if (!m_edited.at(place).exists()) {
                std::ranges::for_each(findRun(place).blocks, [this](const Block& block) { removeBlock(block); });
            }
        });
        m_edited.forEachTile([this](Place place, Tile tile) {
            const Tile before = m_original.at(place);
            if (!before.exists() || before.height != tile.height ||
                m_original.terrainId(before.terrain) != m_edited.terrainId(tile.terrain) ||
                (place.layer > 0 && m_original.detail(before).thickness != m_edited.detail(tile).thickness)) {
                updateSurface(place, tile);
            }
        });
        for (std::size_t index = 0; index < m_changes.size(); ++index) {
            writeChanges(m_map.m_sources[index], m_changes[index], editor);
        }
        for (const TerrainId& terrain : m_unknownTerrains) {
            warnings.push_back(
                {"unknown-item",
                 ESCARP_TR(
                     "the terrain \"%1\" is not written, as no MeshLibrary of the scene has an item of that name"),
                 {terrain.text}});
        }
    }

private:
    struct ItemReference {
        std::size_t sourceIndex = 0;
        int id = 0;
    };
    /// By x, y and z. None erases.
    using Changes = std::map<std::array<int, 3>, std::optional<CellRecord>>;

    static std::array<int, 3> getCoordinates(const CellRecord& record) {
        return {record.getCoordinate(0), record.getCoordinate(1), record.getCoordinate(2)};
    }
    const CellRecord& getRecord(const Block& block) const {
        return m_map.m_sources[block.sourceIndex].records[block.recordIndex];
    }
    Run findRun(Place place) const {
        const std::vector<Run> runs = m_map.findRuns(place.cell());
        return place.layer < std::ssize(runs) ? runs[place.layer] : Run{};
    }
    void removeBlock(const Block& block) { m_changes[block.sourceIndex].try_emplace(getCoordinates(getRecord(block))); }

    /// Prefers the node that holds the old surface. Keeps the old item if no library has one for `terrain`.
    std::optional<ItemReference> chooseItem(const TerrainId& terrain, const Block* surface) {
        std::optional<ItemReference> old;
        if (surface != nullptr) {
            old = {surface->sourceIndex, getBlockItem(getRecord(*surface))};
        }
        const auto [first, last] = m_itemsByTerrain.equal_range(terrain);
        if (first == last) {
            m_unknownTerrains.insert(terrain);
        }
        if (first == last || (old && m_map.getItem(*surface).terrain == terrain)) {
            return old;
        }
        const auto match = std::find_if(
            first, last, [&](const auto& entry) { return old && entry.second.sourceIndex == old->sourceIndex; });
        return (match != last ? match : first)->second;
    }

    void updateSurface(Place place, Tile tile) {
        const Run run = findRun(place);
        const auto item = chooseItem(m_edited.terrainId(tile.terrain), run.surface);
        if (!item) {
            return;
        }
        const Source& source = m_map.m_sources[item->sourceIndex];
        const int itemHeight = source.items.at(item->id).height;
        const int topCell = tile.height - itemHeight;
        const int groundBottom = run.blocks.empty() ? m_floor : run.blocks.front().bottom;
        int y = std::min(topCell, place.layer > 0 ? tile.height - m_edited.detail(tile).thickness : groundBottom);
        const int bottom = y;
        const std::uint16_t orientation = run.surface != nullptr ? getRecord(*run.surface).words[5] : 0;
        const auto fillUpTo = [&](int end) {
            for (; y < end; ++y) {
                const std::array coordinates{place.x - source.shift[0], y - source.shift[1], place.y - source.shift[2]};
                // Flat floors would not touch each other, and each would be a surface.
                if ((itemHeight > 0 || y == topCell) &&
                    std::ranges::all_of(coordinates, CellRecord::isValidCoordinate)) {
                    checkCellCount(++m_addedCount);
                    m_changes[item->sourceIndex][coordinates] =
                        createBlockRecord(coordinates[0], coordinates[1], coordinates[2], item->id, orientation);
                }
            }
        };
        const bool keepsSupport = itemHeight > 0 || std::ranges::contains(run.blocks, tile.height, &Block::top);
        for (const Block& block : run.blocks) {
            const bool isUnderneath = block.bottom < topCell || (block.bottom == topCell && block.top < tile.height &&
                                                                 block.sourceIndex != item->sourceIndex);
            if (keepsSupport && isUnderneath && block.bottom >= bottom && block.top <= tile.height) {
                fillUpTo(block.bottom);
                y = std::clamp(block.top, y, topCell);
            } else {
                removeBlock(block);
            }
        }
        fillUpTo(topCell + 1);
    }

    static void writeChanges(const Source& source, Changes& changes, SceneEditor& editor) {
        std::vector<CellRecord> records;
        for (const CellRecord& record : source.records) {
            const auto change = changes.find(getCoordinates(record));
            if (change == changes.end() || change->second) {
                records.push_back(change == changes.end() ? record : *std::exchange(change->second, std::nullopt));
            }
        }
        for (const std::optional<CellRecord>& record : changes | std::views::values) {
            if (record) {
                records.push_back(*record);
            }
        }
        if (records != source.records) {
            editor.setProperty(*source.node, "data", formatCellRecords(records, "data"));
            editor.setProperty(*source.node, "baked_meshes", {}); // They would show the old cells.
        }
    }

    const GridMap& m_map;
    const Board& m_original;
    const Board& m_edited;
    std::vector<Changes> m_changes; ///< By source.
    std::multimap<TerrainId, ItemReference> m_itemsByTerrain;
    std::set<TerrainId> m_unknownTerrains;
    std::size_t m_addedCount = 0;
    int m_floor = 0; ///< The lowest cell, at which a new column starts.
};

void GridMap::update(const Level& original, const Level& edited, SceneEditor& editor,
                     std::vector<Diagnostic>& warnings) const {
    Updater(*this, original, edited).update(editor, warnings);
}

} // namespace escarp::godot
