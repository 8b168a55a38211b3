#include "core/formats/gltf/gltf_accessor.h"

#include "core/formats/gltf/gltf_document.h"

#include <cstring>
#include <limits>

namespace escarp {
namespace {

/// Calls `visit` with a zero of the C++ type that glTF's `componentType` stands for.
template <typename Visit>
auto visitComponentType(int componentType, const Visit& visit) {
    switch (componentType) {
    case 5120:
        return visit(std::int8_t{});
    case 5121:
        return visit(std::uint8_t{});
    case 5122:
        return visit(std::int16_t{});
    case 5123:
        return visit(std::uint16_t{});
    case 5125:
        return visit(std::uint32_t{});
    default:
        return visit(float{});
    }
}

int readComponentType(JsonObject& object) {
    const JsonValue value = object.get("componentType");
    const int componentType = value.integer(5120, 5126);
    if (componentType == 5124) {
        value.throwFormatError("bad-value", ESCARP_TR("\"%1\" is not one of: %2"),
                               {"5124", "5120, 5121, 5122, 5123, 5125, 5126"});
    }
    return componentType;
}

std::size_t getComponentSize(int componentType) {
    return visitComponentType(componentType, [](auto zero) { return sizeof(zero); });
}

double decodeComponent(const char* bytes, int componentType, bool isNormalized) {
    return visitComponentType(componentType, [&]<typename Component>(Component value) {
        std::memcpy(&value, bytes, sizeof(value));
        const auto number = static_cast<double>(value);
        return isNormalized && std::is_integral_v<Component>
                   ? std::max(number / std::numeric_limits<Component>::max(), -1.0)
                   : number;
    });
}

} // namespace

GltfAccessor::GltfAccessor(GltfDocument& document, const JsonValue& definition) : m_definition(definition) {
    constexpr auto typeNames = wordList("SCALAR", "VEC2", "VEC3", "VEC4", "MAT4");
    constexpr std::array componentCounts{1, 2, 3, 4, 16};
    JsonObject object(definition);
    m_count = object.get("count").integer(1);
    m_componentType = readComponentType(object);
    m_componentCount = componentCounts[object.get("type").choice(typeNames)];
    m_componentSize = getComponentSize(m_componentType);
    object.read("normalized", m_isNormalized);
    if (const auto view = object.find("bufferView")) {
        const std::size_t elementSize = m_componentSize * m_componentCount;
        const auto stride = JsonObject(document.getEntry("bufferViews", *view)).find("byteStride");
        m_stride = std::max<std::size_t>(stride ? stride->integer(0, 252) : 0, elementSize);
        m_bytes = sliceGltfBytes(object, document.readBufferView(*view), (m_count - 1) * m_stride + elementSize);
    }
    if (const auto sparse = object.find("sparse")) {
        readSparseElements(document, JsonObject(*sparse));
    }
}

void GltfAccessor::readSparseElements(GltfDocument& document, JsonObject sparse) {
    const std::size_t count = sparse.get("count").integer(1, static_cast<int>(m_count));
    const std::size_t elementSize = m_componentSize * m_componentCount;
    document.chargeBytes(sparse.value(), count * 32); // About the size of an entry of the map.
    JsonObject indices(sparse.get("indices"));
    JsonObject values(sparse.get("values"));
    const int indexType = readComponentType(indices);
    const std::size_t indexSize = getComponentSize(indexType);
    const auto indexBytes =
        sliceGltfBytes(indices, document.readBufferView(indices.get("bufferView")), count * indexSize);
    const auto valueBytes =
        sliceGltfBytes(values, document.readBufferView(values.get("bufferView")), count * elementSize);
    for (std::size_t entry = 0; entry < count; ++entry) {
        const double index = decodeComponent(&indexBytes[entry * indexSize], indexType, false);
        checkGltfIndex(indices.value(), index, m_count);
        m_sparseElements[static_cast<std::size_t>(index)] = &valueBytes[entry * elementSize];
    }
}

double GltfAccessor::readComponent(std::size_t index, int component) const {
    checkGltfIndex(m_definition, static_cast<double>(index), m_count);
    const char* element = m_bytes.empty() ? nullptr : &m_bytes[index * m_stride];
    if (const auto sparse = m_sparseElements.find(index); sparse != m_sparseElements.end()) {
        element = sparse->second;
    }
    return element == nullptr ? 0
                              : decodeComponent(element + component * m_componentSize, m_componentType, m_isNormalized);
}

Float4 GltfAccessor::readVector(std::size_t index, Float4 defaults) const {
    for (int component = 0; component < std::min(m_componentCount, 4); ++component) {
        defaults[component] = static_cast<float>(readComponent(index, component));
    }
    return defaults;
}

std::uint32_t GltfAccessor::readIndex(std::size_t index, int component, std::size_t indexCount) const {
    const double value = readComponent(index, std::min(component, m_componentCount - 1));
    checkGltfIndex(m_definition, value, indexCount);
    return static_cast<std::uint32_t>(value);
}

} // namespace escarp
