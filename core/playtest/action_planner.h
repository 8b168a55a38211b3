#pragma once

#include "core/movement/neighbourhood.h"
#include "core/playtest/ai.h"

namespace escarp::playtest {

/// The AI's decision for one unit. `action_planner.cpp` has the tactics, and `scenario_planner.cpp` the part that
/// follows the scenario.
class ActionPlanner {
public:
    /// It updates `longPath`, which is the unit's or a copy of it.
    ActionPlanner(BattleQueryCache& queryCache, const Battle& battle, int unit, LongPath& longPath);

    Plan plan();

private:
    Plan planAction();
    /// Between the nearest cells of the unit at `position` and `other` where it stands, without diagonals.
    int getDistance(Place position, int other) const;
    /// Calls `visit(int)`, in no particular order, for each enemy on the board whose own cell is in `cells`.
    template <typename Visit>
    void forEachEnemyIn(CellRect cells, const Visit& visit) const {
        m_queryCache.getUnits().forEachUnitIn(cells, [&](int other) {
            if (m_queryCache.getSpec(other).alliance != m_spec.alliance) {
                visit(other);
            }
        });
    }
    /// Calls `visit(weapon, enemy)` for each weapon in order, with each enemy that it may hit from within `cells`.
    template <typename Visit>
    void forEachWeaponAndEnemy(CellRect cells, const Visit& visit) const {
        const int margin = m_spec.maxRange + m_queryCache.roster().maxFootprint - 1;
        forEachEnemyIn(movement::grown(cells, margin, margin), [&](int enemy) {
            for (int weapon = 0; weapon < std::ssize(m_spec.items()); ++weapon) {
                if (m_spec.items()[weapon].use == ItemUse::Weapon) {
                    visit(weapon, enemy);
                }
            }
        });
    }
    /// How good an attack is, the position apart. The greater is the better.
    using AttackRank = std::array<int, 6>;
    /// Nothing for an attack that can do no harm, or that a vital unit cannot risk.
    std::optional<AttackRank> rankAttack(const Forecast& expected, Place position, int enemy) const;
    /// True only if the attack ranks below `rank` from every position.
    bool isOutranked(int weapon, int enemy, const AttackRank& rank) const;
    /// By surviving the counterattack, then the scenario's priority, advantage, the chance of a kill, the damage to
    /// expect less half of the counterattack's, the weakest target, cover and distance.
    /// An attack that can do no harm is none.
    std::optional<Plan> bestAttack(std::span<const Stop> stops) const;
    /// One that is left, if the unit is hurt.
    int vial() const;
    /// Holds every stop.
    CellRect getBounds() const;
    /// The enemies that may threaten one of the stops.
    std::span<const Threat> getThreats() const;
    bool threatened(const Place& place) const;
    /// The stop of least `costOf(index)` up to `maxCost`, among those that, if `safely`, are in no enemy's reach.
    /// It is fastest if the cheapest come first, or with `isReversed`, last.
    template <typename CostOf>
    std::optional<Place> cheapestStop(bool safely, const CostOf& costOf, Cost maxCost = unreachedCost - Cost{1},
                                      bool isReversed = false) const {
        const Stop* best = nullptr;
        std::uint64_t bestTieBreaker = 0;
        const std::span<const Stop> stops = m_stops;
        for (std::size_t step = 0; step < stops.size(); ++step) {
            const std::size_t index = isReversed ? stops.size() - 1 - step : step;
            const Cost cost = costOf(index);
            if (cost > maxCost) {
                continue;
            }
            const std::uint64_t tieBreaker = getTieBreaker(m_rng, stops[index].place);
            if ((best == nullptr || cost < maxCost || tieBreaker < bestTieBreaker) &&
                !(safely && threatened(stops[index].place))) {
                best = &stops[index];
                maxCost = cost;
                bestTieBreaker = tieBreaker;
            }
        }
        return best != nullptr ? std::optional(best->place) : std::nullopt;
    }
    /// The nearest stop in no enemy's reach.
    std::optional<Place> findSafeStop(bool mayDash) const;
    /// The stop that gains the most on where the unit stands, if any gains.
    std::optional<Place> nearerStop(const StopCosts& costs, bool safely) const;
    /// Round the other units if it is `pressing` and there is such a way; otherwise as if they would make room.
    StopCosts costsTowards(std::span<const Place> targets, bool pressing) const;
    /// For a unit whose cheapest way has `stalled`. It keeps to detours afterwards, or that way would draw it back.
    bool needsDetour(bool stalled) const { return (stalled || m_self.detouring) && m_self.stage == Stage::Ready; }
    std::optional<Place> detour(std::span<const Place> targets, bool stalled) const;
    /// The firing spots for each enemy that the unit can harm, at least those in `cells`. Valid until the next call.
    std::span<FiringSpots* const> findTargets(CellRect cells) const;
    /// As `costsTowards` for all firing spots.
    StopCosts findCostsToEnemies(bool crowded) const;
    bool canHarm(int weapon, int enemy) const;
    /// The positions from which the unit could hit an enemy that came as near as it can. With `nearestOnly`, those that
    /// are nearest to such an enemy now. It does likewise, so the two meet.
    std::vector<Place> findEngagementPositions(bool nearestOnly) const;
    Plan planMovement() const;
    /// It fights only from where its way takes it. Nothing if it can get no nearer, and has to fight its way.
    std::optional<Plan> planForObjective(std::span<const Place> objective) const;

