#include "core/analysis/sight.h"

#include "core/analysis/footprints.h"
#include "core/model/wall.h"
#include "core/movement/neighbourhood.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

/// `affected` is null if no object affects `tile`.
const Wall* findWall(const Level& level, Tile tile, const AffectedTile* affected, Side side) {
    const TileDetail& detail = affected != nullptr ? affected->detail : level.board.detail(tile);
    const auto wall = detail.walls.find(side);
    return wall != detail.walls.end() ? &wall->second : nullptr;
}

bool hasSolidWall(const ObjectEffectCache& effects, Place place, Side side) {
    const Level& level = effects.getLevel();
    const Wall* const wall = findWall(level, level.board.at(place), effects.find(place), side);
    return wall != nullptr && isSolidWall(level.rules, *wall);
}

/// The occluders of a line of sight. Heights are in half steps.
class Occluders {
public:
    Occluders(const ObjectEffectCache& effects, int bodyHeight)
        : m_effects(effects), m_level(effects.getLevel()), m_obstacleHeight(2 * bodyHeight + 2) {}

    /// Whether a tile of `cell` has its top above `top` and its underside below `underside`, unless it `isIgnored`.
    template <typename IsIgnored>
    bool hidesInside(Cell cell, double top, double underside, const IsIgnored& isIgnored) const {
        for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
            const Place place = Place::at(cell, layer);
            const Tile tile = m_level.board.at(place);
            if (!tile.exists() || isIgnored(place)) {
                continue;
            }
            const TileDetail& detail = m_level.board.detail(tile);
            const PropType* const prop = m_level.rules.resolvePropType(detail.prop);
            const AffectedTile* const affected = m_effects.find(place);
            const bool isOpaque =
                (prop != nullptr && prop->blocksSight) || (affected != nullptr && affected->blocksSight);
            if (top + grazing < middleOf(m_level, tile) + (isOpaque ? m_obstacleHeight : 0) &&
                (layer == 0 || underside - grazing > 2 * (tile.height - detail.thickness))) {
                return true;
            }
        }
        return false;
    }

    /// Whether one wall on `side` of `cell` hides every height from `low` to `high`.
    bool hidesAtWall(Cell cell, Side side, double low, double high) const {
        for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
            const Tile tile = m_level.board.at(Place::at(cell, layer));
            const AffectedTile* const affected = m_effects.find(Place::at(cell, layer));
            if (tile.detail != 0 || affected != nullptr) {
                const int foot = middleOf(m_level, tile);
                if (low - foot + grazing > 0 && high - foot + grazing < getOpaqueHeight(tile, affected, side)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static constexpr double grazing = 1e-4; ///< A line that only touches something passes.

    /// The height above `tile` up to which its side `side` blocks sight.
    int getOpaqueHeight(Tile tile, const AffectedTile* affected, Side side) const {
        if (affected != nullptr && (affected->objectSides >> side & 1) != 0) {
            return (affected->opaqueSides >> side & 1) != 0 ? m_obstacleHeight : 0;
        }
        const Wall* const wall = findWall(m_level, tile, affected, side);
        if (wall != nullptr && wall->height) {
            return 2 * *wall->height;
        }
        return wall != nullptr && isSolidWall(m_level.rules, *wall) ? m_obstacleHeight : 0;
    }

    const ObjectEffectCache& m_effects;
    const Level& m_level;
    int m_obstacleHeight; ///< Of walls and props: a step more than the viewer.
};

/// A line from eye to eye. Heights are in half steps.
class SightLine {
public:
    SightLine(const ObjectEffectCache& effects, int bodyHeight, Place from, Place to)
        : m_occluders(effects, bodyHeight), m_level(effects.getLevel()), m_from(from), m_to(to),
          m_eye(middleOf(m_level, m_level.board.at(from)) + 2 * bodyHeight),
          m_rise(middleOf(m_level, m_level.board.at(to)) + 2 * bodyHeight - m_eye) {
        const PlanPoint start = m_level.grid().centre(from.cell());
        const PlanPoint end = m_level.grid().centre(to.cell());
        m_run = {end.x - start.x, end.y - start.y};
    }

    /// Follows the line from cell to cell, a hair to its left (1) or right (-1), so that it meets no corner.
    bool isClear(double hand) const {
        const Grid& grid = m_level.grid();
        const double hair = hand * 1e-7 / std::hypot(m_run.x, m_run.y);
        std::array<PlanPoint, Grid::maxSides> normals{};
        for (Side side = 0; side < grid.sideCount(); ++side) {
            normals[side] = grid.normal(side);
        }
        PlanPoint centre{m_run.y * hair, -m_run.x * hair}; // Of the cell, from the line's start.
        double entry = 0;
        for (Cell cell = m_from.cell(); cell != m_to.cell();) {
            std::pair<double, Side> exit{2, 0};
            for (Side side = 0; side < grid.sideCount(); ++side) {
                const PlanPoint normal = normals[side];
                if (const double speed = normal.x * m_run.x + normal.y * m_run.y; speed > 1e-3) {
                    exit = std::min(exit, {(normal.x * centre.x + normal.y * centre.y + 0.5) / speed, side});
                }
            }
            const auto [share, side] = exit;
            const Cell next = grid.neighbour(cell, side);
            if (hidesInside(cell, entry, share) || hidesAtWall(cell, side, share) ||
                hidesAtWall(next, grid.opposite(side), share)) {
                return false;
            }
            centre = {centre.x + normals[side].x, centre.y + normals[side].y};
            cell = next;
            entry = share;
        }
        return !hidesInside(m_to.cell(), entry, 1);
    }

private:
    double heightAt(double share) const { return m_eye + m_rise * share; }

    bool hidesInside(Cell cell, double entry, double exit) const {
        const auto [low, high] = std::minmax({heightAt(entry), heightAt(exit)});
        // Either end can lean over its own edge.
        return m_occluders.hidesInside(cell, low, high, [&](Place place) { return place == m_from || place == m_to; });
    }
    bool hidesAtWall(Cell cell, Side side, double share) const {
        return m_occluders.hidesAtWall(cell, side, heightAt(share), heightAt(share));
    }

    Occluders m_occluders;
    const Level& m_level;
    Place m_from;
    Place m_to;
    int m_eye;
    int m_rise;
    PlanPoint m_run;
};

bool wallParts(const ObjectEffectCache& effects, Place one, Side side, Place other) {
    return hasSolidWall(effects, one, side) || hasSolidWall(effects, other, effects.getLevel().grid().opposite(side));
}

/// For neighbouring cells. Across a corner, both ways round it must be walled.
bool isWalledOff(const ObjectEffectCache& effects, Place from, Place target) {
    const Level& level = effects.getLevel();
    if (level.board.detailKeyCount() == 1 && level.objects.empty()) {
        return false;
    }
    const Grid& grid = level.grid();
    for (Side side = 0; side < grid.sideCount(); ++side) {
        if (grid.neighbour(from.cell(), side) == target.cell()) {
            return wallParts(effects, from, side, target);
        }
    }
    const Side across = target.x > from.x ? 0 : 2;
    const Side along = target.y > from.y ? 1 : 3;
    const auto walled = [&](Side first, Side second) {
        const Place corner = surfaceLevelWith(level, from, grid.neighbour(from.cell(), first));
        return wallParts(effects, from, first, corner) || wallParts(effects, corner, second, target);
    };
    return walled(across, along) && walled(along, across);
}

bool canStrike(const ObjectEffectCache& effects, const UnitType& attacker, Place from, Place target) {
    const Level& level = effects.getLevel();
    const int above = middleOf(level, level.board.at(target)) - middleOf(level, level.board.at(from));
    const std::optional<int> limit = above > 0 ? attacker.climb : attacker.drop;
    return (!limit || std::abs(above) <= 2 * (*limit + attacker.bodyHeight)) && from.cell() != target.cell() &&
           surfaceLevelWith(level, from, target.cell()) == target &&
           surfaceLevelWith(level, target, from.cell()) == from && !isWalledOff(effects, from, target);
}

} // namespace

int attackDistance(const Level& level, Cell from, Cell to) {
    return level.grid().isHex() || level.rules.diagonals == Diagonals::None
               ? level.grid().distance(from, to)
               : std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
}

bool canSee(const ObjectEffectCache& effects, const UnitType& viewer, Place from, Place to) {
    if (from.cell() == to.cell()) {
        return from == to;
    }
    const SightLine line(effects, viewer.bodyHeight, from, to);
    return line.isClear(1) || line.isClear(-1);
}

// A line passes from side to side of cells within the bounds of its ends, between the heights of the two eyes.
bool mayAnySee(const ObjectEffectCache& effects, const UnitType& viewer, std::span<const Place> from,
               std::span<const Place> to) {
    enum class Mark : std::uint8_t { None, Target, Visited };
    const Level& level = effects.getLevel();
    const CellRect targets = findCellBounds(to);
    const int margin = level.grid().isHex() ? 1 : 0;
    const CellRect cells =
        movement::grown(findCellBounds(from).including(targets.min).including(targets.max), margin, margin);
    std::vector<Mark> marks(static_cast<std::size_t>(cells.width()) * cells.height());
    const auto getMark = [&](Cell cell) -> Mark& {
        return marks[static_cast<std::size_t>(cell.y - cells.min.y) * cells.width() + (cell.x - cells.min.x)];
    };
    HeightRange eyes{INT32_MAX, INT32_MIN};
    for (const std::span<const Place> places : {from, to}) {
        for (const Place place : places) {
            const int eye = middleOf(level, level.board.at(place)) + 2 * viewer.bodyHeight;
            eyes = {std::min(eyes.min, eye), std::max(eyes.max, eye)};
        }
    }
    std::ranges::for_each(to, [&](Place place) { getMark(place.cell()) = Mark::Target; });
    std::vector<Cell> open;
    for (const Place place : from) {
        if (std::exchange(getMark(place.cell()), Mark::Visited) == Mark::Target) {
            return true;
        }
        open.push_back(place.cell());
    }
    const Occluders occluders(effects, viewer.bodyHeight);
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        for (Side side = 0; side < level.grid().sideCount(); ++side) {
            const Cell next = level.grid().neighbour(cell, side);
            if (!cells.contains(next) || getMark(next) == Mark::Visited ||
                occluders.hidesAtWall(cell, side, eyes.min, eyes.max) ||
                occluders.hidesAtWall(next, level.grid().opposite(side), eyes.min, eyes.max)) {
                continue;
            }
            if (std::exchange(getMark(next), Mark::Visited) == Mark::Target) {
                return true;
            }
            if (!occluders.hidesInside(next, eyes.max, eyes.min, [](Place) { return false; })) {
                open.push_back(next);
            }
        }
    }
    return false;
}

