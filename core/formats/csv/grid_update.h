#pragma once

#include "core/formats/csv/grid_source.h"

namespace escarp {

struct GridUpdate {
    std::string bytes{};
    /// The file still had the cells that were imported, or already had the level's, so no other edit is lost.
    bool isLossless = false;
    bool writesHeights = false;
};

/// Rewrites the cells of `existing` that differ from the ground of `level`, and keeps all other bytes. `bounds` is the
/// part of the board that a grid covers. Empty if `existing` does not have the structure that `source` describes.
std::optional<GridUpdate> updateGridFile(std::string_view existing, const Level& level, const GridSource& source,
                                         CellRect bounds);

/// A terrain row with fewer than two tiles could be read as a title, and a row with none as spacing.
constexpr int getMinTilesPerRow(bool hasTerrain) {
    return hasTerrain ? 2 : 1;
}

} // namespace escarp
