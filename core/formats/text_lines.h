#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace escarp {

/// Takes the first line off `text`, with its ending: LF, CRLF or CR.
inline std::string_view takeLine(std::string_view& text) {
    const auto isLineEnd = [](char character) { return character == '\n' || character == '\r'; };
    const auto length = static_cast<std::size_t>(std::ranges::find_if(text, isLineEnd) - text.begin());
    const std::string_view line = text.substr(0, length + (text.substr(length).starts_with("\r\n") ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

/// Without blanks and line endings at either end.
inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Short enough to quote in a message, and cut between letters.
inline std::string excerpt(std::string_view text) {
    std::size_t length = 40;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80) {
        ++length;
    }
    return std::string(text.substr(0, length)) + (length < text.size() ? "…" : "");
}

/// Changes only the letters A to Z, in any locale.
inline std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

} // namespace escarp
