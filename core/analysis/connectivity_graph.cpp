#include "core/analysis/connectivity_graph.h"

#include "core/analysis/unavoidable.h"
#include "core/movement/neighbourhood.h"

#include <array>

namespace escarp {

ConnectivityGraph::ConnectivityGraph(const Level& level, Navigator& navigator, const PlaceNumbers& numbers,
                                     const WorkProgress& progress)
    : m_numbers(numbers), m_canStop(size()), m_omitsSteps(size()) {
    const bool hasDiagonals = movement::headingCount(level) == movement::maxHeadings;
    OutgoingEdges edges;
    m_edges.reserve(size(), std::size_t{size()} * level.grid().sideCount());
    for (Node node = 0; node < size(); ++node) {
        const Place place = numbers.placeOf(node);
        if (!progress.cancelled() && navigator.getOutgoingEdges(place, edges)) {
            m_canStop[node] = edges.canStop ? 1 : 0;
            for (const OnwardStep& step : edges.steps) {
                if (const Node target = numbers.of(step.to);
                    target != PlaceNumbers::none && canAffordStep(level.rules, navigator.type(), step)) {
                    m_edges.addEdge(target);
                    if (hasDiagonals) {
                        const bool cutsCorner = isShortcut(level, place, step);
                        m_isShortcut.push_back(cutsCorner);
                        m_hasShortcuts = m_hasShortcuts || cutsCorner;
                    }
                } else {
                    m_omitsSteps[node] = true;
                }
            }
        }
        m_edges.finishNode();
    }
    m_isShortcut.resize(m_edges.getTargets().size());
}

bool ConnectivityGraph::hasStretches(const Level& level) const {
    return level.rules.leftover == Leftover::Lost &&
           !std::ranges::all_of(m_edges.getTargets(), [&](Node node) { return canStop(node); });
}

bool ConnectivityGraph::joinStretches(const Level& level, Navigator& navigator, const WorkProgress& progress) {
    const std::size_t maxVisitCount = (1U << 19U) + std::size_t{8} * size();
    StretchSearch stretches(navigator);
    Digraph joined;
    std::vector<bool> shortcuts;
    for (Node node = 0; node < size(); ++node) {
        const std::span<const Node> targets = next(node);
        if (!targets.empty() && level.board.at(m_numbers.placeOf(node)).exists() && !progress.cancelled()) {
            bool entersStretch = false;
            for (std::size_t index = 0; index < targets.size(); ++index) {
                if (canStop(targets[index])) {
                    joined.addEdge(targets[index]);
                    shortcuts.push_back(m_isShortcut[m_edges.getFirstEdge(node) + index]);
                } else {
                    entersStretch = true;
                }
            }
            if (entersStretch) {
                m_omitsSteps[node] = true;
                for (const Place stop : stretches.findStopsBeyond(m_numbers.placeOf(node), StretchSearch::Stops::All)) {
                    joined.addEdge(m_numbers.of(stop));
                    shortcuts.push_back(false);
                }
            }
        }
        joined.finishNode();
        if (stretches.getVisitCount() > maxVisitCount) {
            return false;
        }
    }
    m_edges = std::move(joined);
    m_isShortcut = std::move(shortcuts);
    return true;
}

template <typename Predicate>
bool ConnectivityGraph::hasStraightEdge(Node node, const Predicate& predicate) const {
    const std::span<const Node> targets = next(node);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (!m_isShortcut[m_edges.getFirstEdge(node) + index] && predicate(targets[index])) {
            return true;
        }
    }
    return false;
}

bool ConnectivityGraph::hasStraightEdgeTo(Node from, Node to) const {
    return hasStraightEdge(from, [&](Node target) { return target == to; });
}

// A detour that is too dear to walk still allows the diagonal.
bool ConnectivityGraph::coversAllDetours(const Level& level, Navigator& navigator, Node from, Node to) const {
    const Place start = m_numbers.placeOf(from);
    const Place end = m_numbers.placeOf(to);
    OutgoingEdges firstSteps;
    OutgoingEdges secondSteps;
    navigator.getOutgoingEdges(start, firstSteps);
    const auto isWalkToEnd = [&](const OnwardStep& step) { return step.kind == StepKind::Walk && step.to == end; };
    std::array<bool, 2> hasDetour{};
    std::array<bool, 2> omitsDetour{};
    for (const OnwardStep& step : firstSteps.steps) {
        const bool isAlongX = step.to.cell() == Cell{end.x, start.y};
        if (step.kind == StepKind::Walk && (isAlongX || step.to.cell() == Cell{start.x, end.y}) &&
            navigator.getOutgoingEdges(step.to, secondSteps) && std::ranges::any_of(secondSteps.steps, isWalkToEnd)) {
            const Node side = m_numbers.of(step.to);
            (hasStraightEdgeTo(from, side) && hasStraightEdgeTo(side, to) ? hasDetour : omitsDetour)[isAlongX ? 0 : 1] =
                true;
        }
    }
    if (level.rules.corners == Corners::One) {
        return (hasDetour[0] || hasDetour[1]) && !omitsDetour[0] && !omitsDetour[1];
    }
    return (hasDetour[0] && !omitsDetour[0]) || (hasDetour[1] && !omitsDetour[1]);
}

void ConnectivityGraph::removeRedundantDiagonals(const Level& level, Navigator& navigator,
                                                 const WorkProgress& progress) {
    if (!m_hasShortcuts) {
        return;
    }
    const SolidCorners solidCorners(level, navigator.type());
    Digraph kept;
    std::vector<bool> shortcuts;
    m_hasShortcuts = false;
    for (Node node = 0; node < size(); ++node) {
        const std::span<const Node> targets = progress.cancelled() ? std::span<const Node>{} : next(node);
        const bool omitsNearbySteps =
            level.rules.leftover == Leftover::Lost &&
            (m_omitsSteps[node] || hasStraightEdge(node, [&](Node side) -> bool { return m_omitsSteps[side]; }));
        const auto isRedundant = [&](Node target) {
            if (level.rules.corners != Corners::Solid) { // The step rule allows it only if there is a detour.
                return !omitsNearbySteps || coversAllDetours(level, navigator, node, target);
            }
            return hasStraightEdge(node, [&](Node side) {
                return hasStraightEdgeTo(side, target) &&
                       solidCorners.blocksWhenClosed(m_numbers.placeOf(node), m_numbers.placeOf(side),
                                                     m_numbers.placeOf(target));
            });
        };
        for (std::size_t index = 0; index < targets.size(); ++index) {
            const bool cutsCorner = m_isShortcut[m_edges.getFirstEdge(node) + index];
            if (!cutsCorner || !isRedundant(targets[index])) {
                kept.addEdge(targets[index]);
                shortcuts.push_back(cutsCorner);
                m_hasShortcuts = m_hasShortcuts || cutsCorner;
            }
        }
        kept.finishNode();
    }
    m_edges = std::move(kept);
    m_isShortcut = std::move(shortcuts);
}

} // namespace escarp
