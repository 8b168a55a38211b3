#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Paints or erases the brush's art layer. It owns all that it reads, so it can go to another thread.
class ArtPainter {
    Q_DECLARE_TR_FUNCTIONS(ArtPainter)

public:
    /// The middle of the pattern lies at `anchor`.
    ArtPainter(const Level& level, const Brush& brush, Cell anchor);

    /// Also paints the terrains that the tiles imply, and the images under the brush's symmetry. A tile that implies a
    /// terrain adds a surface at `newTileHeight` where there is none, if that is given.
    Result<void> paintPlaces(Transaction& edit, std::span<const Place> places, bool erases,
                             std::optional<int> newTileHeight) const;
    /// Adds the tiles that `paintPlaces` would give to the outlined places of `preview`, or else the error.
    void addPreview(ToolPreview& preview, const Level& level, bool erases) const;

    static std::string getDefaultLayerName(const Level& level);

private:
    ArtTile getTile(Place place) const;
    /// The index of the layer, which is 0 for one that is yet to be added.
    Result<std::size_t> checkLayer(const Level& level, bool erases) const;

    ArtBrush m_brush;
    Symmetry m_symmetry;
    Cell m_anchor;
    RowDirection m_rows;
    std::uint32_t m_seed;
    WeightedChoice m_variants;
};

/// `brush` with ids that `level` has.
ArtBrush validateArtBrush(ArtBrush brush, const Level& level);
/// `brush` with the tile that is seen at `place`: that of its own layer, of the top visible layer, or of the terrain.
ArtBrush pickArtTile(ArtBrush brush, const Level& level, Place place);

} // namespace escarp
