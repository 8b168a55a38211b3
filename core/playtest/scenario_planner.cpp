#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/playtest/action_planner.h"
#include "core/playtest/battle_conditions.h"
#include "core/playtest/strategy.h"

#include <ranges>

// The part of `ActionPlanner` that follows the scenario.
namespace escarp::playtest {
namespace {

bool isTriggeredByUse(const ScenarioEvent& event, const EntityReference& object) {
    return event.trigger.target == object &&
           (event.trigger.kind == TriggerKind::Use || event.trigger.kind == TriggerKind::Change);
}

/// Whether using `object` changes no path, and triggers no event that brings enemies or ends the battle.
bool isHarmlessToUse(const Roster& roster, const ScenarioState& state, const GameObject& object, int alliance) {
    const Level& level = state.getLevel();
    const auto isHarmless = [&](const EventAction& action) {
        if (action.kind == ActionKind::Spawn) {
            return std::ranges::none_of(roster.specs, [&](const CombatantSpec& spec) {
                return spec.unit->group == action.group && spec.alliance != alliance;
            });
        }
        return action.kind == ActionKind::SetProperty && findObject(level, action.target) == nullptr;
    };
    const InteractionState interaction = getInteractionState(level, object);
    const bool isKey = interaction.kind == InteractionKind::Collect;
    return interaction.kind != InteractionKind::None && interaction.kind != InteractionKind::Attack &&
           (!interaction.isUsed || hasUnclaimedContents(level, object)) && interaction.holder.empty() &&
           interaction.targets.empty() &&
           (isKey || std::ranges::all_of(findObjectType(level, object)->effects,
                                         [](const ObjectEffect& effect) { return effect.conditionKey.empty(); })) &&
           std::ranges::all_of(level.settings.scenario.events, [&](const ScenarioEvent& event) {
               return !isTriggeredByUse(event, EntityReference::to<GameObject>(object.id)) || !canFire(state, event) ||
                      std::ranges::all_of(event.actions, isHarmless);
           });
}

/// The tiles on which `unit` would leave the board or stand in an ally's way to no purpose, or would trigger an event
/// that loses the battle.
std::vector<Place> findPlacesToAvoid(const Roster& roster, const ScenarioState& state, int unit) {
    const CombatantSpec& spec = roster.specs[unit];
    std::vector<Place> places;
    for (const ConditionSpec& condition : roster.conditions) {
        if (condition.alliance == spec.alliance && condition.source->kind != ConditionKind::Protect &&
            !shouldEnter(roster, condition, unit)) {
            places.append_range(condition.places);
        }
    }
    const Level& level = state.getLevel();
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        const Trigger& trigger = event.trigger;
        const auto ending = std::ranges::find(event.actions, ActionKind::EndBattle, &EventAction::kind);
        if (trigger.kind == TriggerKind::Enter && ending != event.actions.end() &&
            (trigger.team.empty() || trigger.team == spec.unit->team) &&
            (trigger.unit.empty() || trigger.unit == spec.unit->id) &&
            roster.findAlliance(level, ending->team) != spec.alliance) {
            places.append_range(getTargetPlaces(level, trigger.target));
        }
    }
    return findCoveringPositions(level, places, spec.footprint);
}

bool hasOwnSubgoal(const CombatantState& combatant) {
    return combatant.subgoal.kind != SubgoalKind::None && !combatant.subgoal.isShared;
}

} // namespace

void ActionPlanner::restrictStops() {
    const auto removeStops = [&](const auto& isRemoved) {
        m_stops.erase(std::remove_if(m_stops.begin() + 1, m_stops.end(), isRemoved), m_stops.end());
    };
    const std::vector<Place> avoided = findPlacesToAvoid(m_queryCache.roster(), m_battle.scenario->state, m_unit);
    removeStops([&](const Stop& stop) {
        return std::ranges::binary_search(avoided, stop.place) &&
               !std::ranges::binary_search(m_winningPositions, stop.place) &&
               !std::ranges::binary_search(m_spec.objective, stop.place);
    });
    // After a long stalemate even a vital unit takes the risk.
    if (!m_spec.isVital || m_stops.size() == 1 || m_battle.hesitations[m_spec.team].rounds >= 3 * maxHesitationRounds) {
        return;
    }
    for (int ally = 0; !isEscaping() && ally < std::ssize(m_battle.combatants); ++ally) {
        const CombatantSpec& spec = m_queryCache.getSpec(ally);
        if (m_battle.combatants[ally].isOnBoard() && m_battle.combatants[ally].weapon != invalidIndex &&
            spec.alliance == m_spec.alliance && !spec.isVital && spec.unit->orders != Orders::Hold) {
            m_escorts.push_back(ally);
        }
    }
    if (!isIsolated(m_self.place)) {
        removeStops([&](const Stop& stop) {
            return !std::ranges::binary_search(m_winningPositions, stop.place) && isIsolated(stop.place);
        });
    }
    const auto isUnsafe = [&](const Stop& stop) {
        return !std::ranges::binary_search(m_winningPositions, stop.place) &&
               getIncomingDamage(stop.place) >= m_self.health;
    };
    m_isCautious = !std::ranges::all_of(m_stops, isUnsafe);
    if (m_isCautious) {
        removeStops(isUnsafe);
    }
}

