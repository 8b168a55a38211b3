#pragma once

#include "core/playtest/barrier_graph.h"
#include "core/playtest/engagement_map.h"
#include "core/playtest/query_tables.h"
#include "core/playtest/unit_index.h"

#include <list>

namespace escarp::playtest {

/// Replaces the contents of `nodes` with those of all `targets`.
void collectNodes(std::span<FiringSpots* const> targets, std::vector<Node>& nodes);

/// Memory that each `ActionPlanner` in turn reuses.
struct PlannerBuffers {
    std::vector<Stop> stops{};
    std::vector<Threat> threats{};
    std::vector<FiringSpots*> targets{};
    std::vector<Node> targetNodes{};
    NodeSet attackPositions{};
};

/// Counts of what a `BattleQueryCache` has done, for tests and profiles.
struct BattleWork {
    std::size_t statesSettled = 0; ///< By its own searches.
    std::size_t unitsExamined = 0;
    std::size_t navigatorQueries = 0; ///< Searches that it has passed on to a `Navigator`.
};

/// Where units can go, and whom they can hit from there. It remembers what it has worked out for all the battles on one
/// level, which never changes an answer. Use it from one thread at a time. `battle_movement.cpp`,
/// `battle_costs.cpp`, `battle_long_paths.cpp` and `battle_threats.cpp` have the queries.
///
/// It keeps a version of its tables for each `BoardChanges`. Queries answer for the board and the positions of the
/// battle that `selectBoard` was given last; every function of `skirmish.h` and `ai.h` calls it.
class BattleQueryCache {
public:
    /// While it exists, only the functions of `skirmish.h` and `ai.h` may change `battle`, and the cache may be given
    /// no other. `selectBoard` then need not compare the position of every unit.
    class ExclusiveUse {
    public:
        ExclusiveUse(BattleQueryCache& queryCache, const Battle& battle) : m_queryCache(queryCache) {
            queryCache.selectBoard(battle);
            queryCache.m_isExclusive = true;
        }
        ~ExclusiveUse() { m_queryCache.m_isExclusive = false; }
        ExclusiveUse(const ExclusiveUse&) = delete;
        ExclusiveUse& operator=(const ExclusiveUse&) = delete;

    private:
        BattleQueryCache& m_queryCache;
    };

    /// `buildRoster` accepts `level`, which must outlive the cache and stay as it is.
    explicit BattleQueryCache(const Level& level);
    BattleQueryCache(const BattleQueryCache&) = delete;
    BattleQueryCache& operator=(const BattleQueryCache&) = delete;

    /// References into the version that was selected until now stay valid until yet another is selected.
    void selectBoard(const Battle& battle) {
        if (!m_isExclusive) {
            m_units.updateAll(battle);
        }
        if (battle.scenario && battle.scenario->boardChanges != m_version->changes) {
            selectVersion(battle.scenario->boardChanges);
        }
    }
    /// Whatever moves, places or removes a unit must update it here.
    UnitIndex& getUnits() { return m_units; }
    PlaceTable& getPlaces() { return m_places; }
    const PlaceTable& getPlaces() const { return m_places; }
    PlannerBuffers& getPlannerBuffers() { return m_plannerBuffers; }

    /// As it was designed.
    const Level& getInitialLevel() const { return m_initialLevel; }
    /// With the selected `BoardChanges`. For all other state of objects, see `BattleScenario::state`.
    const Level& level() const { return *m_version->level; }
    const ObjectEffectCache& getEffects() const { return *m_version->effects; }
    const Roster& roster() const { return m_version->roster; }
    const CombatantSpec& getSpec(int unit) const { return m_version->roster.specs[unit]; }
    /// Equal for units that move and hit alike.
    std::size_t getTypeIndex(int unit) const { return m_version->typeCacheIndices[unit]; }
    /// How many versions it has created, for tests and profiles.
    std::size_t getCreatedVersionCount() const { return m_createdVersionCount; }
    BattleWork getWork() const;

