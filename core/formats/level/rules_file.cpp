#include "core/formats/level/rules_file.h"

#include "core/formats/level/art_json.h"
#include "core/formats/level/combat_json.h"
#include "core/formats/level/conflict_json.h"
#include "core/formats/level/object_type_json.h"
#include "core/formats/level/prop_type_json.h"
#include "core/formats/level/rules_json.h"
#include "core/model/validation.h"

namespace escarp {
namespace {

JsonLine writeReplacementLine(const RuleReplacement& entry) {
    JsonLine line = JsonLine().add("kind", entry.kind);
    if (entry.kind >= RuleKind::Property) {
        line.add("owner", entry.owner.kind);
    }
    if (!entry.owner.type.empty()) {
        line.add("entityType", entry.owner.type);
    }
    if (!entry.property.empty()) {
        line.add("property", entry.property);
    }
    return line.add("removed", entry.removed).add("replacement", entry.replacement).addExtras(entry.unknownFields);
}

} // namespace

void addRules(JsonWriter& page, const Rules& rules) {
    addRuleChoices(page, rules);
    if (isBasicTowerList(rules.towerTypes)) {
        page.add("towers", writeBasicTowerLine(rules.towerTypes.front()));
    } else {
        page.addList("towerTypes", rules.towerTypes, writeTowerTypeLine);
    }
    page.addList("movementTypes", rules.movementTypes,
                 [](const MovementType& type) { return namedLine(type).addExtras(type.unknownFields); });
    page.addList("terrains", rules.terrains, [](const Terrain& terrain) {
        JsonLine line = namedLine(terrain).add("colour", colourJson(terrain.colour));
        if (terrain.look != TerrainLook::Plain) {
            line.add("look", terrain.look);
        }
        addPassages(line, terrain.traversal);
        if (terrain.defence != 0) {
            line.add("defence", terrain.defence);
        }
        if (terrain.buildable) {
            line.add("buildable", true);
        }
        if (terrain.objective) {
            line.add("objective", true);
        }
        if (!terrain.blocksCorners) {
            line.add("blocksCorners", false);
        }
        addProperties(line, terrain.properties);
        return line.addExtras(terrain.unknownFields);
    });
    page.addList("unitTypes", rules.unitTypes, [](const UnitType& type) {
        JsonLine line = unitTypeLine(type, {"null"});
        addProperties(line, type.properties);
        return line.addExtras(type.unknownFields);
    });
    addPropTypes(page, rules);
    addObjectTypeFields(page, rules);
    if (!rules.replacements.empty()) {
        page.addList("replacements", rules.replacements, writeReplacementLine);
    }
    addArtLibrary(page, *rules.art);
    page.addExtras(rules.unknownFields);
    addConflicts(page, rules.conflicts);
}

Rules readRulesObject(const JsonValue& value) {
    JsonObject object(value);
    if (object.has("format") || object.has("version")) {
        object.expectFormat(rulesFormatName, rulesFormatVersion);
    }
    Rules rules = readRules(object);
    readObjectTypeFields(object, rules);
    if (const auto art = object.findAdded("art", artFormatVersion)) {
        rules.art.detach() = readArtLibrary(*art);
    }
    rules.conflicts = readConflicts(object);
    rules.unknownFields = object.rest();
    valueOrThrow(checkRules(rules));
    return rules;
}

Result<Rules> readRulesFile(std::string_view bytes) {
    return catchFormatError([&] {
        const JsonDocument document(bytes, {}, ruleListLimits(""));
        return readRulesObject(JsonValue(document));
    });
}

Result<std::string> writeRulesFile(const Rules& rules) {
    return checkRules(rules).transform([&] {
        JsonWriter page;
        page.add("format", rulesFormatName);
        page.add("version", rulesFormatVersion);
        addRules(page, rules);
        return page.finish();
    });
}

} // namespace escarp
