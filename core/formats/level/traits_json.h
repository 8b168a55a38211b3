#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/model/cell_traits.h"

namespace escarp {

JsonLine writeTraitsLine(const CellTraits& traits);
JsonLine writeTraitsLine(const LayerTraits& traits);
CellTraits readCellTraits(const JsonValue& value);
LayerTraits readLayerTraits(const JsonValue& value);

} // namespace escarp
