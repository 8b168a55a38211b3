#include "core/formats/gltf/glb_sprites.h"

#include "core/formats/format_error.h"
#include "core/formats/image/png.h"

namespace escarp {

GlbSprites::GlbSprites(GlbFile& file, const Level& level, const AssetSource& assets)
    : m_file(file), m_resolver(level), m_bitmaps(level, assets) {}

void GlbSprites::addNode(int parent, ModelNode node, const ArtSubject& subject,
                         const std::function<int()>& getFallbackMesh) {
    const bool isSprite = hasSprite(subject);
    node.mesh = isSprite ? -1 : getFallbackMesh();
    const int index = m_file.addNode(parent, node);
    if (isSprite) {
        m_file.addNode(index, {node.name + "_sprite", getMesh(subject), {}, -node.turn});
    }
}

int GlbSprites::getMesh(const ArtSubject& subject) {
    const auto [entry, isNew] = m_meshes.try_emplace(subject, -1);
    if (!isNew) {
        return entry->second;
    }
    const Image& image = m_bitmaps.getTile(m_resolver.resolveSprite(subject)).image;
    if (image.pixels.empty()) {
        return -1;
    }
    const auto unitsPerPixel = static_cast<float>(1 / m_bitmaps.getLayout().getPixelsPerUnit().x);
    ModelPart part{{.name = "sprite-" + subject.id,
                    .texture = std::make_shared<const ModelImage>(ModelImage{valueOrThrow(encodePng(image))}),
                    .wrap = {TextureWrap::Clamp, TextureWrap::Clamp},
                    .isPixelated = true,
                    .alphaMode = AlphaMode::Mask,
                    .isDoubleSided = true}};
    for (const Float2 uv : {Float2{0, 1}, {1, 1}, {1, 0}, {0, 0}}) {
        part.vertices.push_back({{(uv[0] - 0.5F) * static_cast<float>(image.width) * unitsPerPixel,
                                  (1 - uv[1]) * static_cast<float>(image.height) * unitsPerPixel, 0},
                                 {0, 0, 1},
                                 uv});
    }
    part.indices = {0, 1, 2, 0, 2, 3};
    return entry->second = m_file.addMesh(part.material.name, {}, {{part}});
}

} // namespace escarp
