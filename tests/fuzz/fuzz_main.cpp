// The entry points of libFuzzer, which leaves alone the arguments that start with two dashes. See tests/fuzz/run.

#include "core/formats/format_error.h"
#include "core/formats/image/png.h"
#include "tests/fuzz/readers.h"

#include <zlib.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <span>

namespace {

escarp::test::Reader& chosenReader() {
    static escarp::test::Reader reader;
    return reader;
}

/// Without this, nearly every changed picture would stop at a chunk's checksum.
void mendPngChecksums(std::span<std::uint8_t> png) {
    constexpr std::size_t word = 4;
    for (png = png.subspan(std::min(png.size(), 2 * word)); png.size() >= 3 * word;) {
        const std::size_t length = png[2] * 256U + png[3];
        if (png.size() < 3 * word + length) {
            return;
        }
        uLong sum = crc32_z(0, &png[word], word + length);
        for (std::size_t digit = word; digit-- > 0; sum >>= 8U) {
            png[2 * word + length + digit] = static_cast<std::uint8_t>(sum);
        }
        png = png.subspan(3 * word + length);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer sets these declarations.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned /*seed*/) {
    const std::span changed(data, LLVMFuzzerMutate(data, size, most));
    if (escarp::isPng(std::string(data, data + std::min<std::size_t>(changed.size(), 4)))) {
        mendPngChecksums(changed);
    }
    return changed.size();
}

/// `--READER` picks the reader, and the folder after it, if any, gets its seeds. With no reader, lists them all.
extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::vector<std::string> arguments(*values, *values + *count);
    std::string ids;
    for (const escarp::test::Reader& reader : escarp::test::readers()) {
        ids += reader.id + '\n';
        if (arguments.size() > 2 && arguments[1] == "--" + reader.id) {
            chosenReader() = reader;
            for (int number = 0; const std::string& seed : reader.seeds()) {
                std::ofstream(arguments[2] + "/seed-" + std::to_string(++number), std::ios::binary) << seed;
            }
            return 0;
        }
    }
    std::cout << ids << std::flush;
    std::quick_exit(arguments.size() == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const auto kept = escarp::catchFormatError([&] { return chosenReader().check({data, size}); }); !kept) {
        std::cerr << "Broken promise: " << kept.error().text() << '\n';
        std::abort();
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
