#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

// The `referenceImage` object of a level file in `directory`.
namespace escarp {

JsonLine writeReferenceImageLine(const ReferenceImage& image, const std::string& directory);
/// The caller validates the result.
ReferenceImage readReferenceImage(const JsonValue& value, const std::string& directory);

} // namespace escarp
