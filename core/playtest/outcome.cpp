#include "core/playtest/outcome.h"

#include "core/analysis/overlay.h"

namespace escarp::playtest {
namespace {

/// `%1` is the condition's target, or for `Survive` its turn.
const char* getOutcomeTemplate(const BattleCondition& condition) {
    switch (condition.kind) {
    case ConditionKind::Seize:
        return ESCARP_TR("%1 is seized");
    case ConditionKind::Escape:
        return ESCARP_TR("The escape at %1 succeeds");
    case ConditionKind::Survive:
        return ESCARP_TR("Round %1 is survived");
    default:
        return condition.target.getId<Unit>().empty() ? ESCARP_TR("%1 is lost") : ESCARP_TR("%1 is defeated");
    }
}

} // namespace

std::string getDisplayName(const Level& level, const EntityReference& reference) {
    if (const auto unit = level.units.find(reference.getId<Unit>()); unit != level.units.end()) {
        const UnitType* const type = findById(level.rules.unitTypes, unit->second.type);
        return unit->second.name.empty() && type != nullptr ? type->name : unit->second.name;
    }
    if (const auto region = level.regions.find(reference.getId<Region>());
        region != level.regions.end() && !region->second.name.empty()) {
        return region->second.name;
    }
    return reference.id;
}

std::string getAllianceName(const Level& level, const std::vector<Team>& teams, int team) {
    std::string names;
    for (const Team& other : teams) {
        if (level.settings.areAllies(teams[team].id, other.id)) {
            names.append(names.empty() ? "" : " + ").append(other.name);
        }
    }
    return names;
}

Diagnostic describeOutcome(const Level& level, const Outcome& outcome) {
    switch (outcome.kind) {
    case OutcomeKind::TurnLimit:
        return phrase(ESCARP_TR("The turn limit is reached"));
    case OutcomeKind::Rout:
        return phrase(ESCARP_TR("No enemy is left"));
    case OutcomeKind::Event:
        return phrase(ESCARP_TR("The event \"%1\" ends the battle"), {outcome.events});
    case OutcomeKind::EventCycle:
        return {"event-cycle", ESCARP_TR("The events %1 trigger each other without end"), {outcome.events}};
    case OutcomeKind::Condition:
        break;
    }
    const BattleCondition& condition = level.settings.scenario.conditions.at(outcome.condition);
    return phrase(getOutcomeTemplate(condition),
                  {condition.kind == ConditionKind::Survive ? std::to_string(condition.turn)
                                                            : getDisplayName(level, condition.target)});
}

} // namespace escarp::playtest
