#pragma once

#include "core/analysis/checks.h"
#include "core/analysis/component_graph.h"
#include "core/analysis/endpoints.h"
#include "core/analysis/footprints.h"
#include "core/analysis/patch_index.h"

// The checks on where units can ever get to. Their level has been through `resolveUnitTypes`.
namespace escarp {

/// Where one team's units of one type can ever stop, from where they stand or from the team's deployment zones.
struct ReachableSet {
    const AnalysisEndpoint* side = nullptr;
    const UnitType* type = nullptr;
    std::shared_ptr<const TileMask> stops{};
};

/// Whether a unit of `type` that can stop on `stops` can do so with any of its cells on `place`.
inline bool canCover(const LevelTracker& tracker, const UnitType& type, const TileMask& stops, Place place) {
    bool found = false;
    forEachCoveringPosition(tracker.getLevel(), place, getFootprint(tracker.getLevel(), type), [&](Place position) {
        found = found || containsTile(stops, tracker.getNumbers().of(position));
    });
    return found;
}

/// Turns patches into warnings, of which a rough board can have a hundred thousand.
struct PatchReport {
    Problems& problems;
    std::size_t maxCount = SIZE_MAX; ///< Smaller patches after so many of a kind are only counted.
    std::size_t omittedCount = 0;

    /// Calls `describe(Problem&, PatchIndex::Kind)` for each problem that it adds.
    void addPatches(PatchIndex& index, const Level& level, const WorkProgress& progress,
                    const std::function<void(Problem&, PatchIndex::Kind)>& describe);
};

/// Finds cut-off areas and pits. It must be replaced after a reset of its tracker, as must `PerchCheck`.
class AreaCheck {
public:
    explicit AreaCheck(LevelTracker& tracker) : m_tracker(tracker), m_patches(tracker) {}

    void invalidate(const LevelChanges& changes) { m_patches.invalidate(changes); }
    /// Begins a run.
    void clear();
    /// A ledge that units start on and can only leave is part of the board.
    void addBaseline(const UnitType& type, ComponentGraph& graph, std::vector<ComponentGraph::Component> starts);
    void report(PatchReport& report, const WorkProgress& progress);

private:
    LevelTracker& m_tracker;
    TileMask m_stops;         ///< Of any baseline type in this run.
    TileMask m_joined;        ///< Those reached from the largest component, or from a start that leads there.
    TileMask m_trapped;       ///< Those from which a type that reaches them cannot get back.
    TileMask m_indexedCutOff; ///< The cut-off tiles, as `m_patches` has them.
    /// By slot: the tiles of each kind of pit, in this run and as `m_patches` has them.
    using KindSets = std::vector<std::vector<std::pair<PatchIndex::Kind, ChunkBits>>>;
    KindSets m_kinds;
    KindSets m_indexedKinds;
    std::vector<const UnitType*> m_types; ///< The pits of `m_types[n]` have the kind n + 2. Cut-off areas have 1.
    PatchIndex m_patches;
};

/// A perch: a shooter can get there and hit ground that enemies with melee weapons can reach, and none of those can
/// strike back.
class PerchCheck {
public:
    explicit PerchCheck(LevelTracker& tracker);

    void invalidate(const LevelChanges& changes);
    void report(const ObjectEffectCache& effects, std::span<const ReachableSet> reachableSets, PatchReport& report,
                const WorkProgress& progress);

private:
    /// What the chunks were computed for, by reachable set.
    struct Input {
        std::string sideKey{};
        UnitTypeId type{};
        std::shared_ptr<const TileMask> stops{};
    };

    /// Marks the chunks within weapon range of `cells` as stale.
    void invalidateNear(CellRect cells);
    void setInputs(std::span<const ReachableSet> reachableSets);

    LevelTracker& m_tracker;
    std::vector<Input> m_inputs;
    int m_influence = 0;                 ///< How many cells away a change can affect a perch.
    std::vector<std::uint8_t> m_isStale; ///< By slot.
    PatchIndex m_patches;                ///< The kind is one more than the index of the shooter's reachable set.
};

/// Cut-off areas, pits, objectives, orders and perches.
class ReachCheck {
public:
    /// The arguments must outlive the check, which must be replaced after a reset.
    ReachCheck(LevelTracker& tracker, ComponentGraphCache& graphs)
        : m_tracker(tracker), m_graphs(graphs), m_areas(tracker), m_perches(tracker) {}

    void invalidate(const LevelChanges& changes);
    /// `scenario` is null for a level that has no progression.
    void run(const SolvedScenario* scenario, PatchReport& report, WorkProgress& progress);

private:
    LevelTracker& m_tracker;
    ComponentGraphCache& m_graphs;
    AreaCheck m_areas;
    PerchCheck m_perches;
};

} // namespace escarp
