#pragma once

#include "core/grid/cell.h"

#include <map>

namespace escarp::playtest {

/// How often a unit or a creep stepped onto each surface, and how often one died there.
struct Heat {
    using Counts = std::map<Place, std::int64_t>;

    Counts walks{};
    Counts deaths{};

    bool operator==(const Heat&) const = default;
};

} // namespace escarp::playtest
