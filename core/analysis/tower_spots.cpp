// The part of the lane planner that judges where towers may stand.
#include "core/analysis/buildable_tiles.h"
#include "core/analysis/footprints.h"
#include "core/analysis/lanes.h"
#include "core/analysis/layered_cuts.h"

#include <numeric>

namespace escarp {
namespace {

/// A run of cells in one row, relative to a creep's position.
struct RowSpan {
    int y = 0;
    int minX = 0;
    int maxX = 0;
};

/// The cells from which a tower with `range` fires at a creep on `cell`. On hexes they depend on the parities of
/// `cell`.
std::vector<RowSpan> findSpansInRange(const Grid& grid, Cell cell, double range, int footprint) {
    const int reach = static_cast<int>(range * 1.2) + footprint; // Rows of hexes lie closer than 1.
    std::vector<RowSpan> spans;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (!isWithinRange(grid.centre({cell.x + x, cell.y + y}), range, grid.centre(cell), footprint)) {
                continue;
            }
            if (spans.empty() || spans.back().y != y || spans.back().maxX != x - 1) {
                spans.push_back({y, x});
            }
            spans.back().maxX = x;
        }
    }
    return spans;
}

/// Adds 1 from `first` to `maxX`, to counts that each row of a chunk holds as differences from the cell before.
void addSpan(PlaceMap<int>& differences, Place first, int maxX) {
    while (first.x <= maxX) {
        PlaceMap<int>::Values& values = differences.getChunk(Chunk::keyOf(first));
        ++values[Chunk::indexOf(first.cell())];
        first.x = (first.x | (Chunk::side - 1)) + 1;
        if (maxX + 1 < first.x) {
            --values[Chunk::indexOf({maxX + 1, first.y})];
        }
    }
}

} // namespace

bool canTarget(const TowerType& tower, const UnitType& creep) {
    return tower.targets != (creep.ignoresTowers ? TowerTargets::Ground : TowerTargets::Air);
}

bool isWithinRange(PlanPoint origin, double range, PlanPoint point, int footprint) {
    constexpr double rounding = 1e-6; // Hexes that are exactly in range must not depend on where they lie.
    const double x = std::clamp(origin.x, point.x, point.x + (footprint - 1)) - origin.x;
    const double y = std::clamp(origin.y, point.y, point.y + (footprint - 1)) - origin.y;
    return x * x + y * y <= range * range + rounding;
}

// Suspects are closed many at a time. If a route is left, none of them seals it, and only a blocked batch is halved.
void LanePlanner::addSealingByTrial(std::vector<Place>& sealing, const LaneRoute& route,
                                    std::span<const Place> suspects, const WorkProgress& progress) {
    if (suspects.empty()) {
        return;
    }
    const UnitType& creep = *findById(m_open.rules.unitTypes, route.creep);
    const Lane& lane = m_open.lanes.at(route.lane);
    const std::vector<Place> standing = m_towers;
    for (std::vector<std::span<const Place>> batches{suspects}; !batches.empty() && !progress.cancelled();) {
        const std::span<const Place> batch = batches.back();
        batches.pop_back();
        std::vector<Place> trial = standing;
        trial.append_range(batch);
        setTowers(std::move(trial));
        if (!routeOn(lane, creep, route.steps.front().place, 0, progress).blockage) {
            continue;
        }
        if (batch.size() > 1) {
            batches.insert(batches.end(), {batch.first(batch.size() / 2), batch.subspan(batch.size() / 2)});
        } else {
            sealing.append_range(batch);
        }
    }
    setTowers(standing);
}

std::vector<Place> LanePlanner::addCertainSealing(std::vector<Place>& sealing, const LegKey& leg, const UnitType& creep,
                                                  const WorkProgress& progress) {
    const auto& [creepId, from, to] = leg;
    UnavoidablePlaces places;
    if (getFootprint(m_open, creep) > 1) {
        const ObjectEffectCache effects(m_open);
        const auto isBuildable = [&](Place place) { return effects.isBuildable(place); };
        places = findUnavoidableTiles(m_built, navigatorOf(creep), from, to, isBuildable, progress);
    } else {
        std::unique_ptr<UnavoidablePlaceTracker> tracker;
        const bool isKept = m_fields == Fields::Repaired && m_towers.empty();
        std::unique_ptr<UnavoidablePlaceTracker>& selected = isKept ? m_sealingTrackers[leg] : tracker;
        if (!selected) {
            selected = std::make_unique<UnavoidablePlaceTracker>(from, to);
        }
        const std::size_t workCount = selected->getWorkCount();
        places = selected->update(m_built, navigatorOf(creep), progress);
        m_repairedWorkCount += selected->getWorkCount() - workCount;
    }
    sealing.append_range(places.certain);
    return std::move(places.possible);
}

