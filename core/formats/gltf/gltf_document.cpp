#include "core/formats/gltf/gltf_document.h"

#include "core/formats/gltf/gltf_format.h"

#include <tiny_gltf.h>

#include <charconv>
#include <cstring>
#include <format>

namespace escarp {
namespace {

/// Removes `length` bytes from the front of `bytes` and returns them.
std::string_view takeGlbBytes(std::string_view& bytes, std::size_t length) {
    if (bytes.size() < length) {
        throwFormatError("truncated", ESCARP_TR("the file ends inside a chunk; it may have been cut short"));
    }
    return std::exchange(bytes, bytes.substr(length)).substr(0, length);
}

std::uint32_t takeGlbInteger(std::string_view& bytes) {
    std::uint32_t value = 0;
    std::memcpy(&value, takeGlbBytes(bytes, sizeof(value)).data(), sizeof(value));
    return value;
}

std::string decodePercentEscapes(std::string_view text) {
    std::string decoded;
    for (std::size_t index = 0; index < text.size(); ++index) {
        std::uint8_t byte = 0;
        const char* const digits = text.data() + index + 1;
        const bool isEscape = text[index] == '%' && index + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[index];
        index += isEscape ? 2 : 0;
    }
    return decoded;
}

std::string decodeDataUri(const JsonValue& uri) {
    const std::size_t marker = uri.text().find(";base64,");
    std::vector<unsigned char> bytes;
    std::string mimeType;
    // tinygltf knows only a few media types. The content identifies an image, so the stated type is not needed.
    if (marker == std::string::npos ||
        !tinygltf::DecodeDataURI(&bytes, mimeType, "data:application/octet-stream" + uri.text().substr(marker), 0,
                                 false)) {
        uri.throwFormatError("bad-model", ESCARP_TR("the data URI is empty or not in base64"));
    }
    return {bytes.begin(), bytes.end()};
}

/// Whether a model that requires the extension can be drawn. Materials are reduced to their base colour.
bool isSupportedExtension(std::string_view name) {
    constexpr auto names = wordList("KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual");
    return name.starts_with("KHR_materials_") || std::ranges::contains(names, name);
}

} // namespace

GltfDocument::GltfDocument(std::string_view bytes, const ModelResourceReader& readResource)
    : m_readResource(readResource), m_chunks(splitChunks(bytes)), m_json(m_chunks.json) {
    checkCompatibility();
}

GltfDocument::Chunks GltfDocument::splitChunks(std::string_view bytes) {
    if (!isGlb(bytes)) {
        return {bytes};
    }
    takeGlbInteger(bytes); // The magic number.
    if (const std::uint32_t version = takeGlbInteger(bytes); version != 2) {
        throwFormatError("model-version", ESCARP_TR("this is glTF version %1; expected version 2"),
                         {std::to_string(version)});
    }
    takeGlbInteger(bytes); // The total length.
    const auto takeChunk = [&] {
        const std::uint32_t length = takeGlbInteger(bytes);
        takeGlbInteger(bytes); // The type, which the order of the chunks implies.
        return takeGlbBytes(bytes, length);
    };
    Chunks chunks{takeChunk()};
    if (!bytes.empty()) {
        chunks.binary = takeChunk();
    }
    return chunks;
}

void GltfDocument::checkCompatibility() const {
    if (const JsonValue version = JsonObject(getRoot().get("asset")).get("version"); !version.text().starts_with('2')) {
        version.throwFormatError("model-version", ESCARP_TR("this is glTF version %1; expected version 2"),
                                 {version.text()});
    }
    for (const JsonValue& extension : getRoot().listOrNone("extensionsRequired")) {
        if (!isSupportedExtension(extension.text())) {
            extension.throwFormatError(
                "model-extension",
                ESCARP_TR("the model requires the extension %1, which is not supported; export it without that option"),
                {extension.text()});
        }
    }
}

const std::vector<JsonValue>& GltfDocument::getList(const std::string& listName) {
    if (!m_lists.contains(listName)) {
        m_lists[listName] = getRoot().listOrNone(listName);
    }
    return m_lists[listName];
}

std::size_t GltfDocument::checkIndex(const std::string& listName, const JsonValue& index) {
    checkGltfIndex(index, index.integer(), getList(listName).size());
    return index.integer();
}

const JsonValue& GltfDocument::getEntry(const std::string& listName, const JsonValue& index) {
    return getList(listName)[checkIndex(listName, index)];
}

const GltfAccessor& GltfDocument::getAccessor(const JsonValue& index) {
    return m_accessors.try_emplace(checkIndex("accessors", index), *this, getEntry("accessors", index)).first->second;
}

std::string_view GltfDocument::readBuffer(const JsonValue& index) {
    const auto uri = JsonObject(getEntry("buffers", index)).find("uri");
    if (!uri) {
        return m_chunks.binary;
    }
    const auto [entry, isNew] = m_buffers.try_emplace(checkIndex("buffers", index));
    if (isNew) {
        entry->second = readUri(*uri);
    }
    return entry->second;
}

std::string_view GltfDocument::readBufferView(const JsonValue& index) {
    JsonObject view(getEntry("bufferViews", index));
    return sliceGltfBytes(view, readBuffer(view.get("buffer")), view.get("byteLength").integer(1));
}

std::string GltfDocument::readUri(const JsonValue& uri) {
    std::string bytes;
    if (uri.text().starts_with("data:")) {
        bytes = decodeDataUri(uri);
    } else {
        std::string path = decodePercentEscapes(uri.text());
        std::ranges::replace(path, '\\', '/');
        if (path.starts_with('/') || path.contains(':') || path.contains('\0')) {
            uri.throwFormatError("model-uri", ESCARP_TR("\"%1\" is not a relative path, so it is not opened"),
                                 {uri.text().substr(0, 200)});
        }
        Result<std::string> content = m_readResource(path);
        if (!content) {
            uri.throwFormatError("model-resource",
                                 ESCARP_TR("the file \"%1\", which the model names, cannot be read: %2"),
                                 {path, content.error().message()});
        }
        bytes = std::move(*content);
    }
    chargeBytes(uri, bytes.size());
    return bytes;
}

void GltfDocument::chargeBytes(const JsonValue& location, std::size_t byteCount) {
    m_chargedByteCount += byteCount;
    if (m_chargedByteCount > limits::namedFileBytes) {
        location.throwFormatError("asset-limit", ESCARP_TR("the model's buffers and images exceed the limit of %1 MiB"),
                                  {std::to_string(limits::namedFileBytes >> 20U)});
    }
}

void checkGltfIndex(const JsonValue& location, double index, std::size_t count) {
    if (const bool isInRange = index >= 0 && index < static_cast<double>(count); !isInRange) {
        location.throwFormatError("bad-model", ESCARP_TR("index %1 is out of range for %2 elements"),
                                  {std::format("{}", index), std::to_string(count)});
    }
}

std::string_view sliceGltfBytes(JsonObject& object, std::string_view bytes, std::size_t length) {
    const auto field = object.find("byteOffset");
    const std::size_t offset = field ? field->integer(0) : 0;
    if (offset + length > bytes.size()) {
        object.value().throwFormatError("bad-model", ESCARP_TR("%1 bytes at offset %2 exceed the %3 bytes of the data"),
                                        {std::to_string(length), std::to_string(offset), std::to_string(bytes.size())});
    }
    return bytes.substr(offset, length);
}

std::optional<JsonObject> findGltfExtension(JsonObject& object, std::string_view name) {
    return object.find("extensions")
        .and_then([&](const JsonValue& extensions) { return JsonObject(extensions).find(name); })
        .transform([](const JsonValue& extension) { return JsonObject(extension); });
}

} // namespace escarp
