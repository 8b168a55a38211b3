#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

/// Marks an English message template for translation. `%1` to `%9` stand for arguments.
#define ESCARP_TR(text) text

namespace escarp {

/// Where in a file something is wrong. Parts that are unknown stay empty or zero.
struct Location {
    std::string file{};
    int line = 0;        ///< From 1.
    std::string field{}; ///< A path inside the file, such as `rules.terrains[2].cost`.
};

/// An error, a warning or an explanation, kept in parts so that it can be translated.
struct Diagnostic {
    std::string code; ///< Stable, for programs and tests: `duplicate-cell`.
    std::string messageTemplate;
    std::vector<std::string> arguments{};
    Location location{};

    /// The template with its arguments filled in.
    std::string message() const;
    /// The location, then the message: `a.asset:17: cell 3,4 is listed twice`.
    std::string text() const;
};

template <typename Value>
using Result = std::expected<Value, Diagnostic>;

inline std::unexpected<Diagnostic> failure(std::string code, std::string messageTemplate,
                                           std::vector<std::string> arguments = {}, Location location = {}) {
    return std::unexpected(
        Diagnostic{std::move(code), std::move(messageTemplate), std::move(arguments), std::move(location)});
}

} // namespace escarp
