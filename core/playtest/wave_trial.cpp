#include "core/playtest/wave_trial.h"

#include "core/base/cause.h"
#include "core/model/object_effects.h"

#include <cmath>
#include <tuple>

namespace escarp::playtest {
namespace {

std::int64_t ticksIn(double seconds) {
    return std::llround(seconds * WaveTrial::ticksPerSecond);
}

} // namespace

std::vector<Place> getTowerPlaces(std::span<const Tower> towers) {
    std::vector<Place> places(towers.size());
    std::ranges::transform(towers, places.begin(), &Tower::place);
    return places;
}

int WaveScore::total(int Stream::* figure) const {
    int sum = 0;
    for (const Stream& stream : streams) {
        sum += stream.*figure;
    }
    return sum;
}

WaveTrial::WaveTrial(const Level& level, const WorkProgress& progress)
    : m_level(&level), m_planner(std::make_shared<LanePlanner>(level)), m_readiness(findStreams(progress)) {}

Result<void> WaveTrial::findStreams(const WorkProgress& progress) {
    for (LaneRoute& route : m_planner->routes(progress)) {
        const Lane& lane = m_level->lanes.at(route.lane);
        if (lane.stops.size() < 2) {
            return failure("no-exit", ESCARP_TR("the lane \"%1\" has a spawn but no exit"), {lane.name});
        }
        if (route.blockage) {
            return std::unexpected(withCause({"no-route",
                                              ESCARP_TR("the lane \"%1\" has no route for %2"),
                                              {lane.name, findById(m_level->rules.unitTypes, route.creep)->name}},
                                             route.blockage->reason));
        }
        m_routes.push_back(std::make_shared<const LaneRoute>(std::move(route)));
    }
    std::map<std::pair<LaneId, UnitTypeId>, std::size_t> routeIndices;
    for (std::size_t index = 0; index < m_routes.size(); ++index) {
        routeIndices.emplace(std::pair(m_routes[index]->lane, m_routes[index]->creep), index);
    }
    for (const WaveDispatch& dispatch : resolveWaveSchedule(*m_level)) {
        m_score.streams.push_back({.lane = dispatch.lane,
                                   .creep = dispatch.creep,
                                   .count = dispatch.wave.count,
                                   .waveIndex = dispatch.waveIndex});
        m_streams.push_back({dispatch, routeIndices.at({dispatch.lane, dispatch.creep}),
                             findById(m_level->rules.unitTypes, dispatch.creep), m_level->footprintOf(dispatch.creep),
                             Cost{std::llround(dispatch.wave.speed * Cost::perPoint / ticksPerSecond)}});
        scheduleSpawn(m_streams.size() - 1);
    }
    if (m_score.total(&Stream::count) == 0) {
        return failure("no-creeps", ESCARP_TR("no lane sends any creeps: give one a creep type and a count"));
    }
    return {};
}

double WaveTrial::strideOf(const Creep& creep) const {
    const Cost price = creep.to().total - creep.from().total;
    const double share = price > Cost{} ? (creep.paid - creep.from().total).toNumber() / price.toNumber() : 0;
    const Cell from = creep.from().place.cell();
    const Cell to = creep.to().place.cell();
    return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 1 ? std::round(share) : share;
}

bool WaveTrial::over() const {
    return m_ticks >= ticksIn(maxSeconds) || (m_creeps.empty() && m_spawns.empty());
}

double WaveTrial::getFraction() const {
    const double finishedCount = m_score.total(&Stream::kills) + m_score.total(&Stream::leaks);
    return std::max(finishedCount / m_score.total(&Stream::count), m_score.seconds / maxSeconds);
}

void WaveTrial::advance(Creep& creep) {
    const std::vector<LaneStep>& steps = creep.route->steps;
    creep.paid += m_streams[creep.stream].costPerTick;
    while (creep.step + 1 < steps.size() && steps[creep.step + 1].total <= creep.paid) {
        if (const Place place = steps[++creep.step].place; m_level->board.at(place).exists()) {
            ++m_score.heat.walks[place];
        }
    }
    if (creep.step + 1 == steps.size()) {
        ++m_score.streams[creep.stream].leaks;
        creep.health = 0;
    }
}

PlanPoint WaveTrial::getPosition(const Creep& creep) const {
    const PlanPoint from = m_level->grid().centre(creep.from().place.cell());
    const PlanPoint to = m_level->grid().centre(creep.to().place.cell());
    const double stride = strideOf(creep);
    return {std::lerp(from.x, to.x, stride), std::lerp(from.y, to.y, stride)};
}

void WaveTrial::damageCreep(Creep& creep, int damage) {
    creep.health = std::max(creep.health - damage, 0);
    if (creep.health == 0) {
        ++m_score.streams[creep.stream].kills;
        ++m_score.heat.deaths[(strideOf(creep) < 0.5 ? creep.from() : creep.to()).place];
    }
}

template <typename Visit>
void WaveTrial::forEachCreepInRange(const TowerType& type, PlanPoint origin, double range, const Visit& visit) {
    m_positionGrid.forEachNear(origin, range + limits::footprint, [&](std::size_t index) {
        const StreamSpec& stream = m_streams[m_creeps[index].stream];
        ++m_rangeCheckCount;
        if (m_creeps[index].health > 0 && isWithinRange(origin, range, m_positions[index], stream.footprint) &&
            canTarget(type, *stream.type)) {
            visit(index);
        }
    });
}

void WaveTrial::fire(std::vector<Shot>& shots) {
    m_positions.clear();
    for (std::size_t tower = 0; !m_creeps.empty() && tower < m_towerStates.size(); ++tower) {
        TowerState& state = m_towerStates[tower];
        if (state.loadedAt > m_ticks) {
            continue;
        }
        if (m_positions.empty()) {
            m_positions.resize(m_creeps.size());
            std::ranges::transform(m_creeps, m_positions.begin(),
                                   [&](const Creep& creep) { return getPosition(creep); });
            m_positionGrid.assign(m_positions);
        }
        const TowerType& type = *state.type;
        std::optional<std::pair<double, std::size_t>> soonest; // Seconds to the exit, and the index of the creep.
        forEachCreepInRange(type, state.origin, type.range, [&](std::size_t index) {
            const Creep& creep = m_creeps[index];
            const std::pair rank{(creep.route->steps.back().total - creep.paid).toNumber() /
                                     getDispatch(creep.stream).wave.speed,
                                 index};
            soonest = std::min(soonest.value_or(rank), rank);
        });
        if (!soonest) {
            continue;
        }
        const std::size_t target = soonest->second;
        state.loadedAt = m_ticks + static_cast<int>(ticksIn(type.reload));
        damageCreep(m_creeps[target], type.damage);
        shots.push_back({m_score.towers[tower].place, m_creeps[target]});
        if (type.splash > 0) {
            forEachCreepInRange(type, m_positions[target], type.splash, [&](std::size_t index) {
                if (index != target) {
                    damageCreep(m_creeps[index], type.damage);
                }
            });
        }
    }
}

void WaveTrial::scheduleSpawn(std::size_t stream) {
    const WaveDispatch& dispatch = getDispatch(stream);
    if (const int sent = m_score.streams[stream].sent; sent < dispatch.wave.count) {
        m_spawns.emplace(ticksIn(dispatch.start + sent * dispatch.wave.spacing), stream);
    }
}

std::vector<Shot> WaveTrial::tick() {
    for (Creep& creep : m_creeps) {
        advance(creep);
    }
    while (!m_spawns.empty() && m_spawns.top().first <= m_ticks) {
        const std::size_t stream = m_spawns.top().second;
        m_spawns.pop();
        m_creeps.push_back({stream, getDispatch(stream).wave.health, m_routes[m_streams[stream].routeIndex]});
        ++m_score.streams[stream].sent;
        scheduleSpawn(stream);
    }
    std::vector<Shot> shots;
    fire(shots);
    std::erase_if(m_creeps, [](const Creep& creep) { return creep.health == 0; });
    m_score.seconds = static_cast<double>(m_ticks++) / ticksPerSecond;
    return shots;
}

void WaveTrial::restart() {
    m_spawns = {};
    for (std::size_t index = 0; index < m_streams.size(); ++index) {
        Stream& stream = m_score.streams[index];
        stream.sent = stream.kills = stream.leaks = 0;
        scheduleSpawn(index);
    }
    m_score.seconds = 0;
    m_score.heat = {};
    m_creeps.clear();
    for (TowerState& state : m_towerStates) {
        state.loadedAt = 0;
    }
    m_ticks = 0;
}

Result<void> WaveTrial::reroute(const WorkProgress& progress) {
    std::vector<std::shared_ptr<const LaneRoute>> routes;
    for (LaneRoute& route : m_planner->routes(progress)) {
        if (route.blockage) {
            return failure("seals-lane", ESCARP_TR("a tower there would seal the lane \"%1\""),
                           {m_level->lanes.at(route.lane).name});
        }
        routes.push_back(std::make_shared<const LaneRoute>(std::move(route)));
    }
    std::vector<Creep> creeps = m_creeps;
    for (Creep& creep : creeps) {
        const UnitType& type = *findById(m_level->rules.unitTypes, creep.route->creep);
        LaneRoute onward =
            m_planner->routeOn(laneOf(creep.stream), type, creep.to().place, creep.to().nextStop, progress);
        if (onward.blockage) {
            return failure("traps-creep", ESCARP_TR("a tower there would shut in the creep at %1"),
                           {creep.to().place.toString()});
        }
        for (LaneStep& step : onward.steps) {
            step.total += creep.to().total;
        }
        onward.steps.insert(onward.steps.begin(), creep.from());
        creep.route = std::make_shared<const LaneRoute>(std::move(onward));
        creep.step = 0;
    }
    m_routes = std::move(routes);
    m_creeps = std::move(creeps);
    return {};
}

Result<void> WaveTrial::rerouteAmong(std::vector<Tower> towers, const WorkProgress& progress) {
    m_planner->setTowers(getTowerPlaces(towers));
    const Result<void> outcome = reroute(progress);
    if (outcome) {
        std::map<Place, int> loadedAt;
        for (std::size_t index = 0; index < m_towerStates.size(); ++index) {
            if (m_towerStates[index].loadedAt > m_ticks) {
                loadedAt.emplace(m_score.towers[index].place, m_towerStates[index].loadedAt);
            }
        }
        m_towerStates.resize(towers.size());
        std::ranges::transform(towers, m_towerStates.begin(), [&](const Tower& tower) {
            const auto loading = loadedAt.find(tower.place);
            return TowerState{findById(m_level->rules.towerTypes, tower.type),
                              m_level->grid().centre(tower.place.cell()),
                              loading != loadedAt.end() ? loading->second : 0};
        });
        m_score.towers = std::move(towers);
    }
    return outcome;
}

const Tower* WaveTrial::findDisplacedTower(const TowerTypeId& type) const {
    const std::vector<Tower>& towers = m_score.towers;
    return std::ranges::count(towers, type, &Tower::type) < findById(m_level->rules.towerTypes, type)->cap
               ? nullptr
               : &*std::ranges::find(towers, type, &Tower::type);
}

std::vector<Tower> WaveTrial::getRemainingTowers(const TowerTypeId& type) const {
    std::vector<Tower> towers = m_score.towers;
    if (const Tower* const displaced = findDisplacedTower(type)) {
        std::erase(towers, *displaced);
    }
    return towers;
}

Result<void> WaveTrial::placeTower(Tower tower, const WorkProgress& progress) {
    const Place place = tower.place;
    tower.type = tower.type.empty() ? m_level->rules.towerTypes.front().id : tower.type;
    if (findById(m_level->rules.towerTypes, tower.type) == nullptr) {
        return failure("unknown-tower-type", ESCARP_TR("the rules have no tower type \"%1\""), {tower.type.text});
    }
    if (!ObjectEffectCache(*m_level).isBuildable(place)) {
        return failure("not-buildable", ESCARP_TR("%1 is not buildable"), {place.toString()});
    }
    if (std::ranges::contains(m_score.towers, place, &Tower::place)) {
        return failure("tower-there", ESCARP_TR("there is a tower on %1 already"), {place.toString()});
    }
    for (const auto& [id, lane] : m_level->lanes) {
        if (std::ranges::contains(lane.stops, place)) {
            return failure("seals-lane", ESCARP_TR("a tower there would seal the lane \"%1\""), {lane.name});
        }
    }
    std::vector<Tower> towers = getRemainingTowers(tower.type);
    towers.push_back(std::move(tower));
    return rerouteAmong(std::move(towers), progress);
}

Result<void> WaveTrial::removeTowers(std::span<const Place> places, const WorkProgress& progress) {
    std::vector<Tower> towers = m_score.towers;
    std::erase_if(towers, [&](const Tower& tower) { return std::ranges::contains(places, tower.place); });
    return rerouteAmong(std::move(towers), progress);
}

void WaveTrial::addBestTowers(const WorkProgress& progress, const std::function<void(double)>& reportFraction) {
    double maxCount = 0;
    for (const TowerType& type : m_level->rules.towerTypes) {
        maxCount += type.cap;
    }
    for (bool hasAdded = true; hasAdded && !progress.cancelled();) {
        hasAdded = false;
        for (const TowerType& type : m_level->rules.towerTypes) {
            m_planner->setTowers(getTowerPlaces(m_score.towers));
            const std::optional<Place> best =
                findDisplacedTower(type.id) == nullptr ? m_planner->findBestTowerPlace(type, progress) : std::nullopt;
            hasAdded |= best && placeTower({*best, type.id}, progress); // It fails if it would shut a creep in.
            if (best && reportFraction) {
                reportFraction(static_cast<double>(m_score.towers.size()) / maxCount);
            }
        }
    }
}

std::vector<Place> WaveTrial::sealingTiles(const TowerTypeId& type, const WorkProgress& progress) {
    m_planner->setTowers(getTowerPlaces(getRemainingTowers(type)));
    return m_planner->sealingTiles(progress);
}

Result<WaveScore> runWave(const Level& level, const std::optional<std::vector<Tower>>& towers, WorkProgress& progress,
                          double maxFraction) {
    // The first half is for the towers, and the second for the creeps.
    const auto reportTowers = [&](double fraction) { progress.setFraction(maxFraction * fraction / 2); };
    WaveTrial trial(level, progress);
    if (!trial.readiness()) {
        return std::unexpected(trial.readiness().error());
    }
    const std::vector<Tower> requested = towers.value_or(std::vector<Tower>());
    for (const TowerType& type : level.rules.towerTypes) {
        const auto count = std::ranges::count_if(requested, [&](const Tower& tower) {
            return type.id == (tower.type.empty() ? level.rules.towerTypes.front().id : tower.type);
        });
        if (count > type.cap) {
            return failure("count-limit", ESCARP_TR("there are %1, and the limit is %2"),
                           {std::to_string(count), std::to_string(type.cap)},
                           {.field = level.rules.towerTypes.size() == 1 ? "towers" : "towers of type " + type.id.text});
        }
    }
    if (!towers) {
        trial.addBestTowers(progress, reportTowers);
    }
    for (const Tower& tower : requested) {
        if (Result<void> placed = trial.placeTower(tower, progress); !placed) {
            placed.error().location.field = "tower " + tower.place.toString();
            return std::unexpected(placed.error());
        }
        reportTowers(static_cast<double>(trial.score().towers.size()) / static_cast<double>(requested.size()));
    }
    for (int tick = 1; !trial.over() && !progress.cancelled(); ++tick) {
        trial.tick();
        if (tick % WaveTrial::ticksPerSecond == 0 || trial.over()) {
            progress.setFraction(maxFraction * (1 + trial.getFraction()) / 2);
        }
    }
    return trial.score();
}

} // namespace escarp::playtest
