#include "app/storage/level_files.h"
#include "core/formats/level/level_format.h"
#include "core/formats/tiled/tiled_format.h"
#include "tests/support/art.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class TiledArtTest : public QObject {
    Q_OBJECT

    static ReadContext createContext() {
        return {.resolveDirectory = [](const std::string& /*path*/) { return std::string("/game/maps"); }};
    }

private slots:
    void readsTheSameSheetFromXmlAndJson() {
        const auto xml = readTiledTileset(R"(<tileset name="Shore" tilewidth="16" tileheight="8" spacing="2" margin="1">
            <tileoffset x="-3" y="4"/><transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
            <image source="../art/shore.png" trans="ff00ff" width="54" height="20"/>
            <tile id="2" probability="0.5"><animation><frame tileid="3" duration="90"/></animation></tile>
            <wangsets><wangset name="Coast" type="corner"><wangcolor name="Sand" color="#ffff00" probability="1"/>
            <wangcolor name="Sea" color="#0000ff" probability="1"/><wangtile tileid="4" wangid="0,1,0,2,0,2,0,1"/>
            </wangset></wangsets></tileset>)",
                                          createContext());
        const auto json = readTiledTileset(R"({"name": "Shore", "type": "tileset", "tilewidth": 16, "tileheight": 8,
            "spacing": 2, "margin": 1, "tileoffset": {"x": -3, "y": 4}, "transparentcolor": "#ff00ff",
            "transformations": {"hflip": true, "vflip": false, "rotate": true, "preferuntransformed": false},
            "image": "../art/shore.png", "imagewidth": 54, "imageheight": 20,
            "tiles": [{"id": 2, "probability": 0.5, "animation": [{"tileid": 3, "duration": 90}]}],
            "wangsets": [{"name": "Coast", "type": "corner", "colors": [{"name": "Sand", "color": "#ffff00"},
            {"name": "Sea", "color": "#0000ff"}], "wangtiles": [{"tileid": 4, "wangid": [0, 1, 0, 2, 0, 2, 0, 1]}]}]})",
                                           createContext());
        ESCARP_VERIFY_OK(xml);
        ESCARP_VERIFY_OK(json);
        const Tileset expected{.id = {"shore"},
                               .name = "Shore",
                               .path = "/game/art/shore.png",
                               .tileSize = {16, 8},
                               .imageSize = {54, 20},
                               .margin = 1,
                               .spacing = 2,
                               .tileOffset = {-3, 4},
                               .transparentColour = 0xff00ff,
                               .transforms = {.flipX = true, .rotation = true},
                               .tiles = {{2, {.probability = 0.5, .animation = {{3, 90}}}}},
                               .terrainSets = {{.id = {"coast"},
                                                .name = "Coast",
                                                .colours = {{"Sand", 0xffff00}, {"Sea", 0x0000ff}},
                                                .patterns = {{4, {{0, 1, 0, 2, 0, 2, 0, 1}}}}}}};
        QVERIFY(*xml == expected);
        QVERIFY(*json == expected);
        QCOMPARE(xml->getTileIds().size(), 6U);
        QCOMPARE(xml->getTileRect(4), (PixelRect{{19, 11}, {16, 8}}));
    }

    void readsTheTerrainsOfOlderVersions() {
        const auto tileset = readTiledTileset(R"(<tileset name="Old" tilewidth="8" tileheight="8">
            <terraintypes><terrain name="A"/><terrain name="B"/></terraintypes><tile id="0" terrain="0,1,,1"/>
            <wangsets><wangset name="W"><wangedgecolor name="E"/><wangcornercolor name="C"/>
            <wangtile tileid="1" wangid="0x10000001"/></wangset></wangsets></tileset>)");
        ESCARP_VERIFY_OK(tileset);
        QCOMPARE(tileset->terrainSets.size(), 2U);
        QCOMPARE(tileset->terrainSets[0].patterns.at(0), (TerrainPattern{{0, 2, 0, 2, 0, 0, 0, 1}}));
        QCOMPARE(tileset->terrainSets[1].patterns.at(1), (TerrainPattern{{1, 0, 0, 0, 0, 0, 0, 2}}));
        QCOMPARE(tileset->terrainSets[1].type, TerrainSetType::Mixed);
    }

    void rejectsWhatIsNoTileset() {
        ESCARP_VERIFY_CONTAINS(outcomeOf(readTiledTileset(R"(<map orientation="orthogonal" tilewidth="8"/>)")),
                               "not-a-tileset");
        ESCARP_VERIFY_CONTAINS(outcomeOf(readTiledTileset("<tileset tilewidth=\"8\"><wangsets><wangset>\n"
                                                          "<wangtile wangid=\"0,3\"/></wangset></wangsets></tileset>")),
                               "2: wangid is \"0,3\"; expected 8 numbers");
    }

    void importsLayersWithTheirGroupsAndFlags() {
        const auto loaded = readTiledMap(R"(<map orientation="orthogonal" renderorder="left-up" width="3" height="1"
            tilewidth="8" tileheight="8"><tileset firstgid="1" name="A" tilewidth="8" tileheight="8">
            <image source="a.png" width="16" height="8"/></tileset><tileset firstgid="3" name="B" tilewidth="8"
            tileheight="9"><tile id="5"><image source="b.png"/></tile></tileset>
            <group name="G" offsetx="2" opacity="0.5" visible="0"><layer name="L" width="3" height="1" offsetx="1"
            offsety="-4" opacity="0.5"><data encoding="csv">2147483650,0,536870920</data></layer></group></map>)",
                                         createContext());
        ESCARP_VERIFY_OK(loaded);
        const Level& level = loaded->level;
        QVERIFY((level.art->layers.at(0).settings ==
                 ArtLayerSettings{
                     .name = "G/L", .isVisible = false, .opacity = 0.25, .offset = {3, -4}, .traits = LayerTraits{}}));
        QVERIFY((listArtTiles(level) == std::map<Place, ArtTile>{{{0, 0}, {{"a"}, 1, {true, false, 0}}},
                                                                 {{2, 0}, {{"b"}, 5, {false, true, 90}}}}));
        QCOMPARE(level.art->projection.renderOrder, RenderOrder::LeftUp);
        QCOMPARE(level.art->projection.frameMargins, (std::array{0, 4, 3, 0}));
        QCOMPARE(level.rules.art->tilesets[1].getTilePath(5), "/game/maps/b.png");
        QCOMPARE(level.rules.art->tilesets[0].getDefinition(1).terrain,
                 level.board.terrainId(level.board.at({0, 0}).terrain));
    }

    void importsEveryTileOfThePublicMaps() {
        ESCARP_NEEDS_CORPUS();
        const QJsonObject maps = QJsonDocument::fromJson(contentsOf(corpusPath("tiled/facts.json"))).object();
        QVERIFY(!maps.isEmpty());
        for (const QString& name : maps.keys()) {
            const auto opened = openLevel(corpusPath("tiled/" + name));
            ESCARP_VERIFY_OK(opened);
            const QJsonArray layers = maps[name].toObject()["tile_layers"].toArray();
            QVERIFY2(std::ssize(opened->level.art->layers) == layers.size(), qPrintable(name));
            for (int index = 0; index < layers.size(); ++index) {
                QVERIFY2(std::ssize(listArtTiles(opened->level, index)) == layers[index]["tile_count"].toInt(),
                         qPrintable(name));
            }
            QVERIFY2(readLevelFile(writeLevelFile(opened->level)->bytes, {})->level == opened->level, qPrintable(name));
        }
    }

    void readsEveryPublicTileset() {
        ESCARP_NEEDS_CORPUS();
        std::size_t patternCount = 0;
        for (QDirIterator files(corpusPath({}), {"*.tsx", "*.tsj"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const auto tileset = openTileset(files.next());
            ESCARP_VERIFY_OK(tileset);
            for (const TerrainSet& set : tileset->terrainSets) {
                patternCount += set.patterns.size();
            }
            QVERIFY2(!tileset->getTileIds().empty(), qPrintable(files.filePath()));
        }
        QVERIFY(patternCount > 40);
    }
};

ESCARP_TEST(TiledArtTest)

} // namespace escarp::test

#include "tiled_art_test.moc"
