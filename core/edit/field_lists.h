#pragma once

#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

namespace escarp {

/// The members of a struct that merge and compare separately. A struct without a specialization is a single value.
template <typename Value>
struct FieldList;

template <typename Value>
concept HasFieldList = requires { FieldList<Value>::names; };

/// Names every member of `Type`, in declaration order; the structured binding does not compile if one is missing.
/// The names appear in diffs, and in the paths of saved conflicts.
#define ESCARP_FIELDS(Type, ...)                                                                                       \
    template <>                                                                                                        \
    struct FieldList<Type> {                                                                                           \
        static constexpr std::string_view names = #__VA_ARGS__;                                                        \
        static void visitMembers(auto& object, const auto& visit) {                                                    \
            auto& [__VA_ARGS__] = object;                                                                              \
            visit(__VA_ARGS__);                                                                                        \
        }                                                                                                              \
    }

ESCARP_FIELDS(TraversalTable, everyone, byType);
ESCARP_FIELDS(Wall, traversal, direction, unknownFields, height);
ESCARP_FIELDS(TileDetail, overrides, ramp, walls, prop, thickness, unknownFields, properties, buildable);

ESCARP_FIELDS(MovementType, id, name, unknownFields);
ESCARP_FIELDS(Terrain, id, name, colour, traversal, unknownFields, look, properties, defence, buildable, objective,
              blocksCorners);
ESCARP_FIELDS(AttackRange, min, max, needsSight);
ESCARP_FIELDS(Item, name, use, amount, hitChance, range, kind, unknownFields);
ESCARP_FIELDS(Loadout, health, items, unknownFields);
ESCARP_FIELDS(UnitType, id, name, movementType, style, reach, move, bands, climb, drop, climbCost, gapJump,
              crossesHoles, bodyHeight, footprint, passesAllies, passesEnemies, hasZone, ignoresZones, unknownFields,
              loadout, leapStyle, ignoresTowers, analysisBaseline, properties, creepHealth, creepSpeed);
ESCARP_FIELDS(WeaponKind, id, name, beats, unknownFields);
ESCARP_FIELDS(Combat, weaponKinds, advantageDamage, advantageHitChance, pincer, turnLimit, unknownFields,
              counterattacks);
ESCARP_FIELDS(TowerType, id, name, range, damage, reload, cap, splash, targets, unknownFields);
ESCARP_FIELDS(PropertyDeclaration, key, type, list, defaultValue, min, max, options, target, description,
              unknownFields);
ESCARP_FIELDS(ObjectEffect, conditionKey, conditionValue, traversal, blocksSight, unknownFields);
ESCARP_FIELDS(Interaction, kind, stateKey, lockKey, sealedKey, targetsKey, healthKey, holderKey, unknownFields);
ESCARP_FIELDS(ObjectType, id, name, icon, colour, shape, placement, fitsWalls, footprint, properties, effects,
              interaction, exported, unknownFields);
ESCARP_FIELDS(PropType, id, name, colour, shape, traversal, blocksSight, unknownFields);
ESCARP_FIELDS(Rules, diagonals, corners, leftover, movementTypes, terrains, unitTypes, unknownFields, combat,
              towerTypes, difficultDiagonals, replacements, entityTypes, terrainProperties, unitTypeProperties,
              levelProperties, art, propTypes, conflicts);

ESCARP_FIELDS(TerrainSet, id, name, type, shape, colours, patterns, unknownFields);
ESCARP_FIELDS(TileDefinition, path, rect, probability, terrain, animation, unknownFields, traits, isClosedByShape,
              origin);
ESCARP_FIELDS(AllowedTransforms, flipX, flipY, rotation, prefersOriginal);
ESCARP_FIELDS(Tileset, id, name, kind, path, source, tileSize, imageSize, margin, spacing, tileOffset,
              transparentColour, scaling, transforms, tiles, terrainSets, unknownFields, transparentTiles, centred);
ESCARP_FIELDS(TerrainArt, top, side, autotile, unknownFields);
ESCARP_FIELDS(ModelAsset, id, name, path, kit, scale, pivot, rotation, min, max, role, sides, corners, weight,
              unknownFields);
ESCARP_FIELDS(ModelBinding, subject, subjectId, models, connection, joins, conditionKey, conditionValue, team,
              unknownFields);
ESCARP_FIELDS(ModelArt, assets, bindings);
ESCARP_FIELDS(ArtLibrary, tilesets, terrains, sprites, models, unknownFields);

ESCARP_FIELDS(ArtLayerSettings, name, visible, locked, opacity, offset, tint, followsHeight, unknownFields, traits);
ESCARP_FIELDS(ArtLayer, id, settings, tiles);
ESCARP_FIELDS(ArtProjection, kind, tileSize, hexSideLength, renderOrder, staggersColumns, staggersEven, stepPixels,
              frame, backgroundColour, frameMargins, unknownFields);
ESCARP_FIELDS(LevelArt, layers, projection, seed, unknownFields);

ESCARP_FIELDS(Trigger, kind, turn, target, team, unit, key, value, unknownFields);
ESCARP_FIELDS(EventAction, kind, target, key, value, terrain, height, group, team, unknownFields);
ESCARP_FIELDS(ScenarioEvent, id, trigger, actions, repeats, unknownFields);
ESCARP_FIELDS(BattleCondition, kind, team, target, unit, turn, count, unknownFields);
ESCARP_FIELDS(ScheduledWave, start, creep, count, spacing, lane, unknownFields);
ESCARP_FIELDS(Scenario, events, conditions, waves, unknownFields);
ESCARP_FIELDS(Team, id, name, colour, unknownFields, alliance);
ESCARP_FIELDS(ExportTarget, path, format, unknownFields);
ESCARP_FIELDS(ProblemSuppression, code, at, tileCount, unknownFields);
ESCARP_FIELDS(ReferenceImage, path, x, y, width, elevation, opacity, visible, unknownFields);
ESCARP_FIELDS(MapLink, path, format, choices, base, unknownFields);
ESCARP_FIELDS(LevelSettings, grid, rows, stepHeight, teams, rulesFile, unknownFields, rowUnknownFields, otherEntries,
              properties, exports, dismissed, scenario, referenceImage, map, conflicts);

#undef ESCARP_FIELDS

/// Removes the first name from a `FieldList::names`, and returns it.
inline std::string_view takeFieldName(std::string_view& names) {
    const std::string_view name = names.substr(0, names.find(','));
    names.remove_prefix(std::min(names.size(), name.size() + 2));
    return name;
}

} // namespace escarp
