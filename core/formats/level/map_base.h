#pragma once

#include "core/model/level.h"

// A three-way merge of a linked level with its map needs the base: the level that the map gave when the level file was
// written. The file stores only the entries in which the base differs from the level, and a digest of each section.
// `directory` is that of the level file.
namespace escarp {

Result<MapBaseRecord> recordMapBase(const Level& level, const Level& base, const std::string& directory);

/// The base that `record` describes. `current` is what the map gives now. With it, the digests separate the map's
/// changes from edits that another program made to the level file. If it is null, the digests are not checked.
/// If an entry was changed in both, the result lacks the entries in doubt, so a merge reports conflicts for them.
Result<Level> restoreMapBase(const Level& level, const MapBaseRecord& record, const Level* current,
                             const std::string& directory);

/// Whether `board` has one layer, at height 0.
bool isFlatBoard(const Board& board);

/// Gives `merged`, the three-way merge of the other three, the digests of the map that merging their maps gives. The
/// asset paths of all four must be relative to the level file. Throws a `FormatError` if one cannot be written.
void mergeMapDigests(const Level& base, const Level& ours, const Level& theirs, Level& merged);

} // namespace escarp
