#pragma once

#include "core/movement/jump_tables.h"
#include "core/movement/path_segment.h"

namespace escarp::movement {

/// The order of `PathTieBreaker`, for ground where equally cheap paths differ only by swaps of successive steps. There
/// the arcs of all cheapest paths are one bit each, and neither finding them nor following them compares costs.
class SwapTieBreaker {
public:
    SwapTieBreaker(StepGraph& graph, JumpTables& tables) : m_graph(graph), m_tables(tables) {}

    /// Replaces `steps` with the chosen path. `segments` are those of all canonical cheapest paths from `start` to
    /// `goal`. False, with `steps` unchanged, if a cheapest path enters a page with `hasOtherTies`.
    bool findPath(std::span<const PathSegment> segments, Node start, Node goal, std::vector<RouteStep>& steps);

private:
    /// The index of a block times `StepPage::area`, plus the index in its page.
    using LocalNode = std::uint32_t;
    static constexpr LocalNode noBlock = UINT32_MAX;
    static constexpr unsigned outShift = 8;

    /// A page that a cheapest path enters.
    struct Block {
        Node firstNode = 0;
        const JumpTables::Table* table = nullptr;
    };
    /// A straight line of the breadth-first search. Its nodes in `m_visits` run away from the goal.
    struct Leg {
        std::uint32_t firstVisit = 0;
        std::uint32_t parentLeg = 0;
        std::uint32_t parentVisit = 0; ///< The corner from which it leads back.
        Heading heading = noHeading;
    };

    LocalNode findLocalNode(Node node);
    LocalNode getNeighbour(SearchDirection direction, LocalNode node, Heading heading);
    const JumpTables::Pattern& getPattern(LocalNode node) const {
        return m_tables.getPattern(*m_blocks[node / StepPage::area].table, node);
    }
    void addSegment(const PathSegment& segment);
    /// Swaps the arcs `first` into `corner` and `second` out of it, and goes on along `second`.
    void swapAlongLine(LocalNode corner, Heading first, Heading second);
    /// Adds the arcs of all paths that swaps lead to.
    void addSwappedArcs();
    /// Ends with `start` as the last visit of the last leg.
    void searchLegs(LocalNode start, LocalNode goal);
    void writeSteps(std::vector<RouteStep>& steps) const;

    StepGraph& m_graph;
    JumpTables& m_tables;
    bool m_hasOtherTies = false;
    std::vector<Block> m_blocks;
    std::vector<LocalNode> m_firstLocalNodes; ///< By page.
    /// By local node: the bit set of the headings of the arcs into it, and above `outShift` of those out of it.
    std::vector<std::uint16_t> m_arcs;
    std::vector<LocalNode> m_corners; ///< Where a swap may add arcs.
    std::vector<LocalNode> m_visits;
    std::vector<Leg> m_legs;
};

} // namespace escarp::movement
