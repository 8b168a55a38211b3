#include "core/formats/level/map_link_json.h"

#include "core/model/asset_path.h"

namespace escarp {
namespace {

constexpr int mapLinkVersion = 3;

template <typename ReadValue>
std::map<std::string, std::string> readTextMembers(JsonObject& object, std::string_view name, ReadValue readValue) {
    std::map<std::string, std::string> texts;
    if (const auto field = object.find(name)) {
        for (const auto& [key, value] : field->members()) {
            texts[key] = std::invoke(readValue, value);
        }
    }
    return texts;
}

JsonLine writeTextMembers(const std::map<std::string, std::string>& texts) {
    JsonLine line;
    for (const auto& [key, text] : texts) {
        line.add(key, text);
    }
    return line;
}

} // namespace

std::optional<MapLink> readMapLink(JsonObject& root, const std::string& directory) {
    const auto linkField = root.findAdded("map", mapLinkVersion);
    const auto baseField = root.findAdded("mapBase", mapLinkVersion);
    if (!linkField) {
        return std::nullopt;
    }
    JsonObject fields(*linkField);
    MapLink link{.path = toAbsoluteAssetPath(fields.get("path").text(), directory),
                 .format = fields.get("format").text(),
                 .choices = readTextMembers(fields, "choices", &JsonValue::text),
                 .unknownFields = fields.rest()};
    if (baseField) {
        JsonObject base(*baseField);
        link.base.digests = readTextMembers(base, "digests", &JsonValue::text);
        link.base.entries = readTextMembers(base, "entries", &JsonValue::toJson);
        base.read("flat", link.base.isFlat);
    }
    return link;
}

void addMapLink(JsonWriter& writer, const MapLink& link, const std::string& directory) {
    JsonLine line = JsonLine().add("path", toRelativeAssetPath(link.path, directory)).add("format", link.format);
    if (!link.choices.empty()) {
        line.add("choices", writeTextMembers(link.choices));
    }
    writer.add("map", line.addExtras(link.unknownFields));
}

void addMapBase(JsonWriter& writer, const MapBaseRecord& base) {
    if (base == MapBaseRecord{}) {
        return;
    }
    writer.openObject("mapBase");
    if (base.isFlat) {
        writer.add("flat", true);
    }
    if (!base.entries.empty()) {
        writer.openObject("entries");
        writer.addExtras(base.entries);
        writer.close();
    }
    writer.add("digests", writeTextMembers(base.digests));
    writer.close();
}

} // namespace escarp
