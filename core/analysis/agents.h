#pragma once

#include "core/model/level.h"

namespace escarp {

/// `type` without the fields that do not affect where it can get to, so that types that differ in those share work.
UnitType getMovementProfile(UnitType type, const Rules& rules);

/// `level` for the checks that go by unit type. A unit with its own move or weapons gets a unit type of its own, and
/// each unit and link has the most permissive values that an event can give it.
Level resolveUnitTypes(Level level);

/// Units of one team and type that enter the board together. The analysis does not tell them apart.
struct Agent {
    TeamId team{};
    UnitType type{};
    std::vector<UnitId> units{};        ///< Sorted. Empty for the units that a team has yet to deploy.
    std::vector<Place> positions{};     ///< Of `units`.
    std::vector<Place> zonePositions{}; ///< Further starts, wherever the type can stop.
    std::string group{};                ///< It is on the board once an event spawns this group. Empty: without one.
};

/// The agents of a level that has been through `resolveUnitTypes`. A unit that the scenario names, or that holds an
/// object, is an agent of its own, up to a count that falls with the size of the board.
std::vector<Agent> createAgents(const Level& level);
/// For a level that has no agents yet: one for each team, which starts on every tile.
std::vector<Agent> createOmnipresentAgents(const Level& level);

} // namespace escarp
