#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace escarp {

constexpr std::string_view base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// With padding, and on one line.
inline std::string encodeBase64(std::string_view bytes) {
    std::string text;
    text.reserve((bytes.size() + 2) / 3 * 4);
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const auto getByte = [&](std::size_t index) {
            return start + index < bytes.size() ? static_cast<unsigned char>(bytes[start + index]) : 0U;
        };
        const unsigned bits = getByte(0) << 16U | getByte(1) << 8U | getByte(2);
        for (unsigned digit = 0; digit < 4; ++digit) {
            text += start + digit <= bytes.size() ? base64Alphabet[bits >> (18 - 6 * digit) & 63U] : '=';
        }
    }
    return text;
}

/// Ignores whitespace and padding. None if `text` has any other character outside the alphabet.
inline std::optional<std::string> decodeBase64(std::string_view text) {
    static constexpr auto values = [] {
        std::array<int, 256> table{};
        table.fill(-1);
        for (int value = 0; value < std::ssize(base64Alphabet); ++value) {
            table[static_cast<unsigned char>(base64Alphabet[value])] = value;
        }
        return table;
    }();
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    unsigned bits = 0;
    unsigned bitCount = 0;
    for (const char character : text) {
        if (const int value = values[static_cast<unsigned char>(character)]; value >= 0) {
            bits = bits << 6U | static_cast<unsigned>(value);
            bitCount += 6;
            if (bitCount >= 8) {
                bitCount -= 8;
                bytes.push_back(static_cast<char>(bits >> bitCount));
            }
        } else if (!std::string_view("= \t\r\n").contains(character)) {
            return std::nullopt;
        }
    }
    return bytes;
}

} // namespace escarp
