#include "core/edit/clip.h"

#include "core/edit/art_edits.h"
#include "core/edit/entity_paste.h"
#include "core/edit/entity_search.h"
#include "core/edit/tile_edits.h"

#include <iterator>
#include <utility>

namespace escarp {
namespace {

/// The part of `entity` that lies on `places` (sorted): its area cut down to them. Null if another of its places is
/// outside, or if nothing of it is left.
Entity clipEntity(Entity entity, std::span<const Place> places) {
    const auto isInside = [places](Place place) { return std::ranges::binary_search(places, place); };
    bool hasPlaces = false;
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        const std::span<const Place> covered = property.getPlaces(entity);
        if (!std::ranges::all_of(covered, isInside)) {
            if (property.type != PropertyType::Area) {
                return {};
            }
            PlaceList inside;
            std::ranges::copy_if(covered, std::back_inserter(inside), isInside);
            property.setValue(entity, std::move(inside));
        }
        hasPlaces |= !property.getPlaces(entity).empty();
    }
    return hasPlaces ? entity : Entity();
}

/// Adds each area that an entity of `clip` refers to and `clip` lacks, without its tiles, so that a paste can tell it
/// from an unrelated one with the same id.
void addReferencedAreas(Level& clip, const Level& level) {
    const Level copied = clip;
    for (const EntityStore* const store : copied.getEntityStores()) {
        for (const Entity& entity : *store) {
            remapReferences(entity, [&](const ReferenceTarget& target, const std::string& id) {
                const Entity* const referenced = level.findEntity({target.entityType, id});
                if (referenced != nullptr && referenced->getDefinition().placement == Placement::Area &&
                    clip.findEntity(referenced->getReference()) == nullptr) {
                    Entity area = *referenced;
                    area.getDefinition().getGeometryProperty().setValue(area, PlaceList());
                    clip.getStore(area).setEntity(area);
                }
                return id;
            });
        }
    }
}

Level createEmptyClip(const Level& level) {
    return {.settings = {level.grid(), level.settings.rows, level.settings.stepHeight, level.settings.teams},
            .rules = level.rules};
}

/// Makes the values of the pasted tiles at `landings` follow the paste. `mapPosition` takes the clip's positions.
void remapPastedTileValues(Transaction& edit, std::span<const Place> landings, const EntityMapping& mapReference,
                           const PositionMapping& mapPosition) {
    const Board& board = edit.level().board;
    std::map<Tile::DetailKey, Tile::DetailKey> remappedKeys;
    for (const Place place : landings) {
        Tile tile = board.at(place);
        if (tile.detail == 0 || board.detail(tile).properties.empty()) {
            continue;
        }
        const auto [entry, isNew] = remappedKeys.try_emplace(tile.detail);
        if (isNew) {
            TileDetail detail = board.detail(tile);
            remapReferences(detail.properties, mapReference);
            remapPositionValues(detail.properties, mapPosition);
            entry->second = edit.detailKey(detail);
        }
        tile.detail = entry->second;
        edit.replaceTile(place, tile);
    }
}

} // namespace

Level clipOf(const Level& level, std::span<const Place> places) {
    Level clip = createEmptyClip(level);
    std::vector<Tile::TerrainKey> terrains(level.board.terrainKeyCount());
    for (const Place place : places) {
        const Tile tile = level.board.at(place);
        if (terrains[tile.terrain] == 0) {
            terrains[tile.terrain] = clip.board.terrainKey(level.board.terrainId(tile.terrain));
        }
        clip.board.set(place, {tile.height, terrains[tile.terrain],
                               tile.detail == 0 ? 0 : clip.board.detailKey(level.board.detail(tile))});
    }
    for (const Entity& entity : findEntitiesNearPlaces(level, places)) {
        if (Entity part = clipEntity(entity, places)) {
            clip.getStore(entity).setEntity(std::move(part));
        }
    }
    addReferencedAreas(clip, level);
    copyArt(level, places, clip);
    return clip;
}

Level createEntityClip(const Level& level, std::span<const Entity> entities) {
    Level clip = createEmptyClip(level);
    for (const Entity& entity : entities) {
        clip.getStore(entity).setEntity(entity);
    }
    addReferencedAreas(clip, level);
    return clip;
}

