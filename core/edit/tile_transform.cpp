#include "core/edit/tile_transform.h"

#include "core/edit/art_edits.h"
#include "core/edit/entity_search.h"
#include "core/edit/tile_edits.h"
#include "core/edit/value_remapping.h"

namespace escarp {
namespace {

/// Transforms the places of `entity` for which `isMoved` holds, and its directions if that is all of them.
Entity transformEntityPlaces(Entity entity, const Level& level, const Isometry& isometry,
                             const std::function<bool(Place)>& isMoved) {
    const Grid& grid = level.grid();
    const int extent = getEntityFootprint(level, entity) - 1;
    bool movesEveryPlace = true;
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        const std::span<const Place> oldPlaces = property.getPlaces(entity);
        if (std::ranges::none_of(oldPlaces, isMoved)) {
            movesEveryPlace &= oldPlaces.empty();
            continue;
        }
        PlaceList places(oldPlaces.begin(), oldPlaces.end());
        for (Place& place : places) {
            if (isMoved(place)) {
                const CellRect covered = CellRect::between(
                    isometry.apply(grid, place.cell()), isometry.apply(grid, Cell{place.x + extent, place.y + extent}));
                place = Place::at(covered.min, place.layer);
            } else {
                movesEveryPlace = false;
            }
        }
        property.setPlaces(entity, std::move(places));
    }
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        if (movesEveryPlace && property.type == PropertyType::Direction) {
            property.setValue(entity, isometry.applyToSide(grid, property.get<int>(entity)));
        }
    }
    return entity;
}

/// Fails if one of `entities` has a `Position` for which `isReplaced` holds.
Result<void> checkUnoccupied(std::span<const Entity> entities, const std::function<bool(Place)>& isReplaced) {
    for (const Entity& entity : entities) {
        for (const PropertyDefinition& property : entity.getDefinition().properties) {
            if (property.type != PropertyType::Position) {
                continue;
            }
            if (const Place place = property.getPlaces(entity).front(); isReplaced(place)) {
                return failure("occupied", ESCARP_TR("tile %1 is in use by \"%2\""),
                               {place.toString(), entity.getId()});
            }
        }
    }
    return {};
}

} // namespace

TileDetail carried(TileDetail detail, const Grid& grid, const Isometry& way) {
    if (detail.ramp) {
        detail.ramp->highSide = way.applyToSide(grid, detail.ramp->highSide);
    }
    std::map<Side, Wall> walls;
    for (auto& [side, wall] : detail.walls) {
        walls.emplace(way.applyToSide(grid, side), std::move(wall));
    }
    detail.walls = std::move(walls);
    return detail;
}

Entity transformEntity(Entity entity, const Level& level, const Isometry& isometry) {
    return transformEntityPlaces(std::move(entity), level, isometry, [](Place) { return true; });
}

Result<void> checkLanding(const Level& level, const Level& source, std::span<const Place> places,
                          TileTransform transform) {
    const auto isCarried = [&](Place place) { return std::ranges::binary_search(places, place); };
    const auto leaves = [&](Place place) { return &source == &level && isCarried(place); };
    const auto landingOf = [&](Place place) { return transform.landing(source.grid(), level.grid(), place); };
    const bool allLeave = &source == &level && places.size() == level.board.tileCount();
    CellRect extent = allLeave ? CellRect{} : level.board.bounds();
    std::vector<Place> landings(places.size());
    std::ranges::transform(places, landings.begin(), landingOf);
    for (const Place landing : landings) {
        extent = extent.including(landing.cell());
    }
    if (auto fits = checkExtent(extent); !fits) {
        return fits;
    }
    for (const Place place : places) {
        const Tile tile = source.board.at(place);
        if (auto fits = checkRoom(level.board, landingOf(place), tile.height + transform.lift,
                                  source.board.detail(tile), leaves);
            !fits) {
            return fits;
        }
    }

    const TileTransform back{transform.way.inverse()};
    const auto isReplaced = [&](Place place) {
        return !leaves(place) && isCarried(back.landing(level.grid(), source.grid(), place));
    };
    return checkUnoccupied(findEntitiesNearPlaces(level, landings), isReplaced);
}

Result<std::vector<Place>> moveTiles(Transaction& edit, std::span<const Place> places, TileTransform transform) {
    const Level old = edit.level();
    const Grid& grid = old.grid();
    if (auto allowed = checkLanding(old, old, places, transform); !allowed) {
        return std::unexpected(allowed.error());
    }
    for (const Place place : places) {
        edit.replaceTile(place, {});
    }
    std::vector<Place> landings;
    for (const Place place : places) {
        Tile tile = old.board.at(place);
        tile.height = static_cast<std::int16_t>(tile.height + transform.lift);
        tile.detail = tile.detail == 0 ? 0 : edit.detailKey(carried(old.board.detail(tile), grid, transform.way));
        if (auto landed = edit.setTile(landings.emplace_back(transform.way.apply(grid, place)), tile); !landed) {
            return std::unexpected(landed.error());
        }
    }
    std::ranges::sort(landings);
    if (auto moved = moveArt(edit, places, transform.way); !moved) {
        return std::unexpected(moved.error());
    }

    const auto moves = [&](Place place) { return std::ranges::binary_search(places, place); };
    const auto mapPlace = [&](Place place) { return moves(place) ? transform.way.apply(grid, place) : place; };
    for (const Entity& entity : findEntitiesNearPlaces(old, places)) {
        edit.setEntity(transformEntityPlaces(entity, old, transform.way, moves));
    }
    remapAllPositionValues(edit, places, mapPlace);
    LevelSettings settings = edit.level().settings;
    for (ProblemSuppression& suppression : settings.dismissed) {
        suppression.place = mapPlace(suppression.place);
    }
    std::ranges::sort(settings.dismissed);
    edit.setSettings(std::move(settings));
    return landings;
}

} // namespace escarp
