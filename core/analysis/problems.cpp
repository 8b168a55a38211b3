#include "core/analysis/lanes.h"
#include "core/analysis/reach_checks.h"
#include "core/analysis/scenario_checks.h"
#include "core/edit/conflict_resolution.h"

#include <iterator>
#include <utility>

namespace escarp {
namespace {

/// With its severity and its subject, so that dismissing one problem never hides a worse one, or another's.
std::string getSuppressionKey(const Problem& problem) {
    return problem.what.code + (problem.severity == Severity::Error ? "/error" : "") +
           (problem.subject.empty() ? "" : '/' + problem.subject);
}

/// Calls `visit(const ProblemSuppression&)` for each that applies. They are sorted by key and then place.
template <typename Visit>
void forEachSuppression(const std::vector<ProblemSuppression>& dismissed, const Problem& problem, const Visit& visit) {
    const bool isListed = !problem.area;
    const ProblemSuppression first{getSuppressionKey(problem), isListed ? problem.places.front() : Place{.layer = -1},
                                   INT32_MIN};
    for (auto found = std::ranges::lower_bound(dismissed, first);
         found != dismissed.end() && found->code == first.code && (!isListed || found->place <= problem.places.back());
         ++found) {
        if (std::cmp_less_equal(problem.getPlaceCount(), std::int64_t{2} * found->tiles) &&
            problem.covers(found->place)) {
            visit(*found);
        }
    }
}

void checkConflicts(const Level& level, Problems& problems) {
    for (ConflictDescription& conflict : describeConflicts(level)) {
        const Diagnostic what{std::string(unresolvedConflict), ESCARP_TR("unresolved merge conflict")};
        problems.push_back(conflict.places.empty() ? problemAt({}, Severity::Error, what)
                                                   : problemOver(std::move(conflict.places), Severity::Error, what));
        problems.back().cause = conflict.getMessage();
    }
}

} // namespace

Problem problemOver(std::vector<Place> places, Severity severity, Diagnostic what) {
    std::ranges::sort(places);
    PlanPoint middle;
    for (const Place place : places) {
        middle = {middle.x + place.x, middle.y + place.y};
    }
    const auto count = static_cast<double>(places.size());
    const Place at = std::ranges::min(places, {}, [&](Place place) {
        return std::abs(place.x - middle.x / count) + std::abs(place.y - middle.y / count);
    });
    return {std::move(what), severity, at, std::move(places)};
}

std::vector<Place> Problem::listPlaces() const {
    return area ? area->listPlaces() : places;
}

std::size_t Problem::getPlaceCount() const {
    return area ? area->getTileCount() : places.size();
}

bool Problem::covers(Place place) const {
    return area ? area->contains(place) : std::ranges::binary_search(places, place);
}

struct ProblemFinder::State {
    LevelTracker tracker; ///< Of the level after `resolveUnitTypes`.
    ComponentGraphCache graphs{tracker};
    std::optional<ReachCheck> reachCheck;
    Occupancy occupancy;
    LanePlanner lanes{Level()};
    Level resolved;

    void update(const Level& level) {
        resolved = level; // Unlike a new copy, an assignment does not touch the chunks that the two already share.
        resolved = resolveUnitTypes(std::move(resolved));
        const LevelChanges changes = tracker.update(resolved);
        graphs.invalidate(changes);
        if (changes.isReset) {
            reachCheck.emplace(tracker, graphs);
        }
        reachCheck->invalidate(changes);
        occupancy = updateOccupancy(level, changes, occupancy);
    }

