#pragma once

#include "core/model/art_tile.h"
#include "core/model/cell_traits.h"
#include "core/model/properties.h"
#include "core/model/unknown_fields.h"

#include <array>
#include <optional>
#include <vector>

namespace escarp {

/// Where the colours of a terrain set meet.
enum class TerrainSetType : std::uint8_t { Corner, Edge, Mixed };

/// The cell that the tiles of a terrain set were drawn for.
enum class TileShape : std::uint8_t { Square, HexFlat, HexPointy };

/// The colours of one tile in a terrain set. A colour is an index into `TerrainSet::colours` plus 1, or 0 for none.
struct TerrainPattern {
    static constexpr int maxSlots = 12;

    /// Edges and corners in turn, clockwise from the top of the image (north): 8 on a square, as in Tiled's `wangid`,
    /// and 12 on a hex. Slot 0 is an edge, except on a pointy hex.
    std::array<std::uint8_t, maxSlots> colours{};

    auto operator<=>(const TerrainPattern&) const = default;
};

struct TerrainColour {
    std::string name{};
    Colour colour = 0xff0000; ///< Of its marks in the editor.
    double probability = 1;
    UnknownFields unknownFields{};

    bool operator==(const TerrainColour&) const = default;
};

using TerrainSetId = Id<struct TerrainSetTag>;

/// The tiles of a tileset that join up: a terrain set, as Tiled defines it.
struct TerrainSet {
    TerrainSetId id{};
    std::string name{};
    TerrainSetType type = TerrainSetType::Corner;
    TileShape shape = TileShape::Square;
    std::vector<TerrainColour> colours{};
    std::map<int, TerrainPattern> patterns{}; ///< By tile id.
    UnknownFields unknownFields{};

    int getSlotCount() const { return shape == TileShape::Square ? 8 : 12; }
    bool isCornerSlot(int slot) const { return (slot % 2 == 0) == (shape == TileShape::HexPointy); }
    /// Whether a set of this `type` gives `slot` a colour.
    bool usesSlot(int slot) const {
        return type == TerrainSetType::Mixed || isCornerSlot(slot) == (type == TerrainSetType::Corner);
    }
    bool operator==(const TerrainSet&) const = default;
};

struct AnimationFrame {
    int tile = 0;
    int durationMs = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// A tile of a collection, or a tile of a sheet that has more than the defaults.
struct TileDefinition {
    std::string path{};                      ///< Of its image, in a collection. See `Tileset::path`.
    PixelRect rect{};                        ///< The part of that image. An empty size means all of it.
    double probability = 1;                  ///< Its weight among variants. 0: never chosen at random.
    TerrainId terrain{};                     ///< Painting the tile also paints this terrain. Empty: none.
    std::vector<AnimationFrame> animation{}; ///< The editor draws the first frame.
    UnknownFields unknownFields{};
    CellTraits traits{};          ///< They apply on a layer that has `LayerTraits`.
    bool isClosedByShape = false; ///< Its collision shapes close the cell, unless `traits` specify the passability.
    /// With `Tileset::isCentred`: the point of the image, relative to its centre, that lies on the centre of the cell.
    PixelPoint origin{};

    bool operator==(const TileDefinition&) const = default;
};

enum class TilesetKind : std::uint8_t {
    Sheet,  ///< One image, cut by a grid.
    Images, ///< An image per tile.
};

/// How a tile is sized in its cell.
enum class TileScaling : std::uint8_t {
    None,    ///< At its own pixel size, with its bottom left corner on that of the cell.
    Stretch, ///< To the cell's size.
    Fit,     ///< To the largest size that fits in the cell and keeps its proportions.
};

/// The transforms that autotiling may apply to make the pieces that a terrain set lacks.
struct AllowedTransforms {
    bool flipX = false;
    bool flipY = false;
    bool rotation = false;
    bool prefersOriginal = false; ///< A transformed tile is used only if no original matches as well.

    bool operator==(const AllowedTransforms&) const = default;
};

struct Tileset {
    TilesetId id{};
    std::string name{};
    TilesetKind kind = TilesetKind::Sheet;
    /// The image of a sheet, with `/`. Files hold asset paths relative to themselves. Readers make them absolute and
    /// writers relative again, so they stay valid through Save As, undo and paste. One that is still relative or is a
    /// URI cannot be loaded.
    std::string path{};
    std::string source{};  ///< The Tiled tileset that it was read from, as an asset path. Empty: none.
    PixelSize tileSize{};  ///< Of a sheet's tiles, or of the largest image of a collection.
    PixelSize imageSize{}; ///< Of a sheet when it was added. It fixes the tile ids, whatever the file now holds.
    int margin = 0;
    int spacing = 0;
    PixelPoint tileOffset{}; ///< Added to the position of each tile that is drawn.
    std::optional<Colour> transparentColour{};
    TileScaling scaling = TileScaling::None;
    AllowedTransforms transforms{};
    std::map<int, TileDefinition> tiles{}; ///< By id.
    std::vector<TerrainSet> terrainSets{};
    UnknownFields unknownFields{};
    /// The ids of the tiles that cover less than half of a cell, in ascending order. They do not determine its terrain.
    std::vector<int> transparentTiles{};
    bool isCentred = false; ///< With `TileScaling::None`: tiles are anchored at the centre of the cell, as in Godot.

    /// Of a sheet. 0 for a collection.
    int getColumnCount() const;
    int getRowCount() const;
    bool hasTile(int tile) const;
    /// In ascending order.
    std::vector<int> getTileIds() const;
    /// A default value for a tile that has no entry in `tiles`.
    const TileDefinition& getDefinition(int tile) const;
    /// The image that holds `tile`. Empty if there is no such tile.
    const std::string& getTilePath(int tile) const;
    /// The part of that image. An empty size means all of it.
    PixelRect getTileRect(int tile) const;

    bool operator==(const Tileset&) const = default;
};

} // namespace escarp
