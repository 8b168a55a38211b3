#pragma once

#include "app/viewport/unit_visual.h"
#include "core/movement/route.h"

namespace escarp {

/// A unit's movement along a route, as a pose for each moment. A walker turns, walks and hops up steps; a flier rises,
/// crosses and lands; a teleporter spins out and in.
class PathAnimation {
public:
    static constexpr double longestSeconds = 2.5; ///< To show one. A long route is played faster, not for longer.

    /// `visual` stands at the route's start.
    PathAnimation(const Level& level, const UnitVisual& visual, const Route& route);

    double seconds() const { return m_seconds; }
    /// `share` runs from 0 to 1.
    Pose poseAt(double share) const;

private:
    struct Leg {
        Pose to;
        double seconds = 0;
        double hop = 0; ///< World units above the straight line, at the middle.
    };

    const Pose& last() const { return m_legs.back().to; }
    void add(Leg leg);
    void turnTowards(BoardPoint point);
    void walk(BoardPoint to, double hop);
    void blink(BoardPoint to);

    std::vector<Leg> m_legs;
    double m_seconds = 0;
};

/// The corners of a line that keeps to the tops of a route's tiles, and goes straight up or down each step between
/// them.
std::vector<BoardPoint> lineAlong(const Level& level, const UnitTypeId& type, const Route& route);

} // namespace escarp
