#include "core/playtest/battle_scenario.h"

#include "core/model/entity_definition.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/playtest/battle_conditions.h"
#include "core/playtest/subgoal_assignment.h"

namespace escarp::playtest {
namespace {

void endBattle(Battle& battle, Outcome outcome) {
    battle.over = true;
    battle.outcome = std::move(outcome);
    for (CombatantState& combatant : battle.combatants) {
        combatant.stage = Stage::Done;
    }
}

/// The entity as `BoardChanges` lists it, or null if no query depends on the change.
Entity getRelevantEntity(const Level& level, const EntityChange& change) {
    const std::string& typeId = change.after.getDefinition().id.text;
    if (typeId == GameObject::typeId) {
        const ObjectType* const type = findObjectType(level, change.after.as<GameObject>());
        return type != nullptr && !type->effects.empty() ? change.after : Entity();
    }
    if (typeId != Unit::typeId) {
        return change.after;
    }
    const Unit& before = change.before.as<Unit>();
    Unit unit = change.after.as<Unit>();
    unit.arrivalTurn = before.arrivalTurn;
    unit.group = before.group;
    unit.properties = before.properties;
    return unit != before ? Entity::from(std::move(unit)) : Entity();
}

BoardChanges findBoardChanges(const Level& initial, const Level& current) {
    BoardChanges changes;
    for (const Place place : changedPlaces(initial.board, current.board, SIZE_MAX)) {
        const Tile tile = current.board.at(place);
        changes.tiles.push_back({place, current.board.terrainId(tile.terrain), tile.height});
    }
    for (const EntityChange& change : diffEntities(initial, current)) {
        if (Entity entity = getRelevantEntity(current, change)) {
            changes.entities.push_back(std::move(entity));
        }
    }
    return changes;
}

/// A unit whose maximum health an event has changed keeps its wounds, and survives.
void updateBoardChanges(BattleQueryCache& queryCache, Battle& battle) {
    static const BoardChanges noChanges;
    std::shared_ptr<const BoardChanges>& current = battle.scenario->boardChanges;
    BoardChanges changes = findBoardChanges(queryCache.getInitialLevel(), battle.scenario->state.getLevel());
    if (changes == (current ? *current : noChanges)) {
        return;
    }
    const Roster& previous = queryCache.roster();
    current = changes == noChanges ? nullptr : std::make_shared<const BoardChanges>(std::move(changes));
    queryCache.selectBoard(battle);
    for (int unit = 0; unit < std::ssize(battle.combatants); ++unit) {
        CombatantState& combatant = battle.combatants[unit];
        const int gain = queryCache.getSpec(unit).type->loadout.health - previous.specs[unit].type->loadout.health;
        combatant.health = combatant.alive() ? std::max(combatant.health + gain, 1) : 0;
        combatant.detouring = false;
        combatant.longPath = {};
    }
}

/// Applies the scenario's log to the battle, and looks for an outcome. Arrivals become `Arriving`, and it returns
/// whether there were any.
bool applyScenarioLog(BattleQueryCache& queryCache, Battle& battle, ConditionContext context) {
    const ScenarioLog log = battle.scenario ? battle.scenario->state.takeLog() : ScenarioLog();
    for (const ObjectUse& use : log.uses) {
        if (const Level& level = queryCache.level();
            findObjectType(level, level.objects.at(use.object))->interaction.kind == InteractionKind::Collect) {
            battle.scenario->log.push_back(
                {LogEntryKind::ObjectReceived, queryCache.roster().findUnit(use.unit), use.object.text});
        }
    }
    for (const EventId& event : log.firedEvents) {
        battle.scenario->log.push_back({.kind = LogEntryKind::EventFired, .id = event.text});
    }
    for (const UnitId& id : log.arrivals) {
        UnitStatus& status = battle.combatants[queryCache.roster().findUnit(id)].status;
        status = status == UnitStatus::Reserve ? UnitStatus::Arriving : status;
    }
    if (!log.changes.empty()) {
        updateBoardChanges(queryCache, battle);
    }
    if (!log.changes.empty() || !log.firedEvents.empty() || !log.uses.empty()) {
        battle.scenario->planningRounds.clear();
    }
    context.objectUses = log.uses;
    if (std::optional<Outcome> outcome = findOutcome(queryCache.roster(), battle, context)) {
        endBattle(battle, std::move(*outcome));
    }
    return !log.arrivals.empty();
}

/// Returns whether that has made units `Arriving`.
bool enterPosition(BattleQueryCache& queryCache, Battle& battle, int unit) {
    CombatantState& combatant = battle.combatants[unit];
    const Roster& roster = queryCache.roster();
    const std::vector<Place> places =
        movement::coveredPlaces(queryCache.level(), combatant.place, roster.specs[unit].footprint);
    battle.scenario->state.enterTiles(roster.specs[unit].unit->id, places);
    if (std::ranges::any_of(roster.conditions, [&](const ConditionSpec& condition) {
            return condition.source->kind == ConditionKind::Escape && isSubjectOf(roster, condition, unit) &&
                   coversConditionTile(condition, places);
        })) {
        combatant.status = UnitStatus::Escaped;
        queryCache.getUnits().updateUnit(battle, unit);
        battle.scenario->log.push_back({LogEntryKind::UnitEscaped, unit});
        battle.scenario->planningRounds.clear();
    }
    return applyScenarioLog(queryCache, battle, {.actor = unit, .enteredPlaces = places});
}

/// Units whose own position is free come first, so that none is displaced by another of its group. An arrival can
/// trigger further ones.
void placeArrivals(BattleQueryCache& queryCache, Battle& battle) {
    for (bool mayDisplace = false; !battle.over; mayDisplace = true) {
        if (!std::ranges::contains(battle.combatants, UnitStatus::Arriving, &CombatantState::status)) {
            return;
        }
        // The results since the last arrival, by type index, team and designed position.
        std::map<std::tuple<std::size_t, int, Place>, std::optional<Place>> positions;
        for (int unit = 0; unit < std::ssize(battle.combatants) && !battle.over; ++unit) {
            CombatantState& combatant = battle.combatants[unit];
            if (combatant.status != UnitStatus::Arriving) {
                continue;
            }
            const CombatantSpec& spec = queryCache.getSpec(unit);
            const auto [entry, isNew] =
                positions.try_emplace({queryCache.getTypeIndex(unit), spec.team, spec.unit->place});
            if (isNew) {
                entry->second = queryCache.findArrivalPosition(unit);
            }
            if (const std::optional<Place> position = entry->second; !position) {
                combatant.status = UnitStatus::Delayed;
                battle.scenario->log.push_back({LogEntryKind::UnitDelayed, unit});
            } else if (mayDisplace || *position == combatant.place) {
                positions.clear();
                combatant.status = UnitStatus::Deployed;
                combatant.place = *position;
                queryCache.getUnits().updateUnit(battle, unit);
                battle.scenario->log.push_back({LogEntryKind::UnitArrived, unit});
                battle.scenario->planningRounds.clear();
                enterPosition(queryCache, battle, unit);
            }
        }
    }
    for (CombatantState& combatant : battle.combatants) {
        combatant.status = combatant.status == UnitStatus::Arriving ? UnitStatus::Delayed : combatant.status;
    }
}

} // namespace

void handleRoundStart(BattleQueryCache& queryCache, Battle& battle) {
    if (!battle.scenario) {
        return;
    }
    for (CombatantState& combatant : battle.combatants) {
        combatant.status = combatant.status == UnitStatus::Delayed ? UnitStatus::Arriving : combatant.status;
    }
    battle.scenario->state.startTurn();
    applyScenarioLog(queryCache, battle, {});
    placeArrivals(queryCache, battle);
}

void handleRoundEnd(BattleQueryCache& queryCache, Battle& battle) {
    if (battle.scenario) {
        applyScenarioLog(queryCache, battle, {.isRoundEnd = true});
    }
    if (!battle.over && battle.round >= queryCache.level().rules.combat.turnLimit) {
        endBattle(battle, {});
    }
}

void handleMoveEnd(BattleQueryCache& queryCache, Battle& battle, int unit) {
    if (battle.scenario && enterPosition(queryCache, battle, unit)) {
        placeArrivals(queryCache, battle);
    }
}

void handleDefeat(BattleQueryCache& queryCache, Battle& battle, int victim, int victor) {
    if (battle.scenario) {
        battle.scenario->state.defeatUnit(queryCache.getSpec(victim).unit->id, queryCache.getSpec(victor).unit->id);
        if (!plansEveryRound(battle)) {
            battle.scenario->planningRounds.clear();
        }
    }
    if (applyScenarioLog(queryCache, battle, {.actor = victor})) {
        placeArrivals(queryCache, battle);
    }
}

void handleUse(BattleQueryCache& queryCache, Battle& battle, int unit, const ObjectId& object) {
    battle.scenario->state.useObject(queryCache.getSpec(unit).unit->id, object).value();
    applyScenarioLog(queryCache, battle, {.actor = unit});
    placeArrivals(queryCache, battle);
}

int getObjectHealth(const Battle& battle, const ObjectId& object) {
    const Level& level = battle.scenario->state.getLevel();
    const auto damage = battle.scenario->objectDamage.find(object);
    return std::max(getInteractionState(level, level.objects.at(object)).health -
                        (damage != battle.scenario->objectDamage.end() ? damage->second : 0),
                    1);
}

} // namespace escarp::playtest
