#include "app/viewport/models/model_batch.h"

#include "core/art/model_geometry.h"

#include <utility>

namespace escarp {
namespace {

template <typename Item>
QByteArrayView viewAsBytes(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

/// A value of `Texture.TilingMode`.
int toTilingMode(TextureWrap wrap) {
    constexpr std::array modes{3, 1, 2};
    return modes[static_cast<std::size_t>(wrap)];
}

} // namespace

void InstanceTable::setEntries(std::span<const Entry> entries) {
    if (const QByteArrayView bytes = viewAsBytes(entries); bytes != QByteArrayView(m_bytes)) {
        m_bytes = bytes.toByteArray();
        markDirty();
    }
}

QByteArray InstanceTable::getInstanceBuffer(int* instanceCount) {
    if (instanceCount != nullptr) {
        *instanceCount = getCount();
    }
    return m_bytes;
}

ModelBatch::ModelBatch(QObject* parent) : QObject(parent) {
    using Attribute = QQuick3DGeometry::Attribute;
    m_geometry.setStride(sizeof(ModelVertex));
    m_geometry.addAttribute(Attribute::PositionSemantic, offsetof(ModelVertex, position), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::NormalSemantic, offsetof(ModelVertex, normal), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(ModelVertex, uv), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::ColorSemantic, offsetof(ModelVertex, colour), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
}

void ModelBatch::setPart(const ModelPart& part, QQuick3DTextureData* texture, float opacity) {
    const ModelMaterial& material = part.material;
    std::vector<ModelVertex> vertices = part.vertices;
    for (ModelVertex& vertex : vertices) {
        vertex.colour = getDisplayColour(material, vertex);
        vertex.colour[3] = opacity * (material.alphaMode == AlphaMode::Opaque ? 1 : vertex.colour[3]);
    }
    m_geometry.setVertexData(viewAsBytes<ModelVertex>(vertices).toByteArray());
    m_geometry.setIndexData(viewAsBytes<std::uint32_t>(part.indices).toByteArray());
    m_geometry.update();
    m_triangleCount = static_cast<int>(part.indices.size() / 3);

    m_texture = texture;
    m_fragmentShader = "qrc:/shaders/model.frag";
    if (material.texture) {
        m_fragmentShader = material.alphaMode == AlphaMode::Opaque ? "qrc:/shaders/generated/textured_model.frag"
                                                                   : "qrc:/shaders/generated/cut_out_model.frag";
    }
    m_tilingModes = {toTilingMode(material.wrap[0]), toTilingMode(material.wrap[1])};
    m_isPixelated = material.isPixelated;
    m_isDoubleSided = material.isDoubleSided;
    m_isBlended = opacity < 1 || material.alphaMode == AlphaMode::Blend;
    m_alphaCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0.01F;
    emit materialChanged();
}

void ModelBatch::setInstances(std::span<const InstanceTable::Entry> entries) {
    m_instances.setEntries(entries);
    if (std::exchange(m_isShown, !entries.empty()) == entries.empty()) {
        emit shownChanged();
    }
}

} // namespace escarp
