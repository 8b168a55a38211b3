#pragma once

#include "core/analysis/component_graph.h"

namespace escarp {

/// One chunk of a `ComponentGraph`. Its components are known by their local indexes.
struct ComponentGraph::Block {
    std::array<std::uint16_t, Chunk::area> labels{}; ///< By tile: its component.
    ChunkBits stops{};
    Digraph innerEdges{}; ///< From each component to those of this chunk.
    Digraph exits{};      ///< From each component to the numbers of places in other chunks.

    // All that follows is derived from the above.
    std::vector<std::uint16_t> stopCounts{}; ///< By component.
    std::vector<std::uint16_t> firstStops{}; ///< By component: the index of a tile.
    /// The components with a stop that have a successor, and the two largest of those that have none.
    std::vector<std::uint16_t> roots{};
    std::vector<std::pair<Marks, ChunkBits>> selections{}; ///< The latest results of `selectStops`.

    std::uint32_t getComponentCount() const { return innerEdges.getNodeCount(); }
    bool hasSameSteps(const Block& other) const {
        return labels == other.labels && stops == other.stops && innerEdges == other.innerEdges && exits == other.exits;
    }
    /// Sets the members from `stopCounts` to `roots`.
    void deriveSummary();
};

/// The result of `selectStops` for marks that differ little from one use to the next.
struct ComponentGraph::StopSelection {
    Marks marks{};
    std::shared_ptr<TileMask> tiles{};   ///< Null before the first use.
    std::vector<std::uint8_t> isStale{}; ///< By slot: its block has been replaced.
    bool isCurrent = false;
};

/// The parts: the strongly connected components of the whole board, as sets of those of the chunks.
///
/// An edit can change only the parts that a replaced block or its former exits lead to, so only those are searched
/// again. All other parts are searched only if the largest is no longer known to outrank them.
struct ComponentGraph::Condensation {
    struct MarkIndex {
        const ComponentGraph* graph = nullptr;
        std::size_t operator()(Component component) const { return graph->getMarkIndex(component); }
    };
    struct Rank {
        int stopCount = 0;
        Place firstStop{};

        bool outranks(const Rank& other) const {
            return std::pair(stopCount, other.firstStop) > std::pair(other.stopCount, firstStop);
        }
    };

    BasicStronglyConnectedComponents<MarkIndex> parts; ///< Those that have been searched since the last change.
    bool isCurrent = false;
    std::optional<Component> largest{}; ///< A member of it. None if the unit can stop nowhere.
    Rank largestRank{};
    std::optional<Rank> otherRankBound{}; ///< No other part outranks it. None until all parts have been searched.
    std::vector<Slot> changedSlots{};     ///< This and the next are since `largest` was found.
    std::vector<PlaceNumbers::Number> formerExits{};
    std::uint32_t classifiedCount = 0; ///< Of `parts`: those for which `reachesLargest` is known.
    Marks reachesLargest{};
    Marks reachedFromLargest{};
    StopSelection stopsReachingLargest{};
    StopSelection stopsFromLargest{};

    /// Forgets the searched parts. Call it before any mark index changes.
    void clearParts(const ComponentGraph& graph);
};

} // namespace escarp
