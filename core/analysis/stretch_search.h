#pragma once

#include "core/movement/navigator.h"

#include <queue>
#include <unordered_map>

namespace escarp {

/// Whether a unit of `type` can take `step` in some turn.
inline bool canAffordStep(const Rules& rules, const UnitType& type, const OnwardStep& step) {
    return rules.leftover == Leftover::Kept ? type.move > Cost{} : step.cost <= type.move;
}

/// Whether a graph of this type needs numbers for holes.
inline bool passesHoles(const UnitType& type) {
    return type.crossesHoles || type.reach == ReachStyle::Distance;
}

/// A stretch is a run of places on which a unit cannot stop. Where leftover points are lost, one move must cover it.
class StretchSearch {
public:
    enum class Stops : std::uint8_t {
        All,
        Sufficient ///< Leaves out those that a listed stop leads to at a lower cost. Reachability stays the same.
    };

    explicit StretchSearch(Navigator& navigator) : m_navigator(navigator) {}

    bool canStop(Place place);
    /// The first places to stop that one move from `start` leads to through a stretch. Sorted; valid until the next
    /// call.
    std::span<const Place> findStopsBeyond(Place start, Stops stops);
    /// Holds every place that any call has visited.
    CellRect getVisitedCells() const { return m_visitedCells; }
    std::size_t getVisitCount() const { return m_visitCount; }

private:
    struct Node {
        bool canStop = false;
        std::vector<std::pair<OnwardStep, Node*>> steps{}; ///< A target is null until it has been looked up.
        std::size_t search = 0;                            ///< The call to which the members below belong.
        std::array<Cost, 2> spent{};                       ///< By the parity of diagonals: the minimum so far.
        bool isListed = false;
    };
    struct Entry {
        Cost spent{};
        Node* node = nullptr;
        bool isOdd = false;

        bool operator>(const Entry& other) const { return spent > other.spent; }
    };

    Node& getNode(Place place);
    /// The target of `node.steps[index]`, prepared for the current call.
    Node& getTarget(Node& node, std::size_t index);
    void expand(const Entry& entry, bool isStart, Stops stops);
    /// Lowers `Node::spent` next to `stop` to what a move from there spends, so that dearer entries end there.
    void addCompetingStart(Node& stop);

    Navigator& m_navigator;
    std::unordered_map<Place, Node> m_nodes;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    std::vector<Place> m_stops;
    OutgoingEdges m_edges;
    std::size_t m_search = 0;
    CellRect m_visitedCells;
    std::size_t m_visitCount = 0;
};

} // namespace escarp
