#include "core/analysis/cut_search.h"

#include "core/analysis/footprints.h"
#include "core/analysis/hitting_set.h"
#include "core/analysis/unavoidable.h"
#include "core/movement/turns.h"

#include <iterator>
#include <queue>
#include <utility>

namespace escarp {
namespace {

// Work in search states, the unit of the budget.
constexpr std::int64_t statesPerDerivedPage = 128;
constexpr std::int64_t setElementsPerState = 32;

Level replaceObjectsWithTiles(const Level& level) {
    Level baked = bakeObjectEffects(level);
    baked.objects.clear();
    return baked;
}

} // namespace

struct CutSearch::Label {
    PlaceNumbers::Number node = 0;
    std::uint32_t parent = 0; ///< Its own index at a source.
    int depth = 0;
    Cost spent{}; ///< Since the last rest.
    bool isOdd = false;
    bool isRest = false;     ///< A turn begins here.
    bool cutsCorner = false; ///< The step to it depends on the tiles beside it.
};

CutSearch::CutSearch(const Level& level, const UnitType& type, const PlaceNumbers& numbers, const CutProblem& problem,
                     std::int64_t budget, const WorkProgress& progress)
    : m_original(replaceObjectsWithTiles(level)), m_level(m_original), m_navigator(m_level, type), m_numbers(numbers),
      m_problem(problem), m_progress(progress), m_budget(budget), m_footprint(getFootprint(level, type)) {
    for (const PlaceNumbers::Number sink : problem.sinks) {
        m_sinkBounds = m_sinkBounds.including(numbers.placeOf(sink).cell());
    }
}

void CutSearch::setClosed(const Tiles& closed) {
    Tiles sorted = closed;
    sortUnique(sorted);
    ChangeSet changes;
    std::ranges::set_symmetric_difference(m_closed, sorted, std::back_inserter(changes.tiles));
    m_closed = std::move(sorted);
    for (const Place place : changes.tiles) {
        m_level.board.set(place, m_original.board.at(place));
        if (std::ranges::binary_search(m_closed, place)) {
            closeTile(m_level.board, place);
        }
    }
    m_navigator.levelChanged(changes);
}

void CutSearch::addCoveredTiles(Place position, Tiles& tiles) const {
    forEachCoveredPlace(m_level, position, m_footprint, [&](Place place) {
        if (m_problem.isClosable(place) && !std::ranges::binary_search(m_closed, place)) {
            tiles.push_back(place);
        }
    });
}

// The path ends at the last of `labels`.
CutSearch::Tiles CutSearch::collectDependencies(std::span<const Label> labels) const {
    const bool teleports = m_navigator.type().reach == ReachStyle::Distance; // Closed tiles only keep it from resting.
    Tiles tiles;
    for (const Label* label = &labels.back();; label = &labels[label->parent]) {
        const Place position = m_numbers.placeOf(label->node);
        if (!teleports || label->isRest || label == &labels.back()) {
            addCoveredTiles(position, tiles);
        }
        if (!teleports && label->cutsCorner) {
            const Place previous = m_numbers.placeOf(labels[label->parent].node);
            for (int layer = 0; layer < std::max(m_level.board.layerCount(), 1); ++layer) {
                addCoveredTiles({previous.x, position.y, layer}, tiles);
                addCoveredTiles({position.x, previous.y, layer}, tiles);
            }
        }
        if (label == &labels[label->parent]) {
            break;
        }
    }
    std::ranges::reverse(tiles);
    return tiles;
}

// Label-correcting A*. Short paths with few cut corners give the strongest constraints.
std::optional<CutSearch::Tiles> CutSearch::findPath(const Tiles& closed) {
    setClosed(closed);
    const std::size_t pagesBefore = m_navigator.work().pagesDerived;
    const Cost move = m_navigator.type().move;
    const bool keepsPoints = m_level.rules.leftover == Leftover::Kept && move > Cost{};
    m_bestLabels.resize(std::size_t{2} * m_numbers.count());
    std::vector<Label> labels;
    using Entry = std::tuple<int, int, std::uint32_t>; // Estimated length, estimated remainder, label.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto push = [&](const Label& label) {
        std::uint32_t& best = m_bestLabels[std::size_t{2} * label.node + (label.isOdd ? 1 : 0)];
        if (best < labels.size() && labels[best].node == label.node && labels[best].isOdd == label.isOdd &&
            labels[best].spent <= label.spent) {
            return;
        }
        best = static_cast<std::uint32_t>(labels.size());
        labels.push_back(label);
        const Place place = m_numbers.placeOf(label.node);
        const int remainder = std::max({m_sinkBounds.min.x - place.x, place.x - m_sinkBounds.max.x, 0}) +
                              std::max({m_sinkBounds.min.y - place.y, place.y - m_sinkBounds.max.y, 0});
        open.emplace(label.depth + remainder, remainder, best);
    };
    OutgoingEdges edges;
    for (const PlaceNumbers::Number source : m_problem.sources) {
        --m_budget;
        if (m_navigator.getOutgoingEdges(m_numbers.placeOf(source), edges) && edges.canStop) {
            push({.node = source, .parent = static_cast<std::uint32_t>(labels.size()), .isRest = true});
        }
    }
    std::optional<Tiles> dependencies;
    for (; !open.empty() && !isExhausted(); --m_budget) {
        const std::uint32_t index = std::get<2>(open.top());
        open.pop();
        const Label label = labels[index];
        const Place place = m_numbers.placeOf(label.node);
        if (!m_navigator.getOutgoingEdges(place, edges)) {
            continue;
        }
        if (edges.canStop && std::ranges::binary_search(m_problem.sinks, label.node)) {
            labels.push_back(label);
            dependencies = collectDependencies(labels);
            break;
        }
        if (edges.canStop && !keepsPoints) {
            push({.node = label.node, .parent = index, .depth = label.depth, .isRest = true});
        }
        for (const OnwardStep& step : edges.steps) {
            const bool cutsCorner = isShortcut(m_level, place, step);
            Label next{m_numbers.of(step.to), index, label.depth + (cutsCorner ? 3 : 1)};
            next.cutsCorner = cutsCorner;
            if (keepsPoints) {
                push(next);
                continue;
            }
            movement::Turns{move}.take({.spent = label.spent, .odd = label.isOdd}, false, {step.cost, step.doubling},
                                       [&](const movement::Progress& after) {
                                           next.spent = after.spent;
                                           next.isOdd = after.odd;
                                           push(next);
                                       });
        }
    }
    m_budget -= static_cast<std::int64_t>(m_navigator.work().pagesDerived - pagesBefore) * statesPerDerivedPage;
    return dependencies;
}

