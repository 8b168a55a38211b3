#pragma once

#include "core/model/unknown_fields.h"

#include <string>

namespace escarp {

/// An image that the editor draws on the ground, for tracing. Its top is north. No rule or export depends on it.
struct ReferenceImage {
    static constexpr double minWidth = 0.01;
    static constexpr int maxWidth = 8192;

    std::string path{}; ///< An asset path.
    double x = 0;       ///< Of its centre, as a `PlanPoint`.
    double y = 0;
    double width = 16; ///< In tiles. The image keeps its aspect ratio.
    int elevation = 0; ///< In height steps. Higher tiles occlude it.
    double opacity = 0.5;
    bool isVisible = true;
    UnknownFields unknownFields{};

    bool operator==(const ReferenceImage&) const = default;
};

} // namespace escarp
