#include "core/formats/level/level_format.h"
#include "tests/core/formats/random_art.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ArtJsonTest : public QObject {
    Q_OBJECT

    static Level createLevel(const std::string& imagePath = "/art/town.png") {
        Level level = flatLevel(3, 3);
        level.rules.art.detach().tilesets = {createSheet("town")};
        level.rules.art.detach().tilesets[0].path = imagePath;
        addArtLayer(level, "decor",
                    {{{-1, 0}, {{"town"}, 12}}, {{1, 0}, {{"trees"}, 3, {true, false, 90}}}, {{0, 2}, {{"town"}, 1}}});
        return level;
    }
    static QString write(const Level& level) { return QString::fromStdString(writeLevelFile(level)->bytes); }

private slots:
    void writesNothingForALevelWithoutArt() { QVERIFY(!write(flatLevel(2, 2)).contains("\"art\"")); }

    void readsBackEveryField() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Level level = flatLevel(2, 2);
            addRandomArt(level, seed, seed % 2 == 0 ? UnknownFields{{"mine", "[1]"}} : UnknownFields{});
            const auto loaded = writeLevelFile(level).and_then(
                [](const WrittenLevel& written) { return readLevelFile(written.bytes, {}); });
            ESCARP_VERIFY_OK(loaded);
            QCOMPARE(write(loaded->level), write(level));
            QVERIFY(loaded->level == level);
        }
    }

    void writesALinePerRow() {
        Level level = createLevel();
        const QStringList before = write(level).split('\n');
        ESCARP_VERIFY_CONTAINS(write(level),
                               R"({"y": 0, "x": -1, "tiles": "12 . 1:3xr90", "tilesets": ["town", "trees"]},)");
        level.art.detach().layers[0].tiles.setTile({5, 7}, {{"rocks"}, 2});
        QStringList after = write(level).split('\n');
        QCOMPARE(after.removeIf([](const QString& line) { return line.contains("rocks"); }), 1);
        QCOMPARE(after, before);
    }

    void rejectsMalformedArt_data() {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("word") << "12 ." << "12q ." << "\"12q\" is not a tile reference";
        QTest::newRow("rotation") << "r90" << "r45" << "art.layers[0].rows[0].tiles";
        QTest::newRow("tileset index") << "1:3" << "2:3" << "bad-tile";
        QTest::newRow("tile id") << "12 ." << "99999999999 ." << "bad-tile";
        QTest::newRow("row twice") << R"("y": 2, "x": 0, "tiles": "1")" << R"("y": 0, "x": 9, "tiles": "1")"
                                   << "duplicate-row";
        QTest::newRow("extent") << R"("y": 2, "x": 0, "tiles": "1")" << R"("y": 9000, "x": 0, "tiles": "1")"
                                << "board-limit";
        QTest::newRow("long row") << "12 ." << QString("1 ").repeated(3000) << "board-limit";
        QTest::newRow("opacity") << R"("name": "decor")" << R"("opacity": 2)" << "art.layers[decor]";
        QTest::newRow("tile size") << "[16, 16]" << "[0, 16]" << "art.tilesets[town]";
        QTest::newRow("pair") << "[16, 16]" << "[16]" << "expected 2";
    }
    void rejectsMalformedArt() {
        QFETCH(const QString, original);
        QFETCH(const QString, replacement);
        QFETCH(const QString, expected);
        const QString text = write(createLevel()).replace(original, replacement);
        ESCARP_VERIFY_CONTAINS(outcomeOf(readLevelFile(text.toStdString(), {})), expected);
    }

    void keepsPathsValidInAnotherDirectory() {
        const TemporaryDirectory directory;
        QVERIFY(QDir(directory.path({})).mkpath("levels/act1"));
        const std::string image = getAssetPath(directory.path("missing.png"));
        for (const auto& [file, relative] :
             {std::pair("a.escarp", "\"missing.png\""), std::pair("levels/act1/b.escarp", "\"../../missing.png\"")}) {
            ESCARP_VERIFY_OK(writeLevel(createLevel(image), directory.path(file)));
            ESCARP_VERIFY_CONTAINS(QString(contentsOf(directory.path(file))), relative);
            QVERIFY(openLevel(directory.path(file))->level == createLevel(image));
        }
    }

    void resolvesSharedPathsFromTheRulesFile() {
        const TemporaryDirectory directory;
        QVERIFY(QDir(directory.path({})).mkpath("levels"));
        Level level = createLevel(getAssetPath(directory.path("town.png")));
        level.settings.rulesFile = "../game.escarp-rules";
        ESCARP_VERIFY_OK(writeRules(level.rules, directory.path("game.escarp-rules")));
        ESCARP_VERIFY_OK(writeLevel(level, directory.path("levels/a.escarp")));
        ESCARP_VERIFY_CONTAINS(QString(contentsOf(directory.path("game.escarp-rules"))), "\"image\": \"town.png\"");
        QVERIFY(openLevel(directory.path("levels/a.escarp"))->level == level);
        QVERIFY(openRules(directory.path("game.escarp-rules")) == level.rules);
    }

    void keepsAUriAsItIsWritten() {
        const TemporaryDirectory directory;
        const Level level = createLevel("asset://tiles//town.png");
        ESCARP_VERIFY_OK(writeLevel(level, directory.path("a.escarp")));
        QVERIFY(openLevel(directory.path("a.escarp"))->level == level);
    }
};

ESCARP_TEST(ArtJsonTest)

} // namespace escarp::test

#include "art_json_test.moc"
