#include "core/scenario/scenario_state.h"

#include "core/edit/entity_search.h"
#include "core/edit/tile_edits.h"
#include "core/model/entity_definition.h"
#include "core/model/entity_values.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

TeamId findUnitTeam(const Level& level, const UnitId& id) {
    const auto unit = level.units.find(id);
    return unit != level.units.end() ? unit->second.team : TeamId();
}

bool isOnTarget(const Level& level, const EntityReference& target, Place place) {
    if (const GameObject* const object = findObject(level, target)) {
        return coversPlace(level, *object, place);
    }
    const auto region = level.regions.find(target.getId<Region>());
    return region != level.regions.end() && std::ranges::binary_search(region->second.places, place);
}

std::vector<ObjectId> findCollectables(const Level& level) {
    std::vector<ObjectId> ids;
    for (const auto& [id, object] : level.objects) {
        if (const ObjectType* const type = findObjectType(level, object);
            type != nullptr && type->interaction.kind == InteractionKind::Collect) {
            ids.push_back(id);
        }
    }
    return ids;
}

/// Where an occurrence came from, by the indices of another occurrence and of an event. -1: none.
struct OccurrenceCause {
    int occurrence = -1;
    int event = -1;
};

/// The events on the chain of causes from an earlier firing of `event` to `occurrence`. With no such firing, it is
/// empty unless `includesWholeChain`.
std::set<int> findCausingEvents(const std::vector<OccurrenceCause>& causes, int occurrence, int event,
                                bool includesWholeChain) {
    std::set<int> chain;
    for (; occurrence >= 0 && !chain.contains(event); occurrence = causes[occurrence].occurrence) {
        chain.insert(causes[occurrence].event);
    }
    if (!chain.contains(event) && !includesWholeChain) {
        return {};
    }
    chain.insert(event);
    chain.erase(-1);
    return chain;
}

Diagnostic describeCycle(const std::vector<ScenarioEvent>& events, const std::set<int>& cycle) {
    std::string ids;
    for (const int index : cycle) {
        ids.append(ids.empty() ? "\"" : ", \"").append(events[index].id.text).append("\"");
    }
    return {"event-cycle", ESCARP_TR("the events %1 trigger each other without end"), {ids}};
}

} // namespace

std::vector<Place> getTargetPlaces(const Level& level, const EntityReference& target) {
    if (const GameObject* const object = findObject(level, target)) {
        return getCoveredPlaces(level, *object);
    }
    const auto region = level.regions.find(target.getId<Region>());
    return region != level.regions.end() ? region->second.places : std::vector<Place>();
}

ChangeSet applyTileChange(Level& level, const EventAction& action) {
    const std::vector<Place> places = getTargetPlaces(level, action.target);
    Transaction edit(level);
    if (!action.terrain.empty()) {
        std::ranges::for_each(places, [&](Place place) { setTerrain(edit, place, action.terrain); });
    }
    if (action.height) {
        setHeights(edit, places, [&](int /*height*/) { return *action.height; });
    }
    ChangeSet changes = edit.takeChanges();
    edit.commit();
    return changes;
}

bool ScenarioState::operator==(const ScenarioState& other) const {
    return m_turn == other.m_turn && m_firedEvents == other.m_firedEvents && m_ending == other.m_ending &&
           m_error.has_value() == other.m_error.has_value() && m_level == other.m_level;
}

void ScenarioState::startTurn() {
    ++m_turn;
    spawnUnits([this](const Unit& unit) { return unit.group.empty() && unit.arrivalTurn <= m_turn; });
    m_pending.push_back({.kind = TriggerKind::Turn});
    processOccurrences();
}

void ScenarioState::enterTiles(const UnitId& unit, std::span<const Place> places) {
    std::set<ObjectId> collectables;
    for (const Place place : places) {
        for (const GameObject* const object : findObjectsAt(m_level, place)) {
            if (getInteractionState(m_level, *object).kind == InteractionKind::Collect) {
                collectables.insert(object->id);
            }
        }
    }
    for (const ObjectId& object : collectables) {
        std::ignore = useObject(unit, object); // One that the unit cannot take stays where it is.
    }
    m_pending.push_back({.kind = TriggerKind::Enter, .unit = unit, .places = {places.begin(), places.end()}});
    processOccurrences();
}