    /// Where the unit can end this turn's move. Its own place comes first.
    std::vector<Reached> stops(const Battle& battle, int unit, bool dashing);
    /// The same, replacing the contents of `result`.
    void findStops(int unit, bool dashing, std::vector<Stop>& result);
    /// As `Navigator::route` with `thisTurn`.
    std::optional<Route> route(const Battle& battle, int unit, Place to);
    /// As `Navigator::costsTowards`, among the other units or on an empty board.
    StopCosts findCosts(int unit, std::span<const Place> targets, std::span<const Stop> stops, bool crowded);
    /// In a battle of many units, `targets` must be those of every enemy that the unit can harm.
    StopCosts findCosts(int unit, std::span<FiringSpots* const> targets, std::span<const Stop> stops, bool crowded);
    /// The result of that on an empty board, if a unit that moves and hits alike has left a search that still holds.
    std::optional<StopCosts> readSharedCosts(int unit, std::span<const Stop> stops);
    /// As `findCosts`, with no path if the first stop's cost exceeds `getMinCost(unit, radius)`. It ignores the units
    /// that are more than `radius` cells from `stopBounds`.
    StopCosts findNearbyCosts(int unit, std::span<FiringSpots* const> targets, std::span<const Stop> stops,
                              bool crowded, CellRect stopBounds, int radius);
    /// Whether no place to which the unit has a path costs more than `getMinCost(unit, radius)`.
    bool isEnclosed(int unit, bool crowded, int radius);
    bool isLargeBoard() const { return m_isLargeBoard; }
    /// Whether the board is so wide that the unit should use `findCostsAlongPath`.
    bool usesLongPaths(int unit);
    /// As `findCosts` if a target is near. Otherwise the costs are to the next waypoint of `path`, which it plans again
    /// if the targets have moved far from its goal. `rng` chooses among paths.
    StopCosts findCostsAlongPath(int unit, std::span<const Node> targets, std::span<const Stop> stops, bool crowded,
                                 LongPath& path, CounterRng rng);
    /// Where the first turn ends on the way to `targets` in the fewest turns. That search is dearer, but knows that no
    /// points are saved up, for a step that costs more than a move or a stretch with nowhere to stop.
    /// `rng` chooses among targets that are equally near.
    std::optional<Place> detourTowards(int unit, std::span<const Place> targets, CounterRng rng);
    /// Holds every position that the unit can enter in this turn. Valid until `trim`.
    const CellRect& getMovementBounds(int unit) { return getReach(unit, m_units.getNode(unit)).movementBounds; }

    /// As `findArrivalPosition`, among the other units.
    std::optional<Place> findArrivalPosition(int unit);
    /// Whether two moves on an empty board take the unit from `from` to one of the sorted `targets`.
    bool isWithinTwoMoves(int unit, Place from, std::span<const Place> targets);
    BarrierGraph& getBarrierGraph();

    /// Sorted: the unit's `findInteractionPositions` for `object`. Valid until `trim`.
    const std::vector<Place>& getInteractionPositions(int unit, const ObjectId& object);
    /// The positions from which the unit's weapon hits `target` at `at`. Valid until `trim`.
    FiringSpots& getFiringSpots(int unit, int weapon, int target, Node at) {
        FiringSpots*& spots = (*getTypeCache(unit).spots[weapon])[getSpec(target).footprint - 1][at];
        if (spots == nullptr) [[unlikely]] {
            spots = &createFiringSpots(unit, weapon, target, m_places.getPlace(at));
        }
        return *spots;
    }
    bool hits(int unit, int weapon, Node from, int target, Node at);
    bool hits(int unit, int weapon, Place from, int target, Place at) {
        return hits(unit, weapon, m_places.getNode(from), target, m_places.getNode(at));
    }
    /// As `defenceAt`, for the unit's footprint.
    int getDefence(int unit, Node position) {
        const int footprint = getSpec(unit).footprint;
        std::optional<int>& defence = m_version->defences[footprint - 1][position];
        if (!defence) [[unlikely]] {
            defence = computeDefence(position, footprint);
        }
        return *defence;
    }
    /// As `EngagementMap::getPositions`.
    const std::vector<Place>& getEngagementPositions(int unit, int weapon, int enemy);
    /// Replaces the contents of `threats` with every enemy that may threaten `unit` within `cells`. Valid until `trim`.
    void findThreats(int unit, CellRect cells, std::vector<Threat>& threats);
    /// Whether the enemy could hit `unit` at `at` in its turn, if no unit were in its way.
    bool threatens(const Threat& threat, int unit, Place at) {
        if (!threat.reach->threatBounds.contains(at.cell())) {
            return false;
        }
        const int footprint = getSpec(unit).footprint;
        const unsigned flags = threat.reach->getFlags(at);
        return (flags & Reach::getKnownBit(footprint)) != 0 && !threat.staysInObjective
                   ? (flags & Reach::getThreatBit(footprint)) != 0
                   : evaluateThreat(threat, unit, at);
    }

