#pragma once

#include "core/analysis/progression.h"

namespace escarp {

/// A region or an object that one of `units` must stop on.
struct EntryGoal {
    EntityReference target{};
    std::vector<UnitId> units{}; ///< Sorted.
};

/// The indexes of the `goals` that the alliance of `team` reaches in no order of actions, although `progression` has
/// them: a drop cannot be climbed, or an event closes a door. It searches the states of a `ScenarioState`, and returns
/// none if the alliance has a deployment zone or if the search exceeds a fixed budget.
std::vector<std::size_t> findGoalsLostInEveryOrder(const Level& level, std::span<const Agent> agents,
                                                   const TeamId& team, const Progression& progression,
                                                   std::span<const EntryGoal> goals, const WorkProgress& progress);

} // namespace escarp