Result<void> ScenarioState::checkUsable(const UnitId& unit, const ObjectId& object) const {
    const GameObject* const found = findObject(m_level, EntityReference::to<GameObject>(object));
    const InteractionState state = found != nullptr ? getInteractionState(m_level, *found) : InteractionState();
    if (found == nullptr || state.kind == InteractionKind::None) {
        return failure("not-usable", ESCARP_TR("\"%1\" cannot be used"), {object.text});
    }
    if ((state.isUsed && !hasUnclaimedContents(m_level, *found)) || !state.holder.empty()) {
        return failure("already-used",
                       state.isUsed ? ESCARP_TR("\"%1\" has been used") : ESCARP_TR("\"%1\" is held by \"%2\""),
                       {object.text, state.holder.id});
    }
    if (state.isSealed && !state.isUsed) {
        return failure("sealed", ESCARP_TR("only a switch or an event opens \"%1\""), {object.text});
    }
    const TeamId team = findUnitTeam(m_level, unit);
    if (!found->team.empty() && !m_level.settings.areAllies(found->team, team)) {
        return failure("other-team", ESCARP_TR("only the team \"%2\" can use \"%1\""), {object.text, found->team.text});
    }
    if (!state.lock.empty() && !state.isUsed) {
        const GameObject* const key = findObject(m_level, state.lock);
        const UnitId holder = key != nullptr ? getInteractionState(m_level, *key).holder.getId<Unit>() : UnitId();
        if (!m_level.units.contains(holder) || !m_level.units.at(holder).isOnBoard() ||
            !m_level.settings.areAllies(findUnitTeam(m_level, holder), team)) {
            return failure("locked", ESCARP_TR("\"%1\" needs the key \"%2\""), {object.text, state.lock.id});
        }
    }
    return {};
}

Result<void> ScenarioState::useObject(const UnitId& unit, const ObjectId& object) {
    return checkUsable(unit, object).transform([&] {
        const EntityReference reference = EntityReference::to<GameObject>(object);
        const Interaction& interaction = findObjectType(m_level, m_level.objects.at(object))->interaction;
        if (interaction.kind == InteractionKind::Collect) {
            std::ignore = assignProperty(reference, interaction.holderKey, EntityReference::to<Unit>(unit));
        }
        markUsed(reference);
        transferHeldObjects(reference, unit);
        recordUse(unit, object);
        processOccurrences();
    });
}

void ScenarioState::defeatUnit(const UnitId& victim, const UnitId& victor) {
    transferHeldObjects(EntityReference::to<Unit>(victim), victor);
    m_pending.push_back({.kind = TriggerKind::Defeat, .unit = victor, .target = EntityReference::to<Unit>(victim)});
    processOccurrences();
}

Result<void> ScenarioState::setProperty(const EntityReference& target, const std::string& key,
                                        const PropertyValue& value) {
    return assignProperty(target, key, value).transform([this] { processOccurrences(); });
}

bool ScenarioState::fireEvent(const EventId& id) {
    const SharedList<ScenarioEvent> events = m_level.settings.scenario.events;
    const ScenarioEvent* const event = findById(events, id);
    if (event == nullptr || m_ending || m_error || (!event->repeats && m_firedEvents.contains(id))) {
        return false;
    }
    runEvent(*event);
    processOccurrences();
    return true;
}

void ScenarioState::replaceEntity(Entity entity) {
    const Entity before = *m_level.findEntity(entity.getReference());
    m_log.changes.addEntityChange({before, entity});
    if (entity.getDefinition().id.text == Unit::typeId && !before.as<Unit>().isOnBoard() &&
        entity.as<Unit>().isOnBoard()) {
        m_log.arrivals.push_back(entity.as<Unit>().id);
    }
    EntityStore& store = m_level.getStore(entity);
    store.setEntity(std::move(entity));
}

void ScenarioState::recordUse(const UnitId& unit, const ObjectId& object) {
    m_log.uses.push_back({unit, object});
    m_pending.push_back({.kind = TriggerKind::Use, .unit = unit, .target = EntityReference::to<GameObject>(object)});
}

Result<void> ScenarioState::assignProperty(const EntityReference& target, const std::string& key,
                                           const PropertyValue& value) {
    const Entity* const current = m_level.findEntity(target);
    if (current == nullptr) {
        return failure("unknown-entity", ESCARP_TR("the level has no entity \"%1\""), {target.id});
    }
    Entity entity = *current;
    return setEntityProperty(m_level, entity, key, value).transform([&] {
        PropertyValue newValue = resolveEntityProperties(m_level, entity).at(key);
        if (newValue != resolveEntityProperties(m_level, *current).at(key)) {
            replaceEntity(entity);
            m_pending.push_back(
                {.kind = TriggerKind::Change, .target = target, .key = key, .value = std::move(newValue)});
        }
    });
}

void ScenarioState::markUsed(const EntityReference& object) {
    const GameObject* const found = findObject(m_level, object);
    if (const ObjectType* const type = found != nullptr ? findObjectType(m_level, *found) : nullptr) {
        std::ignore = assignProperty(object, type->interaction.stateKey, true); // It may have no state.
    }
}

