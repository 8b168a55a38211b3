#pragma once

#include "core/edit/entity_twins.h"

namespace escarp {

/// Repeats `changes`, which lead from `edit.before()` to `edited`, on the image of `twins`.
///
/// An entity's twin is the one of its kind and placement that lay at its image before the edit; among several, the one
/// with its name. A new entity gets a twin, a removed one takes its twin with it, and of a modified one only the
/// modified values reach the twin, its name excepted. A twin that the edit has itself changed is left alone.
void mirrorEntityChanges(Transaction& edit, const Level& edited, std::span<const EntityChange> changes,
                         TwinFinder& twins);

} // namespace escarp
