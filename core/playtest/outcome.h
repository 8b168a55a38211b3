#pragma once

#include "core/model/level.h"

namespace escarp::playtest {

/// For the index of a unit, a team or an item.
constexpr int invalidIndex = -1;

enum class OutcomeKind : std::uint8_t {
    TurnLimit,
    Rout,       ///< The winner's enemies have no units left.
    Condition,  ///< Any condition of the scenario but `Rout`.
    Event,      ///< An `EndBattle` action.
    EventCycle, ///< Events triggered each other without end. It has no winner.
};

/// How a battle ended.
struct Outcome {
    int winner = invalidIndex; ///< An alliance: the index of its first team. `invalidIndex` in a draw.
    OutcomeKind kind = OutcomeKind::TurnLimit;
    int condition = invalidIndex; ///< For `Condition`: an index in `Scenario::conditions`.
    std::string events{};         ///< For `Event`, its id; for `EventCycle`, the quoted ids of the cycle.

    auto operator<=>(const Outcome&) const = default;
};

/// A unit's own name or that of its type, or a region's name. The id of any other entity.
std::string getDisplayName(const Level& level, const EntityReference& reference);
/// The names of `team` and of its allies among `teams`: `Player + Militia`.
std::string getAllianceName(const Level& level, const std::vector<Team>& teams, int team);

/// Why the battle ended, without its winner: `Throne is seized`.
Diagnostic describeOutcome(const Level& level, const Outcome& outcome);

} // namespace escarp::playtest
