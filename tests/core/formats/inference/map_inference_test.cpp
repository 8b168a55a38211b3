#include "app/storage/level_files.h"
#include "core/edit/cell_state.h"
#include "core/edit/implied_tiles.h"
#include "core/edit/tile_edits.h"
#include "core/formats/image/png.h"
#include "core/formats/level/level_format.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/model/object_effects.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <format>
#include <random>

namespace escarp::test {

class MapInferenceTest : public QObject {
    Q_OBJECT

    static std::string makeProperty(std::string_view name, std::string_view value) {
        return std::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
    }
    static std::string makeTile(int id, std::string_view content, std::string_view attributes = {}) {
        return std::format(R"(<tile id="{}" {}>{}</tile>)", id, attributes, content);
    }
    static std::string makeLayer(std::string_view name, std::string_view gids, std::string_view attributes = {},
                                 std::string_view content = {}) {
        return std::format(R"(<layer name="{}" {}>{}<data encoding="csv">{}</data></layer>)", name, attributes, content,
                           gids);
    }
    /// The tileset has 8 tiles, of which the last (gid 8) is transparent.
    static std::string makeMap(std::string_view tiles, std::string_view layers,
                               std::string_view attributes = R"(orientation="orthogonal" width="3" height="1")") {
        return std::format(R"(<map {} tilewidth="8" tileheight="8"><tileset firstgid="1" name="s" tilewidth="8"
tileheight="8"><image source="s.png"/>{}</tileset>{}</map>)",
                           attributes, tiles, layers);
    }
    static Result<LoadedLevel> readMap(const std::string& map, Mapping mapping = {}, const Mapping& stored = {}) {
        Image image{64, 8};
        for (int index = 0; Image::Pixel& pixel : image.pixels) {
            pixel = {0, 200, 0, static_cast<std::uint8_t>(index++ % 64 < 56 ? 255 : 40)};
        }
        const auto resolve = [&](const std::string& path) -> Result<std::string> {
            return path == "s.png.escarp-mapping" ? writeMappingFile(stored) : encodePng(image);
        };
        return readTiledMap(map, {.resolve = resolve, .mapping = std::move(mapping)});
    }
    /// A word per cell of the first row: `#` if it is closed or else its cost, and then `^` and a height other than 0.
    static QString describeRow(const Level& source) {
        const Level level = bakeObjectEffects(source);
        QStringList words;
        for (int x = 0; x <= level.board.bounds().max.x; ++x) {
            const Tile tile = level.board.at({x, 0});
            const TraversalRule rule = level.traversalRuleOf(tile, {});
            const std::string word = rule.access == Access::Closed ? "#" : rule.cost.toString();
            words << QString::fromStdString(tile.exists() ? word : "_") +
                         (tile.height != 0 ? '^' + QString::number(tile.height) : QString());
        }
        return words.join(' ');
    }
    static QString describeMap(const std::string& map, const Mapping& mapping = {}, const Mapping& stored = {}) {
        const auto loaded = readMap(map, mapping, stored);
        return loaded ? describeRow(loaded->level) : outcomeOf(loaded);
    }
    static QString listTerrains(const Level& level) {
        QStringList names;
        level.board.forEachTile(
            [&](Place, Tile tile) { names << QString::fromStdString(level.terrainOf(tile)->name); });
        return names.join(',');
    }
    static int countClosedTiles(const Level& level) {
        int count = 0;
        level.board.forEachTile(
            [&](Place, Tile tile) { count += level.traversalRuleOf(tile, {}).access == Access::Closed ? 1 : 0; });
        return count;
    }
    static std::string writeGids(const ArtLayer& layer, int side) {
        std::string gids;
        for (int index = 0; index < side * side; ++index) {
            const ArtTile tile = layer.tiles.getTile({index % side, index / side});
            gids += std::format("{}{}", index > 0 ? "," : "", tile.empty() ? 0 : tile.tile + 1);
        }
        return gids;
    }

private slots:
    void blendsATranslucentTileOverGrey() {
        const Level level = readMap(makeMap("", makeLayer("Ground", "1,8,1"))).value().level;
        QCOMPARE(level.terrainOf(level.board.at({0, 0}))->colour, 0x00c800U);
        QCOMPARE(level.terrainOf(level.board.at({1, 0}))->colour, 0xa1c1a1U);
    }

