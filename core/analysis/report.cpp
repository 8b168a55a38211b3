#include "core/analysis/report.h"

#include "core/analysis/deferred_arrivals.h"

#include <iterator>

namespace escarp {
namespace {

std::string tenths(double value) {
    return Cost{static_cast<std::int64_t>(value * Cost::perPoint)}.toString(1);
}

void addCuts(Report& report, const Level& level, const UnitType& type, const WorkProgress& progress) {
    // Each takes a pass over the board.
    const std::size_t maxCuts = std::max<std::size_t>(16, (1U << 22U) / (level.board.tileCount() + 1024));
    std::vector<AnalysisEndpoint> ends = chokepointEnds(level);
    std::erase_if(ends, [](const AnalysisEndpoint& end) {
        return end.key.starts_with("tile:");
    }); // The neighbours of a single tile always cut it off.
    const std::size_t sides = sidesOf(level).size();
    for (std::size_t from = 0; from < sides; ++from) {
        for (std::size_t to = from + 1; to < ends.size(); ++to) {
            if (report.cuts.size() == maxCuts) {
                ++report.cutsLeftOut;
                continue;
            }
            report.cuts.push_back({type.id, ends[from], ends[to]});
        }
    }
    if (report.cuts.empty()) {
        return;
    }
    constexpr std::int64_t fullBudgetCount = 16; // More pairs share as much work.
    const std::int64_t budget = ChokepointFinder::defaultBudget * fullBudgetCount /
                                std::max<std::int64_t>(std::ssize(report.cuts), fullBudgetCount);
    ChokepointFinder finder(level, type, progress);
    for (Report::Cut& cut : report.cuts) {
        cut.chokepoint = finder.find(cut.from, cut.to, budget);
    }
    const auto isClosed = [](const Report::Cut& cut) {
        return cut.chokepoint.outcome == Chokepoint::Outcome::AlreadyCut;
    };
    if (const auto opened =
            std::ranges::any_of(report.cuts, isClosed) ? createOpenedLevel(level, progress) : std::nullopt) {
        ChokepointFinder openedFinder(*opened, type, progress);
        for (Report::Cut& cut : report.cuts) {
            if (isClosed(cut)) {
                cut.chokepoint = openedFinder.find(cut.from, cut.to, budget);
                cut.isOpened = !isClosed(cut);
            }
        }
    }
}

void addLanes(Report& report, const Level& level, const WorkProgress& progress) {
    constexpr std::ptrdiff_t maxSpots = 10;
    LanePlanner planner(level);
    report.routes = planner.routes(progress);
    report.sealing = planner.findSealingTiles(report.routes, progress);
    planner.coverage(report.routes, level.rules.towerTypes.front()).forEach([&](Place place, int covered) {
        if (!std::ranges::binary_search(report.sealing, place)) {
            report.towerSpots.emplace_back(place, covered);
        }
    });
    const auto last = report.towerSpots.begin() + std::min(std::ssize(report.towerSpots), maxSpots);
    std::ranges::partial_sort(report.towerSpots, last, {},
                              [](const auto& spot) { return std::pair(-spot.second, spot.first); });
    report.towerSpots.erase(last, report.towerSpots.end());
}

std::string formatTurnCell(const TurnTable& turns, std::size_t goal, std::size_t start) {
    const auto formatArrival = [](Arrival arrival) {
        return std::to_string(arrival.turns) + " (cost " + arrival.cost.toString(1) + ')';
    };
    if (const auto deferred = turns.deferred.find({goal, start}); deferred != turns.deferred.end()) {
        return formatArrival(deferred->second.arrival) + ' ' + describeRequirements(deferred->second).message();
    }
    return turns.arrivals[goal][start].transform(formatArrival).value_or("never");
}

Table turnsTable(const Level& level, const TurnTable& turns) {
    const UnitType& type = *findById(level.rules.unitTypes, turns.type);
    Table table{"Turns for " + type.name + " (" + nameIn(level.rules.movementTypes, type.movementType) + ", move " +
                    type.move.toString(2) + ')',
                {{"To"}}};
    for (const AnalysisEndpoint& start : turns.starts) {
        table.rows.front().push_back("From " + start.name);
    }
    for (std::size_t goal = 0; goal < turns.goals.size(); ++goal) {
        table.rows.push_back({turns.goals[goal].name});
        for (std::size_t start = 0; start < turns.starts.size(); ++start) {
            table.rows.back().push_back(formatTurnCell(turns, goal, start));
        }
    }
    return table;
}

Table cutsTable(const Level& level, const std::vector<Report::Cut>& cuts) {
    Table table{"Chokepoints for " + nameIn(level.rules.unitTypes, cuts.front().type),
                {{"From", "To", "Tiles", "Where"}}};
    for (const Report::Cut& cut : cuts) {
        const Chokepoint& found = cut.chokepoint;
        const std::array<std::string, 4> sizes{(found.isExact ? "" : "at most ") + std::to_string(found.tiles.size()),
                                               "no way", "open", "not determined"};
        table.rows.push_back(
            {cut.from.name, cut.to.name,
             sizes.at(static_cast<std::size_t>(found.outcome)) + (cut.isOpened ? " with doors open" : ""),
             formatPlaces(found.tiles)});
        for (const std::vector<Place>& alternative : found.alternatives) {
            table.rows.push_back({"", "", "", "or " + formatPlaces(alternative)});
        }
        if (found.hasUnlistedAlternatives) {
            table.rows.push_back({"", "", "", "or others"});
        }
    }
    return table;
}

Table routesTable(const Level& level, const std::vector<LaneRoute>& routes) {
    Table table{"Lanes", {{"Lane", "Creep", "Tiles", "Cost", "Seconds"}}};
    for (const LaneRoute& route : routes) {
        auto& row = table.rows.emplace_back(
            std::vector{level.lanes.at(route.lane).name, nameIn(level.rules.unitTypes, route.creep)});
        if (route.blockage) {
            row.insert(row.end(), {"no route", "", ""});
        } else {
            row.insert(row.end(), {tenths(route.length), route.steps.back().total.toString(1), tenths(route.seconds)});
        }
    }
    return table;
}

} // namespace

std::string formatPlaces(std::span<const Place> places, std::size_t maxListed) {
    std::string list;
    for (const Place place : places.first(std::min(places.size(), maxListed))) {
        list.append(list.empty() ? "" : " ").append(place.toString());
    }
    return places.size() > maxListed ? list + " …" : list;
}

Report reportOn(const Level& level, WorkProgress& progress) {
    Report report;
    const auto stepCount = static_cast<double>(level.rules.unitTypes.size() + 2);
    if (const std::size_t sides = sidesOf(level).size(); sides > 1 || (sides == 1 && !objectivesOf(level).empty())) {
        for (const UnitType& type : level.rules.unitTypes) {
            report.turnTables.push_back(computeTurnTable(level, type, progress));
            progress.setFraction(static_cast<double>(report.turnTables.size()) / stepCount);
        }
        addDeferredArrivals(level, report.turnTables, progress);
    }
    if (!report.turnTables.empty()) {
        addCuts(report, level, getDefaultUnitType(level), progress);
    }
    progress.setFraction(1 - 1 / stepCount);
    addLanes(report, level, progress);
    return report;
}

std::vector<Table> tablesOf(const Level& level, const Report& report) {
    std::vector<Table> tables;
    std::ranges::transform(report.turnTables, std::back_inserter(tables),
                           [&](const TurnTable& turns) { return turnsTable(level, turns); });
    if (!report.cuts.empty()) {
        tables.push_back(cutsTable(level, report.cuts));
        if (report.cutsLeftOut > 0) {
            tables.back().title += " (pairs left out on so large a board: " + std::to_string(report.cutsLeftOut) + ')';
        }
    }
    if (!report.routes.empty()) {
        tables.push_back(routesTable(level, report.routes));
    }
    if (!report.towerSpots.empty()) {
        tables.push_back({"Best tower spots, with range " + tenths(level.rules.towerTypes.front().range),
                          {{"Tile", "Tiles of route covered"}}});
        for (const auto& [place, covered] : report.towerSpots) {
            tables.back().rows.push_back({place.toString(), std::to_string(covered)});
        }
    }
    if (!report.sealing.empty()) {
        tables.push_back({"Where a tower would seal a lane",
                          {{"Tiles", "Where"}, {std::to_string(report.sealing.size()), formatPlaces(report.sealing)}}});
    }
    return tables;
}

} // namespace escarp
