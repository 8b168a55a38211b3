#include "core/formats/level/rules_json.h"

#include "core/formats/level/combat_json.h"
#include "core/formats/level/prop_type_json.h"
#include "core/model/art_tile.h"
#include "core/model/validation.h"

namespace escarp {
namespace {

/// Calls `visit(name, field)` for a unit type's version 1 fields after its style, in the order of the file.
template <typename Type, typename Visit>
void forEachUnitTypeField(Type& type, const Visit& visit) {
    visit("reach", type.reach);
    visit("move", type.move);
    visit("bands", type.bands);
    visit("climb", type.climb);
    visit("drop", type.drop);
    visit("climbCost", type.climbCost);
    visit("gapJump", type.gapJump);
    visit("crossesHoles", type.crossesHoles);
    visit("bodyHeight", type.bodyHeight);
    visit("footprint", type.footprint);
    visit("passesAllies", type.passesAllies);
    visit("passesEnemies", type.passesEnemies);
    visit("hasZone", type.hasZone);
    visit("ignoresZones", type.ignoresZones);
}

/// The format version that added explicit fields for the rules that `look` and `style` had implied.
constexpr int explicitRulesVersion = 3;

void readTerrainFields(JsonObject& fields, Terrain& terrain) {
    fields.read("colour", terrain.colour);
    fields.read("look", terrain.look);
    terrain.traversal = readPassages(fields);
    fields.readAdded("defence", terrain.defence);
    fields.readAdded("buildable", terrain.buildable);
    terrain.objective = fields.version() < explicitRulesVersion && terrain.look == TerrainLook::Village;
    fields.readAdded("objective", terrain.objective, explicitRulesVersion);
    fields.readAdded("blocksCorners", terrain.blocksCorners, explicitRulesVersion);
}

void readUnitTypeFields(JsonObject& fields, UnitType& type) {
    fields.get("movementType").readInto(type.movementType);
    fields.read("style", type.style);
    if (fields.version() < explicitRulesVersion) {
        applyStyleDefaults(type, type.style);
    }
    forEachUnitTypeField(type, [&](std::string_view name, auto& field) { fields.read(name, field); });
    fields.readAdded("leapStyle", type.leapStyle, explicitRulesVersion);
    fields.readAdded("ignoresTowers", type.ignoresTowers, explicitRulesVersion);
    fields.readAdded("analysisBaseline", type.analysisBaseline, explicitRulesVersion);
    fields.readAdded("creepHealth", type.creepHealth, explicitRulesVersion);
    fields.readAdded("creepSpeed", type.creepSpeed, explicitRulesVersion);
    if (const auto loadout = fields.findAdded("combat")) {
        type.loadout = readLoadout(*loadout);
    }
}

std::vector<RuleReplacement> readReplacements(const JsonValue& list) {
    const std::vector<JsonValue> entries = list.list();
    if (std::ssize(entries) > RuleReplacement::maxCount) {
        list.throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                              {std::to_string(RuleReplacement::maxCount)});
    }
    std::vector<RuleReplacement> replacements;
    for (const JsonValue& value : entries) {
        JsonObject fields(value);
        RuleReplacement& entry = replacements.emplace_back();
        fields.get("kind").readInto(entry.kind);
        fields.get("removed").readInto(entry.removed);
        fields.get("replacement").readInto(entry.replacement);
        if (entry.kind >= RuleKind::Property) {
            fields.get("owner").readInto(entry.owner.kind);
            fields.read("entityType", entry.owner.type);
            fields.read("property", entry.property);
        }
        entry.unknownFields = fields.rest();
    }
    return replacements;
}

template <typename Part>
void readPartByType(JsonObject& object, std::string_view name, TraversalTable& table, Part TraversalOverride::* part) {
    if (const auto field = object.find(name)) {
        for (const auto& [type, value] : field->members()) {
            if (type.empty()) {
                field->throwFormatError("empty-id", ESCARP_TR("a movement type id cannot be empty"));
            }
            TraversalOverride entry = table.entry({type});
            value.readInto(entry.*part);
            table.setEntry({type}, entry);
        }
    }
}

template <typename Part>
void addPartByType(JsonLine& line, std::string_view name, const TraversalTable& table, Part TraversalOverride::* part) {
    JsonLine byType;
    for (const auto& [type, entry] : table.byType) {
        if (entry.*part) {
            byType.add(type.text, entry.*part);
        }
    }
    if (!byType.empty()) {
        line.add(name, byType);
    }
}

} // namespace

void addPassages(JsonLine& line, const TraversalTable& table) {
    if (table.everyone.cost) {
        line.add("cost", table.everyone.cost);
    }
    if (table.everyone.access) {
        line.add("access", table.everyone.access);
    }
    addPartByType(line, "costFor", table, &TraversalOverride::cost);
    addPartByType(line, "accessFor", table, &TraversalOverride::access);
}

