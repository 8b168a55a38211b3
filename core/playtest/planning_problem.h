#pragma once

#include "core/playtest/battle_query_cache.h"

namespace escarp::playtest {

/// What one alliance can do to open barriers or to win by an event, as a relaxed planning problem: facts only ever
/// become true, and none is true yet. It is an estimate for the AI; `ScenarioState` decides what really happens.
struct PlanningProblem {
    /// Something that a unit does at a position.
    struct Operator {
        Subgoal subgoal{};
        int effect = 0;
        TeamId team{}; ///< This and `unit` restrict who acts, as in a `Trigger`.
        UnitId unit{};
        std::vector<int> preconditions{};
    };
    struct Fact {
        std::vector<int> consequences{};  ///< Facts that follow at once.
        std::vector<int> operators{};     ///< Those that have it as a precondition.
        std::optional<int> turnsToWait{}; ///< It becomes true by itself, after this many turns.
    };

    /// Fact `n` is that barrier `n` of the `BarrierGraph` is open.
    std::vector<Fact> facts{};
    std::vector<Operator> operators{};
    /// An event ends the battle in the alliance's favour, it uses an object that an enemy protects, or, with no enemy
    /// on the board, an event spawns one. `invalidIndex` if the scenario has none of these.
    int goalFact = invalidIndex;
};

PlanningProblem createPlanningProblem(BattleQueryCache& queryCache, const Battle& battle, int alliance);

} // namespace escarp::playtest
