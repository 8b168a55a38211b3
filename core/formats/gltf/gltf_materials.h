#pragma once

#include "core/formats/gltf/gltf_document.h"

namespace escarp {

/// A material, and how a primitive's texture coordinates map to its base colour texture.
struct GltfMaterial {
    ModelMaterial material{};
    int uvSet = 0;
    Float2 uvOffset{};
    Float2 uvScale{1, 1};
    float uvRotation = 0;

    Float2 transformUv(Float2 uv) const;
};

/// Reads the materials of one document, and decodes each image at most once.
class GltfMaterialReader {
public:
    GltfMaterialReader(GltfDocument& document, ModelImageCache& imageCache)
        : m_document(document), m_imageCache(imageCache) {}

    GltfMaterial readMaterial(const JsonValue& index);

private:
    void readTexture(JsonObject textureInfo, GltfMaterial& result);
    std::shared_ptr<const ModelImage> readImage(const JsonValue& index);

    GltfDocument& m_document;
    ModelImageCache& m_imageCache;
    std::map<std::size_t, std::shared_ptr<const ModelImage>> m_images;
    std::size_t m_pixelCount = 0;
};

} // namespace escarp
