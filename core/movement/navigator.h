#pragma once

#include "core/base/progress.h"
#include "core/model/change_set.h"
#include "core/model/object_effects.h"
#include "core/movement/occupancy.h"
#include "core/movement/route.h"

#include <memory>
#include <span>

namespace escarp {

/// Who moves, among whom.
struct Mover {
    MoveState start{};
    TeamId team{};
    UnitId self{};                     ///< Does not block itself. Empty for a unit that is not on the board.
    const Occupancy* others = nullptr; ///< Null: an empty board.
};

struct RangeOptions {
    bool bands = false; ///< Also what further bands (a dash) reach in this turn.
    int turns = 1;      ///< Also what later turns reach, with the ordinary move each turn.
};

struct RouteOptions {
    /// Only a route that fits this turn, further bands included: the very route behind `range`.
    bool thisTurn = false;
    /// Where the unit cannot stop on the target, end on the best free surface next to it.
    bool approach = false;
};

/// Which cells a field lists. A game needs the holes too if its units follow the field across them.
enum class FieldCells : std::uint8_t { Surfaces, SurfacesAndHoles };

/// Counts of what a navigator has done since it was made, for tests and profiles.
struct SearchWork {
    std::size_t pagesDerived = 0; ///< Tables of 16 by 16 cells.
    std::size_t statesSettled = 0;
    std::size_t surfacesEvaluated = 0; ///< Surfaces whose steps the step rule computed, because no cache had them.
    std::size_t jumpTablesDerived = 0; ///< Symmetry pruning tables of 16 by 16 cells.
    std::size_t unitsExamined = 0;     ///< Other units whose blocking and zones were applied to a table.
};

/// The totals of a route, without its steps.
struct RouteSummary {
    Cost cost{};
    int turnCount = 0;

    bool operator==(const RouteSummary&) const = default;
};

/// Answers movement questions for one unit type on one level, all through the one step rule.
/// It keeps tables between queries, so keep it, and use it from one thread at a time.
class Navigator {
public:
    /// `level` must outlive the navigator, which is told of every change through `levelChanged`.
    /// With `resolveOpenEffect` as `selector`, it searches as if every door were open.
    Navigator(const Level& level, UnitType type, EffectSelector selector = {});
    ~Navigator();
    Navigator(Navigator&&) noexcept;
    Navigator& operator=(Navigator&&) noexcept;

    const UnitType& type() const;
    /// Drops only the tables that `changes` invalidates. The unit type stays as it was given.
    void levelChanged(const ChangeSet& changes);

    /// Fails with the reason if the unit could not end a move on `mover.start.place`.
    Result<void> canStand(const Mover& mover);

    /// Each surface once, the start first at cost 0. Empty if there is no tile at the start.
    std::vector<Reached> range(const Mover& mover, RangeOptions options = {}) {
        std::vector<Reached> tiles;
        range(mover, tiles, options);
        return tiles;
    }
    /// The same, replacing the contents of `tiles`. It allocates nothing once the tables and `tiles` are large enough.
    void range(const Mover& mover, std::vector<Reached>& tiles, RangeOptions options = {});
    /// Where a unit can ever stop on an empty board, each with its best arrival from any of `starts`, soonest first.
    std::vector<Reached> arrivalsFrom(std::span<const Place> starts, const WorkProgress& progress = {});
    /// For each of `goals`, a sorted list of places, its entry of `arrivalsFrom(starts)` with the least turn, cost and
    /// place. The search stops once all are known.
    std::vector<std::optional<Reached>> findFirstArrivals(std::span<const Place> starts,
                                                          std::span<const std::vector<Place>> goals,
                                                          const WorkProgress& progress = {});
    /// The best route through `stops` in order, the last being the target.
    std::optional<Route> route(const Mover& mover, std::span<const Place> stops, RouteOptions options = {});
    std::optional<Route> route(const Mover& mover, Place target, RouteOptions options = {}) {
        return route(mover, std::span(&target, 1), options);
    }
    /// The same, replacing the contents of `result`, whose memory it reuses. False if there is no route.
    bool route(const Mover& mover, std::span<const Place> stops, Route& result, RouteOptions options = {});
    /// The cost and turn count of `route(mover, target, options)`. Faster where they do not depend on the steps.
    std::optional<RouteSummary> findRouteSummary(const Mover& mover, Place target, RouteOptions options = {});
    /// What keeps the unit from ending this turn on `target`. Nothing if it can.
    /// Its work is bounded whatever the board's size, because it runs on every hover.
    std::optional<Obstacle> whyNot(const Mover& mover, Place target);
    /// The first object that must be opened for there to be a route to `target`. None if there is a route, or if there
    /// would be none with every object open. It may search the whole board.
    std::optional<Barrier> findBarrier(const Mover& mover, Place target);
    /// The objects that close steps of `route`, in order. `route` comes from a navigator with another selector.
    std::vector<Barrier> listBarriers(const Mover& mover, const Route& route);

    /// The next step towards `target` from every surface that has a path there, nearest first, up to `maxCount` of
    /// them.
    std::vector<FieldEntry> fieldTowards(const Mover& mover, Place target, std::size_t maxCount = SIZE_MAX) {
        std::vector<FieldEntry> field;
        fieldTowards(mover, target, field, maxCount);
        return field;
    }
    /// The same, in place of what `field` holds, so that a game that asks often can use its memory again.
    void fieldTowards(const Mover& mover, Place target, std::vector<FieldEntry>& field, std::size_t maxCount = SIZE_MAX,
                      FieldCells cells = FieldCells::Surfaces);
    /// What it costs from each of `places` to the nearest of the `targets` on which the unit can stop. Nothing for a
    /// place that is further from them than `mover.start`, or has no path there, so the search goes no further than the
    /// mover.
    std::vector<std::optional<Cost>> costsTowards(const Mover& mover, std::span<const Place> targets,
                                                  std::span<const Reached> places);
    /// The surfaces that the search for `route(mover, target)` settles, in order: about the first `maxCount` of them.
    std::vector<Explored> explored(const Mover& mover, Place target, std::size_t maxCount = SIZE_MAX);

    /// The steps from `place` with no other units about, in place of what `edges` holds. False, and `edges` is left as
    /// it is, if `place` is neither a surface nor a hole that the unit can cross.
    bool getOutgoingEdges(Place place, OutgoingEdges& edges);
    /// The same for the steps that land on `place`. `OnwardStep::to` is the place that each step leaves, which the unit
    /// may be unable to enter.
    bool getIncomingEdges(Place place, OutgoingEdges& edges);

    SearchWork work() const;

private:
    struct Searches;
    std::unique_ptr<Searches> m_searches;
};

} // namespace escarp
