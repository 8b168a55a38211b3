#include "core/movement/barrier_text.h"

#include "core/base/cause.h"
#include "core/model/entity_references.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

std::string formatAnchor(const GameObject& object) {
    return object.places.empty() ? Place().toString() : object.places.front().toString();
}

/// The arguments of a message that has `the %l1 "%2" at %3`.
std::vector<std::string> getLocatedArguments(const Level& level, const GameObject& object) {
    std::vector<std::string> arguments = getObjectArguments(level, object);
    arguments.push_back(formatAnchor(object));
    return arguments;
}

Diagnostic describeKeyLocation(const Level& level, const GameObject& key) {
    const EntityReference holder = getInteractionState(level, key).holder;
    if (holder.empty()) {
        return {{}, ESCARP_TR("which lies at %1"), {formatAnchor(key)}};
    }
    if (const GameObject* const container = findObject(level, holder)) {
        return {{}, ESCARP_TR("which is in the %l1 \"%2\" at %3"), getLocatedArguments(level, *container)};
    }
    const auto unit = level.units.find(holder.getId<Unit>());
    if (unit == level.units.end()) {
        return {{}, ESCARP_TR("which is held by the unknown entity \"%1\""), {holder.id}};
    }
    return {{},
            unit->second.isOnBoard() ? ESCARP_TR("which %1 holds at %2")
                                     : ESCARP_TR("which %1 holds, a reinforcement at %2"),
            {getUnitName(level, unit->second), unit->second.place.toString()}};
}

Diagnostic describeLock(const Level& level, const EntityReference& key) {
    const GameObject* const object = findObject(level, key);
    if (object == nullptr) {
        return {{}, ESCARP_TR("it needs the key \"%1\", which the level does not have"), {key.id}};
    }
    return withCause({"opener", ESCARP_TR("it needs the %l1 \"%2\""), getObjectArguments(level, *object)},
                     describeKeyLocation(level, *object), ESCARP_TR(", "));
}

bool isConditionKey(const ObjectType& type, const std::string& key) {
    return !key.empty() && std::ranges::contains(type.effects, key, &ObjectEffect::conditionKey);
}

std::optional<Diagnostic> describeDirectOpener(const Level& level, const GameObject& object, const TeamId& team) {
    const InteractionState state = getInteractionState(level, object);
    if (state.kind == InteractionKind::None || state.isSealed) {
        return std::nullopt;
    }
    if (!object.team.empty() && !level.settings.areAllies(object.team, team)) {
        const Team* const owner = findById(level.settings.teams, object.team);
        return Diagnostic{{}, ESCARP_TR("only %1 can open it"), {owner != nullptr ? owner->name : object.team.text}};
    }
    if (!state.lock.empty()) {
        return describeLock(level, state.lock);
    }
    return state.kind != InteractionKind::Attack
               ? Diagnostic{{}, ESCARP_TR("a unit beside it can open it")}
               : Diagnostic{{}, ESCARP_TR("it can be broken (health %1)"), {std::to_string(state.health)}};
}

std::optional<Diagnostic> describeSwitchOpener(const Level& level, const EntityReference& target, bool isSwitchUsed) {
    for (const Entity* const referrer : level.objects.findReferrerCandidates(target)) {
        const GameObject* const object = findObject(level, referrer->getReference());
        const InteractionState state = object != nullptr ? getInteractionState(level, *object) : InteractionState();
        if (object != nullptr && state.isUsed == isSwitchUsed && std::ranges::contains(state.targets, target)) {
            return Diagnostic{
                isSwitchUsed ? "" : "opener",
                isSwitchUsed ? ESCARP_TR("the %l1 \"%2\" at %3 is on already, and opens it only when it is turned on")
                             : ESCARP_TR("the %l1 \"%2\" at %3 opens it"),
                getLocatedArguments(level, *object)};
        }
    }
    return std::nullopt;
}

std::optional<Diagnostic> describeEventOpener(const Level& level, const GameObject& object, const ObjectType& type) {
    const EntityReference reference = EntityReference::to<GameObject>(object.id);
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        for (const EventAction& action : event.actions) {
            if (action.kind != ActionKind::SetProperty || action.target != reference ||
                action.value == resolveProperty(level, object, action.key)) {
                continue;
            }
            if (isConditionKey(type, action.key) || (type.effects.empty() && action.key == type.interaction.stateKey)) {
                return event.trigger.kind == TriggerKind::Turn
                           ? Diagnostic{"opener",
                                        ESCARP_TR("the event \"%1\" opens it in turn %2"),
                                        {event.id.text, std::to_string(event.trigger.turn)}}
                           : Diagnostic{"opener", ESCARP_TR("the event \"%1\" opens it"), {event.id.text}};
            }
            if (action.key == type.interaction.sealedKey && action.value == PropertyValue(false)) {
                return Diagnostic{"opener", ESCARP_TR("the event \"%1\" unseals it"), {event.id.text}};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> getObjectArguments(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    return {type != nullptr && !type->name.empty() ? type->name : object.type.text, object.id.text};
}

std::string getUnitName(const Level& level, const Unit& unit) {
    const UnitType* const type = findById(level.rules.unitTypes, unit.type);
    if (!unit.name.empty()) {
        return unit.name;
    }
    return type != nullptr && !type->name.empty() ? type->name : unit.type.text;
}

Diagnostic describeOpeners(const Level& level, const GameObject& object, const TeamId& team) {
    const ObjectType& type = *findObjectType(level, object);
    const bool opensByState = (type.effects.empty() || isConditionKey(type, type.interaction.stateKey)) &&
                              !getInteractionState(level, object).isUsed;
    const std::array openers{
        opensByState ? describeDirectOpener(level, object, team) : std::nullopt,
        opensByState ? describeSwitchOpener(level, EntityReference::to<GameObject>(object.id), false) : std::nullopt,
        describeEventOpener(level, object, type)};
    std::optional<Diagnostic> text;
    for (const std::optional<Diagnostic>& opener : openers) {
        if (opener) {
            text = text ? withCause(std::move(*text), *opener, ESCARP_TR("; or ")) : *opener;
        }
    }
    if (!text && opensByState) {
        text = describeSwitchOpener(level, EntityReference::to<GameObject>(object.id), true);
    }
    return text.value_or(Diagnostic{{}, ESCARP_TR("nothing opens it")});
}

Diagnostic describeBarrier(const Level& level, const GameObject& object, const TeamId& team) {
    const Diagnostic text{"entity", ESCARP_TR("blocked by the %l1 \"%2\""), getObjectArguments(level, object)};
    const ObjectType* const type = findObjectType(level, object);
    const bool canChange = type != nullptr && !type->effects.empty() && !type->effects.front().conditionKey.empty();
    return canChange ? withCause(text, describeOpeners(level, object, team)) : text;
}

} // namespace escarp
