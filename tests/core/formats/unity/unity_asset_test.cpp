#include "core/formats/unity/unity_format.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class UnityAssetTest : public QObject {
    Q_OBJECT

    static std::string assetWith(const std::string& fields) {
        return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
               "  m_Script: {fileID: 11500000, guid: 00000000000000001e00000000000000, type: 3}\n  m_Name: Old\n" +
               fields;
    }

    static Result<WrittenLevel> writeOver(const std::string& existing, const Level& level, const std::string& guid = {},
                                          const std::string& name = "New") {
        auto written = writeUnityAsset(level, {name, [=] { return existing; }, [=] { return guid; }});
        return written && written->updateError ? std::unexpected(*written->updateError) : written;
    }

    static Level withTile(Level level, Place place, std::optional<std::int16_t> height) {
        level.board.set(place, height ? Tile{*height, level.board.terrainKey({"grass"})} : Tile{});
        return level;
    }

    const std::string m_twoTiles = "  tiles:\n  - {x: 1, y: 3, z: 5}\n  - {x: 0, y: 2, z: 5}\n";
    const std::string m_guid = std::string(32, 'c');

private slots:
    void readsTheVariantsByChoice() {
        ESCARP_NEEDS_CORPUS();
        const auto summary = [](const char* name, const Mapping& mapping) {
            const std::string bytes = contentsOf(corpusPath("unity/") + '/' + name).toStdString();
            const auto loaded = readUnityAsset(bytes, {.mapping = mapping});
            if (!loaded) {
                return QString::fromStdString(loaded.error().code);
            }
            const Board& board = loaded->level.board;
            int sum = 0;
            board.forEachTile([&](Place /*place*/, Tile tile) { sum += tile.height; });
            const bool writesBack = writeOver(bytes, loaded->level).has_value();
            return QString("%1 tiles, %2x%3, sum %4, %5 terrains%6")
                .arg(board.tileCount())
                .arg(board.bounds().width())
                .arg(board.bounds().height())
                .arg(sum)
                .arg(loaded->level.rules.terrains.size())
                .arg(writesBack ? "" : ", kept");
        };
        QCOMPARE(summary("ayasuna/BoardCreator.asset", {}), "choice-needed");
        QCOMPARE(summary("ayasuna/BoardCreator.asset", {{"tiles", "z-up"}}),
                 "67 tiles, 10x9, sum 110, 6 terrains, kept");
        QCOMPARE(summary("blee0730/Board Creator.asset", {{"tiles", "stacked"}}),
                 "21 tiles, 7x3, sum 146, 6 terrains, kept");
        QCOMPARE(summary("kefkajr/Demo.asset", {{"tiles", "records"}}), "31 tiles, 6x6, sum 31, 6 terrains, kept");
        QCOMPARE(summary("AlexTri12/Road.asset", {{"terrain", "tilePrefabsName"}}),
                 "225 tiles, 15x15, sum 855, 9 terrains");
    }

    void fractionsTruncateAsInTheGame() {
        const auto loaded = readUnityAsset(assetWith("  tiles:\n  - {x: -1.9, y: 2.75, z: -0}\n  - {x: 3, y: "
                                                     "0.99999999, z: 1e1}\n  - {z: 2,  x: 4, y: -1.5}\n"));
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(codesOf(loaded->warnings), "fractions-truncated");
        QVERIFY(loaded->level.board == withTile(withTile(withTile({}, {-1, 0}, 2), {3, 10}, 1), {4, 2}, -1).board);
        QCOMPARE(loaded->level.settings.rows, RowDirection::North);
    }

    void unclearAssetsAreNeverGuessedSilently() {
        const auto outcome = [](const std::string& fields) { return outcomeOf(readUnityAsset(assetWith(fields))); };
        const std::string tile = "\n  - {x: 1, y: 3, z: 5}\n";
        QCOMPARE(codesOf(readUnityAsset(assetWith("  cells:" + tile + "  music: 3\n"))->warnings),
                 "other-tile-list fields-not-imported");
        ESCARP_VERIFY_CONTAINS(outcome("  a:" + tile + "  b:" + tile), "could be the tiles: a, b");
        ESCARP_VERIFY_CONTAINS(outcome("  m_EditorClassIdentifier: 'a\n" + m_twoTiles), "bad-yaml");
        ESCARP_VERIFY_CONTAINS(outcome("tiles:" + tile), "bad-yaml");
        ESCARP_VERIFY_CONTAINS(outcome("  health: 3\n"), "not-a-level-asset");
        ESCARP_VERIFY_CONTAINS(outcome("  tiles: |" + std::string("\n    - {x: 1, y: 3, z: 5}\n")), "is not a list");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + m_twoTiles), "duplicate-key: line 10");
        ESCARP_VERIFY_CONTAINS(
            outcome(m_twoTiles + "  - {x: 1, y: 4, z: 5}"),
            "line 10: cell 1,5 is listed twice, first on line 8; no cell would repeat with the axes swapped");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "  - {x: 1, y: 3, z: 5}"), "only one tile");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "  - {x: 1, y: 3, z: 6, w: 1}"), "line 10: this tile is a record");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "  - {x: 1, y: 2,5, z: 6}"), "line 10");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "  - {x: NaN, y: 3, z: 6}"), "coordinate-limit: line 10");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "  - {x: 9000, y: 3, z: 6}"), "board-limit: line 10");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "  - {x: 1, y:"), "bad-yaml: line 10");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "<<<<<<< HEAD\n"), "merge-conflict: line 10");
        ESCARP_VERIFY_CONTAINS(outcome(m_twoTiles + "--- !u!114 &2\nMonoBehaviour: {}\n"), "several objects");
        ESCARP_VERIFY_CONTAINS(outcome("  deep: " + std::string(200, '[') + std::string(200, ']')), "nesting-limit");
    }

    void onlyTheTileLinesChange() {
        for (const char* const ending : {"\n", "\r\n"}) {
            const auto asset = [&](const std::string& tiles) {
                return QByteArray::fromStdString(assetWith("  cells:\n" + tiles + "  # note\n  music: 3"))
                    .replace("\n", ending)
                    .toStdString();
            };
            const std::string before =
                asset("  - {x: 9, y: 1.5, z: 9}\n  - {x: 4.25, y: 1, z: 0}\n  - {x: 2, y: 1, z: 2}\n");
            const Level level = readUnityAsset(before)->level;
            QCOMPARE(writeOver(before, level)->bytes, before);
            const Level edited = withTile(withTile(withTile(level, {4, 0}, -7), {2, 2}, std::nullopt), {-1, 0}, 0);
            QCOMPARE(writeOver(before, edited)->bytes,
                     asset("  - {x: 9, y: 1.5, z: 9}\n  - {x: 4.25, y: -7, z: 0}\n  - {x: -1, y: 0, z: 0}\n"));
        }
    }

    void emptyListsFillAndFullOnesEmpty() {
        const Level one = withTile({}, {1, 5}, 3);
        const std::string filled = assetWith("  tiles:\n  - {x: 1, y: 3, z: 5}\n");
        for (const char* const fields :
             {"", "  tiles: []\n", "  tiles: []", "  tiles:\n", "  tiles:\n  - {x: 7, y: 7, z: 7}"}) {
            QCOMPARE(writeOver(assetWith(fields), one)->bytes, filled);
        }
        QCOMPARE(writeOver(filled, {})->bytes, assetWith("  tiles: []\n"));
        QCOMPARE(writeOver(assetWith("  tiles:\n  - {x: 1, y: 3, z: 5}"), withTile(one, {0, 5}, 2))->bytes,
                 assetWith(m_twoTiles));
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeOver(assetWith("  tiles: []\n  tileSkins: []\n"), one)),
                               "list-out-of-step");
    }

    void listsThatWouldFallOutOfStepAreRejected_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<bool>("mayRaise");
        QTest::addColumn<bool>("mayAdd");
        QTest::newRow("plain") << "  names:\n  - a\n  - b\n" << true << false;
        QTest::newRow("packed integers") << "  kinds: 0100000002000000\n" << true << false;
        QTest::newRow("packed bools") << "  tops: 0100\n" << true << false;
        QTest::newRow("keyed") << "  skins:\n    keys:\n    - {x: 0, y: 2, z: 5}\n    - {x: 1, y: 3, z: 5}\n"
                               << false << false;
        QTest::newRow("sparsely keyed") << "  skins:\n    keys:\n    - {x: 1, y: 3, z: 5}\n" << false << true;
        QTest::newRow("records") << "  r:\n  - at: {x: 1, y: 3, z: 5}\n  - at: {x: 0, y: 2, z: 5}\n" << false << false;
        QTest::newRow("nested") << "  floors:\n  - skins:\n    - a\n    - b\n" << true << false;
        QTest::newRow("nested and packed") << "  floors:\n  - style:\n      tops: 0100\n" << true << false;
        QTest::newRow("unrelated") << "  gold: 1000\n  foes:\n  - a\n  start: {x: 1, y: 3, z: 5}\n" << true << true;
    }

    void listsThatWouldFallOutOfStepAreRejected() {
        QFETCH(QString, field);
        QFETCH(bool, mayRaise);
        QFETCH(bool, mayAdd);
        const std::string asset = assetWith(m_twoTiles + field.toStdString());
        const Level level = readUnityAsset(asset)->level;
        QCOMPARE(writeOver(asset, level)->bytes, asset);
        const auto verdict = [&](const Level& edited) {
            return outcomeOf(writeOver(asset, edited)).section(':', 0, 0);
        };
        QCOMPARE(verdict(withTile(level, {1, 5}, 4)), mayRaise ? "ok" : "list-out-of-step");
        QCOMPARE(verdict(withTile(level, {2, 5}, 4)), mayAdd ? "ok" : "list-out-of-step");
        QCOMPARE(verdict(withTile(withTile(level, {2, 5}, 4), {0, 5}, std::nullopt)),
                 mayAdd ? "ok" : "list-out-of-step");
    }

    void otherFilesAreNotWrittenOver() {
        const Level level = flatLevel(1, 1);
        for (const std::string& existing : {std::string("\0\0\3", 3), std::string("notes"), assetWith("  health: 3\n"),
                                            assetWith("  waypoints:\n  - {x: 1, y: 3, z: 5}\n"),
                                            assetWith("  tiles:\n  - x: 1\n    y: 3\n    z: 5\n")}) {
            const auto written = writeUnityAsset(level, {"New", [&] { return existing; }, [&] { return m_guid; }});
            QVERIFY(!written.value().updatesInPlace);
            QVERIFY(written->updateError);
        }
    }

    void namesStayText() {
        const auto nameLine = [&](const std::string& name) {
            return QString::fromStdString(writeOver({}, {}, m_guid, name)->bytes)
                .section("m_Name: ", 1)
                .section('\n', 0, 0);
        };
        QCOMPARE(nameLine("Level 1"), "Level 1");
        QCOMPARE(nameLine("010"), "\"010\"");
        QCOMPARE(nameLine("No"), "\"No\"");
        QCOMPARE(nameLine("a: b #c"), "\"a: b #c\"");
        QCOMPARE(nameLine("a\ntiles"), "\"a\\ntiles\"");
        QCOMPARE(nameLine("a森"), "\"a\\u68ee\"");
    }

    void whatTheAssetCannotHoldIsSaid() {
        Level level = levelFromRows({"1~", "2"});
        level.settings.rows = RowDirection::South;
        level.units[{"u"}] = {};
        const auto written = writeOver({}, level, m_guid);
        QCOMPARE(codesOf(written->warnings), "terrain-not-written units-not-written rules-not-written rows-negated");
        const Level back = readUnityAsset(written->bytes)->level;
        QCOMPARE(back.board.at({0, -1}).height, 2);
        QCOMPARE(codesOf(writeOver({}, back, m_guid)->warnings), "");

        ESCARP_VERIFY_CONTAINS(outcomeOf(writeOver({}, withTile(level, {0, 0, 1}, 5), m_guid)), "a deck at 0,0,1");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeOver({}, flatLevel(1, 1, GridShape::HexFlatOdd), m_guid)), "unity-hexes");
    }
};

ESCARP_TEST(UnityAssetTest)

} // namespace escarp::test

#include "unity_asset_test.moc"