    void runChecks(const Level& level, PatchReport& report, WorkProgress& progress) {
        Problems& problems = report.problems;
        checkConflicts(level, problems);
        checkDanglingReferences(level, problems);
        const CheckContext context{level, tracker, graphs, lanes, occupancy, progress};
        for (const auto check : {checkUnits, checkLinks, checkDeployment}) {
            check(context, problems);
        }
        const auto scenario = hasProgression(level)
                                  ? std::make_unique<const SolvedScenario>(tracker.getLevel(), progress, &graphs)
                                  : nullptr;
        checkLanes(context, scenario.get(), problems);
        checkSpawns(context, scenario ? scenario->progression.selector : EffectSelector(), problems);
        if (!level.rules.unitTypes.empty() && !progress.cancelled()) {
            reachCheck->run(scenario.get(), report, progress);
        }
        if (scenario && !progress.cancelled()) {
            checkObjects(*scenario, problems);
            checkEvents(*scenario, problems);
            checkEventActions(*scenario, problems, progress);
            checkGoals(*scenario, problems, progress);
        }
        if (!progress.cancelled()) {
            graphs.dropUnused();
        }
    }
};

ProblemFinder::ProblemFinder() : m_state(std::make_unique<State>()) {}
ProblemFinder::~ProblemFinder() = default;

std::size_t ProblemFinder::getWorkCount() const {
    return m_state->tracker.getWorkCount();
}

ProblemListing ProblemFinder::find(const Level& level, WorkProgress& progress, const LevelCheck& extraCheck,
                                   std::size_t maxCount) {
    Problems problems;
    PatchReport report{problems, maxCount};
    m_state->update(level);
    m_state->runChecks(level, report, progress);
    if (extraCheck && !progress.cancelled()) {
        extraCheck(level, problems);
    }
    ProblemListing listing;
    listing.counts[std::to_underlying(Severity::Warning)] = static_cast<int>(report.omittedCount);
    std::vector<Problem*> ranking;
    ranking.reserve(problems.size());
    for (Problem& problem : problems) {
        if (!level.settings.dismissed.empty()) {
            forEachSuppression(level.settings.dismissed, problem, [&](const ProblemSuppression&) {
                problem.dismissed = problem.what.code != unresolvedConflict;
            });
        }
        listing.counts[std::to_underlying(problem.severity)] += problem.dismissed ? 0 : 1;
        ranking.push_back(&problem);
    }
    std::ranges::stable_sort(ranking, {}, [](const Problem* problem) {
        return std::make_tuple(problem->dismissed, problem->severity, std::cref(problem->what.code),
                               SIZE_MAX - problem->getPlaceCount(), problem->at, std::cref(problem->what.arguments));
    });
    ranking.resize(std::min(ranking.size(), maxCount));
    listing.problems.reserve(ranking.size());
    for (Problem* const problem : ranking) {
        listing.problems.push_back(std::move(*problem));
    }
    return listing;
}

std::vector<Problem> findProblems(const Level& level, WorkProgress& progress, const LevelCheck& extraCheck) {
    Problems problems = ProblemFinder().find(level, progress, extraCheck).problems;
    for (Problem& problem : problems) {
        if (problem.area) {
            problem.places = std::exchange(problem.area, nullptr)->listPlaces();
        }
    }
    return problems;
}

void setDismissed(Transaction& edit, std::span<const Problem> problems, bool dismissed) {
    const std::vector<ProblemSuppression>& before = edit.level().settings.dismissed;
    std::vector<bool> dropped(before.size());
    LevelSettings settings = edit.level().settings;
    settings.dismissed.clear();
    for (const Problem& problem : problems) {
        forEachSuppression(before, problem,
                           [&](const ProblemSuppression& old) { dropped[&old - before.data()] = true; });
        if (dismissed) {
            settings.dismissed.push_back(
                {getSuppressionKey(problem), problem.at, static_cast<int>(problem.getPlaceCount())});
        }
    }
    std::ranges::copy_if(before, std::back_inserter(settings.dismissed),
                         [&](const ProblemSuppression& old) { return !dropped[&old - before.data()]; });
    std::ranges::sort(settings.dismissed);
    settings.dismissed.erase(std::ranges::unique(settings.dismissed).begin(), settings.dismissed.end());
    edit.setSettings(std::move(settings));
}

} // namespace escarp
