#pragma once

#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/tilesets.h"

namespace escarp::tiled {

enum class ObjectShapeKind : std::uint8_t { Point, Rectangle, Ellipse, Capsule, Polygon, Polyline, Text, Tile };

/// The size and the offset of a tile's image, in pixels.
struct TileMetrics {
    Pixel size{};
    Pixel offset{};
};

/// An object of a map, with what it inherits from its template and its tile.
struct MapObject {
    Element element{};
    Element templateObject{}; ///< Need not exist.
    TileInfo tile{};          ///< Of a tile object.
    Gid gid = 0;              ///< With its flip bits.
    std::string name{};
    std::string className{};
    ObjectShapeKind shape = ObjectShapeKind::Point;
    Pixel position{};             ///< With the offsets of its layers.
    double rotation = 0;          ///< Radians clockwise on the screen, about `position`.
    Pixel foot{};                 ///< The one point at which it stands.
    std::vector<Pixel> outline{}; ///< Empty for a point.

    /// The object itself if it has the attribute, and otherwise its template.
    Element findAttributeOwner(const char* attribute) const {
        return element.has(attribute) ? element : templateObject;
    }
    /// The same for a child.
    Element findChild(const char* tag) const {
        return (element.child(tag).exists() ? element : templateObject).child(tag);
    }
    /// The inverse of the rotation and translation that give `outline`.
    Pixel toLocalPoint(Pixel point, const Geometry& geometry) const;
    /// The map's cells that a line passes through, or whose centres an area covers, or else the cell of `foot`. An area
    /// of over 65,536 cells is clipped to `clip`. None if the work is more than `remainingWork`, which it is subtracted
    /// from.
    std::optional<std::vector<Cell>> findCoveredCells(const Geometry& geometry, CellRect clip,
                                                      std::int64_t& remainingWork) const;
};

/// Resolves the `gid` of an object. A template numbers its tiles by a tileset of its own.
using TileLookup = std::function<TileInfo(Element gidOwner, Gid gid)>;

MapObject readMapObject(Element element, const Layer& layer, const Geometry& geometry, NamedFiles& files,
                        const TileLookup& findTile);
/// The vertices of a `polygon` or a `polyline`, relative to its object.
std::vector<Pixel> readPoints(Element shape);
TileMetrics getTileMetrics(const TileInfo& tile);

} // namespace escarp::tiled
