#pragma once

#include "core/base/diagnostic.h"
#include "core/model/rules.h"

namespace escarp {

/// A file of rules that many levels can share. Both reject rules that fail `checkRules`.
Result<Rules> readRulesFile(std::string_view bytes);
Result<std::string> writeRulesFile(const Rules& rules);

} // namespace escarp
