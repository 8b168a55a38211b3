#include "app/storage/level_files.h"
#include "core/formats/format_error.h"
#include "core/formats/image/png.h"
#include "core/formats/tiled/tiled_format.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

/// The exact text that an update writes into small maps.
class TiledUpdateTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Level&)>;
    using Replacements = std::vector<std::pair<QString, QString>>;

    std::map<std::string, std::string> m_files;
    WrittenLevel m_written;

    ReadContext createContext() {
        return {.resolve = [this](const std::string& path) -> Result<std::string> {
                    return m_files.contains(path) ? Result<std::string>(m_files[path]) : failure("cannot-read", path);
                },
                .resolveDirectory =
                    [](const std::string& path) { return path.starts_with("sets/") ? "/game/sets" : "/game"; }};
    }

    Level readMap(const QString& map) { return valueOrThrow(readTiledMap(map.toStdString(), createContext())).level; }

    QString updateMap(const QString& map, const Edit& edit, const std::string& directory = "/game",
                      bool convertsSyntax = false) {
        const Level original = readMap(map);
        Level level = original;
        edit(level);
        const std::string bytes = map.toStdString();
        const auto update = map.startsWith('{') != convertsSyntax ? updateTmj : updateTmx;
        m_written =
            valueOrThrow(update({bytes, original, createContext()}, level, {.name = "map", .directory = directory}));
        return QString::fromStdString(m_written.bytes);
    }

    static QString applyReplacements(QString text, const Replacements& replacements) {
        for (const auto& [before, after] : replacements) {
            text = text.count(before) == 1 ? text.replace(before, after) : "not unique: " + before;
        }
        return text;
    }

    static Edit paintTile(Place place, const ArtTile& tile, std::size_t layerIndex = 0) {
        return [=](Level& level) { level.art.detach().layers.at(layerIndex).tiles.setTile(place, tile); };
    }

    static QString createXmlMap() {
        return R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- <layer> in a comment -->
<map version="1.10" orientation="orthogonal" width='3' height="2" tilewidth="8" tileheight="8" nextlayerid="5" studio="a>b">
 <tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="4" columns="2">
  <image source="art/set.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="Ground" width="3" height="2">
  <data encoding="csv">
1,2,3,
4,1,2
</data>
 </layer>
 <group id="2" name="G" visible="0" offsetx="2">
  <!-- decoration -->
  <layer id="3" name="Top" width="3" height="2">
   <data encoding="csv">0, 0, 0, 0, 0, 3</data>
  </layer>
  <objectgroup id="4" name="Notes">
   <object id="1" name="a" x="8.5" y="0" width="8" height="8">
    <properties>
     <property name="script" type="file" value="../lua/a.lua"/>
    </properties>
   </object>
  </objectgroup>
 </group>
 <unknown kept="yes"><![CDATA[</map>]]></unknown>
</map>
)";
    }

    /// In Tiled's layout.
    static QString createJsonMap() {
        return R"({ "height":2,
 "infinite":false,
 "layers":[
        {
         "data":[1, 2, 3,
            4, 1, 2],
         "height":2,
         "id":1,
         "name":"Ground",
         "studio":{"kept":[1, null]},
         "type":"tilelayer",
         "visible":true,
         "width":3
        }],
 "nextlayerid":2,
 "orientation":"orthogonal",
 "tileheight":8,
 "tilesets":[
        {
         "firstgid":1,
         "image":"art\/set.png",
         "imageheight":16,
         "imagewidth":16,
         "name":"set",
         "tileheight":8,
         "tilewidth":8
        }],
 "tilewidth":8,
 "width":3
})";
    }

