#include "core/analysis/sight.h"
#include "core/model/art_enum_names.h"
#include "runtime/c/level_handle.h"

#include <cmath>

namespace escarp::abi {
namespace {

/// Converts tiles. A run of tiles with the same terrain and detail costs one lookup.
class TileConverter {
public:
    explicit TileConverter(escarp_level& handle) : m_handle(handle) {}

    escarp_tile convert(Place place, Tile tile) {
        if (tile.terrain != m_previous.terrain || tile.detail != m_previous.detail) {
            m_previous = tile;
            m_converted = tile.exists() ? convertKeys(tile) : escarp_tile{};
        }
        m_converted.position = toPosition(place);
        m_converted.height = tile.height;
        return m_converted;
    }

private:
    escarp_tile convertKeys(Tile tile) {
        const Level& level = m_handle.getLevel();
        const TileDetail& detail = level.board.detail(tile);
        escarp_tile result{};
        result.terrain = m_handle.strings.intern(level.board.terrainId(tile.terrain).text);
        result.prop = detail.prop.empty() ? 0 : m_handle.strings.intern(detail.prop.text);
        result.ramp_side = detail.ramp ? detail.ramp->highSide : 0;
        result.ramp_rise = detail.ramp ? detail.ramp->rise : 0;
        for (const auto& [side, wall] : detail.walls) {
            result.wall_sides |= 1 << side;
        }
        result.buildable = level.isBuildable(tile) ? 1 : 0;
        return result;
    }

    escarp_level& m_handle;
    Tile m_previous;
    escarp_tile m_converted{};
};

/// The detail of the existing tile at `place`, with the prop, ramp and walls of `tile`.
TileDetail readTileDetail(const escarp_level& handle, Place place, const escarp_tile& tile) {
    const Level& level = handle.getLevel();
    const int sideCount = level.grid().sideCount();
    TileDetail detail = level.board.detail(level.board.at(place));
    if (handle.strings.getString(tile.prop) != detail.prop.text) {
        detail.prop = {};
        if (tile.prop != 0) {
            detail.prop = requireEntry(handle, level.rules.propTypes, tile.prop, "prop type").id;
        }
    }
    detail.ramp.reset();
    if (requireRange(tile.ramp_rise, 0, limits::rampRise, "ramp_rise") > 0) {
        detail.ramp = Ramp{requireRange(tile.ramp_side, 0, sideCount - 1, "ramp_side"), tile.ramp_rise};
    }
    requireRange(tile.wall_sides, 0, (1 << sideCount) - 1, "wall_sides");
    for (Side side = 0; side < sideCount; ++side) {
        if ((tile.wall_sides >> side & 1) != 0) {
            detail.walls.try_emplace(side);
        } else {
            detail.walls.erase(side);
        }
    }
    return detail;
}

} // namespace
} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp;
using namespace escarp::abi;

escarp_status escarp_get_level_info(escarp_level* level, escarp_level_info* info) {
    return runOnLevel(level, [&](escarp_level& handle) {
        escarp_level_info& result = requirePointer(info, "info") = {};
        const Level& content = handle.getLevel();
        const CellRect bounds = content.board.bounds();
        result.grid = static_cast<int32_t>(content.grid().shape());
        result.rows_run_south = content.settings.rows == RowDirection::South ? 1 : 0;
        result.min_x = bounds.min.x;
        result.min_y = bounds.min.y;
        result.width = bounds.width();
        result.height = bounds.height();
        result.layer_count = content.board.layerCount();
        result.tile_count = static_cast<int32_t>(content.board.tileCount());
        result.step_height = content.settings.stepHeight;
        if (const std::optional<ArtProjection>& projection = handle.art.projection) {
            result.projection = handle.strings.intern(nameOf(projection->kind));
            result.render_order = handle.strings.intern(nameOf(projection->renderOrder));
            result.cell_width = projection->tileSize.width;
            result.cell_height = projection->tileSize.height;
            result.hex_side_length = projection->hexSideLength;
            result.step_pixels = projection->stepPixels;
        }
    });
}

escarp_status escarp_get_cell_centre(escarp_level* level, const escarp_position* position, escarp_point* centre) {
    return runOnLevel(level, [&](const escarp_level& handle) {
        const PlanPoint point = handle.getLevel().grid().centre(readPosition(position, "position").cell());
        requirePointer(centre, "centre") = {point.x, point.y};
    });
}

escarp_status escarp_find_cell(escarp_level* level, const escarp_point* point, escarp_position* position) {
    return runOnLevel(level, [&](const escarp_level& handle) {
        const auto [x, y] = requirePointer(point, "point");
        constexpr double maxDistance = 2 * limits::coordinate;
        const bool isInRange = std::abs(x) <= maxDistance && std::abs(y) <= maxDistance; // False for NaN.
        if (!isInRange) {
            throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, "point is not finite, or is beyond the coordinate limit");
        }
        const escarp_position cell = toPosition(Place::at(handle.getLevel().grid().cellAt({x, y}), 0));
        requirePointer(position, "position") = toPosition(readPosition(&cell, "the cell of point"));
    });
}

escarp_status escarp_get_tiles(escarp_level* level, escarp_tile* tiles, int32_t capacity, int32_t* count) {
    return fillArray(level, tiles, capacity, count, [](escarp_level& handle, OutputArray<escarp_tile>& output) {
        const Board& board = handle.getLevel().board;
        if (output.capacity > 0) {
            TileConverter converter(handle);
            forEachSurfaceIn(board, board.bounds(),
                             [&](Place place) { output.append(converter.convert(place, board.at(place))); });
        }
        output.count = board.tileCount();
    });
}

escarp_status escarp_get_tile(escarp_level* level, const escarp_position* position, escarp_tile* tile) {
    return runOnLevel(level, [&](escarp_level& handle) {
        const Place place = readPosition(position, "position");
        requirePointer(tile, "tile") = TileConverter(handle).convert(place, handle.getLevel().board.at(place));
    });
}

escarp_status escarp_set_tile(escarp_level* level, const escarp_tile* tile) {
    return runOnLevel(level, [&](escarp_level& handle) {
        const Place place = readPosition(&requirePointer(tile, "tile").position, "position");
        requireSuccess(handle.runtime.applyEdit([&](Transaction& edit) {
            if (tile->terrain == 0) {
                return edit.setTile(place, {});
            }
            const Terrain& terrain = requireEntry(handle, edit.level().rules.terrains, tile->terrain, "terrain");
            const int height = requireRange(tile->height, -limits::height, limits::height, "height");
            const Tile::DetailKey detail = edit.detailKey(readTileDetail(handle, place, *tile));
            return edit.setTile(place, {static_cast<std::int16_t>(height), edit.terrainKey(terrain.id), detail});
        }));
    });
}

escarp_status escarp_get_tile_cost(escarp_level* level, const escarp_position* position, escarp_id unit_type,
                                   double* cost, int32_t* access) {
    return runOnLevel(level, [&](escarp_level& handle) {
        const UnitType& type = requireEntry(handle, handle.getLevel().rules.unitTypes, unit_type, "unit type");
        const Place place = readTilePosition(handle, position, "position");
        const TraversalRule rule = handle.runtime.getEffects().getTraversalRule(place, type.movementType);
        requirePointer(cost, "cost") = rule.cost.toNumber();
        requirePointer(access, "access") = static_cast<int32_t>(rule.access);
    });
}
// NOLINTEND(readability-identifier-naming)
