#include "core/model/validation.h"

#include "core/model/art_library.h"
#include "core/model/art_validation.h"
#include "core/model/entity_validation.h"
#include "core/model/level_art.h"
#include "core/model/object_type_validation.h"
#include "core/model/scenario_references.h"
#include "core/model/scenario_validation.h"
#include "core/model/value_validation.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

/// The first place of each terrain key and detail key that is in use.
struct FirstUses {
    std::map<Place, Tile::TerrainKey> terrains;
    std::map<Place, Tile> details;

    /// Leaves out the keys for which `isTerrainSought` or `isDetailSought` is 0, and stops once it has found all
    /// others.
    FirstUses(const Board& board, std::vector<char> isTerrainSought, std::vector<char> isDetailSought) {
        isTerrainSought.front() = isDetailSought.front() = 0;
        const auto soughtCount = std::ranges::count(isTerrainSought, 1) + std::ranges::count(isDetailSought, 1);
        for (const Place key : soughtCount > 0 ? board.chunkKeys() : std::vector<Place>()) {
            const Chunk& chunk = *board.chunk(key);
            for (int index = 0; index < Chunk::area; ++index) {
                const Tile tile = chunk.tiles[index];
                if (isTerrainSought[tile.terrain] != 0) {
                    isTerrainSought[tile.terrain] = 0;
                    terrains.emplace(Chunk::placeOf(key, index), tile.terrain);
                }
                if (isDetailSought[tile.detail] != 0) {
                    isDetailSought[tile.detail] = 0;
                    details.emplace(Chunk::placeOf(key, index), tile);
                }
            }
            if (std::ssize(terrains) + std::ssize(details) == soughtCount) {
                break;
            }
        }
    }
};

/// The first uses of the keys that may name something that the rules lack, or hold values. Most boards have none.
FirstUses findSuspectUses(const Level& level) {
    const Rules& rules = level.rules;
    const auto namesUnknownType = [&](const TraversalTable& table) {
        return std::ranges::any_of(
            table.byType, [&](const auto& entry) { return findById(rules.movementTypes, entry.first) == nullptr; });
    };
    std::vector<char> terrains(level.board.terrainKeyCount());
    for (std::size_t key = 1; key < terrains.size(); ++key) {
        terrains[key] = level.terrainOf({.terrain = static_cast<Tile::TerrainKey>(key)}) == nullptr ? 1 : 0;
    }
    std::vector<char> details(level.board.detailKeyCount());
    for (std::size_t key = 1; key < details.size(); ++key) {
        const TileDetail& detail = level.board.detail({.detail = static_cast<Tile::DetailKey>(key)});
        const bool isSuspect =
            !detail.properties.empty() || (!detail.prop.empty() && findById(rules.propTypes, detail.prop) == nullptr) ||
            namesUnknownType(detail.overrides) || std::ranges::any_of(detail.walls, [&](const auto& entry) {
                return namesUnknownType(entry.second.traversal);
            });
        details[key] = isSuspect ? 1 : 0;
    }
    return {level.board, std::move(terrains), std::move(details)};
}

void validateMovementTypeId(Validator& validator, const Rules& rules, const MovementTypeId& id) {
    if (findById(rules.movementTypes, id) == nullptr) {
        validator.addError("unknown-movement-type", ESCARP_TR("the rules have no movement type \"%1\""), {id.text});
    }
}

void validateUnitType(Validator& validator, const UnitType& type) {
    constexpr int heightSpan = 2 * limits::height;
    validator.checkCost("move", type.move, true);
    validator.checkRange("bands", std::ssize(type.bands), 0, limits::bands);
    for (const Cost band : type.bands) {
        validator.checkCost("bands", band, false);
    }
    validator.checkRange("climb", type.climb.value_or(0), 0, heightSpan);
    validator.checkRange("drop", type.drop.value_or(0), 0, heightSpan);
    validator.checkCost("climbCost", type.climbCost, true);
    validator.checkRange("gapJump", type.gapJump, 0, limits::gapJump);
    validator.checkRange("bodyHeight", type.bodyHeight, 0, heightSpan);
    validator.checkRange("footprint", type.footprint, 1, limits::footprint);
    validator.checkRange("health", type.loadout.health, 1, limits::health);
    validator.checkItems(type.loadout.items);
    validator.checkRange("creepHealth", type.creepHealth.value_or(1), 1, limits::health);
    validator.checkPositive("creepSpeed", type.creepSpeed.value_or(1), limits::points);
    validator.checkProperties(type.properties);
}

