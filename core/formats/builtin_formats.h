#pragma once

#include "core/formats/format_registry.h"

namespace escarp {

/// Every format that comes with Escarp, the level file first.
FormatRegistry makeBuiltInFormatRegistry();

} // namespace escarp
