#pragma once

#include "tests/support/temporary_directory.h"

namespace escarp::test {

struct ProcessCost {
    double seconds = 0;   ///< On the processor, the system's share included.
    double mebibytes = 0; ///< Resident, at most.
    ProgramRun run{};
    double wallSeconds = 0; ///< The least of all runs.
};

/// The cheapest of up to `maxRuns` runs in `folder`, which stop once they have taken a quarter of a second each on
/// average. `arguments` are parted by spaces.
ProcessCost costOfProcess(const TemporaryDirectory& folder, const QString& program, const QString& arguments,
                          int maxRuns = 3);

} // namespace escarp::test
