#pragma once

#include "core/model/object_effects.h"
#include "core/movement/step.h"

#include <limits>
#include <span>
#include <unordered_map>

namespace escarp::movement {

/// A tile as one movement type meets it, or a cell with no tile on any layer. Heights are in half steps.
struct Surface {
    static constexpr int sky = std::numeric_limits<int>::max() / 2;

    Place place{};
    int middle = 0;
    int underside = -sky;
    int ceiling = sky; ///< The lowest underside of the surfaces over this one.
    TraversalRule traversalRule{};
    const TileDetail* detail = nullptr; ///< With the effects of objects. Null if there is none.
    bool hole = false;
    Tile::TerrainKey terrain = 0;

    /// The rise of its ramp, in steps, which is also how many half steps its edges lie off its middle.
    int rise = 0;

    bool isBare() const { return detail == nullptr && ceiling == sky && !hole; }
    int heightAt(Side side) const {
        const int turned = rise == 0 ? 1 : (side - detail->ramp->highSide) & 3;
        return turned % 2 == 1 ? middle : middle + (1 - turned) * rise;
    }
    /// At the corner between two adjacent sides.
    int heightAt(Side side, Side other) const { return heightAt(side) + heightAt(other) - middle; }
};

/// The surfaces of a rectangle of cells, looked up once for the many steps among them.
class SurfaceCache {
public:
    SurfaceCache(const Level& level, MovementTypeId type, EffectSelector selector = {})
        : m_level(level), m_type(std::move(type)), m_selector(std::move(selector)) {}

    const EffectSelector& getSelector() const { return m_selector; }

    /// What it finds is valid until the next call or the next change of the level.
    void cover(CellRect cells);

    std::span<const Surface> surfaces() const { return m_surfaces; }
    /// At least one within the rectangle, and none outside it.
    std::span<const Surface> column(Cell cell) const {
        const auto across = static_cast<unsigned>(cell.x - m_cells.min.x);
        const auto along = static_cast<unsigned>(cell.y - m_cells.min.y);
        if (across >= m_width || along >= m_height) {
            return {};
        }
        const unsigned index = along * m_width + across;
        return {m_surfaces.data() + m_starts[index], m_surfaces.data() + m_starts[index + 1]};
    }
    const Surface* find(Place place) const;
    /// Whether the surface is closed and fills its cell: by a prop, or by terrain that blocks corners.
    bool isSolid(const Surface& surface) const;
    /// Whether the surface has no blocking prop, and its terrain either costs more than 1 or is closed without blocking
    /// corners. The tile's overrides do not count, so closing a tile never adds a leap.
    bool hasHinderingTerrain(const Surface& surface) const;

private:
    struct TerrainEntry {
        TraversalRule traversalRule{}; ///< Of a tile with no detail.
        bool blocksCorners = true;
    };

    /// Whether the surface has a prop whose type is closed to this movement type.
    bool hasBlockingProp(const Surface& surface) const;
    void addColumn(Cell cell);
    void applyObjectEffects();
    TraversalRule traversalRuleOf(Tile tile);

    const Level& m_level;
    MovementTypeId m_type;
    EffectSelector m_selector;
    AffectedTiles m_affectedTiles;
    std::vector<std::optional<TerrainEntry>> m_byTerrain;        ///< Set for the terrain of each of `m_surfaces`.
    std::unordered_map<std::uint64_t, TraversalRule> m_byDetail; ///< By both keys.
    CellRect m_cells;
    unsigned m_width = 0;
    unsigned m_height = 0;
    std::vector<Surface> m_surfaces;
    std::vector<std::size_t> m_starts;
};

} // namespace escarp::movement
