#pragma once

#include "core/movement/path_segment.h"
#include "core/movement/step_graph.h"

namespace escarp::movement {

/// Recovers the nodes of all cheapest paths between two nodes from those of the canonical ones, by undoing the
/// replacements of `JumpTables`: a node joins if it lies between two members at exactly the difference of their costs.
class CheapestPathNodes {
public:
    explicit CheapestPathNodes(StepGraph& graph) : m_graph(graph) {}

    /// `segments` are those of all canonical cheapest paths to `goal`, which cost `total`.
    void assign(std::span<const PathSegment> segments, Node goal, Cost total);
    /// True for a member and its cost, and false unless a path from the start reaches `node` at `cost`.
    /// `node` is a member or the other end of one of its arcs.
    bool hasPathTo(Node node, Cost cost) const { return m_bounds[node].upper == cost.millionths - m_offset; }

private:
    /// On the cost from the start, through the neighbouring members. They are equal for a member. `m_offset` is added
    /// to the lower one and taken off the upper one, so raising it voids all bounds without a pass over them.
    struct Bounds {
        std::int64_t lower = 0;
        std::int64_t upper = 0;
    };

    /// Empties the set, for paths that cost `total`.
    void reset(Cost total);
    /// `node` is on a cheapest path, which reaches it at `cost`.
    void add(Node node, Cost cost);
    /// Adds the nodes that the replacements removed.
    template <int headingCount>
    void closeWithHeadings();

    StepGraph& m_graph;
    std::vector<Bounds> m_bounds; ///< By node.
    std::int64_t m_offset = 0;
    Cost m_total;
    std::vector<Node> m_worklist;
};

} // namespace escarp::movement
