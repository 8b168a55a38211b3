#pragma once

#include "core/art/block_key.h"
#include "core/model/level.h"

#include <functional>

namespace escarp {

/// A point over the plan of the board, with its height in world units.
struct RaisedPoint {
    PlanPoint plan{};
    double height = 0;
};

/// A flat, convex polygon of the terrain.
struct TerrainFace {
    enum class Kind : std::uint8_t { Top, Underside, Cliff, Wall };

    Kind kind = Kind::Top;
    /// Anticlockwise as seen from outside, when the plan's y points north. Corners may coincide. Valid during the call
    /// that receives the face.
    std::span<const RaisedPoint> corners{};
    /// The column of the block, from 0,0 to 31,31. A merged top has its first column.
    Cell column{};
    /// Of that column. In a coarse block only its height is meaningful.
    Tile tile{};
    Side side = 0;          ///< Of a cliff or a wall. The columns of a coarse block are square on any grid.
    bool isCovered = false; ///< Of a top: a model stands for it. See `TerrainMeshOptions::findCoveredDepth`.
};

using TerrainFaceSink = std::function<void(const TerrainFace& face)>;

struct TerrainMeshOptions {
    /// Where ground columns end, in height steps. They are open at the bottom.
    int floorHeight = 0;
    /// Joins flat square tops of equal height into rectangles, whatever their terrain.
    bool mergesTops = false;
    /// Treats all layers as one solid: omits what another layer hides, and adds the undersides of decks. Otherwise a
    /// block depends on its own layer alone, and is complete when seen from above with any layer hidden.
    bool joinsLayers = false;
    bool includesWalls = false;
    /// Optional: for a tile whose surface is a model, the height steps below its top that models fill, which may be
    /// infinite. Its cliffs start there, and its top is marked as covered. Coarse blocks ignore this.
    std::function<std::optional<double>(Tile tile)> findCoveredDepth{};
};

/// The shape of columns, ramps, decks and walls, for both the viewport and exported models.
class TerrainMesher {
public:
    /// `level` must outlive the mesher.
    TerrainMesher(const Level& level, TerrainMeshOptions options) : m_level(level), m_options(std::move(options)) {}

    /// Emits the exposed faces of a block, relative to the centre of its origin cell. A coarse block has the highest
    /// tile of each square of cells, and no ramps or walls; its four sides are closed, which hides gaps to finer
    /// blocks.
    void meshBlock(BlockKey key, const TerrainFaceSink& sink) const;

    /// Emits the sides and top of `wall` on `side` of the tile at `place`, relative to that tile's centre on the plan.
    /// The wall stands inside the tile and follows its slope. It need not be part of the level.
    static void meshWall(const Level& level, Place place, Side side, const Wall& wall, const TerrainFaceSink& sink);
    /// In world units.
    static double getWallHeight(const Level& level, const Wall& wall);

private:
    const Level& m_level;
    TerrainMeshOptions m_options;
};

} // namespace escarp
