#pragma once

#include "core/art/image.h"
#include "core/base/diagnostic.h"

namespace escarp {

bool isPng(std::string_view bytes);
/// Whether `encodePng` made it.
bool isOwnPng(std::string_view bytes);

/// The width and height in the header.
Result<std::pair<std::uint32_t, std::uint32_t>> readPngSize(std::string_view bytes);

/// The samples as stored, with no gamma applied. Rejects a picture with a side of more than `longestSide` pixels
/// before it takes memory for it. `Sample` is that of an `Image` or a `DeepImage`.
template <typename Sample = std::uint8_t>
Result<BasicImage<Sample>> decodePng(std::string_view bytes, int longestSide);

/// Equal pixels give equal bytes. Fails for a picture with no pixels.
Result<std::string> encodePng(const Image& image);

} // namespace escarp
