#pragma once

#include <string>
#include <string_view>

namespace escarp::tiled {

/// The first line ending of `text`, or `fallback` if it has none.
inline std::string detectLineEnding(std::string_view text, std::string_view fallback) {
    const std::size_t offset = text.find_first_of("\r\n");
    if (offset == std::string_view::npos) {
        return std::string(fallback);
    }
    return std::string(text.substr(offset, text.substr(offset).starts_with("\r\n") ? 2 : 1));
}

/// The last line ending of `prefix` and the indentation after it. Empty unless `prefix` ends with those.
inline std::string getMargin(std::string_view prefix) {
    const std::size_t offset = prefix.find_last_not_of(" \t");
    if (offset == std::string_view::npos || (prefix[offset] != '\n' && prefix[offset] != '\r')) {
        return {};
    }
    return std::string(prefix.substr(offset - (prefix.substr(0, offset + 1).ends_with("\r\n") ? 1 : 0)));
}

} // namespace escarp::tiled
