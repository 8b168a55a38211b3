#pragma once

#include <functional>

class QObject;
class QQuickWindow;

namespace escarp {

/// Has windows drawn with no 3D if this machine cannot draw the board; the viewport then says so. Call it before the
/// first window is made.
void fallBackWithout3D();

/// Calls `found` on `receiver`'s thread once the window turns out to be drawn by a graphics processor, and not by
/// software, where antialiasing and shadows would double the time of a frame.
void whenGpuFound(QQuickWindow& window, QObject& receiver, std::function<void()> found);

} // namespace escarp
