#pragma once

#include "core/analysis/place_numbers.h"
#include "core/movement/navigator.h"

// The base of every incremental analysis. Each keeps results by chunk or by unit, marks those that a `LevelChanges`
// touches as stale, and clears a mark only once it has recomputed the result. Cancelled work therefore resumes in the
// next update, and a run from scratch is an update in which everything is stale.
namespace escarp {

/// How two versions of a level differ.
struct LevelChanges {
    /// No result stays valid: the rules, the grid, the teams or the set of chunks differ, or too many tiles do.
    bool isReset = true;
    bool changesUnitTypes = false;
    bool changesOutline = false; ///< A tile was added or removed.
    bool changesBounds = false;  ///< Of the board, which decide where a unit can cross holes.
    bool touchesLinks = false;   ///< A link has changed, or has an end near a changed tile.
    ChangeSet changeSet{};       ///< `rules` is not set for unit types alone.
    /// Cover the changed tiles, objects and links, and the far end of each link that has an end near those.
    std::vector<CellRect> cells{};
    std::vector<CellRect> unitCells{}; ///< The same for the changed units, before and after.

    bool touches(CellRect dependencies) const { return intersectsAny(cells, dependencies); }
    bool touchesUnits(CellRect dependencies) const { return intersectsAny(unitCells, dependencies); }
    static bool intersectsAny(std::span<const CellRect> rects, CellRect other) {
        return std::ranges::any_of(rects, [&](CellRect rect) { return intersects(rect, other); });
    }
};

/// Calls `visit(Place)` for each cell of `cells` on each layer of `board`, whether or not it has a tile.
template <typename Visit>
void forEachPlaceIn(const Board& board, CellRect cells, const Visit& visit) {
    for (int layer = 0; layer < board.layerCount(); ++layer) {
        for (int y = cells.min.y; y <= cells.max.y; ++y) {
            for (int x = cells.min.x; x <= cells.max.x; ++x) {
                visit(Place{x, y, layer});
            }
        }
    }
}

/// Compares only the chunks and the entities that the two do not share. `extraTiles` count as changed too.
LevelChanges findLevelChanges(const Level& before, const Level& after, std::span<const Place> extraTiles = {});

/// `Occupancy(level, level.units)`, from `previous`, which is that of the level before `changes`.
Occupancy updateOccupancy(const Level& level, const LevelChanges& changes, const Occupancy& previous);

/// How many cells away a change of one tile can affect a step of `type`.
int getStepInfluence(const Level& level, const UnitType& type);

/// Holds the latest version of a level, with the navigators that follow it. Use it from one thread at a time.
class LevelTracker {
public:
    LevelTracker() = default;
    LevelTracker(const LevelTracker&) = delete;
    LevelTracker& operator=(const LevelTracker&) = delete;

    /// Replaces the level by a copy of `level`, and returns how that differs. The first call returns a reset.
    LevelChanges update(const Level& level);

    const Level& getLevel() const { return m_level; }
    /// Without holes. Replaced at each reset.
    const PlaceNumbers& getNumbers() const { return *m_numbers; }
    const std::shared_ptr<const PlaceNumbers>& shareNumbers() const { return m_numbers; }
    /// For a type of the rules, perhaps with another move. Valid until the next `update`.
    Navigator& getNavigator(const UnitType& type, bool opensDoors = false);

    /// The tiles that the analysis has visited so far, for tests and profiles.
    std::size_t getWorkCount() const { return m_workCount; }
    void addWork(std::size_t tileCount) { m_workCount += tileCount; }

private:
    Level m_level;
    std::shared_ptr<const PlaceNumbers> m_numbers; ///< Null before the first update.
    std::map<std::tuple<UnitTypeId, Cost, bool>, Navigator> m_navigators;
    std::size_t m_workCount = 0;
};

} // namespace escarp
