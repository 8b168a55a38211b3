#pragma once

#include "core/edit/tile_transform.h"
#include "core/model/art_tile.h"

/// Changes to the tiles of art layers. A locked layer is left alone unless a function says otherwise.
namespace escarp {

class RulesImport;

using ArtLayerId = Id<struct ArtLayerTag>;

/// Adds an empty layer at `index`, or on top, and returns its id.
ArtLayerId addArtLayer(Transaction& edit, const std::string& name, std::optional<std::size_t> index = {});
/// The index of a layer that may be edited. Fails if it is missing, locked or hidden.
Result<std::size_t> findEditableLayer(const Level& level, const ArtLayerId& id);

/// What `isometry` does to the image on a cell, from the grid and rows of `source` to those of `target`. It leaves the
/// tiles of an isometric level as they are, since they are not drawn from above.
ArtTransform getArtTransform(const Level& source, const Level& target, const Isometry& isometry);
/// `tile` with `transform` applied after its own.
ArtTile transformTile(ArtTile tile, ArtTransform transform);
/// The terrain that painting `tile` also paints. Empty if it has none, or the rules lack it.
TerrainId getImpliedTerrain(const Rules& rules, const ArtTile& tile);

void eraseArt(Transaction& edit, std::span<const Place> places);
/// Moves the tiles at `places` on every layer, or on that of `layerIndex`. On every layer, a place without a tile
/// erases the one that it lands on.
Result<void> moveArt(Transaction& edit, std::span<const Place> places, const Isometry& isometry,
                     std::optional<std::size_t> layerIndex = {});
/// Gives each layer, locked or not, the tiles that it had before `edit`, moved by `isometry`.
Result<void> shiftAllArt(Transaction& edit, const Isometry& isometry);
/// Erases the tiles outside `bounds` on each layer, locked or not.
void cropArt(Transaction& edit, CellRect bounds);
/// Repeats on one image the changes from `edit.before()` to `edited`, except where the image has been changed itself.
void mirrorArt(Transaction& edit, const Level& edited, const Isometry& isometry);

/// Gives `clip` the tiles that `level` has at `places`, and the layers that hold them.
void copyArt(const Level& level, std::span<const Place> places, Level& clip);
/// Lays the tiles of `clip` on the layers with the same ids, which are added if they are missing. With `layerIndex`,
/// the tiles of a clip that has one layer go to that layer. The caller stores the rules of `rulesImport`.
Result<void> pasteArt(Transaction& edit, const Level& clip, const Isometry& isometry, RulesImport& rulesImport,
                      std::optional<std::size_t> layerIndex = {});

} // namespace escarp
