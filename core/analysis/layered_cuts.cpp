#include "core/analysis/layered_cuts.h"

#include "core/analysis/digraph.h"
#include "core/analysis/footprints.h"
#include "core/analysis/level_tracker.h"
#include "core/analysis/place_map.h"
#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

/// A breadth-first search from the source, to a little past the sink. Nodes are numbered in its order.
class LayeredGraph {
public:
    using Node = Digraph::Node;

    /// What to assume of the steps that a closed tile may or may not block, and of the nodes beyond the search.
    enum class Assumption : std::uint8_t { Passable, Blocked };

    LayeredGraph(const Level& level, Navigator& navigator, Place from, Place to, const WorkProgress& progress)
        : m_level(level), m_footprint(getFootprint(level, navigator.type())),
          m_influence(getStepInfluence(level, navigator.type())) {
        constexpr int extraDepth = 64;
        addNode(from, 0, 0);
        OutgoingEdges edges;
        for (Node node = 0; node < m_places.size() && !progress.cancelled(); ++node) {
            m_sink = m_places[node] == to ? node : m_sink;
            if (m_sink && m_depths[node] > m_depths[*m_sink] + extraDepth) {
                break;
            }
            navigator.getOutgoingEdges(m_places[node], edges);
            for (const OnwardStep& step : edges.steps) {
                m_edges.addEdge(addNode(step.to, m_depths[node] + 1, node));
                m_isFragile.push_back(step.kind == StepKind::Leap || isShortcut(level, m_places[node], step));
            }
            m_edges.finishNode();
        }
        const Node expandedCount = m_edges.getNodeCount();
        while (m_edges.getNodeCount() < m_places.size()) {
            m_edges.finishNode();
        }
        if (m_sink) {
            const Digraph transpose = m_edges.createTranspose();
            m_floors = {findFloors(transpose, expandedCount), findFloors(transpose, m_edges.getNodeCount())};
        }
        m_stamps.resize(m_places.size());
    }

    /// From the sink to the source. Empty if there is no path.
    std::vector<Place> getShortestPath() const {
        std::vector<Place> path;
        for (Node node = m_sink.value_or(0); node != 0; node = m_parents[node]) {
            path.push_back(m_places[node]);
        }
        path.insert(path.end(), m_sink ? 1 : 0, m_places.front());
        return path;
    }

    /// Whether a path to the sink is left once `tile` is closed.
    bool hasPath(Place tile, Assumption assumption) {
        ++m_stamp;
        std::pair depths{INT32_MAX, -1}; // The minimum and maximum depth of what the tile affects.
        bool removesEnd = false;
        forEachCoveringPosition(m_level, tile, m_footprint, [&](Place position) {
            if (const Node number = m_nodes.at(position); number != 0) {
                const Node node = number - 1;
                m_stamps[node] = m_stamp;
                removesEnd = removesEnd || node == 0 || node == m_sink;
                depths = {std::min(depths.first, m_depths[node]), std::max(depths.second, m_depths[node])};
            }
        });
        const CellRect near = assumption == Assumption::Blocked
                                  ? movement::grown({tile.cell(), tile.cell()}, m_influence, m_influence)
                                  : CellRect();
        for (int index = 0; index < near.width() * near.height() * m_level.board.layerCount(); ++index) {
            const int row = index / near.width();
            const Node number =
                m_nodes.at({near.min.x + index % near.width(), near.min.y + row % near.height(), row / near.height()});
            if (const Node node = number - 1; number != 0 && hasFragileEdge(node)) {
                depths = {std::min(depths.first, m_depths[node] + 1), std::max(depths.second, m_depths[node])};
            }
        }
        return !removesEnd && (depths.first > m_depths[*m_sink] || searchLayers(depths, near, assumption));
    }

private:
    Node addNode(Place place, int depth, Node parent) {
        Node& number = m_nodes[place];
        if (number == 0) {
            m_places.push_back(place);
            m_depths.push_back(depth);
            m_parents.push_back(parent);
            number = static_cast<Node>(m_places.size());
        }
        return number - 1;
    }

