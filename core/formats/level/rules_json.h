#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

// What the level file, the rules file, the presets and the game export write alike.
namespace escarp {

constexpr std::string_view rulesFormatName = "escarp-rules";
constexpr int rulesFormatVersion = 3;

template <typename Entry>
JsonLine namedLine(const Entry& entry) {
    return JsonLine().add("id", entry.id).add("name", entry.name);
}

/// Reads a list of entries that have an id, a name and extras. `readOwn` reads their other fields.
template <typename Entry, typename ReadOwn>
std::vector<Entry> readNamedEntries(const JsonValue& list, const ReadOwn& readOwn) {
    std::vector<Entry> entries;
    for (const JsonValue& value : list.list()) {
        JsonObject object(value);
        Entry& entry = entries.emplace_back();
        object.get("id").readInto(entry.id);
        entry.name = entry.id.text;
        object.read("name", entry.name);
        readOwn(object, entry);
        entry.unknownFields = object.rest();
    }
    return entries;
}

/// `visitFields(visit)` calls `visit(name, memberPointer)` for each field. Adds those that differ from a new `Entry`'s.
template <typename Entry, typename VisitFields>
JsonLine& addNonDefaultFields(JsonLine& line, const Entry& entry, const VisitFields& visitFields) {
    const Entry defaults{};
    visitFields([&]<typename Value>(std::string_view name, Value Entry::* member) {
        if (entry.*member == defaults.*member) {
            return;
        }
        if constexpr (std::is_same_v<Value, PropertyValue>) {
            line.add(name, propertyJson(entry.*member));
        } else {
            line.add(name, entry.*member);
        }
    });
    return line;
}

/// The inverse of `addNonDefaultFields`.
template <typename Entry, typename VisitFields>
void readOptionalFields(JsonObject& object, Entry& entry, const VisitFields& visitFields) {
    visitFields([&](std::string_view name, auto member) { object.read(name, entry.*member); });
}

/// For the lists in rules. `prefix` leads to the rules: `rules.`.
std::vector<ListLimit> ruleListLimits(const std::string& prefix);

/// `cost`, `access`, `costFor` and `accessFor`, where they are set.
void addPassages(JsonLine& line, const TraversalTable& table);
TraversalTable readPassages(JsonObject& object);

/// `properties`, if there are any, on a line or a page. `JsonObject::read` reads them back.
template <typename Fields>
void addProperties(Fields& fields, const Properties& properties) {
    if (!properties.empty()) {
        fields.add("properties", properties);
    }
}

/// Every field but the extras. `noLimit` stands for an unlimited climb or drop.
JsonLine unitTypeLine(const UnitType& type, const RawJson& noLimit);
/// The `grid`, `rows`, `stepHeight` and `teams`.
void addSettings(JsonWriter& page, const LevelSettings& settings);
LevelSettings readSettings(JsonObject& object, LevelSettings settings = {});

/// The `diagonals`, `difficultDiagonals`, `corners`, `leftover` and `combat`.
void addRuleChoices(JsonWriter& page, const Rules& rules);
/// Adds the fields of the rules to the open object.
void addRules(JsonWriter& page, const Rules& rules);
/// Reads the fields that game exports have too, so that a game does not link the reader of level files.
/// The caller checks them with `checkRules`. `readProperties` is for a file that spells properties in its own way.
Rules readRules(JsonObject& object, Properties (*readProperties)(const JsonValue&) = nullptr);
/// Checked rules. The heading of a rules file is optional, so that rules can be pasted into a level or out of one.
Rules readRulesObject(const JsonValue& value);

} // namespace escarp
