#pragma once

#include "core/art/terrain_mesher.h"

#include <memory_resource>
#include <span>
#include <unordered_map>

namespace escarp {

/// In glTF's space: x east, y up and z south.
using ModelVector = std::array<float, 3>;

/// North is -z whichever way the rows run, so that no board is mirrored.
ModelVector toModelSpace(RaisedPoint point, RowDirection rows);

/// Of length 1, towards the side from which the corners run anticlockwise. None for a polygon with no area.
std::optional<ModelVector> computePolygonNormal(std::span<const ModelVector> corners);

/// Triangles of one material, few enough for 16-bit indices.
struct MeshPart {
    struct Vertex {
        ModelVector position{};
        ModelVector normal{};

        bool operator==(const Vertex&) const = default;
    };

    int material = 0;
    std::vector<Vertex> vertices{};
    std::vector<std::uint16_t> indices{};
};

/// Gathers flat-shaded faces by material. Faces that meet in one plane share their vertices.
class GreyboxMesh {
public:
    explicit GreyboxMesh(RowDirection rows) : m_rows(rows) {}

    /// A convex face, anticlockwise as seen from outside when the plan's y points north. Corners may repeat.
    void addFace(int material, std::span<const RaisedPoint> corners);
    /// The sides and the top of a solid between two outlines, which run anticlockwise on the plan.
    void addSolid(int material, std::span<const RaisedPoint> foot, std::span<const RaisedPoint> top);

    /// Leaves the mesh empty.
    std::vector<MeshPart> takeParts();

private:
    struct VertexHash {
        std::size_t operator()(const MeshPart::Vertex& vertex) const;
    };
    /// The part that a material's faces go to.
    struct OpenPart {
        explicit OpenPart(std::pmr::memory_resource* memory) : indices(std::size_t{8} * Chunk::area, memory) {}

        MeshPart part{};
        std::pmr::unordered_map<MeshPart::Vertex, std::uint16_t, VertexHash> indices;
    };

    RowDirection m_rows;
    std::pmr::monotonic_buffer_resource m_memory;
    std::map<int, OpenPart> m_open;
    std::vector<MeshPart> m_full;
    std::vector<ModelVector> m_corners; ///< Kept for its memory.
};

} // namespace escarp
