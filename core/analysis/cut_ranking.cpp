#include "core/analysis/cut_ranking.h"

#include "core/analysis/footprints.h"

#include <iterator>

namespace escarp {
namespace {

/// The width of the passage at a node: the length of the shortest straight run of steps through it.
class PassageWidths {
public:
    using Node = ConnectivityGraph::Node;

    PassageWidths(const Grid& grid, const ConnectivityGraph& graph) : m_grid(grid), m_graph(graph) {}

    int getWidth(Node node) const {
        int width = maxPassageWidth;
        for (Side axis = 0; axis < m_grid.sideCount() / 2; ++axis) {
            int length = 1;
            for (const Side side : {axis, m_grid.opposite(axis)}) {
                for (auto next = findNeighbour(node, side); next && length < width; next = findNeighbour(*next, side)) {
                    ++length;
                }
            }
            width = length;
        }
        return width;
    }

private:
    std::optional<Node> findNeighbour(Node node, Side side) const {
        const Cell cell = m_grid.neighbour(m_graph.numbers().placeOf(node).cell(), side);
        for (const Node target : m_graph.next(node)) {
            if (m_graph.numbers().placeOf(target).cell() == cell) {
                return target;
            }
        }
        return std::nullopt;
    }

    Grid m_grid;
    const ConnectivityGraph& m_graph;
};

/// Tells how far a node is from the two ends of a cut problem.
class EndDistances {
public:
    using Node = ConnectivityGraph::Node;

    EndDistances(const Grid& grid, const ConnectivityGraph& graph, const CutProblem& problem)
        : m_grid(grid), m_graph(graph), m_problem(problem) {
        constexpr std::size_t maxSampleCount = 128;
        for (const std::vector<Node>* const ends : {&problem.sources, &problem.sinks}) {
            for (std::size_t index = 0; index < ends->size(); index += 1 + ends->size() / maxSampleCount) {
                m_samples.push_back(graph.numbers().placeOf((*ends)[index]).cell());
            }
        }
        for (const Node source : problem.sources) {
            m_nearSources.push_back(source);
            m_nearSources.append_range(graph.next(source));
        }
        std::ranges::sort(m_nearSources);
    }

