#pragma once

#include "core/analysis/connectivity_graph.h"

#include <functional>
#include <unordered_map>

namespace escarp {

/// A maximum flow in which each removable node has capacity 1, and all else is unbounded. By Menger's theorem, its
/// value is the size of a minimum vertex cut.
///
/// A node that carries flow is split into two states: its entry has the node's number, and its exit that number plus
/// the graph's size. Any other node is one state.
class VertexFlow {
public:
    using Node = ConnectivityGraph::Node;
    using State = std::uint32_t;

    /// `graph` must outlive the flow. `sources` and `sinks` each hold no node twice.
    VertexFlow(const ConnectivityGraph& graph, std::span<const Node> sources, std::span<const Node> sinks,
               std::function<bool(Node)> isRemovable);

    /// Returns false if the flow is unbounded or exceeds `maxValue`, or `progress` was cancelled.
    bool maximize(int maxValue, const WorkProgress& progress);
    int getValue() const { return static_cast<int>(m_pathEnds.size()); }
    /// One path from a source to a sink for each unit of flow.
    std::vector<std::vector<Node>> decomposePaths() const;

private:
    friend class MinimumCuts;
    static constexpr State noState = UINT32_MAX;

    Node getNode(State state) const { return state < m_graph.size() ? state : state - m_graph.size(); }
    State getExit(Node node) const { return m_loads[node] == 0 ? node : node + m_graph.size(); }
    bool isSinkExit(State state) const { return m_isSink[getNode(state)] != 0 && state == getExit(getNode(state)); }
    /// Calls `visit(State)` for each successor in the residual graph.
    template <typename Visit>
    void forEachSuccessor(State state, const Visit& visit) const;
    int estimateDistance(State state) const;
    /// Returns the sink exits of disjoint paths, at most one from each source.
    std::vector<State> findAugmentingPaths();
    /// Returns whether `node` is removable.
    bool addInflow(Node node, Node predecessor);
    /// Returns false if no removable node bounds the path.
    bool augment(State end);

    const ConnectivityGraph& m_graph;
    std::vector<Node> m_sources;
    std::function<bool(Node)> m_isRemovable;
    CellRect m_sinkBounds;
    std::size_t m_sinkCount;
    std::vector<std::uint8_t> m_isSink;
    std::vector<std::uint8_t> m_hasUnitCapacity; ///< By node: `m_isRemovable`, once it has carried flow.
    std::vector<std::uint16_t> m_loads;          ///< By node: the flow through it.
    /// For each unit of flow into a node, the node that it comes from, or `PlaceNumbers::none` where it begins.
    std::unordered_multimap<Node, Node> m_inflows;
    std::vector<Node> m_pathEnds;
    std::vector<State> m_parents; ///< By state, in the last search.
    std::vector<State> m_visited;
};

/// All minimum cuts of a maximized flow. They are the closed sets of the condensed residual graph (Picard and
/// Queyranne), and can be exponentially many.
class MinimumCuts {
public:
    using Node = VertexFlow::Node;

    /// `candidates` are the nodes of `flow.decomposePaths()`.
    MinimumCuts(const VertexFlow& flow, std::span<const Node> candidates);

    /// Whether `candidates[index]` is in any minimum cut.
    bool isInAnyCut(std::size_t index) const { return m_splits[index].entry != m_splits[index].exit; }
    /// Builds a minimum cut greedily: takes each index of `preference` that fits those already taken. `preference` must
    /// hold every index that `isInAnyCut`, once.
    std::vector<std::size_t> selectCut(std::span<const std::size_t> preference) const;

private:
    /// The components of a candidate's two states. Equal if it is in no minimum cut.
    struct Split {
        std::uint32_t entry = 0;
        std::uint32_t exit = 0;
    };

    std::size_t m_cutSize;
    std::vector<Split> m_splits;
    Digraph m_condensation;
    Digraph m_transpose;
    std::vector<std::uint8_t> m_onSourceSide; ///< By component: in every minimum cut.
    std::vector<std::uint8_t> m_onSinkSide;
};

} // namespace escarp
