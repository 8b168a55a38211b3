#include "core/text/name_matching.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

namespace escarp {
namespace {

std::string normalizeText(std::string_view text, int options) {
    utf8proc_uint8_t* output = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &output,
                                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, void (*)(void*)> owner(output, std::free);
    if (length == UTF8PROC_ERROR_NOMEM) {
        throw std::bad_alloc();
    }
    return length < 0 ? std::string(text) : std::string(output, output + length);
}

bool isSingleCharacter(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80; }) == 1;
}

} // namespace

std::string foldName(std::string_view name) {
    const std::string composed = normalizeText(name, 0);
    return isSingleCharacter(composed) ? composed
                                       : normalizeText(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string makeNameKey(std::string_view name) {
    constexpr std::string_view wordSeparators = " _-";
    std::string key = foldName(name);
    std::size_t start = key.find_first_of(wordSeparators, key.find_first_not_of(wordSeparators));
    for (std::size_t end = 0; (end = key.find_first_not_of(wordSeparators, start)) != std::string::npos;) {
        key.replace(start, end - start, "-");
        start = key.find_first_of(wordSeparators, start + 1);
    }
    return key;
}

bool isCodeName(std::string_view name) {
    constexpr std::string_view signs = R"(!#$%&*+/<=>?@\^_|~)";
    return !name.contains(' ') && (isSingleCharacter(name) || name.find_first_of(signs) != std::string_view::npos ||
                                   name.starts_with('-') || name.ends_with('-'));
}

} // namespace escarp
