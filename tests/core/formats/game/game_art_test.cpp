#include "core/formats/game/game_format.h"
#include "core/formats/losses.h"
#include "core/formats/tiled/tiled_format.h"
#include "tests/core/formats/random_art.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class GameArtTest : public QObject {
    Q_OBJECT

    /// Grass with a top tile, a road of two cells from one rotated piece, and one painted tile.
    static Level createLevel() {
        Level level = levelFromRows({"~~."});
        ArtLibrary& library = level.rules.art.detach();
        library.tilesets = {createSheet("town")};
        library.tilesets[0].transforms.rotation = true;
        library.tilesets[0].terrainSets = {
            {.id = {"road"}, .type = TerrainSetType::Edge, .colours = {{"Road"}}, .patterns = {{9, {{1}}}}}};
        library.terrains[{"grass"}].top = {{{"town"}, 1}};
        library.terrains[{"water"}].autotile = Autotile{{"town"}, {"road"}};
        library.sprites[{ArtSubjectKind::UnitType, "walk"}] = {{"town"}, 1};
        addArtLayer(level, "decor", {{{2, 0}, {{"town"}, 2, {.flipY = true}}}});
        return level;
    }

private slots:
    void givesTheLoaderTheResolvedTileOfEachCell() {
        ESCARP_NEEDS_PROGRAM("mcs");
        const TemporaryDirectory directory;
        const QString source = ESCARP_SOURCE_DIR;
        const ProgramRun compiler = directory.run(
            "mcs", {"-warnaserror", "-r:System.Runtime.Serialization", "-out:check.exe",
                    source + "/resources/loaders/EscarpLevel.cs", source + "/tests/core/formats/peers/ArtCheck.cs"});
        QVERIFY2(compiler.status == 0, qPrintable(compiler.out + compiler.err));
        const auto listArt = [&](const Level& level) {
            const std::string bytes = writeGameExport(level, {.directory = "/game"})->bytes;
            const ProgramRun run =
                directory.run("mono", {"check.exe", directory.write("a.json", QByteArray::fromStdString(bytes))});
            return run.out + run.err;
        };
        QCOMPARE(listArt(createLevel()), "top 2,0: ../art/town.png 16,0 flipX=False rotation=0\n"
                                         "autotile 0,0: ../art/town.png 16,16 flipX=False rotation=90\n"
                                         "autotile 1,0: ../art/town.png 16,16 flipX=False rotation=270\n"
                                         "painted 2,0: ../art/town.png 32,0 flipX=True rotation=180\n"
                                         "unitType walk: tile 1\n");
        QCOMPARE(listArt(flatLevel(2, 2)), "");
    }

    void satisfiesTheSchema() {
        ESCARP_NEEDS_PROGRAM("/usr/bin/python3");
        const TemporaryDirectory directory;
        QStringList arguments{"-m", "jsonschema"};
        for (unsigned seed = 0; seed < 6; ++seed) {
            Level level = levelFromRows({"~..", ". ."}, static_cast<GridShape>(seed % 5));
            addRandomArt(level, seed, {{"mine", "1"}});
            const QByteArray bytes = QByteArray::fromStdString(writeGameExport(level)->bytes);
            QVERIFY(QJsonDocument::fromJson(bytes)["art"].isObject());
            arguments << "-i" << directory.write(QString::number(seed), bytes);
        }
        const ProgramRun run = directory.run("/usr/bin/python3", arguments << ESCARP_SOURCE_DIR
                                                                     "/resources/schemas/game-export.schema.json");
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
    }

    void changesNothingElseInTheExport() {
        QJsonObject withArt = QJsonDocument::fromJson(writeCheckedGameExport(createLevel())->bytes.c_str()).object();
        QVERIFY(withArt.take("art").isObject());
        QCOMPARE(withArt,
                 QJsonDocument::fromJson(writeCheckedGameExport(levelFromRows({"~~."}))->bytes.c_str()).object());
    }

    void warnsOfArtThatIsMissingOrLeftOut() {
        Level level = createLevel();
        QCOMPARE(codesOf(writeGameExport(level)->warnings), "");
        ESCARP_VERIFY_CONTAINS(codesOf(partsLeftOut(level, {})), "art-not-written");
        QVERIFY(!codesOf(partsLeftOut(levelFromRows({"~~."}), {})).contains("art-not-written"));
        QCOMPARE(codesOf(writeTmx(level, {.name = "a"})->warnings), "art-not-shown");
        level.art.detach().layers[0].tiles.setTile({0, 0}, {{"gone"}, 1});
        QCOMPARE(codesOf(writeGameExport(level)->warnings), "unknown-tileset unknown-art-tile");
    }

    void keepsArtThroughATiledMap() {
        const Level level = createLevel();
        const auto loaded =
            readTiledMap(writeTmx(level, {.name = "a", .directory = "/game"})->bytes,
                         {.resolveDirectory = [](const std::string& /*path*/) { return std::string("/game"); }});
        ESCARP_VERIFY_OK(loaded);
        QVERIFY(loaded->level == level);
    }
};

ESCARP_TEST(GameArtTest)

} // namespace escarp::test

#include "game_art_test.moc"
