#pragma once

#include "core/base/shared_list.h"
#include "core/model/properties.h"
#include "core/model/unknown_fields.h"

#include <optional>

/// What happens in a level's battle, and how it ends. It names tiles only through entities, so it follows them when
/// they move. A turn is one round of all teams, counted from 1.
namespace escarp {

enum class TriggerKind : std::uint8_t {
    Turn,   ///< Turn `turn` starts. An event that repeats also fires on each later turn.
    Enter,  ///< A unit ends a move, or arrives, on a tile of `target`: a region or an object.
    Use,    ///< A unit uses, visits, collects or breaks the object `target`.
    Defeat, ///< A unit defeats the unit `target`.
    Change, ///< The property `key` of `target` changes to `value`.
};

struct Trigger {
    TriggerKind kind = TriggerKind::Turn;
    int turn = 1;
    EntityReference target{};
    TeamId team{}; ///< For `Enter`, `Use` and `Defeat`: of the unit that acts. Empty: any.
    UnitId unit{}; ///< Likewise, that unit itself.
    std::string key{};
    PropertyValue value = true;
    UnknownFields unknownFields{};

    bool operator==(const Trigger&) const = default;
};

enum class ActionKind : std::uint8_t {
    SetProperty, ///< Sets the property `key` of `target` to `value`.
    ChangeTiles, ///< Gives the tiles of `target`, a region or an object, `terrain` and `height`, where those are set.
    Spawn,       ///< The units of `group` arrive.
    EndBattle,   ///< `team` and its allies win. An empty `team` is a draw.
};

struct EventAction {
    ActionKind kind = ActionKind::SetProperty;
    EntityReference target{};
    std::string key{};
    PropertyValue value = true;
    TerrainId terrain{};
    std::optional<int> height{};
    std::string group{};
    TeamId team{};
    UnknownFields unknownFields{};

    bool operator==(const EventAction&) const = default;
};

struct ScenarioEvent {
    EventId id{};
    Trigger trigger{};
    std::vector<EventAction> actions{};
    bool repeats = false; ///< False: it fires at most once.
    UnknownFields unknownFields{};

    bool operator==(const ScenarioEvent&) const = default;
};

enum class ConditionKind : std::uint8_t {
    Rout,    ///< `team` wins when no enemy is on the board.
    Defeat,  ///< `team` wins when the unit `target` is defeated.
    Seize,   ///< `team` wins when one of its units, or `unit`, ends a move on `target`: a region or an object.
    Escape,  ///< Its units leave the board at `target`. It wins when `unit` has, or else `count` units; 0 is all that
             ///< live.
    Survive, ///< `team` wins at the end of turn `turn`.
    Protect, ///< `team` loses when the unit `target` is defeated, or an enemy uses the object or enters the region.
};

/// Any one condition that is met ends the battle. Allies win and lose together, and lose when they have no units left.
struct BattleCondition {
    ConditionKind kind = ConditionKind::Rout;
    TeamId team{};
    EntityReference target{};
    UnitId unit{};
    int turn = 10;
    int count = 0;
    UnknownFields unknownFields{};

    bool operator==(const BattleCondition&) const = default;
};

/// One entry of a tower defence schedule.
struct ScheduledWave {
    double start = 0; ///< Seconds from the start of the game to its first creep.
    UnitTypeId creep{};
    int count = 10;     ///< On each of its lanes.
    double spacing = 1; ///< Seconds between two creeps.
    LaneId lane{};      ///< It must list `creep`. Empty: every lane that does.
    UnknownFields unknownFields{};

    bool operator==(const ScheduledWave&) const = default;
};

struct Scenario {
    SharedList<ScenarioEvent> events{};        ///< Those that one occurrence triggers fire in this order.
    std::vector<BattleCondition> conditions{}; ///< An alliance with no way to win listed here has `Rout`.
    std::vector<ScheduledWave> waves{};        ///< If there are any, they replace the count and spacing of each lane.
    UnknownFields unknownFields{};

    bool operator==(const Scenario&) const = default;
};

/// Applies `mapping` to every entity that `scenario` names.
void remapReferences(Scenario& scenario, const EntityMapping& mapping);

} // namespace escarp
