#include "app/viewport/mesh.h"

#include <QVarLengthArray>

#include <cmath>

namespace escarp {
namespace {

/// Newell's method: twice the area, along the normal that the corners' order gives.
BoardPoint areaVector(std::span<const BoardPoint> corners) {
    BoardPoint sum;
    BoardPoint from = corners.back();
    for (const BoardPoint to : corners) {
        sum.x += (from.y - to.y) * (from.z + to.z);
        sum.y += (from.z - to.z) * (from.x + to.x);
        sum.z += (from.x - to.x) * (from.y + to.y);
        from = to;
    }
    return sum;
}

double dot(BoardPoint a, BoardPoint b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

} // namespace

void Mesh::addFace(std::span<const BoardPoint> corners, BoardPoint outward, Paint paint) {
    // Rows that run south make board space left-handed, which turns every face over.
    const bool anticlockwise = (dot(areaVector(corners), outward) > 0) == (m_space.rowSign < 0);
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    for (const BoardPoint corner : corners) {
        m_vertices.push_back({m_space.toScene(corner), paint});
    }
    addTriangleFan(first, anticlockwise);
}

void Mesh::addTerrainFace(std::span<const RaisedPoint> corners, Paint paint) {
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    for (const RaisedPoint corner : corners) {
        m_vertices.push_back({m_space.toScene(toBoardPoint(corner)), paint});
    }
    addTriangleFan(first, m_space.rowSign < 0);
}

void Mesh::addSprite(BoardPoint position, int index, float scale, float opacity) {
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    for (const float corner : {0.F, 2.F, 3.F, 1.F}) {
        m_vertices.push_back({m_space.toScene(position), {static_cast<float>(index), corner, scale, -opacity}});
    }
    addTriangleFan(first, true);
}

void Mesh::addTriangleFan(std::uint32_t first, bool isAnticlockwise) {
    for (std::uint32_t next = first + 2; next < m_vertices.size(); ++next) {
        m_indices.insert(m_indices.end(),
                         {first, isAnticlockwise ? next - 1 : next, isAnticlockwise ? next : next - 1});
    }
}

BoardPoint computeFaceNormal(std::span<const RaisedPoint> corners) {
    QVarLengthArray<BoardPoint, 12> points(std::ssize(corners));
    std::ranges::transform(corners, points.begin(), toBoardPoint);
    return normalOf(points, areaVector(points));
}

BoardPoint normalOf(std::span<const BoardPoint> corners, BoardPoint outward) {
    const BoardPoint area = areaVector(corners);
    const double scale = (dot(area, outward) < 0 ? -1 : 1) / std::max(std::sqrt(dot(area, area)), 1e-12);
    return {area.x * scale, area.y * scale, area.z * scale};
}

float brightness(BoardPoint normal, SceneSpace space) {
    // From high in the south-west, so that no two faces of a column are equally bright.
    const QVector3D facing = space.toScene(normal);
    return 0.64F + 0.36F * facing.y() - 0.07F * facing.x() + 0.12F * facing.z();
}

Colour blend(Colour from, Colour to, float share) {
    const auto weight = static_cast<unsigned>(share * 256); // In whole numbers, because it runs for every texel.
    Colour mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        mixed |= ((from >> shift & 0xffU) * (256 - weight) + (to >> shift & 0xffU) * weight + 128) / 256 << shift;
    }
    return mixed;
}

} // namespace escarp