void ScenarioState::transferHeldObjects(const EntityReference& holder, const UnitId& recipient) {
    if (!m_collectables) {
        m_collectables = std::make_shared<const std::vector<ObjectId>>(findCollectables(m_level));
    }
    for (const ObjectId& id : *m_collectables) {
        const GameObject& object = std::as_const(m_level.objects).at(id);
        if (!holder.empty() && getInteractionState(m_level, object).holder == holder &&
            assignProperty(EntityReference::to<GameObject>(id), findObjectType(m_level, object)->interaction.holderKey,
                           EntityReference::to<Unit>(recipient))) {
            recordUse(recipient, id);
        }
    }
}

void ScenarioState::spawnUnits(const std::function<bool(const Unit&)>& arrives) {
    for (const auto& [id, unit] : Units(m_level.units)) {
        if (!unit.isOnBoard() && arrives(unit)) {
            Unit arrived = unit;
            arrived.arrivalTurn = 1;
            arrived.group.clear();
            replaceEntity(Entity::from(std::move(arrived)));
        }
    }
}

void ScenarioState::runEvent(const ScenarioEvent& event) {
    m_firedEvents.insert(event.id);
    m_log.firedEvents.push_back(event.id);
    for (const EventAction& action : event.actions) {
        runAction(event.id, action);
    }
}

void ScenarioState::runAction(const EventId& event, const EventAction& action) {
    switch (action.kind) {
    case ActionKind::SetProperty:
        std::ignore = assignProperty(action.target, action.key, action.value); // The problem list reports a failure.
        break;
    case ActionKind::ChangeTiles:
        m_log.changes.merge(applyTileChange(m_level, action));
        break;
    case ActionKind::Spawn:
        spawnUnits([&](const Unit& unit) { return !unit.group.empty() && unit.group == action.group; });
        break;
    case ActionKind::EndBattle:
        m_ending = m_ending.value_or(EventEnding{event, action.team});
        break;
    }
}

bool ScenarioState::isTriggered(const ScenarioEvent& event, const Occurrence& occurrence) const {
    const Trigger& trigger = event.trigger;
    if (trigger.kind != occurrence.kind || (!event.repeats && m_firedEvents.contains(event.id))) {
        return false;
    }
    if (trigger.kind == TriggerKind::Turn) {
        return m_turn >= trigger.turn;
    }
    if (trigger.kind == TriggerKind::Change) {
        const auto* const integer = std::get_if<std::int64_t>(&trigger.value);
        return trigger.target == occurrence.target && trigger.key == occurrence.key &&
               (occurrence.value == trigger.value ||
                (integer != nullptr && occurrence.value == PropertyValue(static_cast<double>(*integer))));
    }
    if ((!trigger.unit.empty() && trigger.unit != occurrence.unit) ||
        (!trigger.team.empty() && trigger.team != findUnitTeam(m_level, occurrence.unit))) {
        return false;
    }
    return trigger.kind == TriggerKind::Enter
               ? std::ranges::any_of(occurrence.places,
                                     [&](Place place) { return isOnTarget(m_level, trigger.target, place); })
               : trigger.target == occurrence.target;
}

void ScenarioState::processOccurrences() {
    const SharedList<ScenarioEvent> events = m_level.settings.scenario.events;
    std::vector<int> firingCounts(events.size());
    // Events with no cycle can still multiply their occurrences exponentially.
    constexpr int maxOccurrenceCount = 16 * limits::events;
    std::vector<OccurrenceCause> causes(m_pending.size());
    for (int next = 0; next < std::ssize(m_pending) && !m_error; ++next) {
        const Occurrence occurrence = m_pending[next];
        if (const GameObject* const object = findObject(m_level, occurrence.target);
            object != nullptr && occurrence.kind == TriggerKind::Change) {
            const InteractionState state = getInteractionState(m_level, *object);
            if (state.isUsed && occurrence.key == findObjectType(m_level, *object)->interaction.stateKey) {
                std::ranges::for_each(state.targets, std::bind_front(&ScenarioState::markUsed, this));
                causes.resize(m_pending.size(), {next});
            }
        }
        for (int index = 0; index < std::ssize(events) && !m_ending && !m_error; ++index) {
            const ScenarioEvent& event = events[index];
            if (!isTriggered(event, occurrence)) {
                continue;
            }
            if (++firingCounts[index] > maxFiringCount) {
                if (const std::set<int> cycle =
                        findCausingEvents(causes, next, index, m_pending.size() > maxOccurrenceCount);
                    !cycle.empty()) {
                    m_error = describeCycle(events, cycle);
                    break;
                }
            }
            runEvent(event);
            causes.resize(m_pending.size(), {next, index});
        }
    }
    m_pending.clear();
}

} // namespace escarp
