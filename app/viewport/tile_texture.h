#pragma once

#include "app/viewport/block_key.h"
#include "app/viewport/tile_marks.h"

#include <QQuick3DTextureData>
#include <QVector4D>

#include <bitset>

namespace escarp {

/// What the shaders read for one block: five square RGBA pages, one under the other, with a texel per tile. A coarse
/// block has only page 3, or with `isOverArt` page 4. In a side mask, bit n stands for side n.
///
///   0  the top's colour; alpha: 1 has overrides, 2 striped, 4 closed, 8 in a range, 16 pass-only, 32 × the plate
///   1  per range slot: the side mask of its outline, and 64 if the tile is in it
///   2  side masks: red towards higher ground (and 64 with custom properties), green towards lower (on water: towards
///      the shore, and 64), blue the cursor's outline, alpha the selection's
///   3  the colour of the plain faces; alpha: 255 in a range, 128 out of one, 0 in a hole of a deck
///   4  the marks of page 0 without the terrain, premultiplied, to be blended over art
///
/// With `shadows`, a block at full detail goes on with what can cast one on it, row after row: a texel for each of its
/// cells and of those up to three away. Red and green are the ground's height, and blue and alpha the highest deck's,
/// in half steps plus 32768.
void paintTiles(QQuick3DTextureData& texture, const Level& level, BlockKey key, const TileMarks& marks, bool shadows,
                bool isOverArt);

/// By index in the chunk, the tiles that show more than their colour, relief, grid lines and the cursor's outline.
/// `pages` are those of a block at full detail.
std::bitset<Chunk::area> findPatternedTiles(const QByteArray& pages);

struct TileTint {
    QVector4D colour{}; ///< Page 4, from 0 to 1.
    bool isLit = true;  ///< It is in a range, and so is never dimmed.
};
/// `pages` are those of the block at full detail that holds `place`.
TileTint readTileTint(const QByteArray& pages, Place place);

} // namespace escarp
