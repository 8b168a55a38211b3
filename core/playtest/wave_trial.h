#pragma once

#include "core/analysis/lanes.h"
#include "core/model/wave_schedule.h"
#include "core/playtest/heat.h"
#include "core/playtest/point_grid.h"

#include <functional>
#include <queue>

namespace escarp::playtest {

/// The creeps that one wave sends along one lane.
struct Stream {
    LaneId lane{};
    UnitTypeId creep{};
    int count = 0;
    int sent = 0;
    int kills = 0;
    int leaks = 0;
    int waveIndex = 0; ///< In the schedule.

    bool operator==(const Stream&) const = default;
};

struct Tower {
    Place place{};
    TowerTypeId type{}; ///< In a request, empty stands for the first type.

    bool operator==(const Tower&) const = default;
};

std::vector<Place> getTowerPlaces(std::span<const Tower> towers);

/// What has come of the waves so far.
struct WaveScore {
    std::vector<Stream> streams{};
    std::vector<Tower> towers{}; ///< The oldest first.
    double seconds = 0;
    Heat heat{};

    int total(int Stream::* figure) const;
    bool operator==(const WaveScore&) const = default;
};

struct Creep {
    std::size_t stream = 0;
    int health = 0;
    std::shared_ptr<const LaneRoute> route{};
    std::size_t step = 0; ///< The last that it has passed.
    Cost paid{};          ///< Along its route.

    const LaneStep& from() const { return route->steps[step]; }
    const LaneStep& to() const { return route->steps[std::min(step + 1, route->steps.size() - 1)]; }
};

struct Shot {
    Place tower{};
    Creep target{}; ///< As the shot left it.
};

/// The waves of a level, along its lanes, among trial towers. There is no chance in it. A tower that is loaded fires at
/// the creep in range that is soonest at its exit, and never misses. Copies share their search tables, so only one at a
/// time may be asked anything about towers. What a cancelled call leaves is of no use.
class WaveTrial {
public:
    static constexpr int ticksPerSecond = 60;
    static constexpr int maxSeconds = 3600; ///< Then it is over, whatever is still on its way.

    /// `level` must outlive the trial, and stay as it is.
    explicit WaveTrial(const Level& level, const WorkProgress& progress = {});

    /// Fails with what the level lacks. Nothing else may be asked of such a trial.
    const Result<void>& readiness() const { return m_readiness; }

    const WaveScore& score() const { return m_score; }
    const std::vector<Creep>& creeps() const { return m_creeps; }
    /// For each lane and creep type: the route that a creep takes if it starts now.
    const std::vector<std::shared_ptr<const LaneRoute>>& getRoutes() const { return m_routes; }
    const WaveDispatch& getDispatch(std::size_t stream) const { return m_streams[stream].dispatch; }
    /// How far a creep is from one step to the next, from 0 to 1. It jumps a gap, or a link, half way.
    double strideOf(const Creep& creep) const;
    bool over() const;
    /// From 0 to 1: the share of the creeps that are killed or have leaked, or of `maxSeconds` if that is more.
    double getFraction() const;
    /// How many distances from a tower or a splash to a creep it has computed, for tests and profiles.
    std::size_t getRangeCheckCount() const { return m_rangeCheckCount; }

    /// Gives the shots that were fired in it.
    std::vector<Shot> tick();
    /// Takes the wave back to its start, and keeps the towers.
    void restart();

    /// At the cap of its type, it moves the oldest tower of that type. Creeps finish their step and then reroute. It is
    /// rejected, and nothing changes, if that would seal a lane or shut a creep in.
    Result<void> placeTower(Tower tower, const WorkProgress& progress = {});
    Result<void> removeTowers(std::span<const Place> places, const WorkProgress& progress = {});
    /// Adds towers of each type in turn up to its cap, each where it covers most. After each it calls
    /// `reportFraction`, if that is set, with the share of the caps that is placed.
    void addBestTowers(const WorkProgress& progress = {}, const std::function<void(double)>& reportFraction = {});
    /// The buildable tiles, sorted, on which the next tower of `type` would seal a lane.
    std::vector<Place> sealingTiles(const TowerTypeId& type, const WorkProgress& progress = {});

    /// The tower that would move if one more of `type` were placed. Null below its cap.
    const Tower* findDisplacedTower(const TowerTypeId& type) const;

private:
    struct StreamSpec {
        WaveDispatch dispatch{};
        std::size_t routeIndex = 0;
        const UnitType* type = nullptr;
        int footprint = 1;
        Cost costPerTick{};
    };
    struct TowerState {
        const TowerType* type = nullptr;
        PlanPoint origin{};
        int loadedAt = 0; ///< In ticks.
    };
    using Spawn = std::pair<std::int64_t, std::size_t>; ///< A tick and a stream.

    Result<void> findStreams(const WorkProgress& progress);
    /// Those that stay when one more of `type` is placed.
    std::vector<Tower> getRemainingTowers(const TowerTypeId& type) const;
    Result<void> rerouteAmong(std::vector<Tower> towers, const WorkProgress& progress);
    Result<void> reroute(const WorkProgress& progress);
    void advance(Creep& creep);
    PlanPoint getPosition(const Creep& creep) const;
    void damageCreep(Creep& creep, int damage);
    void scheduleSpawn(std::size_t stream);
    /// Calls `visit(std::size_t)` for each living creep that `type` can target within `range` of `origin`.
    template <typename Visit>
    void forEachCreepInRange(const TowerType& type, PlanPoint origin, double range, const Visit& visit);
    void fire(std::vector<Shot>& shots);
    const Lane& laneOf(std::size_t stream) const { return m_level->lanes.at(m_score.streams[stream].lane); }

    const Level* m_level;
    std::shared_ptr<LanePlanner> m_planner; ///< Each use begins by setting its towers.
    WaveScore m_score;
    std::vector<StreamSpec> m_streams;
    std::vector<std::shared_ptr<const LaneRoute>> m_routes;
    std::vector<Creep> m_creeps;
    std::priority_queue<Spawn, std::vector<Spawn>, std::greater<>> m_spawns; ///< The next of each stream.
    std::vector<TowerState> m_towerStates;                                   ///< Parallel to `WaveScore::towers`.
    std::vector<PlanPoint> m_positions;                                      ///< Of `m_creeps`, in `fire`.
    PointGrid m_positionGrid;
    std::size_t m_rangeCheckCount = 0;
    int m_ticks = 0;
    Result<void> m_readiness;
};

/// Runs the waves to their end among `towers`, placed in order, or else among the best ones. The fraction of
/// `progress` rises to `maxFraction`.
Result<WaveScore> runWave(const Level& level, const std::optional<std::vector<Tower>>& towers, WorkProgress& progress,
                          double maxFraction = 1);

} // namespace escarp::playtest