bool ActionPlanner::isEscaping() const {
    const Roster& roster = m_queryCache.roster();
    return std::ranges::any_of(roster.conditions, [&](const ConditionSpec& condition) {
        return condition.source->kind == ConditionKind::Escape && shouldEnter(roster, condition, m_unit);
    });
}

bool ActionPlanner::isIsolated(Place place) const {
    const auto isWithinMove = [&](int other, int margin) {
        return Cost::points(getDistance(place, other) - margin) <= m_queryCache.getSpec(other).type->move;
    };
    bool isNearEnemy = false;
    if (!m_escorts.empty() && std::ranges::none_of(m_escorts, [&](int ally) { return isWithinMove(ally, 0); })) {
        forEachEnemyIn(allCells, [&](int enemy) {
            isNearEnemy =
                isNearEnemy || (m_queryCache.getSpec(enemy).unit->orders != Orders::Hold && isWithinMove(enemy, 1));
        });
    }
    return isNearEnemy;
}

std::optional<Plan> ActionPlanner::planRegrouping() const {
    std::vector<Place> positions;
    for (const int ally : m_escorts) {
        const Cell cell = m_battle.combatants[ally].place.cell();
        forEachSurfaceIn(m_queryCache.level().board, movement::grown({cell, cell}, 1, 1),
                         [&](Place place) { positions.push_back(place); });
    }
    return planAdvance(positions, Reason::AvoidsDefeat, true);
}

int ActionPlanner::getIncomingDamage(Place place) const {
    std::int64_t damage = 0;
    for (const Threat& threat : getThreats()) {
        if (m_queryCache.threatens(threat, m_unit, place)) {
            damage += getMaxDamage(m_queryCache, m_battle, threat.enemy, m_unit, place);
        }
    }
    return static_cast<int>(std::min<std::int64_t>(damage, limits::health));
}

int ActionPlanner::getTargetPriority(int enemy, bool canDefeat) const {
    const CombatantSpec& spec = m_queryCache.getSpec(enemy);
    if (spec.isVital && isDecisiveTarget(m_queryCache.roster(), m_spec.alliance, enemy)) {
        return canDefeat ? 2 : 1;
    }
    const Cell cell = m_battle.combatants[enemy].place.cell();
    const auto isNear = [&](Place guarded) {
        return Cost::points(m_queryCache.level().grid().distance(cell, guarded.cell()) - 1) <= spec.type->move;
    };
    const bool isSubgoal = m_self.subgoal.kind == SubgoalKind::Defeat && m_self.subgoal.target.id == spec.unit->id.text;
    const bool blocksWin = std::ranges::binary_search(m_winningPositions, m_battle.combatants[enemy].place);
    return isSubgoal || blocksWin || std::ranges::any_of(m_guardedPlaces, isNear) ? 1 : 0;
}

Plan ActionPlanner::leaveUnsafePlace(const Plan& plan) const {
    if (!m_isCautious || plan.to != m_self.place || m_stops.size() == 1 ||
        getIncomingDamage(m_self.place) < m_self.health) {
        return plan;
    }
    const std::span<const Stop> safeStops = std::span(m_stops).subspan(1);
    if (const std::optional<Plan> strike = bestAttack(safeStops)) {
        return *strike;
    }
    const Stop nearest = std::ranges::min(
        safeStops, {}, [&](const Stop& stop) { return std::pair(stop.cost, getTieBreaker(m_rng, stop.place)); });
    return {m_unit, Reason::AvoidsDefeat, nearest.place, nearest.band == 0 ? vial() : invalidIndex};
}

