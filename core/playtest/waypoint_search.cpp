#include "core/playtest/waypoint_search.h"

#include <queue>

namespace escarp::playtest {
namespace {

class WaypointSearch {
public:
    WaypointSearch(MoveGraph& graph, const WaypointRequest& request) : m_graph(graph), m_request(request) {}

    WaypointResult run(const NodeSet& goals) {
        WaypointResult result;
        offerLabel({m_request.start});
        while (!m_queue.empty() && result.settledCount < m_request.maxSettledCount) {
            const std::uint32_t index = std::get<std::uint32_t>(m_queue.top());
            m_queue.pop();
            const Label label = m_labels[index];
            Record& record = getRecord(label.node);
            if (label.costSinceStop >= record.settledCostSinceStop) {
                continue;
            }
            record.settledCostSinceStop = label.costSinceStop;
            ++result.settledCount;
            const bool canStop = index == 0 || m_graph.canStop(ArcDirection::Outgoing, label.node);
            if (canStop && goals.contains(label.node)) {
                result.waypoints = traceWaypoints(index);
                return result;
            }
            if (canStop) { // No later label can do better from here.
                record.settledCostSinceStop = {};
            }
            for (const MoveGraph::Arc arc : m_graph.getArcs(ArcDirection::Outgoing, label.node)) {
                const movement::EdgeCost& step = m_graph.getCost(arc);
                offerLabel({arc.other, index, label.cost + step.cost + Cost{step.doubling.millionths / 2},
                            (canStop ? Cost{} : label.costSinceStop) + step.cost});
            }
        }
        result.isExhaustive = m_queue.empty();
        return result;
    }

private:
    static constexpr Cost maxCost{INT64_MAX};

    struct Label {
        Node node = 0;
        std::uint32_t parent = 0;
        Cost cost{};
        Cost costSinceStop{};
    };
    /// The minima over the labels of one node.
    struct Record {
        Cost cost = maxCost;
        Cost costSinceStop = maxCost;
        Cost settledCostSinceStop = maxCost;
    };
    /// The weighted estimate, a tie-breaker and the index of a label.
    using Entry = std::tuple<Cost, std::uint64_t, std::uint32_t>;

    Record& getRecord(Node node) {
        const std::uint64_t key = std::uint64_t{node} + 1;
        m_recordIndices.insert(key, static_cast<std::uint32_t>(m_records.size()));
        m_records.resize(m_recordIndices.size());
        return m_records[m_recordIndices.find(key)];
    }

    void offerLabel(const Label& label) {
        Record& record = getRecord(label.node);
        if (label.costSinceStop > m_request.pointsPerTurn || label.costSinceStop >= record.settledCostSinceStop ||
            (label.cost >= record.cost && label.costSinceStop >= record.costSinceStop)) {
            return;
        }
        record.cost = std::min(record.cost, label.cost);
        record.costSinceStop = std::min(record.costSinceStop, label.costSinceStop);
        const Place place = m_graph.getPlaces().getPlace(label.node);
        const Cost remainder = m_graph.getMinCost(place.cell(), {m_request.targetCell, m_request.targetCell});
        m_queue.emplace(label.cost + Cost{remainder.millionths * m_request.weightPercent / 100},
                        getTieBreaker(m_request.rng, place), static_cast<std::uint32_t>(m_labels.size()));
        m_labels.push_back(label);
    }

    std::vector<Place> traceWaypoints(std::uint32_t goal) {
        std::vector<Place> waypoints;
        Cost nextCost = maxCost;
        for (std::uint32_t index = goal; index != 0; index = m_labels[index].parent) {
            if (const Label& label = m_labels[index];
                label.cost <= nextCost && m_graph.canStop(ArcDirection::Outgoing, label.node)) {
                waypoints.push_back(m_graph.getPlaces().getPlace(label.node));
                nextCost = label.cost - m_request.waypointSpacing;
            }
        }
        return waypoints;
    }

    MoveGraph& m_graph;
    const WaypointRequest& m_request;
    std::vector<Label> m_labels;
    std::vector<Record> m_records;
    movement::IntegerMap m_recordIndices;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace

WaypointResult findWaypoints(MoveGraph& graph, const NodeSet& goals, const WaypointRequest& request) {
    return WaypointSearch(graph, request).run(goals);
}

} // namespace escarp::playtest
