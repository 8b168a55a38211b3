#include "core/model/scenario_references.h"

#include "core/base/cause.h"
#include "core/model/entity_values.h"

#include <set>

namespace escarp {
namespace {

enum class TargetRule : std::uint8_t { AnyEntity, RegionOrObject, Object, Unit };

/// Collects the errors of one event or condition. Each message is `subject`, a colon, and the error.
class ScenarioErrorList {
public:
    ScenarioErrorList(const Level& level, Diagnostic subject) : m_level(level), m_subject(std::move(subject)) {}

    std::vector<Diagnostic> takeErrors() { return std::move(m_errors); }

    void addError(const Diagnostic& error) {
        m_errors.push_back(withCause(m_subject, error));
        m_errors.back().code = error.code;
    }

    /// False if there is an error.
    bool checkTarget(const EntityReference& target, TargetRule rule) {
        const std::string& store = target.type.text;
        const std::size_t errorCount = m_errors.size();
        if (target.empty()) {
            addError({"unknown-entity", ESCARP_TR("no target is set")});
        } else if (m_level.findEntity(target) == nullptr) {
            addError({"unknown-entity", ESCARP_TR("the level has no entity \"%1\""), {target.id}});
        } else if (rule == TargetRule::Unit && store != Unit::typeId) {
            addError({"reference-type", ESCARP_TR("\"%1\" is not a unit"), {target.id}});
        } else if (rule == TargetRule::Object && store != GameObject::typeId) {
            addError({"reference-type", ESCARP_TR("\"%1\" cannot be used"), {target.id}});
        } else if (rule == TargetRule::RegionOrObject && store != GameObject::typeId && store != Region::typeId) {
            addError({"reference-type",
                      ESCARP_TR("\"%1\" is a unit, a link or a lane, which has no tiles of its own"),
                      {target.id}});
        }
        return m_errors.size() == errorCount;
    }

    void checkTeam(const TeamId& team) {
        if (!team.empty() && findById(m_level.settings.teams, team) == nullptr) {
            addError({"unknown-team", ESCARP_TR("the level has no team \"%1\""), {team.text}});
        }
    }

    void checkUnit(const UnitId& unit) {
        if (!unit.empty()) {
            checkTarget(EntityReference::to<Unit>(unit), TargetRule::Unit);
        }
    }

    void checkAssignment(const EntityReference& target, const std::string& key, const PropertyValue& value,
                         const char* code) {
        if (!checkTarget(target, TargetRule::AnyEntity)) {
            return;
        }
        Entity entity = *m_level.findEntity(target);
        if (const Result<void> result = setEntityProperty(m_level, entity, key, value); !result) {
            addError({code, result.error().messageTemplate, result.error().arguments});
        }
        for (const EntityReference& reference : getReferences(value)) {
            checkTarget(reference, TargetRule::AnyEntity);
        }
    }

    void checkTrigger(const Trigger& trigger) {
        if (trigger.kind == TriggerKind::Change) {
            checkAssignment(trigger.target, trigger.key, trigger.value, "event-never-fires");
        } else if (trigger.kind != TriggerKind::Turn) {
            constexpr std::array rules{TargetRule::RegionOrObject, TargetRule::Object, TargetRule::Unit};
            checkTarget(trigger.target,
                        rules.at(std::to_underlying(trigger.kind) - std::to_underlying(TriggerKind::Enter)));
            checkTeam(trigger.team);
            checkUnit(trigger.unit);
        }
    }