void validateCombat(Validator& validator, const Rules& rules) {
    validator.checkCount("weaponKinds", rules.combat.weaponKinds.size(), limits::weaponKinds);
    validator.checkIds("weaponKinds", rules.combat.weaponKinds);
    validator.enterEntry("combat");
    validator.checkRange("advantageDamage", rules.combat.advantageDamage, 0, limits::health);
    validator.checkRange("advantageHitChance", rules.combat.advantageHitChance, 0, 100);
    validator.checkRange("turnLimit", rules.combat.turnLimit, 1, limits::rounds);
    validator.checkIds("towerTypes", rules.towerTypes);
    validator.checkRange("towerTypes", std::ssize(rules.towerTypes), 1, limits::towerTypes);
    for (const TowerType& tower : rules.towerTypes) {
        validator.enterEntry(rules.towerTypes.size() == 1 ? "towers" : "towerTypes[" + tower.id.text + ']');
        validator.checkPositive("range", tower.range, limits::attackRange);
        validator.checkRange("damage", tower.damage, 0, limits::health);
        validator.checkPositive("reload", tower.reload, limits::points);
        validator.checkRange("cap", tower.cap, 1, limits::towers);
        validator.checkNonNegative("splash", tower.splash, limits::attackRange);
    }
}

void validateDetail(Validator& validator, const TileDetail& detail, const Grid& grid) {
    validator.checkTraversal(detail.overrides, false);
    validator.checkProperties(detail.properties);
    validator.checkRange("thickness", detail.thickness, 0, std::int64_t{2} * limits::height);
    if (detail.ramp) {
        validator.checkRange("ramp", detail.ramp->highSide, 0, grid.sideCount() - 1);
        validator.checkRange("rise", detail.ramp->rise, 1, limits::rampRise);
    }
    for (const auto& [side, wall] : detail.walls) {
        validator.checkRange("walls", side, 0, grid.sideCount() - 1);
        validator.checkTraversal(wall.traversal, true);
        validator.checkRange("height", wall.height.value_or(1), 1, limits::height);
    }
}

/// A place at which `grid` uses each tileset that `library` lacks. Visits the tiles only if there may be one.
std::map<TilesetId, Place> findUnknownTilesets(const ArtGrid& grid, const ArtLibrary& library) {
    std::vector<bool> isUnknown(grid.getTilesetKeyCount());
    for (std::size_t key = 1; key < isUnknown.size(); ++key) {
        isUnknown[key] = library.findTileset(grid.getTilesetId(key)) == nullptr;
    }
    std::map<TilesetId, Place> places;
    if (std::ranges::contains(isUnknown, true)) {
        grid.forEachTile([&](Place place, PackedArtTile tile) {
            if (isUnknown[tile.tilesetKey]) {
                isUnknown[tile.tilesetKey] = false;
                places.emplace(grid.getTilesetId(tile.tilesetKey), place);
            }
        });
    }
    return places;
}

} // namespace

Result<void> checkRules(const Rules& rules) {
    Validator validator;
    validator.checkCount("movementTypes", rules.movementTypes.size(), limits::movementTypes);
    validator.checkCount("terrains", rules.terrains.size(), limits::terrains);
    validator.checkCount("unitTypes", rules.unitTypes.size(), limits::unitTypes);
    if (!validator.getResult()) {
        return validator.getResult();
    }
    validator.checkIds("movementTypes", rules.movementTypes);
    validator.checkIds("terrains", rules.terrains);
    validator.checkIds("unitTypes", rules.unitTypes);
    for (const Terrain& terrain : rules.terrains) {
        validator.enterEntry("terrains[" + terrain.id.text + ']');
        validator.checkTraversal(terrain.traversal, false);
        validator.checkProperties(terrain.properties);
        validator.checkRange("defence", terrain.defence, 0, limits::health);
        for (const auto& [type, entry] : terrain.traversal.byType) {
            validateMovementTypeId(validator, rules, type);
        }
    }
    for (const UnitType& type : rules.unitTypes) {
        validator.enterEntry("unitTypes[" + type.id.text + ']');
        validateMovementTypeId(validator, rules, type.movementType);
        validateUnitType(validator, type);
    }
    validateCombat(validator, rules);
    validateObjectTypes(validator, rules);
    validateArtLibrary(validator, *rules.art);
    return validator.getResult();
}

Result<void> checkSettings(const LevelSettings& settings) {
    Validator validator;
    if (!std::isfinite(settings.stepHeight) || settings.stepHeight <= 0) {
        validator.addError("out-of-range", ESCARP_TR("%1 must be more than 0"), {"stepHeight"});
    }
    validator.checkProperties(settings.properties);
    validator.checkCount("exports", settings.exports.size(), limits::exportTargets);
    validator.checkIds("teams", settings.teams);
    validateScenario(validator, settings.scenario);
    if (settings.referenceImage) {
        validateReferenceImage(validator, *settings.referenceImage);
    }
    return validator.getResult();
}

