#pragma once

#include "core/model/level.h"

/// What the events and conditions of a level name but it does not have, and the actions that would fail.
namespace escarp {

std::vector<Diagnostic> findTriggerErrors(const Level& level, const ScenarioEvent& event);
/// For each event of the level, those of its trigger and then those of its actions.
std::vector<std::vector<Diagnostic>> findEventErrors(const Level& level);
std::vector<Diagnostic> findConditionErrors(const Level& level, std::size_t conditionIndex);

/// Where to show an event or a condition: at the first entity that it names, or else at 0,0.
Place getEventAnchor(const Level& level, const ScenarioEvent& event);
Place getConditionAnchor(const Level& level, const BattleCondition& condition);

} // namespace escarp