private slots:
    void init() { m_files.clear(); }

    void changesOnlyTheEditedTextOfXml() {
        const std::vector<std::pair<Edit, Replacements>> cases{
            {[](Level& /*level*/) {}, {}},
            {paintTile({1, 1}, {{"set"}, 3, {.flipX = true}}), {{"4,1,2", "4,2147483652,2"}}},
            {paintTile({0, 0}, {{"set"}, 0, {.rotation = 270}}, 1), {{">0, ", ">1610612737, "}}},
            {[](Level& level) { level.art.detach().layers[1].settings.name = "G/<Roof> & \"x\""; },
             {{"\"Top\"", "\"&lt;Roof&gt; &amp; &quot;x&quot;\""}}},
            {[](Level& level) { level.art.detach().layers[1].settings.offset.x = 5; },
             {{R"("Top" width="3" height="2")", R"("Top" width="3" height="2" offsetx="3")"}}},
            {[](Level& level) { level.art.detach().layers[1].settings.isVisible = true; },
             {{" visible=\"0\"", ""}, {"\"Notes\"", R"("Notes" visible="0")"}}},
            {[](Level& level) { level.art.detach().layers.pop_back(); },
             {{"\n  <layer id=\"3\" name=\"Top\" width=\"3\" height=\"2\">\n   <data encoding=\"csv\">0, 0, 0, 0, 0, "
               "3</data>\n  </layer>",
               ""}}},
            {[](Level& level) { addArtLayer(level, "tiled-5", {{{2, 0}, {{"set"}, 1}}}); },
             {{"nextlayerid=\"5\"", "nextlayerid=\"6\""},
              {" </group>\n", " </group>\n <layer id=\"5\" name=\"tiled-5\" width=\"3\" height=\"2\">\n  <data "
                              "encoding=\"csv\">\n0,0,2,\n0,0,0\n</data>\n </layer>\n"}}},
            {paintTile({-1, 0}, {{"set"}, 3}),
             {{"width='3'", "width='4'"},
              {"a>b\">\n", "a>b\">\n <properties>\n  <property name=\"escarpOriginX\" type=\"int\" value=\"-1\"/>\n "
                           "</properties>\n"},
              {R"("Ground" width="3")", R"("Ground" width="4")"},
              {"1,2,3,\n4,1,2", "4,1,2,3,\n0,4,1,2"},
              {R"("Top" width="3")", R"("Top" width="4")"},
              {"0, 3<", "0, 0, 0, 3<"},
              {"8.5", "16.5"}}},
        };
        for (const auto& [edit, replacements] : cases) {
            QString expected = applyReplacements(createXmlMap(), replacements);
            QCOMPARE(updateMap(createXmlMap(), edit), expected);
            QCOMPARE(updateMap(createXmlMap().replace("\n", "\r\n"), edit), expected.replace("\n", "\r\n"));
        }
        QCOMPARE(updateMap(createXmlMap(), cases[0].first, "/game/maps"),
                 applyReplacements(createXmlMap(), {{"\"art/", "\"../art/"}, {"../lua", "../../lua"}}));
    }

    void changesOnlyTheEditedTextOfJson() {
        const std::vector<std::pair<Edit, Replacements>> cases{
            {paintTile({0, 1}, {}), {{"4, 1, 2]", "0, 1, 2]"}}},
            {[](Level& level) {
                 level.art.detach().layers[0].settings.isVisible = false;
                 level.art.detach().layers[0].settings.opacity = 0.5;
             },
             {{"true", "false"}, {"\"studio\"", "\"opacity\":0.5,\n         \"studio\""}}},
            {[](Level& level) { addArtLayer(level, "roof"); },
             {{"\"nextlayerid\":2", "\"nextlayerid\":3"}, {"\"width\":3\n        }", R"("width":3
        }, 
        {
         "data":[0, 0, 0,
            0, 0, 0],
         "height":2,
         "id":2,
         "name":"roof",
         "opacity":1,
         "properties":[
                {
                 "name":"escarpId",
                 "type":"string",
                 "value":"roof"
                }],
         "type":"tilelayer",
         "visible":true,
         "width":3,
         "x":0,
         "y":0
        })"}}},
        };
        for (const auto& [edit, replacements] : cases) {
            QString expected = applyReplacements(createJsonMap(), replacements);
            QCOMPARE(updateMap(createJsonMap(), edit), expected);
            QCOMPARE(updateMap(createJsonMap().replace("\n", "\r\n"), edit), expected.replace("\n", "\r\n"));
            QCOMPARE(updateMap(createJsonMap().remove(' ').remove('\n'), edit),
                     expected.remove(' ').remove('\r').remove('\n'));
        }
        QCOMPARE(updateMap(
                     createJsonMap(), [](Level& /*level*/) {}, "/"),
                 applyReplacements(createJsonMap(), {{"\"art\\/", "\"game\\/art\\/"}}));
    }

    void keepsTheLegacyFormOfJsonProperties() {
        const QString map = applyReplacements(createJsonMap(),
                                              {{" \"tileheight\":8,\n \"tilesets\"", R"( "properties":{"music":"a.ogg"},
 "propertytypes":{"music":"file"},
 "tileheight":8,
 "tilesets")"}});
        ESCARP_VERIFY_CONTAINS(updateMap(map, paintTile({0, -1}, {{"set"}, 0}), "/game/maps"),
                               R"("properties":{"escarpOriginY":-1, "music":"..\/a.ogg"},
 "propertytypes":{"escarpOriginY":"int", "music":"file"},)");
    }

    void addsAndRemovesChunks() {
        const QString map =
            R"(<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8" infinite="1">
	<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"/>
	<layer name="L" width="9" height="9">
		<data>
			<chunk x="0" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk>
			<chunk x="2" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk>
		</data>
	</layer>
</map>)";
        const Edit edit = [](Level& level) {
            paintTile({2, 0}, {})(level);
            paintTile({-1, 0}, {{"set"}, 4})(level);
        };
        QCOMPARE(updateMap(map, edit),
                 applyReplacements(map, {{"\n\t\t\t"
                                          R"(<chunk x="2" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk>)",
                                          ""},
                                         {"<data>", "<data>\n\t\t\t"
                                                    R"(<chunk x="-2" y="0" width="2" height="1">)"
                                                    "\n\t\t\t\t<tile/>\n\t\t\t\t<tile gid=\"5\"/>\n\t\t\t</chunk>"}}));
        const QString json = updateMap(map, edit, "/game", true);
        ESCARP_VERIFY_CONTAINS(json, "\"startx\": -2,");
        ESCARP_VERIFY_CONTAINS(updateMap(json, paintTile({-3, 0}, {{"set"}, 0})), "\"startx\": -4,");
    }

    void addsTilesetsAndRenumbersThem() {
        m_files["sets/b.tsx"] = R"(<tileset version="1.10" name="b" tilewidth="8" tileheight="8" tilecount="2">
<image source="b.png" width="16" height="8"/><tile id="1" type="Wall"/></tileset>)";
        const Edit addTileset = [&](Level& level) {
            Tileset tileset = valueOrThrow(readTiledTileset(m_files["sets/b.tsx"]));
            tileset.source = "/game/sets/b.tsx";
            level.rules.art.detach().tilesets.push_back(tileset);
            paintTile({0, 0}, {{"b"}, 1})(level);
        };
        const QString map = updateMap(createXmlMap(), addTileset);
        QCOMPARE(map, applyReplacements(createXmlMap(),
                                        {{"</tileset>", "</tileset>\n <tileset firstgid=\"5\" source=\"sets/b.tsx\"/>"},
                                         {"1,2,3,", "6,2,3,"}}));
        const QString json = updateMap(createJsonMap(), addTileset);
        ESCARP_VERIFY_CONTAINS(json, R"("image":"sets\/b.png")");
        ESCARP_VERIFY_CONTAINS(json, R"("type":"Wall")");
        // The first tileset's image has gained a row since the map was saved.
        QCOMPARE(updateMap(map, paintTile({1, 0}, {{"set"}, 5})),
                 applyReplacements(map, {{"firstgid=\"5\"", "firstgid=\"7\""}, {"6,2,3,", "8,6,3,"}}));

        Tileset sheet = createSheet("new");
        sheet.name = "Another name";
        sheet.margin = 1;
        sheet.tileOffset = {1, -2};
        sheet.transparentColour = 0xff00ff;
        sheet.transforms.rotation = true;
        sheet.tiles[2] = {.probability = 0.25, .animation = {{3, 90}}};
        sheet.terrainSets = {{.id = {"coast"}, .name = "Coast", .colours = {{"Sand"}}, .patterns = {{4, {{0, 1}}}}}};
        for (const QString& source : {createXmlMap(), createJsonMap()}) {
            Tileset actual = *readMap(updateMap(source, [&](Level& level) {
                                  level.rules.art.detach().tilesets.push_back(sheet);
                                  paintTile({0, 0}, {{"new"}, 2, {.rotation = 30}})(level);
                              })).rules.art->findTileset({"new"});
            QCOMPARE(codesOf(m_written.warnings), "rotation-dropped");
            std::erase_if(actual.tiles, [](const auto& tile) { return tile.first != 2; });
            actual.tiles[2].terrain = {};
            QVERIFY(actual == sheet);
        }
    }

    void convertsEveryPropertyTypeBetweenSyntaxes() {
        const QString properties = R"(
 <properties>
  <property name="flag" type="bool" value="true"/>
  <property name="id" value="007"/>
  <property name="list" type="list">
   <item type="int" value="1"/>
   <item type="list">
    <item type="color" value="#ff102030"/>
   </item>
  </property>
  <property name="stats" type="class" propertytype="Stats">
   <properties>
    <property name="data" type="list">
     <item value="x"/>
    </property>
    <property name="speed" type="float" value="1.5"/>
   </properties>
  </property>
  <property name="text">two
lines</property>
 </properties>)";
        const Edit keep = [](Level& /*level*/) {};
        const QString json =
            updateMap(applyReplacements(createXmlMap(), {{"a>b\">", "a>b\">" + properties}}), keep, "/game", true);
        ESCARP_VERIFY_CONTAINS(QString::fromStdString(m_written.warnings.at(0).text()), "unknown");
        ESCARP_VERIFY_CONTAINS(json, R"("value": "007")");
        ESCARP_VERIFY_CONTAINS(updateMap(json, keep, "/game", true), "studio=\"a&gt;b\">" + properties + "\n <tileset");
    }

    void keepsLatin1() {
        std::string bytes =
            createXmlMap().replace("UTF-8", "ISO-8859-1").replace("comment", "été").toLatin1().toStdString();
        const Level original = valueOrThrow(readTiledMap(bytes)).level;
        Level level = original;
        level.art.detach().layers[0].settings.name = "é€";
        const std::string actual = valueOrThrow(updateTmx({bytes, original, {}}, level, {})).bytes;
        QCOMPARE(actual, bytes.replace(bytes.find("Ground"), 6, "\xe9&#8364;"));
    }

    void writesPaintedTerrainAndHeights() {
        const QString map = R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="a.png" width="32" height="8"/>
<tile id="0"><properties><property name="terrain" value="grass"/></properties></tile>
<tile id="1"><properties><property name="terrain" value="water"/></properties></tile>
<tile id="2"><properties><property name="terrain" value="grass"/><property name="height" value="2"/></properties></tile>
</tileset><layer name="Ground" width="4" height="1"><data encoding="csv">1,2,3,1</data></layer></map>)";
        QCOMPARE(updateMap(map,
                           [](Level& level) {
                               level.board.set({0, 0}, level.board.at({1, 0}));
                               level.board.set({1, 0}, level.board.at({2, 0}));
                               level.board.set({3, 0}, {});
                           }),
                 applyReplacements(map, {{"1,2,3,1", "2,3,3"},
                                         {R"("orthogonal" width="4")", R"("orthogonal" width="3")"},
                                         {R"("Ground" width="4")", R"("Ground" width="3")"}}));
    }

    void writesTheAutotilesOfAPaintedTerrain() {
        Tileset sheet = createSheet("road");
        TerrainSet set{.id = {"road"}, .name = "Road", .type = TerrainSetType::Edge, .colours = {{"Road"}}};
        for (int tile = 0; tile < 4; ++tile) { // Bit 0: joins to the east. Bit 1: joins to the west.
            set.patterns[tile].colours[2] = static_cast<std::uint8_t>(tile % 2);
            set.patterns[tile].colours[6] = static_cast<std::uint8_t>(tile / 2);
        }
        sheet.terrainSets = {set};
        const auto paintRoad = [&](int length) {
            return [=](Level& level) {
                if (level.rules.art->findTileset(sheet.id) == nullptr) {
                    level.rules.art.detach().tilesets.push_back(sheet);
                }
                if (findById(level.rules.terrains, TerrainId{"road"}) == nullptr) {
                    level.rules.terrains.push_back({{"road"}, "Road"});
                }
                level.rules.art.detach().terrains[{"road"}].autotile = {sheet.id, set.id};
                for (int x = 1; x <= length; ++x) {
                    level.board.set({x, 1}, {0, level.board.terrainKey({"road"})});
                }
            };
        };
        const QString map = R"(<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="9"/>
<layer name="Ground" width="5" height="3"><data encoding="csv">1,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1</data></layer></map>)";
        const QString updated = updateMap(map, paintRoad(2));
        ESCARP_VERIFY_CONTAINS(updated, ">1,1,1,1,1, 1,11,12,1,1, 1,1,1,1,1<");
        ESCARP_VERIFY_CONTAINS(updateMap(updated, paintRoad(3)), ">1,1,1,1,1, 1,11,13,12,1, 1,1,1,1,1<");
    }

    void updatesItsOwnExports() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Level level = randomLevel(seed, false);
            level.settings.exports.clear();
            const WrittenLevel exported = valueOrThrow((seed % 2 == 0 ? writeTmx : writeTmj)(level, {.name = "map"}));
            m_files = {{exported.sidecarFiles[0].name, exported.sidecarFiles[0].bytes}};
            const QString map = QString::fromStdString(exported.bytes);
            QCOMPARE(updateMap(map, [](Level& /*level*/) {}), map);
            const Level actual = readMap(updateMap(map, [&](Level& edited) {
                std::mt19937 random(seed);
                const CellRect bounds = edited.board.bounds();
                Terrain& terrain = edited.rules.terrains.front();
                terrain.traversal.everyone.cost = Cost::points(7);
                for (int height = 100; height < 120; ++height) {
                    const Place place{bounds.min.x - 3 + static_cast<int>(random() % 6),
                                      bounds.max.y + 2 - static_cast<int>(random() % 6)};
                    edited.board.set(place, {static_cast<std::int16_t>(height), edited.board.terrainKey(terrain.id),
                                             edited.board.detailKey({.thickness = 1 + height % 3})});
                }
                level = edited;
            }));
            QVERIFY2(actual.board == level.board, qPrintable(QString::number(seed)));
            QVERIFY2(actual == level, qPrintable(QString::number(seed)));
            const Image before = valueOrThrow(decodePng(exported.sidecarFiles[0].bytes, limits::imageSide));
            const Image after = valueOrThrow(decodePng(m_written.sidecarFiles.at(0).bytes, limits::imageSide));
            QVERIFY(after.at(8, 8) == before.at(8, 8) && after.height >= before.height &&
                    after.pixels != before.pixels);
        }
    }

    void keepsLayersThatWereAddedToItsOwnExport() {
        const QString added = R"(<tileset firstgid="17" name="art" tilewidth="32" tileheight="32"/>
<imagelayer id="9" name="Sky"/><layer id="10" name="Decor" width="2" height="1"><data encoding="csv">0,17</data></layer>
</map>)";
        const QString map =
            QString::fromStdString(valueOrThrow(writeTmx(levelFromRows({"12"}), {})).bytes).replace("</map>", added);
        const QString updated = updateMap(map, [](Level& level) { level.board.set({0, 0}, level.board.at({1, 0})); });
        ESCARP_VERIFY_CONTAINS(updated, added);
        QCOMPARE(readMap(updated).board.at({0, 0}).height, 2);
    }

    void rejectsDeepNesting() {
        const std::string bytes =
            createXmlMap()
                .replace("<![CDATA[</map>]]>", QString("<a>").repeated(100'000) + QString("</a>").repeated(100'000))
                .toStdString();
        const Level level = valueOrThrow(readTiledMap(bytes)).level;
        ESCARP_VERIFY_CONTAINS(outcomeOf(updateTmj({bytes, level, {}}, level, {})), "nesting-limit");
    }
};

ESCARP_TEST(TiledUpdateTest)

} // namespace escarp::test

#include "tiled_update_test.moc"
