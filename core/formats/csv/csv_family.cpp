#include "core/formats/csv/cost_csv.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/format_families.h"

namespace escarp {

std::vector<Format> makeCsvFormats() {
    return {
        {.id = "csv",
         .name = ESCARP_TR("Grid of heights"),
         .extensions = {".csv"},
         .matchesContent = isHeightGrid,
         .read = readCsvGrid,
         .write = writeHeightGrid,
         .isSourceOf = isFromHeightGrid},
        {.id = "csv-terrain",
         .name = ESCARP_TR("Grid of terrain"),
         .extensions = {".csv"},
         .bringsRules = true,
         .matchesContent = isTerrainGrid,
         .read = readCsvGrid,
         .write = writeTerrainGrid,
         .isSourceOf = isFromTerrainGrid},
        {.id = "csv-costs",
         .name = ESCARP_TR("Cost table"),
         .extensions = {".csv"},
         .matchesContent = isCostTableCsv,
         .write = writeCostTableCsv},
    };
}

} // namespace escarp
