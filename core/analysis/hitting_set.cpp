#include "core/analysis/hitting_set.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace escarp {

HittingSetSolver::HittingSetSolver(std::span<const Set> sets, std::size_t elementCount)
    : m_sets(sets), m_statuses(elementCount), m_frequencies(elementCount), m_packedInPass(elementCount) {
    for (const Set& set : sets) {
        for (const std::uint32_t element : set) {
            ++m_frequencies[element];
        }
    }
}

std::optional<HittingSetSolver::Set> HittingSetSolver::findBranchingSet(std::size_t& disjointCount) {
    ++m_pass;
    disjointCount = 0;
    const Set* smallest = nullptr;
    std::size_t minFreeCount = SIZE_MAX;
    for (const Set& set : m_sets) {
        m_work += std::ssize(set);
        bool isHit = false;
        bool isDisjoint = true;
        std::size_t freeCount = 0;
        for (const std::uint32_t element : set) {
            isHit = isHit || m_statuses[element] == Status::Chosen;
            if (m_statuses[element] == Status::Free) {
                ++freeCount;
                isDisjoint = isDisjoint && m_packedInPass[element] != m_pass;
            }
        }
        if (isHit) {
            continue;
        }
        if (freeCount < minFreeCount) {
            minFreeCount = freeCount;
            smallest = &set;
        }
        if (isDisjoint) {
            ++disjointCount;
            for (const std::uint32_t element : set) {
                m_packedInPass[element] = m_pass;
            }
        }
    }
    if (smallest == nullptr) {
        return std::nullopt;
    }
    Set elements;
    std::ranges::copy_if(*smallest, std::back_inserter(elements),
                         [&](std::uint32_t element) { return m_statuses[element] == Status::Free; });
    return elements;
}

std::size_t HittingSetSolver::countDisjointSets() {
    std::size_t disjointCount = 0;
    findBranchingSet(disjointCount);
    return disjointCount;
}

bool HittingSetSolver::extend(Set& chosen, std::size_t maxSize, std::int64_t maxWork) {
    std::size_t disjointCount = 0;
    std::optional<Set> branches = findBranchingSet(disjointCount);
    if (!branches) {
        return true;
    }
    if (chosen.size() + disjointCount > maxSize) {
        return false;
    }
    std::ranges::stable_sort(*branches, std::greater{}, [&](std::uint32_t element) { return m_frequencies[element]; });
    bool found = false;
    for (auto element = branches->begin(); element != branches->end() && !found && m_work <= maxWork; ++element) {
        m_statuses[*element] = Status::Chosen;
        chosen.push_back(*element);
        found = extend(chosen, maxSize, maxWork);
        if (!found) {
            chosen.pop_back();
            m_statuses[*element] = Status::Excluded; // Every solution with it has been tried.
        }
    }
    for (const std::uint32_t element : *branches) {
        m_statuses[element] = Status::Free;
    }
    return found;
}

std::optional<HittingSetSolver::Set> HittingSetSolver::solve(std::size_t maxSize, std::int64_t maxWork) {
    Set chosen;
    return extend(chosen, maxSize, maxWork) ? std::optional(chosen) : std::nullopt;
}

} // namespace escarp
