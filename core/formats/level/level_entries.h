#pragma once

#include "core/model/level.h"

namespace escarp {

/// A level file as a flat table, with about one entry per line of the file. A key is a path, such as `board/y=3` or
/// `rules/terrains/id=grass`, and a value is canonical JSON text, never `null`. A key that ends in `[]` holds the order
/// of a list.
using LevelEntries = std::map<std::string, std::string>;

/// These two throw a `FormatError` for an invalid level. Asset paths in entries are relative to `directory`.
LevelEntries splitIntoEntries(const Level& level, const std::string& directory);
Level joinEntries(const LevelEntries& entries, const std::string& directory);

/// Whether `key` is that of one element of a list, which a level may lack.
bool isListElementKey(std::string_view key);

} // namespace escarp
