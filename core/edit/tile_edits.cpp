#include "core/edit/tile_edits.h"

#include "core/edit/art_edits.h"
#include "core/edit/entity_edits.h"
#include "core/model/level_art.h"

#include <ranges>
#include <tuple>

namespace escarp {
namespace {

int riseOf(const TileDetail& detail) {
    return detail.ramp ? detail.ramp->rise : 0;
}

HeightRange roomAmong(const Board& board, Place place, const TileDetail& detail,
                      const std::function<bool(Place)>& isGone) {
    HeightRange room{-limits::height, limits::height};
    for (int layer = 0; layer < board.layerCount(); ++layer) {
        const Place otherPlace = Place::at(place.cell(), layer);
        const Tile other = board.at(otherPlace);
        if (layer == place.layer || !other.exists() || (isGone && isGone(otherPlace))) {
            continue;
        }
        if (layer < place.layer) {
            room.min = std::max(room.min, other.height + riseOf(board.detail(other)) + detail.thickness);
        } else {
            room.max = std::min(room.max, other.height - board.detail(other).thickness - riseOf(detail));
        }
    }
    return room;
}

} // namespace

HeightRange heightRoom(const Board& board, Place place, const TileDetail& detail) {
    return roomAmong(board, place, detail, {});
}

Result<void> checkRoom(const Board& board, Place place, int height, const TileDetail& detail,
                       const std::function<bool(Place)>& isGone) {
    if (std::abs(height) > limits::height) {
        return failure("height-limit", ESCARP_TR("heights stop at ±%1"), {std::to_string(limits::height)});
    }
    if (const HeightRange room = roomAmong(board, place, detail, isGone); height < room.min || height > room.max) {
        return failure("no-room", ESCARP_TR("it would cut into another surface at %1"),
                       {Place::at(place.cell(), 0).toString()});
    }
    return {};
}

void setHeight(Transaction& edit, Place place, int height) {
    const Board& board = edit.level().board;
    Tile tile = board.at(place);
    const HeightRange room = heightRoom(board, place, board.detail(tile));
    if (tile.exists() && room.min <= room.max) {
        tile.height = static_cast<std::int16_t>(std::clamp(height, room.min, room.max));
        edit.replaceTile(place, tile);
    }
}

void setHeights(Transaction& edit, std::span<const Place> places, const std::function<int(int)>& newHeight) {
    const auto set = [&](Place place) { setHeight(edit, place, newHeight(edit.before().board.at(place).height)); };
    std::ranges::for_each(places, set);
    if (!places.empty() && places.back().layer > 0) {
        std::ranges::for_each(std::views::reverse(places), set); // Whatever a deck held down can follow it up now.
    }
}

void setTerrain(Transaction& edit, Place place, const TerrainId& terrain) {
    if (Tile tile = edit.level().board.at(place); tile.exists()) {
        tile.terrain = edit.terrainKey(terrain);
        edit.replaceTile(place, tile);
    }
}

Result<void> changeDetail(Transaction& edit, Place place, const std::function<void(TileDetail&)>& change) {
    const Board& board = edit.level().board;
    Tile tile = board.at(place);
    if (!tile.exists()) {
        return {};
    }
    TileDetail detail = board.detail(tile);
    change(detail);
    if (riseOf(detail) > riseOf(board.detail(tile)) || detail.thickness > board.detail(tile).thickness) {
        if (auto fits = checkRoom(board, place, tile.height, detail); !fits) {
            return fits;
        }
    }
    tile.detail = edit.detailKey(detail);
    return edit.setTile(place, tile);
}

void setWall(Transaction& edit, Place place, Side side, const std::optional<Wall>& wall) {
    const Grid& grid = edit.level().grid();
    const Place beyond = Place::at(grid.neighbour(place.cell(), side), place.layer);
    std::ignore = changeDetail(edit, beyond, [&](TileDetail& detail) { detail.walls.erase(grid.opposite(side)); });
    std::ignore = changeDetail(edit, place, [&](TileDetail& detail) {
        detail.walls.erase(side);
        if (wall) {
            detail.walls.emplace(side, *wall);
        }
    });
}

Result<void> addTile(Transaction& edit, Place place, const TerrainId& terrain, int height) {
    if (edit.level().board.at(place).exists()) {
        return {};
    }
    if (auto fits = checkRoom(edit.level().board, place, height, {}); !fits) {
        return fits;
    }
    return edit.setTile(place, {static_cast<std::int16_t>(height), edit.terrainKey(terrain)});
}

void eraseTiles(Transaction& edit, std::span<const Place> places) {
    std::vector<Place> erased;
    for (const Place place : places) {
        if (!edit.level().art->layers.empty() && edit.level().board.at(place).exists()) {
            erased.push_back(place);
        }
        edit.replaceTile(place, {});
    }
    eraseArt(edit, erased);
    removeEntitiesFromErasedTiles(edit, places);
}

} // namespace escarp
