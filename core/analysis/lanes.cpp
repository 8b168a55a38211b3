#include "core/analysis/lanes.h"

#include "core/analysis/footprints.h"
#include "core/analysis/leg_field.h"
#include "core/analysis/sight.h"
#include "core/analysis/unavoidable.h"
#include "core/model/wave_schedule.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

Level asCreepsMeetIt(Level level) {
    level.units.clear();
    level.regions.clear();
    level.rules.leftover = Leftover::Kept;
    if (level.rules.diagonals == Diagonals::Alternating) { // A field has no memory of the last diagonal.
        level.rules.diagonals = Diagonals::OneAndAHalf;
    }
    return level;
}

std::set<std::pair<Place, Place>> collectLinkEnds(const Level& level) {
    std::set<std::pair<Place, Place>> ends;
    for (const auto& [id, link] : level.links) {
        ends.emplace(std::minmax(link.from, link.to));
    }
    return ends;
}

double lengthOf(const Level& level, const std::set<std::pair<Place, Place>>& linkEnds,
                std::span<const LaneStep> steps) {
    const auto crossesByLink = [&](Place from, Place to) {
        return !linkEnds.empty() && attackDistance(level, from.cell(), to.cell()) != 1 &&
               linkEnds.contains(std::minmax(from, to));
    };
    double length = 0;
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const PlanPoint from = level.grid().centre(steps[index - 1].place.cell());
        const PlanPoint to = level.grid().centre(steps[index].place.cell());
        if (!crossesByLink(steps[index - 1].place, steps[index].place)) {
            const PlanPoint run{std::abs(to.x - from.x), std::abs(to.y - from.y)};
            length += run.x == 0 || run.y == 0 ? run.x + run.y : std::hypot(run.x, run.y); // `hypot` is slow.
        }
    }
    return length;
}

} // namespace

Place clampStopToBoard(const Level& level, Place stop) {
    if (level.board.at(stop).exists() || level.board.tileCount() == 0) {
        return stop;
    }
    const auto [min, max] = level.board.bounds();
    return {std::clamp(stop.x, min.x, max.x), std::clamp(stop.y, min.y, max.y), stop.layer};
}

Colour laneColour(const Level& level, const LaneId& lane) {
    constexpr std::array<Colour, 6> colours{0xffffff, 0x6fe3ff, 0xffa8ec, 0xc3ff7a, 0xb9a8ff, 0xffd9a8};
    return colours[std::distance(level.lanes.begin(), level.lanes.find(lane)) % colours.size()];
}

LanePlanner::LanePlanner(Level level, Fields fields)
    : m_open(asCreepsMeetIt(std::move(level))), m_built(m_open), m_fields(fields) {}

LanePlanner::~LanePlanner() = default;

LevelChanges LanePlanner::update(const Level& level) {
    const bool hasTowerKeys = m_built.board.detailKeyCount() != m_open.board.detailKeyCount();
    m_built = level; // Unlike a new copy, an assignment does not touch the chunks that the two already share.
    m_built = asCreepsMeetIt(std::move(m_built));
    LevelChanges changes = findLevelChanges(m_open, m_built);
    m_open = m_built;
    m_stopPositions.clear();
    if (changes.isReset || changes.changesBounds || changes.changeSet.affects<Lane>()) {
        m_clampedStops.clear();
    }
    // The keys of the towers' details can now mean others.
    if (changes.isReset || changes.changesUnitTypes || hasTowerKeys || !m_towers.empty()) {
        m_navigators.clear();
    }
    setTowers(m_towers);
    for (auto& [id, navigator] : m_navigators) {
        navigator.levelChanged(changes.changeSet);
    }
    if (changes.changeSet.affects<Link>()) {
        m_linkEnds.reset();
    }
    const bool dropsAll = changes.isReset || changes.changesUnitTypes || changes.changesBounds;
    const auto isObsolete = [&](const auto& entry) {
        const auto hasStop = [&](const auto& lane) {
            return std::ranges::any_of(lane.second.stops, [&](Place stop) {
                const Place position = entry.first.second;
                return CellRect{position.cell(),
                                {position.x + limits::footprint - 1, position.y + limits::footprint - 1}}
                    .contains(stop.cell());
            });
        };
        return dropsAll || (changes.changeSet.affects<Lane>() && std::ranges::none_of(m_open.lanes, hasStop));
    };
    std::erase_if(m_repairedFields, isObsolete);
    m_repairedSize = 0;
    for (const auto& [key, field] : m_repairedFields) {
        field->invalidate(changes);
        m_repairedSize += field->getSize();
    }
    if (dropsAll) {
        m_sealingTrackers.clear();
    }
    for (const auto& [key, tracker] : m_sealingTrackers) {
        tracker->invalidate(changes.cells);
    }
    return changes;
}

