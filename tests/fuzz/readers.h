#pragma once

#include <functional>
#include <string>
#include <vector>

namespace escarp::test {

/// One reader of core/formats, with the promises that it makes about any bytes.
struct Reader {
    std::string id{};
    /// Whether the bytes were accepted. Throws a `FormatError` that says which promise was broken.
    std::function<bool(std::string_view bytes)> check{};
    /// Valid inputs, made by the writers.
    std::function<std::vector<std::string>()> seeds = [] { return std::vector<std::string>(); };
};

/// One for each reader in the table of formats, and those of rules, mappings, cost tables and positions.
/// What follows a line `--beside--` in an input is the content of every file that it names.
std::vector<Reader> readers();

} // namespace escarp::test