std::optional<Place> ActionPlanner::findStopAmong(std::span<const Place> positions) const {
    return cheapestStop(false, [&](std::size_t index) {
        return index > 0 && std::ranges::binary_search(positions, m_stops[index].place) ? m_stops[index].cost
                                                                                        : unreachedCost;
    });
}

std::optional<Plan> ActionPlanner::planDuty() const {
    if (m_spec.unit->orders == Orders::Hold) {
        return std::nullopt;
    }
    if (const std::optional<Place> stop = findStopAmong(m_winningPositions)) {
        return Plan{m_unit, Reason::PursuesVictory, *stop};
    }
    if (auto retreat = isIsolated(m_self.place) ? planRegrouping() : std::nullopt;
        retreat && retreat->to != m_self.place) {
        return retreat;
    }
    if (m_self.subgoal.kind != SubgoalKind::None && (isEscaping() || !m_spec.objective.empty())) {
        std::optional<Plan> step = planSubgoal(m_self.subgoal, Reason::PursuesSubgoal, true);
        if (step && (step->to != m_self.place || !step->object.empty())) {
            return step;
        }
        return bestAttack(m_stops).or_else([&] { return step; });
    }
    const auto retitle = [](std::optional<Plan> plan, Reason reason, const EntityReference& goal) {
        if (plan) {
            plan->reason = reason;
            plan->goal = goal;
        }
        return plan;
    };
    if (isEscaping() && m_spec.objective.empty() && !std::ranges::binary_search(m_winningPositions, m_self.place)) {
        return retitle(planForObjective(m_winningPositions), Reason::PursuesVictory, {});
    }
    const std::optional<GuardPost> post = m_guardedPlaces.empty() || hasOwnSubgoal(m_self)
                                              ? std::nullopt
                                              : findAssignedPost(m_queryCache, m_battle, m_unit);
    if (!post || (!post->isEntered && bestAttack(m_stops))) {
        return std::nullopt;
    }
    return retitle(planForObjective(findCoveringPositions(m_queryCache.level(), post->places, m_spec.footprint)),
                   Reason::Guards, post->target);
}

std::optional<Plan> ActionPlanner::planProgress() const {
    const Roster& roster = m_queryCache.roster();
    const bool defends = isDefending(roster, m_spec.alliance);
    const std::optional<Subgoal> reward = defends || hasOwnSubgoal(m_self) ? std::nullopt : findReward();
    std::optional<Plan> plan = reward ? planSubgoal(*reward, Reason::CollectsReward, false) : std::nullopt;
    if ((!plan || plan->reason == Reason::HangsBack) && m_self.subgoal.kind != SubgoalKind::None) {
        plan = planSubgoal(m_self.subgoal, Reason::PursuesSubgoal, false);
    } else if (plan && plan->reason == Reason::HangsBack) {
        plan.reset();
    }
    if (!plan && !m_winningPositions.empty()) {
        plan = planAdvance(m_winningPositions, Reason::PursuesVictory, false);
    }
    if (!plan && defends && hasSurviveCondition(roster, m_spec.alliance)) {
        return Plan{m_unit, Reason::Defends, findSafeStop(true).value_or(m_self.place)};
    }
    if (!plan && !defends) {
        plan = planAdvance(findEnemyPositions(m_queryCache, m_battle, m_unit, true), Reason::PursuesVictory, false);
    }
    return plan;
}

std::optional<Plan> ActionPlanner::planSubgoal(const Subgoal& subgoal, Reason reason, bool isPressing) const {
    const std::vector<Place> positions = findSubgoalPositions(m_queryCache, m_battle, m_unit, subgoal);
    std::optional<Plan> plan;
    if (subgoal.kind == SubgoalKind::Use) {
        plan = planInteraction(subgoal.target.getId<GameObject>(), reason);
    } else if (const auto stop = subgoal.kind == SubgoalKind::Enter ? findStopAmong(positions) : std::nullopt) {
        plan = {m_unit, reason, *stop};
    }
    if (!plan) {
        plan =
            planAdvance(positions, subgoal.kind == SubgoalKind::Approach ? Reason::AwaitsOpening : reason, isPressing);
    }
    if (plan) {
        plan->goal = subgoal.target;
    }
    return plan;
}

