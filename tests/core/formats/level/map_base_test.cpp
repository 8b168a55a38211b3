#include "core/formats/level/map_base.h"

#include "core/formats/level/level_format.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class MapBaseTest : public QObject {
    Q_OBJECT

    static Level withHeight(Level level, Place place, int height) {
        Tile tile = level.board.at(place);
        tile.height = static_cast<std::int16_t>(height);
        level.board.set(place, tile);
        return level;
    }

private slots:
    void restoresAnyBaseFromTheLevelFileAlone() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Level level = randomLevel(seed, seed % 2 == 0);
            Level base = seed % 4 == 3 ? flatLevel(3, 3) : randomLevel(seed + 100, false);
            base.settings.rulesFile.clear();
            level.settings.rulesFile.clear();
            const Result<MapBaseRecord> record = recordMapBase(level, base, {});
            ESCARP_VERIFY_OK(record);
            level.settings.mapLink = MapLink{"maps/ä \"1\".tmx", "tmx", {{"preset", "heights"}}, *record};
            const auto stored = readLevelFile(writeLevelFile(level).value().bytes, {});
            ESCARP_VERIFY_OK(stored);
            QVERIFY(stored->level.settings.mapLink == level.settings.mapLink);

            const Result<Level> restored = restoreMapBase(stored->level, *record, nullptr, {});
            ESCARP_VERIFY_OK(restored);
            QCOMPARE(writeLevelFile(*restored).value().bytes, writeLevelFile(base).value().bytes);
        }
    }

    void recordsOnlyWhatDiffers() {
        const Level flat = flatLevel(3, 3);
        QVERIFY(recordMapBase(withHeight(flat, {1, 1}, 4), flat, {}).value().entries.empty());
        const Level hilly = withHeight(flat, {0, 0}, 1);
        const auto entries = recordMapBase(withHeight(hilly, {1, 1}, 4), hilly, {}).value().entries;
        QCOMPARE(entries.size(), 1U);
        QCOMPARE(entries.begin()->first, "board/y=1");
    }

    void separatesEditsOfTheLevelFileFromChangesOfTheMap() {
        const Level base = levelFromRows({"111", "111", "111", "111"});
        const MapBaseRecord record = recordMapBase(base, base, {}).value();
        const Level edited = withHeight(withHeight(base, {0, 0}, 5), {1, 2}, 6);
        QVERIFY(restoreMapBase(edited, record, &base, {}).value() == base);
        const Level otherRowChanged = withHeight(base, {2, 3}, 2);
        QVERIFY(restoreMapBase(edited, record, &otherRowChanged, {}).value() == base);

        // The rows in doubt are left out, so that a merge takes neither side for unchanged.
        const Level sameRowChanged = withHeight(base, {2, 2}, 2);
        const Level partial = restoreMapBase(edited, record, &sameRowChanged, {}).value();
        QVERIFY(!partial.board.at({0, 2}).exists());
        QCOMPARE(partial.board.at({0, 1}).height, 1);
    }

    void rejectsDamagedEntries() {
        const Level level = flatLevel(2, 2);
        for (const auto& [key, json] : std::map<std::string, std::string>{
                 {"grid", "null"}, {"board/y=0", "7"}, {"a/a/a/a/a/a/a/a/a/a/a/a", "1"}, {"board/[]", "null"}}) {
            QVERIFY2(!restoreMapBase(level, {.entries = {{key, json}}}, nullptr, {}), key.c_str());
        }
    }
};

ESCARP_TEST(MapBaseTest)

} // namespace escarp::test

#include "map_base_test.moc"