void LanePlanner::setTowers(std::vector<Place> towers) {
    ChangeSet changes{std::exchange(m_towers, std::move(towers))};
    for (const Place place : changes.tiles) {
        m_built.board.set(place, m_open.board.at(place));
    }
    for (const Place place : m_towers) {
        closeTile(m_built.board, place);
        changes.tiles.push_back(place);
    }
    for (auto& [id, navigator] : m_navigators) {
        if (isStoppedByTowers(navigator.type())) {
            navigator.levelChanged(changes);
        }
    }
}

Navigator& LanePlanner::navigatorOf(const UnitType& creep) {
    return m_navigators.try_emplace(creep.id, isStoppedByTowers(creep) ? m_built : m_open, creep).first->second;
}

Place LanePlanner::clampStop(Place stop) {
    const auto [entry, isNew] = m_clampedStops.try_emplace(stop);
    if (isNew) {
        entry->second = clampStopToBoard(m_open, stop);
    }
    return entry->second;
}

Place LanePlanner::getStopPosition(const UnitType& creep, Place stop) {
    stop = clampStop(stop);
    const int footprint = getFootprint(m_open, creep);
    if (footprint == 1) {
        return stop;
    }
    const auto [entry, isNew] = m_stopPositions.try_emplace({creep.id, stop}, stop);
    if (isNew) {
        std::optional<Navigator> withoutTowers;
        Navigator& navigator = m_towers.empty() ? navigatorOf(creep) : withoutTowers.emplace(m_open, creep);
        std::optional<Place> first;
        forEachCoveringPosition(m_open, stop, footprint, [&](Place position) {
            first = !first && navigator.canStand({{position}}) ? position : first;
        });
        entry->second = first.value_or(stop);
    }
    return entry->second;
}

SearchWork LanePlanner::work() const {
    SearchWork total;
    total.statesSettled = m_repairedWorkCount;
    for (const auto& [id, navigator] : m_navigators) {
        total.pagesDerived += navigator.work().pagesDerived;
        total.statesSettled += navigator.work().statesSettled;
    }
    return total;
}

std::vector<FieldEntry> LanePlanner::field(const UnitType& creep, Place stop) {
    std::vector<FieldEntry> entries;
    navigatorOf(creep).fieldTowards({}, getStopPosition(creep, stop), entries, SIZE_MAX, FieldCells::SurfacesAndHoles);
    return entries;
}

std::optional<bool> LanePlanner::addRepairedLeg(LaneRoute& route, Navigator& navigator, Place stop,
                                                const WorkProgress& progress) {
    constexpr std::size_t maxSize = 3U << 20U; // Each takes 28 bytes.
    constexpr std::size_t maxCount = 256;
    const std::pair key{route.creep, stop};
    if (!m_repairedFields.contains(key)) {
        if (m_repairedSize > maxSize || m_repairedFields.size() == maxCount) {
            return std::nullopt;
        }
        m_repairedFields[key] = std::make_unique<LegField>(m_open, navigator.type(), stop);
    }
    LegField& field = *m_repairedFields.at(key);
    const LaneStep start = route.steps.back();
    const auto [size, workCount] = std::pair(field.getSize(), field.getWorkCount());
    const std::vector<LaneStep>* const steps = field.findSteps(navigator, start.place, progress);
    m_repairedSize += field.getSize() - size;
    m_repairedWorkCount += field.getWorkCount() - workCount;
    if (steps == nullptr) {
        return false;
    }
    for (const LaneStep& step : *steps) {
        route.steps.push_back({step.place, start.total + step.total, start.nextStop});
    }
    ++route.steps.back().nextStop;
    return true;
}

