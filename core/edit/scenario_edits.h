#pragma once

#include "core/edit/transaction.h"

/// Changes that must keep a level's scenario, its units and its teams consistent with each other.
namespace escarp {

/// The units of each reinforcement group. A group that only an event names has none.
std::map<std::string, std::vector<UnitId>> listReinforcementGroups(const Level& level);

/// The units that arrive together: on `turn`, or when an event spawns `group`.
struct Reinforcement {
    int turn = 0;
    std::string group{};
    std::vector<UnitId> units{};
};

/// By turn, then the groups by name.
std::vector<Reinforcement> listReinforcements(const Level& level);

void setArrivalTurn(Transaction& edit, const std::vector<UnitId>& units, int turn);
/// Renames the group in its units and in the events that spawn it. A `newName` that is in use merges the two groups.
void renameGroup(Transaction& edit, const std::string& name, const std::string& newName);

/// Gives the collectable `object` to `holder`, or leaves it on the board if `holder` is empty.
Result<void> setObjectHolder(Transaction& edit, const EntityReference& object, const EntityReference& holder);

/// Makes the events and conditions that name `team` name `replacement`. Conditions that become equal are merged.
void replaceTeam(Scenario& scenario, const TeamId& team, const TeamId& replacement);

/// With `isAllied`, merges the alliances of the two teams. Otherwise `other` leaves the alliance of `team`.
void setAllied(std::vector<Team>& teams, const TeamId& team, const TeamId& other, bool isAllied);

} // namespace escarp
