#pragma once

#include "core/movement/step_graph.h"

namespace escarp::movement {

/// Costs across open ground of the cheapest kind, which no path without links can beat.
class OpenGround {
public:
    explicit OpenGround(StepRule& rule);

    Cost between(Cell from, Cell to) const {
        if (m_grid.isHex()) {
            return m_straight * m_grid.distance(from, to);
        }
        const int across = std::abs(to.x - from.x);
        const int along = std::abs(to.y - from.y);
        return m_straight * std::abs(across - along) + m_diagonal * std::min(across, along);
    }

private:
    Grid m_grid;
    Cost m_straight;
    Cost m_diagonal;
};

/// A lower bound on the cost from a node to the nearest of some goals. It is zero at each goal and falls by no more
/// than a step costs, so A* settles every state at its true cost.
class Heuristic {
public:
    Heuristic(StepGraph& graph, std::span<const Node> goals);

    /// Whether links leave the bound as good as on open ground.
    bool ignoresLinks() const { return m_byLink == noLink; }
    Cost from(Cell cell) const {
        return std::max(std::min(m_open.between(cell, m_target), m_byLink) - m_spread, Cost{});
    }
    Cost from(Node node) const { return from(m_graph->placeOf(node).cell()); }

private:
    static constexpr Cost noLink{std::numeric_limits<std::int64_t>::max()};

    const StepGraph* m_graph;
    OpenGround m_open;
    Cell m_target;
    Cost m_byLink = noLink; ///< The least that a path can cost if it takes a link that beats open ground.
    Cost m_spread;          ///< From the furthest goal to the first.
};

} // namespace escarp::movement
