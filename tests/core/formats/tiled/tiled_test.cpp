#include "app/storage/level_files.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/model/level_art.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace escarp::test {

class TiledTest : public QObject {
    Q_OBJECT

    /// Three cells in a row, with `upper` as a second layer's data and `more` after it.
    static std::string mapWith(const std::string& upper, const std::string& more = "") {
        return R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="gone.png"/>
<tile id="0"><properties><property name="TERRAIN" value="Bog"/><property name="MoveCost" value="2,5"/></properties></tile>
<tile id="1"><properties><property name="height" type="int" value="3"/><property name="passable" value="false"/></properties></tile>
<tile id="2"><properties><property name="cost" value="much"/></properties></tile></tileset>
<layer name="Low" width="3" height="1"><data encoding="csv">1,1,0</data></layer>
<group name="G"><layer name="Top" width="3" height="1">)" +
               upper + "</layer></group>" + more + "</map>";
    }
    static std::string csv(const std::string& gids) { return "<data encoding=\"csv\">" + gids + "</data>"; }
    static TraversalRule passageAt(const Level& level, Place place) {
        return level.traversalRuleOf(level.board.at(place), {});
    }
    static Level withoutTargets(Level level) {
        level.settings.exports.clear();
        return level;
    }

private slots:
    void takesEachPropertyFromTheTopmostTile() {
        const auto loaded = readTiledMap(mapWith(csv("0,2147483650,9")));
        ESCARP_VERIFY_OK(loaded);
        const Level& level = loaded->level;
        QCOMPARE(codesOf(loaded->warnings), "image-unusable");
        QVERIFY((passageAt(level, {0, 0}) == TraversalRule{*Cost::parse("2.5"), Access::Open}));
        QVERIFY((passageAt(level, {1, 0}) == TraversalRule{*Cost::parse("2.5"), Access::Closed}));
        QVERIFY(passageAt(level, {2, 0}) == TraversalRule{});
        QCOMPARE(level.board.at({1, 0}).height, 3);
        QCOMPARE(level.terrainOf(level.board.at({1, 0}))->name, "Bog");
    }

    void terrainNamesMatchByUnicodeAndKeepTheirSigns() {
        std::string map = R"(<map orientation="orthogonal" width="5" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="s" tilewidth="8">)";
        int tileId = 0;
        for (const std::string name : {"Wüste", "WÜSTE", "gr+", "gr", "gr-2"}) {
            map += "<tile id=\"" + std::to_string(tileId++) + R"("><properties><property name="terrain" value=")" +
                   name + "\"/></properties></tile>";
        }
        map += R"(</tileset><layer width="5" height="1"><data encoding="csv">1,2,3,4,5</data></layer></map>)";
        const Level level = readTiledMap(map).value().level;
        std::string names;
        level.board.forEachTile([&](Place, Tile tile) { names += level.terrainOf(tile)->name + ' '; });
        QCOMPARE(names, "Wüste Wüste gr+ gr gr-2 ");
    }

    void followsTheMapping() {
        const std::string map = mapWith(csv("0,0,9"), R"(<objectgroup name="O" offsetx="8">
<object name="Orc" class="spawn" gid="9" x="0" y="8" width="8" height="8"/><object x="-8" y="0" width="16" height="8"/></objectgroup>)");
        const Level level =
            readTiledMap(map,
                         {.mapping = {{"layer:G/Top", "Blocked"}, {"tile:set#0", "raise"}, {"objects:spawn", "unit"}}})
                ->level;
        QCOMPARE(passageAt(level, {2, 0}).access, Access::Closed);
        QCOMPARE(level.board.at({0, 0}).height, 1);
        QVERIFY((level.units.at({"object-1"}).place == Place{1, 0}));
        QVERIFY((level.objects.at({"object-2"}).places == std::vector<Place>{{0, 0}, {1, 0}}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(readTiledMap(map, {.mapping = {{"layer:Low", "lava"}}})),
                               "it can be: as-drawn");
        QVERIFY(readMappingFile(writeMappingFile({{"a \"b\"", "c"}})) == (Mapping{{"a \"b\"", "c"}}));
    }

    void keepsStaggeredDiamondsNeighbours() {
        const std::string map =
            R"(<map orientation="staggered" staggeraxis="y" staggerindex="odd" width="2" height="3" tilewidth="8" tileheight="4">
<tileset firstgid="1" name="s" tilewidth="8"/><layer width="2" height="3"><data encoding="csv">1,1,2,0,1,1</data></layer></map>)";
        const Level level = readTiledMap(map)->level;
        QCOMPARE(level.terrainOf(level.board.at({1, 0}))->name, "s 1");
        for (Side side = 0; side < 4; ++side) {
            QVERIFY(level.board.at(Place::at(level.grid().neighbour({1, 0}, side), 0)).exists());
        }
    }

    void rejectsWithTheCause() {
        const auto outcome = [](const std::string& upper, const std::string& more = "") {
            return outcomeOf(readTiledMap(mapWith(upper, more)));
        };
        ESCARP_VERIFY_CONTAINS(outcome(csv("1,1")), "only 2 tiles");
        ESCARP_VERIFY_CONTAINS(outcome(csv("1,x,1")), "line 7");
        ESCARP_VERIFY_CONTAINS(outcome(csv("3,0,0")), "\"set 2\" has cost \"much\"");
        ESCARP_VERIFY_CONTAINS(outcome("<data>"), "bad-xml");
        ESCARP_VERIFY_CONTAINS(outcome(csv("0,0,0"), R"(<tileset firstgid="50" source="a.tsx"/>)"), "missing:a.tsx");
        ESCARP_VERIFY_CONTAINS(outcome(csv("0,0,0"), R"(<layer width="50000" height="50000"/>)"), "board-limit");
        const QByteArray bomb = qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64();
        ESCARP_VERIFY_CONTAINS(
            outcome(R"(<data encoding="base64" compression="zlib">)" + bomb.toStdString() + "</data>"),
            "more than the 3 that fit");
    }

    void matchesTheFactsOfThePublicMaps() {
        ESCARP_NEEDS_CORPUS();
        const QJsonObject maps = QJsonDocument::fromJson(contentsOf(corpusPath("tiled/facts.json"))).object();
        QVERIFY(!maps.isEmpty());
        for (const QString& name : maps.keys()) {
            const QJsonObject facts = maps[name].toObject();
            const QString path = corpusPath("tiled/" + name);
            std::vector<ImportOption> layers;
            const auto opened = openLevel(path, {}, &layers);
            QCOMPARE(name + ' ' + outcomeOf(opened), name + " ok");
            QCOMPARE(opened->level.board.tileCount(), facts["occupied_cells"].toInt());
            std::erase_if(layers, [](const ImportOption& choice) { return !choice.key.starts_with("layer:"); });
            const QJsonArray layerFacts = facts["tile_layers"].toArray();
            QCOMPARE(std::ssize(layers), layerFacts.size());
            for (int shown = 0; shown < layerFacts.size(); ++shown) {
                Mapping alone;
                for (const ImportOption& layer : layers) {
                    alone[layer.key] = layer.key == layers[shown].key ? "as-drawn" : "ignore";
                }
                const Level level = openLevel(path, alone)->level;
                QCOMPARE(level.board.tileCount(), layerFacts[shown]["tile_count"].toInt());
                if (const CellRect bounds = level.board.bounds();
                    !bounds.empty() && facts["orientation"] != "staggered") {
                    const auto [x, y] = level.art->layers[shown].settings.traits->cellOffset;
                    QCOMPARE(QJsonArray({bounds.min.x - x, bounds.min.y - y, bounds.max.x - x, bounds.max.y - y}),
                             layerFacts[shown]["bounds_x0_y0_x1_y1"].toArray());
                }
            }
        }
    }

    void losesNothing() {
        for (unsigned seed = 0; seed < 32; ++seed) {
            const Level level = withoutTargets(randomLevel(seed, seed % 2 == 1));
            const auto written = (seed % 4 < 2 ? writeTmx : writeTmj)(level, {"a"});
            ESCARP_VERIFY_OK(written);
            const auto back = readTiledMap(written->bytes);
            ESCARP_VERIFY_OK(back);
            QVERIFY2(back->level == level, qPrintable(QString::number(seed)));
        }
    }

    void losesNothingWhenTiledSavesIt() {
        if (QStandardPaths::findExecutable("tiled").isEmpty()) {
            QSKIP("Tiled is not installed");
        }
        const TemporaryDirectory scratch;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const Level level = withoutTargets(randomLevel(seed, seed % 3 == 0));
            const QString ours = scratch.path(seed % 2 == 0 ? "a.tmx" : "a.tmj");
            const QString theirs = scratch.path(seed % 4 < 2 ? "b.tmx" : "b.tmj");
            ESCARP_VERIFY_OK(writeLevel(level, ours));
            const ProgramRun run =
                scratch.run("env", {"QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + scratch.path("config"), "tiled",
                                    "--export-map", seed % 4 < 2 ? "tmx" : "json", ours, theirs});
            QVERIFY2(run.status == 0, qPrintable(run.err));
            const auto back = openLevel(theirs);
            ESCARP_VERIFY_OK(back);
            QVERIFY2(back->level == level, qPrintable(QString::number(seed)));
        }
    }

    void replacesOnlyWhatItMade() {
        const TemporaryDirectory scratch;
        scratch.write("a.tmx.png", "art");
        ESCARP_VERIFY_OK(writeLevel(levelFromRows({"12"}), scratch.path("a.tmx")));
        const QByteArray first = scratch.read("a.tmx-2.png");
        ESCARP_VERIFY_OK(writeLevel(levelFromRows({"34"}), scratch.path("a.tmx")));
        QCOMPARE(scratch.read("a.tmx.png"), "art");
        QVERIFY(first.startsWith("\x89PNG"));
        QVERIFY(scratch.read("a.tmx-2.png") != first);
        const QString foreign = scratch.write("b.tmx", QByteArray::fromStdString(mapWith(csv("0,0,0"))));
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevel(flatLevel(1, 1), foreign)), "protected-file");
    }
};

ESCARP_TEST(TiledTest)

} // namespace escarp::test

#include "tiled_test.moc"
