#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// A large board is millions of words with few distinct values. These convert each distinct word about once, and take
/// no branch that depends on a word's length.
namespace escarp {

/// A direct-mapped cache. No key may be `UINT64_MAX`.
template <typename Value>
class DirectMappedCache {
public:
    /// Sized for about `lookupCount` calls of `getValue`.
    explicit DirectMappedCache(std::size_t lookupCount)
        : m_entries(std::bit_ceil(std::clamp<std::size_t>(lookupCount / 4, 2, maxEntryCount))),
          m_shift(64 - std::countr_zero(m_entries.size())) {}

    /// Calls `compute()` on a miss. The result is valid until the next call.
    template <typename Compute>
    const Value& getValue(std::uint64_t key, const Compute& compute) {
        Entry& entry = m_entries[static_cast<std::size_t>(key * 0x9e3779b97f4a7c15U >> m_shift)];
        if (entry.key != key) [[unlikely]] {
            entry = {key, compute()};
        }
        return entry.value;
    }

private:
    static constexpr std::size_t maxEntryCount = 16384;

    struct Entry {
        std::uint64_t key = UINT64_MAX;
        Value value{};
    };

    std::vector<Entry> m_entries;
    int m_shift;
};

/// The text of a word, padded so that it can be copied with a fixed length.
struct PaddedWord {
    static constexpr std::size_t capacity = 23;

    std::array<char, capacity> characters{};
    std::uint8_t length = 0;

    /// `text` has at most `capacity` characters.
    static PaddedWord create(std::string_view text) {
        PaddedWord word;
        word.length = static_cast<std::uint8_t>(text.copy(word.characters.data(), capacity));
        return word;
    }
    /// `output` has room for `sizeof(PaddedWord)` bytes. Returns the end of the word.
    char* copyTo(char* output) const {
        std::memcpy(output, this, sizeof(PaddedWord));
        return output + length;
    }
};

inline std::uint64_t loadEightBytes(const char* bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t value = 0;
    std::memcpy(&value, bytes, sizeof(value));
    return value;
}

/// Bit n of the result is set if `block[n]` is `character`, for n below 64.
inline std::uint64_t findCharacterBits(const char* block, char character) {
    constexpr std::uint64_t lowBits = 0x7f7f7f7f7f7f7f7f;
    const std::uint64_t pattern = std::uint64_t{0x0101010101010101} * static_cast<unsigned char>(character);
    std::uint64_t bits = 0;
    for (unsigned offset = 0; offset < 64; offset += 8) {
        const std::uint64_t difference = loadEightBytes(block + offset) ^ pattern;
        const std::uint64_t zeroBytes = ~(((difference & lowBits) + lowBits) | difference | lowBits);
        bits |= ((zeroBytes >> 7U) * 0x0102040810204080 >> 56U) << offset;
    }
    return bits;
}

/// Calls `visit(parse(word))` for each part of `text` between two `separator`s, empty parts included. `parse` must
/// depend only on the word, and is skipped for a short word that it has seen.
template <typename Parse, typename Visit>
void forEachParsedWord(std::string_view text, char separator, const Parse& parse, const Visit& visit) {
    constexpr std::size_t blockSize = 64;
    constexpr std::size_t keySize = sizeof(std::uint64_t);
    DirectMappedCache<std::invoke_result_t<Parse, std::string_view>> cache(text.size() / 4);
    const char* const characters = text.data();
    std::size_t start = 0;
    for (std::size_t block = 0; block + blockSize + keySize <= text.size(); block += blockSize) {
        for (std::uint64_t bits = findCharacterBits(characters + block, separator); bits != 0; bits &= bits - 1) {
            const std::string_view word(characters + start, block + std::countr_zero(bits) - start);
            if (word.size() < keySize) [[likely]] {
                // The bit above the word's bytes marks its length.
                const std::uint64_t endBit = std::uint64_t{1} << (8 * word.size());
                const std::uint64_t key = (loadEightBytes(characters + start) & (endBit - 1)) | endBit;
                visit(cache.getValue(key, [&] { return parse(word); }));
            } else {
                visit(parse(word));
            }
            start += word.size() + 1;
        }
    }
    while (start <= text.size()) {
        const std::string_view word = text.substr(start, text.find(separator, start) - start);
        visit(parse(word));
        start += word.size() + 1;
    }
}

} // namespace escarp
