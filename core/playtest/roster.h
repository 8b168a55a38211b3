#pragma once

#include "core/playtest/outcome.h"

namespace escarp::playtest {

/// A weapon's position in the weapon triangle, with a bit for each of `Combat::weaponKinds`.
struct WeaponTriangleBits {
    std::uint64_t kind = 0;
    std::uint64_t beatenKinds = 0;
};

/// What only an event changes about a unit during a battle.
struct CombatantSpec {
    const Unit* unit = nullptr;
    const UnitType* type = nullptr; ///< With the unit's own stats and items.
    int team = 0;                   ///< In `Roster::teams`.
    int footprint = 1;
    /// The positions at which it covers a cell of its objective, sorted. Empty unless those are its orders.
    std::vector<Place> objective{};
    int alliance = 0;     ///< The index of the first team that is allied with its own.
    bool isVital = false; ///< Its defeat loses the battle, or rules out a win condition.
    int maxRange = 0;     ///< Of its weapons.
    /// Equal for units that restrict the steps of others alike: by footprint, body height and zone of control.
    std::size_t obstacleIndex = 0;
    std::array<WeaponTriangleBits, limits::items> triangleBits{}; ///< By item.
    std::int64_t rngKey = 0;                                      ///< From `createRngKey`.

    const std::vector<Item>& items() const { return type->loadout.items; }
    const std::string& getName() const { return unit->name.empty() ? type->name : unit->name; }
};

/// A `BattleCondition` with its references resolved to indices.
struct ConditionSpec {
    const BattleCondition* source = nullptr;
    int index = 0;           ///< In `Scenario::conditions`.
    int team = invalidIndex; ///< `invalidIndex` if only its allies have units.
    int alliance = 0;
    int unit = invalidIndex;
    int targetUnit = invalidIndex;
    std::vector<Place> places{}; ///< Sorted: the tiles to enter. Empty for an object to protect.
};

/// Who fights on a level, which must outlive it. A unit is known by its index in `specs`.
struct Roster {
    std::vector<Team> teams{};          ///< Those that have units, in the level's order.
    std::vector<CombatantSpec> specs{}; ///< Sorted by id. Reinforcements are included.
    std::vector<int> alliances{};       ///< By team.
    /// Those that can be met: their entities exist, and their alliance has units.
    std::vector<ConditionSpec> conditions{};
    std::vector<ObjectId> interactiveObjects{};
    bool hasScenario = false; ///< The level has conditions, events, reinforcements or interactive objects.
    std::vector<std::shared_ptr<const UnitType>> resolvedTypes{}; ///< Of the units that have stats of their own.
    int maxFootprint = 1;

    /// `invalidIndex` if there is no such unit.
    int findUnit(const UnitId& id) const;
    /// `invalidIndex` if neither `team` nor an ally of it has units.
    int findAlliance(const Level& level, const TeamId& team) const;
    /// Whether `alliance` lists `Rout`, or lists no condition to win by.
    bool winsByRout(int alliance) const;
};

/// Fails with what the level lacks for a skirmish.
Result<Roster> buildRoster(const Level& level);
/// Without the checks, for a level that differs from one that `buildRoster` accepts only by the actions of events.
Roster createRoster(const Level& level);

} // namespace escarp::playtest
