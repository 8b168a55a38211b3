#pragma once

#include "core/analysis/lanes.h"
#include "core/analysis/views.h"

namespace escarp {

/// How a board will play, in figures.
struct Report {
    struct Cut {
        UnitTypeId type{};
        AnalysisEndpoint from{};
        AnalysisEndpoint to{};
        Chokepoint chokepoint{};
        bool isOpened = false; ///< There is no route at the start, so this is with every door open that can be.
    };

    std::vector<TurnTable> turnTables{}; ///< One for each unit type. None without a start and somewhere to go.
    std::vector<Cut> cuts{};             ///< For the first type in play, from each side to later sides and objectives.
    std::size_t cutsLeftOut = 0;         ///< On a large board, the pairs after the first 16 or more.
    std::vector<LaneRoute> routes{};
    std::vector<std::pair<Place, int>> towerSpots{}; ///< The ten that cover most route and seal nothing.
    std::vector<Place> sealing{};
};

Report reportOn(const Level& level, WorkProgress& progress);
inline Report reportOn(const Level& level) {
    WorkProgress progress;
    return reportOn(level, progress);
}

/// `3,0 3,1 3,2`, ending in an ellipsis after `maxListed` of them.
std::string formatPlaces(std::span<const Place> places, std::size_t maxListed = 24);

/// Rows of text under a title. The first row is the heading.
struct Table {
    std::string title{};
    std::vector<std::vector<std::string>> rows{};
};

/// None if the level has neither teams nor lanes.
std::vector<Table> tablesOf(const Level& level, const Report& report);
constexpr const char* emptyReport = "There is nothing to report yet. Place units or deployment zones and an objective "
                                    "for turn tables, or a lane for routes.";

} // namespace escarp
