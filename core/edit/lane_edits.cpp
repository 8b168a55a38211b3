#include "core/edit/lane_edits.h"

#include "core/edit/entity_edits.h"

namespace escarp {

Result<LaneId> addLane(Transaction& edit, const std::string& name, Place spawn) {
    const Level& level = edit.level();
    if (std::ssize(level.lanes) >= limits::lanes) {
        return failure("count-limit", ESCARP_TR("a level has at most %1 lanes"), {std::to_string(limits::lanes)});
    }
    Lane lane{.name = name, .stops = {spawn}};
    for (const bool ignoresTowers : {false, true}) {
        const auto type = std::ranges::find(level.rules.unitTypes, ignoresTowers, &UnitType::ignoresTowers);
        if (type != level.rules.unitTypes.end()) {
            lane.creeps.push_back(type->id);
        }
    }
    return addEntity(edit, std::move(lane));
}

Result<void> insertStops(Transaction& edit, const LaneId& lane, std::size_t index, std::span<const Place> stops) {
    Lane changed = edit.level().lanes.at(lane);
    if (std::ssize(changed.stops) + std::ssize(stops) > limits::laneStops) {
        return failure("count-limit", ESCARP_TR("a lane has at most %1 stops"), {std::to_string(limits::laneStops)});
    }
    const auto at = static_cast<std::ptrdiff_t>(std::min(index, changed.stops.size()));
    changed.stops.insert(changed.stops.begin() + at, stops.begin(), stops.end());
    edit.setEntity(changed);
    return {};
}

void moveStop(Transaction& edit, Place from, Place to) {
    for (auto [id, lane] : Lanes(edit.level().lanes)) {
        std::ranges::replace(lane.stops, from, to);
        edit.setEntity(lane);
    }
}

void removeStop(Transaction& edit, Place stop) {
    for (auto [id, lane] : Lanes(edit.level().lanes)) {
        std::erase(lane.stops, stop);
        if (lane.stops.empty()) {
            edit.removeEntity(EntityReference::to<Lane>(id));
        } else {
            edit.setEntity(lane);
        }
    }
}

} // namespace escarp