void CutSearch::addConstraint(const Tiles& tiles) {
    std::vector<std::uint32_t> ids;
    for (const Place tile : tiles) {
        const auto [entry, isNew] = m_tileIds.try_emplace(tile, static_cast<std::uint32_t>(m_tiles.size()));
        if (isNew) {
            m_tiles.push_back(tile);
        }
        ids.push_back(entry->second);
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    const auto position = std::ranges::upper_bound(m_constraints, ids.size(), {}, std::ranges::size);
    m_constraints.insert(position, std::move(ids));
}

void CutSearch::addKnownPath(std::span<const PlaceNumbers::Number> path) {
    Tiles tiles;
    for (const PlaceNumbers::Number node : path) {
        addCoveredTiles(m_numbers.placeOf(node), tiles);
    }
    addConstraint(tiles);
}

// Closing more tiles never adds a path, so the constraint holds whichever of `closed` are reopened.
std::optional<CutSearch::Tiles> CutSearch::addPath(const Tiles& closed) {
    std::optional<Tiles> dependencies = findPath(closed);
    if (dependencies) {
        addConstraint(*dependencies);
    }
    return dependencies;
}

std::optional<CutSearch::Tiles> CutSearch::findGreedyCut(std::size_t maxSize) {
    for (Tiles cut; cut.size() <= maxSize;) {
        const std::optional<Tiles> dependencies = addPath(cut);
        if (isExhausted() || (dependencies && dependencies->empty())) {
            break;
        }
        if (!dependencies) {
            sortUnique(cut);
            return cut;
        }
        cut.push_back(dependencies->front());
    }
    return std::nullopt;
}

void CutSearch::removeRedundantTiles(Tiles& cut) {
    for (const Place tile : Tiles(cut)) {
        Tiles smaller = cut;
        std::erase(smaller, tile);
        if (!isExhausted() && !addPath(smaller) && !isExhausted()) {
            cut = std::move(smaller);
        }
    }
}

std::optional<CutSearch::Tiles> CutSearch::findHittingSet(std::size_t maxSize) {
    HittingSetSolver solver(m_constraints, m_tiles.size());
    const std::optional<HittingSetSolver::Set> ids = solver.solve(maxSize, m_budget * setElementsPerState);
    m_budget -= solver.getWork() / setElementsPerState + 1;
    return ids.transform([&](const HittingSetSolver::Set& chosen) {
        Tiles tiles;
        std::ranges::transform(chosen, std::back_inserter(tiles), [&](std::uint32_t id) { return m_tiles[id]; });
        sortUnique(tiles);
        return tiles;
    });
}

CutSearch::Answer CutSearch::minimize(std::optional<Tiles> knownCut, std::size_t maxSize) {
    if (m_constraints.empty()) {
        const std::int64_t budget = std::exchange(m_budget, INT64_MAX);
        if (!addPath({})) {
            return {Tiles{}, true};
        }
        m_budget = budget;
    }
    std::optional<Tiles> best = std::move(knownCut);
    const auto getSizeToBeat = [&] { return best ? best->size() : maxSize + 1; };
    const auto isUncuttable = [&] { return m_constraints.front().empty(); };
    std::size_t lowerBound = HittingSetSolver(m_constraints, m_tiles.size()).countDisjointSets();
    if (isUncuttable() || lowerBound >= getSizeToBeat()) {
        return {best, true};
    }
    best = best ? best : findGreedyCut(maxSize);
    if (best) {
        removeRedundantTiles(*best);
    }
    while (!isUncuttable() && lowerBound < getSizeToBeat()) {
        const std::optional<Tiles> candidate = findHittingSet(lowerBound);
        if (isExhausted()) {
            return {best, false};
        }
        if (!candidate) {
            ++lowerBound;
            continue;
        }
        // Disjoint paths raise the lower bound fastest.
        const std::size_t constraintCount = m_constraints.size();
        Tiles closed = *candidate;
        for (auto path = addPath(closed); path && !path->empty(); path = addPath(closed)) {
            closed.append_range(*path);
        }
        if (m_constraints.size() == constraintCount && !isExhausted()) {
            best = candidate;
        }
    }
    return {best, true};
}

} // namespace escarp
