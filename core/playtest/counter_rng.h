#pragma once

#include "core/grid/cell.h"

#include <cstdint>
#include <string_view>
#include <utility>

namespace escarp::playtest {

/// Chance as a function of a seed and of what it decides. There is no stream to keep in step, so an outcome is the same
/// on every platform, on any thread, and after stepping back. The mixing is SplitMix64's.
class CounterRng {
public:
    constexpr explicit CounterRng(std::uint64_t seed) : m_bits(seed) {}

    /// Derives the generator for one case: a run, a round, a unit.
    constexpr CounterRng of(std::int64_t which) const {
        std::uint64_t bits = m_bits + (static_cast<std::uint64_t>(which) + 1) * 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
        return CounterRng(bits ^ bits >> 31U);
    }
    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr bool under(int percent) const { return std::cmp_less(m_bits % 100, percent); }

    bool operator==(const CounterRng&) const = default;

private:
    std::uint64_t m_bits;
};

/// A random rank for each place.
inline std::uint64_t getTieBreaker(CounterRng rng, Place place) {
    return rng.of(static_cast<std::int64_t>(std::hash<Place>{}(place))).bits();
}

/// The argument of `CounterRng::of` for the unit `id`. Unlike an index, it does not depend on the level's other units.
constexpr std::int64_t createRngKey(std::string_view id) {
    CounterRng rng(0);
    for (const char character : id) {
        rng = rng.of(static_cast<unsigned char>(character));
    }
    return static_cast<std::int64_t>(rng.bits());
}

/// The generator of battle number `run` under `seed`. The editor plays run 0.
constexpr CounterRng createRunRng(std::uint64_t seed, int run) {
    return CounterRng(seed).of(run);
}

} // namespace escarp::playtest
