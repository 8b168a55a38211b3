#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace escarp {

/// The lower-case words of a name, without a plural `s`: `hexRoad_trees` gives `hex`, `road` and `tree`.
inline std::vector<std::string> splitKeywords(std::string_view name) {
    std::string spaced;
    for (const char character : name) {
        const bool followsLowerCase = !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z';
        const bool startsWord = (character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9');
        spaced.append(followsLowerCase && startsWord ? " " : "").push_back(character);
    }
    std::vector<std::string> words;
    for (const auto range : std::views::split(slug(spaced), '-')) {
        std::string& word = words.emplace_back(range.begin(), range.end());
        if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) {
            word.pop_back();
        }
    }
    return words;
}

/// The first of the space-separated `keywords` that is a word of `name`. Empty if there is none.
inline std::string findKeyword(std::string_view name, std::string_view keywords) {
    const std::vector<std::string> words = splitKeywords(name);
    for (const auto keyword : std::views::split(keywords, ' ')) {
        if (std::ranges::contains(words, std::string_view(keyword))) {
            return {keyword.begin(), keyword.end()};
        }
    }
    return {};
}

inline bool hasKeyword(std::string_view name, std::string_view keywords) {
    return !findKeyword(name, keywords).empty();
}

} // namespace escarp