    void recognisesFlagsCostsAndShapes() {
        const auto describe = [](const std::string& content, std::string_view attributes = {}) {
            return describeMap(makeMap(makeTile(1, content, attributes), makeLayer("Ground", "1,2,1")));
        };
        for (const auto& [name, value] :
             std::initializer_list<std::pair<const char*, const char*>>{{"solid", "true"},
                                                                        {"Collides", "1"},
                                                                        {"is_walkable", "False"},
                                                                        {"canWalk", "no"},
                                                                        {"obstacle", ""},
                                                                        {"ge_collide", "true"},
                                                                        {"cost", "-1"},
                                                                        {"movement_cost", "9999"},
                                                                        {"type", "wall"}}) {
            QCOMPARE(name + describe(makeProperty(name, value)), name + QString("1 # 1"));
        }
        QCOMPARE(describe(makeProperty("solid", "false")), "1 1 1");
        QCOMPARE(describe(makeProperty("solid", "granite")), "1 1 1");
        QCOMPARE(describe(makeProperty("cost", "0")), "1 1 1");
        QCOMPARE(describe(makeProperty("MovementCost", "1/2")), "1 0.5 1");
        QCOMPARE(describe(makeProperty("height", "1.5")), "1 1^3 1");
        QCOMPARE(describe("", R"(type="Wall")"), "1 # 1");
        const std::string box = R"(<objectgroup><object width="8" height="8"/></objectgroup>)";
        QCOMPARE(describe(box), "1 # 1");
        QCOMPARE(describe(box + makeProperty("collides", "false")), "1 1 1");
        QCOMPARE(describe(R"(<objectgroup><object width="8" height="0.5"/></objectgroup>)"), "1 1 1");
        QCOMPARE(describe(R"(<objectgroup><object x="8"><polygon points="0,0 0,8 -8,8"/></object></objectgroup>)"),
                 "1 # 1");
        ESCARP_VERIFY_CONTAINS(describe(makeProperty("height", "tall")),
                               "line 2: tileset \"s\": \"s 1\" has height \"tall\"");
    }

    void combinesLayers() {
        const std::string ground = makeLayer("Ground", "1,1,1");
        const std::string hidden = R"(visible="0")";
        const auto describe = [&](const std::string& layer, const std::string& tiles = {},
                                  const Mapping& mapping = {}) {
            return describeMap(makeMap(tiles, ground + layer), mapping);
        };
        for (const char* const name : {"Collision", "tileColliders", "Obstacles", "non-walkable", "Walls", "blocks"}) {
            QCOMPARE(name + describe(makeLayer(name, "0,2,0", hidden)), name + QString("1 # 1"));
        }
        for (const char* const name : {"No collision", "Wall shadows", "Light collisions", "Walkable decor"}) {
            QCOMPARE(name + describe(makeLayer(name, "0,2,0")), name + QString("1 1 1"));
        }
        QCOMPARE(describe(makeLayer("Walkable", "2,0,2", hidden)), "1 # 1");
        QCOMPARE(describe(makeLayer("Walls", "2,2,0") + makeLayer("Collision", "0,2,0")), "1 # 1");
        const std::string solid = makeProperty("solid", "true");
        const std::string door = makeTile(2, makeProperty("solid", "false"));
        QCOMPARE(describe("<group>" + solid + makeLayer("A", "0,2,3") + "</group>", door), "1 # 1");
        QCOMPARE(describe(makeLayer("Draft", "0,2,0", hidden), makeTile(1, solid)), "1 1 1");
        QCOMPARE(describe(makeLayer("Draft", "0,2,0", hidden), makeTile(1, solid), {{"layer:Draft", "as-drawn"}}),
                 "1 # 1");
        QCOMPARE(describe(makeLayer("Meta", "0,2,0", hidden), makeTile(1, solid)), "1 # 1");
        QCOMPARE(describe(makeLayer("A", "2,0,0", R"(offsetx="16")"), makeTile(1, solid)), "1 1 #");
        QCOMPARE(describe(makeLayer("A", "2,0,0", R"(offsetx="4")"), makeTile(1, solid)), "# 1 1");
        QCOMPARE(
            describe(
                R"(<objectgroup name="Collisions" visible="0"><object x="8" width="8" height="8"/></objectgroup>)"),
            "1 # 1");
        // Only a tile that is marked as walkable, and is opaque, is a bridge.
        const std::string walkable = makeProperty("walkable", "true");
        QCOMPARE(describe(makeLayer("A", "2,3,8"),
                          makeTile(0, solid) + makeTile(1, walkable) + door + makeTile(7, walkable)),
                 "1 # #");
        // A collision layer that fills the map has a background tile.
        QCOMPARE(describeMap(makeMap("",
                                     makeLayer("Ground", "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1") +
                                         makeLayer("Collision", "2,3,2,2,2,2,2,2,2,2,2,2,2,2,2,2"),
                                     R"(orientation="orthogonal" width="4" height="4")")),
                 "1 # 1 1");
    }

