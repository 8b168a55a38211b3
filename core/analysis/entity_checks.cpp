#include "core/analysis/component_graph.h"
#include "core/analysis/endpoints.h"
#include "core/analysis/footprints.h"
#include "core/analysis/lanes.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/sight.h"
#include "core/edit/area_edits.h"
#include "core/edit/entity_edits.h"
#include "core/model/scenario_references.h"
#include "core/model/validation.h"
#include "core/movement/barrier_text.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

constexpr std::size_t maxFixCount = 200; ///< Problems after so many get no fix that takes a search.

/// Whether a unit of any of `types` can stand with one of its cells on `place`.
bool canAnyTypeCover(LevelTracker& tracker, std::span<const UnitType* const> types, Place place) {
    return std::ranges::any_of(types, [&](const UnitType* type) {
        Navigator& navigator = tracker.getNavigator(*type);
        bool found = false;
        forEachCoveringPosition(tracker.getLevel(), place, getFootprint(tracker.getLevel(), *type),
                                [&](Place position) { found = found || navigator.canStand({{position}}); });
        return found;
    });
}

/// The surfaces within a few cells of `place`, nearest first.
std::vector<Place> surfacesAround(const Level& level, Place place) {
    constexpr int reach = 6;
    std::vector<Place> around;
    forEachSurfaceIn(level.board, movement::grown({place.cell(), place.cell()}, reach, reach),
                     [&](Place each) { around.push_back(each); });
    std::ranges::sort(around, {},
                      [&](Place each) { return std::pair(level.grid().distance(place.cell(), each.cell()), each); });
    return around;
}

std::optional<Fix> moveAside(const Level& level, const Unit& unit, Navigator& navigator, const Occupancy& others) {
    for (const Place place : surfacesAround(level, unit.place)) {
        if (navigator.canStand({{place}, unit.team, unit.id, &others})) {
            Unit moved = unit;
            moved.place = place;
            return Fix{phrase(ESCARP_TR("Move to %1"), {place.toString()}),
                       [moved](Transaction& edit) { edit.setEntity(moved); }};
        }
    }
    return std::nullopt;
}

std::optional<Fix> growZone(const Level& level, const Region& zone, LevelTracker& tracker, int lacking) {
    const std::vector<const UnitType*> types = typesInPlay(level, zone.team);
    const auto isTaken = [&](Place place) {
        return std::ranges::any_of(level.regions, [&](const auto& entry) {
            return entry.second.kind == RegionKind::Deployment &&
                   std::ranges::binary_search(entry.second.places, place);
        });
    };
    std::vector<Place> added;
    for (const Place place : surfacesAround(level, problemOver(zone.places, {}, {}).at)) {
        if (std::ssize(added) < lacking && !isTaken(place) && canAnyTypeCover(tracker, types, place)) {
            added.push_back(place);
        }
    }
    if (std::ssize(added) < lacking) {
        return std::nullopt;
    }
    return Fix{phrase(ESCARP_TR("Enlarge it")), [added, id = zone.id](Transaction& edit) {
                   markArea(edit, EntityReference::to<Region>(id), added, true);
               }};
}

/// The fewest tiles of `zone`, which is sorted, that a unit of `type` takes up while it stands in it.
int findMinZoneOverlap(const Level& level, const UnitType& type, std::span<const Place> zone, Navigator& navigator) {
    const int footprint = getFootprint(level, type);
    int minOverlap = footprint * footprint;
    for (const Place position : findCoveringPositions(level, zone, footprint)) {
        int overlap = 0;
        forEachCoveredPlace(level, position, footprint,
                            [&](Place place) { overlap += std::ranges::binary_search(zone, place) ? 1 : 0; });
        minOverlap = overlap < minOverlap && navigator.canStand({{position}}) ? overlap : minOverlap;
    }
    return minOverlap;
}

