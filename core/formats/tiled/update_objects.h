#pragma once

#include "core/formats/tiled/map_update.h"

namespace escarp::tiled {

/// Edits the objects and the custom properties of the map so that it reads with the entities and the properties of
/// `update.level`. An object whose entity equals that of `update.import.level` is not touched.
void updateObjects(MapUpdate& update);

} // namespace escarp::tiled