    void aMapOfOnlyWallsCanHaveAFloor() {
        const std::string tiles = makeTile(0, makeProperty("solid", "true"));
        const std::string map = makeMap(tiles, makeLayer("Maze", "1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1"),
                                        R"(orientation="orthogonal" width="4" height="4")");
        QCOMPARE(codesOf(readMap(map)->warnings), "mostly-closed");
        QCOMPARE(describeMap(map), "# # _ #");
        Level level = readMap(map, {{"empty-cells", "open"}})->level;
        Transaction edit(level);
        ESCARP_VERIFY_OK(edit.setArtTile(0, {1, 0}, {}));
        synchronizeArtAndBoard(edit);
        QCOMPARE(describeRow(level), "# 1 1 #");
    }

    void stacksIsometricFloors() {
        const std::string layers = makeLayer("A", "1,2,2") + makeLayer("B", "0,1,1", R"(offsety="-8")") +
                                   makeLayer("C", "0,8,1", R"(offsety="-16")");
        const auto describe = [&](const std::string& tiles) {
            return describeMap(makeMap(tiles, layers, R"(orientation="isometric" width="3" height="1")"));
        };
        QCOMPARE(describe(makeTile(1, makeProperty("solid", "true"))), "1 1^1 1^2");
        QCOMPARE(describe(makeTile(0, makeProperty("height", "0.5"))), "1^1 1^3 1^5");

        Level level = readMap(makeMap("", layers, R"(orientation="isometric" width="3" height="1")"))->level;
        Transaction edit(level);
        setHeight(edit, {0, 0}, 2);
        setHeight(edit, {2, 0}, 0);
        synchronizeArtAndBoard(edit);
        QCOMPARE(writeGids(level.art->layers[1], 3).substr(0, 5), "1,1,0");
        QCOMPARE(writeGids(level.art->layers[2], 3).substr(0, 5), "1,8,0");
        QCOMPARE(describeRow(level), "1^2 1^1 1");
    }

    void takesTerrainFromNamesBeforeTileIds() {
        const std::string tiles = makeTile(0, makeProperty("terrain", "Bog"), R"(type="Soft")") +
                                  makeTile(1, "", R"(type="Sand")") + makeTile(7, "", R"(type="Flower")");
        const std::string layers =
            makeLayer("A", "1,2,3") + makeLayer("B", "4,8,8") + makeLayer("Notes", "5,5,5", R"(visible="0")");
        const auto loaded = readMap(makeMap(tiles, layers));
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(listTerrains(loaded->level), "Bog,Sand,s 2");
        QCOMPARE(codesOf(loaded->warnings), "no-obstacles");

        const Mapping stored{{"tile:s#2", "water"}, {"terrain:Bog", "cost-3"}};
        const auto answered = readMap(makeMap(tiles, layers), {}, stored);
        QCOMPARE(listTerrains(answered->level), "Bog,Sand,Water");
        QCOMPARE(describeRow(answered->level), "3 1 #");
        QCOMPARE(codesOf(answered->warnings), "");
        QCOMPARE(describeMap(makeMap(tiles, layers), {{"tile:s#2", "as-drawn"}}, stored), "3 1 1");
        QCOMPARE(codesOf(readMap(makeMap(tiles, layers), {}, {{"tile:s#2", "soup"}})->warnings),
                 "bad-choice no-obstacles");
    }