bool LanePlanner::addLeg(LaneRoute& route, Navigator& navigator, Place stop, const WorkProgress& progress) {
    if (const auto hasPath = m_fields == Fields::Repaired && m_towers.empty()
                                 ? addRepairedLeg(route, navigator, stop, progress)
                                 : std::nullopt) {
        return *hasPath;
    }
    const LaneStep start = route.steps.back();
    // The field grows until it holds the start, so a short leg costs little on any board.
    for (std::size_t maxEntries = 4096; !progress.cancelled(); maxEntries *= 4) {
        navigator.fieldTowards({}, stop, m_field, maxEntries, FieldCells::SurfacesAndHoles);
        const auto first = std::ranges::find(m_field, start.place, &FieldEntry::place);
        if (first != m_field.end()) {
            Place next = first->next;
            for (auto entry = std::make_reverse_iterator(first); entry != m_field.rend(); ++entry) {
                if (entry->place == next) {
                    route.steps.push_back({next, start.total + first->cost - entry->cost, start.nextStop});
                    next = entry->next;
                }
            }
            ++route.steps.back().nextStop;
            return true;
        }
        if (m_field.size() < maxEntries) {
            break;
        }
    }
    return false;
}

LaneRoute LanePlanner::routeOn(const Lane& lane, const UnitType& creep, Place from, int nextStop,
                               const WorkProgress& progress) {
    return traceRoute(lane, creep, from, nextStop, nullptr, progress);
}

LaneRoute LanePlanner::traceRoute(const Lane& lane, const UnitType& creep, Place from, int nextStop,
                                  const ConnectionTest& isConnected, const WorkProgress& progress) {
    Navigator& navigator = navigatorOf(creep);
    LaneRoute route{lane.id, creep.id, {{from, {}, nextStop}}};
    if (lane.stops.size() < 2) {
        route.blockage = {{"no-exit", ESCARP_TR("it has no exit")}, from, from};
    }
    for (int index = nextStop; index < std::ssize(lane.stops) && !route.blockage; ++index) {
        const Place here = route.steps.back().place;
        const Place stop = clampStop(lane.stops[index]);
        const Place position = getStopPosition(creep, stop);
        if (const auto stands = navigator.canStand({{position}}); !stands) {
            route.blockage = {stands.error(), stop, stop};
        } else if (isConnected && isConnected(creep, here, position)) {
            route.steps.push_back({position});
        } else if (isConnected || !addLeg(route, navigator, position, progress)) {
            route.blockage = {
                {"no-way", ESCARP_TR("no way leads from %1 to %2"), {here.toString(), stop.toString()}}, here, stop};
            if (auto barrier = m_towers.empty() && !progress.cancelled() ? navigator.findBarrier({{here}}, position)
                                                                         : std::nullopt) {
                route.blockage = std::move(barrier->obstacle);
            }
        }
    }
    if (isConnected) {
        return route;
    }
    if (!m_linkEnds) {
        m_linkEnds = collectLinkEnds(m_open);
    }
    route.length = lengthOf(m_open, *m_linkEnds, route.steps);
    route.seconds = route.steps.back().total.toNumber() / resolveWave(lane, creep).speed;
    return route;
}

std::vector<LaneRoute> LanePlanner::routes(const WorkProgress& progress) {
    return traceRoutes(nullptr, progress);
}

std::vector<LaneRoute> LanePlanner::findBlockedRoutes(const ConnectionTest& isConnected, const WorkProgress& progress) {
    std::vector<LaneRoute> blocked = traceRoutes(isConnected, progress);
    std::erase_if(blocked, [](const LaneRoute& route) { return !route.blockage; });
    return blocked;
}

std::vector<LaneRoute> LanePlanner::traceRoutes(const ConnectionTest& isConnected, const WorkProgress& progress) {
    std::vector<LaneRoute> all;
    for (const auto& [id, lane] : m_open.lanes) {
        for (const UnitTypeId& type : lane.creeps) {
            if (const UnitType* const creep = findById(m_open.rules.unitTypes, type)) {
                all.push_back(
                    traceRoute(lane, *creep, getStopPosition(*creep, lane.stops.front()), 0, isConnected, progress));
            }
        }
    }
    return all;
}

} // namespace escarp
