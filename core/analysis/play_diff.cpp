#include "core/analysis/play_diff.h"

#include "core/analysis/deferred_arrivals.h"
#include "core/edit/rule_replacements.h"

#include <cmath>

namespace escarp {
namespace {

/// Pairs each problem with at most one of the other version, so a problem that only moves or grows is in neither list.
void compareProblems(const std::vector<Problem>& before, const std::vector<Problem>& after, PlayDiff& diff) {
    using Key = std::tuple<std::string, Severity, std::string>;
    const auto getKey = [](const Problem& problem) {
        return Key(problem.what.code, problem.severity, problem.subject);
    };
    std::map<Key, std::multimap<Place, const Problem*>> unmatched;
    for (const Problem& problem : before) {
        unmatched[getKey(problem)].emplace(problem.at, &problem);
    }
    std::vector<const Problem*> displaced;
    for (const Problem& problem : after) {
        auto& candidates = unmatched[getKey(problem)];
        if (const auto match = candidates.find(problem.at); match != candidates.end()) {
            candidates.erase(match);
        } else {
            displaced.push_back(&problem);
        }
    }
    for (const Problem* const problem : displaced) {
        auto& candidates = unmatched[getKey(*problem)];
        const auto match = std::ranges::find_if(candidates, [problem](const auto& candidate) {
            return !problem->subject.empty() || std::ranges::binary_search(problem->places, candidate.first) ||
                   std::ranges::binary_search(candidate.second->places, problem->at);
        });
        if (match != candidates.end()) {
            candidates.erase(match);
        } else {
            diff.gainedProblems.push_back(*problem);
        }
    }
    for (const auto& [key, candidates] : unmatched) {
        for (const auto& [place, problem] : candidates) {
            diff.lostProblems.push_back(*problem);
        }
    }
}

/// The id that the unit type `id` of an earlier version has in `rules`.
UnitTypeId resolveUnitTypeId(const Rules& rules, const UnitTypeId& id) {
    return {resolveEntryId(rules, RuleKind::UnitType, id.text).value_or(id.text)};
}

std::optional<int> findTurnCount(const TurnTable& table, std::size_t goal, std::size_t start) {
    const auto deferred = table.deferred.find({goal, start});
    return deferred != table.deferred.end()
               ? deferred->second.arrival.turns
               : table.arrivals[goal][start].transform([](Arrival at) { return at.turns; });
}

void compareTurnTables(const TurnTable& before, const TurnTable& after, const Level& level, PlayDiff& diff) {
    const auto findIndex = [](const std::vector<AnalysisEndpoint>& endpoints, const AnalysisEndpoint& endpoint) {
        return static_cast<std::size_t>(std::ranges::find(endpoints, endpoint.key, &AnalysisEndpoint::key) -
                                        endpoints.begin());
    };
    for (std::size_t start = 0; start < after.starts.size(); ++start) {
        const std::size_t oldStart = findIndex(before.starts, after.starts[start]);
        if (oldStart == before.starts.size() ||
            !std::ranges::contains(typesInPlay(level, after.starts[start].team), after.type, &UnitType::id)) {
            continue;
        }
        for (std::size_t goal = 0; goal < after.goals.size(); ++goal) {
            const std::size_t oldGoal = findIndex(before.goals, after.goals[goal]);
            const std::optional<int> turns = findTurnCount(after, goal, start);
            if (oldGoal < before.goals.size() && findTurnCount(before, oldGoal, oldStart) != turns) {
                diff.arrivals.push_back({after.type, nameIn(level.rules.unitTypes, after.type),
                                         after.starts[start].name, after.goals[goal].name,
                                         after.goals[goal].places.front(), findTurnCount(before, oldGoal, oldStart),
                                         turns});
            }
        }
    }
}

void compareRoutes(const PlayAnalysis& before, const PlayAnalysis& after, PlayDiff& diff) {
    const auto getSeconds = [](const LaneRoute& route) {
        return route.blockage ? std::nullopt : std::optional(std::round(route.seconds * 10) / 10);
    };
    for (const LaneRoute& route : after.routes) {
        const auto old = std::ranges::find_if(before.routes, [&](const LaneRoute& other) {
            return other.lane == route.lane && resolveUnitTypeId(after.level.rules, other.creep) == route.creep;
        });
        if (old != before.routes.end() && getSeconds(*old) != getSeconds(route)) {
            const Lane& lane = after.level.lanes.at(route.lane);
            diff.routes.push_back({nameIn(after.level.rules.unitTypes, route.creep), lane.name, lane.stops.front(),
                                   getSeconds(*old), getSeconds(route)});
        }
    }
}

} // namespace

PlayAnalysis analyzePlay(const Level& level, WorkProgress& progress) {
    PlayAnalysis analysis{level, findProblems(level, progress)};
    std::erase_if(analysis.problems,
                  [](const Problem& problem) { return problem.dismissed || problem.what.code == unresolvedConflict; });
    for (Problem& problem : analysis.problems) {
        problem.fix.reset();
    }
    if (const std::size_t sideCount = sidesOf(level).size();
        sideCount > 1 || (sideCount == 1 && !objectivesOf(level).empty())) {
        for (const UnitType* const type : typesInPlay(level)) {
            analysis.turnTables.push_back(computeTurnTable(level, *type, progress));
        }
        addDeferredArrivals(level, analysis.turnTables, progress);
    }
    if (!level.lanes.empty()) {
        analysis.routes = LanePlanner(level).routes(progress);
    }
    return analysis;
}

PlayDiff comparePlay(const PlayAnalysis& before, const PlayAnalysis& after) {
    PlayDiff diff;
    compareProblems(before.problems, after.problems, diff);
    for (const TurnTable& table : after.turnTables) {
        auto old = std::ranges::find(before.turnTables, table.type, &TurnTable::type);
        if (old == before.turnTables.end()) {
            old = std::ranges::find(before.turnTables, table.type, [&](const TurnTable& other) {
                return resolveUnitTypeId(after.level.rules, other.type);
            });
        }
        if (old != before.turnTables.end()) {
            compareTurnTables(*old, table, after.level, diff);
        }
    }
    compareRoutes(before, after, diff);
    return diff;
}

PlayDiff comparePlay(const Level& before, const Level& after, WorkProgress& progress) {
    return comparePlay(analyzePlay(before, progress), analyzePlay(after, progress));
}

Diagnostic describeChange(const ArrivalChange& change) {
    const int turnsBefore = change.turnsBefore.value_or(0);
    const int turnsAfter = change.turnsAfter.value_or(0);
    const char* text = nullptr;
    if (!change.turnsAfter) {
        text = ESCARP_TR("%1 from %2 no longer reaches %3 (was turn %5)");
    } else if (!change.turnsBefore) {
        text = ESCARP_TR("%1 from %2 now reaches %3, on turn %4");
    } else if (turnsAfter < turnsBefore) {
        text = turnsBefore - turnsAfter == 1 ? ESCARP_TR("%1 from %2 reaches %3 a turn sooner (turn %4, was %5)")
                                             : ESCARP_TR("%1 from %2 reaches %3 %6 turns sooner (turn %4, was %5)");
    } else {
        text = turnsAfter - turnsBefore == 1 ? ESCARP_TR("%1 from %2 reaches %3 a turn later (turn %4, was %5)")
                                             : ESCARP_TR("%1 from %2 reaches %3 %6 turns later (turn %4, was %5)");
    }
    return phrase(text, {change.typeName, change.startName, change.goalName, std::to_string(turnsAfter),
                         std::to_string(turnsBefore), std::to_string(std::abs(turnsAfter - turnsBefore))});
}

Diagnostic describeChange(const RouteChange& change) {
    const auto formatSeconds = [](std::optional<double> seconds) {
        return Cost{std::llround(seconds.value_or(0) * Cost::perPoint)}.toString(1);
    };
    const char* text = ESCARP_TR("%1 takes %3 seconds for %2 (was %4)");
    if (!change.secondsAfter) {
        text = ESCARP_TR("%1 no longer has a route along %2");
    } else if (!change.secondsBefore) {
        text = ESCARP_TR("%1 now has a route along %2, of %3 seconds");
    }
    return phrase(text, {change.creepName, change.laneName, formatSeconds(change.secondsAfter),
                         formatSeconds(change.secondsBefore)});
}

} // namespace escarp
