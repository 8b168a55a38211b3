#pragma once

#include "core/playtest/battle.h"
#include "core/playtest/roster.h"

/// The conditions of winning and losing, evaluated on a battle.
namespace escarp::playtest {

/// What has just happened, for the conditions that the battle's state does not show.
struct ConditionContext {
    int actor = invalidIndex;               ///< The unit that moved, arrived, used an object or defeated a unit.
    std::span<const Place> enteredPlaces{}; ///< Under `actor`, if it moved or arrived.
    std::span<const ObjectUse> objectUses{};
    bool isRoundEnd = false;
};

/// The first of these that applies: a cycle of events, an event's ending, the conditions in their order, a rout.
std::optional<Outcome> findOutcome(const Roster& roster, const Battle& battle, const ConditionContext& context);

/// Whether `unit` wins by `condition`, a `Seize`, or leaves the board by it, an `Escape`, when it enters its tiles.
bool isSubjectOf(const Roster& roster, const ConditionSpec& condition, int unit);
bool coversConditionTile(const ConditionSpec& condition, std::span<const Place> places);

/// Whether `event` can still fire: it repeats, or has not fired yet.
bool canFire(const ScenarioState& state, const ScenarioEvent& event);

} // namespace escarp::playtest