/// How many tiles of its deployment zones a team's units need at least.
int countNeededTiles(const Level& level, const TeamId& team, LevelTracker& tracker) {
    std::vector<Place> zones;
    for (const auto& [id, zone] : level.regions) {
        if (zone.kind == RegionKind::Deployment && zone.team == team) {
            zones.append_range(zone.places);
        }
    }
    sortUnique(zones);
    std::map<UnitTypeId, int> unitCounts;
    for (const auto& [id, unit] : level.units) {
        unitCounts[unit.type] += unit.team == team && unit.isOnBoard() ? 1 : 0;
    }
    int neededCount = 0;
    for (const auto& [id, unitCount] : unitCounts) {
        const UnitType* const type = findById(level.rules.unitTypes, id);
        const bool isLarge = unitCount > 0 && level.footprintOf(id) > 1;
        neededCount += unitCount * (isLarge ? findMinZoneOverlap(level, *type, zones, tracker.getNavigator(*type)) : 1);
    }
    return neededCount;
}

std::vector<LaneRoute> findBlockedRoutes(const CheckContext& context) {
    std::pair<const UnitType*, std::shared_ptr<ComponentGraph>> latest;
    const auto isConnected = [&](const UnitType& creep, Place from, Place to) {
        if (latest.first != &creep) {
            latest = {&creep, context.graphs.getGraph(creep, StepFilter::Any, false, context.progress)};
        }
        ComponentGraph* const graph = latest.second.get();
        return graph != nullptr && graph->isConnected(graph->getComponent(graph->getNumbers().of(from)),
                                                      graph->getComponent(graph->getNumbers().of(to)));
    };
    // The graphs have each link as permissive as any event makes it.
    const bool hasSameLinks = context.level.links == context.tracker.getLevel().links;
    context.lanes.update(context.level);
    return context.lanes.findBlockedRoutes(hasSameLinks ? LanePlanner::ConnectionTest(isConnected) : nullptr,
                                           context.progress);
}

/// Keeps only the routes that are blocked whatever units and events do.
void removeRoutesThatOpen(std::vector<LaneRoute>& routes, const SolvedScenario& scenario,
                          const WorkProgress& progress) {
    if (routes.empty()) {
        return;
    }
    // Creeps open no doors, so on a level without units only events do.
    const Progression progression =
        scenario.hasStarts ? scenario.progression : solveProgression(scenario.level, {}, std::nullopt, progress);
    for (const Level& state : listBoardStates(scenario.level, progression)) {
        Level open = bakeObjectEffects(state, progression.selector);
        open.objects.clear();
        for (const LaneRoute& later : LanePlanner(std::move(open)).routes(progress)) {
            std::erase_if(routes, [&](const LaneRoute& route) {
                return !later.blockage && route.lane == later.lane && route.creep == later.creep;
            });
        }
    }
}

/// Whether a problem with this code leaves the level playable as intended, or nearly so.
bool isWarningCode(const std::string& code) {
    constexpr auto codes = std::to_array<std::string_view>(
        {"unknown-movement-type", "property-type", "property-range", "event-never-fires", "unknown-tileset"});
    return std::ranges::contains(codes, code);
}

void checkScenarioReferences(const Level& level, Problems& problems) {
    const auto addProblem = [&](Place place, const Diagnostic& error) -> Problem& {
        problems.push_back(problemAt(place, isWarningCode(error.code) ? Severity::Warning : Severity::Error, error));
        problems.back().subject = error.arguments.front();
        return problems.back();
    };
    const Scenario& scenario = level.settings.scenario;
    const std::vector<std::vector<Diagnostic>> errorsByEvent = findEventErrors(level);
    for (std::size_t index = 0; index < errorsByEvent.size(); ++index) {
        const ScenarioEvent& event = scenario.events[index];
        for (const Diagnostic& error : errorsByEvent[index]) {
            addProblem(getEventAnchor(level, event), error).event = event.id;
        }
    }
    for (std::size_t index = 0; index < scenario.conditions.size(); ++index) {
        for (const Diagnostic& error : findConditionErrors(level, index)) {
            addProblem(getConditionAnchor(level, scenario.conditions[index]), error).conditionIndex = index;
        }
    }
}

} // namespace