    bool isCharging() const { return m_battle.hesitations[m_spec.team].rounds >= maxHesitationRounds; }
    /// Whether the counterattack can defeat the unit.
    bool isCounterLethal(const Forecast& expected, int enemy) const;

    /// Removes the stops that would take the unit off the board or block an ally's win, and those that are not safe
    /// enough for a vital unit. Its own place stays first.
    void restrictStops();
    bool isEscaping() const;
    /// Whether at `place` it would be within one move of an enemy and of none of `m_escorts`, in a straight line.
    bool isIsolated(Place place) const;
    std::optional<Plan> planRegrouping() const;
    /// The sum of one hit by each enemy that threatens `place`.
    int getIncomingDamage(Place place) const;
    /// Higher for an enemy whose defeat the scenario calls for.
    int getTargetPriority(int enemy, bool canDefeat) const;
    /// Replaces a plan that leaves a vital unit where it can be defeated.
    Plan leaveUnsafePlace(const Plan& plan) const;
    /// What takes priority over any fight: a win, an escape, a guard's post.
    std::optional<Plan> planDuty() const;
    /// What it does with no target in reach: its subgoal, a reward nearby, the way to a win.
    std::optional<Plan> planProgress() const;
    /// With `isPressing`, it enters the reach of enemies.
    std::optional<Plan> planSubgoal(const Subgoal& subgoal, Reason reason, bool isPressing) const;
    /// Nothing unless the unit can use, visit or attack the object in this turn.
    std::optional<Plan> planInteraction(const ObjectId& object, Reason reason) const;
    /// Nothing if there is no path to `positions`.
    std::optional<Plan> planAdvance(std::span<const Place> positions, Reason reason, bool isPressing) const;
    /// The cheapest stop among the sorted `positions`, other than its own place.
    std::optional<Place> findStopAmong(std::span<const Place> positions) const;
    /// A village, a chest or a key within two moves, to which no free ally is nearer.
    std::optional<Subgoal> findReward() const;

    BattleQueryCache& m_queryCache;
    const Battle& m_battle;
    int m_unit;
    const CombatantState& m_self;
    const CombatantSpec& m_spec;
    CounterRng m_rng;
    LongPath& m_longPath;
    std::vector<int> m_escorts; ///< For a vital unit: the allies that it stays near.
    std::vector<Stop>& m_stops;
    mutable bool m_hasThreats = false;     ///< `PlannerBuffers::threats` is for this decision.
    std::vector<Place> m_winningPositions; ///< Sorted.
    std::vector<Place> m_guardedPlaces;    ///< One tile of each post of its alliance.
    bool m_isCautious = false;             ///< It is vital, and `m_stops` holds only safe stops but for the first.
};

} // namespace escarp::playtest