    /// Forgets what it remembers if that has grown large.
    void trim();

private:
    /// By the target's footprint and position.
    using SpotTable = std::array<NodeMap<FiringSpots*>, limits::footprint>;
    /// What the unit types with one `MoveGraph::getProfile` share.
    struct ProfileCache {
        UnitType profile{};
        std::unique_ptr<MoveGraph> graph{}; ///< Null until first needed.
        std::map<AttackRange, SpotTable> spots{};
    };
    /// What the units of one type share.
    struct UnitTypeCache {
        const UnitType* type = nullptr;
        ProfileCache* profile = nullptr;
        std::array<SpotTable*, limits::items> spots{}; ///< By weapon.
        std::optional<Navigator> crowded{};            ///< Empty until first needed, as is `byTurns`.
        std::optional<Navigator> byTurns{};            ///< On `BoardVersion::turnByTurn`.
        NodeMap<Reach*> reaches{};
        NodeMap<Reach*> stationaryReaches{}; ///< Of units that hold their position.
        std::map<ObjectId, std::vector<Place>> interactionPositions{};
    };
    /// The tables for one `BoardChanges`.
    struct BoardVersion {
        std::shared_ptr<const BoardChanges> changes{};
        std::unique_ptr<const Level> level{};
        std::optional<ObjectEffectCache> effects{};
        Roster roster{};
        std::unique_ptr<Level> turnByTurn{};          ///< `level`, but leftover points are lost.
        std::unique_ptr<EngagementMap> engagements{}; ///< Null until first needed, as is `barriers`.
        std::unique_ptr<BarrierGraph> barriers{};
        std::list<ProfileCache> profileCaches{};
        std::vector<UnitTypeCache> typeCaches{};
        std::vector<std::size_t> typeCacheIndices{};
        std::array<NodeMap<std::optional<int>>, limits::footprint> defences{};
        std::optional<int> threatRadius{}; ///< In cells: no unit can move and hit further.
    };
    /// Identifies what `m_rangeSearch` holds.
    struct RangeKey {
        int unit = invalidIndex;
        std::uint64_t revision = 0;

        bool operator==(const RangeKey&) const = default;
    };
    /// A search on an empty board, which the next unit with the same graph and targets resumes.
    struct SharedSearch {
        const MoveGraph* graph = nullptr;
        int attacker = invalidIndex; ///< If set, `targets` were for all enemies of this unit at `turnRevision`.
        std::uint64_t turnRevision = 0;
        std::vector<Node> targets{};
        GraphSearch search{};
        bool isStarted = false;
        std::size_t queryCount = 0;         ///< For `targets`.
        std::size_t previousQueryCount = 0; ///< For the targets before those.
        std::size_t guidedWork = 0; ///< Sources and states of the last A* search that it ran in place of this one.
    };

    void selectVersion(const std::shared_ptr<const BoardChanges>& changes);
    /// Creates the version at the front of `m_versions`.
    void addVersion(std::shared_ptr<const BoardChanges> changes);
    void addTypeCache(const UnitType& type);
    void invalidateSearches();
    UnitTypeCache& getTypeCache(int unit) { return m_version->typeCaches[getTypeIndex(unit)]; }
    MoveGraph& getGraph(int unit);
    Navigator& getNavigator(int unit, bool byTurns);
    /// No path that ends more than `radius` cells from its start costs this little.
    Cost getMinCost(int unit, int radius) { return getGraph(unit).getMinCellCost() * radius; }
    /// The most cells that the unit can cover for `cost`.
    int getMaxDistance(int unit, Cost cost);

