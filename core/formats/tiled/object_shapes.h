#pragma once

#include "core/formats/tiled/document_editor.h"
#include "core/formats/tiled/object_reader.h"

namespace escarp::tiled {

/// Changes the geometry of objects, as little as will make them cover given cells. Layers are ignored.
class ShapeWriter {
public:
    ShapeWriter(DocumentEditor& editor, ObjectReader& reader, const Geometry& geometry)
        : m_editor(editor), m_reader(reader), m_geometry(geometry) {}

    /// Gives a new, empty object a rectangle on `cell`, or the size of its tile.
    void initializeShape(const SourceObject& source, Cell cell);
    /// Moves the object by whole cells if that is enough. Otherwise it moves the vertices of a path that differ,
    /// resizes a rectangle, an ellipse or a capsule, or traces a polygon. `places` is not empty.
    void writeShape(const SourceObject& source, Placement placement, const PlaceList& places);

private:
    Pixel getCentre(Cell cell) const { return m_geometry.centreOf(m_geometry.mapCell(cell)); }
    std::vector<Cell> readCells(const SourceObject& source, Placement placement);
    void translate(Element object, Pixel offset);
    /// Moves the origin of the object to `position` of the map, and gives it `size` and no rotation.
    void setFrame(const SourceObject& source, Pixel position, Pixel size);
    /// Makes it a rectangle if `tag` is empty.
    Element setShapeElement(Element object, std::string_view tag);
    void writePolyline(const SourceObject& source, const std::vector<Cell>& stops, bool keepsInnerVertices);
    void writeArea(const SourceObject& source, const std::vector<Cell>& cells);
    std::vector<Pixel> traceOutline(const std::vector<Cell>& cells) const;

    DocumentEditor& m_editor;
    ObjectReader& m_reader;
    const Geometry& m_geometry;
};

/// The lengths of the longest common prefix of two sequences, and of the longest common suffix of what remains.
template <typename Sequence>
std::pair<std::size_t, std::size_t> findCommonEnds(const Sequence& first, const Sequence& second) {
    const auto prefix = std::ranges::mismatch(first, second).in1 - first.begin();
    const auto suffix =
        std::mismatch(first.rbegin(), first.rend() - prefix, second.rbegin(), second.rend() - prefix).first -
        first.rbegin();
    return {prefix, suffix};
}

} // namespace escarp::tiled
