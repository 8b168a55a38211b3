#include "core/formats/game/game_lanes.h"

#include "core/analysis/lanes.h"
#include "core/formats/format_error.h"
#include "core/formats/game/game_format.h"
#include "core/formats/game/game_parts.h"
#include "core/formats/game/game_properties.h"
#include "core/formats/level/combat_json.h"
#include "core/formats/level/rules_json.h"

#include <cmath>
#include <iterator>
#include <set>

namespace escarp {
namespace {

/// To a millionth, so that the last digit is the same on every platform.
Cost rounded(double value) {
    return {std::llround(value * Cost::perPoint)};
}

JsonLine routeLine(const LaneRoute& route) {
    std::vector<JsonLine> steps;
    std::ranges::transform(route.steps, std::back_inserter(steps), [](const LaneStep& step) {
        return placeObject(step.place).add("cost", step.total).add("nextStop", step.nextStop);
    });
    JsonLine line = JsonLine().add("creep", route.creep).add("complete", !route.blockage);
    return line.add("length", rounded(route.length)).add("seconds", rounded(route.seconds)).add("steps", steps);
}

void addField(JsonWriter& page, std::vector<FieldEntry> field) {
    std::ranges::sort(field, {}, &FieldEntry::place);
    FirstComeNumbers<Place> steps;
    page.openList("rows");
    for (auto entry = field.begin(); entry != field.end();) {
        const Place first = entry->place;
        std::vector<int> next;
        for (; entry != field.end() && entry->place.y == first.y && entry->place.layer == first.layer; ++entry) {
            next.resize(entry->place.x - first.x, gameNone);
            next.push_back(
                steps.of({entry->next.x - entry->place.x, entry->next.y - entry->place.y, entry->next.layer}));
        }
        page.append(placeObject(first).add("next", next));
    }
    page.close();
    page.addList("steps", steps.values(), [](const Place* step) {
        return JsonLine().add("dx", step->x).add("dy", step->y).add("layer", step->layer);
    });
}

} // namespace

std::vector<Diagnostic> addLanes(JsonWriter& page, const Level& level) {
    LanePlanner planner(level);
    const std::vector<LaneRoute> routes = planner.routes();
    std::vector<Diagnostic> warnings;
    std::set<std::pair<UnitTypeId, Place>> targets;
    page.addList("lanes", level.lanes, [&](const auto& entry) {
        const Lane& lane = entry.second;
        std::vector<Place> places = lane.stops;
        std::ranges::transform(places, places.begin(), std::bind_front(clampStopToBoard, std::cref(level)));
        std::vector<JsonLine> stops;
        std::ranges::transform(places, std::back_inserter(stops), placeObject);
        std::vector<JsonLine> own;
        for (const LaneRoute& route : std::ranges::equal_range(routes, lane.id, {}, &LaneRoute::lane)) {
            own.push_back(routeLine(route));
            for (const Place stop : std::span(places).subspan(1)) {
                targets.emplace(route.creep, stop);
            }
            if (route.blockage) {
                warnings.push_back({"no-route",
                                    ESCARP_TR("\"%1\" has no route for %2"),
                                    {lane.name, findById(level.rules.unitTypes, route.creep)->name}});
            }
        }
        JsonLine line = namedLine(lane).add("stops", stops);
        addWave(line, lane.wave);
        if (!lane.properties.empty()) {
            line.add("properties", propertyList(lane.properties));
        }
        return line.add("routes", own);
    });
    page.openList("nextSteps");
    for (const auto& [creep, stop] : targets) {
        page.appendObject();
        page.add("creep", creep);
        page.add("stop", placeObject(stop));
        addField(page, planner.field(*findById(level.rules.unitTypes, creep), stop));
        page.close();
        if (page.size() > limits::fileBytes) {
            throwFormatError(
                "file-too-large",
                ESCARP_TR("the next-step fields of this level's lanes are too large for one file; use fewer stops"));
        }
    }
    page.close();
    return warnings;
}

} // namespace escarp
