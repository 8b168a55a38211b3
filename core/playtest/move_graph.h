#pragma once

#include "core/movement/navigator.h"
#include "core/movement/step.h"
#include "core/playtest/place_table.h"
#include "core/playtest/roster.h"

namespace escarp::movement {
class StepRule;
} // namespace escarp::movement

namespace escarp::playtest {

enum class ArcDirection : std::uint8_t { Outgoing, Incoming };

/// What other units do to a node, as bits.
namespace presence {
constexpr std::uint8_t occupied = 1;
constexpr std::uint8_t blocked = 2;
constexpr std::uint8_t inZone = 4;
constexpr std::uint8_t blockedLeap = 8; ///< A leap that starts on the node is blocked.
} // namespace presence

/// The answers of the step rule for unit types that move alike, memoised node by node: their steps on an empty board,
/// and how each other unit restricts them. It holds no rule of its own.
class MoveGraph {
public:
    struct Arc {
        Node other = 0;
        std::uint32_t costIndex : 25 = 0;
        std::uint32_t heading : 4 = 0; ///< Of the step, whichever end it is seen from.
        std::uint32_t kind : 3 = 0;    ///< A `StepKind`.
    };
    struct UnitEffect {
        Node node = 0;
        std::uint8_t flags = 0;        ///< Bits of `presence`.
        Node leapTarget = invalidNode; ///< With `presence::blockedLeap`.
    };

    /// `type` without the members on which no step and no line of fire depends. Equal profiles share a graph.
    static UnitType getProfile(UnitType type);

    /// `level` and `places` must outlive the graph.
    MoveGraph(const Level& level, const UnitType& profile, PlaceTable& places);
    ~MoveGraph();
    MoveGraph(const MoveGraph&) = delete;
    MoveGraph& operator=(const MoveGraph&) = delete;

    PlaceTable& getPlaces() { return m_places; }
    /// Its move is zero, so it answers only the queries that have no turns.
    Navigator& getNavigator() { return m_navigator; }
    bool alternates() const { return m_alternates; }
    bool teleports() const { return m_teleports; }
    /// For a place on a path.
    bool isHole(Place place) const { return m_crossesHoles && !m_level.board.at(place).exists(); }
    Cost getMinStepCost() const { return m_minStepCost; }
    /// No step costs less for each cell that it covers. A long link can make it zero.
    Cost getMinCellCost() const { return m_minCellCost; }
    /// Whether a link is so cheap for its length that distances say little about costs.
    bool hasShortcuts() const { return m_minCellCost * 4 < m_minGroundCost; }
    /// A lower bound on the number of cells that a path between `cell` and `cells` covers.
    int getDistance(Cell cell, const CellRect& cells) const {
        const int across = std::max({cells.min.x - cell.x, cell.x - cells.max.x, 0});
        const int along = std::max({cells.min.y - cell.y, cell.y - cells.max.y, 0});
        return m_hasFourHeadings ? across + along : std::max(across, along);
    }
    /// A lower bound on the cost between `cell` and `cells`.
    Cost getMinCost(Cell cell, const CellRect& cells) const { return m_minCellCost * getDistance(cell, cells); }
    std::size_t getByteCount() const;

    /// Valid until the next call.
    std::span<const Arc> getArcs(ArcDirection direction, Node node) {
        const NodeEntry& entry = getEntry(direction, node);
        return {m_arcs.data() + entry.firstArc, entry.arcCount};
    }
    const movement::EdgeCost& getCost(Arc arc) const { return m_costs[arc.costIndex]; }
    /// On an empty board. `direction` selects the arcs that are derived if the node is new.
    bool canStop(ArcDirection direction, Node node) { return getEntry(direction, node).canStop; }
    /// Whether other units let the unit enter a node that has the `presence` bits `flags`.
    bool canEnter(std::uint8_t flags, bool canStopThere) const {
        return m_canEnter[canStopThere ? 1 : 0][flags % presence::blockedLeap];
    }
    /// The effects of `other` at `position` on `mover`. Those of several units add up. Valid until the next call.
    std::span<const UnitEffect> getEffects(const CombatantSpec& mover, const CombatantSpec& other, Node position);

private:
    struct NodeEntry {
        std::uint32_t firstArc = 0;
        std::uint32_t arcCount : 30 = 0;
        bool canStop : 1 = false;
        bool isDerived : 1 = false;
    };
    struct EffectRange {
        std::uint32_t first = UINT32_MAX;
        std::uint32_t count = 0;
    };

    const NodeEntry& getEntry(ArcDirection direction, Node node) {
        const std::vector<NodeEntry>& entries = m_entries[static_cast<std::size_t>(direction)];
        if (node >= entries.size() || !entries[node].isDerived) [[unlikely]] {
            addEntry(direction, node);
        }
        return entries[node];
    }
    [[gnu::noinline]] void addEntry(ArcDirection direction, Node node);
    NodeEntry deriveArcs(ArcDirection direction, Node node);
    movement::Heading findHeading(Place from, Place to, StepKind kind) const;
    [[gnu::noinline]] void deriveEffects(const CombatantSpec& mover, const CombatantSpec& other, Place position);

    const Level& m_level;
    PlaceTable& m_places;
    Navigator m_navigator;
    std::unique_ptr<movement::StepRule> m_rule;
    bool m_alternates;
    bool m_teleports;
    bool m_crossesHoles;
    bool m_hasFourHeadings;
    Cost m_minStepCost;
    Cost m_minGroundCost;
    Cost m_minCellCost;
    std::array<std::array<bool, presence::blockedLeap>, 2> m_canEnter{};
    std::array<std::vector<NodeEntry>, 2> m_entries; ///< By direction and node.
    std::vector<Arc> m_arcs;
    std::vector<movement::EdgeCost> m_costs;
    std::map<std::pair<Cost, Cost>, std::uint32_t> m_costIndices;
    std::vector<NodeMap<EffectRange>> m_effectRanges; ///< By `CombatantSpec::obstacleIndex`, then enemy or ally.
    std::vector<UnitEffect> m_effects;
    OutgoingEdges m_edges;
};

/// The sum of the effects of some units on one mover.
class PresenceMap {
public:
    void clear();
    void add(std::span<const MoveGraph::UnitEffect> effects);

    /// Bits of `presence`.
    std::uint8_t getFlags(Node node) const { return node < m_flags.size() ? m_flags[node] : 0; }
    /// Whether the step `arc` between `from` and `to` is a leap that a unit blocks.
    bool blocksLeap(MoveGraph::Arc arc, Node from, Node to) const {
        return static_cast<StepKind>(arc.kind) == StepKind::Leap && (getFlags(from) & presence::blockedLeap) != 0 &&
               std::ranges::contains(m_blockedLeaps, std::pair(from, to));
    }
    bool hasBlockedLeaps() const { return !m_blockedLeaps.empty(); }

private:
    std::vector<std::uint8_t> m_flags; ///< By node.
    std::vector<Node> m_flaggedNodes;
    std::vector<std::pair<Node, Node>> m_blockedLeaps;
};

} // namespace escarp::playtest
