#include "core/formats/tiled/map_object.h"

#include "core/formats/text_lines.h"

#include <cmath>
#include <numbers>

namespace escarp::tiled {
namespace {

/// The point of its image by which a tile object is placed, from 0 to 1 across and down.
Pixel getAlignmentAnchor(const std::string& alignment, bool isIsometric) {
    if (alignment.empty() || alignment == "unspecified") {
        return {isIsometric ? 0.5 : 0, 1};
    }
    const auto getFraction = [](bool isAtStart, bool isAtEnd) {
        return 0.5 + (isAtEnd ? 0.5 : 0) - (isAtStart ? 0.5 : 0);
    };
    return {getFraction(alignment.ends_with("left"), alignment.ends_with("right")),
            getFraction(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// Tiled rotates on the screen, where the axes of an isometric map are not perpendicular.
Pixel rotateOnScreen(Pixel point, double angle, const Geometry& geometry) {
    if (angle == 0) {
        return point;
    }
    if (geometry.orientation == Geometry::Orientation::Isometric) {
        point = {(point.x - point.y) * geometry.tileWidth / (2.0 * geometry.tileHeight), (point.x + point.y) / 2};
    }
    // Without rounding, a quarter turn moves a point on the border of two cells to either of them.
    const auto roundPixel = [](double value) { return std::round(value * 1e6) / 1e6; };
    const Pixel rotated = geometry.fromScreen(point.x * std::cos(angle) - point.y * std::sin(angle),
                                              point.x * std::sin(angle) + point.y * std::cos(angle));
    return {roundPixel(rotated.x), roundPixel(rotated.y)};
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
std::vector<Pixel> createRoundedOutline(Pixel size, Pixel radius) {
    constexpr int segmentsPerCorner = 12;
    std::vector<Pixel> outline;
    for (int corner = 0; corner < 4; ++corner) {
        const Pixel centre{corner % 3 == 0 ? size.x - radius.x : radius.x, corner < 2 ? size.y - radius.y : radius.y};
        for (int segment = 0; segment <= segmentsPerCorner; ++segment) {
            const double angle = std::numbers::pi / 2 * (corner + 1.0 * segment / segmentsPerCorner);
            outline.push_back({centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
        }
    }
    return outline;
}

void readTileShape(MapObject& object, Pixel size, const Geometry& geometry) {
    const TileMetrics metrics = getTileMetrics(object.tile);
    size = {size.x != 0 ? size.x : metrics.size.x, size.y != 0 ? size.y : metrics.size.y};
    const auto getScale = [](double length, double imageLength) { return imageLength > 0 ? length / imageLength : 1; };
    const Pixel anchor = getAlignmentAnchor(object.tile.tileset.text("objectalignment"),
                                            geometry.orientation == Geometry::Orientation::Isometric);
    const Pixel min{metrics.offset.x * getScale(size.x, metrics.size.x) - anchor.x * size.x,
                    metrics.offset.y * getScale(size.y, metrics.size.y) - anchor.y * size.y};
    const Pixel max{min.x + size.x, min.y + size.y};
    const double baseHeight = size.y > 0 ? std::min<double>(size.y, geometry.tileHeight) : geometry.tileHeight;
    object.shape = ObjectShapeKind::Tile;
    object.foot = geometry.fromScreen(min.x + size.x / 2, max.y - baseHeight / 2);
    if (geometry.orientation == Geometry::Orientation::Orthogonal) {
        object.outline = {min, {max.x, min.y}, max, {min.x, max.y}};
    }
}

/// Sets the shape, the outline and the foot, relative to the object's position and before its rotation.
void readLocalShape(MapObject& object, const Geometry& geometry) {
    const Pixel size{object.findAttributeOwner("width").number("width"),
                     object.findAttributeOwner("height").number("height")};
    if (object.gid != 0) {
        readTileShape(object, size, geometry);
        return;
    }
    using enum ObjectShapeKind;
    constexpr std::array shapeTags{std::pair("point", Point),       std::pair("ellipse", Ellipse),
                                   std::pair("capsule", Capsule),   std::pair("polygon", Polygon),
                                   std::pair("polyline", Polyline), std::pair("text", Text)};
    object.shape = Rectangle;
    Element shape;
    for (const Element owner : {object.templateObject, object.element}) {
        for (const auto& [tag, kind] : shapeTags) {
            if (owner.child(tag).exists()) {
                shape = owner.child(tag);
                object.shape = kind;
            }
        }
    }
    if (object.shape == Polygon || object.shape == Polyline) {
        object.outline = readPoints(shape);
        object.foot = object.outline.empty() ? Pixel{} : object.outline.front();
    } else if (object.shape == Text) {
        object.foot = geometry.fromScreen(size.x / 2, size.y / 2);
    } else if (object.shape != Point) {
        object.foot = {size.x / 2, size.y / 2};
        const double radius = std::min(size.x, size.y) / 2;
        if (radius > 0 && object.shape == Rectangle) {
            object.outline = {{0, 0}, {size.x, 0}, size, {0, size.y}};
        } else if (radius > 0) {
            object.outline = createRoundedOutline(size, object.shape == Ellipse ? object.foot : Pixel{radius, radius});
        }
    }
}

/// The sorted x coordinates at which the closed `outline` crosses the horizontal line at `y`.
std::vector<double> findCrossings(const std::vector<Pixel>& outline, double y) {
    std::vector<double> crossings;
    Pixel from = outline.back();
    for (const Pixel to : outline) {
        if ((from.y > y) != (to.y > y)) {
            // From the upper end, so that an edge gives the same result in both directions.
            const auto [upper, lower] = from.y < to.y ? std::pair(from, to) : std::pair(to, from);
            crossings.push_back(upper.x + (y - upper.y) / (lower.y - upper.y) * (lower.x - upper.x));
        }
        from = to;
    }
    std::ranges::sort(crossings);
    return crossings;
}

void appendEnclosedCells(std::vector<Cell>& cells, const std::vector<Pixel>& outline, CellRect bounds,
                         const Geometry& geometry) {
    for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
        // With staggered columns, the centres of a row lie on two lines.
        const std::array crossings{findCrossings(outline, geometry.centreOf({0, y}).y),
                                   findCrossings(outline, geometry.centreOf({1, y}).y)};
        for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
            const std::vector<double>& line = crossings[x & 1];
            if ((std::ranges::upper_bound(line, geometry.centreOf({x, y}).x) - line.begin()) % 2 == 1) {
                cells.push_back({x, y});
            }
        }
    }
}

} // namespace

std::vector<Pixel> readPoints(Element shape) {
    std::vector<Pixel> points;
    const std::string text = shape.text("points");
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view point = rest.substr(0, rest.find(' '));
        const std::size_t comma = std::min(point.find(','), point.size() - 1);
        const auto x = numberIn(point.substr(0, comma));
        const auto y = numberIn(point.substr(comma + 1));
        if (constexpr double maxCoordinate = 1e10;
            !x || !y || std::abs(*x) > maxCoordinate || std::abs(*y) > maxCoordinate) {
            shape.throwFormatError("bad-value", ESCARP_TR("\"%1\" is not a point such as 32,16"), {std::string(point)});
        }
        points.push_back({*x, *y});
        rest = trimmed(rest.substr(point.size()));
    }
    return points;
}

TileMetrics getTileMetrics(const TileInfo& tile) {
    const Element offset = tile.tileOffset;
    const auto getLength = [&](const char* name, const char* jsonName, const char* tilesetName) {
        const double length = tile.tile.has(name)
                                  ? tile.tile.number(name)
                                  : std::max(tile.tile.child("image").number(name), tile.tile.number(jsonName));
        return length > 0 ? length : tile.tileset.number(tilesetName);
    };
    return {{getLength("width", "imagewidth", "tilewidth"), getLength("height", "imageheight", "tileheight")},
            {offset.number("x"), offset.number("y")}};
}

Pixel MapObject::toLocalPoint(Pixel point, const Geometry& geometry) const {
    return rotateOnScreen({point.x - position.x, point.y - position.y}, -rotation, geometry);
}

std::optional<std::vector<Cell>> MapObject::findCoveredCells(const Geometry& geometry, CellRect clip,
                                                             std::int64_t& remainingWork) const {
    const auto consumeWork = [&](std::int64_t work) {
        const bool isAffordable = work <= remainingWork;
        remainingWork -= isAffordable ? work : 0;
        return isAffordable;
    };
    std::vector<Cell> cells;
    CellRect bounds;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Cell corner = geometry.mapCellAt(outline[index]);
        bounds = bounds.including({corner.x - 1, corner.y - 1}).including({corner.x + 1, corner.y + 1});
        if (shape == ObjectShapeKind::Polyline && index > 0) {
            const Pixel from = outline[index - 1];
            const Pixel delta{outline[index].x - from.x, outline[index].y - from.y};
            const double stepCount =
                std::ceil(4 * std::hypot(delta.x / geometry.pitch().x, delta.y / geometry.pitch().y)) + 1;
            if (!consumeWork(static_cast<std::int64_t>(stepCount) * 8)) {
                return std::nullopt;
            }
            for (int step = 0; step <= stepCount; ++step) {
                cells.push_back(
                    geometry.mapCellAt({from.x + delta.x * step / stepCount, from.y + delta.y * step / stepCount}));
            }
        }
    }
    if (constexpr std::int64_t maxUnclippedArea = 65536;
        std::int64_t{bounds.width()} * bounds.height() > maxUnclippedArea) {
        bounds = {{std::max(bounds.min.x, clip.min.x), std::max(bounds.min.y, clip.min.y)},
                  {std::min(bounds.max.x, clip.max.x), std::min(bounds.max.y, clip.max.y)}};
    }
    if (shape != ObjectShapeKind::Polyline && !bounds.empty()) {
        if (!consumeWork(bounds.height() * (bounds.width() + std::ssize(outline) / 16))) {
            return std::nullopt;
        }
        appendEnclosedCells(cells, outline, bounds, geometry);
    }
    return cells.empty() ? std::vector{geometry.mapCellAt(foot)} : cells;
}

MapObject readMapObject(Element element, const Layer& layer, const Geometry& geometry, NamedFiles& files,
                        const TileLookup& findTile) {
    MapObject object{element, element.has("template") ? files.open(element, "template").child("object")
                                                      : Element{{}, element.file}};
    object.name = object.findAttributeOwner("name").text("name");
    object.tile.tile.file = element.file;
    if (const Element owner = object.findAttributeOwner("gid"); gidOf(owner) != 0) {
        object.gid = static_cast<Gid>(static_cast<std::int64_t>(owner.number("gid")));
        object.tile = findTile(owner, object.gid & gidMask);
    }
    for (const Element owner : {element, object.templateObject, object.tile.tile}) {
        object.className = object.className.empty() ? classOf(owner) : object.className;
    }
    readLocalShape(object, geometry);

    const Pixel offset = geometry.fromScreen(layer.offsetX, layer.offsetY);
    object.position = {element.number("x") + offset.x, element.number("y") + offset.y};
    object.rotation = object.findAttributeOwner("rotation").number("rotation") * std::numbers::pi / 180;
    const auto toMapPoint = [&](Pixel point) {
        const Pixel rotated = rotateOnScreen(point, object.rotation, geometry);
        return Pixel{object.position.x + rotated.x, object.position.y + rotated.y};
    };
    object.foot = toMapPoint(object.foot);
    std::ranges::transform(object.outline, object.outline.begin(), toMapPoint);
    return object;
}

} // namespace escarp::tiled
