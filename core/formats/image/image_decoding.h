#pragma once

#include "core/art/image.h"
#include "core/base/diagnostic.h"

namespace escarp {

/// Decodes a PNG or JPEG file, identified by its content. An image with a side over `limits::imageSide` or with more
/// than `maxPixelCount` pixels fails with the code `asset-limit` before any memory is allocated for it.
Result<Image> decodeImage(std::string_view bytes, std::int64_t maxPixelCount = limits::imagePixels);

} // namespace escarp