TraversalTable readPassages(JsonObject& object) {
    TraversalTable table;
    object.read("cost", table.everyone.cost);
    object.read("access", table.everyone.access);
    readPartByType(object, "costFor", table, &TraversalOverride::cost);
    readPartByType(object, "accessFor", table, &TraversalOverride::access);
    return table;
}

JsonLine unitTypeLine(const UnitType& type, const RawJson& noLimit) {
    JsonLine line = namedLine(type).add("movementType", type.movementType).add("style", type.style);
    forEachUnitTypeField(type, [&](std::string_view name, const auto& field) {
        const RawJson json{toJson(field)};
        line.add(name, json.text == "null" ? noLimit : json);
    });
    line.add("leapStyle", type.leapStyle).add("ignoresTowers", type.ignoresTowers);
    line.add("analysisBaseline", type.analysisBaseline);
    if (type.creepHealth) {
        line.add("creepHealth", type.creepHealth);
    }
    if (type.creepSpeed) {
        line.add("creepSpeed", type.creepSpeed);
    }
    return line.add("combat", loadoutLine(type.loadout));
}

void addSettings(JsonWriter& page, const LevelSettings& settings) {
    page.add("grid", settings.grid.shape());
    page.add("rows", settings.rows);
    page.add("stepHeight", settings.stepHeight);
    page.addList("teams", settings.teams, [](const Team& team) {
        JsonLine line = namedLine(team).add("colour", colourJson(team.colour));
        if (!team.alliance.empty()) {
            line.add("alliance", team.alliance);
        }
        return line.addExtras(team.unknownFields);
    });
}

std::vector<ListLimit> ruleListLimits(const std::string& prefix) {
    return {{prefix + "movementTypes", limits::movementTypes}, {prefix + "terrains", limits::terrains},
            {prefix + "art.tilesets", limits::tilesets},       {prefix + "unitTypes", limits::unitTypes},
            {prefix + "propTypes", limits::propTypes},         {prefix + "entityTypes", limits::objectTypes}};
}

LevelSettings readSettings(JsonObject& object, LevelSettings settings) {
    GridShape shape{};
    object.get("grid").readInto(shape);
    settings.grid = Grid(shape);
    object.get("rows").readInto(settings.rows);
    object.read("stepHeight", settings.stepHeight);
    if (const auto teams = object.find("teams")) {
        settings.teams = readNamedEntries<Team>(*teams, [](JsonObject& fields, Team& team) {
            fields.read("colour", team.colour);
            fields.readAdded("alliance", team.alliance, explicitRulesVersion);
        });
    }
    return settings;
}

void addRuleChoices(JsonWriter& page, const Rules& rules) {
    page.add("diagonals", rules.diagonals);
    page.add("difficultDiagonals", rules.difficultDiagonals);
    page.add("corners", rules.corners);
    page.add("leftover", rules.leftover);
    page.add("combat", combatLine(rules.combat));
}

Rules readRules(JsonObject& object, Properties (*readProperties)(const JsonValue&)) {
    if (object.version() == 0) {
        // Game exports and rules without a heading state no version. Since version 3, this field is always written.
        object.setVersion(object.has("difficultDiagonals") ? explicitRulesVersion : explicitRulesVersion - 1);
    }
    Rules rules;
    object.read("diagonals", rules.diagonals);
    object.readAdded("difficultDiagonals", rules.difficultDiagonals, explicitRulesVersion);
    object.read("corners", rules.corners);
    object.read("leftover", rules.leftover);
    if (const auto combat = object.findAdded("combat")) {
        rules.combat = readCombat(*combat);
    }
    if (const auto towers = object.findAdded("towers")) {
        rules.towerTypes = {readBasicTower(*towers)};
    }
    if (const auto types = object.findAdded("towerTypes", explicitRulesVersion)) {
        rules.towerTypes = readTowerTypes(*types);
    }
    rules.movementTypes =
        readNamedEntries<MovementType>(object.get("movementTypes"), [](JsonObject&, MovementType&) {});
    const auto readOwnValues = [readProperties](const std::optional<JsonValue>& field, Properties& values) {
        if (field && readProperties != nullptr) {
            values = readProperties(*field);
        } else if (field) {
            field->readInto(values);
        }
    };
    rules.terrains = readNamedEntries<Terrain>(object.get("terrains"), [&](JsonObject& fields, Terrain& terrain) {
        readTerrainFields(fields, terrain);
        readOwnValues(fields.find("properties"), terrain.properties);
    });
    rules.unitTypes = readNamedEntries<UnitType>(object.get("unitTypes"), [&](JsonObject& fields, UnitType& type) {
        readUnitTypeFields(fields, type);
        readOwnValues(fields.findAdded("properties", explicitRulesVersion), type.properties);
    });
    if (const auto replacements = object.findAdded("replacements", explicitRulesVersion)) {
        rules.replacements = readReplacements(*replacements);
    }
    readPropTypes(object, rules);
    return rules;
}

} // namespace escarp
