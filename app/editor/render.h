#pragma once

#include "core/base/diagnostic.h"

#include <QString>

#include <optional>

namespace escarp {

/// The options of `escarp FILE --render OUT.png`, as they were typed.
struct RenderRequest {
    QString file{};
    QString out{};
    std::optional<QString> size{};
    QString view{};
    std::optional<QString> range{};
    std::optional<QString> type{};
    bool force = false;
    bool isGreybox = false;
};

/// Lets Qt Quick 3D draw with no display. Call it before making the `QApplication`.
void prepareToRender();

/// Draws the 3D view alone into a PNG file, and gives the warnings of opening the level. It asks nothing.
Result<std::vector<Diagnostic>> render(const RenderRequest& request);

} // namespace escarp
