#pragma once

#include "core/playtest/forecast.h"

/// What the conditions of a scenario ask of the AI's alliances and units.
namespace escarp::playtest {

/// Whether the alliance has to survive or has tiles or objects to keep its enemies from, and has none to reach itself.
bool isDefending(const Roster& roster, int alliance);
bool hasSurviveCondition(const Roster& roster, int alliance);

/// Whether `unit` brings its alliance a win, or nearer to one, by ending a move on the tiles of `condition`.
bool shouldEnter(const Roster& roster, const ConditionSpec& condition, int unit);
/// Whether the defeat of `target` wins the battle for `alliance`.
bool isDecisiveTarget(const Roster& roster, int alliance, int target);

/// Sorted: the positions of `unit` on the tiles that it `shouldEnter`.
std::vector<Place> findWinningPositions(const BattleQueryCache& queryCache, int unit);
/// The positions from which `unit` can hurt `target` where that stands.
std::vector<Place> findAttackPositions(BattleQueryCache& queryCache, const Battle& battle, int unit, int target);
/// The same for every enemy on the board, or only for the decisive ones.
std::vector<Place> findEnemyPositions(BattleQueryCache& queryCache, const Battle& battle, int unit, bool decisiveOnly);
/// The positions from which `unit` can carry out `subgoal`.
std::vector<Place> findSubgoalPositions(BattleQueryCache& queryCache, const Battle& battle, int unit,
                                        const Subgoal& subgoal);

/// Tiles that an alliance keeps its enemies from.
struct GuardPost {
    std::vector<Place> places{}; ///< Sorted, and not empty.
    EntityReference target{};
    bool isEntered = false; ///< An enemy wins on these very tiles. Otherwise they surround `target`.
};
std::vector<GuardPost> findGuardPosts(const BattleQueryCache& queryCache, const Battle& battle, int alliance);
/// The post for which `unit` is one of the nearest free units. None while no enemy can move.
std::optional<GuardPost> findAssignedPost(const BattleQueryCache& queryCache, const Battle& battle, int unit);
/// Whether an enemy has an open path to one of the alliance's posts.
bool isBreached(BattleQueryCache& queryCache, const Battle& battle, int alliance);

} // namespace escarp::playtest
