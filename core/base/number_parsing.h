#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace escarp {

/// The finite number that all of `text` spells, with a decimal point, in any locale.
std::optional<double> parseFiniteDouble(std::string_view text);

/// `value` for a message, with a decimal point in any locale and without trailing zeros.
std::string formatDouble(double value);

/// The integer that all of `text` spells, if `Integer` can hold it.
template <typename Integer = std::int64_t>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
    Integer value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace escarp
