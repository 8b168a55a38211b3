#pragma once

#include "core/movement/route.h"

namespace escarp::movement {

/// The direction of a step: a side, then on squares 4 + n for the diagonal between sides n and n + 1.
using Heading = int;
constexpr int maxHeadings = 8;
/// Of a link, which never carries on a straight line.
constexpr Heading noHeading = maxHeadings;

enum class RejectionReason : std::uint8_t {
    None,
    Hole,
    Closed,
    PassOnly,
    Headroom,
    Uneven,
    Climb,
    Drop,
    UpwardLeap,
    Wall,
    Corner,
    Occupied,
    Blocked,
    Zone,
};

/// Why a unit cannot take a step, or cannot be somewhere.
struct StepRejection {
    RejectionReason reason = RejectionReason::None;
    Place at{};        ///< The surface at fault. Where units are the reason, where the moving unit would be.
    int halfSteps = 0; ///< The difference in height, for a rejected step.
    Side side = 0;     ///< Of `at`, for a wall.

    explicit operator bool() const { return reason != RejectionReason::None; }
};

/// What a step costs. It is always positive.
struct EdgeCost {
    Cost cost{};
    Cost doubling{}; ///< Of an alternating diagonal: what every second one costs on top. Zero for any other step.

    bool alternates() const { return doubling != Cost{}; }
    Cost paid(bool oddDiagonals) const { return oddDiagonals ? cost + doubling : cost; }
    bool operator==(const EdgeCost&) const = default;
};

/// A landing and its cost. A rejected step has them too, as they would be if it were allowed.
struct Step {
    Place to{};
    Heading heading = noHeading;
    StepKind kind = StepKind::Walk;
    EdgeCost edgeCost{};
    StepRejection rejection{};
};

} // namespace escarp::movement