bool canHit(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place from, Place target) {
    const Level& level = effects.getLevel();
    const auto distanceFrom = [&](Place part) {
        return part == target ? 0 : std::max(1, attackDistance(level, part.cell(), target.cell()));
    };
    const auto hitsFrom = [&](Place part) {
        return distanceFrom(part) <= range.most && (!isMelee(range) || canStrike(effects, attacker, part, target)) &&
               (!range.needsSight || canSee(effects, attacker, part, target));
    };
    if (getFootprint(level, attacker) == 1) {
        return distanceFrom(from) >= range.least && hitsFrom(from);
    }
    const std::vector<Place> parts = movement::coveredPlaces(level, from, attacker.footprint);
    return std::ranges::all_of(parts, [&](Place part) { return distanceFrom(part) >= range.least; }) &&
           std::ranges::any_of(parts, hitsFrom);
}

bool canHitUnit(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place from, Place target,
                int targetFootprint) {
    return isAnyCoveredPlace(effects.getLevel(), target, targetFootprint,
                             [&](Place part) { return canHit(effects, attacker, range, from, part); });
}

std::vector<AttackRange> attackRangesOf(const UnitType& type) {
    std::vector<AttackRange> ranges;
    for (const Item& item : type.loadout.items) {
        if (item.use == ItemUse::Weapon && !std::ranges::contains(ranges, item.range)) {
            ranges.push_back(item.range);
        }
    }
    return ranges;
}

CellRect cellsInRange(const Level& level, const UnitType& attacker, AttackRange range, Cell from) {
    return movement::grown({from, from}, range.most, range.most + getFootprint(level, attacker) - 1);
}

} // namespace escarp
