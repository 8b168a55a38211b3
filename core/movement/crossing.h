#pragma once

#include "core/movement/surface_cache.h"

// The part of the step rule that concerns one cell of a unit and the edge between two surfaces.
namespace escarp::movement {

/// What lies between two surfaces.
struct Crossing {
    StepRejection rejection{};
    int climbed = 0; ///< In half steps.
    Cost wallCost{}; ///< Of walls.

    /// Adds what the same cell of the unit meets next.
    void then(const Crossing& next) {
        rejection = rejection ? rejection : next.rejection;
        climbed += next.climbed;
        wallCost += next.wallCost;
    }
    /// Adds what another cell of a large unit meets in the same step.
    void alongside(const Crossing& other) {
        rejection = rejection ? rejection : other.rejection;
        climbed = std::max(climbed, other.climbed);
        wallCost = std::max(wallCost, other.wallCost);
    }
};

/// Climb, drop and headroom, leaving `from` and reaching `to` at these heights. A hole has no height.
Crossing crossHeights(const UnitType& type, const Surface& from, int leaving, const Surface& to, int arriving);
/// The walls of both surfaces, leaving `from` by `side`.
Crossing crossWalls(const UnitType& type, const Grid& grid, const Surface& from, const Surface& to, Side side);
/// Both of the above, for a straight step.
Crossing crossEdge(const UnitType& type, const Grid& grid, const Surface& from, const Surface& to, Side side);
/// Whether `beside` blocks the diagonal step from `from` to `to` under `Corners::Solid`. The path through `beside`
/// leaves `from` by side `first` and then `beside` by side `second`.
bool formsCorner(const UnitType& type, const SurfaceCache& surfaceCache, const Surface& from, const Surface& beside,
                 const Surface& to, Side first, Side second);
/// A leap over the cells between the two. Nothing if they are no gap.
std::optional<Crossing> crossGap(const UnitType& type, const Grid& grid, const SurfaceCache& surfaceCache,
                                 const Surface& from, const Surface& to, Side side);

} // namespace escarp::movement
