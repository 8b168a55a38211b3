#pragma once

#include "core/art/image.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace escarp {

using Float2 = std::array<float, 2>;
using Float3 = std::array<float, 3>;
using Float4 = std::array<float, 4>;

struct ModelImage {
    std::string encodedBytes{}; ///< PNG or JPEG.
    Image image{};
};

enum class TextureWrap : std::uint8_t { Repeat, Clamp, Mirror };
enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

struct ModelMaterial {
    std::string name{};
    Float4 baseColour{1, 1, 1, 1};               ///< Linear RGBA.
    std::shared_ptr<const ModelImage> texture{}; ///< Of the base colour. May be null.
    std::array<TextureWrap, 2> wrap{};
    bool isPixelated = false; ///< The texture is magnified with the nearest filter.
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool isDoubleSided = false;
    float metallic = 0;
    float roughness = 1;

    bool operator==(const ModelMaterial&) const = default;
};

struct ModelVertex {
    Float3 position{};
    Float3 normal{0, 1, 0}; ///< Of length 1.
    Float2 uv{};
    Float4 colour{1, 1, 1, 1}; ///< Linear RGBA.
};

/// Triangles of one material, anticlockwise as seen from the front.
struct ModelPart {
    ModelMaterial material{};
    std::vector<ModelVertex> vertices{};
    std::vector<std::uint32_t> indices{};
};

/// A static mesh with every node transform, skin and texture transform applied. All numbers are finite.
struct ModelData {
    static constexpr std::size_t maxTriangleCount = 500'000;
    static constexpr std::size_t maxPartCount = 256;
    static constexpr std::size_t maxPixelCount = std::size_t{64} << 20U; ///< Of all its textures together.

    std::vector<ModelPart> parts{};

    std::size_t countTriangles() const {
        std::size_t count = 0;
        for (const ModelPart& part : parts) {
            count += part.indices.size() / 3;
        }
        return count;
    }
};

} // namespace escarp
