#include "core/formats/level/level_entries.h"

#include "core/formats/format_error.h"
#include "core/formats/hashing.h"
#include "core/formats/json/json_document.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/level/level_format.h"

#include <nlohmann/json.hpp>

#include <format>
#include <ranges>

namespace escarp {
namespace {

using EntryJson = nlohmann::json;

constexpr const char* listOrderKey = "[]";

/// The path segment of a list element. Empty if it has no identity.
std::string getElementKey(const EntryJson& element) {
    if (!element.is_object()) {
        return {};
    }
    if (element.contains("tiles") && element.contains("y")) {
        return "y=" + element["y"].dump() + (element.contains("layer") ? ",layer=" + element["layer"].dump() : "");
    }
    for (const char* const name : {"id", "entity", "unit", "link", "region", "lane"}) {
        if (const auto id = element.find(name); id != element.end() && id->is_string()) {
            std::string key = std::format("{}={}", name, id->get_ref<const std::string&>());
            std::ranges::replace(key, '/', '|');
            return key;
        }
    }
    return {};
}

/// Equals `element.dump()`, which takes several times as long over the text of a row.
std::string dumpElement(const EntryJson& element) {
    if (!element.is_object() || element.empty()) {
        return element.dump();
    }
    std::string text = "{";
    for (const auto& [name, value] : element.get_ref<const EntryJson::object_t&>()) {
        text.append(toJson(name)) += ':';
        text.append(value.is_string() ? toJson(value.get_ref<const std::string&>()) : value.dump()) += ',';
    }
    text.back() = '}';
    return text;
}

class EntrySplitter {
public:
    void addMembers(const EntryJson& object, const std::string& prefix, int depth) {
        constexpr int maxObjectDepth = 2;
        for (const auto& [name, value] : object.items()) {
            const bool isUnordered = (depth == 0 && name == "board") || (depth > 0 && name == "rows");
            if (value.is_array() && (isUnordered || hasIdentifiedElements(value))) {
                addElements(value, prefix + name + '/', isUnordered, depth + 1);
            } else if (value.is_object() && depth < maxObjectDepth && canSplitObject(value)) {
                addMembers(value, prefix + name + '/', depth + 1);
            } else if (canBeEntry(name, value)) {
                m_entries[prefix + name] = value.dump();
            }
        }
    }

    LevelEntries takeEntries() { return std::move(m_entries); }

private:
    static bool canBeEntry(const std::string& name, const EntryJson& value) {
        return name.find_first_of("/=[") == std::string::npos && !value.is_null();
    }

    static bool canSplitObject(const EntryJson& object) {
        return !object.empty() &&
               std::ranges::all_of(object.get_ref<const EntryJson::object_t&>(),
                                   [](const auto& member) { return canBeEntry(member.first, member.second); });
    }

    static bool hasIdentifiedElements(const EntryJson& list) {
        return std::ranges::all_of(list, [](const EntryJson& element) { return element.contains("id"); });
    }

    void addElements(const EntryJson& list, const std::string& prefix, bool isUnordered, int depth) {
        EntryJson order = EntryJson::array();
        for (const EntryJson& element : list) {
            std::string key = getElementKey(element);
            if (key.empty()) {
                key = std::format("hash={:016x}", hashText(element.dump()));
            }
            while (m_entries.contains(prefix + key)) {
                key += '+';
            }
            if (prefix == "art/layers/") {
                addMembers(element, prefix + key + '/', depth + 1);
            } else {
                m_entries[prefix + key] = dumpElement(element);
            }
            if (!isUnordered) {
                order.push_back(key);
            }
        }
        m_entries[prefix + listOrderKey] = order.dump();
    }

    LevelEntries m_entries;
};

/// The JSON text of the value whose members are `entries`. Their keys all have the same first `offset` characters.
std::string joinEntryRange(std::ranges::subrange<LevelEntries::const_iterator> entries, std::size_t offset, int depth) {
    constexpr int maxDepth = 8;
    if (depth > maxDepth) {
        throwFormatError("bad-value", ESCARP_TR("the entry \"%1\" is nested too deeply"), {entries.front().first});
    }
    std::map<std::string, std::string> members;
    for (auto first = entries.begin(); first != entries.end();) {
        const std::string& key = first->first;
        const std::size_t slash = key.find('/', offset);
        if (slash == std::string::npos) {
            members[key.substr(offset)] = (first++)->second;
            continue;
        }
        const std::string prefix = key.substr(0, slash + 1);
        const auto end =
            std::find_if(first, entries.end(), [&](const auto& entry) { return !entry.first.starts_with(prefix); });
        members[key.substr(offset, slash - offset)] = joinEntryRange({first, end}, slash + 1, depth + 1);
        first = end;
    }
    std::string text;
    const auto order = members.extract(listOrderKey);
    if (order) {
        for (const EntryJson& key : EntryJson::parse(order.mapped(), nullptr, false)) {
            if (const auto element = members.extract(key.is_string() ? key.get<std::string>() : std::string())) {
                text.append(element.mapped()) += ',';
            }
        }
    }
    // Reversed, so that a reader sees the fields of the root before `board`, and can stream that list.
    for (const auto& [name, json] : members | std::views::reverse) {
        text.append(order ? "" : EntryJson(name).dump() + ':').append(json) += ',';
    }
    if (!text.empty()) {
        text.pop_back();
    }
    return order ? '[' + text + ']' : '{' + text + '}';
}

} // namespace

LevelEntries splitIntoEntries(const Level& level, const std::string& directory) {
    const JsonDocument document(valueOrThrow(writeLevelFile(level, {.directory = directory})).bytes);
    EntrySplitter splitter;
    splitter.addMembers(document.root(), {}, 0);
    return splitter.takeEntries();
}

Level joinEntries(const LevelEntries& entries, const std::string& directory) {
    const ReadContext context{.resolveDirectory = [&](const std::string& /*path*/) { return directory; }};
    return valueOrThrow(readLevelFile(joinEntryRange(entries, 0, 0), context)).level;
}

bool isListElementKey(std::string_view key) {
    return key.substr(key.rfind('/') + 1).contains('=');
}

} // namespace escarp
