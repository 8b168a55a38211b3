#include "core/formats/level/tile_words.h"

#include "core/formats/format_error.h"
#include "core/formats/word_cache.h"

#include <charconv>
#include <unordered_map>

namespace escarp {
namespace {

/// Shorter runs are written out, so that the columns of an ordinary board line up.
constexpr std::ptrdiff_t shortestRun = 64;
constexpr std::size_t longestSymbol = 8;

bool isSymbolLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Two letters: `gr` for `grass`, `dw` for `deep-water`, and `x` for any that are lacking.
std::string stemOf(const std::string& id) {
    std::string letters;
    std::string initials;
    bool startsWord = true;
    for (const char letter : id) {
        if (isSymbolLetter(letter)) {
            letters += letter;
            initials.append(startsWord ? 1 : 0, letter);
        }
        startsWord = !isSymbolLetter(letter);
    }
    std::string stem = initials.size() >= 2 ? initials : letters;
    stem.resize(2, 'x');
    return stem;
}

TerrainSymbols symbolsFor(const Board& board, std::span<const Tile> tiles) {
    std::vector<char> used(board.terrainKeyCount());
    for (const Tile tile : tiles) {
        used[tile.terrain] = 1;
    }
    std::map<TerrainId, Tile::TerrainKey> byId;
    for (std::size_t key = 1; key < used.size(); ++key) {
        if (used[key] != 0) {
            byId.emplace(board.terrainId(static_cast<Tile::TerrainKey>(key)), key);
        }
    }
    constexpr int alphabet = 26;
    TerrainSymbols symbols;
    std::map<std::string, int> usesOfStem;
    for (const auto& [id, key] : byId) {
        std::string symbol = stemOf(id.text);
        for (int clash = usesOfStem[symbol]++; clash > 0; clash /= alphabet) {
            symbol += static_cast<char>('A' + clash % alphabet);
        }
        symbols.emplace_back(symbol, key);
    }
    return symbols;
}

/// Moves `at` over a symbol, and gives its letters as one number.
std::uint64_t takeSymbol(const char*& at, const char* end) {
    std::uint64_t packed = 0;
    for (std::size_t length = 0; at != end && length < longestSymbol && isSymbolLetter(*at); ++length) {
        packed = packed << 8U | static_cast<unsigned char>(*at++);
    }
    return packed;
}

bool takeNumber(const char*& at, const char* end, int& number) {
    const auto [stop, error] = std::from_chars(at, end, number);
    at = stop;
    return error == std::errc{};
}

struct TileRun {
    Tile tile{};
    int length = 0;
};

/// `terrains` is keyed by the result of `takeSymbol`.
TileRun parseTileRun(std::string_view word, const std::unordered_map<std::uint64_t, Tile::TerrainKey>& terrains) {
    if (word.empty()) {
        return {};
    }
    constexpr std::size_t maxQuotedLength = 40;
    const char* at = std::to_address(word.begin());
    const char* const end = at + word.size();
    TileRun run{.length = 1};
    int height = 0;
    bool isWellFormed = true;
    if (*at == '.') {
        at = std::find_if(at, end, [](char character) { return character != '.'; });
    } else if (const auto found = terrains.find(takeSymbol(at, end)); found != terrains.end()) {
        run.tile.terrain = found->second;
        isWellFormed = takeNumber(at, end, height);
    } else {
        throwFormatError("bad-tile", ESCARP_TR("\"%1\" does not begin with a symbol of this row's key"),
                         {std::string(word.substr(0, maxQuotedLength))});
    }
    if (isWellFormed && at != end && *at == '*') {
        isWellFormed = takeNumber(++at, end, run.length) && run.length > 0;
    }
    if (!isWellFormed || at != end) {
        throwFormatError("bad-tile", ESCARP_TR("\"%1\" is not a symbol and a height, such as \"gr2\""),
                         {std::string(word.substr(0, maxQuotedLength))});
    }
    if (height < -limits::height || height > limits::height) {
        throwFormatError("height-limit", ESCARP_TR("the height is %1, and heights stop at ±%2"),
                         {std::to_string(height), std::to_string(limits::height)});
    }
    run.tile.height = static_cast<std::int16_t>(height);
    return run;
}

/// Equal for tiles that have the same word.
std::uint32_t getWordKey(Tile tile) {
    return std::uint32_t{tile.terrain} << 16U | static_cast<std::uint16_t>(tile.height);
}

} // namespace

TileWords wordsFor(const Board& board, std::span<const Tile> tiles) {
    TileWords words{.key = symbolsFor(board, tiles)};
    std::vector<std::string_view> symbolOf(board.terrainKeyCount());
    for (const auto& [symbol, terrain] : words.key) {
        symbolOf[terrain] = symbol;
    }

    DirectMappedCache<PaddedWord> cache(tiles.size());
    words.text.resize(tiles.size() * sizeof(PaddedWord));
    char* output = words.text.data();
    std::ptrdiff_t runLength = 0;
    std::uint32_t previousKey = 0;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        const std::uint32_t key = getWordKey(*tile);
        const PaddedWord& word = cache.getValue(key, [&] {
            return PaddedWord::create(
                tile->exists() ? std::string(symbolOf[tile->terrain]) + std::to_string(tile->height) + ' ' : "... ");
        });
        output = word.copyTo(output);
        runLength = runLength * static_cast<int>(key == previousKey) + 1;
        previousKey = key;
        if (runLength == shortestRun) {
            // Only the run's first word stays, with a count.
            const auto last = std::find_if(tile, tiles.end(), [key](Tile next) { return getWordKey(next) != key; }) - 1;
            output -= (shortestRun - 1) * word.length + 1;
            output = std::ranges::copy('*' + std::to_string(shortestRun + (last - tile)) + ' ', output).out;
            tile = last;
        }
    }
    words.text.resize(tiles.empty() ? 0 : output - words.text.data() - 1);
    return words;
}

Result<std::vector<Tile>> tilesFrom(std::string_view text, const TerrainSymbols& key) {
    std::unordered_map<std::uint64_t, Tile::TerrainKey> terrains;
    for (const auto& [symbol, terrain] : key) {
        if (symbol.empty() || symbol.size() > longestSymbol || !std::ranges::all_of(symbol, isSymbolLetter)) {
            return failure("bad-symbol", ESCARP_TR("the key's symbol \"%1\" is not 1 to 8 letters from a to z"),
                           {symbol});
        }
        const char* start = symbol.data();
        terrains.emplace(takeSymbol(start, start + symbol.size()), terrain);
    }
    return catchFormatError([&] {
        std::vector<Tile> tiles;
        tiles.reserve(std::min<std::size_t>(text.size(), limits::boardSide));
        forEachParsedWord(
            text, ' ', [&](std::string_view word) { return parseTileRun(word, terrains); },
            [&](const TileRun& run) {
                if (run.length > limits::boardSide - std::ssize(tiles)) {
                    throwFormatError("board-limit", ESCARP_TR("the row is longer than the limit of %1 cells"),
                                     {std::to_string(limits::boardSide)});
                }
                if (run.length == 1) {
                    tiles.push_back(run.tile);
                } else {
                    tiles.resize(tiles.size() + run.length, run.tile);
                }
            });
        return tiles;
    });
}

} // namespace escarp
