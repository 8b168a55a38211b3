#pragma once

#include "core/formats/format_error.h"

#include <algorithm>

namespace escarp {

/// Rejects text in which a version control system has left a conflict, and names the line.
inline void rejectConflictMarkers(std::string_view text) {
    constexpr std::string_view opening = "<<<<<<<";
    std::size_t marker = text.find(opening);
    while (marker != 0 && marker != std::string_view::npos && text[marker - 1] != '\n') {
        marker = text.find(opening, marker + opening.size());
    }
    if (marker != std::string_view::npos) {
        throwFormatError("merge-conflict", ESCARP_TR("a merge left conflict markers here; resolve the conflict first"),
                         {}, {.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, marker), '\n'))});
    }
}

} // namespace escarp
