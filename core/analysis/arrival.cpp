#include "core/analysis/arrival.h"

namespace escarp {

std::optional<Place> findArrivalPosition(Navigator& navigator, const Unit& unit, const Occupancy& others) {
    std::vector<Reached> range = navigator.range({{unit.place}});
    std::ranges::sort(range, {}, [](const Reached& reached) { return std::pair(reached.cost, reached.place); });
    const auto free = std::ranges::find_if(range, [&](const Reached& reached) {
        return navigator.canStand({{reached.place}, unit.team, unit.id, &others}).has_value();
    });
    return free != range.end() ? std::optional(free->place) : std::nullopt;
}

} // namespace escarp
