#pragma once

#include <map>
#include <string>
#include <vector>

namespace escarp::test {

struct ConformanceScript {
    std::map<std::string, std::string> files{}; ///< Game exports, by name.
    std::vector<std::string> lines{};
    std::vector<std::string> answers{}; ///< One for each line.
    /// For each rule, unit interaction and kind of answer, the number of lines whose answer depends on it.
    std::map<std::string, int> coverage{};
};

/// The same on every call.
ConformanceScript createConformanceScript();

} // namespace escarp::test
