#pragma once

#include "core/playtest/counter_rng.h"
#include "core/playtest/outcome.h"
#include "core/scenario/scenario_state.h"

#include <bitset>

namespace escarp::playtest {

/// How far a unit is through its turn. All but the living units of the team whose turn it is are `Done`.
enum class Stage : std::uint8_t { Ready, Moved, Done };

enum class UnitStatus : std::uint8_t {
    Deployed,
    Reserve,  ///< A reinforcement that is not due yet.
    Arriving, ///< It is due, and is about to be placed. No unit has this status between commands.
    Delayed,  ///< It is due, but found no free position. It tries again when the next round starts.
    Escaped,
};

enum class SubgoalKind : std::uint8_t {
    None,
    Enter,    ///< End a move on `target`: a region, or an object such as a key.
    Use,      ///< Use, visit or break the object `target`.
    Defeat,   ///< Defeat the unit `target`.
    Approach, ///< Wait at `place` until the barrier `target` is opened.
};

/// What the AI has assigned to a unit as the next step of its alliance's plan.
struct Subgoal {
    SubgoalKind kind = SubgoalKind::None;
    EntityReference target{};
    Place place{};
    bool isShared = false; ///< Another unit is responsible for it, so this one may make a detour.

    bool operator==(const Subgoal&) const = default;
};

/// The path of a unit to a distant target on a wide board. The AI follows it for many turns with local searches.
struct LongPath {
    std::vector<Place> waypoints{}; ///< The next one last. Empty if none were found.
    Cell goal{};
    int distance = 0; ///< In cells, to the nearest target when it was planned. 0 if the unit has no path.

    bool operator==(const LongPath&) const = default;
};

struct CombatantState {
    Place place{};
    Side facing = 0;
    int health = 0;
    int weapon = invalidIndex; ///< The item that is equipped.
    std::bitset<limits::items> used{};
    Stage stage = Stage::Done;
    bool detouring = false; ///< Its cheapest way has proved closed to it, since anyone was last hurt.
    UnitStatus status = UnitStatus::Deployed;
    Subgoal subgoal{};
    LongPath longPath{};

    bool alive() const { return health > 0; }
    bool isOnBoard() const { return health > 0 && status == UnitStatus::Deployed; }
    bool operator==(const CombatantState&) const = default;
};

/// How long a team has hung back since anyone was last hurt.
struct Hesitation {
    int rounds = 0; ///< Not counting the turn that it is taking.
    bool thisTurn = false;

    bool operator==(const Hesitation&) const = default;
};

/// The differences from the level as designed that movement, sight or combat depend on. Battles with equal ones share
/// cached queries, whatever led to them.
struct BoardChanges {
    struct TileChange {
        Place place{};
        TerrainId terrain{};
        std::int16_t height = 0;

        bool operator==(const TileChange&) const = default;
    };

    std::vector<TileChange> tiles{};
    std::vector<Entity> entities{}; ///< Objects with no effects are omitted, and so is the arrival of a unit.

    bool operator==(const BoardChanges&) const = default;
};

enum class LogEntryKind : std::uint8_t { EventFired, UnitArrived, UnitDelayed, UnitEscaped, ObjectReceived };

/// Something that followed from a command.
struct LogEntry {
    LogEntryKind kind = LogEntryKind::EventFired;
    int unit = invalidIndex;
    std::string id{}; ///< Of the event or the object.

    bool operator==(const LogEntry&) const = default;
};

/// The part of a battle that only a level with a scenario has.
struct BattleScenario {
    ScenarioState state;
    /// Null if there are none. Never modified, so its address identifies it.
    std::shared_ptr<const BoardChanges> boardChanges{};
    std::map<ObjectId, int> objectDamage{};
    std::vector<LogEntry> log{}; ///< From the start of the battle.
    /// By alliance: the round in which the AI assigned its subgoals. An alliance is removed when they are invalid.
    std::map<int, int> planningRounds{};

    bool operator==(const BattleScenario& other) const { // `boardChanges` follows from `state`.
        return std::tie(objectDamage, log, planningRounds, state) ==
               std::tie(other.objectDamage, other.log, other.planningRounds, other.state);
    }
};

/// All that changes in a skirmish. It is a plain value, so stepping back is keeping a copy.
struct Battle {
    CounterRng rng{0};
    std::vector<CombatantState> combatants{}; ///< As in the roster. The dead keep their numbers.
    int round = 1;
    int firstTeam = 0;
    int team = 0; ///< Whose turn it is.
    bool over = false;
    Outcome outcome{};                        ///< Once it is over.
    std::vector<Hesitation> hesitations{};    ///< By team.
    bool hasDetours = false;                  ///< False only if no unit is `detouring`.
    std::optional<BattleScenario> scenario{}; ///< Set if `Roster::hasScenario`.

    bool operator==(const Battle&) const = default;
};

} // namespace escarp::playtest
