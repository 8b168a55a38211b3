#pragma once

#include "core/model/level.h"

namespace escarp {

/// Rejects rules that make no sense or pass a limit, and names the entry.
Result<void> checkRules(const Rules& rules);
Result<void> checkSettings(const LevelSettings& settings);
/// Visits every tile.
Result<void> checkBoard(const Board& board, const Grid& grid);

/// The same for a whole level, its rules included. A level that passes can be saved, opened and searched.
Result<void> checkLevel(const Level& level);

/// What a level names but does not have: unknown terrain, a unit, link or region over a hole. Also the values that
/// do not fit their declarations, and the errors of its scenario. Ordinary edits leave these behind, so they are
/// warnings. Gives only the first few of each code.
std::vector<Diagnostic> findDanglingReferences(const Level& level);
/// The same with where each is, and all of them, without those of the scenario: see scenario_references.h.
std::vector<std::pair<Diagnostic, Place>> locateDanglingReferences(const Level& level);

} // namespace escarp
