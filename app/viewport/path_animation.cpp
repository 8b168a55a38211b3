#include "app/viewport/path_animation.h"

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double secondsPerTile = 0.17;

} // namespace

PathAnimation::PathAnimation(const Level& level, const UnitVisual& visual, const Route& route)
    : m_legs{{visual.pose(level)}} {
    const auto feetAt = [&](const RouteStep& step) { return standingPoint(level, visual.type, step.state.place); };
    if (visual.style == MoveStyle::Teleport) {
        blink(feetAt(route.steps.back()));
        return;
    }

    const bool flies = visual.style == MoveStyle::Fly;
    double cruise = last().position.z;
    for (const RouteStep& step : route.steps) {
        cruise = std::max(cruise, feetAt(step).z + 1);
    }
    const auto moveUpright = [&](double z) {
        add({{{last().position.x, last().position.y, z}, last().heading, last().scale}, 0.28});
    };
    if (flies) {
        moveUpright(cruise);
    }
    Tile left = level.board.at(visual.place);
    for (const RouteStep& step : std::span(route.steps).subspan(1)) {
        BoardPoint to = feetAt(step);
        const Tile entered = level.board.at(step.state.place);
        to.z = flies || step.kind == StepKind::OverHole ? last().position.z : to.z;
        const BoardPoint stride = to - last().position;
        const bool onRamp = level.board.detail(left).ramp || level.board.detail(entered).ramp;
        const bool hops = step.kind == StepKind::Leap || (std::abs(stride.z) > 1e-6 && !onRamp);
        if (step.kind == StepKind::Teleport || (step.kind == StepKind::Link && std::hypot(stride.x, stride.y) > 1.5)) {
            blink(to);
        } else {
            turnTowards(to);
            walk(to, hops && !flies ? 0.3 + std::abs(stride.z) / 2 : 0);
        }
        left = entered;
    }
    if (flies) {
        moveUpright(feetAt(route.steps.back()).z);
    }
}

Pose PathAnimation::poseAt(double share) const {
    double left = share * m_seconds;
    for (std::size_t index = 1; index < m_legs.size(); ++index) {
        const Leg& leg = m_legs[index];
        if (left < leg.seconds && share < 1) {
            const Pose& from = m_legs[index - 1].to;
            const double part = left / leg.seconds;
            return {from.position + (leg.to.position - from.position) * part +
                        BoardPoint{0, 0, 4 * leg.hop * part * (1 - part)},
                    std::lerp(from.heading, leg.to.heading, part), std::lerp(from.scale, leg.to.scale, part)};
        }
        left -= leg.seconds;
    }
    return last();
}

void PathAnimation::add(Leg leg) {
    m_seconds += leg.seconds;
    m_legs.push_back(leg);
}

void PathAnimation::turnTowards(BoardPoint point) {
    Pose pose = last();
    const double turn =
        std::remainder(std::atan2(point.y - pose.position.y, point.x - pose.position.x) - pose.heading, fullTurn);
    pose.heading += turn;
    add({pose, std::abs(turn) / fullTurn * 0.4});
}

void PathAnimation::walk(BoardPoint to, double hop) {
    const BoardPoint stride = to - last().position;
    add({{to, last().heading, last().scale},
         std::hypot(stride.x, stride.y) * secondsPerTile + (hop > 0 ? 0.12 : 0),
         hop});
}

void PathAnimation::blink(BoardPoint to) {
    const Pose from = last();
    const double heading = std::atan2(to.y - from.position.y, to.x - from.position.x);
    add({{from.position, from.heading + 2 * fullTurn, 0}, 0.35});
    add({{to, heading - 2 * fullTurn, 0}, 0});
    add({{to, heading, from.scale}, 0.35});
}

std::vector<BoardPoint> lineAlong(const Level& level, const UnitTypeId& type, const Route& route) {
    std::vector<BoardPoint> line;
    bool wasSloped = false;
    for (const RouteStep& step : route.steps) {
        const bool sloped = level.board.detail(level.board.at(step.state.place)).ramp.has_value();
        BoardPoint to = standingPoint(level, type, step.state.place);
        to.z = step.kind == StepKind::OverHole ? line.back().z : to.z;
        if (step.kind == StepKind::Walk && !sloped && !wasSloped && line.back().z != to.z) {
            const BoardPoint edge = (line.back() + to) * 0.5;
            line.push_back({edge.x, edge.y, line.back().z});
            line.push_back({edge.x, edge.y, to.z});
        }
        line.push_back(to);
        wasSloped = sloped;
    }
    return line;
}

} // namespace escarp
