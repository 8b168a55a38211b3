#pragma once

#include "core/base/diagnostic.h"
#include "core/grid/cell.h"

namespace escarp {

/// `X,Y` or `X,Y,LAYER`. An error names `option`.
Result<Place> readPosition(std::string_view text, const std::string& option);

struct Query {
    Place from{};
    Place to{};
};

/// Two positions a line, as people and spreadsheets separate them. Skips empty lines, those that begin with `# `, and
/// titles above the first query. A header may name the columns, in any order and among others.
Result<std::vector<Query>> readQueries(std::string_view text);

} // namespace escarp