Result<void> checkBoard(const Board& board, const Grid& grid) {
    Validator validator;
    const FirstUses uses(board, std::vector<char>(board.terrainKeyCount(), 1),
                         std::vector<char>(board.detailKeyCount(), 1));
    validator.checkCount("terrains", uses.terrains.size(), limits::terrains);
    for (const auto& [place, tile] : uses.details) {
        validator.enterEntry("tiles[" + place.toString() + ']');
        validateDetail(validator, board.detail(tile), grid);
    }
    return validator.getResult();
}

Result<void> checkLevel(const Level& level) {
    Result<void> result = checkRules(level.rules).and_then([&] { return checkSettings(level.settings); }).and_then([&] {
        return checkBoard(level.board, level.grid()).and_then([&] { return checkLevelArt(*level.art); });
    });
    Validator validator;
    for (const EntityStore* const store : level.getEntityStores()) {
        result =
            result.and_then([&] { return checkEntityCount(*store); }).and_then([&] { return checkAreaTotal(*store); });
        for (const Entity& entity : *store) {
            validateEntity(validator, entity, level.grid());
        }
    }
    return result.and_then([&] { return validator.getResult(); });
}

std::vector<Diagnostic> findDanglingReferences(const Level& level) {
    constexpr int maxCountPerCode = 10;
    std::vector<Diagnostic> found;
    std::map<std::string, int> counts;
    const auto addWarning = [&](const Diagnostic& warning) {
        if (++counts[warning.code] <= maxCountPerCode) {
            found.push_back(warning);
        }
    };
    for (const auto& [warning, place] : locateDanglingReferences(level)) {
        addWarning(warning);
    }
    for (const std::vector<Diagnostic>& errors : findEventErrors(level)) {
        std::ranges::for_each(errors, addWarning);
    }
    for (std::size_t index = 0; index < level.settings.scenario.conditions.size(); ++index) {
        std::ranges::for_each(findConditionErrors(level, index), addWarning);
    }
    return found;
}

std::vector<std::pair<Diagnostic, Place>> locateDanglingReferences(const Level& level) {
    std::vector<std::pair<Diagnostic, Place>> found;
    const auto note = [&](Place place, const char* code, const char* message, std::vector<std::string> arguments) {
        found.emplace_back(Diagnostic{code, message, std::move(arguments)}, place);
    };
    const auto noteUnknownTypes = [&](const TraversalTable& table, Place place) {
        for (const auto& [type, entry] : table.byType) {
            if (findById(level.rules.movementTypes, type) == nullptr) {
                note(place, "unknown-movement-type", ESCARP_TR("tile %1 names the unknown movement type \"%2\""),
                     {place.toString(), type.text});
            }
        }
    };

    const FirstUses uses = findSuspectUses(level);
    for (const auto& [place, key] : uses.terrains) {
        if (const TerrainId& id = level.board.terrainId(key); findById(level.rules.terrains, id) == nullptr) {
            note(place, "unknown-terrain", ESCARP_TR("tile %1 has the terrain \"%2\", which the rules do not have"),
                 {place.toString(), id.text});
        }
    }
    for (const auto& [place, tile] : uses.details) {
        if (const PropTypeId& prop = level.board.detail(tile).prop;
            !prop.empty() && findById(level.rules.propTypes, prop) == nullptr) {
            note(place, "unknown-prop", ESCARP_TR("tile %1 has the prop \"%2\", which the rules do not have"),
                 {place.toString(), prop.text});
        }
        appendTileValueWarnings(found, level, place);
        noteUnknownTypes(level.board.detail(tile).overrides, place);
        for (const auto& [side, wall] : level.board.detail(tile).walls) {
            noteUnknownTypes(wall.traversal, place);
        }
    }
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity& entity : *store) {
            appendDanglingReferences(found, level, entity);
        }
    }
    for (const ArtLayer& layer : level.art->layers) {
        for (const auto& [tileset, place] : findUnknownTilesets(layer.tiles, *level.rules.art)) {
            note(place, "unknown-tileset",
                 ESCARP_TR("the art layer \"%1\" uses the tileset \"%2\", which the rules do not have"),
                 {layer.settings.name, tileset.text});
        }
    }
    appendValueWarnings(found, level);
    return found;
}

} // namespace escarp