void checkUnits(const CheckContext& context, Problems& problems) {
    const Level& level = context.level;
    LevelTracker& tracker = context.tracker;
    for (const auto& [id, unit] : level.units) {
        const UnitType* const type = findById(level.rules.unitTypes, unit.type);
        if (type == nullptr || !unit.isOnBoard() || context.progress.cancelled()) {
            continue;
        }
        std::optional<Diagnostic> error;
        std::optional<Diagnostic> cause;
        if (const auto stands = tracker.getNavigator(*type).canStand({{unit.place}, unit.team}); !stands) {
            error = {"unit-cannot-stand", ESCARP_TR("%1 cannot stand here"), {getUnitName(level, unit)}};
            cause = stands.error();
        }
        for (const Place place : movement::coveredPlaces(level, unit.place, level.footprintOf(unit.type))) {
            if (const Unit* const first = context.occupancy.unitAt(place);
                !error && first != nullptr && first->id != id) {
                error = {"units-overlap",
                         ESCARP_TR("%1 stands on %2"),
                         {getUnitName(level, unit), getUnitName(level, *first)}};
            }
        }
        if (error) {
            problems.push_back(problemAt(unit.place, Severity::Error, *error,
                                         problems.size() < maxFixCount
                                             ? moveAside(level, unit, tracker.getNavigator(*type), context.occupancy)
                                             : std::nullopt));
            problems.back().cause = cause;
            problems.back().subject = id.text;
        }
    }
}

void checkDeployment(const CheckContext& context, Problems& problems) {
    const Level& level = context.level;
    LevelTracker& tracker = context.tracker;
    std::map<TeamId, int> coveredCounts; // Tiles under each team's units: an upper bound on what they need of a zone.
    for (const auto& [id, unit] : level.units) {
        coveredCounts[unit.team] += unit.isOnBoard() ? level.footprintOf(unit.type) * level.footprintOf(unit.type) : 0;
    }
    std::map<TeamId, const Region*> sharedZones;
    const auto report = [&](const Region& zone, Severity severity, int room, int needed) {
        const Diagnostic what{"small-deployment",
                              ESCARP_TR("\"%1\" is too small: tiles to stand on %2, needed %3"),
                              {zone.name, std::to_string(room), std::to_string(needed)}};
        problems.push_back(zone.places.empty() ? problemAt({}, severity, what)
                                               : problemOver(zone.places, severity, what));
        if (!zone.places.empty() && problems.size() <= maxFixCount) {
            problems.back().fix = growZone(level, zone, tracker, needed - room);
        }
        problems.back().subject = zone.id.text;
    };
    std::map<TeamId, int> rooms;
    std::map<TeamId, std::vector<const UnitType*>> typesByTeam;
    for (const auto& [id, zone] : level.regions) {
        if (zone.kind != RegionKind::Deployment || context.progress.cancelled()) {
            continue;
        }
        std::vector<const UnitType*>& types = typesByTeam[zone.team];
        types = types.empty() ? typesInPlay(level, zone.team) : types;
        const auto room = static_cast<int>(std::ranges::count_if(zone.places, [&](Place place) {
            return !context.progress.cancelled() && canAnyTypeCover(tracker, types, place);
        }));
        rooms[zone.team] += room;
        if (room < std::max(zone.party, 1)) {
            report(zone, Severity::Error, room, std::max(zone.party, 1));
        } else if (zone.party == 0) {
            sharedZones.emplace(zone.team, &zone);
        }
    }
    for (const auto& [team, zone] : sharedZones) {
        const int neededCount = rooms[team] < coveredCounts[team] ? countNeededTiles(level, team, tracker) : 0;
        if (rooms[team] < neededCount) {
            report(*zone, Severity::Warning, rooms[team], neededCount);
        }
    }
}

