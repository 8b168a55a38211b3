#pragma once

#include "app/viewport/scene_space.h"
#include "core/art/terrain_mesher.h"

#include <span>

namespace escarp {

inline BoardPoint toBoardPoint(RaisedPoint point) {
    return {point.plan.x, point.plan.y, point.height};
}

/// Triangles in scene space, built from faces in board space.
class Mesh {
public:
    /// Four numbers per vertex: a colour for units and props, and for the board what its shader asks for.
    using Paint = std::array<float, 4>;

    struct Vertex {
        QVector3D position;
        Paint paint;
    };

    explicit Mesh(SceneSpace space) : m_space(space) {}

    const std::vector<Vertex>& vertices() const { return m_vertices; }
    const std::vector<std::uint32_t>& indices() const { return m_indices; }

    /// A flat, convex face that is seen from the side that `outward` points to. Its corners may run either way.
    void addFace(std::span<const BoardPoint> corners, BoardPoint outward, Paint paint);
    /// The corners of a `TerrainFace`, whose order gives the side that it is seen from.
    void addTerrainFace(std::span<const RaisedPoint> corners, Paint paint);
    /// The same, with the paint of each corner from `getPaint(RaisedPoint)`.
    template <std::invocable<RaisedPoint> GetPaint>
    void addTerrainFace(std::span<const RaisedPoint> corners, const GetPaint& getPaint) {
        std::size_t index = m_vertices.size();
        addTerrainFace(corners, Paint{});
        for (const RaisedPoint corner : corners) {
            m_vertices[index++].paint = getPaint(corner);
        }
    }
    /// Four vertices at `position`, which `sprites.vert` spreads into a rectangle. Their paint is `index`, the corner
    /// (1 for right plus 2 for bottom), `scale`, and minus `opacity`.
    void addSprite(BoardPoint position, int index, float scale, float opacity);

private:
    /// Triangulates the vertices from `first` on.
    void addTriangleFan(std::uint32_t first, bool isAnticlockwise);

    SceneSpace m_space;
    std::vector<Vertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

/// Perpendicular to a face, of length 1, on the side of `outward`. Zero for a face with no area.
BoardPoint normalOf(std::span<const BoardPoint> corners, BoardPoint outward);

/// The outward unit normal of a `TerrainFace`.
BoardPoint computeFaceNormal(std::span<const RaisedPoint> corners);

/// How bright a face with this normal is under the scene's one fixed light: 1 for level ground.
float brightness(BoardPoint normal, SceneSpace space);

/// `share` of the way from one colour to another.
Colour blend(Colour from, Colour to, float share);

} // namespace escarp
