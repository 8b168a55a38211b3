#pragma once

#include "core/model/level.h"

#include <span>

namespace escarp {

/// `ChangeTiles` actions that are near enough for one step to depend on several of them.
struct TileActionCluster {
    static constexpr std::size_t maxActionCount = 4;

    std::vector<Place> places{}; ///< Sorted.
    /// Each subset of the actions in each order, the empty one too. None if there are more than `maxActionCount`.
    std::vector<std::vector<const EventAction*>> sequences{};
};

/// `influence` is how many cells away a tile can affect a step.
std::vector<TileActionCluster> clusterTileActions(const Level& level, std::span<const EventAction* const> actions,
                                                  int influence);

} // namespace escarp
