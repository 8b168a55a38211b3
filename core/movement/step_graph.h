#pragma once

#include "core/movement/occupancy_filter.h"
#include "core/movement/page_derivation.h"

namespace escarp::movement {

/// The best arrival of a search on one node.
struct NodeArrival {
    Node node = 0;
    Cost total{};
    int turn = 1;
};

/// The allowed steps as a graph. Pages are derived from the step rule when a search first needs them, and again
/// after an edit near them, so no work is ever in proportion to the board.
class StepGraph {
public:
    struct Neighbour {
        static constexpr std::uint8_t samePage = 4;

        std::uint8_t page = 0; ///< In `StepPage::around`.
        std::uint8_t index = 0;
    };

    StepGraph(const Level& level, const UnitType& type, SearchWork& work, const EffectSelector& selector = {});
    StepGraph(const StepGraph&) = delete;
    StepGraph& operator=(const StepGraph&) = delete;

    StepRule& rule() { return m_rule; }
    const OccupancyFilter& occupancyFilter() const { return m_occupancyFilter; }
    SearchWork& work() { return m_work; }

    void tilesChanged(std::span<const Place> tiles);
    /// Takes the other units from `mover`.
    void surround(const Mover& mover);
    /// Differs after any change that could invalidate a search.
    std::uint64_t revision() const { return m_revision; }

    /// A key for an `IntegerMap`, of a place or of the key of a page.
    static std::uint64_t packKey(Place key) {
        const auto getBits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
        return getBits(key.x) | getBits(key.y) << 16U | (getBits(key.layer) + 1) << 32U;
    }
    /// Nodes keep their numbers for the life of the graph.
    Node nodeAt(Place place) { return firstNodeOf(StepPage::keyOf(place)) + StepPage::indexOf(place.cell()); }
    Place placeOf(Node node) const {
        const Place key = m_slots[node / StepPage::area].key;
        const int index = static_cast<int>(node % StepPage::area);
        return {key.x * StepPage::side + index % StepPage::side, key.y * StepPage::side + index / StepPage::side,
                key.layer};
    }
    /// Grows as pages are derived.
    std::size_t nodeCount() const { return m_slots.size() * StepPage::area; }

    /// Valid until the revision changes.
    const StepPage& pageOf(Node node) {
        const Slot& slot = m_slots[node / StepPage::area];
        return slot.revision == m_revision ? *slot.page : refresh(node / StepPage::area);
    }
    NodeFlags getFlags(Node node) { return pageOf(node).flags[node % StepPage::area]; }

    const EdgeCostTable& getSharedEdgeCosts() const { return m_deriver.getSharedEdgeCosts(); }

    /// The other end of the near step with `heading` that leaves or lands on `node`, relative to the page of `node`.
    Neighbour getNeighbourInPages(SearchDirection searchDirection, Node node, Heading heading) const {
        return m_neighbours[static_cast<std::size_t>(searchDirection)][node % StepPage::area][heading];
    }
    /// The same as a node. `node` lies in `page`.
    Node getNeighbour(SearchDirection searchDirection, const StepPage& page, Node node, Heading heading) const {
        const Neighbour neighbour = getNeighbourInPages(searchDirection, node, heading);
        return page.around[neighbour.page] + neighbour.index;
    }
    /// That step. It costs `noStep` if there is none.
    Arc nearArc(SearchDirection searchDirection, const StepPage& page, Node node, Heading heading) const {
        return {getNeighbour(searchDirection, page, node, heading), heading, StepKind::Walk,
                (*page.edgeCosts)[page.getNearSteps(searchDirection, node)[heading]]};
    }
    /// Calls `visit(const Arc&)` for each step that leaves `node`: the near ones by heading, then the far ones.
    template <typename Visit>
    void forEachArcFrom(Node node, const Visit& visit) {
        const StepPage& page = pageOf(node);
        for (Heading heading = 0; heading < m_rule.headings(); ++heading) {
            if (page.getNearSteps(SearchDirection::Out, node)[heading] != 0) {
                visit(nearArc(SearchDirection::Out, page, node, heading));
            }
        }
        for (const Arc& arc : page.farArcs(SearchDirection::Out, node)) {
            if (!StepPage::isBlocked(arc)) {
                visit(arc);
            }
        }
    }
    /// The same, for the steps with one heading that land on `node`.
    template <typename Visit>
    void forEachArcInto(Node node, Heading heading, const Visit& visit) {
        const StepPage& page = pageOf(node);
        if (heading != noHeading && page.getNearSteps(SearchDirection::In, node)[heading] != 0) {
            visit(nearArc(SearchDirection::In, page, node, heading));
        }
        for (const Arc& arc : page.farArcs(SearchDirection::In, node)) {
            if (arc.heading == heading && !StepPage::isBlocked(arc)) {
                visit(arc);
            }
        }
    }

private:
    struct Slot {
        Place key{};
        std::uint64_t revision = 0; ///< Of the graph when the page was last brought up to date.
        std::unique_ptr<StepPage> page{};
    };

    Node firstNodeOf(Place key) {
        const Node node = m_firstNodes.find(packKey(key));
        return node != IntegerMap::missing ? node : addSlot(key);
    }
    Node addSlot(Place key);
    void derive(Place key);
    const StepPage& refresh(std::size_t slot);
    void updateBlockedLeaps(StepPage& page, Place key);
    /// Marks the blocked ones among the leaps that start or end on `place` and may pass over `unitCells`.
    void blockLeapsAt(StepPage& page, Place place, CellRect unitCells);
    void discard(CellRect cells);

    StepRule m_rule;
    OccupancyFilter m_occupancyFilter;
    SearchWork& m_work;
    PageDeriver m_deriver;
    std::uint64_t m_revision = 1;
    std::vector<Slot> m_slots;
    IntegerMap m_firstNodes; ///< By the key of the page.
    std::array<std::array<std::array<Neighbour, maxHeadings>, StepPage::area>, 2>
        m_neighbours{}; ///< By search direction.
};

} // namespace escarp::movement
