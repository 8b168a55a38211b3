#pragma once

#include "core/formats/csv/grid_labels.h"
#include "core/formats/csv/grid_source.h"

namespace escarp {

/// The state that the stages of a CSV import share.
struct GridImport {
    const ReadContext& context;
    GridSource source{};
    std::vector<Diagnostic> warnings{};
};

/// Locates the tiles of a grid among titles, notes, margins, labels and empty rows, and decides whether they are
/// heights or terrain (`GridSource::hasTerrain`). `sheet` has a cell that is not empty. Throws a `FormatError` if an
/// ambiguity needs an import option.
GridArea findGridArea(const CsvSheet& sheet, GridImport& import);

} // namespace escarp
