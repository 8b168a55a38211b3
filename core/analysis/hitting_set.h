#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace escarp {

/// Branch and bound for a small set of elements that intersects each of the given sets.
class HittingSetSolver {
public:
    using Set = std::vector<std::uint32_t>;

    /// `sets` hold elements below `elementCount`, and must outlive the solver. Put short sets first.
    HittingSetSolver(std::span<const Set> sets, std::size_t elementCount);

    /// A lower bound: the number of disjoint sets that a greedy pass finds.
    std::size_t countDisjointSets();
    /// Nothing if none has at most `maxSize` elements, or if `getWork` passes `maxWork` first.
    std::optional<Set> solve(std::size_t maxSize, std::int64_t maxWork);
    /// Elements visited so far.
    std::int64_t getWork() const { return m_work; }

private:
    enum class Status : std::uint8_t { Free, Chosen, Excluded };

    /// The free elements of a set that is not hit yet, or nothing if all are hit. Sets `disjointCount`.
    std::optional<Set> findBranchingSet(std::size_t& disjointCount);
    bool extend(Set& chosen, std::size_t maxSize, std::int64_t maxWork);

    std::span<const Set> m_sets;
    std::vector<Status> m_statuses;
    std::vector<std::uint32_t> m_frequencies;
    std::vector<std::uint64_t> m_packedInPass; ///< By element: the last pass in which a disjoint set held it.
    std::uint64_t m_pass = 0;
    std::int64_t m_work = 0;
};

} // namespace escarp
