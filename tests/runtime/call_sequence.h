#pragma once

#include "tests/fuzz/readers.h"

#include <map>

namespace escarp::test {

/// Bytes for the reader `runtime-calls`. The same for the same seed.
std::string createCallSequence(unsigned seed, std::size_t byteCount);

/// Decodes `bytes` into calls of the C ABI, valid or not, and returns how many had each `escarp_status`. Throws a
/// `FormatError` if a call breaks a rule of escarp.h.
std::map<int, int> runCallSequence(std::string_view bytes);

/// `runtime-calls`, which is `runCallSequence`, and `runtime-export`, which makes fixed calls on any bytes that load.
std::vector<Reader> getRuntimeReaders();

} // namespace escarp::test
