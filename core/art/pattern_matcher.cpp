#include "core/art/pattern_matcher.h"

#include <limits>

namespace escarp {

void WeightedChoice::addItem(int item, double weight) {
    m_items.push_back(item);
    m_cumulativeWeights.push_back(weight + (m_cumulativeWeights.empty() ? 0 : m_cumulativeWeights.back()));
}

int WeightedChoice::selectItem(std::uint64_t hash) const {
    if (m_items.empty()) {
        return -1;
    }
    const double fraction = static_cast<double>(hash >> 11U) * 0x1p-53;
    const auto found = std::ranges::upper_bound(m_cumulativeWeights, fraction * m_cumulativeWeights.back());
    return found == m_cumulativeWeights.end() ? m_items.front() : m_items[found - m_cumulativeWeights.begin()];
}

WeightedChoice findBestCandidates(std::span<const PatternCandidate> candidates, const SlotValues& required,
                                  const SlotValues& penalties) {
    WeightedChoice best;
    int minPenalty = std::numeric_limits<int>::max();
    for (int index = 0; const PatternCandidate& candidate : candidates) {
        int penalty = candidate.penalty;
        for (std::size_t slot = 0; slot < required.size(); ++slot) {
            penalty += candidate.colours[slot] != required[slot] ? penalties[slot] : 0;
        }
        if (penalty < minPenalty) {
            minPenalty = penalty;
            best = {};
        }
        if (penalty == minPenalty) {
            best.addItem(index, candidate.weight);
        }
        ++index;
    }
    return best;
}

std::uint64_t hashPlace(Place place, std::uint32_t seed, std::uint32_t stream) {
    // The finalizer of SplitMix64.
    const auto mix = [](std::uint64_t value) {
        value += 0x9e3779b97f4a7c15U;
        value = (value ^ value >> 30U) * 0xbf58476d1ce4e5b9U;
        value = (value ^ value >> 27U) * 0x94d049bb133111ebU;
        return value ^ value >> 31U;
    };
    const auto getBits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
    return mix(mix(std::uint64_t{seed} << 32U | stream) ^
               (getBits(place.x) | getBits(place.y) << 16U | getBits(place.layer) << 32U));
}

} // namespace escarp
