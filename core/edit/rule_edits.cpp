#include "core/edit/rule_edits.h"

#include "core/edit/entity_edits.h"
#include "core/edit/rule_replacements.h"
#include "core/edit/scenario_edits.h"
#include "core/edit/tile_edits.h"
#include "core/edit/tileset_edits.h"
#include "core/text/name_matching.h"

#include <functional>
#include <ranges>
#include <tuple>

namespace escarp {
namespace {

template <typename List>
auto append(List& list, typename List::value_type entry, const std::string& name,
            const std::function<bool(const std::string&)>& isReserved = {}) {
    using IdType = decltype(entry.id);
    entry.id = generateUniqueId<IdType>(
        name, [&](const IdType& id) { return findById(list, id) != nullptr || (isReserved && isReserved(id.text)); });
    entry.name = name;
    list.push_back(entry);
    return entry.id;
}

/// A level that is closed may still name a deleted id, and must get its replacement rather than a new entry.
auto reserveReplacedIds(const Rules& rules, RuleKind kind) {
    return [&rules, kind](const std::string& id) { return isReplaced(rules, kind, id); };
}

template <typename Entry, typename IdType>
void eraseById(std::vector<Entry>& list, const IdType& id) {
    std::erase_if(list, [&](const auto& entry) { return entry.id == id; });
}

bool hasTerrainKey(const Board& board, const TerrainId& id) {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, board.terrainKeyCount()), [&](std::size_t key) {
        return board.terrainId(static_cast<Tile::TerrainKey>(key)) == id;
    });
}

template <typename IdType>
void replaceId(IdType& id, const IdType& removed, const IdType& replacement) {
    if (id == removed) {
        id = replacement;
    }
}

Colour freshColour(std::size_t index) {
    constexpr std::array<Colour, 8> colours{0xc9705a, 0x8f7bc9, 0x5bb8a8, 0xd6a04f,
                                            0xc76f9e, 0x6f8fd6, 0xa3ad52, 0xa5826a};
    return colours[index % colours.size()];
}

} // namespace

// A name that is a code, such as `h_1`, is the id as typed, because CSV maps store ids.
TerrainId addTerrain(Rules& rules, const std::string& name) {
    const Colour colour = freshColour(rules.terrains.size());
    if (isCodeName(name) && findById(rules.terrains, TerrainId{name}) == nullptr &&
        !isReplaced(rules, RuleKind::Terrain, name)) {
        rules.terrains.push_back({{name}, name, colour});
        return {name};
    }
    return append(rules.terrains, {.colour = colour}, name, reserveReplacedIds(rules, RuleKind::Terrain));
}

MovementTypeId addMovementType(Rules& rules, const std::string& name) {
    return append(rules.movementTypes, {}, name, reserveReplacedIds(rules, RuleKind::MovementType));
}

UnitTypeId addUnitType(Rules& rules, const std::string& name, const UnitTypeId& model) {
    if (const UnitType* const copied = findById(rules.unitTypes, model)) {
        return append(rules.unitTypes, *copied, name, reserveReplacedIds(rules, RuleKind::UnitType));
    }
    const MovementTypeId movement =
        rules.movementTypes.empty() ? addMovementType(rules, name) : rules.movementTypes.front().id;
    return append(rules.unitTypes, {.movementType = movement}, name, reserveReplacedIds(rules, RuleKind::UnitType));
}

WeaponKindId addWeaponKind(Rules& rules, const std::string& name) {
    return append(rules.combat.weaponKinds, {}, name);
}

void removeWeaponKind(Rules& rules, const WeaponKindId& kind) {
    std::erase_if(rules.combat.weaponKinds, [&](const WeaponKind& other) { return other.id == kind; });
    for (WeaponKind& other : rules.combat.weaponKinds) {
        std::erase(other.beats, kind);
    }
    for (UnitType& type : rules.unitTypes) {
        for (Item& item : type.loadout.items) {
            item.kind = item.kind == kind ? WeaponKindId{} : item.kind;
        }
    }
}

TeamId addTeam(LevelSettings& settings, const std::string& name) {
    return append(settings.teams, {.colour = freshColour(settings.teams.size() - 2)}, name);
}

