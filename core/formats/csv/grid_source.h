#pragma once

#include "core/formats/hashing.h"
#include "core/formats/read_context.h"
#include "core/model/level.h"

namespace escarp {

/// Describes the CSV file that a level was imported from, so that a writer can recognize that file and update it. It is
/// stored in the level's settings, and so in the level file.
struct GridSource {
    Mapping options{};           ///< The value of every import option that applied, given or default.
    std::uint64_t cellHash = 0;  ///< Of the tiles and their positions; independent of separators, quotes and labels.
    std::uint64_t titleHash = 0; ///< Of the rows that were skipped above and below the tiles.
    int columnCount = 0;
    int rowCount = 0;
    bool keepsSize = false;   ///< The grid marks its holes or has empty edges, so erasing tiles does not shrink it.
    std::string holeMarker{}; ///< The file's text for a hole, such as `-1`. Empty if it uses empty cells.

    bool hasTerrain() const;
    bool isList() const;

    /// `ReadContext::choose` and `chooseNumber`, recording the value in `options`.
    std::string choose(const ReadContext& context, const ImportOption& option);
    double chooseNumber(const ReadContext& context, const ImportOption& option, double min, double max);
};

void storeGridSource(LevelSettings& settings, const GridSource& source);
/// Empty if the level was not imported from a CSV file, or its record is invalid.
std::optional<GridSource> findGridSource(const LevelSettings& settings);

} // namespace escarp
