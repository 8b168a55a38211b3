#pragma once

#include <map>
#include <string>

namespace escarp {

/// Fields of a file that this version does not know, by name, as JSON text. They are written back as they came.
using UnknownFields = std::map<std::string, std::string>;

} // namespace escarp
