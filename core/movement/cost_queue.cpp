#include "core/movement/cost_queue.h"

#include <algorithm>
#include <functional>

namespace escarp::movement {

void CostQueue::reset(Cost width) {
    for (; m_filled != 0; m_filled &= m_filled - 1) {
        m_ring[std::countr_zero(m_filled)].clear();
    }
    m_beyond.clear();
    m_shift = std::bit_width(static_cast<std::uint64_t>(width.millionths) / 2);
    m_first = 0;
    m_sequence = 0;
}

void CostQueue::copyStates(std::vector<std::uint32_t>& states) const {
    states.clear();
    for (std::uint64_t filled = m_filled; filled != 0; filled &= filled - 1) {
        states.append_range(m_ring[std::countr_zero(filled)]);
    }
    for (const DistantEntry& entry : m_beyond) {
        states.push_back(entry.state);
    }
}

void CostQueue::pushBeyond(std::int64_t bucket, std::uint32_t state) {
    m_beyond.push_back({bucket, m_sequence++, state});
    std::ranges::push_heap(m_beyond, std::greater{});
}

void CostQueue::take(std::vector<std::uint32_t>& states) {
    m_first = firstFilled();
    while (!m_beyond.empty() && m_beyond.front().bucket - m_first < ringSize) {
        std::ranges::pop_heap(m_beyond, std::greater{});
        push({m_beyond.back().bucket << m_shift}, m_beyond.back().state);
        m_beyond.pop_back();
    }
    // A copy, not a swap: each bucket keeps its capacity, so a repeated query allocates nothing.
    std::vector<std::uint32_t>& bucket = m_ring[m_first % ringSize];
    states.assign(bucket.begin(), bucket.end());
    bucket.clear();
    m_filled &= ~(std::uint64_t{1} << (m_first % ringSize));
}

} // namespace escarp::movement
