#pragma once

#include "core/model/object_effects.h"
#include "core/movement/neighbourhood.h"

namespace escarp {

/// `ObjectEffectCache::isBuildable` for whole chunks. `level` must outlive it, and not change while it is in use.
class BuildableTiles {
public:
    using Flags = std::array<std::uint8_t, Chunk::area>;

    explicit BuildableTiles(const Level& level)
        : m_level(level), m_effects(level), m_byTerrain(level.board.terrainKeyCount()) {
        for (std::size_t key = 1; key < m_byTerrain.size(); ++key) {
            m_byTerrain[key] = level.isBuildable({.terrain = static_cast<Tile::TerrainKey>(key)}) ? 1 : 0;
        }
    }

    /// 1 for each buildable tile of the chunk `key`, which must exist.
    Flags findInChunk(Place key) const {
        const Chunk& chunk = *m_level.board.chunk(key);
        const CellRect cells{Chunk::originOf(key), Chunk::placeOf(key, Chunk::area - 1).cell()};
        const bool hasObjects = !m_level.objects.findEntitiesNear(movement::grown(cells, limits::footprint, 0)).empty();
        Flags flags{};
        for (int index = 0; index < Chunk::area; ++index) {
            const Tile tile = chunk.tiles[index];
            flags[index] = m_byTerrain[tile.terrain];
            if (tile.detail != 0 || (hasObjects && flags[index] != 0)) {
                flags[index] = m_effects.isBuildable(Chunk::placeOf(key, index)) ? 1 : 0;
            }
        }
        return flags;
    }

private:
    const Level& m_level;
    ObjectEffectCache m_effects;
    std::vector<std::uint8_t> m_byTerrain;
};

} // namespace escarp
