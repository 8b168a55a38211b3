#pragma once

#include "core/formats/format.h"

namespace escarp {

/// `WriteContext::findFont`, over the installed fonts and those of the program's package.
Result<FontFile> findSystemFont(char32_t character);

} // namespace escarp