    Reach& getReach(int unit, Node from, bool isStationary = false) {
        UnitTypeCache& typeCache = getTypeCache(unit);
        Reach*& reach = (isStationary ? typeCache.stationaryReaches : typeCache.reaches)[from];
        if (reach == nullptr) [[unlikely]] {
            reach = &createReach(unit, from, isStationary);
        }
        return *reach;
    }
    [[gnu::noinline]] Reach& createReach(int unit, Node from, bool isStationary);
    [[gnu::noinline]] FiringSpots& createFiringSpots(int unit, int weapon, int target, Place at);
    [[gnu::noinline]] int computeDefence(Node position, int footprint) const;
    /// Whether all the firing spots for a target are worth computing, for a query that needs only a few lines of fire.
    bool tabulates(AttackRange range) const { return range.most <= 3 || level().board.tileCount() <= 1024; }
    bool evaluateThreat(const Threat& threat, int unit, Place at);

    /// The cells of the units that can block, guard or occupy a position in `cells`.
    CellRect getInfluenceCells(CellRect cells) const;
    /// Fills `presence` with the effects on `unit`, at least those within `cells`.
    void findPresence(int unit, CellRect cells, PresenceMap& presence);
    /// For a `Navigator`: among the other units, at least those that matter within `cells`.
    Mover getMover(int unit, CellRect cells);
    /// A null `presence` is an empty board.
    StopCosts searchCosts(int unit, std::span<const Node> targets, std::span<const Stop> stops,
                          const PresenceMap* presence, Cost maxCost = GraphSearch::Options().maxCost);
    SharedSearch* findSharedSearch(int unit, bool isForEnemies);
    /// To `m_targets`. It repairs the search if targets have only been removed.
    void retargetSharedSearch(SharedSearch& shared);
    StopCosts searchShared(int unit, std::span<const Stop> stops, bool isForEnemies);
    StopCosts searchBoard(int unit, std::span<const Stop> stops, bool crowded, bool isForEnemies = false);
    StopCosts searchLargeBoard(int unit, std::span<const Stop> stops, bool crowded);
    /// Whether every one of `targets` has a cost field, after it has added those that are due.
    bool updateCostFields(int unit, std::span<FiringSpots* const> targets);
    Cost getWaypointSpacing(int unit);
    /// Removes the waypoints that are within one move. Nothing if none is left, or the next one is not near.
    std::optional<StopCosts> followLongPath(int unit, std::span<const Stop> stops, bool crowded, LongPath& path);
    /// To `m_targets`, of which the nearest is at `path.goal`.
    StopCosts planLongPath(int unit, std::span<const Stop> stops, bool crowded, LongPath& path, CounterRng rng);

    const Level& m_initialLevel;
    bool m_isSmallBoard = false; ///< It has cost fields. All three count the holes within the board's bounds too.
    bool m_isWideBoard = false;  ///< A few units use long paths.
    bool m_isLargeBoard = false; ///< All units do, and exact searches use a `Navigator`.
    PlaceTable m_places;
    UnitIndex m_units{m_places};
    bool m_isExclusive = false;
    std::list<BoardVersion> m_versions; ///< The most recently selected first.
    BoardVersion* m_version = nullptr;  ///< The first of them.
    std::size_t m_createdVersionCount = 0;
    std::size_t m_trimCount = 0;
    std::size_t m_navigatorQueryCount = 0;
    std::size_t m_waypointStateCount = 0;
    std::size_t m_interactionBytes = 0; ///< An estimate for `UnitTypeCache::interactionPositions`.
    TableArena m_arena;                 ///< Of every `Reach` and `FiringSpots`.
    CostTable m_costTable;

    RangeKey m_rangeKey;
    PresenceMap m_rangePresence;
    GraphSearch m_rangeSearch;
    PresenceMap m_scratchPresence;
    GraphSearch m_scratchSearch;
    std::array<SharedSearch, 16> m_sharedSearches;
    std::size_t m_sharedSearchCount = 0;
    std::vector<Node> m_targets; ///< Of `searchBoard`.
    NodeSet m_targetSet;
    std::vector<Node> m_spotBuffer;
    PlannerBuffers m_plannerBuffers;
    Occupancy m_occupancy;
};

} // namespace escarp::playtest
