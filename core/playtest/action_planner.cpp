#include "core/playtest/action_planner.h"

#include "core/playtest/strategy.h"

#include <limits>

namespace escarp::playtest {

ActionPlanner::ActionPlanner(BattleQueryCache& queryCache, const Battle& battle, int unit, LongPath& longPath)
    : m_queryCache(queryCache), m_battle(battle), m_unit(unit), m_self(battle.combatants[unit]),
      m_spec(queryCache.getSpec(unit)), m_rng(battle.rng.of(battle.round).of(m_spec.rngKey).of(invalidIndex)),
      m_longPath(longPath), m_stops(queryCache.getPlannerBuffers().stops) {
    if (m_spec.unit->orders == Orders::Hold || m_self.stage != Stage::Ready) {
        m_stops.assign(1, {m_self.place, queryCache.getUnits().getNode(unit)});
    } else {
        queryCache.findStops(unit, !m_spec.objective.empty() || battle.scenario.has_value(), m_stops);
    }
}

Plan ActionPlanner::plan() {
    if (!m_battle.scenario) {
        return planAction();
    }
    m_winningPositions = findWinningPositions(m_queryCache, m_unit);
    for (const GuardPost& post : findGuardPosts(m_queryCache, m_battle, m_spec.alliance)) {
        m_guardedPlaces.push_back(post.places[post.places.size() / 2]);
    }
    restrictStops();
    const std::optional<Plan> duty = planDuty();
    return leaveUnsafePlace(duty ? *duty : planAction());
}

Plan ActionPlanner::planAction() {
    if (const auto onward = m_spec.objective.empty() ? std::nullopt : planForObjective(m_spec.objective)) {
        return *onward;
    }
    const int item = vial();
    if (const auto strike = bestAttack(m_stops);
        strike && (item == invalidIndex || !m_queryCache.level().rules.combat.counterattacks ||
                   !isCounterLethal(forecastSelected(m_queryCache, m_battle, m_unit, strike->item,
                                                     m_queryCache.getPlaces().getNode(strike->to), strike->target),
                                    strike->target))) {
        return *strike;
    }
    if (item != invalidIndex) {
        return {m_unit, Reason::Heals, findSafeStop(false).value_or(m_self.place), item};
    }
    if (m_spec.unit->orders == Orders::Hold) {
        return {m_unit, Reason::Holds, m_self.place};
    }
    if (m_battle.scenario) {
        const std::optional<Plan> progress = planProgress();
        return progress ? *progress : planMovement();
    }
    if (!m_spec.type->bands.empty() && m_self.stage == Stage::Ready) { // Only now is a dash worth its search.
        m_queryCache.findStops(m_unit, true, m_stops);
    }
    return planMovement();
}

bool ActionPlanner::isCounterLethal(const Forecast& expected, int enemy) const {
    return expected.counter && expected.counter->damage >= m_self.health && expected.counter->hitChance > 0 &&
           getSurvivalChance(expected, m_battle.combatants[enemy].health) > 25;
}

int ActionPlanner::getDistance(Place position, int other) const {
    const Place target = m_battle.combatants[other].place;
    const int otherFootprint = m_queryCache.getSpec(other).footprint;
    const auto getGap = [&](int own, int theirs) {
        return std::max({own - theirs - otherFootprint + 1, theirs - own - m_spec.footprint + 1, 0});
    };
    const Grid& grid = m_queryCache.level().grid();
    return grid.isHex() ? grid.distance(position.cell(), target.cell())
                        : getGap(position.x, target.x) + getGap(position.y, target.y);
}

std::optional<ActionPlanner::AttackRank> ActionPlanner::rankAttack(const Forecast& expected, Place position,
                                                                   int enemy) const {
    const int health = m_battle.combatants[enemy].health;
    const Strike own = expected.strike;
    const Strike ally = expected.pincer.value_or(Strike{});
    const int harm = own.damage * own.hitChance + ally.damage * ally.hitChance;
    const Strike counter = expected.counter.value_or(Strike{});
    const int risk = std::min(counter.damage, m_self.health) * counter.hitChance *
                     (expected.counter ? getSurvivalChance(expected, health) : 0) / 100;
    if (harm == 0 ||
        (m_isCautious && counter.damage > 0 && counter.damage + getIncomingDamage(position) >= m_self.health)) {
        return std::nullopt;
    }
    return AttackRank{isCounterLethal(expected, enemy) ? 0 : 1,
                      m_battle.scenario ? getTargetPriority(enemy, own.damage >= health) : 0,
                      own.edge == WeaponAdvantage::Advantage && own.damage > 0 ? 1 : 0,
                      own.damage >= health ? own.hitChance : 0,
                      2 * harm - risk,
                      -health};
}

bool ActionPlanner::isOutranked(int weapon, int enemy, const AttackRank& rank) const {
    // A counterattack can only lower a rank, but a pincer can raise it.
    return !m_queryCache.level().rules.combat.pincer &&
           rankAttack({forecastStrike(m_queryCache, m_battle, m_unit, weapon, enemy)}, m_self.place, enemy) < rank;
}

std::optional<Plan> ActionPlanner::bestAttack(std::span<const Stop> stops) const {
    NodeSet& attackPositions = m_queryCache.getPlannerBuffers().attackPositions;
    bool hasAttackPositions = false;
    std::optional<Plan> best;
    AttackRank bestRank{};
    std::pair<int, int> bestPositionRank;
    std::uint64_t bestTieBreaker = 0;
    forEachWeaponAndEnemy(getBounds(), [&](int weapon, int enemy) {
        if (!std::exchange(hasAttackPositions, true)) {
            attackPositions.reset(m_queryCache.getPlaces().size());
            for (const Stop& stop : stops) {
                if (stop.band == 0) {
                    attackPositions.insert(stop.node);
                }
            }
        }
        std::optional<bool> isRankedByPosition;
        std::optional<AttackRank> rank;
        std::strong_ordering order = std::strong_ordering::equal; // Of `rank` against `bestRank`.
        const Node at = m_queryCache.getUnits().getNode(enemy);
        for (const Node node : m_queryCache.getFiringSpots(m_unit, weapon, enemy, at).nodes) {
            if (!attackPositions.contains(node)) {
                continue;
            }
            const Place spot = m_queryCache.getPlaces().getPlace(node);
            if (isRankedByPosition.value_or(true)) {
                if (!isRankedByPosition) {
                    isRankedByPosition = dependsOnPosition(m_queryCache, m_unit, enemy);
                    if (*isRankedByPosition && best && isOutranked(weapon, enemy, bestRank)) {
                        return;
                    }
                }
                rank = rankAttack(*isRankedByPosition
                                      ? forecastSelected(m_queryCache, m_battle, m_unit, weapon, node, enemy)
                                      : Forecast{forecastStrike(m_queryCache, m_battle, m_unit, weapon, enemy)},
                                  spot, enemy);
                order = best && rank ? *rank <=> bestRank : std::strong_ordering::greater;
            }
            if (!rank || std::is_lt(order)) {
                if (*isRankedByPosition) {
                    continue;
                }
                return;
            }
            const std::pair positionRank{m_queryCache.getDefence(m_unit, node), getDistance(spot, enemy)};
            if (std::is_eq(order) && positionRank < bestPositionRank) {
                continue;
            }
            const std::uint64_t tieBreaker =
                CounterRng(getTieBreaker(m_rng, spot)).of(m_queryCache.getSpec(enemy).rngKey).bits();
            if (std::is_gt(order) || positionRank != bestPositionRank || tieBreaker > bestTieBreaker) {
                best = {m_unit, Reason::Attacks, spot, weapon, enemy};
                bestRank = *rank;
                bestPositionRank = positionRank;
                bestTieBreaker = tieBreaker;
                order = std::strong_ordering::equal;
            }
        }
    });
    return best;
}

int ActionPlanner::vial() const {
    for (int item = 0; m_self.health < m_spec.type->loadout.health && item < std::ssize(m_spec.items()); ++item) {
        if (m_spec.items()[item].use == ItemUse::Vial && !m_self.used[item]) {
            return item;
        }
    }
    return invalidIndex;
}

CellRect ActionPlanner::getBounds() const {
    const Cell cell = m_self.place.cell();
    return m_spec.unit->orders == Orders::Hold ? CellRect{cell, cell} : m_queryCache.getMovementBounds(m_unit);
}

std::span<const Threat> ActionPlanner::getThreats() const {
    std::vector<Threat>& threats = m_queryCache.getPlannerBuffers().threats;
    if (!std::exchange(m_hasThreats, true)) {
        m_queryCache.findThreats(m_unit, getBounds(), threats);
    }
    return threats;
}

bool ActionPlanner::threatened(const Place& place) const {
    return std::ranges::any_of(getThreats(),
                               [&](const Threat& threat) { return m_queryCache.threatens(threat, m_unit, place); });
}

std::optional<Place> ActionPlanner::findSafeStop(bool mayDash) const {
    return cheapestStop(true, [&](std::size_t index) {
        return mayDash || m_stops[index].band == 0 ? m_stops[index].cost : unreachedCost;
    });
}

std::optional<Place> ActionPlanner::nearerStop(const StopCosts& costs, bool safely) const {
    const Cost maxCost = std::min(costs[0] - Cost{1}, safely ? unreachedCost : std::ranges::min(costs));
    return cheapestStop(safely, [&](std::size_t index) { return costs[index]; }, maxCost, true);
}

StopCosts ActionPlanner::costsTowards(std::span<const Place> targets, bool pressing) const {
    StopCosts costs = m_queryCache.usesLongPaths(m_unit)
                          ? m_queryCache.findCostsAlongPath(m_unit, m_queryCache.getPlaces().getNodes(targets), m_stops,
                                                            pressing, m_longPath, m_rng)
                          : m_queryCache.findCosts(m_unit, targets, m_stops, pressing);
    return hasPath(costs) || !pressing ? costs : costsTowards(targets, false);
}

std::optional<Place> ActionPlanner::detour(std::span<const Place> targets, bool stalled) const {
    const std::optional<Place> stop =
        needsDetour(stalled) ? m_queryCache.detourTowards(m_unit, targets, m_rng) : std::nullopt;
    // Only a scenario removes stops.
    return stop && (!m_battle.scenario || std::ranges::contains(m_stops, *stop, &Stop::place)) ? stop : std::nullopt;
}

bool ActionPlanner::canHarm(int weapon, int enemy) const {
    const Strike own = forecastStrike(m_queryCache, m_battle, m_unit, weapon, enemy);
    return own.damage * own.hitChance > 0;
}

std::span<FiringSpots* const> ActionPlanner::findTargets(CellRect cells) const {
    std::vector<FiringSpots*>& targets = m_queryCache.getPlannerBuffers().targets;
    targets.clear();
    forEachWeaponAndEnemy(cells, [&](int weapon, int enemy) {
        if (canHarm(weapon, enemy)) {
            FiringSpots& spots =
                m_queryCache.getFiringSpots(m_unit, weapon, enemy, m_queryCache.getUnits().getNode(enemy));
            if (targets.empty() || targets.back() != &spots) { // Weapons of equal range share theirs.
                targets.push_back(&spots);
            }
        }
    });
    return targets;
}

// With many units or tiles it first searches a window that doubles in size, which gives the same costs if it gives any.
StopCosts ActionPlanner::findCostsToEnemies(bool crowded) const {
    constexpr int narrowRadius = 12;
    constexpr int wideRadius = 48;
    const bool hasManyUnits = m_queryCache.getUnits().isLarge();
    if (auto shared = hasManyUnits && !crowded ? m_queryCache.readSharedCosts(m_unit, m_stops) : std::nullopt) {
        return std::move(*shared);
    }
    // A wide window pays only where the alternative is a search of a large board or of many units, for this unit alone.
    const bool triesWideWindows = m_queryCache.isLargeBoard() || (crowded && m_battle.combatants.size() > 256);
    const int maxRadius = triesWideWindows ? wideRadius : narrowRadius;
    for (int radius = narrowRadius / 2; (hasManyUnits || triesWideWindows) && radius <= maxRadius; radius *= 2) {
        const auto targets = findTargets(movement::grown(getBounds(), radius, radius));
        StopCosts costs = targets.empty()
                              ? StopCosts(m_stops.size(), unreachedCost)
                              : m_queryCache.findNearbyCosts(m_unit, targets, m_stops, crowded, getBounds(), radius);
        if (hasPath(costs) || (radius == narrowRadius && m_queryCache.isEnclosed(m_unit, crowded, radius))) {
            return costs;
        }
    }
    if (m_queryCache.usesLongPaths(m_unit)) {
        std::vector<Node>& nodes = m_queryCache.getPlannerBuffers().targetNodes;
        collectNodes(findTargets(allCells), nodes);
        return m_queryCache.findCostsAlongPath(m_unit, nodes, m_stops, crowded, m_longPath, m_rng);
    }
    return m_queryCache.findCosts(m_unit, findTargets(allCells), m_stops, crowded);
}

std::vector<Place> ActionPlanner::findEngagementPositions(bool nearestOnly) const {
    std::vector<Place> positions;
    int minDistance = std::numeric_limits<int>::max();
    // Each enemy costs a search of its surroundings, so on a large board only the nearest count.
    constexpr std::size_t maxEnemyCount = 8;
    std::vector<int> enemies;
    forEachEnemyIn(allCells, [&](int enemy) { enemies.push_back(enemy); });
    if (enemies.size() > maxEnemyCount && EngagementMap::isLargeBoard(m_queryCache.level())) {
        std::ranges::nth_element(enemies, enemies.begin() + maxEnemyCount, {},
                                 [&](int enemy) { return std::pair(getDistance(m_self.place, enemy), enemy); });
        enemies.resize(maxEnemyCount);
        std::ranges::sort(enemies);
    }
    forEachWeaponAndEnemy(allCells, [&](int weapon, int enemy) {
        if (!std::ranges::binary_search(enemies, enemy) || m_queryCache.getSpec(enemy).unit->orders == Orders::Hold ||
            !canHarm(weapon, enemy)) {
            return;
        }
        for (const Place position : m_queryCache.getEngagementPositions(m_unit, weapon, enemy)) {
            const int distance = nearestOnly ? getDistance(position, enemy) : 0;
            if (distance < minDistance) {
                minDistance = distance;
                positions.clear();
            }
            if (distance == minDistance) {
                positions.push_back(position);
            }
        }
    });
    return positions;
}

Plan ActionPlanner::planMovement() const {
    const bool charges = isCharging();
    const bool exposed = threatened(m_self.place);
    const auto safeStop = exposed ? findSafeStop(true) : std::nullopt;
    if (safeStop && !charges) {
        return {m_unit, Reason::StepsBack, *safeStop};
    }
    std::vector<Place> spots;
    StopCosts costs = findCostsToEnemies(charges);
    if (!hasPath(costs) && charges) {
        costs = findCostsToEnemies(false);
    }
    for (const bool nearestOnly : {true, false}) { // After a one-way drop, the nearest can be out of reach.
        if (!hasPath(costs)) {
            spots = findEngagementPositions(nearestOnly);
            costs = spots.empty() ? costs : costsTowards(spots, charges);
            if (costs[0] == Cost{}) {
                return {m_unit, Reason::HasNoWay, m_self.place};
            }
        }
    }
    if (!hasPath(costs)) {
        const Reason idle = m_self.weapon == invalidIndex ? Reason::IsUnarmed : Reason::HasNoWay;
        return {m_unit, safeStop ? Reason::StepsBack : idle, safeStop.value_or(m_self.place)};
    }
    const bool wary = !charges && !exposed;
    const auto nearer = nearerStop(costs, wary);
    if (charges && spots.empty() && needsDetour(!nearer)) {
        for (const FiringSpots* const target : findTargets(allCells)) {
            m_queryCache.getPlaces().appendPlaces(target->nodes, spots);
        }
    }
    if (const auto round = charges ? detour(spots, !nearer) : std::nullopt) {
        return {.unit = m_unit, .reason = Reason::Charges, .to = *round, .detours = true};
    }
    if (nearer) {
        return {m_unit, wary ? Reason::Advances : Reason::Charges, *nearer};
    }
    return {m_unit, Reason::HangsBack, m_self.place};
}

std::optional<Plan> ActionPlanner::planForObjective(std::span<const Place> objective) const {
    const StopCosts costs = costsTowards(objective, true);
    const auto nearer = nearerStop(costs, false);
    if (const auto round = hasPath(costs) && costs[0] > Cost{} ? detour(objective, !nearer) : std::nullopt) {
        const bool arrives = std::ranges::binary_search(objective, *round);
        return Plan{.unit = m_unit,
                    .reason = arrives ? Reason::KeepsObjective : Reason::MakesForObjective,
                    .to = *round,
                    .detours = true};
    }
    if (!nearer && costs[0] != Cost{}) {
        return std::nullopt;
    }
    const auto chosen = std::ranges::find(m_stops, nearer.value_or(m_self.place), &Stop::place);
    const Cost minCost = costs[chosen - m_stops.begin()];
    std::vector<Stop> asGood;
    for (std::size_t index = 0; index < m_stops.size(); ++index) {
        if (costs[index] == minCost) {
            asGood.push_back(m_stops[index]);
        }
    }
    Plan onward = bestAttack(asGood).value_or(
        Plan{.unit = m_unit, .to = chosen->place, .item = chosen->band == 0 ? vial() : invalidIndex});
    onward.reason = minCost == Cost{} ? Reason::KeepsObjective : Reason::MakesForObjective;
    return onward;
}

} // namespace escarp::playtest
