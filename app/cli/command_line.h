#pragma once

namespace escarp::cli {

/// Runs one `escarp-cli` command, prints its output and errors, and returns its exit status.
int runCommandLine(int argumentCount, const char* const* arguments);

} // namespace escarp::cli
