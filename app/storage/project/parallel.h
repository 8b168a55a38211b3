#pragma once

#include "core/base/progress.h"
#include "core/formats/format_error.h"

#include <functional>

namespace escarp {

/// Calls `work(index)` for each index below `count`, on up to `threadCount` threads including this one; 0 is one for
/// each core. Starts no call once `progress` is cancelled. If a call throws, `onError` receives the cause on the same
/// thread, and the other calls continue.
void runInParallel(int count, int threadCount, const WorkProgress& progress, const std::function<void(int)>& work,
                   const std::function<void(int, Diagnostic)>& onError);

} // namespace escarp
