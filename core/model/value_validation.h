#pragma once

#include "core/model/level.h"

/// Stored values that do not fit their declarations. They are kept, so these are warnings.
namespace escarp {

using LocatedWarnings = std::vector<std::pair<Diagnostic, Place>>;

/// Those of the entities, the level, the terrains and the unit types, and the properties that the entity types in use
/// name but do not declare.
void appendValueWarnings(LocatedWarnings& warnings, const Level& level);
/// Those of the tile at `place`.
void appendTileValueWarnings(LocatedWarnings& warnings, const Level& level, Place place);

} // namespace escarp
