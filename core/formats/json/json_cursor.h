#pragma once

#include <algorithm>
#include <string_view>

namespace escarp {

/// Whether JSON text holds `character` as it is, within a string.
constexpr auto isVerbatimInJson = [](char character) {
    return character >= ' ' && character <= '~' && character != '"' && character != '\\';
};

/// The number of characters at the start of `text` for which `predicate` holds.
template <typename Predicate>
std::size_t countLeadingCharacters(std::string_view text, const Predicate& predicate) {
    constexpr std::size_t blockSize = 32; // A loop of fixed length with no exit is vectorized.
    std::size_t count = 0;
    for (; count + blockSize <= text.size(); count += blockSize) {
        unsigned char matchCount = 0;
        for (std::size_t index = 0; index < blockSize; ++index) {
            matchCount += predicate(text[count + index]) ? 1 : 0;
        }
        if (matchCount != blockSize) {
            break;
        }
    }
    return std::find_if_not(text.begin() + count, text.end(), predicate) - text.begin();
}

/// Text that the JSON library is parsing. It shows how far the parser has come, and lets a handler take a long plain
/// stretch as a whole, which the parser would go through at a tenth of the speed.
class JsonCursor {
public:
    struct Iterator {
        // NOLINTBEGIN(readability-identifier-naming): the standard library fixes these names.
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;
        // NOLINTEND(readability-identifier-naming)

        JsonCursor* cursor;

        reference operator*() const { return *cursor->m_at; }
        Iterator& operator++() {
            if (++cursor->m_at == cursor->m_hidden.data()) {
                cursor->m_at += cursor->m_hidden.size();
            }
            return *this;
        }
        /// The parser compares only with the end.
        bool operator==(const Iterator& /*end*/) const { return cursor->m_at == cursor->m_end; }
    };

    explicit JsonCursor(std::string_view text) : m_at(std::to_address(text.begin())), m_end(m_at + text.size()) {}

    template <typename Json, typename Handler>
    bool parseWith(Handler& handler) {
        return Json::sax_parse(Iterator{this}, Iterator{this}, &handler);
    }
    const char* reached() const { return m_at; }

    /// For just after a key. If its value lies between `opener` and `closer` and has only letters that are `plain`,
    /// gives those letters, and the parser will see an empty value. Otherwise gives nothing.
    template <typename Plain>
    std::string_view takeValue(char opener, char closer, const Plain& plain) {
        const char* const open = std::find_if(m_at, m_end, [](char letter) { return letter != ':' && letter != ' '; });
        if (open == m_end || *open != opener) {
            return {};
        }
        const char* const close = open + 1 + countLeadingCharacters({open + 1, m_end}, plain);
        m_hidden = close != m_end && *close == closer ? std::string_view(open + 1, close) : std::string_view();
        return m_hidden;
    }

private:
    const char* m_at;
    const char* m_end;
    std::string_view m_hidden;
};

} // namespace escarp
