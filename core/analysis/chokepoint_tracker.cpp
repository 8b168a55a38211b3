#include "core/analysis/chokepoint_tracker.h"

#include "core/analysis/cut_ranking.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

/// The steps among a few chunks of one version of the level, as a `ChokepointFinder` has them.
struct LocalGraph {
    LocalGraph(const Level& level, Navigator& navigator, const PlaceNumbers& numbers)
        : graph(level, navigator, numbers, progress), hasStretches(graph.hasStretches(level)) {
        graph.removeRedundantDiagonals(level, navigator, progress);
    }

    const WorkProgress progress;
    ConnectivityGraph graph;
    bool hasStretches;
};

enum class NodeRole : std::uint8_t { Plain, Changed, Flow };

/// Calls `visit(Node)`, until it returns false, for each node that `start` reaches through nodes that `isPassed`.
template <typename IsPassed, typename Visit>
void forEachReachedNode(const ConnectivityGraph& graph, ConnectivityGraph::Node start, const IsPassed& isPassed,
                        const Visit& visit) {
    std::vector<bool> isSeen(graph.size());
    isSeen[start] = true;
    std::vector queue{start};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const ConnectivityGraph::Node next : graph.next(queue[index])) {
            if (!isSeen[next]) {
                isSeen[next] = true;
                if (!visit(next)) {
                    return;
                }
                queue.insert(queue.end(), isPassed(next) ? 1 : 0, next);
            }
        }
    }
}

/// Whether each path of `first` that crosses only changed nodes has a path of `second` with the same ends that crosses
/// no flow. Then `second` has every residual path of `first`.
bool simulatesPaths(const ConnectivityGraph& first, const ConnectivityGraph& second, std::span<const NodeRole> roles) {
    using Node = ConnectivityGraph::Node;
    const auto isChanged = [&](Node node) { return roles[node] == NodeRole::Changed; };
    for (Node start = 0; start < first.size(); ++start) {
        if (isChanged(start) || std::ranges::none_of(first.next(start), isChanged)) {
            continue;
        }
        std::vector<Node> ends;
        forEachReachedNode(first, start, isChanged, [&](Node node) {
            ends.insert(ends.end(), isChanged(node) ? 0 : 1, node);
            return true;
        });
        forEachReachedNode(
            second, start, [&](Node node) { return roles[node] != NodeRole::Flow; },
            [&](Node node) {
                std::erase(ends, node);
                return !ends.empty();
            });
        if (!ends.empty()) {
            return false;
        }
    }
    return true;
}

/// Whether `cell` lies on one of the straight runs that give the width of the passage at `candidate`.
bool liesOnRun(const Grid& grid, Cell cell, Place candidate) {
    const Axial first = grid.toAxial(cell);
    const Axial second = grid.toAxial(candidate.cell());
    return (first.q == second.q || first.r == second.r || (grid.isHex() && first.q + first.r == second.q + second.r)) &&
           grid.distance(cell, candidate.cell()) <= maxPassageWidth;
}

} // namespace

bool ChokepointTracker::staysValid(const Level& before, const LevelChanges& changes) {
    constexpr std::size_t maxChunkCount = 64;
    constexpr int detourMargin = 6;
    if (changes.cells.empty()) {
        return true;
    }
    if (!m_certificate || changes.touchesLinks || changes.changesBounds) {
        return false;
    }
    const Level& level = m_tracker.getLevel();
    const PlaceNumbers all(level.board, passesHoles(m_type));
    const int margin = 3 * getStepInfluence(level, m_type) + detourMargin;
    std::vector<Place> keys;
    for (const CellRect cells : changes.cells) {
        all.forEachSlotIn(movement::grown(cells, margin, margin),
                          [&](PlaceNumbers::Slot slot) { keys.push_back(all.getKeys()[slot]); });
    }
    sortUnique(keys);
    if (keys.size() > maxChunkCount) {
        return false;
    }
    const PlaceNumbers numbers(std::move(keys));
    m_tracker.addWork(numbers.count());
    Navigator earlierNavigator(before, m_type);
    const LocalGraph earlier(before, earlierNavigator, numbers);
    const LocalGraph later(level, m_tracker.getNavigator(m_type), numbers);
    if (later.hasStretches || later.graph.hasShortcuts()) {
        return false;
    }

    std::vector<NodeRole> roles(numbers.count());
    for (ConnectivityGraph::Node node = 0; node < numbers.count(); ++node) {
        const auto markUnmatched = [&](const ConnectivityGraph& graph, const ConnectivityGraph& other) {
            for (const ConnectivityGraph::Node target : graph.next(node)) {
                if (!std::ranges::contains(other.next(node), target)) {
                    roles[node] = roles[target] = NodeRole::Changed;
                }
            }
        };
        markUnmatched(earlier.graph, later.graph);
        markUnmatched(later.graph, earlier.graph);
        if (earlier.graph.canStop(node) != later.graph.canStop(node)) {
            roles[node] = NodeRole::Changed;
        }
    }
    for (ConnectivityGraph::Node node = 0; node < numbers.count(); ++node) {
        const Place place = numbers.placeOf(node);
        const auto isOn = [&](const AnalysisEndpoint& end) { return std::ranges::binary_search(end.places, place); };
        const auto isNear = [&](Place candidate) { return liesOnRun(level.grid(), place.cell(), candidate); };
        const bool carriesFlow = m_certificate->carriesFlow.at(place);
        if (roles[node] != NodeRole::Changed) {
            roles[node] = carriesFlow ? NodeRole::Flow : NodeRole::Plain;
        } else if (carriesFlow || std::ranges::any_of(m_ends, isOn) ||
                   std::ranges::any_of(m_certificate->candidates, isNear)) {
            return false;
        }
    }
    const auto isChanged = [&](Place place) {
        return numbers.of(place) != PlaceNumbers::none && roles[numbers.of(place)] == NodeRole::Changed;
    };
    if (std::ranges::any_of(level.links, [&](const auto& entry) {
            return isChanged(entry.second.from) || isChanged(entry.second.to);
        })) {
        return false; // Its other end may lie outside the local graphs.
    }
    // Too many paths for any cut stay too many, whatever else has changed.
    return m_chokepoint->outcome == Chokepoint::Outcome::Open ||
           (simulatesPaths(earlier.graph, later.graph, roles) && simulatesPaths(later.graph, earlier.graph, roles));
}

const Chokepoint& ChokepointTracker::update(const Level& level, const UnitType& type, const AnalysisEndpoint& from,
                                            const AnalysisEndpoint& to, const WorkProgress& progress) {
    static const Chokepoint cancelled;
    const Level before = m_tracker.getLevel();
    const LevelChanges changes = m_tracker.update(level);
    const auto isSameEnd = [](const AnalysisEndpoint& first, const AnalysisEndpoint& second) {
        return first.places == second.places && first.units == second.units;
    };
    if (m_chokepoint && !changes.isReset && type == m_type && isSameEnd(from, m_ends[0]) && isSameEnd(to, m_ends[1]) &&
        staysValid(before, changes)) {
        return *m_chokepoint;
    }
    m_type = type;
    m_ends = {from, to};
    m_tracker.addWork(level.board.tileCount());
    ChokepointFinder finder(level, type, progress);
    m_chokepoint = finder.find(from, to);
    m_certificate = finder.takeCertificate();
    if (progress.cancelled()) {
        m_chokepoint.reset();
        return cancelled;
    }
    return *m_chokepoint;
}

} // namespace escarp
