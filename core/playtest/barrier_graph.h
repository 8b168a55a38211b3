#pragma once

#include "core/movement/navigator.h"

#include <unordered_map>

namespace escarp::playtest {

/// Something that play can change so that it may allow more steps: an object with an effect, or tiles that an event
/// changes.
struct Barrier {
    struct Assignment {
        std::string key{};
        PropertyValue value{};
    };

    EntityReference target{};
    bool isOnEdge = false;
    std::vector<Place> places{};           ///< Sorted. For an edge, both its tiles.
    std::vector<Assignment> assignments{}; ///< Each of these values of `target` opens it,
    std::vector<int> events{};             ///< and so does each of these events, by its index.
};

/// The steps that the step rule allows now, together with those that it would allow if barriers were open. It is
/// derived node by node, as a search asks for it.
class BarrierGraph {
public:
    /// The unit of `Edge::time`.
    static constexpr int timePerTurn = 1000;

    struct Edge {
        int to = 0;
        int time = 0;
        std::vector<int> barriers{}; ///< All of these must be open.
    };
    struct Node {
        Place place{};
        bool isExpanded = false;
        bool canStop = false; ///< With its barriers open.
        std::vector<Edge> edges{};
    };

    /// The graph of one unit type. The indices of its nodes depend on earlier queries, so no result may.
    class TypeGraph {
    public:
        TypeGraph(const BarrierGraph& owner, const UnitType& type);

        int getNodeIndex(Place place);
        Place getPlace(int node) const { return m_nodes[node].place; }
        /// Valid until the next call that is not const.
        const Node& expandNode(int node);

    private:
        std::vector<int> findBarriers(Place from, Place to) const;

        const BarrierGraph& m_owner;
        Navigator m_current;
        Navigator m_open;
        std::unordered_map<Place, int> m_indices;
        std::vector<Node> m_nodes;
    };

    /// `level` must outlive the graph.
    explicit BarrierGraph(const Level& level);
    BarrierGraph(const BarrierGraph&) = delete;
    BarrierGraph& operator=(const BarrierGraph&) = delete;

    const std::vector<Barrier>& getBarriers() const { return m_barriers; }
    /// `typeIndex` identifies `type` among the calls.
    TypeGraph& getTypeGraph(std::size_t typeIndex, const UnitType& type);

private:
    Barrier& getBarrier(const EntityReference& target, bool isObject);
    void addAssignment(const GameObject& object, const std::string& key, const PropertyValue& value);
    void addTileChange(int event, const EventAction& action);

    const Level& m_level;
    Level m_openLevel; ///< Each barrier is opened by the first of its assignments or events.
    std::vector<Barrier> m_barriers;
    std::map<std::pair<EntityReference, bool>, std::size_t> m_barrierIndices;
    std::unordered_map<Place, std::vector<int>> m_barriersByPlace;
    std::map<std::size_t, TypeGraph> m_typeGraphs;
};

} // namespace escarp::playtest
