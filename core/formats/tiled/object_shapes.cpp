#include "core/formats/tiled/object_shapes.h"

#include <cmath>
#include <format>
#include <ranges>

namespace escarp::tiled {
namespace {

/// Removes the error of a floating-point sum, so that 100.1 + 32 is written as 132.1. `original` is one of the terms.
double roundLikeTerm(double sum, double original) {
    const std::string text = std::format("{}", original);
    const std::size_t decimalCount = text.contains('e') ? 12 : text.size() - std::min(text.find('.'), text.size());
    return numberIn(std::format("{:.{}f}", sum, std::max<std::size_t>(decimalCount, 3) - 1)).value_or(sum) + 0.0;
}

std::string formatPoints(const std::vector<Pixel>& points) {
    std::string text;
    for (const Pixel point : points) {
        const auto roundCoordinate = [](double value) {
            return numberIn(std::format("{:.15g}", std::abs(value) < 1e-9 ? 0 : value)).value_or(0);
        };
        text += std::format("{}{},{}", text.empty() ? "" : " ", roundCoordinate(point.x), roundCoordinate(point.y));
    }
    return text;
}

std::vector<Cell> projectToCells(PlaceList places, Placement placement) {
    std::ranges::for_each(places, [](Place& place) { place.layer = 0; });
    if (placement == Placement::Area) {
        sortUnique(places);
    }
    return places | std::views::transform(&Place::cell) | std::ranges::to<std::vector>();
}

/// A corner of a cell, in half pixels.
using Vertex = std::pair<std::int64_t, std::int64_t>;

/// Clockwise, from the centre. Neighbouring cells have exactly the same corners.
std::vector<Pixel> getCornerOffsets(const Geometry& geometry) {
    const Pixel pitch = geometry.pitch();
    if (!geometry.isStaggered()) {
        return {{-pitch.x / 2, -pitch.y / 2},
                {pitch.x / 2, -pitch.y / 2},
                {pitch.x / 2, pitch.y / 2},
                {-pitch.x / 2, pitch.y / 2}};
    }
    const double halfSide = geometry.orientation == Geometry::Orientation::Hexagonal ? geometry.hexSide / 2.0 : 0;
    const double halfWidth = (geometry.staggersColumns ? pitch.y : pitch.x) / 2;
    const double tip = (geometry.staggersColumns ? pitch.x : pitch.y) - halfSide;
    std::vector<Pixel> corners{{0, -tip}, {halfWidth, -halfSide}, {halfWidth, halfSide},
                               {0, tip},  {-halfWidth, halfSide}, {-halfWidth, -halfSide}};
    for (Pixel& corner : corners) {
        corner = geometry.staggersColumns ? Pixel{-corner.y, corner.x} : corner;
    }
    return corners;
}

/// Removes one closed loop from `edges`, and returns its corners.
std::vector<Vertex> extractLoop(std::set<std::pair<Vertex, Vertex>>& edges) {
    const Vertex start = edges.begin()->first;
    std::vector<Vertex> loop{start};
    for (auto edge = edges.begin(); edge != edges.end() && edge->first == loop.back();) {
        const Vertex next = edge->second;
        edges.erase(edge);
        if (loop.size() > 1) {
            const Vertex before = loop[loop.size() - 2];
            const Vertex corner = loop.back();
            if ((corner.first - before.first) * (next.second - corner.second) ==
                (corner.second - before.second) * (next.first - corner.first)) {
                loop.pop_back();
            }
        }
        loop.push_back(next);
        edge = next == start ? edges.end() : edges.lower_bound({next, {INT64_MIN, INT64_MIN}});
    }
    return loop;
}

} // namespace

std::vector<Cell> ShapeWriter::readCells(const SourceObject& source, Placement placement) {
    return projectToCells(m_reader.readPlaces(source, placement), placement);
}

void ShapeWriter::translate(Element object, Pixel offset) {
    for (const auto& [name, distance] : {std::pair("x", offset.x), std::pair("y", offset.y)}) {
        if (distance != 0 || !object.has(name)) {
            m_editor.setNumber(object, name, roundLikeTerm(object.number(name) + distance, object.number(name)));
        }
    }
}

void ShapeWriter::setFrame(const SourceObject& source, Pixel position, Pixel size) {
    const MapObject object = m_reader.readObject(source);
    const auto setInheritedNumber = [&](const char* name, double value) {
        if (object.findAttributeOwner(name).number(name) != value) {
            m_editor.setNumber(source.element, name, value,
                               object.templateObject.exists() ? std::nullopt : std::optional(0.0));
        }
    };
    m_editor.setNumber(source.element, "x",
                       roundLikeTerm(position.x - object.position.x + source.element.number("x"), 0.001));
    m_editor.setNumber(source.element, "y",
                       roundLikeTerm(position.y - object.position.y + source.element.number("y"), 0.001));
    setInheritedNumber("width", size.x);
    setInheritedNumber("height", size.y);
    setInheritedNumber("rotation", 0);
}

Element ShapeWriter::setShapeElement(Element object, std::string_view tag) {
    for (const char* const other : {"point", "ellipse", "capsule", "polygon", "polyline"}) {
        if (other != tag && object.child(other).exists()) {
            m_editor.removeElement(object.child(other));
        }
    }
    return tag.empty() ? Element{} : m_editor.ensureChild(object, std::string(tag).c_str());
}

void ShapeWriter::initializeShape(const SourceObject& source, Cell cell) {
    const MapObject object = m_reader.readObject(source);
    const Pixel centre = getCentre(cell);
    const double scale = m_geometry.isStaggered() ? 0.5 : 1;
    const Pixel size = object.gid != 0 ? getTileMetrics(object.tile).size
                                       : Pixel{m_geometry.pitch().x * scale, m_geometry.pitch().y * scale};
    const Pixel footOffset = object.gid != 0
                                 ? Pixel{object.foot.x - object.position.x, object.foot.y - object.position.y}
                                 : Pixel{size.x / 2, size.y / 2};
    setFrame(source, {centre.x - footOffset.x, centre.y - footOffset.y}, size);
}

void ShapeWriter::writeShape(const SourceObject& source, Placement placement, const PlaceList& places) {
    const std::vector<Cell> cells = projectToCells(places, placement);
    const std::vector<Cell> oldCells = readCells(source, placement);
    const bool needsPolyline =
        placement > Placement::Area && m_reader.readObject(source).shape != ObjectShapeKind::Polyline;
    if (cells == oldCells && !needsPolyline) {
        return;
    }
    if (cells.size() == oldCells.size() && !needsPolyline) {
        // The mean, because a translation can reorder the cells of a hex area.
        Pixel sum;
        for (const auto& [cell, oldCell] : std::views::zip(cells, oldCells)) {
            sum = {sum.x + getCentre(cell).x - getCentre(oldCell).x, sum.y + getCentre(cell).y - getCentre(oldCell).y};
        }
        const Pixel offset{std::round(2 * sum.x / std::ssize(cells)) / 2,
                           std::round(2 * sum.y / std::ssize(cells)) / 2};
        const bool isRigid = placement <= Placement::Area ||
                             std::ranges::all_of(std::views::zip(cells, oldCells), [&](const auto& pair) {
                                 const auto& [cell, oldCell] = pair;
                                 return getCentre(cell).x - getCentre(oldCell).x == offset.x &&
                                        getCentre(cell).y - getCentre(oldCell).y == offset.y;
                             });
        if (isRigid) {
            translate(source.element, offset);
        }
        if (readCells(source, placement) == cells) {
            return;
        }
    }
    if (placement > Placement::Area) {
        writePolyline(source, cells, placement == Placement::Connection);
    } else if (placement == Placement::Area && m_reader.readObject(source).gid == 0) {
        writeArea(source, cells);
    } else {
        // It stands on the border of two cells, or it is a tile object, whose shape is fixed.
        const Pixel foot = m_reader.readObject(source).foot;
        const Pixel centre = getCentre(cells.back());
        translate(source.element, {std::round(centre.x - foot.x), std::round(centre.y - foot.y)});
    }
}

void ShapeWriter::writePolyline(const SourceObject& source, const std::vector<Cell>& stops, bool keepsInnerVertices) {
    const bool wasPolyline =
        m_reader.readObject(source).shape == ObjectShapeKind::Polyline && !m_reader.readObject(source).outline.empty();
    if (!wasPolyline) {
        setFrame(source, getCentre(stops.front()), {});
    }
    const MapObject object = m_reader.readObject(source);
    const std::vector<Cell> oldStops = wasPolyline ? readCells(source, Placement::Path) : std::vector<Cell>();
    std::vector<Cell> newStops = stops;
    if (keepsInnerVertices && oldStops.size() > 2) {
        newStops.insert(newStops.begin() + 1, oldStops.begin() + 1, oldStops.end() - 1);
    }
    const std::vector<Pixel> oldPoints = wasPolyline ? readPoints(object.findChild("polyline")) : std::vector<Pixel>();
    const auto [prefixLength, suffixLength] = findCommonEnds(oldStops, newStops);
    std::vector<Pixel> points;
    points.reserve(newStops.size());
    const auto findOldIndex = [&](std::size_t index) -> std::size_t {
        if (index < prefixLength || oldStops.size() == newStops.size()) {
            return index;
        }
        if (index + suffixLength >= newStops.size()) {
            return index + oldStops.size() - newStops.size();
        }
        return std::ranges::find(oldStops, newStops[index]) - oldStops.begin();
    };
    for (std::size_t index = 0; index < newStops.size(); ++index) {
        const std::size_t oldIndex = findOldIndex(index);
        Pixel point = getCentre(newStops[index]);
        if (oldIndex < oldStops.size()) {
            // It keeps its offset within the cell, unless that is on the border.
            const Pixel oldCentre = getCentre(oldStops[oldIndex]);
            const Pixel offset{point.x - oldCentre.x, point.y - oldCentre.y};
            const Pixel moved{object.outline[oldIndex].x + offset.x, object.outline[oldIndex].y + offset.y};
            const bool isUnmoved = offset.x == 0 && offset.y == 0;
            if (m_geometry.mapCellAt(moved) == m_geometry.mapCell(newStops[index]) &&
                (isUnmoved || object.rotation == 0)) {
                const Pixel old = oldPoints[oldIndex];
                points.push_back({roundLikeTerm(old.x + offset.x, old.x), roundLikeTerm(old.y + offset.y, old.y)});
                continue;
            }
        }
        point = object.toLocalPoint(point, m_geometry);
        points.push_back({roundLikeTerm(point.x, 0.001), roundLikeTerm(point.y, 0.001)});
    }
    m_editor.setAttribute(setShapeElement(source.element, "polyline"), "points", formatPoints(points));
}

void ShapeWriter::writeArea(const SourceObject& source, const std::vector<Cell>& cells) {
    const std::vector<Pixel> outline = traceOutline(cells);
    const MapObject object = m_reader.readObject(source);
    const auto [left, right] = std::ranges::minmax(outline | std::views::transform(&Pixel::x));
    const auto [top, bottom] = std::ranges::minmax(outline | std::views::transform(&Pixel::y));
    const bool isRounded = object.shape == ObjectShapeKind::Ellipse || object.shape == ObjectShapeKind::Capsule;
    if (isRounded || object.shape == ObjectShapeKind::Rectangle || object.shape == ObjectShapeKind::Point) {
        setFrame(source, {left, top}, {right - left, bottom - top});
        if (readCells(source, Placement::Area) == cells) {
            return;
        }
        setShapeElement(source.element, {});
        if (readCells(source, Placement::Area) == cells) {
            return;
        }
    }
    setFrame(source, outline.front(), {});
    std::vector<Pixel> points(outline.size());
    std::ranges::transform(outline, points.begin(), [&](Pixel point) {
        return Pixel{point.x - outline.front().x, point.y - outline.front().y};
    });
    m_editor.setAttribute(setShapeElement(source.element, "polygon"), "points", formatPoints(points));
}

std::vector<Pixel> ShapeWriter::traceOutline(const std::vector<Cell>& cells) const {
    const std::vector<Pixel> corners = getCornerOffsets(m_geometry);
    std::set<std::pair<Vertex, Vertex>> edges;
    for (const Cell cell : cells) {
        const Pixel centre = getCentre(cell);
        const auto getVertex = [&](std::size_t index) {
            const Pixel corner = corners[index % corners.size()];
            return Vertex{std::llround(2 * (centre.x + corner.x)), std::llround(2 * (centre.y + corner.y))};
        };
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vertex from = getVertex(index);
            const Vertex to = getVertex(index + 1);
            if (from != to && edges.erase({to, from}) == 0) {
                edges.emplace(from, to);
            }
        }
    }
    // A polygon has one loop, so holes and separate parts are joined by seams of no width, there and back.
    std::vector<Vertex> vertices;
    std::vector<Vertex> loopStarts;
    while (!edges.empty()) {
        loopStarts.push_back(edges.begin()->first);
        vertices.append_range(extractLoop(edges));
    }
    vertices.append_range(loopStarts | std::views::reverse | std::views::drop(1));
    vertices.pop_back(); // It is the first again.
    std::vector<Pixel> outline(vertices.size());
    std::ranges::transform(vertices, outline.begin(),
                           [](const Vertex& vertex) { return Pixel{vertex.first / 2.0, vertex.second / 2.0}; });
    return outline;
}

} // namespace escarp::tiled
