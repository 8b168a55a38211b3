#include "core/analysis/sight.h"
#include "core/runtime/queries.h"
#include "runtime/c/level_handle.h"

namespace escarp::abi {
namespace {

constexpr std::int32_t allQueryFlags = 2 * ESCARP_QUERY_HOLES - 1;
constexpr std::int32_t maxStopCount = 256;

bool hasFlag(const escarp_query& query, std::int32_t flag) {
    return (query.flags & flag) != 0;
}

Cost readPoints(double value, const char* name) {
    const std::optional<Cost> points = Cost::fromNumber(value);
    if (!points || value < 0) {
        throwApiError(ESCARP_ERROR_INVALID_ARGUMENT,
                      name + (" is not a number of points from 0 to " + std::to_string(limits::points)));
    }
    return *points;
}

ResolvedMover resolveQuery(escarp_level& handle, const escarp_query* pointer, bool needsTile = true) {
    const escarp_query& query = requirePointer(pointer, "query");
    const Level& level = handle.getLevel();
    requireRange(query.flags, 0, allQueryFlags, "flags");
    requireRange(query.turns, 0, limits::rounds, "turns");
    MoverRequest request{.ignoresUnits = hasFlag(query, ESCARP_QUERY_IGNORE_UNITS)};
    escarp_position from = query.from;
    if (query.unit != 0) {
        request.unit = &requireEntity(handle, ESCARP_KIND_UNIT, query.unit).as<Unit>();
        request.type = findById(level.rules.unitTypes, request.unit->type);
        from = hasFlag(query, ESCARP_QUERY_FROM) ? from : toPosition(request.unit->place);
    } else if (query.unit_type == 0) {
        throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, "query has neither unit nor unit_type");
    }
    if (query.unit_type != 0) {
        request.type = &requireEntry(handle, level.rules.unitTypes, query.unit_type, "unit type");
    }
    if (query.team != 0) {
        request.team = &requireEntry(handle, level.settings.teams, query.team, "team");
    }
    if (query.move != 0) {
        request.move = readPoints(query.move, "move");
    }
    const bool diagonalsAlternate = level.rules.diagonals == Diagonals::Alternating && !level.grid().isHex();
    request.start = {needsTile ? readTilePosition(handle, &from, "from") : readPosition(&from, "from"),
                     readPoints(query.spent, "spent"), diagonalsAlternate && hasFlag(query, ESCARP_QUERY_ODD_DIAGONAL)};
    return handle.runtime.resolveMover(request);
}

void findReachableTiles(escarp_level& handle, const escarp_query* query, OutputArray<escarp_reachable_tile>& output) {
    const auto [navigator, mover, unit] = resolveQuery(handle, query);
    if (!navigator.canStand(mover)) {
        return;
    }
    navigator.range(mover, handle.range, {hasFlag(*query, ESCARP_QUERY_BANDS), std::max(query->turns, 1)});
    if (!hasFlag(*query, ESCARP_QUERY_PASS_THROUGH)) {
        removePassOnlyTiles(handle.range);
    }
    if (!hasFlag(*query, ESCARP_QUERY_UNSORTED)) {
        sortRange(handle.range);
    }
    for (const Reached& tile : handle.range) {
        output.append({toPosition(tile.place), tile.turn, tile.cost.toNumber(), tile.band, tile.canStop ? 1 : 0});
    }
}

/// Through `handle.stops`, into `handle.route`. False if there is no path.
bool findRoute(escarp_level& handle, const escarp_query* query) {
    const auto [navigator, mover, unit] = resolveQuery(handle, query);
    const RouteOptions options{hasFlag(*query, ESCARP_QUERY_THIS_TURN), hasFlag(*query, ESCARP_QUERY_APPROACH)};
    return navigator.canStand(mover) && navigator.route(mover, handle.stops, handle.route, options);
}

} // namespace
} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp;
using namespace escarp::abi;

escarp_status escarp_find_reachable_tiles(escarp_level* level, const escarp_query* query, escarp_reachable_tile* tiles,
                                          int32_t capacity, int32_t* count) {
    return fillArray(level, tiles, capacity, count,
                     [&](escarp_level& handle, auto& output) { findReachableTiles(handle, query, output); });
}

