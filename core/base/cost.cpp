#include "core/base/cost.h"

#include "core/base/limits.h"
#include "core/base/number_parsing.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace escarp {

std::optional<double> decimalNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    std::string digits(text.substr(0, text.find_last_not_of(" \t") + 1));
    std::ranges::replace(digits, ',', '.');
    return parseFiniteDouble(digits);
}

std::optional<Cost> Cost::fromNumber(double value) {
    if (!std::isfinite(value) || std::abs(value) > limits::points) {
        return std::nullopt;
    }
    return Cost{std::llround(value * perPoint)};
}

std::optional<Cost> Cost::parse(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto number = decimalNumber(text.substr(0, slash));
    if (!number || slash == std::string_view::npos) {
        return number ? fromNumber(*number) : std::nullopt;
    }
    const auto divisor = decimalNumber(text.substr(slash + 1));
    return divisor && *divisor > 0 ? fromNumber(std::floor(*number * perPoint / *divisor) / perPoint) : std::nullopt;
}

std::string Cost::toString(int decimals) const {
    std::int64_t unit = perPoint;
    for (int place = 0; place < decimals && unit > 1; ++place) {
        unit /= 10;
    }
    const std::int64_t size = unit == 1 ? std::abs(millionths) : (std::abs(millionths) + unit / 2) / unit * unit;
    std::array<char, 32> text{'-'};
    char* end = std::to_chars(&text[millionths < 0 && size > 0 ? 1 : 0], &text[24], size / perPoint).ptr;
    if (size % perPoint != 0) {
        // The leading 1 keeps the zeros, and is then replaced by the point.
        char* const point = end;
        end = std::to_chars(point, &text.back(), perPoint + size % perPoint).ptr;
        *point = '.';
        while (end[-1] == '0') {
            --end;
        }
    }
    return {text.data(), end};
}

} // namespace escarp
