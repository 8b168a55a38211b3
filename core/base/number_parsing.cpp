#include "core/base/number_parsing.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#ifdef __APPLE__
#include <fast_float/fast_float.h>
#endif

namespace escarp {

std::optional<double> parseFiniteDouble(std::string_view text) {
#ifdef __EMSCRIPTEN__
    // Its std::from_chars takes no double. There is only the C locale; what from_chars would reject is excluded first.
    if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string terminated(text);
    char* stop = nullptr;
    const double value = std::strtod(terminated.c_str(), &stop);
    return *stop == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
#else
#ifdef __APPLE__
    using fast_float::from_chars; // Apple's std::from_chars takes no double.
#else
    using std::from_chars;
#endif
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
#endif
}

std::string formatDouble(double value) {
#ifdef __EMSCRIPTEN__
    // libc++'s std::to_chars would link 100 kB of tables. There is only the C locale, and this has six decimals.
    std::string text = std::to_string(value);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
#else
    constexpr int significantDigits = 15;
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, significantDigits)
                .ptr};
#endif
}

} // namespace escarp
