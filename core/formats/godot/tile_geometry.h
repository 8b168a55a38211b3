#pragma once

#include "core/formats/godot/text_resource.h"
#include "core/model/level.h"
#include "core/model/level_art.h"
#include "core/model/tileset.h"

#include <glm/mat4x4.hpp>

namespace escarp::godot {

/// Maps the cells and pixels of a `TileSet` to the board. Cell 0,0 is the same in both, and so are adjacency and the
/// appearance on screen. The enums have Godot's values.
struct TileGeometry {
    enum class Shape : std::uint8_t { Square, Isometric, HalfOffsetSquare, Hexagon };
    enum class Layout : std::uint8_t { Stacked, StackedOffset, StairsRight, StairsDown, DiamondRight, DiamondDown };

    Shape shape = Shape::Square;
    Layout layout = Layout::Stacked;
    bool offsetsColumns = false; ///< `tile_offset_axis` is vertical.
    PixelSize tileSize{16, 16};
    int rowSign = 1; ///< -1 if the rows of the board run up the screen.

    /// Throws a `FormatError` for a value out of range.
    static TileGeometry read(const Section& tileSet);
    /// The geometry in which the cell x, y of `level` is x, y * `rowSign`.
    static TileGeometry createForLevel(const Level& level);

    Grid getGrid() const;
    ArtProjection getProjection() const;

    /// The column and row on screen. Except on squares, their sum is even.
    Cell toLattice(Cell tileCell) const;
    Cell latticeToBoard(Cell lattice) const;
    Cell boardToLattice(Cell boardCell) const;
    Cell toBoardCell(Cell tileCell) const { return latticeToBoard(toLattice(tileCell)); }
    Cell toTileCell(Cell boardCell) const;
    /// From the pixels of a layer to the plan of the board. It leaves z unchanged.
    glm::dmat4 getPixelToPlan() const;

    /// The corners of a cell, in pixels from its centre.
    std::vector<PlanPoint> getOutline() const;
    TileShape getPatternShape() const;
    /// Godot's name of each slot of a `TerrainPattern`.
    std::span<const std::string_view> getPeeringBitNames() const;

    bool operator==(const TileGeometry&) const = default;
};

} // namespace escarp::godot
