#include "app/tools/object_snapping.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "app/tools/entity_landing.h"
#include "app/tools/entity_picking.h"
#include "core/edit/object_placement.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

/// A unit, or an object such as a chest or a village. Using a door or a switch hands nothing over.
bool isLikelyHolder(const Level& level, const Entity& entity) {
    const auto* const object = castEntity<GameObject>(entity);
    const ObjectType* const type = object != nullptr ? findObjectType(level, *object) : nullptr;
    if (type == nullptr) {
        return castEntity<Unit>(entity) != nullptr;
    }
    const Interaction& interaction = type->interaction;
    return object->placement == Placement::Tile && !type->fitsWalls && interaction.targetsKey.empty() &&
           (interaction.kind == InteractionKind::Use || interaction.kind == InteractionKind::Visit);
}

/// Sets or clears the holder of `object`. Returns whether it has one.
bool snapToHolder(const ToolContext& toolContext, const ObjectType& type, const Pointer& pointer, GameObject& object) {
    const PropertyDeclaration* const declaration = findDeclaration(type.properties, type.interaction.holderKey);
    if (type.interaction.kind != InteractionKind::Collect || declaration == nullptr) {
        return false;
    }
    const Level& level = toolContext.level;
    const std::vector<const Entity*> holders =
        pickEntities(level, pointer.ray, toolContext.brush.topLayer(), [&](const Entity& entity) {
            return !pointer.shift && isLikelyHolder(level, entity) && !toolContext.brush.kinds.isHidden(entity) &&
                   matchesReferenceTarget(entity, declaration->target);
        });
    object.properties.erase(declaration->key);
    if (!holders.empty()) {
        object.properties[declaration->key] = holders.front()->getReference();
        object.places = {*getEntityAnchor(*holders.front())};
    }
    return !holders.empty();
}

std::optional<Edge> findSnappedEdge(const ToolContext& toolContext, const Hit& hit, const Pointer& pointer,
                                    bool needsWall) {
    const Level& level = toolContext.level;
    if (const auto wall = pickWall(level, pointer.ray, toolContext.brush.topLayer())) {
        return Edge{wall->first, wall->second};
    }
    constexpr double minCentreDistance = 0.28; // An edge is at 0.5.
    const PlanPoint centre = level.grid().centre(hit.place.cell());
    const PlanPoint offset{hit.point.x - centre.x, hit.point.y - centre.y};
    const Side side = level.grid().sideFacing(offset);
    const PlanPoint normal = level.grid().normal(side);
    const bool isNearWall =
        offset.x * normal.x + offset.y * normal.y > minCentreDistance && hasWallOnEdge(level, hit.place, side);
    return isNearWall || !needsWall ? std::optional(Edge{hit.place, side}) : std::nullopt;
}

} // namespace

std::optional<GameObject> createBrushObject(const ToolContext& toolContext) {
    const ObjectType* const type = findById(toolContext.level.rules.objectTypes, toolContext.brush.objectType);
    if (type == nullptr) {
        return std::nullopt;
    }
    return GameObject{.type = type->id,
                      .placement = type->placement,
                      .side = type->placement <= Placement::Edge ? getDefaultFacing(toolContext.level) : 0};
}

std::optional<GameObject> snapObject(const ToolContext& toolContext, GameObject object, const Pointer& pointer) {
    const Level& level = toolContext.level;
    const ObjectType* const type = findObjectType(level, object);
    if (type != nullptr && snapToHolder(toolContext, *type, pointer, object)) {
        return object;
    }
    const auto hit = pickSurface(level, pointer.ray, toolContext.brush.topLayer());
    if (!hit) {
        return std::nullopt;
    }
    const bool fitsWalls = type != nullptr && type->placement == Placement::Tile && type->fitsWalls;
    if (fitsWalls || object.placement == Placement::Edge) {
        if (const auto edge = findSnappedEdge(toolContext, *hit, pointer, fitsWalls && !pointer.shift)) {
            object.placement = Placement::Edge;
            object.places = {edge->place};
            object.side = edge->side;
            return object;
        }
    }
    object.placement = Placement::Tile;
    object.places = {hit->place};
    if (const int footprint = getFootprint(level, object); footprint > 1) {
        const double extent = (footprint - 1) / 2.0;
        object.places = {
            Place::at(level.grid().cellAt({hit->point.x - extent, hit->point.y - extent}), hit->place.layer)};
    } else if (fitsWalls) {
        object.side = chooseBarrierFacing(level, hit->place, object.side, object.id);
    }
    return object;
}

ToolPreview createObjectPreview(const Level& level, const GameObject& object) {
    const std::array entities{Entity::from(object)};
    ToolPreview toolPreview = createGhostPreview(level, entities);
    const Entity* const holder = findHolder(level, object);
    toolPreview.note = holder != nullptr ? Tool::tr("Held by %1").arg(getEntityTitle(level, *holder))
                                         : toQString(object.places.front().toString());
    return toolPreview.judge(checkEntityLanding(level, entities));
}

} // namespace escarp
