#include "app/viewport/object_scenery.h"

#include "app/tools/object_pose.h"
#include "app/viewport/art/sprite_atlas.h"
#include "app/viewport/decoration.h"
#include "app/viewport/object_models.h"
#include "app/viewport/scenery.h"
#include "app/viewport/tile_marks.h"
#include "core/art/model_resolver.h"
#include "core/edit/object_placement.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

void addPosedObject(MeshBuilder& builder, const Level& level, const GameObject& object, const ObjectPose& pose,
                    Colour colour) {
    const InteractionState state = getInteractionState(level, object);
    builder.pose = {pose.base, pose.heading, pose.scale};
    // A sprite has one image, so an object that has been opened or used shows that by being smaller.
    if (const auto sprite = findSpriteIndex(level.rules, getSpriteSubject(level, object)); builder.showsArt && sprite) {
        builder.pose.scale *= state.isUsed ? 0.6 : 1;
        builder.addSprite(sprite);
        return;
    }
    addObjectModel(builder, {.shape = getObjectShape(level, object),
                             .colour = colour,
                             .isUsed = state.isUsed,
                             .isLocked = !state.lock.empty(),
                             .isSealed = state.isSealed,
                             .isOnEdge = object.placement == Placement::Edge,
                             .halfWidth = pose.halfWidth});
}

/// The border of an area and the stops of a path, where they lie in `cells` of `layer`.
void addObjectGroundMarks(MeshBuilder& builder, const Level& level, const GameObject& object, CellRect cells, int layer,
                          Colour colour) {
    if (object.placement == Placement::Area) {
        addAreaMarks(builder, level, object.places, cells, layer, colour);
    } else if (object.placement == Placement::Path) {
        for (const Place stop : object.places) {
            if (stop.layer == layer && cells.contains(stop.cell())) {
                builder.pose = {topCentre(level, stop)};
                builder.lathe({{0.17, 0}, {0.14, 0.05}, {0, 0.05}}, colour, 8);
            }
        }
    }
}

void addObjectGhost(MeshBuilder& builder, const Level& level, const GameObject& object, Colour colour) {
    constexpr CellRect everyCell{{-limits::coordinate, -limits::coordinate}, {limits::coordinate, limits::coordinate}};
    for (int layer = 0; layer < level.board.layerCount(); ++layer) {
        addObjectGroundMarks(builder, level, object, everyCell, layer, colour);
    }
    addPosedObject(builder, level, object, getShownPose(level, object), colour);
}

} // namespace

Colour getObjectColour(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    return type != nullptr ? type->colour : mark_colours::unknownTerrain;
}

void addBlockObjects(MeshBuilder& builder, const Level& level, BlockKey key, bool isClose,
                     const EntityKindFilter& kinds) {
    for (const Entity* const entity : level.objects.findEntitiesNear(key.cells())) {
        const auto& object = entity->as<GameObject>();
        if (kinds.isHidden(*entity) || findHolder(level, object) != nullptr) {
            continue;
        }
        const Colour colour = getObjectColour(level, object);
        addObjectGroundMarks(builder, level, object, key.cells(), key.index.layer, colour);
        const bool hasModel = builder.models != nullptr && builder.models->hasObjectModel(level, object);
        if (hasModel) {
            std::ranges::copy_if(
                builder.models->placeObject(level, object), std::back_inserter(builder.modelPlacements),
                [&](const ModelPlacement& placement) { return Chunk::keyOf(placement.place) == key.index; });
        }
        if (Chunk::keyOf(getLabelledPlace(*entity)) != key.index) {
            continue;
        }
        const ObjectPose pose = getStandingPose(level, object);
        if (hasModel) {
            addHeldObjects(builder, level, entity->getReference(), pose.base, kinds);
        } else if (isClose) {
            addPosedObject(builder, level, object, pose, colour);
            addHeldObjects(builder, level, entity->getReference(), pose.base, kinds);
        } else {
            builder.pose = {pose.base, pose.heading, pose.scale};
            builder.box({-pose.halfDepth, -pose.halfWidth, 0}, {pose.halfDepth, pose.halfWidth, pose.height}, colour);
        }
    }
}

void addHeldObjects(MeshBuilder& builder, const Level& level, const EntityReference& holder, BoardPoint holderBase,
                    const EntityKindFilter& kinds) {
    const std::vector<const Entity*> heldObjects = findHeldObjects(level, holder);
    for (std::size_t index = 0; index < heldObjects.size(); ++index) {
        if (const auto& object = heldObjects[index]->as<GameObject>(); !kinds.isHidden(*heldObjects[index])) {
            addPosedObject(builder, level, object, getHeldPose(holderBase, index), getObjectColour(level, object));
        }
    }
}

void addEntityGhosts(MeshBuilder& builder, const Level& level, const ToolPreview& toolPreview) {
    for (const Entity& entity : toolPreview.ghostEntities) {
        if (const auto* const object = castEntity<GameObject>(entity)) {
            addObjectGhost(builder, level, *object,
                           toolPreview.rejected ? mark_colours::rejection : getObjectColour(level, *object));
        } else if (const auto* const unit = castEntity<Unit>(entity)) {
            UnitVisual visual = UnitVisual::of(level, *unit);
            visual.body = toolPreview.rejected ? mark_colours::rejection : visual.body;
            addUnitMesh(builder, visual, visual.pose(level));
        } else if (const auto* const link = castEntity<Link>(entity)) {
            addLink(builder, level, *link);
        }
    }
}

ChunkSet findRemoteObjectChunks(const Level& level, const GameObjects& oldObjects, const ChangeSet& changes,
                                const UnitVisualIndex& unitVisuals) {
    ChunkSet chunks;
    const auto addChunkOf = [&](const Entity& entity) {
        if (const UnitVisual* const visual = unitVisuals.findVisual(entity.getReference().getId<Unit>())) {
            chunks.insert(Chunk::keyOf(visual->place));
        } else if (getEntityAnchor(entity)) {
            chunks.insert(Chunk::keyOf(getLabelledPlace(entity)));
        }
    };
    for (const EntityReference& reference : changes.entities) {
        for (const GameObjects* const store : {&oldObjects, &level.objects}) {
            if (const Entity* const entity = store->findEntity(reference.getId<GameObject>().text)) {
                const Entity* const holder = findHolder(level, entity->as<GameObject>());
                addChunkOf(holder != nullptr ? *holder : *entity);
            }
        }
    }
    return chunks;
}

} // namespace escarp
