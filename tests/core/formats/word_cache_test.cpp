#include "core/formats/level/tile_words.h"
#include "core/formats/word_cache.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class WordCacheTest : public QObject {
    Q_OBJECT

private slots:
    void wordsEqualThoseOfAPlainSplit() {
        std::mt19937 random(1);
        // With bytes that differ from the separator by one bit, and the null byte that pads a key.
        constexpr std::array characters{',', ',', '-', '\xac', '\0', '\xff', '7'};
        for (int round = 0; round < 400; ++round) {
            std::string text;
            std::vector<std::string> expected(1);
            for (int index = 0; index < round; ++index) {
                text += characters.at(random() % characters.size());
                if (text.back() == ',') {
                    expected.emplace_back();
                } else {
                    expected.back() += text.back();
                }
            }
            std::vector<std::string> words;
            forEachParsedWord(
                text, ',', [](std::string_view word) { return std::string(word); },
                [&](const std::string& word) { words.push_back(word); });
            QCOMPARE(words, expected);
        }
    }

    void aRepeatedWordIsParsedOnce() {
        std::string text;
        for (int index = 0; index < 10000; ++index) {
            text += "12 ";
        }
        int parseCount = 0;
        int wordCount = 0;
        forEachParsedWord(text, ' ', [&](std::string_view) { return ++parseCount; }, [&](int) { ++wordCount; });
        QCOMPARE(wordCount, 10001);
        QVERIFY(parseCount < 30); // The last 72 bytes are not cached.
    }

    void aRunOf64TilesOrMoreIsOneWord() {
        Board board;
        const Tile grass{-12, board.terrainKey({"grass"})};
        std::vector<Tile> tiles(64, grass);
        tiles.resize(64 + 70);
        tiles.resize(64 + 70 + 63, grass);
        std::string expected = "gr-12*64 ...*70";
        for (int index = 0; index < 63; ++index) {
            expected += " gr-12";
        }
        const TileWords words = wordsFor(board, tiles);
        QCOMPARE(words.text, expected);
        QCOMPARE(tilesFrom(words.text, words.key).value(), tiles);
    }
};

ESCARP_TEST(WordCacheTest)

} // namespace escarp::test

#include "word_cache_test.moc"
