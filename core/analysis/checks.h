#pragma once

#include "core/analysis/problems.h"
#include "core/model/object_effects.h"

// The checks behind `findProblems`. Each adds what it finds.
namespace escarp {

using Problems = std::vector<Problem>;

struct SolvedScenario;

class ComponentGraphCache;
class LanePlanner;
class LevelTracker;
class Occupancy;

/// A level, with what its `ProblemFinder` keeps from earlier versions.
struct CheckContext {
    const Level& level;
    LevelTracker& tracker; ///< Of `level` after `resolveUnitTypes`, which has the same board and objects.
    ComponentGraphCache& graphs;
    LanePlanner& lanes; ///< Of an earlier version of `level`, until `checkLanes` updates it.
    const Occupancy& occupancy;
    const WorkProgress& progress;
};

/// Units that cannot stand where they are, or that overlap.
void checkUnits(const CheckContext& context, Problems& problems);
void checkDeployment(const CheckContext& context, Problems& problems);
void checkLinks(const CheckContext& context, Problems& problems);
/// `scenario` is null for a level that has no progression.
void checkLanes(const CheckContext& context, const SolvedScenario* scenario, Problems& problems);
/// Reinforcements that cannot arrive where they are placed, with the effects that `selector` gives.
void checkSpawns(const CheckContext& context, const EffectSelector& selector, Problems& problems);
/// Ids that nothing has, values that do not fit their declarations, actions that would fail, and regions over holes.
void checkDanglingReferences(const Level& level, Problems& problems);

/// The tiles that any event changes, sorted.
std::vector<Place> findEventChangedPlaces(const Level& level);

inline Problem problemAt(Place place, Severity severity, Diagnostic what, std::optional<Fix> fix = {}) {
    return {std::move(what), severity, place, {place}, std::move(fix)};
}
/// Placed on the one of `places` that is nearest to their middle. There must be some.
Problem problemOver(std::vector<Place> places, Severity severity, Diagnostic what);

} // namespace escarp