    /// Whether it is at most one step from a source or to a sink.
    bool isAdjacent(Node node) const {
        const auto isSink = [&](Node other) { return std::ranges::binary_search(m_problem.sinks, other); };
        return std::ranges::binary_search(m_nearSources, node) || isSink(node) ||
               std::ranges::any_of(m_graph.next(node), isSink);
    }
    /// In cells, to the nearest of a sample of the ends.
    int getDistance(Node node) const {
        int distance = INT32_MAX;
        for (const Cell sample : m_samples) {
            distance = std::min(distance, m_grid.distance(sample, m_graph.numbers().placeOf(node).cell()));
        }
        return distance;
    }

private:
    Grid m_grid;
    const ConnectivityGraph& m_graph;
    const CutProblem& m_problem;
    std::vector<Cell> m_samples;
    std::vector<Node> m_nearSources; ///< Sorted.
};

/// Closable tiles that between them lie under each of `nodes`, by greedy set cover. Ties go to the narrowest passage.
std::vector<Place> findCoveringTiles(const Level& level, int footprint, const ConnectivityGraph& graph,
                                     std::span<const ConnectivityGraph::Node> nodes, const CutProblem& problem,
                                     const PassageWidths& widths) {
    struct Candidate {
        std::vector<ConnectivityGraph::Node> uncovered{};
        int width = 0;
    };
    std::map<Place, Candidate> candidates;
    for (const ConnectivityGraph::Node node : nodes) {
        forEachCoveredPlace(level, graph.numbers().placeOf(node), footprint, [&](Place tile) {
            if (problem.isClosable(tile)) {
                candidates[tile].uncovered.push_back(node);
            }
        });
    }
    for (auto& [tile, candidate] : candidates) {
        forEachCoveringPosition(level, tile, footprint, [&](Place position) {
            if (const auto node = graph.numbers().of(position); graph.canStop(node)) {
                candidate.width = std::max(candidate.width, widths.getWidth(node));
            }
        });
    }
    std::vector<Place> tiles;
    for (std::size_t uncoveredCount = nodes.size(); uncoveredCount > 0;) {
        const auto best = std::ranges::min_element(candidates, {}, [](const auto& entry) {
            return std::pair(-std::ssize(entry.second.uncovered), entry.second.width);
        });
        tiles.push_back(best->first);
        for (const ConnectivityGraph::Node node : std::vector(best->second.uncovered)) {
            --uncoveredCount;
            forEachCoveredPlace(level, graph.numbers().placeOf(node), footprint, [&](Place tile) {
                if (const auto candidate = candidates.find(tile); candidate != candidates.end()) {
                    std::erase(candidate->second.uncovered, node);
                }
            });
        }
    }
    std::ranges::sort(tiles);
    return tiles;
}

/// Keeps the smallest of the cuts that it is given, in order.
void addCut(Chokepoint& chokepoint, std::vector<Place> tiles) {
    if (std::ssize(tiles) > Chokepoint::maxTileCount) {
        return;
    }
    if (chokepoint.tiles.empty() || tiles.size() < chokepoint.tiles.size()) {
        chokepoint = {Chokepoint::Outcome::Found, std::move(tiles), false};
        return;
    }
    const auto isNew = [&](Place tile) {
        const auto hasTile = [&](const std::vector<Place>& cut) { return std::ranges::binary_search(cut, tile); };
        return !hasTile(chokepoint.tiles) && std::ranges::none_of(chokepoint.alternatives, hasTile);
    };
    if (tiles.size() == chokepoint.tiles.size() && std::ranges::any_of(tiles, isNew)) {
        chokepoint.alternatives.push_back(std::move(tiles));
    }
}

} // namespace

Chokepoint rankMinimumCuts(const Level& level, int footprint, const ConnectivityGraph& graph, const VertexFlow& flow,
                           std::span<const std::vector<ConnectivityGraph::Node>> paths, const CutProblem& problem,
                           std::vector<Place>& candidates) {
    std::vector<ConnectivityGraph::Node> nodes;
    for (const auto& path : paths) {
        nodes.append_range(path);
    }
    const MinimumCuts cuts(flow, nodes);

    const PassageWidths widths(level.grid(), graph);
    const EndDistances ends(level.grid(), graph, problem);
    std::vector<std::tuple<int, int, Place, std::size_t>> ranks;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (cuts.isInAnyCut(index)) {
            // No gate of a minimum cut is wider than the flow, so each beats any tile next to an endpoint.
            const int penalty = ends.isAdjacent(nodes[index]) ? flow.getValue() : 0;
            candidates.push_back(graph.numbers().placeOf(nodes[index]));
            ranks.emplace_back(widths.getWidth(nodes[index]) + penalty, -ends.getDistance(nodes[index]),
                               candidates.back(), index);
        }
    }
    std::ranges::sort(ranks);
    std::vector<std::size_t> ranking;
    std::ranges::transform(ranks, std::back_inserter(ranking), [](const auto& rank) { return std::get<3>(rank); });

    Chokepoint chokepoint{.outcome = Chokepoint::Outcome::Unknown, .isExact = false};
    std::vector<bool> isListed(nodes.size());
    for (std::size_t cutCount = 0;; ++cutCount) {
        std::vector<std::size_t> preference = ranking;
        std::ranges::stable_partition(preference, [&](std::size_t index) { return !isListed[index]; });
        const bool hasUnlisted = !isListed[preference.front()];
        if (!hasUnlisted || cutCount > Chokepoint::maxAlternativeCount) {
            chokepoint.hasUnlistedAlternatives =
                hasUnlisted && chokepoint.alternatives.size() == Chokepoint::maxAlternativeCount;
            return chokepoint;
        }
        std::vector<ConnectivityGraph::Node> cut;
        for (const std::size_t index : cuts.selectCut(preference)) {
            isListed[index] = true;
            cut.push_back(nodes[index]);
        }
        addCut(chokepoint, findCoveringTiles(level, footprint, graph, cut, problem, widths));
    }
}

} // namespace escarp
