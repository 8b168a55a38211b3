#include "core/analysis/reach_checks.h"

#include "core/analysis/lanes.h"
#include "core/analysis/reach_flood.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/sight.h"
#include "core/movement/barrier_text.h"
#include "core/scenario/scenario_state.h"

namespace escarp {
namespace {

/// The reachable sets of one run, and the checks that only look tiles up in them.
class ReachRun {
public:
    using Component = ComponentGraph::Component;

    ReachRun(const LevelTracker& tracker, const SolvedScenario* scenario, Problems& problems)
        : m_tracker(tracker), m_level(tracker.getLevel()), m_scenario(scenario), m_problems(problems),
          m_types(typesInPlay(m_level)), m_sides(findTeamStarts(m_level)) {
        for (const auto& [id, unit] : m_level.units) {
            m_unitPlaces[unit.team][unit.type].push_back(unit.place);
        }
    }

    /// The types in play, in groups that have one movement profile.
    std::vector<std::vector<const UnitType*>> groupTypes() const {
        std::vector<UnitType> profiles;
        std::vector<std::vector<const UnitType*>> groups;
        for (const UnitType* const type : m_types) {
            const UnitType profile = getMovementProfile(*type, m_level.rules);
            const auto index = static_cast<std::size_t>(std::ranges::find(profiles, profile) - profiles.begin());
            if (index == profiles.size()) {
                profiles.push_back(profile);
                groups.emplace_back();
            }
            groups[index].push_back(type);
        }
        return groups;
    }

    /// For each event action that changes tiles, the surfaces that it may connect for `type`.
    std::vector<std::vector<Place>> findPlacesNearTileActions(const UnitType& type) const {
        std::vector<std::vector<Place>> groups;
        groups.reserve(m_scenario->progression.tileActions.size());
        for (const EventAction* const action : m_scenario->progression.tileActions) {
            std::vector<Place>& places = groups.emplace_back();
            for (const CellRect& cells :
                 findRectsNear(getTargetPlaces(m_level, action->target), getStepInfluence(m_level, type))) {
                forEachSurfaceIn(m_level.board, cells, [&](Place place) { places.push_back(place); });
            }
        }
        return groups;
    }

    /// Returns the starts of all units of `types`, which have the movement profile of `graph`, and of the lanes.
    std::vector<Component> addReachableSets(ComponentGraph& graph, std::span<const UnitType* const> types) {
        const int footprint = getFootprint(m_level, *types.front());
        std::vector<Component> all;
        for (const AnalysisEndpoint& side : m_sides) {
            std::vector<Component> zoneStarts;
            if (side.units.empty()) { // It consists of deployment zones.
                addStarts(graph, findStartPositions(m_level, side, footprint), true, zoneStarts);
            }
            const std::map<UnitTypeId, std::vector<Place>>& unitPlaces = m_unitPlaces[side.team];
            for (const UnitType* const type : types) {
                std::vector<Component> starts = zoneStarts;
                if (const auto found = unitPlaces.find(type->id); found != unitPlaces.end()) {
                    addStarts(graph, found->second, false, starts);
                } else if (!unitPlaces.empty()) { // A team without units may deploy any type in play.
                    continue;
                }
                all.append_range(starts);
                m_reachableSets.push_back({&side, type, graph.findReachableStops(std::move(starts))});
            }
        }
        for (const auto& [id, lane] : m_level.lanes) {
            const Place spawn = clampStopToBoard(m_level, lane.stops.front());
            addStarts(graph, findCoveringPositions(m_level, {&spawn, 1}, footprint), false, all);
        }
        return all;
    }

    std::span<const ReachableSet> getReachableSets() const { return m_reachableSets; }

    void reportObjectives() {
        for (const auto& entry : m_level.regions) {
            const Region& objective = entry.second;
            std::string failing;
            std::string subject = objective.id.text;
            std::optional<Diagnostic> cause;
            for (const AnalysisEndpoint& side :
                 objective.kind == RegionKind::Objective ? std::span(m_sides) : std::span<AnalysisEndpoint>{}) {
                const auto moves = [&](const ReachableSet& reachableSet) {
                    return reachableSet.side == &side && reachableSet.type->move > Cost{};
                };
                const bool isMeant =
                    objective.team.empty() ? std::ranges::any_of(m_reachableSets, moves) : objective.team == side.team;
                if (const auto blocker = isMeant ? findObjectiveBlocker(objective, side) : std::nullopt) {
                    cause = cause ? cause : describeBlocker(m_level, *blocker, side.team);
                    failing.append(failing.empty() ? "" : ", ").append(side.name);
                    subject.append("/").append(side.key);
                }
            }
            if (!failing.empty()) {
                m_problems.push_back(problemOver(
                    objective.places.empty() ? std::vector{Place{}} : objective.places, Severity::Error,
                    {"unreachable-objective", ESCARP_TR("\"%1\" cannot be reached by %2"), {objective.name, failing}}));
                m_problems.back().subject = subject;
                m_problems.back().cause = cause;
            }
        }
    }