std::vector<Place> LanePlanner::findSealingTiles(std::span<const LaneRoute> routes, const WorkProgress& progress) {
    constexpr std::size_t maxKeptSize = 8U << 20U; // Of all trackers together. Each place takes about 4 bytes.
    std::size_t keptSize = 0;
    std::vector<Place> sealing;
    for (const auto& [id, lane] : m_open.lanes) {
        std::ranges::transform(lane.stops, std::back_inserter(sealing), std::bind_front(&LanePlanner::clampStop, this));
    }
    std::set<LegKey> legsDone;
    for (const LaneRoute& route : routes) {
        const UnitType& creep = *findById(m_open.rules.unitTypes, route.creep);
        if (route.blockage || !isStoppedByTowers(creep)) {
            continue;
        }
        const int footprint = getFootprint(m_open, creep);
        const std::vector<Place>& stops = m_open.lanes.at(route.lane).stops;
        for (std::size_t leg = 1; leg < stops.size(); ++leg) {
            const Place from = getStopPosition(creep, stops[leg - 1]);
            const Place to = getStopPosition(creep, stops[leg]);
            const LegKey key{creep.id, from, to};
            if (!legsDone.insert(key).second) {
                continue;
            }
            if (creep.reach != ReachStyle::Path) { // A teleporter needs only room to stop.
                for (const Place position : {from, to}) {
                    forEachCoveredPlace(m_open, position, footprint, [&](Place tile) { sealing.push_back(tile); });
                }
                continue;
            }
            addSealingByTrial(sealing, route, addCertainSealing(sealing, key, creep, progress), progress);
            if (const auto kept = m_sealingTrackers.find(key); kept != m_sealingTrackers.end()) {
                keptSize += kept->second->getSize();
                if (keptSize > maxKeptSize) {
                    m_sealingTrackers.erase(kept);
                }
            }
        }
    }
    std::erase_if(m_sealingTrackers, [&](const auto& entry) { return !legsDone.contains(entry.first); });
    const ObjectEffectCache effects(m_open);
    std::erase_if(sealing, [&](Place place) { return !effects.isBuildable(place); });
    sortUnique(sealing);
    return sealing;
}

PlaceMap<int> LanePlanner::coverage(std::span<const LaneRoute> routes, const TowerType& type) const {
    std::map<std::tuple<int, int, int>, std::vector<RowSpan>> spansByKind; // By footprint and parities.
    PlaceMap<int> differences;
    for (const LaneRoute& route : routes) {
        if (route.blockage || !canTarget(type, *findById(m_open.rules.unitTypes, route.creep))) {
            continue;
        }
        const int footprint = m_open.footprintOf(route.creep);
        for (const LaneStep& step : route.steps) {
            const Cell parities = m_open.grid().isHex() ? Cell{step.place.x & 1, step.place.y & 1} : Cell();
            std::vector<RowSpan>& spans = spansByKind[{footprint, parities.x, parities.y}];
            if (spans.empty()) {
                spans = findSpansInRange(m_open.grid(), parities, type.range, footprint);
            }
            for (const RowSpan span : spans) {
                addSpan(differences, {step.place.x + span.minX, step.place.y + span.y}, step.place.x + span.maxX);
            }
        }
    }
    BuildableTiles buildable(m_open);
    PlaceMap<int> covered;
    for (const auto& [key, values] : differences.chunks()) {
        PlaceMap<int>::Values counts = values;
        for (auto row = counts.begin(); row != counts.end(); row += Chunk::side) {
            std::partial_sum(row, row + Chunk::side, row);
        }
        for (int layer = 0; layer < m_open.board.layerCount(); ++layer) {
            if (const Place own = Place::at(key.cell(), layer); m_open.board.chunk(own) != nullptr) {
                std::ranges::transform(counts, buildable.findInChunk(own), covered.getChunk(own).begin(),
                                       std::multiplies());
            }
        }
    }
    return covered;
}

std::optional<Place> LanePlanner::findBestTowerPlace(const TowerType& type, const WorkProgress& progress) {
    const std::vector<LaneRoute> all = routes(progress);
    std::vector<Place> excluded = findSealingTiles(all, progress);
    excluded.append_range(m_towers);
    sortUnique(excluded);
    std::pair<int, Place> best{0, {}}; // The minimum covers most, and is the first of its equals.
    coverage(all, type).forEach([&](Place place, int covered) {
        if (const std::pair rank{-covered, place}; rank < best && !std::ranges::binary_search(excluded, place)) {
            best = rank;
        }
    });
    return best.first < 0 ? std::optional(best.second) : std::nullopt;
}

} // namespace escarp
