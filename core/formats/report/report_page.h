#pragma once

#include "core/formats/format.h"

namespace escarp {

/// One HTML page with the map, its overlays, the problems and the report's tables. It has no scripts, and names no
/// other file.
Result<WrittenLevel> writeReportPage(const Level& level, const WriteContext& destination = {});
bool isReportPage(std::string_view bytes);

} // namespace escarp