    void reportOrders() {
        const std::vector<Place> changedPlaces = findEventChangedPlaces(m_level);
        std::map<std::tuple<TeamId, UnitTypeId, RegionId>, const char*> errors;
        const auto findError = [&](const Unit& unit) -> const char* {
            const std::vector<Place> goal = objectivePlaces(m_level, unit);
            const auto fails = [&](const ReachableSet& reachableSet) {
                return reachableSet.side->team == unit.team && reachableSet.type->id == unit.type &&
                       !entersRegion(reachableSet, goal);
            };
            if (goal.empty()) {
                return ESCARP_TR("%1 is sent to an objective, but has none");
            }
            const bool mayOpen = std::ranges::any_of(
                goal, [&](Place place) { return std::ranges::binary_search(changedPlaces, place); });
            return !mayOpen && std::ranges::any_of(m_reachableSets, fails)
                       ? ESCARP_TR("%1 cannot reach where it is sent")
                       : nullptr;
        };
        for (const auto& [id, unit] : m_level.units) {
            if (unit.orders != Orders::Objective) {
                continue;
            }
            const auto [error, isNew] = errors.try_emplace({unit.team, unit.type, unit.goal});
            error->second = isNew ? findError(unit) : error->second;
            if (error->second != nullptr) {
                m_problems.push_back(problemAt(unit.place, Severity::Warning,
                                               {"idle-orders", error->second, {getUnitName(m_level, unit)}}));
                m_problems.back().subject = id.text;
            }
        }
    }

private:
    void addStarts(const ComponentGraph& graph, std::span<const Place> positions, bool needsStop,
                   std::vector<Component>& starts) const {
        for (const Place position : positions) {
            const PlaceNumbers::Number number = graph.getNumbers().of(position);
            if (m_level.board.at(position).exists() && (!needsStop || graph.canStop(number)) &&
                (starts.empty() || starts.back() != graph.getComponent(number))) {
                starts.push_back(graph.getComponent(number));
            }
        }
    }

    bool entersRegion(const ReachableSet& set, std::span<const Place> region) const {
        return std::ranges::any_of(region,
                                   [&](Place place) { return canCover(m_tracker, *set.type, *set.stops, place); });
    }

    /// None if `side` can enter `region`. Otherwise the object that blocks it, or an empty id.
    std::optional<ObjectId> findObjectiveBlocker(const Region& region, const AnalysisEndpoint& side) const {
        const bool arrives = std::ranges::any_of(m_reachableSets, [&](const ReachableSet& reachableSet) {
            return reachableSet.side == &side && entersRegion(reachableSet, region.places);
        });
        if (m_scenario == nullptr) {
            return arrives ? std::nullopt : std::optional(ObjectId());
        }
        const auto& entries = m_scenario->progression.entries.at(EntityReference::to<Region>(region.id));
        const auto entry = std::ranges::find_if(
            entries, [&](const ProgressionFact& fact) { return m_scenario->agents[fact.agent].team == side.team; });
        if (entry == entries.end()) {
            return ObjectId();
        }
        // The progression ignores runs of tiles that one move must cover, and the graph the tiles that events open.
        const bool isReached = entry->blocker.empty() && (arrives || !m_scenario->progression.tileActions.empty());
        return isReached ? std::nullopt : std::optional(entry->blocker);
    }

    const LevelTracker& m_tracker;
    const Level& m_level;
    const SolvedScenario* m_scenario;
    Problems& m_problems;
    std::vector<const UnitType*> m_types;
    std::vector<AnalysisEndpoint> m_sides;
    std::map<TeamId, std::map<UnitTypeId, std::vector<Place>>> m_unitPlaces;
    std::vector<ReachableSet> m_reachableSets;
};

} // namespace

void ReachCheck::invalidate(const LevelChanges& changes) {
    m_areas.invalidate(changes);
    m_perches.invalidate(changes);
}

void ReachCheck::run(const SolvedScenario* scenario, PatchReport& report, WorkProgress& progress) {
    const Level& level = m_tracker.getLevel();
    const EffectSelector selector = scenario != nullptr ? scenario->progression.selector : EffectSelector();
    m_perches.invalidate(m_graphs.setSelector(selector));
    ReachRun run(m_tracker, scenario, report.problems);
    const std::vector<std::vector<const UnitType*>> groups = run.groupTypes();
    const bool hasBaseline =
        std::ranges::any_of(groups, [](const auto& types) { return types.front()->analysisBaseline; });
    m_areas.clear();
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const UnitType& type = *groups[index].front();
        const std::shared_ptr<ComponentGraph> graph =
            m_graphs.getGraph(type, StepFilter::WithinMove, scenario != nullptr, progress, [&](double fraction) {
                progress.setFraction((static_cast<double>(index) + fraction) /
                                     (static_cast<double>(groups.size()) + 0.5));
            });
        if (!graph) {
            return;
        }
        if (scenario != nullptr) {
            graph->connectGroups(run.findPlacesNearTileActions(type));
        }
        std::vector<ComponentGraph::Component> starts = run.addReachableSets(*graph, groups[index]);
        if (type.analysisBaseline || !hasBaseline) {
            m_areas.addBaseline(type, *graph, std::move(starts));
        }
    }
    m_areas.report(report, progress);
    run.reportObjectives();
    run.reportOrders();
    m_perches.report({level, selector}, run.getReachableSets(), report, progress);
}

} // namespace escarp
