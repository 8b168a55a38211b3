#pragma once

#include "core/edit/symmetry.h"

#include <functional>

/// Seeded starting points. The same seed and settings give the same result.
namespace escarp {

enum class Spacing : std::uint8_t { Spread, Random, Clumped };

struct Scatter {
    double share = 1.0 / 6;
    Spacing spacing = Spacing::Clumped;
    unsigned seed = 1;
};

/// Picks `share` of `places`, to the nearest tile. With a symmetry it picks whole orbits, so it can be a few over.
/// Each place is a step.
std::vector<Place> scatter(
    const Grid& grid, std::span<const Place> places, Scatter how, const Symmetry& symmetry,
    const std::function<void()>& countStep = [] {});

struct Landscape {
    int hills = 6;       ///< Height steps from the shore to the highest top.
    int hillWidth = 10;  ///< Tiles.
    double water = 0.15; ///< Shares of all the tiles.
    double woods = 0.2;
    unsigned seed = 1;
    TerrainId ground{};
    TerrainId waterTerrain{};
    TerrainId woodsTerrain{};
};

/// Sets the terrain and height of `places`: level water in the lowest parts, and clumps of woods on the rest.
/// Each place is about four steps.
void generateLandscape(Transaction& edit, std::span<const Place> places, const Landscape& landscape,
                       const Symmetry& symmetry);

} // namespace escarp
