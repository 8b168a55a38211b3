#pragma once

#include "core/base/ids.h"
#include "core/model/unknown_fields.h"

#include <cstdint>

namespace escarp {

/// Which creeps a tower hits. A creep is in the air if its type has `ignoresTowers`.
enum class TowerTargets : std::uint8_t { All, Ground, Air };

/// A kind of tower, for coverage and trial waves.
struct TowerType {
    TowerTypeId id{"tower"};
    std::string name = "Tower";
    double range = 2.5; ///< On the plan, from centre to centre; adjacent tiles are 1 apart.
    int damage = 5;
    double reload = 1; ///< Seconds between two shots.
    int cap = 5;       ///< Trial towers of this type at once.
    double splash = 0; ///< A shot also damages the creeps within this distance of its target. 0: none.
    TowerTargets targets = TowerTargets::All;
    UnknownFields unknownFields{};

    bool operator==(const TowerType&) const = default;
};

} // namespace escarp