std::vector<Place> placesOf(const Board& board) {
    std::vector<Place> places;
    places.reserve(board.tileCount());
    const CellRect bounds = board.bounds();
    for (int layer = 0; layer < board.layerCount(); ++layer) {
        for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
            for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
                if (board.at({x, y, layer}).exists()) {
                    places.push_back({x, y, layer});
                }
            }
        }
    }
    return places;
}

Result<void> checkGrids(const Level& level, const Level& clip) {
    if (level.grid().isHex() != clip.grid().isHex()) {
        return failure("other-grid", clip.grid().isHex()
                                         ? ESCARP_TR("this piece is made of hexes, and the board of squares")
                                         : ESCARP_TR("this piece is made of squares, and the board of hexes"));
    }
    return {};
}

Result<std::vector<Place>> pasteClip(Transaction& edit, const Level& clip, TileTransform transform) {
    const Level& level = edit.level();
    const Grid grid = level.grid();
    const std::vector<Place> places = placesOf(clip.board);
    if (auto allowed = checkGrids(level, clip).and_then([&] { return checkLanding(level, clip, places, transform); });
        !allowed) {
        return std::unexpected(allowed.error());
    }
    const auto landingOf = [&](Place place) { return transform.landing(clip.grid(), grid, place); };

    RulesImport rulesImport(clip, level);
    EntityPaste entityPaste(clip, rulesImport); // It imports the movement types that tile details are matched against.
    std::vector<Tile::TerrainKey> terrains(clip.board.terrainKeyCount());
    std::vector<Place> landings;
    for (const Place place : places) {
        const Tile tile = clip.board.at(place);
        if (terrains[tile.terrain] == 0) {
            terrains[tile.terrain] = edit.terrainKey(rulesImport.importTerrain(clip.board.terrainId(tile.terrain)));
        }
        if (auto landed = edit.setTile(
                landings.emplace_back(landingOf(place)),
                {static_cast<std::int16_t>(tile.height + transform.lift), terrains[tile.terrain],
                 tile.detail == 0 ? 0
                                  : edit.detailKey(carried(rulesImport.translateDetail(clip.board.detail(tile)), grid,
                                                           transform.way))});
            !landed) {
            return std::unexpected(landed.error());
        }
    }
    eraseArt(edit, landings);
    if (auto pasted = pasteArt(edit, clip, transform.way, rulesImport); !pasted) {
        return std::unexpected(pasted.error());
    }
    edit.setRules(rulesImport.getRules());
    edit.setSettings(rulesImport.getSettings());

    const auto mapClipPosition = [&](Place position) {
        return clip.board.at(position).exists() ? landingOf(position) : position;
    };
    std::vector<Entity> entities = entityPaste.translateEntities(grid);
    for (Entity& entity : entities) {
        entity = remapPositionValues(transformEntity(entity, level, transform.way), [&](Place translated) {
            return mapClipPosition(TileTransform{}.landing(grid, clip.grid(), translated));
        });
    }
    entityPaste.addEntities(edit, entities, EntityPaste::AreaMode::Join);
    const ReferenceMapping mapReference = std::bind_front(&EntityPaste::mapReference, &entityPaste, std::cref(level));
    remapPastedTileValues(edit, landings, toEntityMapping(mapReference), mapClipPosition);
    std::ranges::sort(landings);
    return landings;
}

Result<std::vector<EntityReference>> pasteEntities(Transaction& edit, const Level& clip,
                                                   const EntityTransform& transform) {
    const Level& level = edit.level();
    return checkGrids(level, clip).and_then([&] {
        RulesImport rulesImport(clip, level);
        EntityPaste entityPaste(clip, rulesImport);
        edit.setRules(rulesImport.getRules());
        edit.setSettings(rulesImport.getSettings());
        const std::vector<Entity> entities =
            transformEntities(level, entityPaste.translateEntities(level.grid()), transform);
        return checkEntitiesOnTiles(level, entities).transform([&] {
            return entityPaste.addEntities(edit, entities, EntityPaste::AreaMode::Duplicate);
        });
    });
}

} // namespace escarp
