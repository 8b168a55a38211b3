#pragma once

#include "core/movement/range_search.h"
#include "core/movement/router.h"

// The answers that cover many surfaces at once.
namespace escarp::movement {

/// The searches that ranges and arrivals choose from.
struct AreaSearches {
    explicit AreaSearches(StepGraph& stepGraph) : graph(stepGraph), byCost(stepGraph), byTurns(stepGraph) {}

    StepGraph& graph;
    RangeSearch byCost;
    TurnSearch byTurns;
};

/// `range` is empty.
void findRange(AreaSearches& searches, const MoveState& start, RangeOptions options, std::vector<Reached>& range);
/// `search` runs along incoming edges, and `field` is empty.
void findField(StepGraph& graph, CostSearch& search, Place target, std::size_t maxCount, FieldCells cells,
               std::vector<FieldEntry>& field);
/// See `Navigator::arrivalsFrom`.
std::vector<Reached> findArrivals(AreaSearches& searches, std::span<const Place> starts, const WorkProgress& progress);
/// See `Navigator::findFirstArrivals`.
std::vector<std::optional<Reached>> findFirstArrivals(AreaSearches& searches, Router& router,
                                                      std::span<const Place> starts,
                                                      std::span<const std::vector<Place>> goals,
                                                      const WorkProgress& progress);

} // namespace escarp::movement
