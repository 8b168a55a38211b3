#pragma once

#include "app/files/prompts.h"
#include "app/storage/overwrite_policy.h"

namespace escarp {

/// Asks whether to replace the file of `conflict`, an error with the code `protectedFile`.
bool confirmOverwrite(Prompts& prompts, Diagnostic conflict);

using WriteFunction = std::function<Result<std::vector<Diagnostic>>(const OverwriteOptions&)>;

/// Calls `write`, and again with `force` if the file is protected and the user consents. Shows any other error under
/// `errorHeadline`. Returns whether the file was written.
bool writeWithConsent(Prompts& prompts, const QString& errorHeadline, const WriteFunction& write);

} // namespace escarp
