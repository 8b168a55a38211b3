#include "core/formats/board_rows.h"
#include "core/formats/game/game_art.h"
#include "core/formats/game/game_entities.h"
#include "core/formats/game/game_format.h"
#include "core/formats/game/game_lanes.h"
#include "core/formats/game/game_parts.h"
#include "core/formats/game/game_properties.h"
#include "core/formats/game/game_scenario.h"
#include "core/formats/game/step_graphs.h"
#include "core/formats/level/combat_json.h"
#include "core/formats/level/prop_type_json.h"
#include "core/formats/level/rules_json.h"
#include "core/model/exported_objects.h"
#include "core/model/object_effects.h"
#include "core/model/validation.h"

#include <iterator>
#include <unordered_map>
#include <utility>

namespace escarp {
namespace {

/// An entry for every movement type, in the rules' order.
template <typename PassageOf>
std::vector<JsonLine> resolvedPassages(const Rules& rules, const PassageOf& traversalRuleOf) {
    std::vector<JsonLine> lines;
    for (const MovementType& type : rules.movementTypes) {
        const TraversalRule traversalRule = traversalRuleOf(type.id);
        lines.emplace_back()
            .add("movementType", type.id)
            .add("cost", traversalRule.cost)
            .add("access", traversalRule.access);
    }
    return lines;
}

void addResolvedRules(JsonWriter& page, Rules rules) {
    const auto clear = [](UnknownFields& unknownFields) { unknownFields.clear(); };
    rules.combat.unknownFields.clear();
    std::ranges::for_each(rules.towerTypes, clear, &TowerType::unknownFields);
    std::ranges::for_each(rules.combat.weaponKinds, clear, &WeaponKind::unknownFields);
    for (UnitType& type : rules.unitTypes) {
        type.loadout.unknownFields.clear();
        std::ranges::for_each(type.loadout.items, clear, &Item::unknownFields);
    }
    page.openObject("rules");
    addRuleChoices(page, rules);
    page.add("towers", writeBasicTowerLine(rules.towerTypes.front()));
    if (!isBasicTowerList(rules.towerTypes)) {
        page.addList("towerTypes", rules.towerTypes, writeTowerTypeLine);
    }
    page.addList("movementTypes", rules.movementTypes, namedLine<MovementType>);
    page.addList("terrains", rules.terrains, [&](const Terrain& terrain) {
        const auto traversal = resolvedPassages(rules, [&](const auto& type) { return terrain.traversalRule(type); });
        JsonLine line = namedLine(terrain).add("colour", colourJson(terrain.colour)).add("look", terrain.look);
        line.add("defence", terrain.defence).add("buildable", terrain.buildable);
        line.add("objective", terrain.objective).add("blocksCorners", terrain.blocksCorners);
        return line.add("passages", traversal)
            .add("properties", writeResolvedProperties(terrain.properties, rules.terrainProperties));
    });
    page.addList("unitTypes", rules.unitTypes, [&](const UnitType& type) {
        JsonLine line = unitTypeLine(type, {toJson(gameNone)});
        const std::vector<JsonLine> properties = writeResolvedProperties(type.properties, rules.unitTypeProperties);
        return properties.empty() ? line : line.add("properties", properties);
    });
    if (rules.propTypes != getDefaultPropTypes()) {
        page.addList("propTypes", rules.propTypes, [&](const PropType& type) {
            JsonLine line = namedLine(type).add("colour", colourJson(type.colour)).add("shape", type.shape);
            return line.add("passages", writeEffectPassages(rules, type.traversal))
                .add("blocksSight", type.blocksSight);
        });
    }
    for (const auto& [name, member] : gameDeclarationLists) {
        if (!(rules.*member).empty()) {
            page.addList(name, writeGameDeclarations(rules.*member), std::identity());
        }
    }
    page.close();
}

JsonLine tileKindLine(const Level& level, Tile tile) {
    const TileDetail& detail = level.board.detail(tile);
    std::vector<JsonLine> walls;
    for (const auto& entry : detail.walls) {
        const Wall& wall = entry.second;
        JsonLine& fields = walls.emplace_back().add("side", level.grid().sideName(entry.first));
        fields.add("direction", wall.direction);
        if (wall.height) {
            fields.add("height", wall.height);
        }
        fields.add("passages",
                   resolvedPassages(level.rules, [&](const auto& type) { return wall.traversalRule(type); }));
    }
    JsonLine line;
    line.add("terrain", level.board.terrainId(tile.terrain));
    line.add("passages",
             resolvedPassages(level.rules, [&](const auto& type) { return level.traversalRuleOf(tile, type); }));
    line.add("ramp", detail.ramp ? level.grid().sideName(detail.ramp->highSide) : "none");
    line.add("rise", detail.ramp ? detail.ramp->rise : 0);
    addExportedProp(line, detail.prop, level.rules);
    line.add("thickness", detail.thickness).add("walls", walls);
    line.add("buildable", level.isBuildable(tile));
    Properties values = detail.properties;
    std::erase_if(values, [&](const auto& entry) { // The terrain's value applies in place of an invalid one.
        const PropertyDeclaration* const declaration = findDeclaration(level.rules.terrainProperties, entry.first);
        return declaration != nullptr && !declaration->accepts(entry.second);
    });
    return line.add("properties", propertyList(values, level.rules.terrainProperties));
}

/// `level` with only the objects that are exported, or with only the others.
Level selectObjects(const Level& level, bool isExported) {
    Level selected = level;
    for (const auto& [id, object] : level.objects) {
        if (isExportedObject(level, object) != isExported) {
            selected.objects.erase(id);
        }
    }
    return selected;
}

/// Tiles that resolve alike share a kind. Kinds are numbered in the order in which the rows first use them.
void addSurfaces(JsonWriter& page, const Level& source) {
    Level level = bakeObjectEffects(source);
    std::unordered_map<std::uint64_t, int> numbersByKeys;
    FirstComeNumbers<std::string> kindLines;
    const auto kindOf = [&](Tile tile) {
        const auto [entry, hasNewKeys] = numbersByKeys.try_emplace(std::uint64_t{tile.detail} << 16U | tile.terrain);
        if (hasNewKeys) {
            entry->second = kindLines.of(toJson(tileKindLine(level, tile)));
        }
        return entry->second;
    };
    page.openList("surfaces");
    forEachRow(level.board, [&](Place first, std::span<const Tile> tiles) {
        std::vector<int> kinds;
        std::vector<int> heights;
        for (const Tile tile : tiles) {
            kinds.push_back(tile.exists() ? kindOf(tile) : gameNone);
            heights.push_back(tile.height);
        }
        page.append(placeObject(first).add("kinds", kinds).add("heights", heights));
    });
    page.close();
    if (const auto affected = resolveObjectEffects(selectObjects(source, true), source.board.bounds());
        !affected.empty()) {
        const Board base = bakeObjectEffects(selectObjects(source, false)).board;
        page.addList("baseTiles", affected, [&](const auto& entry) {
            Tile tile = base.at(entry.first);
            tile.detail = level.board.detailKey(base.detail(tile));
            return placeObject(entry.first).add("kind", kindOf(tile));
        });
    }
    page.addList("tileKinds", kindLines.values(), [](const std::string* line) { return RawJson{*line}; });
}

JsonLine resolvedLinkLine(const Link& link, const Rules& rules) {
    std::vector<MovementTypeId> allowed;
    for (const MovementType& type : rules.movementTypes) {
        if (!link.allowed || std::ranges::binary_search(*link.allowed, type.id)) {
            allowed.push_back(type.id);
        }
    }
    JsonLine line;
    line.add("id", link.id).add("kind", link.kind).add("from", placeObject(link.from)).add("to", placeObject(link.to));
    return line.add("twoWay", link.twoWay).add("cost", link.cost).add("allowed", allowed);
}

JsonLine resolvedRegionLine(const Region& region) {
    std::vector<JsonLine> rows;
    std::vector<int> columns;
    for (auto place = region.places.begin(); place != region.places.end(); ++place) {
        columns.push_back(place->x);
        if (const auto next = place + 1;
            next == region.places.end() || next->y != place->y || next->layer != place->layer) {
            rows.emplace_back()
                .add("y", place->y)
                .add("layer", place->layer)
                .add("columns", std::exchange(columns, {}));
        }
    }
    JsonLine line = namedLine(region).add("kind", region.kind).add("team", region.team).add("party", region.party);
    return line.add("properties", propertyList(region.properties)).add("rows", rows);
}

/// A game looks these ids up, so an export in which one is missing would not be self-contained.
std::vector<Diagnostic> checkSelfContained(const Level& level) {
    valueOrThrow(checkLevel(level));
    std::vector<Diagnostic> warnings = findDanglingReferences(level);
    for (const Diagnostic& warning : warnings) {
        if (warning.code == "unknown-terrain" || warning.code == "unknown-unit-type" ||
            warning.code == "unknown-team") {
            throw FormatError{warning};
        }
    }
    return warnings;
}

Result<WrittenLevel> writeForGame(const Level& level, const WriteContext& destination, bool withStepGraphs) {
    return catchFormatError([&] {
        std::vector<Diagnostic> warnings = checkSelfContained(level);
        LevelSettings settings = level.settings;
        for (Team& team : settings.teams) {
            team.unknownFields.clear();
        }
        const CellRect bounds = level.board.bounds();

        JsonWriter page;
        page.add("format", gameFormatName);
        page.add("version", gameFormatVersion);
        page.add("minX", bounds.min.x);
        page.add("minY", bounds.min.y);
        page.add("width", bounds.width());
        page.add("height", bounds.height());
        addSettings(page, settings);
        page.add("properties", writeResolvedProperties(settings.properties, level.rules.levelProperties));
        addResolvedRules(page, level.rules);
        addGameUnits(page, level);
        page.addList("links", level.links,
                     [&](const auto& entry) { return resolvedLinkLine(entry.second, level.rules); });
        page.addList("regions", level.regions, [](const auto& entry) { return resolvedRegionLine(entry.second); });
        addGameObjects(page, selectObjects(level, true));
        addGameScenario(page, settings.scenario);
        std::ranges::move(addLanes(page, level), std::back_inserter(warnings));
        addSurfaces(page, level);
        warnings.append_range(addGameArt(page, level, destination.directory));
        page.openList("stepGraphs");
        if (withStepGraphs) {
            std::ranges::move(appendStepGraphs(page, level), std::back_inserter(warnings));
        }
        page.close();
        return WrittenLevel{page.finish(), std::move(warnings)};
    });
}

} // namespace

bool isSameGameExport(std::string_view existing, std::string written) {
    if (existing.contains("\"difficultDiagonals\": ")) {
        return existing == written;
    }
    // Quotes inside JSON strings are escaped, so no name or property value matches these.
    const auto eraseRanges = [&](std::string_view first, std::string_view next) {
        for (std::size_t start = written.find(first); start != std::string::npos; start = written.find(first, start)) {
            written.erase(start, written.find(next, start) - start);
        }
    };
    eraseRanges("\"difficultDiagonals\": ", "\"corners\": ");
    eraseRanges("\"objective\": ", "\"passages\": ");
    eraseRanges("\"leapStyle\": ", "\"combat\": ");
    return existing == written;
}

Result<WrittenLevel> writeGameExport(const Level& level, const WriteContext& destination) {
    return writeForGame(level, destination, false);
}

Result<WrittenLevel> writeCheckedGameExport(const Level& level, const WriteContext& destination) {
    return writeForGame(level, destination, true);
}

} // namespace escarp
