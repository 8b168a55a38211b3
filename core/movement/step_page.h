#pragma once

#include "core/movement/step.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace escarp::movement {

/// A place in a `StepGraph`: the number of its page, then its index in the page.
using Node = std::uint32_t;

/// Which steps of a node: those that leave it or those that land on it.
enum class SearchDirection : std::uint8_t { Out, In };

/// An allowed step, seen from one of its ends. A walk to a neighbour on the same layer is near; all others are far.
struct Arc {
    Node other = 0;
    Heading heading = noHeading; ///< Of the step, whichever end it is seen from.
    StepKind kind = StepKind::Walk;
    EdgeCost edgeCost{};
};

/// What a unit finds on a node.
struct NodeFlags {
    bool surface : 1 = false; ///< There is a tile.
    bool passable : 1 = false;
    bool canStop : 1 = false;
    bool zone : 1 = false;
    std::uint8_t padding : 4 = 0; ///< So that flags can be compared as bytes.
};

/// The near steps of a node by heading. Each is an index into an `EdgeCostTable`, or 0 for no step.
using NearSteps = std::array<std::uint8_t, maxHeadings>;

/// Distinct edge costs, so that a step takes one byte.
class EdgeCostTable {
public:
    /// The cost of a step that does not exist, so that a search need not test for it.
    static constexpr Cost noStep{std::int64_t{1} << 56};

    const EdgeCost& operator[](std::uint8_t index) const { return m_edgeCosts[index]; }
    /// The index of `edgeCost`, which is added if it is new. 0 if the table is full.
    std::uint8_t intern(const EdgeCost& edgeCost);

private:
    std::array<EdgeCost, 256> m_edgeCosts{EdgeCost{noStep}};
    std::array<std::uint8_t, 256> m_recentIndices{}; ///< By a hash of the edge cost.
    std::size_t m_size = 1;
};

/// What the step rule says of a square of cells on one layer, packed for searches.
struct StepPage {
    static constexpr int shift = 4;
    static constexpr int side = 1 << shift;
    static constexpr Node area = side * side;
    static constexpr Cost noStep = EdgeCostTable::noStep;

    using Flags = std::array<NodeFlags, area>;

    /// The part of a page that does not depend on its position or on units. Pages of uniform ground share it.
    struct Table {
        std::array<std::array<NearSteps, area>, 2> nearSteps{}; ///< By search direction and node.
        Flags ground{};                                         ///< Without the other units.
    };
    struct FarArcs {
        std::vector<Arc> listed;
        std::vector<std::uint32_t> listStarts; ///< If `hasFarArcs`, the arcs of node n start at `listStarts[n]`.
    };

    static constexpr Place keyOf(Place place) { return {place.x >> shift, place.y >> shift, place.layer}; }
    static constexpr Node indexOf(Cell cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }
    static constexpr CellRect cellsOf(Place key) {
        return {{key.x * side, key.y * side}, {key.x * side + side - 1, key.y * side + side - 1}};
    }
    static constexpr bool isBlocked(const Arc& arc) { return arc.edgeCost.cost >= noStep; }

    const NearSteps& getNearSteps(SearchDirection searchDirection, Node node) const {
        return table->nearSteps[static_cast<std::size_t>(searchDirection)][node % area];
    }
    const FarArcs& getFarArcs(SearchDirection searchDirection) const {
        return farArcsByDirection[static_cast<std::size_t>(searchDirection)];
    }
    std::span<const Arc> farArcs(SearchDirection searchDirection, Node node) const {
        const FarArcs& all = getFarArcs(searchDirection);
        return !hasFarArcs ? std::span<const Arc>{}
                           : std::span(all.listed.data() + all.listStarts[node % area],
                                       all.listed.data() + all.listStarts[node % area + 1]);
    }

    std::shared_ptr<const Table> table;
    /// The same for all pages of a graph until it is full. Near steps that a page's own table cannot hold are far arcs.
    std::shared_ptr<const EdgeCostTable> edgeCosts;
    std::array<Node, 9> around{}; ///< The first nodes of the three by three pages with this one in the middle.
    bool hasFarArcs = false;
    Flags flags{};                    ///< Among the other units.
    std::uint64_t changeRevision = 0; ///< Of the graph when `table` or `flags` last changed.
    std::array<FarArcs, 2> farArcsByDirection{};
    std::vector<Arc*> blockedLeaps; ///< The far arcs that other units block. `noStep` is added to the cost of each.
};

} // namespace escarp::movement
