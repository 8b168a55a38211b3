#pragma once

#include "core/base/diagnostic.h"
#include "core/model/rules.h"

// How a cost table words a passage, in the editor and in files.
namespace escarp {

/// For the screen: `2`, `(2)` for pass-only, `×` for closed.
std::string passageLabel(TraversalRule traversalRule);
/// For a spreadsheet, which would take `(2)` for minus two: `2`, `2 pass`, `x`.
std::string passageCell(TraversalRule traversalRule);

/// Reads a number as a designer types it, or says what was expected.
Result<Cost> readTypedCost(std::string_view text, bool zeroAllowed = false);
/// Reads both wordings above, and other usual words for closed.
Result<TraversalRule> readPassageCell(std::string_view cell);
/// Gives `type` the passage of `cell` on `terrain`; the empty id stands for everyone. An empty cell takes the type's
/// own passage away.
Result<void> enterPassageCell(Terrain& terrain, const MovementTypeId& type, std::string_view cell);

} // namespace escarp
