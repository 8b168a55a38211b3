#include "core/analysis/tower_tracker.h"

#include "core/analysis/buildable_tiles.h"
#include "core/analysis/footprints.h"

namespace escarp {
namespace {

/// The keys of the chunks of `board` that have a cell in any of `rects`. Sorted.
std::vector<Place> findChunkKeysIn(const Board& board, std::span<const CellRect> rects) {
    std::vector<Place> keys;
    for (const CellRect cells : rects) {
        const CellRect chunks{Chunk::keyOf(Place::at(cells.min, 0)).cell(),
                              Chunk::keyOf(Place::at(cells.max, 0)).cell()};
        forEachPlaceIn(board, chunks, [&](Place key) {
            if (board.chunk(key) != nullptr) {
                keys.push_back(key);
            }
        });
    }
    sortUnique(keys);
    return keys;
}

} // namespace

void TowerTracker::update(const Level& level) {
    const LevelChanges changes = m_planner.update(level);
    if (changes.isReset) {
        m_buildable = {};
        m_buildableKeys.clear();
    }
    if (changes.isReset || changes.changesUnitTypes) {
        m_coverage.reset();
    }
    const BuildableTiles tiles(level);
    for (const Place key : changes.isReset ? level.board.chunkKeys() : findChunkKeysIn(level.board, changes.cells)) {
        m_workCount += Chunk::area;
        const BuildableTiles::Flags flags = tiles.findInChunk(key);
        const BuildableTiles::Flags* const previous = m_buildable.findChunk(key);
        if (flags == (previous != nullptr ? *previous : BuildableTiles::Flags{})) {
            continue;
        }
        m_buildable.getChunk(key) = flags;
        if (flags != BuildableTiles::Flags{}) {
            m_buildableKeys.insert(key);
        } else {
            m_buildableKeys.erase(key);
        }
        if (m_coverage && m_coverage->findChunk(key) != nullptr) {
            m_coverage.reset();
        }
    }
}

const PlaceMap<int>& TowerTracker::updateCoverage(const TowerType& type, const WorkProgress& progress) {
    const std::vector<LaneRoute> previous = std::exchange(m_routes, m_planner.routes(progress));
    const auto coversSameTiles = [](const LaneRoute& first, const LaneRoute& second) {
        return first.creep == second.creep && first.blockage.has_value() == second.blockage.has_value() &&
               std::ranges::equal(first.steps, second.steps, {}, &LaneStep::place, &LaneStep::place);
    };
    if (!m_coverage || !std::ranges::equal(previous, m_routes, coversSameTiles)) {
        m_coverage = m_planner.coverage(m_routes, type);
        for (const LaneRoute& route : m_routes) {
            m_workCount += route.steps.size();
        }
    }
    return *m_coverage;
}

} // namespace escarp
