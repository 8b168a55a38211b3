#pragma once

#include "core/formats/csv/sheet.h"
#include "core/formats/format.h"

// The terrains' costs by movement type, as a table with names along two sides.
namespace escarp {

struct CostImport {
    Rules rules{};
    /// What was added, and what was skipped.
    std::vector<Diagnostic> notes{};
};

/// Whether `text` has names across its top and down its side, and is not just a block of cells.
bool hasCostHeadings(std::string_view text);
/// `rules` with the table's costs. Terrains and movement types are matched by name, and missing ones are added;
/// whatever the table does not name stays as it is.
Result<CostImport> importCosts(const Rules& rules, std::string_view text);
/// Importing this into the same rules changes nothing.
std::string costTableCsv(const Rules& rules);

/// For the table of formats.
bool isCostTableCsv(std::string_view bytes);
Result<WrittenLevel> writeCostTableCsv(const Level& level, const WriteContext& destination = {});

} // namespace escarp
