#pragma once

#include "core/model/art_grid.h"
#include "core/model/cell_traits.h"

namespace escarp {

using ArtLayerId = Id<struct ArtLayerTag>;

/// All of an art layer but its tiles.
struct ArtLayerSettings {
    std::string name{};
    bool isVisible = true;
    bool isLocked = false;
    double opacity = 1;
    PlanPoint offset{};        ///< In pixels of the projection, with y downwards.
    Colour tint = 0xffffff;    ///< Multiplied with each pixel.
    bool followsHeight = true; ///< False if `offset` already holds the height, as in an imported isometric map.
    UnknownFields unknownFields{};
    std::optional<LayerTraits> traits{}; ///< Set for a layer of a game's map that determines the board.

    bool operator==(const ArtLayerSettings& other) const;
};

struct ArtLayer {
    ArtLayerId id{};
    ArtLayerSettings settings{};
    ArtGrid tiles{};

    bool operator==(const ArtLayer&) const = default;
};

/// How the game draws a square board. A hex board is drawn as hexes under any of these.
enum class ProjectionKind : std::uint8_t {
    Orthogonal,
    Isometric, ///< East runs down and to the right, south down and to the left.
    Staggered, ///< The same cells as `Isometric`, in a rectangular frame, and drawn in the order of screen rows.
};

/// The order in which an orthogonal layer's tiles are drawn: along each row, and then the rows.
enum class RenderOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

/// The geometry of the native view, in Tiled's terms.
struct ArtProjection {
    ProjectionKind kind = ProjectionKind::Orthogonal;
    PixelSize tileSize{};  ///< Of a cell. Empty: that of the first tileset of images.
    int hexSideLength = 0; ///< Of the sides that are parallel to an axis. 0: half of the cell.
    RenderOrder renderOrder = RenderOrder::RightDown;
    bool staggersColumns = false; ///< For `Staggered`: Tiled's stagger axis is x.
    bool staggersEven = false;    ///< For `Staggered`: Tiled's stagger index is even.
    int stepPixels = 0;           ///< How far up a height step moves a tile.
    CellRect frame{};             ///< The columns and rows of the map that it came from, in Tiled's coordinates.
    std::optional<Colour> backgroundColour{};
    std::array<int, 4> frameMargins{}; ///< Pixels around `frame`: left, top, right and bottom.
    UnknownFields unknownFields{};

    bool operator==(const ArtProjection&) const = default;
};

/// The art of one level: `Level::art`. No rule reads it.
struct LevelArt {
    std::vector<ArtLayer> layers{}; ///< From the bottom up. All are drawn over the art of the terrain.
    ArtProjection projection{};
    std::uint32_t seed = 0; ///< With the position, it decides which variant a cell gets.
    UnknownFields unknownFields{};

    /// Null if there is no such layer.
    const ArtLayer* findLayer(const ArtLayerId& id) const;
    ArtLayer* findLayer(const ArtLayerId& id);

    bool operator==(const LevelArt&) const = default;
};

/// Fails if `chunkCount` is over `limits::artChunks`.
Result<void> checkArtChunkCount(std::size_t chunkCount);

} // namespace escarp