    bool hasFragileEdge(Node node) const {
        return std::ranges::contains(m_isFragile.begin() + m_edges.getFirstEdge(node),
                                     m_isFragile.begin() + m_edges.getFirstEdge(node + 1), true);
    }

    /// By node: the maximum, over its paths to the sink, of their minimum depth, or -1. The nodes from
    /// `firstAssumed` on count as leading there.
    std::vector<int> findFloors(const Digraph& transpose, Node firstAssumed) const {
        std::vector<int> floors(m_places.size(), -1);
        std::vector<std::vector<Node>> buckets(m_depths.back() + 2);
        buckets.back().push_back(*m_sink);
        floors[*m_sink] = m_depths.back() + 1;
        for (Node node = firstAssumed; node < m_places.size(); ++node) {
            buckets[floors[node] = m_depths[node]].push_back(node);
        }
        for (auto floor = std::ssize(buckets) - 1; floor >= 0; --floor) {
            for (std::size_t index = 0; index < buckets[floor].size(); ++index) {
                for (const Node previous : transpose.getSuccessors(buckets[floor][index])) {
                    if (floors[previous] < 0) {
                        floors[previous] = std::min(static_cast<int>(floor), m_depths[previous]);
                        buckets[floors[previous]].push_back(previous);
                    }
                }
            }
        }
        return floors;
    }

    /// Searches from the layer before `depths` for a node whose path to the sink stays past them.
    bool searchLayers(std::pair<int, int> depths, CellRect near, Assumption assumption) {
        const std::vector<int>& floors = m_floors[static_cast<std::size_t>(assumption)];
        const auto layer = std::ranges::equal_range(m_depths, depths.first - 1);
        std::vector<Node> open;
        for (auto seed = layer.begin(); seed != layer.end(); ++seed) {
            for (open = {static_cast<Node>(seed - m_depths.begin())}; !open.empty();) {
                const Node node = open.back();
                open.pop_back();
                const bool isNear = near.contains(m_places[node].cell());
                for (std::uint32_t edge = m_edges.getFirstEdge(node); edge < m_edges.getFirstEdge(node + 1); ++edge) {
                    const Node next = m_edges.getTargets()[edge];
                    if (floors[next] < depths.first || (isNear && m_isFragile[edge]) ||
                        std::exchange(m_stamps[next], m_stamp) == m_stamp) {
                        continue;
                    }
                    if (floors[next] > depths.second) {
                        return true;
                    }
                    open.push_back(next);
                }
            }
        }
        return false;
    }

    const Level& m_level;
    int m_footprint;
    int m_influence;
    PlaceMap<Node> m_nodes; ///< One more than the node.
    std::vector<Place> m_places;
    std::vector<int> m_depths;
    std::vector<Node> m_parents;
    std::optional<Node> m_sink;
    Digraph m_edges;
    std::vector<bool> m_isFragile;            ///< By edge: it depends on tiles other than those under its ends.
    std::array<std::vector<int>, 2> m_floors; ///< By assumption.
    std::vector<std::uint32_t> m_stamps;      ///< By node: `m_stamp` if the current trial has removed or visited it.
    std::uint32_t m_stamp = 0;
};

} // namespace

UnavoidablePlaces findUnavoidableTiles(const Level& level, Navigator& navigator, Place from, Place to,
                                       const std::function<bool(Place)>& isClosable, const WorkProgress& progress) {
    LayeredGraph graph(level, navigator, from, to, progress);
    std::vector<Place> suspects;
    const int influence = getStepInfluence(level, navigator.type());
    for (const Place position : graph.getShortestPath()) {
        forEachSurfaceIn(level.board, movement::grown({position.cell(), position.cell()}, influence, influence),
                         [&](Place tile) { suspects.push_back(tile); });
    }
    sortUnique(suspects);
    UnavoidablePlaces tiles;
    for (const Place tile : suspects) {
        if (progress.cancelled() || !isClosable(tile)) {
            continue;
        }
        if (!graph.hasPath(tile, LayeredGraph::Assumption::Passable)) {
            tiles.certain.push_back(tile);
        } else if (!graph.hasPath(tile, LayeredGraph::Assumption::Blocked)) {
            tiles.possible.push_back(tile);
        }
    }
    return tiles;
}

} // namespace escarp
