#pragma once

#include "core/base/cost.h"
#include "core/movement/integer_map.h"

namespace escarp::playtest {

/// The cost of a node to which a search has found no path.
constexpr Cost unreachedCost{std::int64_t{1} << 60};

/// Interns costs, so that a cached table can hold a short index in place of each. Index 0 is `unreachedCost`.
class CostTable {
public:
    std::uint32_t intern(Cost cost) {
        if (m_costs[m_lastIndex] != cost) { // Searches give their costs in runs.
            const std::uint64_t key = static_cast<std::uint64_t>(cost.millionths) + 1;
            m_indices.insert(key, static_cast<std::uint32_t>(m_costs.size()));
            m_lastIndex = m_indices.find(key);
            if (m_lastIndex == m_costs.size()) {
                m_costs.push_back(cost);
            }
        }
        return m_lastIndex;
    }
    Cost getCost(std::uint32_t index) const { return m_costs[index]; }
    std::size_t size() const { return m_costs.size(); }

private:
    std::vector<Cost> m_costs{unreachedCost};
    movement::IntegerMap m_indices;
    std::uint32_t m_lastIndex = 0;
};

} // namespace escarp::playtest
