#pragma once

#include "core/analysis/digraph.h"
#include "core/analysis/level_tracker.h"

namespace escarp {

/// Which steps of the step rule are edges.
enum class StepFilter : std::uint8_t {
    Any,
    Affordable, ///< Those that `canAffordStep`.
    WithinMove  ///< The same, but a stretch is one edge, and only if one move covers it.
};

/// Where one movement profile can get to on an empty board. Each chunk is contracted to its own strongly connected
/// components, so an edit rebuilds a few chunks, and a search of the board visits components instead of tiles.
class ComponentGraph {
public:
    /// Of a slot, and an index within it. Index 0 stands for the cells on which the unit cannot be.
    using Component = Digraph::Node;
    using Slot = PlaceNumbers::Slot;
    /// By `getMarkIndex`: 1 for the components of a set.
    using Marks = std::vector<std::uint8_t>;
    using ProgressHandler = std::function<void(double fraction)>;

    /// `tracker` must outlive the graph, which must be replaced after a reset.
    ComponentGraph(LevelTracker& tracker, UnitType profile, StepFilter filter, EffectSelector selector = {});
    ~ComponentGraph();

    /// Whether the graph must be replaced for `changes`.
    bool isObsolete(const LevelChanges& changes) const;
    void invalidate(const LevelChanges& changes);
    /// Rebuilds the stale chunks. If `progress` is cancelled, no query is valid until a later call has completed.
    void update(const WorkProgress& progress, const ProgressHandler& onProgress = {});
    /// Until the next call, the tiles of each group are also connected to each other.
    void connectGroups(std::vector<std::vector<Place>> groups);

    const PlaceNumbers& getNumbers() const { return m_numbers; }
    /// `number` is one of `getNumbers`.
    Component getComponent(PlaceNumbers::Number number) const;
    bool canStop(PlaceNumbers::Number number) const;
    static Slot getSlot(Component component) { return component >> indexBits; }
    static std::uint32_t getLocalIndex(Component component) { return component & ((1U << indexBits) - 1); }
    std::span<const Component> getSuccessors(Component component) const;
    int getStopCount(Component component) const;
    /// The places in other chunks that the steps from `component` lead to.
    std::span<const PlaceNumbers::Number> getExits(Component component) const;

    std::size_t getMarkCount() const { return m_stopCounts.size(); }
    std::size_t getMarkIndex(Component component) const {
        return m_markRanges[getSlot(component)].first + getLocalIndex(component);
    }
    /// Marks `roots` and all that they reach. It does not search past a component that is already marked.
    void markReachable(std::vector<Component> roots, Marks& marks) const;
    /// The tiles of the marked components on which the unit can stop.
    TileMask selectStops(const Marks& marks);

    /// The largest component of the whole board has the most stops. Of two with as many, it is the one with the first
    /// stop.
    bool reachesLargest(Component component);
    bool isConnected(Component from, Component to);
    /// The stops that can be reached from `starts`. Equal results are often the same object.
    std::shared_ptr<const TileMask> findReachableStops(std::vector<Component> starts, bool addsLargest = false);
    /// The stops from which the largest component can be reached, of those that it or any earlier argument of
    /// `reachesLargest` leads to. It may hold other such stops too.
    const TileMask& getStopsReachingLargest();
    const TileMask& getAllStops() const { return m_allStops; }
    /// Since the last change, for tests and profiles.
    std::size_t countSearchedComponents();

private:
    static constexpr unsigned indexBits = 2 * Chunk::shift + 1;
    struct Block;
    struct Condensation;
    struct StopSelection;
    /// The part of an array that one block uses. It moves only when the block outgrows it.
    struct IndexRange {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t capacity = 0;

        /// Sets `count`, with room for one more. Returns the new size of the array, which was `arraySize`.
        std::size_t resize(std::size_t newCount, std::size_t arraySize);
    };

    std::unique_ptr<Block> buildBlock(Slot slot);
    void replaceBlock(Slot slot, std::unique_ptr<Block> block);
    void linkBlock(Slot slot);
    void linkBlocks();
    void linkGroups();
    std::span<const std::uint8_t> getOwnMarks(Slot slot, const Marks& marks) const {
        return std::span(marks).subspan(m_markRanges[slot].first, m_markRanges[slot].count);
    }
    ChunkBits selectBlockStops(Slot slot, std::span<const std::uint8_t> ownMarks);
    void updateSelection(StopSelection& selection, const Marks& marks);
    /// Ranks the parts that have been searched. Returns false if any other part might be larger than all of those.
    bool findLargest();
    /// Brought up to date at the first use after a change.
    Condensation& getCondensation();

    LevelTracker& m_tracker;
    UnitType m_profile;
    StepFilter m_filter;
    EffectSelector m_selector;
    PlaceNumbers m_numbers;
    std::optional<Navigator> m_navigator;
    std::vector<std::unique_ptr<Block>> m_blocks; ///< This and the next four are by slot.
    std::vector<CellRect> m_dependencies;         ///< Empty while the block is stale.
    std::vector<std::vector<Slot>> m_entrySlots;  ///< The slots that have, or have had, an exit into it.
    std::vector<IndexRange> m_markRanges;
    std::vector<IndexRange> m_edgeRanges;
    // A search of the board reads only these three arrays, which are far more compact than the blocks.
    std::vector<std::uint16_t> m_stopCounts;  ///< By mark index.
    std::vector<std::uint32_t> m_edgeOffsets; ///< By mark index: its first index in `m_edgeTargets`.
    std::vector<Component> m_edgeTargets;
    std::vector<Slot> m_replacedSlots; ///< Since the last `linkBlocks`.
    TileMask m_allStops;
    std::vector<std::vector<Place>> m_groups;
    std::unordered_map<Component, std::vector<Component>> m_groupSuccessors; ///< In place of those of the blocks.
    std::unique_ptr<Condensation> m_condensation;
};

/// The graphs that the checks of one level use, kept from one update to the next up to a limit on their memory.
class ComponentGraphCache {
public:
    /// `tracker` must outlive the cache.
    explicit ComponentGraphCache(LevelTracker& tracker) : m_tracker(tracker) {}

    /// Call it after each update of the tracker.
    void invalidate(const LevelChanges& changes);
    /// Sets the effects for the graphs with `usesSelector`, and returns where they differ from the previous ones.
    LevelChanges setSelector(EffectSelector selector);
    /// The updated graph for `type`'s movement profile. Null if `progress` was cancelled.
    std::shared_ptr<ComponentGraph> getGraph(const UnitType& type, StepFilter filter, bool usesSelector,
                                             const WorkProgress& progress,
                                             const ComponentGraph::ProgressHandler& onProgress = {});
    /// Drops the graphs that were not asked for since the last call.
    void dropUnused();

private:
    struct Entry {
        std::tuple<UnitType, StepFilter, bool> key{};
        std::shared_ptr<ComponentGraph> graph{};
        bool isUsed = true;
    };

    LevelTracker& m_tracker;
    EffectSelector m_selector;
    std::vector<Entry> m_entries;
};

} // namespace escarp