escarp_status escarp_find_path(escarp_level* level, const escarp_query* query, const escarp_position* stops,
                               int32_t stop_count, escarp_step* steps, int32_t capacity, escarp_path* path) {
    if (path == nullptr) {
        return runGuarded([] { throwNullArgument("path"); });
    }
    *path = {};
    return fillArray(level, steps, capacity, &path->step_count, [&](escarp_level& handle, auto& output) {
        requirePointer(stops, "stops");
        handle.stops.resize(requireRange(stop_count, 1, maxStopCount, "stop_count"));
        for (std::size_t index = 0; index < handle.stops.size(); ++index) {
            handle.stops[index] = readPosition(stops + index, "a stop");
        }
        if (!findRoute(handle, query)) {
            return;
        }
        path->cost = handle.route.cost().toNumber();
        path->turns = handle.route.turns();
        for (const RouteStep& step : handle.route.steps) {
            output.append({toPosition(step.state.place), step.turn, step.total.toNumber(),
                           static_cast<int32_t>(step.kind), step.state.oddDiagonals ? 1 : 0});
        }
    });
}

escarp_status escarp_find_flow_field(escarp_level* level, const escarp_query* query, const escarp_position* target,
                                     escarp_flow_entry* entries, int32_t capacity, int32_t* count) {
    return fillArray(level, entries, capacity, count, [&](escarp_level& handle, auto& output) {
        const auto [navigator, mover, unit] = resolveQuery(handle, query, false);
        const FieldCells cells =
            hasFlag(*query, ESCARP_QUERY_HOLES) ? FieldCells::SurfacesAndHoles : FieldCells::Surfaces;
        navigator.fieldTowards(mover, readPosition(target, "target"), handle.field, SIZE_MAX, cells);
        for (const FieldEntry& entry : handle.field) {
            output.append({toPosition(entry.place), toPosition(entry.next), entry.cost.toNumber()});
        }
    });
}

escarp_status escarp_find_attackable_tiles(escarp_level* level, const escarp_query* query, escarp_position* tiles,
                                           int32_t capacity, int32_t* count) {
    return fillArray(level, tiles, capacity, count, [&](escarp_level& handle, auto& output) {
        const ResolvedMover attacker = resolveQuery(handle, query);
        for (const Place place :
             findAttackableTiles(handle.runtime, attacker, hasFlag(*query, ESCARP_QUERY_AFTER_MOVING))) {
            output.append(toPosition(place));
        }
    });
}

escarp_status escarp_find_visible_tiles(escarp_level* level, const escarp_query* query, int32_t radius,
                                        escarp_position* tiles, int32_t capacity, int32_t* count) {
    return fillArray(level, tiles, capacity, count, [&](escarp_level& handle, auto& output) {
        const ResolvedMover viewer = resolveQuery(handle, query);
        const AttackRange range{0, requireRange(radius, 0, limits::attackRange, "radius")};
        const CellRect cells =
            cellsInRange(handle.getLevel(), viewer.navigator.type(), range, viewer.mover.start.place.cell());
        forEachSurfaceIn(handle.getLevel().board, cells, [&](Place place) {
            if (canSeeTile(handle.runtime, viewer, place, radius)) {
                output.append(toPosition(place));
            }
        });
    });
}

escarp_status escarp_test_target(escarp_level* level, const escarp_query* query, const escarp_position* target,
                                 int32_t* result) {
    return runOnLevel(level, [&](escarp_level& handle) {
        requirePointer(result, "result") = 0;
        const ResolvedMover mover = resolveQuery(handle, query);
        const Place place = readTilePosition(handle, target, "target");
        *result = (canSeeTile(handle.runtime, mover, place, INT32_MAX) ? ESCARP_TARGET_VISIBLE : 0) |
                  (canAttackTile(handle.runtime, mover, place) ? ESCARP_TARGET_ATTACKABLE : 0);
    });
}

escarp_status escarp_explain_unreachable(escarp_level* level, const escarp_query* query, const escarp_position* target,
                                         escarp_obstacle* obstacle, char* text, int32_t capacity, int32_t* count) {
    const escarp_status status = fillArray(level, text, capacity, count, [&](escarp_level& handle, auto& output) {
        requirePointer(obstacle, "obstacle") = {};
        const auto [navigator, mover, unit] = resolveQuery(handle, query);
        const Place place = readPosition(target, "target");
        const Result<void> stands = navigator.canStand(mover);
        const std::optional<Obstacle> found = stands ? explainUnreachable(navigator, mover, place)
                                                     : Obstacle{stands.error(), mover.start.place, mover.start.place};
        if (found) {
            *obstacle = {handle.strings.intern(found->reason.code), toPosition(found->from), toPosition(found->to)};
            std::ranges::for_each(found->reason.message(), [&](char byte) { output.append(byte); });
        }
        output.append('\0');
    });
    if (status == ESCARP_ERROR_BUFFER_TOO_SMALL && capacity > 0) {
        text[capacity - 1] = '\0';
    }
    return status;
}
// NOLINTEND(readability-identifier-naming)
