#pragma once

#include "core/art/model_data.h"
#include "core/formats/json/json_reading.h"

#include <unordered_map>

namespace escarp {

class GltfDocument;

/// Random access to the elements of a glTF accessor, whose byte ranges the constructor has checked.
class GltfAccessor {
public:
    GltfAccessor(GltfDocument& document, const JsonValue& definition);

    std::size_t getCount() const { return m_count; }
    int getComponentCount() const { return m_componentCount; }
    /// Throws a `FormatError` if `index` is out of range. `component` is less than `getComponentCount()`.
    double readComponent(std::size_t index, int component) const;
    /// Components that the accessor lacks keep their value in `defaults`.
    Float4 readVector(std::size_t index, Float4 defaults = {}) const;
    /// Throws a `FormatError` unless the component is an integer from 0 to `indexCount - 1`.
    std::uint32_t readIndex(std::size_t index, int component, std::size_t indexCount) const;

private:
    void readSparseElements(GltfDocument& document, JsonObject sparse);

    JsonValue m_definition;
    std::size_t m_count = 0;
    int m_componentType = 0;
    int m_componentCount = 0;
    std::size_t m_componentSize = 0;
    std::size_t m_stride = 0;
    bool m_isNormalized = false;
    std::string_view m_bytes; ///< Empty: every element that is not sparse is zero.
    std::unordered_map<std::size_t, const char*> m_sparseElements;
};

} // namespace escarp
