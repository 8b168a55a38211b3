#pragma once

#include "core/base/cost.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace escarp::movement {

/// A bucket queue of states, for keys that rise: a key below the bucket last taken goes into that bucket.
/// Near buckets form a ring; the few entries beyond it wait in a heap.
class CostQueue {
public:
    /// Empties the queue. From now on no bucket is wider than `width`.
    void reset(Cost width);
    /// Replaces the contents of `states` with all that the queue holds.
    void copyStates(std::vector<std::uint32_t>& states) const;

    [[gnu::always_inline]] void push(Cost key, std::uint32_t state) {
        const std::int64_t bucket = std::max(key.millionths >> m_shift, m_first);
        if (bucket - m_first < ringSize) {
            const auto slot = static_cast<std::size_t>(bucket) % ringSize;
            m_ring[slot].push_back(state);
            m_filled |= std::uint64_t{1} << slot;
        } else {
            pushBeyond(bucket, state);
        }
    }

    bool empty() const { return m_filled == 0 && m_beyond.empty(); }
    /// No key in the queue, which is not empty, is less.
    Cost floor() const { return {firstFilled() << m_shift}; }
    /// Replaces the contents of `states` with those of the first bucket that has any.
    void take(std::vector<std::uint32_t>& states);

private:
    static constexpr int ringSize = 64;

    /// Ordered totally, so that every standard library pops the same one.
    struct DistantEntry {
        std::int64_t bucket = 0;
        std::uint32_t sequence = 0;
        std::uint32_t state = 0;

        auto operator<=>(const DistantEntry&) const = default;
    };

    std::int64_t firstFilled() const {
        return m_filled == 0 ? m_beyond.front().bucket
                             : m_first + std::countr_zero(std::rotr(m_filled, static_cast<int>(m_first % ringSize)));
    }
    void pushBeyond(std::int64_t bucket, std::uint32_t state);

    int m_shift = 0;
    std::int64_t m_first = 0; ///< The bucket at which the ring starts.
    std::array<std::vector<std::uint32_t>, ringSize> m_ring;
    std::uint64_t m_filled = 0;
    std::vector<DistantEntry> m_beyond;
    std::uint32_t m_sequence = 0;
};

} // namespace escarp::movement
