#pragma once

#include "core/analysis/digraph.h"
#include "core/analysis/place_numbers.h"
#include "core/analysis/stretch_search.h"

namespace escarp {

/// Where a unit type can get to on an empty board, given any number of turns: the step rule's steps without their
/// costs. A stretch is a run of places on which the unit cannot stop. Where leftover points are lost, one move must
/// cover it, which the graph ignores until `joinStretches`.
class ConnectivityGraph {
public:
    using Node = PlaceNumbers::Number;

    /// `navigator` is on `level`. `numbers` must outlive the graph, which is of no use if `progress` was cancelled.
    /// It leaves out the steps to places that have no number.
    ConnectivityGraph(const Level& level, Navigator& navigator, const PlaceNumbers& numbers,
                      const WorkProgress& progress);

    const PlaceNumbers& numbers() const { return m_numbers; }
    Node size() const { return m_numbers.count(); }
    bool canStop(Node node) const { return m_canStop[node] != 0; }
    std::span<const Node> next(Node node) const { return m_edges.getSuccessors(node); }
    /// Whether any edge is a step that `isShortcut`.
    bool hasShortcuts() const { return m_hasShortcuts; }
    /// Whether there is a stretch that one move must cover.
    bool hasStretches(const Level& level) const;

    /// Replaces the steps through each stretch by one edge, if one move covers it. Returns false, and changes
    /// nothing, if that would take more than a few visits per node.
    bool joinStretches(const Level& level, Navigator& navigator, const WorkProgress& progress);
    /// Removes each shortcut that, whichever tiles are closed, is allowed only while a detour in the graph is open.
    void removeRedundantDiagonals(const Level& level, Navigator& navigator, const WorkProgress& progress);

private:
    /// Whether `predicate(Node)` holds for the target of any edge from `node` that is no shortcut.
    template <typename Predicate>
    bool hasStraightEdge(Node node, const Predicate& predicate) const;
    bool hasStraightEdgeTo(Node from, Node to) const;
    bool coversAllDetours(const Level& level, Navigator& navigator, Node from, Node to) const;

    const PlaceNumbers& m_numbers;
    std::vector<std::uint8_t> m_canStop;
    std::vector<bool> m_omitsSteps; ///< By node: the step rule allows a step from it that is no edge.
    Digraph m_edges;
    std::vector<bool> m_isShortcut; ///< By edge.
    bool m_hasShortcuts = false;
};

} // namespace escarp
