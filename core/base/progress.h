#pragma once

#include <atomic>

namespace escarp {

/// Shared between long work and whoever waits for it, on any threads. Cancelled work returns soon, with a result that
/// is not to be used.
class WorkProgress {
public:
    void cancel() { m_cancelled.store(true, std::memory_order_relaxed); }
    bool cancelled() const { return m_cancelled.load(std::memory_order_relaxed); }

    /// From 0 to 1.
    double fraction() const { return m_fraction.load(std::memory_order_relaxed); }
    void setFraction(double fraction) { m_fraction.store(fraction, std::memory_order_relaxed); }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace escarp
