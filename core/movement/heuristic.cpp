#include "core/movement/heuristic.h"

namespace escarp::movement {

OpenGround::OpenGround(StepRule& rule)
    : m_grid(rule.level().grid()), m_straight(rule.cheapestGround()),
      m_diagonal(rule.headings() == maxHeadings ? rule.getDiagonalCost(m_straight).cost : m_straight * 2) {}

Heuristic::Heuristic(StepGraph& graph, std::span<const Node> goals)
    : m_graph(&graph), m_open(graph.rule()), m_target(graph.placeOf(goals.front()).cell()) {
    for (const LinkEdge& linkEdge : graph.rule().links().all()) {
        if (linkEdge.cost < m_open.between(linkEdge.from.cell(), linkEdge.to.cell())) {
            m_byLink =
                std::min(m_byLink, std::max(linkEdge.cost, Cost{}) + m_open.between(linkEdge.to.cell(), m_target));
        }
    }
    for (const Node goal : goals) {
        m_spread = std::max(m_spread, m_open.between(graph.placeOf(goal).cell(), m_target));
    }
}

} // namespace escarp::movement
