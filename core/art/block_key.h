#pragma once

#include "core/model/board.h"

namespace escarp {

/// A square of one layer that is drawn as one model. Every block is `Chunk::side` columns across, and a column
/// stands for `stride()` cells each way, so a far view of a huge board needs as few blocks as a near one.
struct BlockKey {
    static constexpr int coarsest = 6;

    Place index{}; ///< At `lodLevel` 0, the chunk's key.
    int lodLevel = 0;

    static BlockKey holding(Place chunk, int lodLevel) {
        return {{chunk.x >> lodLevel, chunk.y >> lodLevel, chunk.layer}, lodLevel};
    }
    int stride() const { return 1 << lodLevel; }
    int cellsAcross() const { return Chunk::side * stride(); }
    /// Of its texture: one for each cell, or in the coarsest blocks for several.
    int texelsAcross() const { return std::min(cellsAcross(), 4 * Chunk::side); }
    Cell origin() const { return {index.x * cellsAcross(), index.y * cellsAcross()}; }
    CellRect cells() const { return {origin(), {origin().x + cellsAcross() - 1, origin().y + cellsAcross() - 1}}; }
    /// The place `x` and `y` cells from the origin.
    Place placeAt(int x, int y) const { return {origin().x + x, origin().y + y, index.layer}; }

    auto operator<=>(const BlockKey&) const = default;
};

/// From one column of cells to the next, and from one row to the next, on the plan.
inline PlanPoint cellPitch(const Grid& grid) {
    return {grid.centre({2, 0}).x / 2, grid.centre({0, 2}).y / 2};
}

/// Calls `visit(Tile)` for each tile in the square of `side` cells that starts at `corner`.
/// `side` is a power of two that divides the corner's coordinates.
template <typename Visit>
void forEachTileOfSquare(const Board& board, Place corner, int side, const Visit& visit) {
    const int part = std::min(side, Chunk::side);
    for (int top = corner.y; top < corner.y + side; top += part) {
        for (int left = corner.x; left < corner.x + side; left += part) {
            const Chunk* const chunk = board.chunk(Chunk::keyOf({left, top, corner.layer}));
            for (int row = 0; chunk != nullptr && row < part; ++row) {
                for (const Tile tile : std::span(chunk->tiles).subspan(Chunk::indexOf({left, top + row}), part)) {
                    if (tile.exists()) {
                        visit(tile);
                    }
                }
            }
        }
    }
}

} // namespace escarp
