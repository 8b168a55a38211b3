#pragma once

#include "core/analysis/chokepoints.h"
#include "core/analysis/cut_search.h"
#include "core/analysis/vertex_flow.h"

namespace escarp {

/// Passages are measured up to so many cells each way from a tile.
constexpr int maxPassageWidth = 32;

/// Lists the minimum cuts of `flow`, which is maximized on `graph` and decomposes into `paths`, as tiles to close.
/// Narrow passages come first, so a gate is preferred to the tiles before it and to those around an endpoint.
/// The outcome is `Found`, or `Unknown` if the cuts exceed `Chokepoint::maxTileCount`. `isExact` is false.
/// For a unit of one cell, the result is the same for every maximum flow. `candidates` gets the nodes of all cuts.
Chokepoint rankMinimumCuts(const Level& level, int footprint, const ConnectivityGraph& graph, const VertexFlow& flow,
                           std::span<const std::vector<ConnectivityGraph::Node>> paths, const CutProblem& problem,
                           std::vector<Place>& candidates);

} // namespace escarp
