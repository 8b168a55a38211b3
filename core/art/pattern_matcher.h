#pragma once

#include "core/grid/cell.h"

#include <array>
#include <cstdint>
#include <span>

namespace escarp {

/// A value per edge and corner of a cell, in any order that the caller keeps to.
using SlotValues = std::array<std::uint8_t, 12>;

/// A tile or kit piece in one orientation.
struct PatternCandidate {
    SlotValues colours{};
    double weight = 1; ///< Among equally good candidates. One of weight 0 is chosen only if no other is as good.
    int penalty = 0;   ///< Added to the penalties of its mismatched slots.
};

/// Items with weights, of which a hash selects one.
class WeightedChoice {
public:
    void addItem(int item, double weight);
    /// Returns -1 if there are no items, and the first if all weights are 0.
    int selectItem(std::uint64_t hash) const;

private:
    std::vector<int> m_items;
    std::vector<double> m_cumulativeWeights;
};

/// The indices of the candidates with the lowest total penalty, where a slot whose colour differs from `required` costs
/// its entry in `penalties`. The result depends on no position, so callers cache it by `required`.
WeightedChoice findBestCandidates(std::span<const PatternCandidate> candidates, const SlotValues& required,
                                  const SlotValues& penalties);

/// A well-mixed hash that is the same on every platform. `stream` separates independent choices for one place.
std::uint64_t hashPlace(Place place, std::uint32_t seed, std::uint32_t stream = 0);

} // namespace escarp
