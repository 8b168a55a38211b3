#pragma once

#include "core/edit/transaction.h"

/// Keeps the board and the art layers of a game's map consistent. Only layers with `LayerTraits` take part, so these
/// functions do not change any other level.
namespace escarp {

/// After `edit` has changed the art at `place` on layer `layerIndex`, applies to the board each value that the art now
/// implies differently. A value that the art does not determine, such as a painted height, stays.
Result<void> updateImpliedTile(Transaction& edit, std::size_t layerIndex, Place place);

/// For each cell that `edit` has changed: where only the art changed, updates the board, and where only the board
/// changed, paints the tiles that imply it, if the map has such tiles. `EditSession` calls it before each commit.
void synchronizeArtAndBoard(Transaction& edit);

/// `changedPlaces` for boards whose keys are unrelated.
std::vector<Place> findChangedTiles(const Board& before, const Board& after);

/// Numbers of cells whose value the tiles of the map cannot express.
struct UnexpressedCounts {
    std::size_t terrainCount = 0; ///< Holes and new cells included.
    std::size_t heightCount = 0;
    std::size_t traversalCount = 0; ///< Passability or cost.
    std::size_t detailCount = 0;    ///< Ramps, walls, props and other details.

    bool operator==(const UnexpressedCounts&) const = default;
};

/// For a writer. `original` is the map as it reads now. Changes the art layers of `edited` so that they imply its
/// board, in the cells where that differs from the board of `original`. Returns what remains.
UnexpressedCounts reconcileArt(const Level& original, Level& edited);

} // namespace escarp
