#include "core/analysis/vertex_flow.h"

#include <array>
#include <utility>

namespace escarp {

VertexFlow::VertexFlow(const ConnectivityGraph& graph, std::span<const Node> sources, std::span<const Node> sinks,
                       std::function<bool(Node)> isRemovable)
    : m_graph(graph), m_sources(sources.begin(), sources.end()), m_isRemovable(std::move(isRemovable)),
      m_sinkCount(sinks.size()), m_isSink(graph.size()), m_hasUnitCapacity(graph.size()), m_loads(graph.size()),
      m_parents(std::size_t{2} * graph.size(), noState) {
    for (const Node sink : sinks) {
        m_isSink[sink] = 1;
        m_sinkBounds = m_sinkBounds.including(graph.numbers().placeOf(sink).cell());
    }
}

template <typename Visit>
void VertexFlow::forEachSuccessor(State state, const Visit& visit) const {
    const Node node = getNode(state);
    if (state == getExit(node)) {
        for (const Node target : m_graph.next(node)) {
            visit(target);
        }
        if (state != node) {
            visit(node);
        }
        return;
    }
    if (m_hasUnitCapacity[node] == 0) {
        visit(getExit(node));
    }
    for (auto [inflow, last] = m_inflows.equal_range(node); inflow != last; ++inflow) {
        if (inflow->second != PlaceNumbers::none) {
            visit(getExit(inflow->second));
        }
    }
}

int VertexFlow::estimateDistance(State state) const {
    const Place place = m_graph.numbers().placeOf(getNode(state));
    return std::max(m_sinkBounds.min.x - place.x, 0) + std::max(place.x - m_sinkBounds.max.x, 0) +
           std::max(m_sinkBounds.min.y - place.y, 0) + std::max(place.y - m_sinkBounds.max.y, 0);
}

// A* on three rotating buckets. Any path will do, so the estimate need not be admissible. Each source grows its own
// tree until that reaches a sink, so paths from different sources share no state.
std::vector<VertexFlow::State> VertexFlow::findAugmentingPaths() {
    struct Entry {
        State state;
        std::uint32_t sourceIndex;
        int distance;
    };
    for (const State state : m_visited) {
        m_parents[state] = noState;
    }
    m_visited = m_sources;
    std::array<std::vector<Entry>, 3> buckets;
    for (std::uint32_t index = 0; index < m_sources.size(); ++index) {
        m_parents[m_sources[index]] = m_sources[index];
        buckets[0].push_back({m_sources[index], index, estimateDistance(m_sources[index])});
    }
    std::vector<State> ends;
    std::vector<std::uint8_t> hasPath(m_sources.size());
    const std::size_t maxPathCount = std::min(m_sources.size(), m_sinkCount);
    for (std::size_t current = 0, openCount = m_sources.size(); openCount > 0 && ends.size() < maxPathCount;
         --openCount) {
        while (buckets[current].empty()) {
            current = (current + 1) % buckets.size();
        }
        const Entry entry = buckets[current].back();
        buckets[current].pop_back();
        if (hasPath[entry.sourceIndex] != 0) {
            continue;
        }
        if (isSinkExit(entry.state)) {
            hasPath[entry.sourceIndex] = 1;
            ends.push_back(entry.state);
            continue;
        }
        forEachSuccessor(entry.state, [&](State successor) {
            if (m_parents[successor] == noState) {
                m_parents[successor] = entry.state;
                m_visited.push_back(successor);
                const int distance = estimateDistance(successor);
                // Crossing a split node is free. Otherwise all paths as short would be tried before a loaded sink is
                // left.
                const int length = getNode(successor) == getNode(entry.state) ? 0 : 1;
                const int detour = std::clamp(length + distance - entry.distance, 0, 2);
                buckets[(current + detour) % buckets.size()].push_back({successor, entry.sourceIndex, distance});
                ++openCount;
            }
        });
    }
    return ends;
}

bool VertexFlow::addInflow(Node node, Node predecessor) {
    m_inflows.emplace(node, predecessor);
    if (m_loads[node]++ == 0) {
        m_hasUnitCapacity[node] = m_isRemovable(node) ? 1 : 0;
    }
    return m_hasUnitCapacity[node] != 0;
}

bool VertexFlow::augment(State end) {
    m_pathEnds.push_back(getNode(end));
    bool isBounded = false;
    State state = end;
    for (; m_parents[state] != state; state = m_parents[state]) {
        const Node from = getNode(m_parents[state]);
        const Node to = getNode(state);

        if (from != to && state == to) {
            isBounded = addInflow(to, from) || isBounded;
        } else if (from != to) {
            const auto [first, last] = m_inflows.equal_range(from);
            m_inflows.erase(std::ranges::find(first, last, to, &std::pair<const Node, Node>::second));
            --m_loads[from];
            isBounded = true;
        }
    }
    return addInflow(state, PlaceNumbers::none) || isBounded;
}

bool VertexFlow::maximize(int maxValue, const WorkProgress& progress) {
    while (getValue() <= maxValue && !progress.cancelled()) {
        const std::vector<State> ends = findAugmentingPaths();
        if (ends.empty()) {
            return true;
        }
        for (const State end : ends) {
            if (!augment(end) || getValue() > maxValue) {
                return false;
            }
        }
    }
    return false;
}

std::vector<std::vector<VertexFlow::Node>> VertexFlow::decomposePaths() const {
    std::unordered_map<Node, std::ptrdiff_t> usedCounts; // Of the inflows of nodes that have several.
    std::vector<std::vector<Node>> paths;
    for (const Node end : m_pathEnds) {
        std::vector<Node>& path = paths.emplace_back();
        for (Node node = end; node != PlaceNumbers::none;) {
            path.push_back(node);
            node = std::next(m_inflows.equal_range(node).first, m_loads[node] > 1 ? usedCounts[node]++ : 0)->second;
        }
        std::ranges::reverse(path);
    }
    return paths;
}

MinimumCuts::MinimumCuts(const VertexFlow& flow, std::span<const Node> candidates) : m_cutSize(flow.getValue()) {
    using State = VertexFlow::State;
    const auto isSourceSide = [&](State state) { return flow.m_parents[state] != VertexFlow::noState; };
    std::vector<State> buffer;
    // What lies beyond a state whose side is already known does not matter. Valid until the next call.
    const auto getSuccessors = [&](State state) -> std::span<const State> {
        if (isSourceSide(state) || flow.isSinkExit(state)) {
            return {};
        }
        if (flow.m_loads[flow.getNode(state)] == 0) {
            return flow.m_graph.next(state);
        }
        buffer.clear();
        flow.forEachSuccessor(state, [&](State successor) { buffer.push_back(successor); });
        return buffer;
    };
    StronglyConnectedComponents components(flow.m_parents.size());
    for (const Node node : candidates) {
        components.searchFrom(node, getSuccessors);
        components.searchFrom(flow.getExit(node), getSuccessors);
    }

    m_onSourceSide.resize(components.getCount());
    m_onSinkSide.resize(components.getCount());
    std::vector<std::uint32_t> lastPredecessors(components.getCount(), UINT32_MAX);
    for (std::uint32_t component = 0; component < components.getCount(); ++component) {
        const std::span<const State> members = components.getMembers(component);
        m_onSourceSide[component] = isSourceSide(members.front()) ? 1 : 0;
        m_onSinkSide[component] = flow.isSinkExit(members.front()) ? 1 : 0;
        for (const State state : members) {
            for (const State successor : getSuccessors(state)) {
                const std::uint32_t target = components.getComponent(successor);
                if (target != component && std::exchange(lastPredecessors[target], component) != component) {
                    m_condensation.addEdge(target);
                    m_onSinkSide[component] |= m_onSinkSide[target];
                }
            }
        }
        m_condensation.finishNode();
    }
    m_transpose = m_condensation.createTranspose();

    for (const Node node : candidates) {
        const Split split{components.getComponent(node), components.getComponent(flow.getExit(node))};
        const bool isCuttable = m_onSinkSide[split.entry] == 0 && m_onSourceSide[split.exit] == 0;
        m_splits.push_back(isCuttable ? split : Split{});
    }
}

std::vector<std::size_t> MinimumCuts::selectCut(std::span<const std::size_t> preference) const {
    std::vector<std::uint8_t> onSourceSide = m_onSourceSide;
    std::vector<std::uint8_t> onSinkSide = m_onSinkSide;
    std::vector<std::size_t> cut;
    for (const std::size_t index : preference) {
        const Split split = m_splits[index];
        if (onSinkSide[split.entry] != 0 || onSourceSide[split.exit] != 0) {
            continue;
        }
        cut.push_back(index);
        if (cut.size() == m_cutSize) {
            break;
        }
        m_condensation.markReachable({split.entry}, onSourceSide);
        m_transpose.markReachable({split.exit}, onSinkSide);
    }
    return cut;
}

} // namespace escarp