void checkLinks(const CheckContext& context, Problems& problems) {
    const Level& level = context.level;
    LevelTracker& tracker = context.tracker;
    const std::vector<Place> changedPlaces = level.links.empty() ? std::vector<Place>() : findEventChangedPlaces(level);
    std::map<std::pair<const UnitType*, Place>, std::vector<Place>> linkTargets; // Of starts with many links: sorted.
    OutgoingEdges edges;
    const auto canUse = [&](const UnitType& type, const Link& link) {
        constexpr std::size_t manyStepCount = 32;
        auto known = linkTargets.find({&type, link.from});
        if (known == linkTargets.end()) {
            edges.steps.clear();
            tracker.getNavigator(type, true).getOutgoingEdges(link.from, edges);
            std::erase_if(edges.steps, [](const OnwardStep& step) { return step.kind != StepKind::Link; });
            if (edges.steps.size() < manyStepCount) {
                return std::ranges::contains(edges.steps, link.to, &OnwardStep::to);
            }
            known = linkTargets.try_emplace({&type, link.from}, edges.steps.size()).first;
            std::ranges::transform(edges.steps, known->second.begin(), &OnwardStep::to);
            std::ranges::sort(known->second);
        }
        return std::ranges::binary_search(known->second, link.to);
    };
    for (const auto& entry : level.links) {
        const Link& link = entry.second;
        const auto report = [&](Place place, Severity severity, const char* message) {
            const auto remove = [id = link.id](Transaction& edit) { edit.removeEntity(EntityReference::to<Link>(id)); };
            problems.push_back(problemAt(place, severity,
                                         {"dangling-link", message, {link.from.toString(), link.to.toString()}},
                                         Fix{phrase(ESCARP_TR("Remove it")), remove}));
            problems.back().subject = link.id.text;
        };
        const bool fromExists = level.board.at(link.from).exists();
        if (!fromExists || !level.board.at(link.to).exists()) {
            report(fromExists ? link.from : link.to, Severity::Error,
                   ESCARP_TR("the link from %1 to %2 has an end on no tile"));
        } else if (!context.progress.cancelled() && !std::ranges::binary_search(changedPlaces, link.to) &&
                   std::ranges::none_of(level.rules.unitTypes,
                                        [&](const UnitType& type) { return canUse(type, link); })) {
            report(link.from, Severity::Warning, ESCARP_TR("no unit type can take the link from %1 to %2"));
        }
    }
}

void checkLanes(const CheckContext& context, const SolvedScenario* scenario, Problems& problems) {
    const Level& level = context.level;
    if (level.lanes.empty()) {
        return;
    }
    for (const auto& [id, lane] : level.lanes) {
        if (lane.stops.size() < 2 || lane.creeps.empty()) {
            problems.push_back(
                problemAt(lane.stops.front(), Severity::Error,
                          {"no-route",
                           lane.creeps.empty() ? ESCARP_TR("\"%1\" sends no creeps") : ESCARP_TR("\"%1\" has no exit"),
                           {lane.name}}));
            problems.back().subject = id.text;
        }
    }
    std::vector<LaneRoute> routes = findBlockedRoutes(context);
    if (scenario != nullptr) {
        removeRoutesThatOpen(routes, *scenario, context.progress);
    }
    for (const LaneRoute& route : routes) {
        if (level.lanes.at(route.lane).stops.size() > 1) {
            const Diagnostic what{"no-route",
                                  ESCARP_TR("\"%1\" has no route for %2"),
                                  {level.lanes.at(route.lane).name, nameIn(level.rules.unitTypes, route.creep)}};
            problems.push_back(problemAt(route.blockage->to, Severity::Error, what));
            problems.back().cause = route.blockage->reason;
            problems.back().subject = route.lane.text + '/' + route.creep.text;
        }
    }
}

void checkDanglingReferences(const Level& level, Problems& problems) {
    for (auto& [end, place] : locateDanglingReferences(level)) {
        if (end.code == "region-over-hole") {
            const auto trim = [id = RegionId{end.arguments.front()}](Transaction& edit) {
                Region region = edit.level().regions.at(id);
                std::erase_if(region.places, [&](Place each) { return !edit.level().board.at(each).exists(); });
                edit.setEntity(std::move(region));
            };
            problems.push_back(
                problemAt(place, Severity::Warning, std::move(end), Fix{phrase(ESCARP_TR("Trim it")), trim}));
        } else if (end.code != "unit-over-hole" && end.code != "link-to-hole") { // Other checks say more of those.
            const Severity severity = isWarningCode(end.code) ? Severity::Warning : Severity::Error;
            problems.push_back(problemAt(place, severity, end));
            // A value's message has its owner, an empty location, and then its key.
            problems.back().subject =
                end.arguments.size() > 2 ? end.arguments[0] + '/' + end.arguments[2] : end.arguments.back();
        }
    }
    checkScenarioReferences(level, problems);
}

} // namespace escarp
