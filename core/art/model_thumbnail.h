#pragma once

#include "core/art/model_data.h"

namespace escarp {

enum class ThumbnailView : std::uint8_t {
    Oblique, ///< From above the model's front, filling the image.
    Plan,    ///< From straight above, with side 0 to the right. The image is `planThumbnailSpan` tiles across.
};
constexpr float planThumbnailSpan = 1.6F;

/// Renders `model`, in tile space, into a square of `size` pixels with a clear background.
Image renderModelThumbnail(const ModelData& model, int size, ThumbnailView view);

} // namespace escarp
