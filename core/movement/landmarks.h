#pragma once

#include "core/movement/prefetch.h"
#include "core/movement/step_graph.h"

namespace escarp::movement {

class CostSearch;

/// The costs to and from a few far-flung nodes. By the triangle inequality they bound the cost between any two nodes,
/// far more tightly than open ground does where walls force detours. They are added only as routes on an unchanged
/// level earn them, so they never cost much more than the searching already done.
class Landmarks {
public:
    explicit Landmarks(StepGraph& graph) : m_graph(graph) {}

    /// Adds to the counter of settled states that triggers landmark preprocessing.
    void addSettledCount(std::size_t states) { m_settledCount += states; }
    /// Forgets landmarks that are out of date, and adds one that `start` is connected to if it has been earned.
    /// True if it has used the two searches for that.
    bool update(Node start, CostSearch& outward, CostSearch& inward);

    bool empty() const { return m_count == 0; }
    /// No path from one passable node to another costs less.
    Cost between(Node from, Node to) const {
        const Row& here = rowOf(from);
        const Row& there = rowOf(to);
        std::int16_t maxDifference = 0;
        for (std::size_t column = 0; column < here.size(); ++column) {
            maxDifference = std::max(maxDifference, static_cast<std::int16_t>(here[column] - there[column]));
        }
        return Cost{std::int64_t{1} << m_unitShift} *
               (maxDifference - 1); // Less one, because each of the two was rounded down.
    }
    void prepare(Node node) const { prefetch(&rowOf(node)); }

private:
    static constexpr std::size_t capacity = 8;
    static constexpr std::int16_t beyond = INT16_MAX; ///< Or further, or no path at all.

    /// For each landmark, the cost to it and minus the cost from it, shifted right by `m_unitShift`.
    using Row = std::array<std::int16_t, 2 * capacity>;
    static constexpr Row apart{beyond, -beyond, beyond, -beyond, beyond, -beyond, beyond, -beyond,
                               beyond, -beyond, beyond, -beyond, beyond, -beyond, beyond, -beyond};

    const Row& rowOf(Node node) const { return node < m_rows.size() ? m_rows[node] : apart; }
    int remoteness(Node node) const;
    bool isReached(const CostSearch& search, Node node);
    /// Whether each step between the nodes that `outward` reached costs the same in both directions.
    bool isSymmetric(const CostSearch& outward);
    void fillColumn(const CostSearch& search, std::size_t column, int sign);

    StepGraph& m_graph;
    std::uint64_t m_revision = 0;
    std::size_t m_count = 0;
    std::size_t m_settledCount = 0;
    std::size_t m_threshold = 0; ///< The settled state count at which the next landmark is computed.
    Node m_furthest = 0;         ///< From every landmark so far.
    bool m_isSymmetric = false;  ///< Of the nodes that the last landmark reaches.
    int m_unitShift = 0;
    std::vector<Row> m_rows; ///< By node.
};

} // namespace escarp::movement
