#pragma once

#include "core/art/image.h"
#include "core/model/art_tile.h"

#include <QQuick3DTextureData>

namespace escarp {

/// Costs no upload if `texture` has these pixels already.
void setTextureImage(QQuick3DTextureData& texture, const Image& image);
/// Replaces the pixels from `origin` on. `image` must lie inside `texture`. Costs no upload if none differs.
void updateTextureImage(QQuick3DTextureData& texture, const Image& image, PixelPoint origin);

} // namespace escarp
