#include "core/formats/gltf/glb_file.h"

#include "core/base/trigonometry.h"
#include "core/formats/format.h"
#include "core/formats/format_error.h"
#include "core/formats/image/png.h"
#include "core/formats/json/json_writing.h"

#include <tiny_gltf.h>

#include <cmath>
#include <cstring>
#include <sstream>
#include <utility>

namespace escarp {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's buffers are little-endian");

template <typename Entry>
int appendedAt(std::vector<Entry>& list, Entry entry) {
    list.push_back(std::move(entry));
    return static_cast<int>(list.size()) - 1;
}

double linearChannel(Colour colour, unsigned shift) {
    const double value = (colour >> shift & 0xffU) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

tinygltf::Value toGltfValue(const PropertyValue& value);

template <typename Value>
tinygltf::Value extraOf(const Value& value) {
    if constexpr (std::is_same_v<Value, ColourValue>) {
        return tinygltf::Value(colourJson(value.rgb).text.substr(1, 7));
    } else if constexpr (std::is_same_v<Value, std::int64_t>) {
        return std::in_range<int>(value) ? tinygltf::Value(static_cast<int>(value))
                                         : tinygltf::Value(std::to_string(value));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
        return tinygltf::Value(value);
    } else if constexpr (std::is_same_v<Value, EntityReference>) {
        return tinygltf::Value(tinygltf::Value::Object{{value.type.text, tinygltf::Value(value.id)}});
    } else if constexpr (std::is_same_v<Value, Place>) {
        return tinygltf::Value(
            tinygltf::Value::Array{tinygltf::Value(value.x), tinygltf::Value(value.y), tinygltf::Value(value.layer)});
    } else if constexpr (std::is_same_v<Value, PropertyList>) {
        tinygltf::Value::Array items(value.items.size());
        std::ranges::transform(value.items, items.begin(), toGltfValue);
        return tinygltf::Value(std::move(items));
    } else if constexpr (std::is_same_v<Value, std::monostate>) {
        return {};
    } else {
        return tinygltf::Value(propertyJson(value).text);
    }
}

tinygltf::Value toGltfValue(const PropertyValue& value) {
    return std::visit([](const auto& held) { return extraOf(held); }, value);
}

tinygltf::Accessor accessorOf(int view, std::size_t count, int type, int componentType) {
    tinygltf::Accessor accessor;
    accessor.bufferView = view;
    accessor.count = count;
    accessor.type = type;
    accessor.componentType = componentType;
    return accessor;
}

} // namespace

GlbFile::GlbFile(const std::string& name) : m_model(std::make_unique<tinygltf::Model>()) {
    m_model->asset.generator = "Escarp";
    m_model->asset.extras = tinygltf::Value(
        tinygltf::Value::Object{{std::string(glbChecksumKey), tinygltf::Value(std::string(glbChecksumPlaceholder))}});
    m_model->buffers.emplace_back();
    m_model->nodes.emplace_back().name = name;
    m_model->scenes.emplace_back().nodes = {root};
    m_model->defaultScene = 0;
}

GlbFile::~GlbFile() = default;

int GlbFile::addMaterial(const std::string& name, Colour colour) {
    tinygltf::Material material;
    material.name = name;
    material.pbrMetallicRoughness.baseColorFactor = {linearChannel(colour, 16), linearChannel(colour, 8),
                                                     linearChannel(colour, 0), 1};
    material.pbrMetallicRoughness.metallicFactor = 0;
    return appendedAt(m_model->materials, std::move(material));
}

int GlbFile::addView(std::span<const std::byte> bytes, int target, std::size_t stride) {
    std::vector<unsigned char>& data = m_model->buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.byteStride = stride;
    view.target = target;
    data.resize(data.size() + (bytes.size() + 3) / 4 * 4);
    std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
    return appendedAt(m_model->bufferViews, std::move(view));
}

/// With positions and normals, and no indices yet.
template <typename Vertex>
tinygltf::Primitive GlbFile::addPrimitive(const std::vector<Vertex>& vertices, int material) {
    const int view = addView(std::as_bytes(std::span(vertices)), TINYGLTF_TARGET_ARRAY_BUFFER, sizeof(Vertex));
    tinygltf::Accessor positions = accessorOf(view, vertices.size(), TINYGLTF_TYPE_VEC3, TINYGLTF_COMPONENT_TYPE_FLOAT);
    tinygltf::Accessor normals = positions;
    normals.byteOffset = offsetof(Vertex, normal);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [min, max] =
            std::ranges::minmax(vertices, {}, [&](const Vertex& vertex) { return vertex.position[axis]; });
        positions.minValues.push_back(min.position[axis]);
        positions.maxValues.push_back(max.position[axis]);
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material;
    primitive.attributes["POSITION"] = appendedAt(m_model->accessors, std::move(positions));
    primitive.attributes["NORMAL"] = appendedAt(m_model->accessors, std::move(normals));
    return primitive;
}

template <typename Index>
int GlbFile::addIndices(const std::vector<Index>& indices) {
    const int view = addView(std::as_bytes(std::span(indices)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, 0);
    return appendedAt(m_model->accessors, accessorOf(view, indices.size(), TINYGLTF_TYPE_SCALAR,
                                                     sizeof(Index) == 2 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                                                                        : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT));
}

int GlbFile::addTexture(const ModelMaterial& material) {
    const auto [image, isNew] = m_images.try_emplace(material.texture);
    if (isNew) {
        const std::string& bytes = material.texture->encodedBytes;
        tinygltf::Image added;
        added.mimeType = isPng(bytes) ? "image/png" : "image/jpeg";
        added.bufferView = addView(std::as_bytes(std::span(bytes)), 0, 0);
        image->second = appendedAt(m_model->images, std::move(added));
    }
    constexpr std::array wrapCodes{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                                   TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    tinygltf::Sampler sampler;
    sampler.magFilter = material.isPixelated ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.wrapS = wrapCodes[static_cast<std::size_t>(material.wrap[0])];
    sampler.wrapT = wrapCodes[static_cast<std::size_t>(material.wrap[1])];
    tinygltf::Texture texture;
    texture.source = image->second;
    texture.sampler = appendedAt(m_model->samplers, std::move(sampler));
    return appendedAt(m_model->textures, std::move(texture));
}

int GlbFile::addModelMaterial(const ModelMaterial& material) {
    const auto known = std::ranges::find(m_modelMaterials, material, &std::pair<ModelMaterial, int>::first);
    if (known != m_modelMaterials.end()) {
        return known->second;
    }
    tinygltf::Material added;
    added.name = material.name;
    added.doubleSided = material.isDoubleSided;
    added.alphaMode = wordList("OPAQUE", "MASK", "BLEND")[static_cast<std::size_t>(material.alphaMode)];
    added.alphaCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : added.alphaCutoff;
    added.pbrMetallicRoughness.baseColorFactor.assign(material.baseColour.begin(), material.baseColour.end());
    added.pbrMetallicRoughness.metallicFactor = material.metallic;
    added.pbrMetallicRoughness.roughnessFactor = material.roughness;
    added.pbrMetallicRoughness.baseColorTexture.index = material.texture ? addTexture(material) : -1;
    return m_modelMaterials.emplace_back(material, appendedAt(m_model->materials, std::move(added))).second;
}

void GlbFile::addModelPart(std::vector<tinygltf::Primitive>& primitives, const ModelPart& part) {
    tinygltf::Primitive& primitive =
        primitives.emplace_back(addPrimitive(part.vertices, addModelMaterial(part.material)));
    const int view = m_model->accessors.back().bufferView;
    const auto addAttribute = [&](const char* name, int type, std::size_t offset) {
        tinygltf::Accessor accessor = accessorOf(view, part.vertices.size(), type, TINYGLTF_COMPONENT_TYPE_FLOAT);
        accessor.byteOffset = offset;
        primitive.attributes[name] = appendedAt(m_model->accessors, std::move(accessor));
    };
    if (part.material.texture) {
        addAttribute("TEXCOORD_0", TINYGLTF_TYPE_VEC2, offsetof(ModelVertex, uv));
    }
    if (std::ranges::any_of(part.vertices, [](const auto& vertex) { return vertex.colour != ModelVertex().colour; })) {
        addAttribute("COLOR_0", TINYGLTF_TYPE_VEC4, offsetof(ModelVertex, colour));
    }
    primitive.indices = addIndices(part.indices);
}

int GlbFile::addMesh(const std::string& name, const std::vector<MeshPart>& parts, const ModelData& model) {
    tinygltf::Mesh mesh;
    mesh.name = name;
    mesh.primitives.reserve(parts.size() + model.parts.size());
    for (const MeshPart& part : parts) {
        mesh.primitives.push_back(addPrimitive(part.vertices, part.material));
        mesh.primitives.back().indices = addIndices(part.indices);
    }
    for (const ModelPart& part : model.parts) {
        addModelPart(mesh.primitives, part);
    }
    checkSize();
    return mesh.primitives.empty() ? -1 : appendedAt(m_model->meshes, std::move(mesh));
}

int GlbFile::addNode(int parent, const ModelNode& node) {
    tinygltf::Node added;
    added.name = node.name;
    added.mesh = node.mesh;
    if (node.position != ModelVector{}) {
        added.translation.assign(node.position.begin(), node.position.end());
    }
    if (node.turn != 0) {
        const auto [sine, cosine] = computeSineAndCosine(node.turn / 2);
        added.rotation = {0, sine, 0, cosine};
    }
    if (node.scale != ModelNode().scale) {
        added.scale.assign(node.scale.begin(), node.scale.end());
    }
    if (!node.extras.empty()) {
        tinygltf::Value::Object extras;
        for (const auto& [name, value] : node.extras) {
            extras[name] = toGltfValue(value);
        }
        added.extras = tinygltf::Value(std::move(extras));
    }
    const int index = appendedAt(m_model->nodes, std::move(added));
    m_model->nodes[parent].children.push_back(index);
    checkSize();
    return index;
}

std::size_t GlbFile::roughSize() const {
    constexpr std::size_t bytesPerEntry = 1024; // About what a node or an accessor takes while it is being written.
    return m_model->buffers.front().data.size() + (m_model->nodes.size() + m_model->accessors.size()) * bytesPerEntry;
}

void GlbFile::checkSize() const {
    if (roughSize() > limits::fileBytes) {
        throwFormatError("file-too-large", ESCARP_TR("the model of this level would take more than %1 MB"),
                         {std::to_string(limits::fileBytes >> 20U)});
    }
}

std::string GlbFile::finish() {
    std::string bytes;
    bytes.reserve(roughSize());
    std::ostringstream stream(std::move(bytes));
    if (m_model->bufferViews.empty()) {
        m_model->buffers.clear(); // glTF allows no empty buffer.
    }
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(m_model.get(), stream, false, true) || !stream) {
        throwFormatError("out-of-memory", ESCARP_TR("there is not enough memory for this file"));
    }
    return std::move(stream).str();
}

} // namespace escarp
