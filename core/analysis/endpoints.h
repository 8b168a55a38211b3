#pragma once

#include "core/model/level.h"

namespace escarp {

/// Somewhere that units start from or make for.
struct AnalysisEndpoint {
    std::string key{}; ///< Unique among endpoints, and stable across edits.
    std::string name{};
    TeamId team{}; ///< Empty: nobody's.
    Colour colour = 0;
    std::vector<Place> places{}; ///< Sorted, and never empty.
    /// If it is where a team's units stand: the position and footprint of each. `places` is all that they cover.
    std::vector<std::pair<Place, int>> units{};
};

/// The positions from which a unit of `footprint` cells a side sets out, sorted. In a region they are all that cover a
/// cell of it. In place of another unit they are those where the larger of the two footprints contains the smaller.
std::vector<Place> findStartPositions(const Level& level, const AnalysisEndpoint& endpoint, int footprint);

/// Each deployment zone, and for a team that has none, where its units stand at the start.
std::vector<AnalysisEndpoint> startsOf(const Level& level);
/// The starts again, with those of one team as one. A zone for everyone stays by itself.
std::vector<AnalysisEndpoint> findTeamStarts(const Level& level);
/// The same, with those of allies as one, which has the key, team and colour of the first.
std::vector<AnalysisEndpoint> sidesOf(const Level& level);
/// The objective regions, then each tile of a terrain that is an objective, if there are at most 64 of those.
std::vector<AnalysisEndpoint> objectivesOf(const Level& level);

/// Where a unit is sent: its goal, or else every objective of its team. Empty if it has other orders.
std::vector<Place> objectivePlaces(const Level& level, const Unit& unit);

/// The types of the team's units, or of everyone's units and creeps if it has none, or else the rules' first.
std::vector<const UnitType*> typesInPlay(const Level& level, const TeamId& team = {});

/// The first type in play that is a baseline for analysis, or else the first. The rules must have a type.
const UnitType& getDefaultUnitType(const Level& level);

/// The name of the entry of `list` with this id, or the id itself if there is none.
template <typename List, typename IdType>
const std::string& nameIn(const List& list, const IdType& id) {
    const auto* const entry = findById(list, id);
    return entry != nullptr ? entry->name : id.text;
}

} // namespace escarp
