#pragma once

#include "core/movement/crossing.h"
#include "core/movement/link_index.h"
#include "core/movement/step_page.h"

namespace escarp::movement {

/// The heading of the step that undoes one with `heading`, on a grid with `sideCount` sides.
constexpr Heading getOppositeHeading(Heading heading, int sideCount) {
    return heading < sideCount ? (heading + sideCount / 2) % sideCount : heading ^ 2;
}

/// Passability and entry cost of a footprint anchored at one surface.
struct FootprintStatus {
    StepRejection entryRejection{}; ///< Why it cannot be there at all.
    StepRejection stopRejection{};  ///< Why it cannot end a move there. Set whenever `entryRejection` is.
    bool isFlat = false;            ///< All surfaces under it are bare and of one height.
    Cost cost{};                    ///< Of entering: that of the most expensive cell under it.
    EdgeCost diagonal{};            ///< Of entering diagonally.
};

/// The one step rule: where a unit type can go from a surface, at what cost, and why not elsewhere.
/// It knows the board and the rules; `OccupancyFilter` adds the other units, and `Turns` the points.
///
/// A unit that reaches by distance drifts through every cell at cost 1 and stops where any unit could.
class StepRule {
public:
    /// Make a new one when the rules, the settings or the links change.
    StepRule(const Level& level, const UnitType& type, const EffectSelector& selector = {});

    const Level& level() const { return m_level; }
    const UnitType& type() const { return m_type; }
    const EffectSelector& getSelector() const { return m_surfaceCache.getSelector(); }
    const LinkIndex& links() const { return m_links; }
    int headings() const { return m_headings; }
    int footprint() const { return m_footprint; }
    bool teleports() const { return m_type.reach == ReachStyle::Distance; }
    bool alternates() const { return m_headings == maxHeadings && m_level.rules.diagonals == Diagonals::Alternating; }
    bool crossesHoles() const { return m_type.crossesHoles || teleports(); }
    /// Whether the unit can cross the cell `hole`, which has no tile.
    bool floatsOver(Cell hole);
    /// As `cellTowards`, from a table.
    Cell towards(Cell cell, Heading heading) const {
        const Cell offset = m_offsets[(cell.y & 1) * 2 + (cell.x & 1)][heading];
        return {cell.x + offset.x, cell.y + offset.y};
    }
    /// The most cells that a step other than a link can cover.
    int stride() const { return m_gapJump > 0 ? m_gapJump + m_footprint : 1; }

    /// Of a diagonal step on the level onto ground of this cost.
    EdgeCost getDiagonalCost(Cost ground) const;
    /// No step costs less for each cell that it covers, links apart.
    Cost cheapestGround();
    /// No step costs less.
    Cost cheapestStep();
    /// Lowers those two bounds to the costs that the objects near `cells` set. Call it after they have changed.
    void addObjectCostsNear(CellRect cells);
    /// Call it after tiles have changed. True if that can affect steps however far from them.
    bool boundsMoved();

    /// Looks at `cells`. The next four speak of steps within them, until the next `focus` or `getFootprintStatusAt` or
    /// `follow`.
    void focus(CellRect cells);
    const SurfaceCache& surfaceCache() const { return m_surfaceCache; }
    const FootprintStatus& getFootprintStatus(const Surface& surface) const {
        return m_footprintStatuses[indexOf(surface)];
    }
    /// With no other units about.
    NodeFlags getNodeFlags(const Surface& surface) const {
        const FootprintStatus& status = getFootprintStatus(surface);
        return {.surface = !surface.hole, .passable = !status.entryRejection, .canStop = !status.stopRejection};
    }
    /// Every step from `from` but links, allowed or rejected. Valid until the next call.
    std::span<const Step> stepsFrom(const Surface& from);

    FootprintStatus getFootprintStatusAt(Place place);
    Step follow(const LinkEdge& linkEdge);

private:
    std::size_t indexOf(const Surface& surface) const { return &surface - m_surfaceCache.surfaces().data(); }
    /// The surface under one cell of the unit, counted row by row.
    const Surface& under(const Surface& surface, int part) const {
        return *(part == 0 ? &surface : m_covered[indexOf(surface) * m_parts + part]);
    }
    void computeFootprintStatus(const Surface& surface, FootprintStatus& status);
    StepRejection splitUnder(const Surface& surface) const;
    /// Whether any object type has an effect whose cost may be below `m_cheapest`.
    bool hasCheaperEffect() const;
    void addObjectCost(const GameObject& object);

    Crossing straight(const Surface& from, const Surface& to, Side side) const;
    Crossing diagonal(const Surface& from, const Surface& to, Side first) const;
    Crossing roundCorner(const Surface& from, const Surface& to, Side first, Side second) const;
    void addLeaps(const Surface& from, Side side);
    Step& addStep(const Surface& to, Heading heading);
    void charge(Step& step, const Crossing& crossing) const;

    const Level& m_level;
    const UnitType& m_type;
    LinkIndex m_links;
    SurfaceCache m_surfaceCache;
    int m_headings;
    int m_footprint;
    int m_parts;
    int m_gapJump;
    std::array<std::array<Cell, maxHeadings>, 4> m_offsets{}; ///< By the parity of row and column.
    std::optional<CellRect> m_bounds; ///< Found when the unit first meets a hole that it might cross.
    Cost m_cheapest;
    std::size_t m_terrainsSeen = 1;
    std::size_t m_detailsSeen = 1;
    bool m_hasObjectCosts = false; ///< `m_cheapest` includes the costs that objects set.
    CellRect m_focus;
    std::vector<const Surface*> m_covered;
    std::vector<FootprintStatus> m_footprintStatuses;
    std::vector<Step> m_steps;
};

} // namespace escarp::movement
