#pragma once

#include "core/movement/step.h"

#include <bit>
#include <span>

namespace escarp::movement {

/// A state of a search on a path to a goal.
struct PathPoint {
    std::uint32_t state = 0;
    StepKind onward = StepKind::Walk; ///< The kind of the step that leaves it.
    Cost total{};                     ///< Paid on arrival.
};

/// The tie-break. Of all the best paths, it finds one with the fewest straight legs, by a breadth-first search over
/// legs from the goals back to the start. Each leg takes the lowest heading, and is then as long as it can be.
class PathTieBreaker {
public:
    static constexpr unsigned everyHeading = (2U << noHeading) - 1;

    /// An empty list for the `goals` of `find`, which keeps its memory.
    std::vector<PathPoint>& resetGoalBuffer() {
        m_goalBuffer.clear();
        return m_goalBuffer;
    }

    /// `earlier(point, heading, offer)` calls `offer(PathPoint)` for each state from which a step with that heading
    /// leads to `point` on a best path. The result runs from `start` to a goal, is empty if there is no path, and is
    /// valid until the next call. `headings(point)` has a bit for every heading for which that can happen.
    template <typename Earlier, typename Headings>
    std::span<const PathPoint> find(std::uint32_t start, std::span<const PathPoint> goals, const Earlier& earlier,
                                    const Headings& headings) {
        for (const Visit& visit : m_visits) {
            m_tried[visit.point.state] = 0;
        }
        m_visits.clear();
        m_start = start;
        m_arrival = none;
        for (const PathPoint& goal : goals) {
            visit(goal, none);
        }
        for (std::uint32_t index = 0; index < goals.size(); ++index) {
            m_corners.push_back(index);
        }
        for (std::size_t next = 0; next < m_corners.size() && m_arrival == none; ++next) {
            const std::uint32_t corner = m_corners[next];
            const PathPoint point = m_visits[corner].point;
            unsigned untried = headings(point) & ~unsigned{m_tried[point.state]};
            for (; untried != 0 && m_arrival == none; untried &= untried - 1) {
                followLeg(corner, std::countr_zero(untried), earlier);
            }
        }
        m_corners.clear();
        m_path.clear();
        for (std::uint32_t index = m_arrival; index != none; index = m_visits[index].next) {
            m_path.push_back(m_visits[index].point);
        }
        return m_path;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr unsigned cornerBit = everyHeading + 1;

    struct Visit {
        PathPoint point{};
        std::uint32_t next = none; ///< Towards the goal.
    };

    void visit(PathPoint point, std::uint32_t next) {
        if (point.state >= m_tried.size()) {
            m_tried.resize(std::size_t{point.state} * 2 + 1);
        }
        if (point.state == m_start && m_arrival == none) {
            m_arrival = static_cast<std::uint32_t>(m_visits.size());
        }
        Visit& added = m_visits.emplace_back();
        added.point = point;
        added.next = next;
    }

    bool tryFirst(std::uint32_t visit, unsigned bit) {
        std::uint16_t& tried = m_tried[m_visits[visit].point.state];
        const bool first = (tried & bit) == 0;
        tried |= bit;
        return first;
    }

    /// Visits all that lies straight back from a corner, then queues it as corners, the furthest first.
    template <typename Earlier>
    void followLeg(std::uint32_t corner, Heading heading, const Earlier& earlier) {
        const auto first = static_cast<std::uint32_t>(m_visits.size());
        for (std::uint32_t from = corner, next = first;; from = next++) {
            if (tryFirst(from, 1U << heading)) {
                earlier(PathPoint(m_visits[from].point), heading, [&](PathPoint point) { visit(point, from); });
            }
            if (next == m_visits.size() || heading == noHeading || m_arrival != none) {
                break;
            }
        }
        for (auto index = static_cast<std::uint32_t>(m_visits.size()); index-- > first;) {
            if (tryFirst(index, cornerBit)) {
                m_corners.push_back(index);
            }
        }
    }

    std::uint32_t m_start = 0;
    std::uint32_t m_arrival = none; ///< The first visit to the start.
    std::vector<PathPoint> m_goalBuffer;
    std::vector<Visit> m_visits;
    std::vector<std::uint32_t> m_corners;
    std::vector<std::uint16_t> m_tried; ///< By state: a bit for each heading followed back from it, and `cornerBit`.
    std::vector<PathPoint> m_path;
};

} // namespace escarp::movement
