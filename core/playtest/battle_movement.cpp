#include "core/analysis/arrival.h"
#include "core/movement/neighbourhood.h"
#include "core/movement/turns.h"
#include "core/playtest/battle_query_cache.h"

#include <unordered_set>

// The queries of `BattleQueryCache` about where units can go.
namespace escarp::playtest {

int BattleQueryCache::getMaxDistance(int unit, Cost cost) {
    const Cost cellCost = getGraph(unit).getMinCellCost();
    return cost >= cellCost * limits::boardSide ? limits::boardSide
                                                : static_cast<int>(cost.millionths / cellCost.millionths);
}

CellRect BattleQueryCache::getInfluenceCells(CellRect cells) const {
    return movement::grown(cells, roster().maxFootprint, roster().maxFootprint);
}

void BattleQueryCache::findPresence(int unit, CellRect cells, PresenceMap& presence) {
    MoveGraph& graph = getGraph(unit);
    presence.clear();
    m_units.forEachUnitIn(getInfluenceCells(cells), [&](int other) {
        if (other != unit) {
            presence.add(graph.getEffects(getSpec(unit), getSpec(other), m_units.getNode(other)));
        }
    });
}

Mover BattleQueryCache::getMover(int unit, CellRect cells) {
    std::vector<Unit> units;
    m_units.forEachUnitIn(getInfluenceCells(cells), [&](int other) {
        if (const Unit& source = *getSpec(other).unit; other != unit) {
            units.push_back({{}, source.type, source.team, m_places.getPlace(m_units.getNode(other))});
        }
    });
    m_occupancy = Occupancy(level(), std::move(units));
    return {{m_places.getPlace(m_units.getNode(unit))}, getSpec(unit).unit->team, {}, &m_occupancy};
}

void BattleQueryCache::findStops(int unit, bool dashing, std::vector<Stop>& result) {
    const UnitType& type = *getSpec(unit).type;
    const Node start = m_units.getNode(unit);
    const Reach& reach = getReach(unit, start);
    if (const RangeKey key{unit, m_units.getRevision()}; std::exchange(m_rangeKey, key) != key) {
        findPresence(unit, reach.movementBounds, m_rangePresence);
    }
    m_rangeSearch.start(getGraph(unit), {.presence = &m_rangePresence,
                                         .maxCost = dashing ? movement::pointsWithBands(type) : type.move,
                                         .zonesHalt = true});
    const auto labels = dashing ? reach.labels : reach.labels.first(reach.moveLabelCount);
    result.resize(labels.size());
    Stop* next = result.data();
    const auto addStop = [&](Node node, Cost cost, int band, bool isStop) {
        *next = {m_places.getPlace(node), node, cost, band};
        next += isStop || cost == Cost{} ? 1 : 0;
    };
    if (!m_rangeSearch.restoreLabels(labels, m_costTable, [&](GraphSearch::Label label, Cost cost, bool isStop) {
            addStop(label.node, cost, static_cast<int>(label.band), isStop);
        })) {
        m_rangeSearch.addSource(start);
        m_rangeSearch.run(); // Other units only remove states, so those that it settles fit in `result`.
        m_rangeSearch.forEachSettled([&](Node node, Cost cost) {
            addStop(node, cost, dashing ? findBand(type, cost) : 0, m_rangeSearch.canStop(node));
        });
    }
    result.resize(static_cast<std::size_t>(next - result.data()));
}

std::vector<Reached> BattleQueryCache::stops(const Battle& battle, int unit, bool dashing) {
    selectBoard(battle);
    std::vector<Stop> found;
    findStops(unit, dashing, found);
    std::vector<Reached> range(found.size());
    std::ranges::transform(found, range.begin(), [](const Stop& stop) {
        return Reached{.place = stop.place, .cost = stop.cost, .band = stop.band};
    });
    return range;
}

std::optional<Route> BattleQueryCache::route(const Battle& battle, int unit, Place to) {
    selectBoard(battle);
    const auto isReached = [&] {
        const Node node = m_places.findNode(to);
        return node != invalidNode && m_rangeSearch.getCost(node) != unreachedCost;
    };
    if (m_rangeKey != RangeKey{unit, m_units.getRevision()} || !isReached()) {
        std::vector<Stop> found;
        findStops(unit, true, found);
    }
    const Node target = m_places.findNode(to);
    if (!isReached() || (target != m_units.getNode(unit) && !m_rangeSearch.canStop(target))) {
        return std::nullopt;
    }
    return m_rangeSearch.traceRoute(target);
}

std::optional<Place> BattleQueryCache::detourTowards(int unit, std::span<const Place> targets, CounterRng rng) {
    const std::unordered_set<Place> targetSet(targets.begin(), targets.end());
    const Cell cell = m_places.getPlace(m_units.getNode(unit)).cell();
    Navigator& navigator = getNavigator(unit, true);
    for (int turns = 4;; turns *= 4) {
        const int radius = getMaxDistance(unit, getSpec(unit).type->move * turns);
        const Mover mover = getMover(unit, movement::grown({cell, cell}, radius, radius));
        const std::vector<Reached> range = navigator.range(mover, {.turns = turns});
        std::optional<std::tuple<int, Cost, std::uint64_t, Place>> soonest;
        for (const Reached& reached : range) {
            if (reached.canStop && targetSet.contains(reached.place)) {
                const std::tuple rank{reached.turn, reached.cost, getTieBreaker(rng, reached.place), reached.place};
                soonest = std::min(soonest.value_or(rank), rank);
            }
        }
        if (soonest) {
            const Route path = navigator.route(mover, std::get<Place>(*soonest)).value();
            return (std::ranges::upper_bound(path.steps, 1, {}, &RouteStep::turn) - 1)->state.place;
        }
        if (range.back().turn < turns || turns >= level().rules.combat.turnLimit) {
            return std::nullopt;
        }
    }
}

std::optional<Place> BattleQueryCache::findArrivalPosition(int unit) {
    const Unit& arriving = *getSpec(unit).unit;
    const Mover mover = getMover(unit, getReach(unit, m_places.getNode(arriving.place)).movementBounds);
    return escarp::findArrivalPosition(getNavigator(unit, false), arriving, *mover.others);
}

bool BattleQueryCache::isWithinTwoMoves(int unit, Place from, std::span<const Place> targets) {
    const auto isTarget = [&](Node stop) { return std::ranges::binary_search(targets, m_places.getPlace(stop)); };
    return getReach(unit, m_places.getNode(from)).hasStop([&](Node stop) {
        return getReach(unit, stop).hasStop(isTarget);
    });
}

} // namespace escarp::playtest
