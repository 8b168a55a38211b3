#pragma once

#include "core/formats/format_error.h"

#include <cstdint>
#include <optional>

namespace escarp::cli {

/// On Windows, makes a console show UTF-8, and a file or pipe receive the same bytes as on Linux.
void configureConsole();

/// A command ends with `BadInput` by throwing a `FormatError`, which `main` prints.
enum class ExitStatus : std::uint8_t { Done = 0, No = 1, BadInput = 2 };

/// These two go to standard output.
void printText(std::string_view text);
void printLine(std::string_view line);
/// These two go to standard error.
void printWarnings(const std::vector<Diagnostic>& warnings);
void printError(std::string_view message);
/// Keeps one line up to date if standard error is a terminal. `fraction` runs from 0 to 1, and nothing clears the line.
void printProgress(std::optional<double> fraction);
/// Fails if any of the output could not be written.
Result<void> finishOutput();

/// Prints a rejection and goes on, so that one bad file does not hold up the rest.
template <typename Work>
ExitStatus statusOf(const Work& work) {
    const Result<ExitStatus> status = catchFormatError(work);
    if (!status) {
        printError(status.error().text());
    }
    return status.value_or(ExitStatus::BadInput);
}

/// `1 tile`, `3 tiles`
std::string counted(std::size_t count, const std::string& noun);

} // namespace escarp::cli
