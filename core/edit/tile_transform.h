#pragma once

#include "core/edit/transaction.h"
#include "core/grid/isometry.h"

/// Moving, turning and flipping parts of a level, with all that stands on them.
namespace escarp {

/// With its ramp and walls turned.
TileDetail carried(TileDetail detail, const Grid& grid, const Isometry& way);
/// `entity` with its places transformed and its directions turned. It covers the images of the cells that it covered.
Entity transformEntity(Entity entity, const Level& level, const Isometry& isometry);

struct TileTransform {
    Isometry way{};
    int lift = 0; ///< Height steps.

    /// `way` leads from axial coordinates on the one grid to those on the other.
    Place landing(const Grid& from, const Grid& onto, Place place) const {
        return Place::at(onto.fromAxial(way.apply(from.toAxial(place.cell()))), place.layer);
    }
};

/// Why the tiles of `source` at `places` (sorted) cannot land on `level`, if they cannot. Where `source` is `level`
/// itself, they are taken to leave the places that they come from.
Result<void> checkLanding(const Level& level, const Level& source, std::span<const Place> places,
                          TileTransform transform);

/// Moves tiles (sorted) with the entities on them, replacing the tiles that they land on. Position values follow
/// them. Gives where they are now, sorted.
Result<std::vector<Place>> moveTiles(Transaction& edit, std::span<const Place> places, TileTransform transform);

} // namespace escarp
