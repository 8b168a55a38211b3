#include "core/playtest/strategy.h"

#include "core/analysis/footprints.h"
#include "core/analysis/object_reach.h"
#include "core/analysis/sight.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/playtest/battle_conditions.h"

namespace escarp::playtest {
namespace {

bool isReachCondition(const ConditionSpec& condition) {
    return condition.source->kind == ConditionKind::Seize || condition.source->kind == ConditionKind::Escape;
}

bool protectsSite(const ConditionSpec& condition) {
    return condition.source->kind == ConditionKind::Protect && condition.targetUnit == invalidIndex;
}

/// The surfaces of the cells next to `places`, and of their own.
std::vector<Place> findSurroundingPlaces(const Level& level, std::span<const Place> places) {
    std::vector<Place> surrounding;
    for (const Place centre : places) {
        forEachSurfaceIn(level.board, movement::grown({centre.cell(), centre.cell()}, 1, 1), [&](Place place) {
            if (attackDistance(level, place.cell(), centre.cell()) <= 1) {
                surrounding.push_back(place);
            }
        });
    }
    sortUnique(surrounding);
    return surrounding;
}

/// The tiles around the unit or the object that `condition` protects. Empty for a unit that fights on the move, and
/// for an object that has been used.
std::vector<Place> findProtectedPlaces(const BattleQueryCache& queryCache, const Battle& battle,
                                       const ConditionSpec& condition) {
    const Level& level = battle.scenario->state.getLevel();
    if (const int unit = condition.targetUnit; unit != invalidIndex) {
        const CombatantState& combatant = battle.combatants[unit];
        const CombatantSpec& spec = queryCache.getSpec(unit);
        const bool needsGuard = spec.unit->orders == Orders::Hold || combatant.weapon == invalidIndex;
        return combatant.isOnBoard() && needsGuard
                   ? findSurroundingPlaces(level, movement::coveredPlaces(level, combatant.place, spec.footprint))
                   : std::vector<Place>();
    }
    const GameObject* const object = findObject(level, condition.source->target);
    return object != nullptr && !getInteractionState(level, *object).isUsed
               ? findSurroundingPlaces(level, getContactPlaces(level, *object))
               : std::vector<Place>();
}

} // namespace

bool hasSurviveCondition(const Roster& roster, int alliance) {
    return std::ranges::any_of(roster.conditions, [&](const ConditionSpec& condition) {
        return condition.alliance == alliance && condition.source->kind == ConditionKind::Survive;
    });
}

bool isDefending(const Roster& roster, int alliance) {
    bool hasSiteToKeep = hasSurviveCondition(roster, alliance);
    for (const ConditionSpec& condition : roster.conditions) {
        const bool isOwn = condition.alliance == alliance;
        if (isOwn && isReachCondition(condition)) {
            return false;
        }
        hasSiteToKeep |= isOwn ? protectsSite(condition) : isReachCondition(condition);
    }
    // Where both sides protect a site, both have to attack.
    return hasSiteToKeep &&
           (std::ranges::none_of(
                roster.conditions,
                [&](const ConditionSpec& other) { return other.alliance != alliance && protectsSite(other); }) ||
            std::ranges::any_of(roster.conditions, isReachCondition) || hasSurviveCondition(roster, alliance));
}

bool shouldEnter(const Roster& roster, const ConditionSpec& condition, int unit) {
    if (condition.source->kind == ConditionKind::Protect) {
        return !condition.places.empty() && condition.alliance != roster.specs[unit].alliance;
    }
    return isSubjectOf(roster, condition, unit) && (condition.unit == invalidIndex || condition.unit == unit);
}

bool isDecisiveTarget(const Roster& roster, int alliance, int target) {
    return std::ranges::any_of(roster.conditions, [&](const ConditionSpec& condition) {
        return condition.targetUnit == target &&
               (condition.alliance == alliance) == (condition.source->kind == ConditionKind::Defeat);
    });
}

std::vector<Place> findWinningPositions(const BattleQueryCache& queryCache, int unit) {
    std::vector<Place> places;
    for (const ConditionSpec& condition : queryCache.roster().conditions) {
        if (shouldEnter(queryCache.roster(), condition, unit)) {
            places.append_range(condition.places);
        }
    }
    return findCoveringPositions(queryCache.level(), places, queryCache.getSpec(unit).footprint);
}

std::vector<Place> findAttackPositions(BattleQueryCache& queryCache, const Battle& battle, int unit, int target) {
    std::vector<Place> positions;
    const std::vector<Item>& items = queryCache.getSpec(unit).items();
    const CombatantState& victim = battle.combatants[target];
    if (!victim.isOnBoard() || getMaxDamage(queryCache, battle, unit, target, victim.place) == 0) {
        return positions;
    }
    for (int weapon = 0; weapon < std::ssize(items); ++weapon) {
        if (items[weapon].use == ItemUse::Weapon) {
            queryCache.getPlaces().appendPlaces(
                queryCache.getFiringSpots(unit, weapon, target, queryCache.getUnits().getNode(target)).nodes,
                positions);
        }
    }
    return positions;
}

std::vector<Place> findEnemyPositions(BattleQueryCache& queryCache, const Battle& battle, int unit, bool decisiveOnly) {
    std::vector<Place> positions;
    const int alliance = queryCache.getSpec(unit).alliance;
    const auto addTarget = [&](int target) {
        if (queryCache.getSpec(target).alliance != alliance) {
            positions.append_range(findAttackPositions(queryCache, battle, unit, target));
        }
    };
    if (decisiveOnly) {
        for (const ConditionSpec& condition : queryCache.roster().conditions) {
            if (const int target = condition.targetUnit;
                target != invalidIndex && isDecisiveTarget(queryCache.roster(), alliance, target)) {
                addTarget(target);
            }
        }
    } else {
        queryCache.getUnits().forEachUnitIn(allCells, addTarget);
    }
    return positions;
}

std::vector<Place> findSubgoalPositions(BattleQueryCache& queryCache, const Battle& battle, int unit,
                                        const Subgoal& subgoal) {
    const Level& level = queryCache.level();
    switch (subgoal.kind) {
    case SubgoalKind::Enter:
        return findCoveringPositions(level, getTargetPlaces(level, subgoal.target), queryCache.getSpec(unit).footprint);
    case SubgoalKind::Use:
        return queryCache.getInteractionPositions(unit, subgoal.target.getId<GameObject>());
    case SubgoalKind::Defeat:
        return findAttackPositions(queryCache, battle, unit,
                                   queryCache.roster().findUnit(subgoal.target.getId<Unit>()));
    case SubgoalKind::Approach:
        return {subgoal.place};
    case SubgoalKind::None:
        break;
    }
    return {};
}

std::vector<GuardPost> findGuardPosts(const BattleQueryCache& queryCache, const Battle& battle, int alliance) {
    std::vector<GuardPost> posts;
    for (const ConditionSpec& condition : queryCache.roster().conditions) {
        const bool isOwn = condition.alliance == alliance;
        if (isOwn ? condition.source->kind != ConditionKind::Protect : !isReachCondition(condition)) {
            continue;
        }
        const bool isEntered = !condition.places.empty();
        GuardPost post{isEntered ? condition.places : findProtectedPlaces(queryCache, battle, condition),
                       condition.source->target, isEntered};
        if (!post.places.empty()) {
            posts.push_back(std::move(post));
        }
    }
    return posts;
}

std::optional<GuardPost> findAssignedPost(const BattleQueryCache& queryCache, const Battle& battle, int unit) {
    const Roster& roster = queryCache.roster();
    const int alliance = roster.specs[unit].alliance;
    std::vector<int> freeUnits;
    std::vector<Place> heldPlaces;
    bool canEnemyMove = false;
    for (int other = 0; other < std::ssize(battle.combatants); ++other) {
        const CombatantSpec& spec = roster.specs[other];
        const CombatantState& combatant = battle.combatants[other];
        if (!combatant.isOnBoard()) {
            continue;
        }
        if (spec.alliance != alliance) {
            canEnemyMove |= spec.unit->orders != Orders::Hold;
        } else if (spec.unit->orders == Orders::Hold) {
            heldPlaces.push_back(combatant.place);
        } else if (spec.unit->orders == Orders::Attack && !spec.isVital && combatant.weapon != invalidIndex) {
            freeUnits.push_back(other);
        }
    }
    if (!canEnemyMove || !std::ranges::contains(freeUnits, unit)) {
        return std::nullopt;
    }
    // A third of the free units guard. The rest keep the initiative.
    auto remainingCount = std::max<std::ptrdiff_t>(std::ssize(freeUnits) / 3, isDefending(roster, alliance) ? 1 : 0);
    for (GuardPost& post : findGuardPosts(queryCache, battle, alliance)) {
        const auto isOnPost = [&](Place place) { return std::ranges::binary_search(post.places, place); };
        const auto guardCount =
            std::min(remainingCount, std::ssize(post.places) - std::ranges::count_if(heldPlaces, isOnPost));
        std::ranges::sort(freeUnits, {}, [&](int other) {
            const Place place = battle.combatants[other].place;
            const Cell centre = post.places[post.places.size() / 2].cell();
            return std::pair(isOnPost(place) ? 0 : queryCache.level().grid().distance(place.cell(), centre), other);
        });
        if (std::ranges::contains(std::span(freeUnits).first(guardCount), unit)) {
            return std::move(post);
        }
        freeUnits.erase(freeUnits.begin(), freeUnits.begin() + guardCount);
        remainingCount -= guardCount;
    }
    return std::nullopt;
}

bool isBreached(BattleQueryCache& queryCache, const Battle& battle, int alliance) {
    std::vector<Place> places;
    for (const GuardPost& post : findGuardPosts(queryCache, battle, alliance)) {
        places.append_range(post.places);
    }
    for (int enemy = 0; !places.empty() && enemy < std::ssize(battle.combatants); ++enemy) {
        const CombatantSpec& spec = queryCache.getSpec(enemy);
        const Stop start{battle.combatants[enemy].place, queryCache.getUnits().getNode(enemy)};
        if (battle.combatants[enemy].isOnBoard() && spec.alliance != alliance && spec.unit->orders != Orders::Hold &&
            hasPath(queryCache.findCosts(enemy, places, {&start, 1}, false))) {
            return true;
        }
    }
    return false;
}

} // namespace escarp::playtest
