#pragma once

#include "app/tools/picking.h"
#include "core/edit/entity_search.h"

/// Where an object's model stands. Drawing and picking share it.
namespace escarp {

/// A box whose own +x is the object's front.
struct ObjectPose {
    BoardPoint base{};  ///< The centre of its underside.
    double heading = 0; ///< Radians on the plan, from +x towards +y.
    double scale = 1;   ///< Of a model that fills one tile.
    double halfDepth = 0.34;
    double halfWidth = 0.34;
    double height = 0.6;
};

/// `ObjectShape::Marker` if the rules lack the type.
ObjectShape getObjectShape(const Level& level, const GameObject& object);

/// At its own places, whether it has a holder or not. An area has it at its middle tile, and a path at its first stop.
/// `object` has at least one place.
ObjectPose getStandingPose(const Level& level, const GameObject& object);
/// Of the object with index `heldIndex` among those of a holder that stands at `holderBase`.
ObjectPose getHeldPose(BoardPoint holderBase, std::size_t heldIndex);

/// `getHeldPose` if it has a holder, and otherwise `getStandingPose`.
ObjectPose getShownPose(const Level& level, const GameObject& object);

/// The middle tile of an area, and the first place of any other entity. `entity` has at least one.
Place getLabelledPlace(const Entity& entity);
/// The point on the ground that arrows and labels of `entity` attach to. None for an empty area.
std::optional<BoardPoint> getEntityBase(const Level& level, const Entity& entity);

} // namespace escarp