    void paintsTerrainSetsWithTransitions() {
        // Corners clockwise from the top right: all grass, all water, then water on the left, and on the right.
        const std::string set =
            R"(<wangsets><wangset name="w" type="corner"><wangcolor name="Grass"/><wangcolor name="Water"/>
<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
<wangtile tileid="2" wangid="0,1,0,1,0,2,0,2"/><wangtile tileid="3" wangid="0,2,0,2,0,1,0,1"/></wangset></wangsets>)";
        Level level = readMap(makeMap(set, makeLayer("A", "1,1,1")))->level;
        Transaction edit(level);
        setTerrain(edit, {1, 0}, {"water"});
        synchronizeArtAndBoard(edit);
        QCOMPARE(writeGids(level.art->layers[0], 3).substr(0, 5), "4,2,3");
        QCOMPARE(listTerrains(readMap(makeMap(set, makeLayer("A", "4,2,3")))->level), "Grass,Water,Grass");
        QCOMPARE(describeMap(makeMap(set, makeLayer("A", "1,2,5")), {{"tile:s#4", "water"}}), "1 # #");
    }

    /// After each edit of the art or of the board, the board equals that of the art written as a map and read again.
    void editsEqualAFreshRead() {
        constexpr int side = 4;
        const std::string tiles = makeTile(1, makeProperty("terrain", "Bog")) + makeTile(2, makeProperty("cost", "2")) +
                                  makeTile(3, makeProperty("solid", "true")) + makeTile(4, makeProperty("height", "1"));
        const auto readLayers = [&](const std::array<std::string, 3>& gids) {
            return readMap(makeMap(tiles,
                                   makeLayer("Ground", gids[0]) + makeLayer("Top", gids[1]) +
                                       makeLayer("Collision", gids[2], R"(visible="0")"),
                                   R"(orientation="orthogonal" width="4" height="4")"))
                .value()
                .level;
        };
        const Level original = readLayers(
            {"1,1,1,1,2,2,3,3,1,1,5,5,1,4,1,1", "0,0,8,0,0,0,0,0,6,0,0,0,0,0,0,0", "7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"});
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            const auto getInteger = [&](std::size_t count) { return static_cast<int>(random() % count); };
            Level level = readLevelFile(writeLevelFile(original)->bytes, {}).value().level;
            for (int step = 0; step < 20; ++step) {
                Transaction edit(level);
                const Place place{getInteger(side), getInteger(side)};
                const int kind = getInteger(4);
                const TerrainId terrain = original.rules.terrains[getInteger(original.rules.terrains.size())].id;
                const bool wasClosed = level.traversalRuleOf(level.board.at(place), {}).access == Access::Closed;
                const bool exists = level.board.at(place).exists();
                if (kind == 0) {
                    setTerrain(edit, place, terrain);
                } else if (kind == 1) {
                    ESCARP_VERIFY_OK(changeDetail(edit, place, [&](TileDetail& detail) {
                        detail.overrides.everyone.access = wasClosed ? Access::Open : Access::Closed;
                    }));
                } else {
                    const int tile = getInteger(10);
                    const std::size_t layerIndex = getInteger(3);
                    ESCARP_VERIFY_OK(edit.setArtTile(layerIndex, place, tile < 8 ? ArtTile{{"s"}, tile} : ArtTile{}));
                    ESCARP_VERIFY_OK(kind == 2 ? updateImpliedTile(edit, layerIndex, place) : Result<void>());
                }
                synchronizeArtAndBoard(edit);
                edit.commit();
                const std::vector<ArtLayer>& layers = level.art->layers;
                const Level fresh =
                    readLayers({writeGids(layers[0], side), writeGids(layers[1], side), writeGids(layers[2], side)});
                const Tile actual = level.board.at(place);
                const Tile expected = fresh.board.at(place);
                const auto describe = [&](const Level& source, Tile tile) {
                    const TraversalRule rule = source.traversalRuleOf(tile, {});
                    return std::format("seed {} step {} kind {}: {} {} {}", seed, step, kind,
                                       source.board.terrainId(tile.terrain).text, tile.height,
                                       rule.access == Access::Closed ? "closed" : rule.cost.toString());
                };
                QCOMPARE(describe(level, actual).c_str(), describe(fresh, expected).c_str());
                QVERIFY(!exists || kind != 0 || level.board.terrainId(actual.terrain) == terrain);
                QVERIFY(!exists || kind != 1 ||
                        (level.traversalRuleOf(actual, {}).access == Access::Closed) != wasClosed);
            }
        }
    }

    void keepsWhatTheMapCannotHold() {
        const Level original =
            readMap(makeMap("", makeLayer("Ground", "1,2,1") + makeLayer("Collision", "0,0,3")))->level;
        Level level = original;
        Transaction edit(level);
        setHeight(edit, {0, 0}, 3);
        ESCARP_VERIFY_OK(
            changeDetail(edit, {1, 0}, [](TileDetail& detail) { detail.overrides.everyone.access = Access::Closed; }));
        edit.commit();
        QVERIFY((reconcileArt(original, level) == UnexpressedCounts{.heightCount = 1}));
        QCOMPARE(writeGids(level.art->layers[1], 3).substr(0, 5), "0,3,3");

        Transaction paint(level);
        ESCARP_VERIFY_OK(paint.setArtTile(0, {0, 0}, {{"s"}, 5}));
        ESCARP_VERIFY_OK(updateImpliedTile(paint, 0, {0, 0}));
        QCOMPARE(describeRow(level), "1^3 # #");
        QCOMPARE(listTerrains(level), "s 5,s 1,s 0");
    }

    void publicMapsPlayAsInTheirGames() {
        ESCARP_NEEDS_CORPUS();
        const auto open = [](const QString& name) { return openLevel(corpusPath(name)).value().level; };
        for (const auto& [name, row] :
             std::initializer_list<std::pair<QString, QString>>{{"collision-layer", "1 # 1"},
                                                                {"layer-blocked-property", "1 # 1"},
                                                                {"collision-shape", "1 # 1"},
                                                                {"project/class-defaults", "1 # 1"},
                                                                {"cost-minus-one", "1 #"},
                                                                {"half-height", "1^2 1^1"},
                                                                {"stacked-layers", "1 1^1 1^2"},
                                                                {"stacked-blocks", "1^1 1^2 1^3"},
                                                                {"tile-layer-offset", "1 1 # 1"},
                                                                {"tiled-hidden-layer", "1 1 1"},
                                                                {"tiled-group-offset", "_ _ 1 1 # 1 1"}}) {
            QCOMPARE(name + describeRow(open("regressions/tiled/" + name + ".tmx")), name + row);
        }
        QCOMPARE(listTerrains(open("regressions/tiled/clear-top-layer.tmx")), "art 0,art 2,art 1");
        QCOMPARE(listTerrains(open("regressions/tiled/faint-shadow.tmx")), "art 0,art 0");
        QCOMPARE(open("tiled/tiled/examples/orthogonal-outside.tmx").rules.terrains.size(), 4U);
        const Level floors = open("tiled-games/three-floors/map.tmj");
        QCOMPARE(countClosedTiles(floors), 199);
        QCOMPARE(floors.board.at({5, 8}).height - floors.board.at({5, 12}).height, 2);
    }
};

ESCARP_TEST(MapInferenceTest)

} // namespace escarp::test

#include "map_inference_test.moc"
