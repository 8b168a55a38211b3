#pragma once

#include "app/viewport/camera_rig.h"
#include "core/edit/entity_kinds.h"

namespace escarp {

/// The objects with a place in a block that is drawn at full detail, each once. None is hidden, or anchored above
/// `topLayer`. Valid until the level changes.
std::vector<const Entity*> listObjectsInView(const CameraRig& rig, const Level& level, const EntityKindFilter& kinds,
                                             int topLayer);

} // namespace escarp
