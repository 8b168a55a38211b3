#include "app/viewport/mesh_geometry.h"

namespace escarp {
namespace {

template <typename Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

} // namespace

MeshGeometry::MeshGeometry() {
    setStride(sizeof(Mesh::Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Mesh::Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Mesh::Vertex, paint), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
}

void MeshGeometry::set(const Mesh& mesh) {
    const QByteArray vertices = bytesOf(mesh.vertices());
    if (vertices == vertexData()) {
        return;
    }
    const bool wasFilled = isFilled();
    setVertexData(vertices);
    setIndexData(bytesOf(mesh.indices()));
    update();
    if (isFilled() != wasFilled) {
        emit filledChanged();
    }
}

} // namespace escarp
