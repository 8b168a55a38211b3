#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace escarp {

/// Reads a finite number with a decimal point or comma, in any locale.
std::optional<double> decimalNumber(std::string_view text);

/// Movement points, in exact millionths, so that sums are the same on every platform.
struct Cost {
    static constexpr std::int64_t perPoint = 1'000'000;

    std::int64_t millionths = 0;

    static constexpr Cost points(std::int64_t whole) { return {whole * perPoint}; }
    /// The nearest cost; nothing if `value` is not finite or is beyond `limits::points` either side of zero.
    static std::optional<Cost> fromNumber(double value);
    /// Reads `3`, `1.5`, `1,5` or `1/3`, in any locale. A fraction rounds down, so that three thirds fit one point.
    static std::optional<Cost> parse(std::string_view text);

    constexpr double toNumber() const { return static_cast<double>(millionths) / perPoint; }
    /// Decimal text with no trailing zeros, rounded to at most `decimals` places.
    std::string toString(int decimals = 6) const;

    constexpr auto operator<=>(const Cost&) const = default;
    constexpr Cost operator+(Cost other) const { return {millionths + other.millionths}; }
    constexpr Cost operator-(Cost other) const { return {millionths - other.millionths}; }
    constexpr Cost operator*(std::int64_t factor) const { return {millionths * factor}; }
    constexpr Cost& operator+=(Cost other) { return *this = *this + other; }
};

} // namespace escarp