void replaceTerrain(Transaction& edit, const TerrainId& terrain, const TerrainId& replacement) {
    if (const Board board = edit.level().board; hasTerrainKey(board, terrain)) {
        board.forEachTile([&](Place place, Tile tile) {
            if (board.terrainId(tile.terrain) == terrain) {
                setTerrain(edit, place, replacement);
            }
        });
    }
    LevelSettings settings = edit.level().settings;
    for (ScenarioEvent& event : settings.scenario.events) {
        for (EventAction& action : event.actions) {
            replaceId(action.terrain, terrain, replacement);
        }
    }
    edit.setSettings(std::move(settings));
}

void removeTerrain(Transaction& edit, const TerrainId& terrain, const TerrainId& replacement) {
    replaceTerrain(edit, terrain, replacement);
    Rules rules = edit.level().rules;
    eraseById(rules.terrains.detach(), terrain);
    removeSubjectArt(rules, ModelSubject::Terrain, terrain.text);
    recordIfShared(edit.level(), rules, {RuleKind::Terrain, terrain.text, replacement.text});
    edit.setRules(std::move(rules));
}

void replaceMovementType(Transaction& edit, const MovementTypeId& type, const MovementTypeId& replacement) {
    const Board board = edit.level().board;
    board.forEachTile([&](Place place, Tile tile) {
        if (tile.detail != 0) {
            std::ignore = changeDetail(edit, place, [&](TileDetail& detail) {
                detail.overrides.byType.erase(type);
                for (auto& [side, wall] : detail.walls) {
                    wall.traversal.byType.erase(type);
                }
            });
        }
    });
    replaceReferences(edit, {ReferenceTarget::Kind::MovementType}, type.text, replacement.text);
}

void removeMovementType(Transaction& edit, const MovementTypeId& type, const MovementTypeId& replacement) {
    replaceMovementType(edit, type, replacement);
    Rules rules = edit.level().rules;
    eraseById(rules.movementTypes.detach(), type);
    recordIfShared(edit.level(), rules, {RuleKind::MovementType, type.text, replacement.text});
    for (Terrain& terrain : rules.terrains) {
        terrain.traversal.byType.erase(type);
    }
    for (PropType& prop : rules.propTypes) {
        prop.traversal.byType.erase(type);
    }
    for (ObjectType& objectType : rules.objectTypes) {
        for (ObjectEffect& effect : objectType.effects) {
            effect.traversal.byType.erase(type);
        }
    }
    for (UnitType& unitType : rules.unitTypes) {
        replaceId(unitType.movementType, type, replacement);
    }
    edit.setRules(std::move(rules));
}

void replaceUnitType(Transaction& edit, const UnitTypeId& type, const UnitTypeId& replacement) {
    replaceReferences(edit, {ReferenceTarget::Kind::UnitType}, type.text, replacement.text);
    LevelSettings settings = edit.level().settings;
    for (ScheduledWave& wave : settings.scenario.waves) {
        replaceId(wave.creep, type, replacement);
    }
    edit.setSettings(std::move(settings));
}

void removeUnitType(Transaction& edit, const UnitTypeId& type, const UnitTypeId& replacement) {
    replaceUnitType(edit, type, replacement);
    Rules rules = edit.level().rules;
    eraseById(rules.unitTypes.detach(), type);
    removeSubjectArt(rules, ModelSubject::UnitType, type.text);
    recordIfShared(edit.level(), rules, {RuleKind::UnitType, type.text, replacement.text});
    edit.setRules(std::move(rules));
}

void removeTeam(Transaction& edit, const TeamId& team, const TeamId& replacement) {
    replaceReferences(edit, {ReferenceTarget::Kind::Team}, team.text, replacement.text);
    LevelSettings settings = edit.level().settings;
    eraseById(settings.teams, team);
    replaceTeam(settings.scenario, team, replacement);
    for (ScenarioEvent& event : settings.scenario.events) {
        replaceId(event.trigger.team, team, replacement);
        for (EventAction& action : event.actions) {
            replaceId(action.team, team, replacement);
        }
    }
    for (BattleCondition& condition : settings.scenario.conditions) {
        replaceId(condition.team, team, replacement);
    }
    edit.setSettings(std::move(settings));
}

} // namespace escarp
