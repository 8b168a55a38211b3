#include "core/analysis/chokepoints.h"

#include "core/analysis/cut_ranking.h"
#include "core/analysis/footprints.h"
#include "core/analysis/unavoidable.h"
#include "core/movement/turns.h"

namespace escarp {
namespace {

std::vector<ConnectivityGraph::Node> findStopNodes(const ConnectivityGraph& graph, std::span<const Place> positions) {
    std::vector<ConnectivityGraph::Node> nodes;
    for (const Place position : positions) {
        if (const auto node = graph.numbers().of(position); node != PlaceNumbers::none && graph.canStop(node)) {
            nodes.push_back(node);
        }
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

struct FlowResult {
    Chokepoint chokepoint{}; ///< `AlreadyCut`, a `Found` upper bound, or `Unknown`.
    std::vector<std::vector<ConnectivityGraph::Node>> paths{};
    std::vector<Place> candidates{};
};

FlowCertificate createCertificate(const PlaceNumbers& numbers, const FlowResult& result) {
    FlowCertificate certificate{.candidates = result.candidates};
    for (const auto& path : result.paths) {
        for (const ConnectivityGraph::Node node : path) {
            certificate.carriesFlow[numbers.placeOf(node)] = true;
        }
    }
    return certificate;
}

/// `graph` must hold a path for each that the unit can take, whichever tiles are closed.
FlowResult cutByFlow(const Level& level, int footprint, const ConnectivityGraph& graph, const CutProblem& problem,
                     const WorkProgress& progress) {
    VertexFlow flow(graph, problem.sources, problem.sinks, [&](ConnectivityGraph::Node node) {
        return isAnyCoveredPlace(level, graph.numbers().placeOf(node), footprint, problem.isClosable);
    });
    const bool isBounded = flow.maximize(Chokepoint::maxTileCount * footprint, progress);
    if (flow.getValue() == 0) {
        return {{Chokepoint::Outcome::AlreadyCut}};
    }
    FlowResult result{{.outcome = Chokepoint::Outcome::Unknown, .isExact = false}, flow.decomposePaths()};
    if (isBounded) {
        result.chokepoint = rankMinimumCuts(level, footprint, graph, flow, result.paths, problem, result.candidates);
    }
    return result;
}

/// `chokepoint` keeps its alternatives if `answer` found no smaller cut.
Chokepoint applyAnswer(Chokepoint chokepoint, const CutSearch::Answer& answer) {
    using enum Chokepoint::Outcome;
    if (!answer.cut) {
        chokepoint = {answer.isExact ? Open : Unknown};
    } else if (answer.cut->empty()) {
        chokepoint = {AlreadyCut};
    } else if (*answer.cut != chokepoint.tiles) {
        chokepoint = {Found, *answer.cut};
    }
    chokepoint.isExact = answer.isExact;
    return chokepoint;
}

} // namespace

ChokepointFinder::ChokepointFinder(const Level& level, const UnitType& type, const WorkProgress& progress)
    : m_level(level), m_type(type), m_progress(progress), m_numbers(level.board, passesHoles(type)),
      m_navigator(level, type), m_graph(level, m_navigator, m_numbers, progress),
      m_hasStretches(m_graph.hasStretches(level)) {
    m_graph.removeRedundantDiagonals(level, m_navigator, progress);
}

bool ChokepointFinder::isIndependentPath(std::span<const ConnectivityGraph::Node> path) {
    if (!m_hasStretches && !m_graph.hasShortcuts()) {
        return true;
    }
    const movement::Turns turns =
        m_level.rules.leftover == Leftover::Kept ? movement::Turns::endless() : movement::Turns{.points = m_type.move};
    movement::Progress state;
    OutgoingEdges edges;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Place from = m_numbers.placeOf(path[index - 1]);
        m_navigator.getOutgoingEdges(from, edges);
        const movement::Progress before = edges.canStop ? movement::Progress{} : state;
        std::optional<movement::Progress> best;
        for (const OnwardStep& step : edges.steps) {
            if (m_numbers.of(step.to) == path[index] && !isShortcut(m_level, from, step)) {
                turns.take(before, false, {step.cost, step.doubling}, [&](const movement::Progress& after) {
                    best = best && best->spent <= after.spent ? best : after;
                });
            }
        }
        if (!best) {
            return false;
        }
        state = *best;
    }
    return true;
}

const ConnectivityGraph* ChokepointFinder::findStopGraph() {
    if (!std::exchange(m_hasTriedStopGraph, true)) {
        // A unit can enter a stretch at either parity of alternating diagonals. Equal diagonals allow all that either
        // does.
        Level relaxed = m_level;
        if (relaxed.rules.diagonals == Diagonals::Alternating) {
            relaxed.rules.diagonals = Diagonals::Equal;
        }
        Navigator relaxedNavigator(relaxed, m_type);
        Navigator& navigator = relaxed.rules.diagonals == m_level.rules.diagonals ? m_navigator : relaxedNavigator;
        m_stopGraph.emplace(relaxed, navigator, m_numbers, m_progress);
        if (m_stopGraph->joinStretches(relaxed, navigator, m_progress)) {
            m_stopGraph->removeRedundantDiagonals(relaxed, navigator, m_progress);
        } else {
            m_stopGraph.reset();
        }
    }
    return m_stopGraph ? &*m_stopGraph : nullptr;
}

Chokepoint ChokepointFinder::find(const AnalysisEndpoint& from, const AnalysisEndpoint& to, std::int64_t budget) {
    const int footprint = getFootprint(m_level, m_type);
    m_certificate.reset();
    const CutProblem problem{findStopNodes(m_graph, findStartPositions(m_level, from, footprint)),
                             findStopNodes(m_graph, findCoveringPositions(m_level, to.places, footprint)),
                             [&](Place tile) {
                                 return m_level.board.at(tile).exists() &&
                                        !std::ranges::binary_search(from.places, tile) &&
                                        !std::ranges::binary_search(to.places, tile);
                             }};
    if (problem.sources.empty() || problem.sinks.empty()) {
        return {Chokepoint::Outcome::AlreadyCut};
    }
    FlowResult result{{.outcome = Chokepoint::Outcome::Unknown, .isExact = false}};
    Chokepoint& chokepoint = result.chokepoint;
    if (m_type.reach == ReachStyle::Path) { // A teleporter passes closed tiles.
        result = cutByFlow(m_level, footprint, m_graph, problem, m_progress);
        if (footprint == 1 && !m_hasStretches && !m_graph.hasShortcuts()) {
            m_certificate = createCertificate(m_numbers, result);
        }
        const bool isFeasible =
            std::erase_if(result.paths, [&](const auto& path) { return !isIndependentPath(path); }) == 0;
        if (chokepoint.outcome == Chokepoint::Outcome::AlreadyCut || m_progress.cancelled()) {
            return chokepoint;
        }
        if (isFeasible && footprint == 1) { // The paths share no closable tile, so a cut needs one for each.
            chokepoint.isExact = true;
            return chokepoint.tiles.empty() ? Chokepoint{Chokepoint::Outcome::Open} : chokepoint;
        }
        if (const ConnectivityGraph* const stopGraph = !isFeasible && m_hasStretches ? findStopGraph() : nullptr) {
            Chokepoint other = cutByFlow(m_level, footprint, *stopGraph, problem, m_progress).chokepoint;
            if (other.outcome == Chokepoint::Outcome::AlreadyCut) {
                return other;
            }
            if (chokepoint.tiles.empty() || (!other.tiles.empty() && other.tiles.size() < chokepoint.tiles.size())) {
                chokepoint = std::move(other);
            }
        }
    }
    CutSearch search(m_level, m_type, m_numbers, problem, budget, m_progress);
    for (const auto& path : result.paths) {
        search.addKnownPath(path);
    }
    const auto knownCut = chokepoint.tiles.empty() ? std::nullopt : std::optional(chokepoint.tiles);
    return applyAnswer(chokepoint, search.minimize(knownCut, Chokepoint::maxTileCount));
}

} // namespace escarp
