#pragma once

#include "core/formats/format_registry.h"

// The formats that this process opens and writes. These functions can be called from any thread.
namespace escarp {

/// The built-in formats and those registered so far. Its `Format` pointers are valid until the process ends.
FormatRegistry getApplicationFormats();

/// Makes `format` available in the editor's dialogs, to export targets and on the command line.
Result<void> registerApplicationFormat(Format format);
/// The same for the formats of a project's scripts, which replace those of the previous call.
void setProjectFormats(std::vector<Format> formats);

} // namespace escarp
