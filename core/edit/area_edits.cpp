#include "core/edit/area_edits.h"

#include "core/edit/art_edits.h"
#include "core/edit/entity_edits.h"
#include "core/edit/tile_edits.h"
#include "core/edit/value_remapping.h"
#include "core/model/art_grid.h"

namespace escarp {

namespace {

template <typename IsMatch>
std::vector<Place> floodMatchingPlaces(const Level& level, Place start, CellRect within, const IsMatch& isMatch) {
    const CellRect bounds = level.board.bounds();
    const CellRect area{{std::max(bounds.min.x, within.min.x), std::max(bounds.min.y, within.min.y)},
                        {std::min(bounds.max.x, within.max.x), std::min(bounds.max.y, within.max.y)}};
    if (!area.contains(start.cell())) {
        return {};
    }
    std::vector<std::uint8_t> flooded(static_cast<std::size_t>(area.width()) * area.height());
    const auto mark = [&](int x, int y) -> std::uint8_t& {
        return flooded[static_cast<std::size_t>(y - area.min.y) * area.width() + (x - area.min.x)];
    };
    const auto isOpen = [&](int x, int y) {
        return area.contains({x, y}) && mark(x, y) == 0 && isMatch(Place{x, y, start.layer});
    };

    // A run of a row at a time, which on every grid is joined from end to end.
    struct Run {
        int y, first, last;
    };
    std::vector<Run> pending;
    std::size_t count = 0;
    const auto floodRun = [&](int x, int y) {
        Run run{y, x, x};
        while (isOpen(run.first - 1, y)) {
            --run.first;
        }
        while (isOpen(run.last + 1, y)) {
            ++run.last;
        }
        std::fill_n(&mark(run.first, y), run.last - run.first + 1, 1);
        count += run.last - run.first + 1;
        pending.push_back(run);
        return run.last;
    };
    floodRun(start.x, start.y);
    while (!pending.empty()) {
        const Run run = pending.back();
        pending.pop_back();
        for (const int y : {run.y - 1, run.y + 1}) {
            const auto furthest = [&](int end, int way) {
                return level.grid().distance({end, run.y}, {end + way, y}) == 1 ? end + way : end;
            };
            for (int x = furthest(run.first, -1), last = furthest(run.last, 1); x <= last; ++x) {
                x = isOpen(x, y) ? floodRun(x, y) : x;
            }
        }
    }

    std::vector<Place> places;
    places.reserve(count);
    for (int y = area.min.y; y <= area.max.y; ++y) {
        for (int x = area.min.x; x <= area.max.x; ++x) {
            if (mark(x, y) != 0) {
                places.push_back({x, y, start.layer});
            }
        }
    }
    return places;
}

template <typename IsMatch>
std::vector<Place> listMatchingPlaces(int layer, CellRect within, const IsMatch& isMatch) {
    std::vector<Place> places;
    for (int y = within.min.y; y <= within.max.y; ++y) {
        for (int x = within.min.x; x <= within.max.x; ++x) {
            if (isMatch(Place{x, y, layer})) {
                places.push_back({x, y, layer});
            }
        }
    }
    return places;
}

} // namespace

std::vector<Place> floodFrom(const Level& level, Place start, MatchMode matchMode, CellRect within) {
    return floodMatchingPlaces(level, start, within, [&, model = level.board.at(start)](Place place) {
        const Tile tile = level.board.at(place);
        return matchMode == MatchMode::Terrain ? tile.terrain == model.terrain
                                               : tile.exists() == model.exists() && tile.height == model.height;
    });
}

std::vector<Place> tilesLike(const Level& level, Place start, CellRect within) {
    const Tile model = level.board.at(start);
    return listMatchingPlaces(start.layer, model.exists() ? within : CellRect{},
                              [&](Place place) { return level.board.at(place).terrain == model.terrain; });
}

std::vector<Place> findArtArea(const Level& level, const ArtGrid& layer, Place start, bool isJoined, CellRect within) {
    const PackedArtTile model = layer.getPackedTile(start);
    const auto isMatch = [&, hasSurface = level.board.at(start).exists()](Place place) {
        const PackedArtTile tile = layer.getPackedTile(place);
        return tile.tilesetKey == model.tilesetKey && tile.tile == model.tile &&
               (model.exists() || level.board.at(place).exists() == hasSurface);
    };
    const bool isEmptyHole = !model.exists() && !level.board.at(start).exists();
    return isJoined ? floodMatchingPlaces(level, start, within, isMatch)
                    : listMatchingPlaces(start.layer, isEmptyHole ? CellRect{} : within, isMatch);
}

Result<void> resizeBoard(Transaction& edit, CellRect bounds, const TerrainId& terrain) {
    if (auto fits = checkExtent(bounds); !fits) {
        return fits;
    }
    const Board old = edit.level().board;
    const CellRect oldBounds = old.bounds();
    std::vector<Place> outside;
    old.forEachTile([&](Place place, Tile) {
        if (!bounds.contains(place.cell())) {
            outside.push_back(place);
        }
    });
    eraseTiles(edit, outside);
    cropPaths(edit, bounds);
    cropArt(edit, bounds);
    cropPositionValues(edit, oldBounds, bounds);

    const Tile::TerrainKey chosen = terrain.empty() ? 0 : edit.terrainKey(terrain);
    Tile edge{1, chosen != 0 ? chosen : edit.terrainKey(edit.level().rules.terrains.front().id)};
    for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
        for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
            const Tile nearest = old.at({std::max(oldBounds.min.x, std::min(x, oldBounds.max.x)),
                                         std::max(oldBounds.min.y, std::min(y, oldBounds.max.y))});
            edge = nearest.exists() ? nearest : edge;
            if (oldBounds.contains({x, y})) {
                continue;
            }
            if (auto added = edit.setTile({x, y}, {edge.height, chosen != 0 ? chosen : edge.terrain}); !added) {
                return added;
            }
        }
    }
    return {};
}

} // namespace escarp
