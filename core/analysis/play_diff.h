#pragma once

#include "core/analysis/fairness.h"
#include "core/analysis/lanes.h"
#include "core/analysis/problems.h"

namespace escarp {

/// The results of analysing one level, for `comparePlay`.
struct PlayAnalysis {
    Level level{};
    std::vector<Problem> problems{};     ///< Without dismissed problems and merge conflicts.
    std::vector<TurnTable> turnTables{}; ///< One for each unit type in play.
    std::vector<LaneRoute> routes{};
};

/// A unit type needs a different number of turns from a start to an objective or to another side.
struct ArrivalChange {
    UnitTypeId type{};
    std::string typeName{};
    std::string startName{};
    std::string goalName{};
    Place goalPlace{};
    std::optional<int> turnsBefore{}; ///< None: there is no route, even with every door open that can be.
    std::optional<int> turnsAfter{};
};

/// A creep type needs a different time for a lane.
struct RouteChange {
    std::string creepName{};
    std::string laneName{};
    Place spawn{};
    std::optional<double> secondsBefore{}; ///< None: the lane is blocked.
    std::optional<double> secondsAfter{};
};

/// What changed in play between two versions of a level.
struct PlayDiff {
    std::vector<Problem> gainedProblems{}; ///< Without their fixes, like `lostProblems`.
    std::vector<Problem> lostProblems{};
    std::vector<ArrivalChange> arrivals{}; ///< For the types, starts and goals that both versions have.
    std::vector<RouteChange> routes{};

    bool empty() const { return gainedProblems.empty() && lostProblems.empty() && arrivals.empty() && routes.empty(); }
};

/// These are pure, and may run on any thread.
PlayAnalysis analyzePlay(const Level& level, WorkProgress& progress);
PlayDiff comparePlay(const PlayAnalysis& before, const PlayAnalysis& after);
PlayDiff comparePlay(const Level& before, const Level& after, WorkProgress& progress);

/// `Cavalry from Blue reaches Throne a turn sooner (3, was 4)`
Diagnostic describeChange(const ArrivalChange& change);
Diagnostic describeChange(const RouteChange& change);

} // namespace escarp
