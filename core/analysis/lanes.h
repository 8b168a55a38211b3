#pragma once

#include "core/analysis/level_tracker.h"
#include "core/analysis/place_map.h"

#include <set>

namespace escarp {

class LegField;
class UnavoidablePlaceTracker;

struct LaneStep {
    Place place{};    ///< A hole, where a creep flies over one.
    Cost total{};     ///< Paid since the route's start. Over the creep's speed, it is the seconds so far.
    int nextStop = 0; ///< The index of the stop that a creep here makes for. At the exit, the number of stops.

    bool operator==(const LaneStep&) const = default;
};

/// The way that one creep type takes along one lane.
struct LaneRoute {
    LaneId lane{};
    UnitTypeId creep{};
    std::vector<LaneStep> steps{};      ///< From the start. They end early, at a stop, if there is a `blockage`.
    std::optional<Obstacle> blockage{}; ///< Why the creep cannot get from one stop to the next.
    double length = 0;                  ///< On the plan, in tiles. A link adds none.
    double seconds = 0;
};

/// `stop`, or for one outside the board's bounds the nearest cell inside them: games let creeps enter from off screen.
Place clampStopToBoard(const Level& level, Place stop);

inline bool isStoppedByTowers(const UnitType& creep) {
    return !creep.ignoresTowers;
}

/// Finds the routes of a level's lanes, among trial towers. A creep takes the cheapest way from stop to stop by the
/// step rule, with no turns and no units about. It follows `field`, so a game that does so too moves it as drawn. It
/// keeps tables between calls, so keep it, and use it from one thread at a time.
class LanePlanner {
public:
    /// Whether a path leads from one position of `creep` to another.
    using ConnectionTest = std::function<bool(const UnitType& creep, Place from, Place to)>;
    enum class Fields : std::uint8_t {
        Discarded,
        Repaired ///< The first routes take longer, and those after an `update` only as long as what it has changed.
    };

    explicit LanePlanner(Level level, Fields fields = Fields::Discarded);
    ~LanePlanner();
    LanePlanner(const LanePlanner&) = delete;
    LanePlanner& operator=(const LanePlanner&) = delete;

    /// Goes on with a later copy of the same level, and keeps the tables that still hold. Returns what has changed.
    LevelChanges update(const Level& level);
    /// Towers close their tiles to every creep but those that fly.
    void setTowers(std::vector<Place> towers);
    const std::vector<Place>& towers() const { return m_towers; }

    /// For each lane in the order of their ids, and each of its creep types that the rules have.
    std::vector<LaneRoute> routes(const WorkProgress& progress = {});
    /// The routes that have a blockage, perhaps without steps. It searches no leg itself if `isConnected` is set.
    std::vector<LaneRoute> findBlockedRoutes(const ConnectionTest& isConnected, const WorkProgress& progress);
    /// The rest of the way for a creep that is at `from` and makes for the stop with the index `nextStop`.
    LaneRoute routeOn(const Lane& lane, const UnitType& creep, Place from, int nextStop,
                      const WorkProgress& progress = {});
    /// The next step towards `stop` from everywhere that has a way there, holes that the creep crosses too.
    std::vector<FieldEntry> field(const UnitType& creep, Place stop);

    /// The buildable tiles, sorted, where one more tower would stand on a stop or end one of `routes()`.
    std::vector<Place> sealingTiles(const WorkProgress& progress = {}) {
        return findSealingTiles(routes(progress), progress);
    }
    /// The same, for the `routes()` that the caller already has.
    std::vector<Place> findSealingTiles(std::span<const LaneRoute> routes, const WorkProgress& progress = {});
    /// For each buildable tile, how many tiles of the complete `routes` a tower of `type` there could fire at.
    PlaceMap<int> coverage(std::span<const LaneRoute> routes, const TowerType& type) const;
    /// Where one more tower of `type` covers most and seals nothing. None if it would cover nothing.
    std::optional<Place> findBestTowerPlace(const TowerType& type, const WorkProgress& progress = {});

    /// Of all its navigators and fields together.
    SearchWork work() const;

private:
    using LegKey = std::tuple<UnitTypeId, Place, Place>; ///< A creep type, with the start and the end of a leg.

    Navigator& navigatorOf(const UnitType& creep);
    /// `clampStopToBoard`, which visits every chunk for a stop on no tile, with a cache.
    Place clampStop(Place stop);
    /// Where `creep` stands at `stop`: the clamped stop, unless a large creep can only cover it with another cell.
    Place getStopPosition(const UnitType& creep, Place stop);
    /// Appends the way from the route's last step to `stop`. False if there is none.
    bool addLeg(LaneRoute& route, Navigator& navigator, Place stop, const WorkProgress& progress);
    /// The same, along a field that is kept. None if that would take too much memory.
    std::optional<bool> addRepairedLeg(LaneRoute& route, Navigator& navigator, Place stop,
                                       const WorkProgress& progress);
    LaneRoute traceRoute(const Lane& lane, const UnitType& creep, Place from, int nextStop,
                         const ConnectionTest& isConnected, const WorkProgress& progress);
    std::vector<LaneRoute> traceRoutes(const ConnectionTest& isConnected, const WorkProgress& progress);
    /// Appends the tiles that certainly seal one leg of `route`, and returns those that possibly do.
    std::vector<Place> addCertainSealing(std::vector<Place>& sealing, const LegKey& leg, const UnitType& creep,
                                         const WorkProgress& progress);
    void addSealingByTrial(std::vector<Place>& sealing, const LaneRoute& route, std::span<const Place> suspects,
                           const WorkProgress& progress);

    Level m_open;  ///< As creeps meet it: without turns or units.
    Level m_built; ///< The same, with the towers.
    std::vector<Place> m_towers;
    std::map<UnitTypeId, Navigator> m_navigators;
    std::map<std::pair<UnitTypeId, Place>, Place> m_stopPositions; ///< Of large creeps, without towers.
    std::map<Place, Place> m_clampedStops;
    std::vector<FieldEntry> m_field;
    Fields m_fields;
    std::map<std::pair<UnitTypeId, Place>, std::unique_ptr<LegField>> m_repairedFields; ///< By creep and stop.
    std::size_t m_repairedSize = 0;                                                     ///< Of all those together.
    std::size_t m_repairedWorkCount = 0; ///< Of all that there have been.
    std::map<LegKey, std::unique_ptr<UnavoidablePlaceTracker>> m_sealingTrackers;
    std::optional<std::set<std::pair<Place, Place>>> m_linkEnds; ///< The lower place first. None until it is used.
};

/// In which the editor and the report draw it.
Colour laneColour(const Level& level, const LaneId& lane);

bool canTarget(const TowerType& tower, const UnitType& creep);
/// Whether the nearest cell of a creep whose position on the plan is `point` lies within `range` of `origin`.
bool isWithinRange(PlanPoint origin, double range, PlanPoint point, int footprint);

} // namespace escarp