std::optional<Plan> ActionPlanner::planInteraction(const ObjectId& object, Reason reason) const {
    if (!checkInteraction(m_queryCache, m_battle, m_unit, object)) {
        return std::nullopt;
    }
    const Level& level = m_queryCache.level();
    const bool takesDamage =
        findObjectType(level, level.objects.at(object))->interaction.kind == InteractionKind::Attack;
    std::optional<Plan> best;
    std::tuple<int, Cost, std::uint64_t> bestRank;
    for (int weapon = invalidIndex; weapon < (takesDamage ? std::ssize(m_spec.items()) : 0); ++weapon) {
        const bool isWeapon = weapon != invalidIndex && m_spec.items()[weapon].use == ItemUse::Weapon;
        for (const Stop& stop : m_stops) {
            if (isWeapon != takesDamage || stop.band > 0 ||
                !reachesObject(m_queryCache, m_unit, weapon, stop.place, object)) {
                continue;
            }
            const std::tuple rank{isWeapon ? -getObjectDamage(m_spec, weapon) : 0, stop.cost,
                                  getTieBreaker(m_rng, stop.place)};
            if (!best || rank < bestRank) {
                best = {.unit = m_unit, .reason = reason, .to = stop.place, .item = weapon, .object = object};
                bestRank = rank;
            }
        }
    }
    return best;
}

std::optional<Plan> ActionPlanner::planAdvance(std::span<const Place> positions, Reason reason, bool isPressing) const {
    const bool charges = isPressing || isCharging();
    const StopCosts costs = positions.empty() ? StopCosts{unreachedCost} : costsTowards(positions, charges);
    if (!hasPath(costs)) {
        return std::nullopt;
    }
    if (costs[0] == Cost{}) { // Only the end of a move enters a tile, so unless it is waiting it steps off first.
        const auto aside = cheapestStop(false, [&](std::size_t index) {
            return index > 0 && reason != Reason::AwaitsOpening ? m_stops[index].cost : unreachedCost;
        });
        return Plan{m_unit, reason, aside.value_or(m_self.place)};
    }
    const auto nearer = nearerStop(costs, !charges && !threatened(m_self.place));
    if (const auto round = charges ? detour(positions, !nearer) : std::nullopt) {
        return Plan{.unit = m_unit, .reason = reason, .to = *round, .detours = true};
    }
    return Plan{m_unit, nearer || reason == Reason::AwaitsOpening ? reason : Reason::HangsBack,
                nearer.value_or(m_self.place)};
}

std::optional<Subgoal> ActionPlanner::findReward() const {
    const ScenarioState& state = m_battle.scenario->state;
    const Level& level = state.getLevel();
    const int radius = 2 * static_cast<int>(std::min(m_spec.type->move.toNumber(), 16.0)) + limits::footprint;
    const auto getDistanceFrom = [&](int unit, const GameObject& object) {
        return level.grid().distance(m_battle.combatants[unit].place.cell(), object.places.front().cell());
    };
    const auto hasNearerAlly = [&](const GameObject& object) {
        return std::ranges::any_of(std::views::iota(0, static_cast<int>(m_battle.combatants.size())), [&](int ally) {
            const CombatantSpec& spec = m_queryCache.getSpec(ally);
            return m_battle.combatants[ally].isOnBoard() && spec.alliance == m_spec.alliance &&
                   spec.unit->orders == Orders::Attack && !hasOwnSubgoal(m_battle.combatants[ally]) &&
                   getDistanceFrom(ally, object) < getDistanceFrom(m_unit, object);
        });
    };
    const GameObject* nearest = nullptr;
    const Cell cell = m_self.place.cell();
    for (const GameObject* const object : findObjectsNear(level, movement::grown({cell, cell}, radius, radius))) {
        if (isHarmlessToUse(m_queryCache.roster(), state, *object, m_spec.alliance) &&
            (nearest == nullptr || getDistanceFrom(m_unit, *object) < getDistanceFrom(m_unit, *nearest)) &&
            !hasNearerAlly(*object) && state.checkUsable(m_spec.unit->id, object->id) &&
            m_queryCache.isWithinTwoMoves(m_unit, m_self.place,
                                          m_queryCache.getInteractionPositions(m_unit, object->id))) {
            nearest = object;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    const bool isCollected = findObjectType(level, *nearest)->interaction.kind == InteractionKind::Collect;
    return Subgoal{isCollected ? SubgoalKind::Enter : SubgoalKind::Use, EntityReference::to<GameObject>(nearest->id)};
}

} // namespace escarp::playtest
