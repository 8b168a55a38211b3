#include "core/formats/gltf/gltf_materials.h"

#include "core/formats/image/image_decoding.h"

#include <cmath>

namespace escarp {
namespace {

float readUnitFactor(JsonObject& object, std::string_view name, double defaultValue) {
    object.read(name, defaultValue);
    return static_cast<float>(std::clamp(defaultValue, 0.0, 1.0));
}

void readSampler(JsonObject sampler, ModelMaterial& material) {
    constexpr int nearest = 9728;
    constexpr int clampToEdge = 33071;
    constexpr int mirroredRepeat = 33648;
    const auto readCode = [&](std::string_view name) {
        int code = 0;
        sampler.read(name, code);
        return code;
    };
    const auto readWrap = [&](std::string_view name) {
        if (readCode(name) == clampToEdge) {
            return TextureWrap::Clamp;
        }
        return readCode(name) == mirroredRepeat ? TextureWrap::Mirror : TextureWrap::Repeat;
    };
    material.wrap = {readWrap("wrapS"), readWrap("wrapT")};
    material.isPixelated = readCode("magFilter") == nearest;
}

} // namespace

Result<std::shared_ptr<const ModelImage>> ModelImageCache::decode(std::string_view encodedBytes) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_images, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const ModelImage>& entry = m_images[std::hash<std::string_view>()(encodedBytes)];
    if (auto cached = entry.lock(); cached && cached->encodedBytes == encodedBytes) {
        return cached;
    }
    return decodeImage(encodedBytes).transform([&](Image&& image) {
        auto decoded = std::make_shared<const ModelImage>(ModelImage{std::string(encodedBytes), std::move(image)});
        entry = decoded;
        return decoded;
    });
}

Float2 GltfMaterial::transformUv(Float2 uv) const {
    const float u = uv[0] * uvScale[0];
    const float v = uv[1] * uvScale[1];
    const float cosine = std::cos(uvRotation);
    const float sine = std::sin(uvRotation);
    return {uvOffset[0] + cosine * u + sine * v, uvOffset[1] - sine * u + cosine * v};
}

GltfMaterial GltfMaterialReader::readMaterial(const JsonValue& index) {
    JsonObject object(m_document.getEntry("materials", index));
    GltfMaterial result;
    ModelMaterial& material = result.material;
    object.read("name", material.name);
    object.read("doubleSided", material.isDoubleSided);
    material.alphaCutoff = readUnitFactor(object, "alphaCutoff", 0.5);
    if (const auto mode = object.find("alphaMode")) {
        material.alphaMode = static_cast<AlphaMode>(mode->choice(wordList("OPAQUE", "MASK", "BLEND")));
    }
    const auto readBaseColour = [&](JsonObject& source, std::string_view factorName, std::string_view textureName) {
        std::ranges::transform(readGltfNumbers(source, factorName, material.baseColour), material.baseColour.begin(),
                               [](float channel) { return std::clamp(channel, 0.F, 1.F); });
        if (const auto texture = source.find(textureName)) {
            readTexture(JsonObject(*texture), result);
        }
    };
    if (auto specular = findGltfExtension(object, "KHR_materials_pbrSpecularGlossiness")) {
        readBaseColour(*specular, "diffuseFactor", "diffuseTexture");
    } else if (const auto field = object.find("pbrMetallicRoughness")) {
        JsonObject metallic(*field);
        readBaseColour(metallic, "baseColorFactor", "baseColorTexture");
        // The factors scale a texture that is not kept. Alone they would make most materials pure metal.
        if (!metallic.has("metallicRoughnessTexture")) {
            material.metallic = readUnitFactor(metallic, "metallicFactor", 1);
            material.roughness = readUnitFactor(metallic, "roughnessFactor", 1);
        }
    }
    return result;
}

void GltfMaterialReader::readTexture(JsonObject textureInfo, GltfMaterial& result) {
    JsonObject texture(m_document.getEntry("textures", textureInfo.get("index")));
    if (const auto source = texture.find("source")) {
        result.material.texture = readImage(*source);
    }
    if (const auto sampler = texture.find("sampler")) {
        readSampler(JsonObject(m_document.getEntry("samplers", *sampler)), result.material);
    }
    textureInfo.read("texCoord", result.uvSet);
    if (auto transform = findGltfExtension(textureInfo, "KHR_texture_transform")) {
        double rotation = 0;
        transform->read("rotation", rotation);
        transform->read("texCoord", result.uvSet);
        result.uvRotation = static_cast<float>(std::clamp(rotation, -1e6, 1e6));
        result.uvOffset = readGltfNumbers(*transform, "offset", result.uvOffset);
        result.uvScale = readGltfNumbers(*transform, "scale", result.uvScale);
    }
}

std::shared_ptr<const ModelImage> GltfMaterialReader::readImage(const JsonValue& index) {
    std::shared_ptr<const ModelImage>& image = m_images[m_document.checkIndex("images", index)];
    if (image) {
        return image;
    }
    JsonObject object(m_document.getEntry("images", index));
    const auto uri = object.find("uri");
    const std::string bytes =
        uri ? m_document.readUri(*uri) : std::string(m_document.readBufferView(object.get("bufferView")));
    image = object.value().valueOrThrow(m_imageCache.decode(bytes));
    m_pixelCount += image->image.pixels.size();
    if (m_pixelCount > ModelData::maxPixelCount) {
        object.value().throwFormatError("asset-limit", ESCARP_TR("the model's textures exceed the limit of %1 pixels"),
                                        {std::to_string(ModelData::maxPixelCount)});
    }
    return image;
}

} // namespace escarp
