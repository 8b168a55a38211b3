#pragma once

#include "core/base/diagnostic.h"
#include "core/model/level.h"

namespace escarp {

/// A unit part of the way through its move: all that decides how it can go on.
struct MoveState {
    Place place{};
    Cost spent{};              ///< In the current turn.
    bool oddDiagonals = false; ///< Alternating diagonals: the next one costs double.
    bool halted = false;       ///< A zone of control has ended this turn's move.

    bool operator==(const MoveState&) const = default;
};

enum class StepKind : std::uint8_t { Start, Walk, OverHole, Leap, Link, Teleport };

struct RouteStep {
    MoveState state{}; ///< On arrival. For `OverHole`, the place has no tile.
    StepKind kind = StepKind::Start;
    Cost total{}; ///< Paid since the start of the route.
    int turn = 1; ///< In which the unit arrives.
};

struct Route {
    std::vector<RouteStep> steps{}; ///< The first is the start.

    Cost cost() const { return steps.back().total; }
    /// 0 for a route that stays where it is.
    int turns() const { return steps.size() > 1 ? steps.back().turn : 0; }
};

/// A surface within a range.
struct Reached {
    Place place{};
    Cost cost{}; ///< Paid since the start of the query.
    int turn = 1;
    int band = 0;        ///< In turn 1: 0 for the ordinary move, 1 for the first further band, and so on.
    bool canStop = true; ///< False where the unit can only pass through.
};

/// Why a surface is out of range: `climb 4, limit 3`.
struct Obstacle {
    Diagnostic reason{};
    Place from{}; ///< The step at which it happens. Both are the same if the trouble is the surface itself.
    Place to{};
};

/// An object that closes a step, such as a door.
struct Barrier {
    ObjectId object{};
    Obstacle obstacle{}; ///< Its reason says how the object can be opened.
};

/// The best path on from one surface towards a target.
struct FieldEntry {
    Place place{};
    Place next{}; ///< Equals `place` at the target.
    Cost cost{};  ///< From here to the target.
};

/// A step that the board allows.
struct OnwardStep {
    Place to{};
    StepKind kind = StepKind::Walk; ///< `Walk`, `Leap` or `Link`.
    Cost cost{};
    Cost doubling{}; ///< What every second diagonal costs on top, where they alternate. Zero for any other step.

    auto operator<=>(const OnwardStep&) const = default;
};

/// A node of the step graph.
struct OutgoingEdges {
    bool canStop = false;
    std::vector<OnwardStep> steps{};
};

/// A surface that A* settled.
struct Explored {
    Place place{};
    Cost g{};
    Cost h{};
};

} // namespace escarp
