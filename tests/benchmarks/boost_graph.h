#pragma once

#include "core/grid/cell.h"

#include <cstdint>
#include <memory>
#include <vector>

// The peer: Boost Graph's searches on its compressed sparse row graph, which is built beforehand with the maps for
// results.
namespace escarp::test {

/// Any graph with whole costs.
class BoostField {
public:
    struct Step {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        int cost = 0;
    };

    BoostField(std::uint32_t vertices, std::vector<Step> steps);
    ~BoostField();

    /// By Dijkstra's search, which also records each cell's next step. By vertex, and `INT_MAX` for no way.
    const std::vector<int>& costsTo(std::uint32_t target);

private:
    struct Search;
    std::unique_ptr<Search> m_search;
};

/// Eight neighbours with no cutting of corners. Only the open cells are vertices.
class BoostPaths {
public:
    BoostPaths(int width, const std::vector<bool>& open);
    ~BoostPaths();

    /// By A* with the octile distance, stopping at the goal and tracing the path. Negative if there is none.
    double length(Cell from, Cell to);

private:
    struct Search;
    std::unique_ptr<Search> m_search;
};

} // namespace escarp::test
