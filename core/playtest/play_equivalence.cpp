#include "core/playtest/play_equivalence.h"

#include "core/model/entity_references.h"
#include "core/model/object_queries.h"

namespace escarp::playtest {
namespace {

template <typename List>
void clearNamesAndColours(List& list) {
    for (auto& entry : list) {
        entry.name.clear();
        if constexpr (requires { entry.colour; }) {
            entry.colour = 0;
        }
    }
}

Rules withoutAppearance(Rules rules) {
    clearNamesAndColours(rules.movementTypes);
    clearNamesAndColours(rules.terrains);
    clearNamesAndColours(rules.unitTypes);
    clearNamesAndColours(rules.objectTypes);
    clearNamesAndColours(rules.propTypes);
    clearNamesAndColours(rules.towerTypes);
    clearNamesAndColours(rules.combat.weaponKinds);
    for (Terrain& terrain : rules.terrains) {
        terrain.look = {};
    }
    for (UnitType& type : rules.unitTypes) {
        clearNamesAndColours(type.loadout.items);
    }
    for (ObjectType& type : rules.objectTypes) {
        type.icon.clear();
        type.shape = {};
    }
    for (PropType& type : rules.propTypes) {
        type.shape = {};
    }
    return rules;
}

bool areRulesEquivalent(Rules first, const Rules& second) {
    first.art = second.art;
    return first == second || withoutAppearance(std::move(first)) == withoutAppearance(second);
}

bool areSettingsEquivalent(const LevelSettings& first, const LevelSettings& second) {
    const auto getTeamKey = [](const Team& team) { return std::tie(team.id, team.alliance); };
    return first.grid == second.grid && first.scenario == second.scenario &&
           std::ranges::equal(first.teams, second.teams, {}, getTeamKey, getTeamKey);
}

/// Whether `entity` is null, or an object that has no effect or interaction and that nothing refers to.
bool isInert(const Level& level, const Entity& entity) {
    if (!entity) {
        return true;
    }
    if (entity.getDefinition().id.text != GameObject::typeId) {
        return false;
    }
    const ObjectType* const type = findObjectType(level, entity.as<GameObject>());
    if (type != nullptr && (!type->effects.empty() || type->interaction.kind != InteractionKind::None)) {
        return false;
    }
    const EntityReference reference = entity.getReference();
    bool isInScenario = false;
    Scenario scenario = level.settings.scenario;
    remapReferences(scenario, [&](const EntityReference& target) {
        isInScenario = isInScenario || target == reference;
        return target;
    });
    return !isInScenario && level.objects.findReferrerCandidates(reference).empty();
}

template <typename Value>
bool differOnlyInAppearance(const EntityChange& change) {
    if (!change.before || !change.after || change.after.getDefinition().id.text != Value::typeId) {
        return false;
    }
    Value before = change.before.as<Value>();
    const auto& after = change.after.as<Value>();
    before.name = after.name;
    if constexpr (std::is_same_v<Value, Unit>) {
        before.facing = after.facing;
    } else if constexpr (std::is_same_v<Value, GameObject>) {
        before.sprite = after.sprite;
    }
    return before == after;
}

} // namespace

bool arePlayEquivalent(const Level& first, const Level& second) {
    if (!areSettingsEquivalent(first.settings, second.settings) || first.board != second.board ||
        !areRulesEquivalent(first.rules, second.rules)) {
        return false;
    }
    // An event can test any field of its target, the name included.
    const bool mayReadNames = std::ranges::any_of(second.settings.scenario.events, [](const ScenarioEvent& event) {
        return event.trigger.kind == TriggerKind::Change && event.trigger.key == "name";
    });
    const auto isIrrelevant = [&](const EntityChange& change) {
        return (!mayReadNames && (differOnlyInAppearance<Unit>(change) || differOnlyInAppearance<GameObject>(change) ||
                                  differOnlyInAppearance<Region>(change) || differOnlyInAppearance<Lane>(change))) ||
               (isInert(first, change.before) && isInert(second, change.after));
    };
    return std::ranges::equal(first.getEntityStores(), second.getEntityStores(),
                              [&](const EntityStore* before, const EntityStore* after) {
                                  return std::ranges::all_of(EntityStore::diff(*before, *after), isIrrelevant);
                              });
}

} // namespace escarp::playtest
