#pragma once

#include "app/viewport/mesh.h"
#include "core/art/block_key.h"

#include <bitset>

namespace escarp {

class ModelResolver;

/// The faces of `TerrainMesher`, with the vertex attributes that the board's shaders read.
struct BlockMeshes {
    /// At full detail. A vertex's paint is its cell's centre on the plan, its brightness, and the cell's index in the
    /// chunk. Flat squares are merged, so there the shader finds the cell itself.
    Mesh tops;
    /// Cliffs, and a coarse block's tops. A vertex's paint is a point in the texture, in texels (of a coarse block, the
    /// origin's), its brightness, and 1 for a top.
    Mesh plainFaces;
    Mesh patternedTops; ///< Like `tops`, for the tiles that need the whole of `tiles.frag`.
    Mesh coveredTops;   ///< Like `tops`, for the tiles that a model depicts. Only the overlay is drawn on them.
};

/// Positions are relative to the centre of the block's origin cell. Colours come from a texture, so a new colour
/// changes no mesh. Ground cliffs extend below any tile and the shader clamps them to the floor, so a new lowest tile
/// changes no other block. `models`, if set, decides which tiles are covered. `patternedTiles` is by index in the
/// chunk.
BlockMeshes buildBlockMeshes(const Level& level, BlockKey key, const ModelResolver* models = nullptr,
                             const std::bitset<Chunk::area>& patternedTiles = {});

} // namespace escarp
