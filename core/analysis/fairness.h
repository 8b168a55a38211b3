#pragma once

#include "core/analysis/endpoints.h"
#include "core/analysis/overlay.h"
#include "core/base/progress.h"

// Arrival times are computed on an empty board, so they depend on the terrain and not on unit positions.
namespace escarp {

class Navigator;

struct Arrival {
    int turns = 0; ///< 0 at a start.
    Cost cost{};

    /// `turn` counts from 1, as in a range.
    static Arrival create(int turn, Cost cost) { return {cost == Cost{} ? 0 : turn, cost}; }
    auto operator<=>(const Arrival&) const = default;
};

/// An arrival that is possible only later in the battle. It does not count the time that it takes to open the route.
struct DeferredArrival {
    Arrival arrival{};
    std::vector<ObjectId> objects{}; ///< To open, in the order of the route.
    std::vector<EventId> events{};   ///< That change tiles of the route.
};

struct TurnTable {
    UnitTypeId type{};
    std::vector<AnalysisEndpoint> starts{};
    std::vector<AnalysisEndpoint> goals{}; ///< The objectives, then the sides if there are several.
    /// By goal, then by start: the first time that the unit can stop on any cell of it. None if there is no route.
    std::vector<std::vector<std::optional<Arrival>>> arrivals{};
    /// By the indexes of goal and start, where `arrivals` has none. See `addDeferredArrivals`.
    std::map<std::pair<std::size_t, std::size_t>, DeferredArrival> deferred{};
};

enum class Lead : std::uint8_t {
    None,     ///< Nobody gets there.
    Clear,    ///< One side is there a turn or more before any other.
    Narrow,   ///< Another is there in the same turn, having spent more.
    Contested ///< A dead heat, or next to a tile that another side reaches first.
};

struct FirstArrival {
    Lead lead = Lead::None;
    std::uint16_t side = 0; ///< An index into `ArrivalAnalysis::sides`.

    /// 1 for the contested line, then two for each side: where its lead is clear, and where it is narrow.
    Overlay::Tint getTint() const {
        if (lead == Lead::None || lead == Lead::Contested) {
            return lead == Lead::None ? 0 : 1;
        }
        return static_cast<Overlay::Tint>(2 + 2 * side + (lead == Lead::Narrow ? 1 : 0));
    }
    bool operator==(const FirstArrival&) const = default;
};

struct ArrivalAnalysis {
    TurnTable table{};
    std::vector<AnalysisEndpoint> sides{};
    PlaceMap<FirstArrival> firsts{};       ///< A large unit arrives on every tile that it covers.
    PlaceMap<Overlay::Tint> tints{};       ///< Of `firsts`.
    std::vector<std::size_t> tileCounts{}; ///< By side: the tiles on which it is first and that are not contested.
};

/// With its starts and goals, and no arrivals.
TurnTable createTurnTable(const Level& level, const UnitType& type);
/// The `findStartPositions` on which the unit of `navigator` can stand.
std::vector<Place> findUsableStarts(const Level& level, Navigator& navigator, const AnalysisEndpoint& start);
/// Sends one unit type from every start.
TurnTable computeTurnTable(const Level& level, const UnitType& type, const WorkProgress& progress = {});
/// The same table with its deferred arrivals, and which side is first on each tile.
ArrivalAnalysis computeArrivals(const Level& level, const UnitType& type, const WorkProgress& progress = {});

} // namespace escarp
