#include "core/analysis/footprints.h"

namespace escarp {

std::vector<Place> findCoveringPositions(const Level& level, std::span<const Place> region, int footprint) {
    std::vector<Place> positions(region.begin(), region.end());
    if (!std::ranges::is_sorted(positions)) {
        std::ranges::sort(positions);
    }
    if (footprint > 1) {
        std::vector<Place> outside;
        for (const Place place : region) {
            forEachCoveringPosition(level, place, footprint, [&](Place position) {
                if (!std::ranges::binary_search(positions, position)) {
                    outside.push_back(position);
                }
            });
        }
        std::ranges::sort(outside);
        const auto middle = positions.insert(positions.end(), outside.begin(), outside.end());
        std::ranges::inplace_merge(positions, middle);
    }
    positions.erase(std::ranges::unique(positions).begin(), positions.end());
    return positions;
}

} // namespace escarp
