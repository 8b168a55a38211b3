#pragma once

#include "core/formats/gltf/gltf_accessor.h"
#include "core/formats/gltf/model_reader.h"

namespace escarp {

/// The JSON and the binary data of a glTF file. Buffers load on first use, and every index and byte range is checked:
/// all members throw a `FormatError` with the location in the JSON. An `index` is the JSON value that holds one.
///
/// tinygltf's reader is not used because it loads every buffer before a limit can be checked, does not check the byte
/// ranges of images and accessors, and has no limit on nesting.
class GltfDocument {
public:
    /// Both arguments must outlive the document.
    GltfDocument(std::string_view bytes, const ModelResourceReader& readResource);

    JsonObject getRoot() const { return JsonObject(JsonValue(m_json)); }
    /// A top-level list, such as `nodes`. Empty if the file has none.
    const std::vector<JsonValue>& getList(const std::string& listName);
    std::size_t checkIndex(const std::string& listName, const JsonValue& index);
    const JsonValue& getEntry(const std::string& listName, const JsonValue& index);

    const GltfAccessor& getAccessor(const JsonValue& index);
    std::string_view readBufferView(const JsonValue& index);
    /// The content of a `data:` URI or of a file at a relative path. Any other URI is an error.
    std::string readUri(const JsonValue& uri);
    /// Adds to the memory that the file has made the reader allocate, which is limited.
    void chargeBytes(const JsonValue& location, std::size_t byteCount);

private:
    struct Chunks {
        std::string_view json{};
        std::string_view binary{};
    };

    static Chunks splitChunks(std::string_view bytes);
    void checkCompatibility() const;
    std::string_view readBuffer(const JsonValue& index);

    const ModelResourceReader& m_readResource;
    Chunks m_chunks;
    JsonDocument m_json;
    std::map<std::string, std::vector<JsonValue>> m_lists;
    std::map<std::size_t, std::string> m_buffers;
    std::map<std::size_t, GltfAccessor> m_accessors;
    std::size_t m_chargedByteCount = 0;
};

/// Throws a `FormatError` at `location` unless `index` is from 0 to `count - 1`.
void checkGltfIndex(const JsonValue& location, double index, std::size_t count);
/// `length` of `bytes`, from the `byteOffset` of `object`. Throws a `FormatError` if they end sooner.
std::string_view sliceGltfBytes(JsonObject& object, std::string_view bytes, std::size_t length);
std::optional<JsonObject> findGltfExtension(JsonObject& object, std::string_view name);

/// The numbers in the field `name`, or `defaults` if `object` has no such field.
template <std::size_t count>
std::array<float, count> readGltfNumbers(JsonObject& object, std::string_view name, std::array<float, count> defaults) {
    if (const auto field = object.find(name)) {
        const std::vector<JsonValue> numbers = field->list();
        if (numbers.size() != count) {
            field->throwFormatError("bad-model", ESCARP_TR("the list has %1 numbers; expected %2"),
                                    {std::to_string(numbers.size()), std::to_string(count)});
        }
        std::ranges::transform(numbers, defaults.begin(), [](const JsonValue& number) {
            return static_cast<float>(std::clamp(number.number(), -1e30, 1e30));
        });
    }
    return defaults;
}

} // namespace escarp
