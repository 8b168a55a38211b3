#include "app/tools/object_pose.h"

#include "core/edit/entity_kinds.h"
#include "core/model/entity_definition.h"
#include "core/model/object_queries.h"
#include "core/model/surface.h"

#include <cmath>

namespace escarp {
namespace {

double getShapeHeight(ObjectShape shape) {
    // In the order of `ObjectShape`.
    constexpr std::array heights{0.5, 0.6, 0.86, 0.4, 0.44, 0.5, 0.7, 0.72, 0.62};
    return heights.at(std::to_underlying(shape));
}

/// The middle of an edge, on the higher of the two surfaces that meet there.
BoardPoint getEdgeBase(const Level& level, Place place, Side side) {
    const PlanPoint normal = level.grid().normal(side);
    const PlanPoint centre = level.grid().centre(place.cell());
    double height = topHeight(level, level.board.at(place), {normal.x / 2, normal.y / 2});
    if (const Tile other = level.board.at(Place::at(level.grid().neighbour(place.cell(), side), place.layer));
        other.exists()) {
        height = std::max(height, topHeight(level, other, {-normal.x / 2, -normal.y / 2}));
    }
    return {centre.x + normal.x / 2, centre.y + normal.y / 2, height * level.settings.stepHeight};
}

/// `places` is not empty.
Place selectLabelledPlace(Placement placement, std::span<const Place> places) {
    return places[placement == Placement::Area ? places.size() / 2 : 0];
}

} // namespace

ObjectShape getObjectShape(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    return type != nullptr ? type->shape : ObjectShape::Marker;
}

ObjectPose getStandingPose(const Level& level, const GameObject& object) {
    const ObjectShape shape = getObjectShape(level, object);
    const Place place = selectLabelledPlace(object.placement, object.places);
    const PlanPoint front = level.grid().normal(object.side);
    ObjectPose pose{.base = topCentre(level, place), .heading = std::atan2(front.y, front.x)};
    const bool isBarrier = shape == ObjectShape::Door || shape == ObjectShape::Wall;
    if (object.placement == Placement::Edge) {
        pose.base = getEdgeBase(level, place, object.side);
        pose.scale = isBarrier ? 1 : 0.6;
        pose.halfDepth = isBarrier ? 0.13 : 0.3;
        pose.halfWidth = isBarrier && !level.grid().isHex() ? 0.5 : 0.29;
    } else if (object.placement == Placement::Tile) {
        const int footprint = getFootprint(level, object);
        for (const Place covered : getCoveredPlaces(level, object)) {
            if (level.board.at(covered).exists()) {
                pose.base.z = std::max(pose.base.z, topCentre(level, covered).z);
            }
        }
        pose.base = pose.base + BoardPoint{(footprint - 1) / 2.0, (footprint - 1) / 2.0, 0};
        pose.scale = footprint;
        pose.halfWidth = isBarrier ? 0.5 : pose.halfWidth;
        pose.halfDepth = shape == ObjectShape::Door ? 0.13 : pose.halfDepth;
    } else {
        pose.scale = 0.7;
    }
    pose.height = getShapeHeight(shape);
    return pose;
}

ObjectPose getHeldPose(BoardPoint holderBase, std::size_t heldIndex) {
    const double angle = 0.8 + 1.1 * static_cast<double>(heldIndex);
    return {.base = holderBase + BoardPoint{0.36 * std::cos(angle), 0.36 * std::sin(angle), 0.55}, .scale = 0.6};
}

ObjectPose getShownPose(const Level& level, const GameObject& object) {
    const Entity* const holder = findHolder(level, object);
    const auto holderBase = holder != nullptr ? getEntityBase(level, *holder) : std::nullopt;
    if (!holderBase) {
        return getStandingPose(level, object);
    }
    const std::vector<const Entity*> heldObjects = findHeldObjects(level, holder->getReference());
    const auto index = std::ranges::find(heldObjects, object.id.text, &Entity::getId) - heldObjects.begin();
    return getHeldPose(*holderBase, static_cast<std::size_t>(index));
}

Place getLabelledPlace(const Entity& entity) {
    const EntityDefinition& definition = entity.getDefinition();
    return selectLabelledPlace(definition.placement, definition.getGeometryProperty().getPlaces(entity));
}

std::optional<BoardPoint> getEntityBase(const Level& level, const Entity& entity) {
    const EntityDefinition& definition = entity.getDefinition();
    const std::span<const Place> places = definition.getGeometryProperty().getPlaces(entity);
    if (places.empty()) {
        return std::nullopt;
    }
    if (const auto* const unit = castEntity<Unit>(entity)) {
        return standingPoint(level, unit->type, unit->place);
    }
    const auto* const object = castEntity<GameObject>(entity);
    return object != nullptr ? getStandingPose(level, *object).base : topCentre(level, getLabelledPlace(entity));
}

} // namespace escarp