    void checkAction(const EventAction& action, const std::set<std::string_view>& groups) {
        switch (action.kind) {
        case ActionKind::SetProperty:
            checkAssignment(action.target, action.key, action.value, "invalid-action");
            break;
        case ActionKind::ChangeTiles:
            checkTarget(action.target, TargetRule::RegionOrObject);
            if (action.terrain.empty() && !action.height) {
                addError({"invalid-action", ESCARP_TR("it changes tiles, but sets neither terrain nor height")});
            } else if (!action.terrain.empty() && findById(m_level.rules.terrains, action.terrain) == nullptr) {
                addError({"unknown-terrain", ESCARP_TR("the rules have no terrain \"%1\""), {action.terrain.text}});
            }
            break;
        case ActionKind::Spawn:
            if (action.group.empty() || !groups.contains(action.group)) {
                addError({"unknown-group", ESCARP_TR("no unit is in the group \"%1\""), {action.group}});
            }
            break;
        case ActionKind::EndBattle:
            checkTeam(action.team);
            break;
        }
    }

private:
    const Level& m_level;
    Diagnostic m_subject;
    std::vector<Diagnostic> m_errors;
};

/// The groups that a unit is in, or that an event assigns.
std::set<std::string_view> listUnitGroups(const Level& level) {
    std::set<std::string_view> groups;
    for (const auto& [id, unit] : level.units) {
        groups.insert(unit.group);
    }
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        for (const EventAction& action : event.actions) {
            const auto* const group = std::get_if<std::string>(&action.value);
            if (action.kind == ActionKind::SetProperty && action.key == "group" && group != nullptr) {
                groups.insert(*group);
            }
        }
    }
    return groups;
}

ScenarioErrorList listTriggerErrors(const Level& level, const ScenarioEvent& event) {
    ScenarioErrorList errors(level, {{}, ESCARP_TR("the event \"%1\""), {event.id.text}});
    errors.checkTrigger(event.trigger);
    return errors;
}

std::optional<Place> findReferenceAnchor(const Level& level, const EntityReference& reference) {
    const Entity* const entity = level.findEntity(reference);
    return entity != nullptr ? getEntityAnchor(*entity) : std::nullopt;
}

} // namespace

std::vector<Diagnostic> findTriggerErrors(const Level& level, const ScenarioEvent& event) {
    return listTriggerErrors(level, event).takeErrors();
}

std::vector<std::vector<Diagnostic>> findEventErrors(const Level& level) {
    const auto& events = level.settings.scenario.events;
    const std::set<std::string_view> groups = events.empty() ? std::set<std::string_view>() : listUnitGroups(level);
    std::vector<std::vector<Diagnostic>> errorsByEvent;
    errorsByEvent.reserve(events.size());
    for (const ScenarioEvent& event : events) {
        ScenarioErrorList errors = listTriggerErrors(level, event);
        for (const EventAction& action : event.actions) {
            errors.checkAction(action, groups);
        }
        errorsByEvent.push_back(errors.takeErrors());
    }
    return errorsByEvent;
}

std::vector<Diagnostic> findConditionErrors(const Level& level, std::size_t conditionIndex) {
    const BattleCondition& condition = level.settings.scenario.conditions.at(conditionIndex);
    ScenarioErrorList errors(level, {{}, ESCARP_TR("condition %1"), {std::to_string(conditionIndex + 1)}});
    if (condition.team.empty()) {
        errors.addError({"unknown-team", ESCARP_TR("no team is set")});
    }
    errors.checkTeam(condition.team);
    if (condition.kind == ConditionKind::Seize || condition.kind == ConditionKind::Escape) {
        errors.checkTarget(condition.target, TargetRule::RegionOrObject);
        errors.checkUnit(condition.unit);
    } else if (condition.kind == ConditionKind::Defeat) {
        errors.checkTarget(condition.target, TargetRule::Unit);
    } else if (condition.kind == ConditionKind::Protect) {
        errors.checkTarget(condition.target,
                           condition.target.type.text == Unit::typeId ? TargetRule::Unit : TargetRule::RegionOrObject);
    }
    return errors.takeErrors();
}

Place getEventAnchor(const Level& level, const ScenarioEvent& event) {
    std::optional<Place> anchor =
        event.trigger.kind != TriggerKind::Turn ? findReferenceAnchor(level, event.trigger.target) : std::nullopt;
    for (auto action = event.actions.begin(); action != event.actions.end() && !anchor; ++action) {
        if (action->kind != ActionKind::Spawn) {
            anchor = findReferenceAnchor(level, action->target);
        } else if (const auto unit = std::ranges::find_if(
                       level.units, [&](const auto& entry) { return entry.second.group == action->group; });
                   unit != level.units.end()) {
            anchor = unit->second.place;
        }
    }
    return anchor.value_or(Place());
}

Place getConditionAnchor(const Level& level, const BattleCondition& condition) {
    return findReferenceAnchor(level, condition.target)
        .or_else([&] { return findReferenceAnchor(level, EntityReference::to<Unit>(condition.unit)); })
        .value_or(Place());
}

} // namespace escarp
