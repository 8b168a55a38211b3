#include "core/movement/neighbourhood.h"
#include "core/movement/turns.h"
#include "core/playtest/battle_query_cache.h"

// The queries of `BattleQueryCache` for the exact cost from a unit's stops to its targets.
namespace escarp::playtest {
namespace {

StopCosts readCosts(GraphSearch& search, std::span<const Stop> stops) {
    search.run(stops.front().node);
    StopCosts costs(stops.size(), unreachedCost);
    if (search.getCost(stops.front().node) != unreachedCost) {
        std::ranges::transform(stops, costs.begin(), [&](const Stop& stop) { return search.getCost(stop.node); });
    }
    return costs;
}

StopCosts readCostFields(std::span<FiringSpots* const> targets, std::span<const Stop> stops, const CostTable& table,
                         Cost maxMove) {
    const auto getCost = [&](std::span<const std::uint16_t> field, Node node) {
        return table.getCost(node < field.size() ? field[node] : 0).millionths;
    };
    std::int64_t startCost = unreachedCost.millionths;
    for (const FiringSpots* const spots : targets) {
        startCost = std::min(startCost, getCost(spots->costField, stops.front().node));
    }
    StopCosts costs(stops.size(), unreachedCost);
    for (const FiringSpots* const spots : targets) {
        const std::span<const std::uint16_t> field = spots->costField;
        // No stop is nearer to a target than the start is, less the cost of the move.
        if (startCost != unreachedCost.millionths &&
            getCost(field, stops.front().node) <= startCost + maxMove.millionths) {
            std::ranges::transform(stops, costs, costs.begin(), [&](const Stop& stop, Cost cost) {
                return Cost{std::min(cost.millionths, getCost(field, stop.node))};
            });
        }
    }
    return costs;
}

} // namespace

void collectNodes(std::span<FiringSpots* const> targets, std::vector<Node>& nodes) {
    nodes.clear();
    for (const FiringSpots* const spots : targets) {
        nodes.append_range(spots->nodes);
    }
}

StopCosts BattleQueryCache::searchCosts(int unit, std::span<const Node> targets, std::span<const Stop> stops,
                                        const PresenceMap* presence, Cost maxCost) {
    const Cell start = stops.front().place.cell();
    CellRect goalCells{start, start};
    for (const Stop& stop : stops) {
        goalCells = goalCells.including(stop.place.cell());
    }
    m_scratchSearch.start(getGraph(unit), {ArcDirection::Incoming, presence, maxCost, false, goalCells});
    std::ranges::for_each(targets, [&](Node target) { m_scratchSearch.addSource(target); });
    return readCosts(m_scratchSearch, stops);
}

BattleQueryCache::SharedSearch* BattleQueryCache::findSharedSearch(int unit, bool isForEnemies) {
    const MoveGraph* const graph = &getGraph(unit);
    const CombatantSpec& spec = getSpec(unit);
    const auto isMatch = [&](const SharedSearch& shared) {
        if (shared.graph != graph || isForEnemies != (shared.attacker != invalidIndex)) {
            return false;
        }
        const CombatantSpec& other = isForEnemies ? getSpec(shared.attacker) : spec;
        return other.alliance == spec.alliance && other.unit->attack == spec.unit->attack &&
               (other.type == spec.type || other.items() == spec.items());
    };
    const auto shared = std::ranges::find_if(m_sharedSearches, isMatch);
    return shared != m_sharedSearches.end() ? &*shared : nullptr;
}

void BattleQueryCache::retargetSharedSearch(SharedSearch& shared) {
    m_targetSet.assign(shared.targets, m_places.size());
    if (std::ranges::all_of(m_targets, [&](Node target) { return m_targetSet.contains(target); })) {
        m_targetSet.assign(m_targets, m_places.size());
        std::erase_if(shared.targets, [&](Node target) { return m_targetSet.contains(target); });
        if (shared.isStarted && !shared.targets.empty()) {
            shared.search.removeSources(shared.targets);
        }
    } else {
        shared.isStarted = false;
        shared.previousQueryCount = std::exchange(shared.queryCount, 0);
    }
    shared.targets = m_targets;
}

// A* is the cheaper for one unit. One search of the whole board is the cheaper for many with the same targets.
StopCosts BattleQueryCache::searchShared(int unit, std::span<const Stop> stops, bool isForEnemies) {
    SharedSearch* shared = findSharedSearch(unit, isForEnemies);
    if (shared == nullptr) {
        shared = &m_sharedSearches[m_sharedSearchCount++ % m_sharedSearches.size()];
        shared->graph = &getGraph(unit);
        shared->attacker = isForEnemies ? unit : invalidIndex;
        shared->targets.clear();
        shared->isStarted = false;
        shared->queryCount = 0;
    }
    if (shared->targets != m_targets) {
        retargetSharedSearch(*shared);
    }
    shared->turnRevision = m_units.getTurnRevision();
    const std::size_t expectedQueryCount = std::max(++shared->queryCount, shared->previousQueryCount);
    if (!shared->isStarted) {
        if ((expectedQueryCount - 1) * shared->guidedWork < level().board.tileCount() / 2) {
            const std::size_t previousCount = m_scratchSearch.getSettledCount();
            StopCosts costs = searchCosts(unit, m_targets, stops, nullptr);
            shared->guidedWork = m_scratchSearch.getSettledCount() - previousCount + m_targets.size();
            return costs;
        }
        shared->isStarted = true;
        shared->search.start(getGraph(unit), {ArcDirection::Incoming});
        std::ranges::for_each(m_targets, [&](Node target) { shared->search.addSource(target); });
    }
    return readCosts(shared->search, stops);
}

std::optional<StopCosts> BattleQueryCache::readSharedCosts(int unit, std::span<const Stop> stops) {
    SharedSearch* const shared = findSharedSearch(unit, true);
    if (shared == nullptr || !shared->isStarted || shared->turnRevision != m_units.getTurnRevision()) {
        return std::nullopt;
    }
    ++shared->queryCount;
    return readCosts(shared->search, stops);
}

// A navigator's tables take less memory for each tile than a `MoveGraph`.
StopCosts BattleQueryCache::searchLargeBoard(int unit, std::span<const Stop> stops, bool crowded) {
    MoveGraph& graph = getGraph(unit);
    // The search runs back from the targets, so those that an enclosed unit cannot reach would flood the board.
    m_scratchSearch.start(graph, {});
    m_scratchSearch.addSource(stops.front().node);
    const std::size_t maxSettledCount = m_scratchSearch.getSettledCount() + EngagementMap::maxLocalStopCount;
    bool isEnclosed = false;
    for (Cost cost{}; !isEnclosed && m_scratchSearch.getSettledCount() <= maxSettledCount; cost += cost + Cost{1}) {
        isEnclosed = m_scratchSearch.runUpTo(cost);
    }
    std::vector<Place> targets;
    for (const Node target : m_targets) {
        if (!isEnclosed || m_scratchSearch.getCost(target) != unreachedCost) {
            targets.push_back(m_places.getPlace(target));
        }
    }
    StopCosts costs(stops.size(), unreachedCost);
    if (targets.empty()) {
        return costs;
    }
    std::vector<Reached> places(stops.size());
    std::ranges::transform(stops, places.begin(), [](const Stop& stop) { return Reached{stop.place}; });
    m_navigatorQueryCount += crowded ? 0 : 1;
    std::ranges::transform(crowded ? getNavigator(unit, false).costsTowards(getMover(unit, allCells), targets, places)
                                   : graph.getNavigator().costsTowards({{stops.front().place}}, targets, places),
                           costs.begin(), [](std::optional<Cost> cost) { return cost.value_or(unreachedCost); });
    return costs;
}

StopCosts BattleQueryCache::findCosts(int unit, std::span<const Place> targets, std::span<const Stop> stops,
                                      bool crowded) {
    m_targets = m_places.getNodes(targets);
    return searchBoard(unit, stops, crowded);
}

StopCosts BattleQueryCache::findCosts(int unit, std::span<FiringSpots* const> targets, std::span<const Stop> stops,
                                      bool crowded) {
    if (!crowded && updateCostFields(unit, targets)) {
        // Alternation breaks the bound that a move gives.
        return readCostFields(targets, stops, m_costTable,
                              getGraph(unit).alternates() ? unreachedCost
                                                          : movement::pointsWithBands(*getSpec(unit).type));
    }
    collectNodes(targets, m_targets);
    return searchBoard(unit, stops, crowded, m_units.isLarge());
}

StopCosts BattleQueryCache::searchBoard(int unit, std::span<const Stop> stops, bool crowded, bool isForEnemies) {
    if (m_isLargeBoard) {
        return searchLargeBoard(unit, stops, crowded);
    }
    if (!crowded) {
        return searchShared(unit, stops, isForEnemies);
    }
    findPresence(unit, allCells, m_scratchPresence);
    return searchCosts(unit, m_targets, stops, &m_scratchPresence);
}

StopCosts BattleQueryCache::findNearbyCosts(int unit, std::span<FiringSpots* const> targets,
                                            std::span<const Stop> stops, bool crowded, CellRect stopBounds,
                                            int radius) {
    collectNodes(targets, m_targets);
    if (crowded) {
        findPresence(unit, movement::grown(stopBounds, radius, radius), m_scratchPresence);
    }
    return searchCosts(unit, m_targets, stops, crowded ? &m_scratchPresence : nullptr, getMinCost(unit, radius));
}

bool BattleQueryCache::isEnclosed(int unit, bool crowded, int radius) {
    const Node start = m_units.getNode(unit);
    if (const Cell cell = m_places.getPlace(start).cell(); crowded) {
        const int margin = radius + limits::gapJump + limits::footprint;
        findPresence(unit, movement::grown({cell, cell}, margin, margin), m_scratchPresence);
    }
    m_scratchSearch.start(getGraph(unit), {.presence = crowded ? &m_scratchPresence : nullptr});
    m_scratchSearch.addSource(start);
    constexpr std::size_t maxStateCount = 128;
    for (int distance = 0; distance < radius && m_scratchSearch.getStateCount() <= maxStateCount; ++distance) {
        if (m_scratchSearch.runUpTo(getMinCost(unit, distance))) {
            return true;
        }
    }
    return false;
}

// A field costs a search of the whole board, so it is computed once about as much has been spent without it.
bool BattleQueryCache::updateCostFields(int unit, std::span<FiringSpots* const> targets) {
    constexpr std::size_t maxArenaBytes = std::size_t{32} << 20U;
    if (m_units.isLarge() || !m_isSmallBoard) {
        return false;
    }
    bool isComplete = true;
    for (FiringSpots* const spots : targets) {
        if (spots->costField.empty() && ++spots->searchCount == 3 && m_arena.getByteCount() < maxArenaBytes) {
            m_scratchSearch.start(getGraph(unit), {ArcDirection::Incoming});
            std::ranges::for_each(spots->nodes, [&](Node node) { m_scratchSearch.addSource(node); });
            m_scratchSearch.run();
            if (m_costTable.size() + m_scratchSearch.getStateCount() <= UINT16_MAX) { // Every index fits.
                const std::span<std::uint16_t> field = m_arena.allocate<std::uint16_t>(m_places.size());
                m_scratchSearch.forEachSettled(
                    [&](Node node, Cost cost) { field[node] = static_cast<std::uint16_t>(m_costTable.intern(cost)); });
                spots->costField = field;
            }
        }
        isComplete = isComplete && !spots->costField.empty();
    }
    return isComplete;
}

} // namespace escarp::playtest
