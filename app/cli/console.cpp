#include "app/cli/console.h"

#include <iostream>

#ifdef _WIN32
#include <clocale>
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace escarp::cli {

void configureConsole() {
#ifdef _WIN32
    std::setlocale(LC_CTYPE, ".UTF8"); // The manifest makes the arguments UTF-8.
    for (std::FILE* const stream : {stdout, stderr}) {
        if (isatty(fileno(stream)) == 0) {
            _setmode(fileno(stream), _O_BINARY);
        }
    }
#endif
}

void printText(std::string_view text) {
    std::cout << text;
}

void printLine(std::string_view line) {
    std::cout << line << '\n';
}

void printWarnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        std::cerr << "warning: " << warning.text() << '\n';
    }
}

void printError(std::string_view message) {
    std::cerr << "error: " << message << '\n';
}

void printProgress(std::optional<double> fraction) {
    if (isatty(fileno(stderr)) != 0) {
        std::cerr << (fraction ? std::to_string(static_cast<int>(*fraction * 100)) + '%' : "    ") << '\r';
    }
}

Result<void> finishOutput() {
    if (!std::cout.flush()) {
        return failure("cannot-write", "cannot write to standard output");
    }
    return {};
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace escarp::cli
