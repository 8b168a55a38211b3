#pragma once

#include "app/workspace/workspace.h"

#include <QImage>

// These draw the active level with the viewport's scene, in a window that is never shown.
namespace escarp {

/// The whole board, framed in `size` pixels.
Result<QImage> captureView(Workspace& workspace, QSize size, Projection projection);

/// The native view at the art's own pixel size. An imported map is framed as `tmxrasterizer` frames it, and any other
/// level around its art. With `isArtOnly` there is no grid, mark or greybox figure, and the background is transparent.
Result<QImage> captureNativeArt(Workspace& workspace, bool isArtOnly);

} // namespace escarp
