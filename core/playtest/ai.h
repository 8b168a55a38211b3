#pragma once

#include "core/playtest/skirmish.h"

/// The AI: a decision tree for one unit at a time. The battle's RNG breaks every tie, so that no side of
/// the board and no order of units is favoured.
namespace escarp::playtest {

/// The rounds for which a team hangs back, with nobody hurt, before it charges.
constexpr int maxHesitationRounds = 2;

/// The leaf of the tree.
enum class Reason : std::uint8_t {
    Attacks,
    Heals,
    StepsBack, ///< It is threatened, and has no target.
    Advances,  ///< As far as it can without entering an enemy's reach.
    HangsBack, ///< Every step nearer is in an enemy's reach, or is taken.
    Charges,   ///< Its team has reached `maxHesitationRounds`, or it cannot get out of reach.
    Holds,
    MakesForObjective,
    KeepsObjective,
    HasNoWay, ///< To any place from which it could hurt an enemy now. It waits where one might come in range.
    IsUnarmed,
    PursuesVictory, ///< It goes to tiles or to an enemy that a condition names.
    PursuesSubgoal,
    AwaitsOpening, ///< It goes to a barrier that an ally or an event will open.
    CollectsReward,
    Guards,
    Defends,       ///< Its alliance wins by surviving, so it does not advance.
    AvoidsDefeat,  ///< It is vital, and could be defeated where it stands or has no ally near.
    IsInterrupted, ///< Only in a result: its move triggered something that made its action impossible.
};

struct Plan {
    int unit = invalidIndex;
    Reason reason = Reason::Holds;
    Place to{};              ///< Its own place, if it stays.
    int item = invalidIndex; ///< The weapon that it attacks with, or else the vial that it uses.
    int target = invalidIndex;
    bool detours = false;
    ObjectId object{};      ///< That it uses, visits or, with the weapon `item`, attacks.
    EntityReference goal{}; ///< What `reason` refers to, if it refers to an entity.
};

/// What came of a plan.
struct ActionResult {
    Plan plan{};
    Route route{}; ///< No steps if it stayed.
    std::optional<Forecast> forecast{};
    std::vector<Blow> blows{};
    int healed = 0;
    int objectDamage = 0;
};

/// For a unit that is not done. It follows the unit's `Subgoal` and `LongPath`, which `playNext` keeps up to date.
Plan decide(BattleQueryCache& queryCache, const Battle& battle, int unit);
/// Moves, and then acts as the plan says. If it names no action and `finishes` is set, the unit waits.
/// If one part fails, those before it stay done; in a scenario, that is a success with `Reason::IsInterrupted`.
Result<ActionResult> carryOut(BattleQueryCache& queryCache, Battle& battle, const Plan& plan, bool finishes = true);
/// Decides for the next unit, and carries that out.
ActionResult playNext(BattleQueryCache& queryCache, Battle& battle);

} // namespace escarp::playtest
