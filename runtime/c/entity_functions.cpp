#include "core/model/entity_definition.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "runtime/c/level_handle.h"

namespace escarp::abi {
namespace {

int findSpriteIndex(const GameArt& art, const ArtSubject& subject) {
    const auto found = art.sprites.find(subject);
    return found != art.sprites.end() ? found->second : -1;
}

escarp_entity convertEntity(escarp_level& handle, escarp_kind kind, const Entity& entity) {
    StringTable& strings = handle.strings;
    escarp_entity result{};
    result.id = strings.intern(entity.getId());
    result.position = toPosition(getEntityAnchor(entity).value_or(Place()));
    result.placement = static_cast<std::int32_t>(entity.getDefinition().placement);
    result.on_board = isEntityOnBoard(handle.getLevel(), kind, entity) ? 1 : 0;
    result.art_tile = -1;
    if (kind == ESCARP_KIND_UNIT) {
        const Unit& unit = entity.as<Unit>();
        result.type = strings.intern(unit.type.text);
        result.team = strings.intern(unit.team.text);
        result.side = unit.facing;
        result.art_tile = findSpriteIndex(handle.art, {ArtSubjectKind::UnitType, unit.type.text});
    } else if (kind == ESCARP_KIND_ENTITY) {
        const auto& object = entity.as<GameObject>();
        const int ownSprite = findSpriteIndex(handle.art, {ArtSubjectKind::Named, object.sprite});
        result.type = strings.intern(object.type.text);
        result.team = strings.intern(object.team.text);
        result.side = object.side;
        result.art_tile =
            ownSprite >= 0 ? ownSprite : findSpriteIndex(handle.art, {ArtSubjectKind::ObjectType, object.type.text});
    } else if (kind == ESCARP_KIND_REGION) {
        result.type = strings.intern(regionKindKeys[static_cast<std::size_t>(entity.as<Region>().kind)]);
        result.team = strings.intern(entity.as<Region>().team.text);
    } else if (kind == ESCARP_KIND_LINK) {
        result.type = strings.intern(linkKindKeys[static_cast<std::size_t>(entity.as<Link>().kind)]);
    }
    return result;
}

std::vector<Place> getEntityTiles(const Level& level, escarp_kind kind, const Entity& entity) {
    if (kind == ESCARP_KIND_UNIT) {
        return movement::coveredPlaces(level, entity.as<Unit>().place, level.footprintOf(entity.as<Unit>().type));
    }
    return kind == ESCARP_KIND_ENTITY ? getCoveredPlaces(level, entity.as<GameObject>()) : getEntityPlaces(entity);
}

void storeUnit(escarp_level& handle, const Unit& unit) {
    requireSuccess(handle.runtime.applyEdit([&](Transaction& edit) {
        edit.setEntity(unit);
        return Result<void>();
    }));
}

} // namespace
} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp;
using namespace escarp::abi;

escarp_status escarp_get_ids(escarp_level* level, escarp_kind kind, escarp_id* ids, int32_t capacity, int32_t* count) {
    return fillArray(level, ids, capacity, count, [&](escarp_level& handle, OutputArray<escarp_id>& output) {
        const auto appendIds = [&](const auto& list) {
            for (const auto& entry : list) {
                output.append(handle.strings.intern(entry.id.text));
            }
        };
        const Level& content = handle.getLevel();
        switch (requireRange(kind, ESCARP_KIND_UNIT, ESCARP_KIND_PROP_TYPE, "kind")) {
        case ESCARP_KIND_TERRAIN:
            return appendIds(content.rules.terrains);
        case ESCARP_KIND_UNIT_TYPE:
            return appendIds(content.rules.unitTypes);
        case ESCARP_KIND_TEAM:
            return appendIds(content.settings.teams);
        case ESCARP_KIND_PROP_TYPE:
            return appendIds(content.rules.propTypes);
        default:
            for (const Entity& entity : requireStore(handle, kind)) {
                output.append(handle.strings.intern(entity.getId()));
            }
        }
    });
}

escarp_status escarp_get_entities(escarp_level* level, escarp_kind kind, escarp_entity* entities, int32_t capacity,
                                  int32_t* count) {
    return fillArray(level, entities, capacity, count, [&](escarp_level& handle, OutputArray<escarp_entity>& output) {
        for (const Entity& entity : requireStore(handle, kind)) {
            output.append(convertEntity(handle, kind, entity));
        }
    });
}

escarp_status escarp_get_entity(escarp_level* level, escarp_kind kind, escarp_id id, escarp_entity* entity) {
    return runOnLevel(level, [&](escarp_level& handle) {
        requirePointer(entity, "entity") = convertEntity(handle, kind, requireEntity(handle, kind, id));
    });
}

escarp_status escarp_get_entity_tiles(escarp_level* level, escarp_kind kind, escarp_id id, escarp_position* positions,
                                      int32_t capacity, int32_t* count) {
    return fillArray(
        level, positions, capacity, count, [&](escarp_level& handle, OutputArray<escarp_position>& output) {
            for (const Place place : getEntityTiles(handle.getLevel(), kind, requireEntity(handle, kind, id))) {
                output.append(toPosition(place));
            }
        });
}

escarp_status escarp_find_unit(escarp_level* level, const escarp_position* position, escarp_id* unit) {
    return runOnLevel(level, [&](escarp_level& handle) {
        const Unit* const found = handle.runtime.getOccupancy().unitAt(readPosition(position, "position"));
        requirePointer(unit, "unit") = found != nullptr ? handle.strings.intern(found->id.text) : 0;
    });
}

escarp_status escarp_add_unit(escarp_level* level, escarp_id unit, escarp_id unit_type, escarp_id team,
                              const escarp_position* position) {
    return runOnLevel(level, [&](escarp_level& handle) {
        const Level& content = handle.getLevel();
        const UnitId id{handle.strings.getString(unit)};
        if (id.empty() || content.units.contains(id)) {
            throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, "unit is \"" + id.text + "\"; expected a new, non-empty id");
        }
        storeUnit(handle, {id, requireEntry(handle, content.rules.unitTypes, unit_type, "unit type").id,
                           requireEntry(handle, content.settings.teams, team, "team").id,
                           readTilePosition(handle, position, "position")});
    });
}

escarp_status escarp_move_unit(escarp_level* level, escarp_id unit, const escarp_position* position) {
    return runOnLevel(level, [&](escarp_level& handle) {
        Unit moved = requireEntity(handle, ESCARP_KIND_UNIT, unit).as<Unit>();
        moved.place = readTilePosition(handle, position, "position");
        moved.arrivalTurn = 1;
        moved.group.clear();
        storeUnit(handle, moved);
    });
}

escarp_status escarp_remove_entity(escarp_level* level, escarp_kind kind, escarp_id id) {
    return runOnLevel(level, [&](escarp_level& handle) {
        const EntityReference reference = requireEntity(handle, kind, id).getReference();
        requireSuccess(handle.runtime.applyEdit([&](Transaction& edit) {
            edit.removeEntity(reference);
            return Result<void>();
        }));
    });
}

escarp_status escarp_get_prop_sprite(escarp_level* level, escarp_id prop, int32_t* art_tile) {
    return runOnLevel(level, [&](const escarp_level& handle) {
        const PropType& type = requireEntry(handle, handle.getLevel().rules.propTypes, prop, "prop type");
        requirePointer(art_tile, "art_tile") = findSpriteIndex(handle.art, {ArtSubjectKind::Prop, type.id.text});
    });
}
// NOLINTEND(readability-identifier-naming)
