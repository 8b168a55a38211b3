#include "app/storage/level_files.h"
#include "core/art/art_layout.h"
#include "core/art/tile_image.h"
#include "tests/core/formats/godot/scene_fixture.h"
#include "tests/support/art.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <random>
#include <ranges>
#include <set>

namespace escarp::test {

/// Reads and updates the scenes of games.
class GodotSceneTest : public QObject {
    Q_OBJECT

    /// The centre of a cell in tiles, by the table of layouts in Godot's `TileSet`.
    static PlanPoint computeGodotCentre(int shape, int layout, bool isVertical, Cell cell) {
        const double x = cell.x;
        const double y = cell.y;
        const auto getShift = [&](int line) { return (line % 2 != 0) == (layout == 0) ? 0.5 : 0; };
        const std::array<PlanPoint, 6> rows{{{x + getShift(cell.y), y},
                                             {x + getShift(cell.y), y},
                                             {x + y / 2, y},
                                             {x / 2, 2 * y + x},
                                             {(x + y) / 2, y - x},
                                             {(x - y) / 2, y + x}}};
        const std::array<PlanPoint, 6> columns{{{x, y + getShift(cell.x)},
                                                {x, y + getShift(cell.x)},
                                                {2 * x + y, y / 2},
                                                {x, y + x / 2},
                                                {x + y, (y - x) / 2},
                                                {x - y, (y + x) / 2}}};
        PlanPoint centre = shape == 0 ? PlanPoint{x, y} : (isVertical ? columns : rows).at(layout);
        (isVertical ? centre.x : centre.y) *= std::array{1.0, 0.5, 1.0, 0.75}.at(shape);
        return {centre.x + 0.5, centre.y + 0.5};
    }

    static QString describeTile(const Level& level, Place place) {
        const Tile tile = level.board.at(place);
        const TraversalRule rule = level.traversalRuleOf(tile, level.rules.movementTypes.front().id);
        if (!tile.exists() || rule.access == Access::Closed) {
            return tile.exists() ? "closed" : "hole";
        }
        return QString::fromStdString(level.terrainOf(tile)->name + " cost " + rule.cost.toString() + " height " +
                                      std::to_string(tile.height));
    }

    static void changeObject(Level& level, const std::string& id, const std::function<void(GameObject&)>& change) {
        GameObject object = level.objects.at({id});
        change(object);
        level.objects.setEntity(Entity::from(object));
    }

    static std::vector<Place> listPlaces(const Level& level) {
        std::vector<Place> places;
        level.board.forEachTile([&](Place place, Tile /*tile*/) { places.push_back(place); });
        return places;
    }

    /// Paints tiles that the scene has, or for a `GridMap` changes the highest surface of some columns.
    static void editTiles(Level& level, std::mt19937& random) {
        const std::vector<Place> places = listPlaces(level);
        for (int count = 0; count < 12; ++count) {
            const Place place = places[random() % places.size()];
            const Tile sample = level.board.at(places[random() % places.size()]);
            if (!level.art->layers.empty()) {
                const std::size_t index = random() % level.art->layers.size();
                const std::map<Place, ArtTile> tiles = listArtTiles(level, index);
                ArtTile tile =
                    tiles.empty() ? ArtTile{} : std::next(tiles.begin(), std::ssize(tiles) / 12 * count)->second;
                tile.transform = {random() % 2 == 0, random() % 2 == 0, static_cast<std::int16_t>(random() % 2 * 90)};
                level.art.detach().layers[index].tiles.setTile({place.x - count % 3, place.y},
                                                               count % 4 == 0 ? ArtTile{} : tile);
            } else if (Tile tile = level.board.at(place);
                       tile.exists() && sample.exists() &&
                       !level.board.at({place.x, place.y, place.layer + 1}).exists()) {
                tile.height = static_cast<std::int16_t>(tile.height + static_cast<int>(random() % 5) -
                                                        (place.layer == 0 ? 2 : 0));
                tile.terrain = sample.terrain;
                level.board.set(place, count % 4 == 0 ? Tile{} : tile);
            }
        }
    }

    static void editEntities(Level& level, std::mt19937& random) {
        const std::vector<Place> places = listPlaces(level);
        const auto choosePlace = [&] { return places[random() % places.size()]; };
        for (const auto& [id, object] : GameObjects(level.objects)) {
            changeObject(level, id.text, [&](GameObject& changed) {
                changed.places = {random() % 2 == 0 ? choosePlace() : changed.places[0]};
                changed.properties[random() % 4 == 0 ? "two words" : "gold"] = static_cast<std::int64_t>(random() % 9);
                changed.team.text = random() % 4 == 0 ? level.settings.teams[0].id.text : "";
            });
        }
        level.lanes.modifyEach([&](Lane& lane) { lane.stops.insert(lane.stops.begin() + 1, choosePlace()); });
        const std::string id = "new " + std::to_string(random() % 1000);
        level.units.emplace({id},
                            {{id}, level.rules.unitTypes.front().id, level.settings.teams[0].id, choosePlace(), 1});
        level.regions.emplace({id}, {.id = {id}, .name = "A \"region\"\n", .places = {choosePlace()}});
        level.lanes.emplace({id}, {.id = {id}, .name = id, .stops = {choosePlace(), choosePlace()}});
    }

    static void checkRandomEdits(GodotProject& project, QString scene, unsigned seedCount) {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            std::mt19937 random(seed);
            Level level = project.read(scene);
            QCOMPARE(project.update(scene, level), scene);
            (seed % 2 == 0 ? editTiles : editEntities)(level, random);
            const QString updated = project.update(scene, level);
            const Level reopened = project.read(updated);
            QCOMPARE(codesOf(project.warnings), "");
            QCOMPARE(reopened.art->layers.size(), level.art->layers.size());
            for (std::size_t index = 0; index < level.art->layers.size(); ++index) {
                for (const Place place :
                     level.art->layers[index].tiles.findDifferences(reopened.art->layers[index].tiles)) {
                    ArtTile expected = level.art->layers[index].tiles.getTile(place);
                    ArtTile actual = reopened.art->layers[index].tiles.getTile(place);
                    expected.transform = expected.transform.normalize();
                    actual.transform = actual.transform.normalize();
                    QVERIFY2(actual == expected, place.toString().c_str());
                }
            }
            QVERIFY2(!level.art->layers.empty() || reopened.board == level.board, qPrintable(QString::number(seed)));
            QVERIFY2(seed % 2 == 0 || (reopened.objects == level.objects && reopened.units == level.units &&
                                       reopened.regions == level.regions && reopened.lanes == level.lanes),
                     qPrintable(QString::number(seed)));
            QCOMPARE(findSceneError(updated), findSceneError(scene));
            scene = updated;
        }
    }

    /// Adds the text files of the public project of the scene `name` to `project`, and returns the scene.
    static QString loadPublicScene(GodotProject& project, const QString& name) {
        const QDir root(corpusPath("godot-scenes/" + name.section('/', 0, 0)));
        for (QDirIterator file(root.path(), {"*.tres", "*.tscn"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            project.files["/game/" + root.relativeFilePath(path).toStdString()] = contentsOf(path).toStdString();
        }
        return QString::fromUtf8(contentsOf(corpusPath("godot-scenes/" + name)));
    }

private slots:
    void publicScenesMatchTheirFacts() {
        ESCARP_NEEDS_CORPUS();
        const QJsonObject facts = QJsonDocument::fromJson(contentsOf(corpusPath("godot-scenes/facts.json"))).object();
        QCOMPARE(facts.size(), 4);
        const auto toCell = [](const QJsonValue& pair) { return Cell{pair[0].toInt(), pair.toArray().last().toInt()}; };
        for (const QString& name : facts.keys()) {
            const auto opened = openLevel(corpusPath("godot-scenes/" + name));
            ESCARP_VERIFY_OK(opened);
            const Level& level = opened->level;
            for (const QJsonValue fact : facts[name].toArray()) {
                const CellRect bounds{toCell(fact["min"]), toCell(fact["max"])};
                if (fact["type"] == "GridMap") {
                    QCOMPARE(std::ranges::count(listPlaces(level), 0, &Place::layer), fact["columns"].toInt());
                    QCOMPARE(level.board.heightRange().max, fact["max"][1].toInt() + 1);
                    QVERIFY(level.board.bounds() == bounds);
                    continue;
                }
                const auto layer = std::ranges::find_if(level.art->layers, [&](const ArtLayer& other) {
                    return QString::fromStdString(other.settings.name).section('/', -1) == fact["node"].toString();
                });
                const std::size_t index = fact["layer"].toInt(static_cast<int>(layer - level.art->layers.begin()));
                QCOMPARE(std::ssize(listArtTiles(level, index)), fact["cells"].toInt());
                QVERIFY(fact["type"] == "TileMap" || level.art->layers[index].tiles.computeBounds() == bounds);
                for (const int origin : {0, 1}) {
                    for (const QJsonValue neighbour : fact[QString("neighbours_of_%1_%1").arg(origin)].toArray()) {
                        QCOMPARE(level.grid().distance({origin, origin}, toCell(neighbour)), 1);
                    }
                }
            }
            GodotProject project;
            checkRandomEdits(project, loadPublicScene(project, name), 2);
        }
    }

    void randomEditsSurviveReopening_data() {
        QTest::addColumn<QString>("name");
        for (const char* const name : {"tile-layers", "tile-map", "grid-map"}) {
            QTest::newRow(name) << name;
        }
    }
    void randomEditsSurviveReopening() {
        QFETCH(QString, name);
        GodotProject project;
        checkRandomEdits(project, readSceneFixture(name), 8);
    }

    void everyShapeAndLayoutKeepsItsPixels() {
        GodotProject project;
        for (int index = 0; index < 48; ++index) {
            const int shape = index / 12;
            const int layout = index % 6;
            const bool isVertical = index % 12 >= 6;
            const auto toPixel = [&](Cell cell) {
                const PlanPoint centre = computeGodotCentre(shape, layout, isVertical, cell);
                return PixelPoint{static_cast<int>(centre.x * 32), static_cast<int>(centre.y * 16)};
            };
            const QString settings =
                QString("tile_shape = %1\ntile_layout = %2\ntile_offset_axis = %3\ntile_size = Vector2i(32, 16)\n")
                    .arg(shape)
                    .arg(layout)
                    .arg(isVertical ? 1 : 0);
            const PixelPoint marker = toPixel({-1, 3});
            const QString scene =
                readSceneFixture("tile-map")
                    .replace("sources/0", settings + "sources/0")
                    .replace("Vector2(59, 21)", QString("Vector2(%1, %2)").arg(marker.x + 1).arg(marker.y - 1));
            const Level level = project.read(scene);
            const auto toScreen = [&](Place place) {
                const PixelPoint origin = ArtLayout(level).getCellOrigin(place.cell());
                return PixelPoint{origin.x + toPixel({}).x, origin.y + toPixel({}).y};
            };
            std::set<PixelPoint> expected;
            for (int cell = 0; cell < 40; ++cell) {
                expected.insert(toPixel({cell % 8 - 2, cell / 8 - 1}));
            }
            QVERIFY2(std::set(std::from_range, listPlaces(level) | std::views::transform(toScreen)) == expected,
                     qPrintable(settings));
            QVERIFY2(toScreen(level.objects.at({"treasure"}).places[0]) == marker, qPrintable(settings));
            QCOMPARE(level.grid().isHex(), shape >= 2);
            checkRandomEdits(project, scene, 1);
        }
    }

    void tileDataDecidesHowTheBoardPlays() {
        GodotProject project;
        const QString scene = readSceneFixture("tile-layers");
        const LoadedLevel loaded = valueOrThrow(project.load(scene));
        Level level = loaded.level;
        QCOMPARE(codesOf(loaded.warnings), "undefined-tiles image-unusable");
        QCOMPARE(describeTile(level, {-2, -1}), "Grass cost 1 height 0");
        QCOMPARE(describeTile(level, {2, 1}), "Swamp cost 3 height 0");
        QCOMPARE(describeTile(level, {1, 0}), "closed");  // By its collision polygon.
        QCOMPARE(describeTile(level, {4, 2}), "closed");  // By its custom data.
        QVERIFY(describeTile(level, {5, 2}) != "closed"); // An alternative with no polygon.
        QVERIFY(
            describeTile(project.read(QString(scene).replace("modulate = ", "collision_enabled = false\nmodulate = ")),
                         {1, 0}) != "closed");

        const std::map<Place, ArtTile> decor = listArtTiles(level, 1);
        QVERIFY(decor.at({1, 0}).transform.normalize() == ArtTransform::fromRotation(90));
        const ArtTile& tree = decor.at({4, 2});
        const Tileset& collection = *level.rules.art->findTileset(tree.tileset);
        QCOMPARE(collection.getTilePath(tree.tile), "/game/art/tiles.png");
        QVERIFY(collection.getTileRect(tree.tile) == PixelRect({0, 16}, {16, 32}));
        QVERIFY(getTileOffset(collection, tree.tile, {}, {16, 16}, false) == PixelPoint(-2, 0));
        QVERIFY(getTileOffset(collection, tree.tile, {true}, {16, 16}, false) == PixelPoint(2, 0));
        QCOMPARE(level.art->layers[1].settings.opacity, 0.8);
        QCOMPARE(level.rules.art->tilesets.front().terrainSets.at(0).patterns.at(0).colours[2], 1);
        QVERIFY(level.settings.properties.at("title") == PropertyValue("A \"quoted\" title ] with\n[node two=lines]"));
        QVERIFY(project.read(QChar(0xfeff) + QString(scene).replace("\n", "\r\n")) == level);

        level.board.set({-2, -1}, level.board.at({2, 1}));
        const QString painted = project.update(scene, level);
        QCOMPARE(describeTile(project.read(painted), {-2, -1}), "Swamp cost 3 height 0");
        QCOMPARE(listChangedLines(scene, painted), "tile_map_data");
        QCOMPARE(project.update(QString(scene).replace("\n", "\r\n"), level), QString(painted).replace("\n", "\r\n"));
    }

    void nodesAreEntities() {
        GodotProject project;
        const QString scene = readSceneFixture("tile-layers");
        Level level = project.read(scene);
        QCOMPARE(level.objects.at({"treasure"}).type.text, "chest");
        QVERIFY(level.objects.at({"treasure"}).places == std::vector<Place>({{3, 1}}));
        QVERIFY(level.lanes.at({"patrol"}).stops == std::vector<Place>({{-2, 0}, {2, 2}}));

        changeObject(level, "treasure", [](GameObject& object) {
            object.places = {{2, 1}};
            object.properties["gold"] = std::int64_t{30};
            object.properties["items"] = PropertyList{{"rope"}};
        });
        QString updated = project.update(scene, level);
        QCOMPARE(listChangedLines(scene, updated), "position|gold|items|position");
        ESCARP_VERIFY_CONTAINS(updated, "position = Vector2(43, 21)\ngold = 30\nitems = Array[String]([\"rope\"])");

        GameObject copy = level.objects.at({"treasure"});
        level.objects.emplace({"second"}, copy);
        level.objects.emplace({"reminder"}, {.type = {"note"}, .places = {{0, 1}}});
        updated = project.update(scene, level);
        ESCARP_VERIFY_CONTAINS(
            updated.section("[node name=\"second\" parent=\".\" instance=ExtResource(\"2_chest\")]", 1), "\ngold = 30");
        QVERIFY(!updated.contains("reminder"));

        level = project.read(scene);
        level.objects.erase({"treasure"});
        QCOMPARE(project.update(scene, level), scene);
        QCOMPARE(codesOf(project.warnings), "node-not-removed");
        level.objects.clear();
        updated = project.update(scene, level);
        QVERIFY2(!updated.contains("Treasure") && !updated.contains("chest.tscn") && updated.contains("level.gd"),
                 qPrintable(updated));
    }

    void layersAreAddedChangedAndRemoved() {
        GodotProject project;
        for (const char* const name : {"tile-layers", "tile-map"}) {
            const QString scene = readSceneFixture(name);
            Level level = project.read(scene);
            addArtLayer(level, "roofs", {{{1, 1}, listArtTiles(level).begin()->second}});
            level.art.detach().layers[1].settings.tint = 0xff8000;
            const QString updated = project.update(scene, level);
            level = project.read(updated);
            QCOMPARE(level.art->layers.at(2).id.text, "roofs");
            QCOMPARE(listArtTiles(level, 2).size(), 1);
            QCOMPARE(level.art->layers[1].settings.tint, 0xff8000);

            level.art.detach().layers[0].tiles.setTile({0, 0}, {{"other"}, 1});
            QCOMPARE(project.update(updated, level), updated);
            QCOMPARE(codesOf(project.warnings), "undefined-tiles");
            level.art.detach().layers.pop_back();
            level = project.read(project.update(updated, level));
            QVERIFY(level.art->layers.size() == 2 || level.art->layers[2].tiles.empty());
        }
    }

    void inheritedAndInstancedScenesGetOverrides() {
        GodotProject project;
        project.files["/game/base.tscn"] = readSceneFixture("tile-map").toStdString();
        const QString header =
            "[gd_scene format=3]\n\n[ext_resource type=\"PackedScene\" path=\"../base.tscn\" id=\"1\"]\n\n";
        const QString inherited = header + "[node name=\"Level\" instance=ExtResource(\"1\")]\n";
        const QString instanced =
            header +
            "[node name=\"Level\" type=\"Node2D\"]\n\n[node name=\"Room\" parent=\".\" instance=ExtResource(\"1\")]\n";
        for (const QString& scene : {inherited, instanced}) {
            Level level = project.read(scene);
            level.art.detach().layers[1].tiles.setTile({0, 0}, {});
            const QString updated = project.update(scene, level);
            QCOMPARE(listChangedLines(scene, updated),
                     scene == inherited
                         ? "[node name=\"Map\" parent=\".\"]|layer_1/tile_data"
                         : "[node name=\"Map\" parent=\"Room\"]|layer_1/tile_data|[editable path=\"Room\"]");
            QVERIFY(listArtTiles(project.read(updated), 1) == listArtTiles(level, 1));
        }
        QCOMPARE(project.update(inherited, project.read(inherited), "/game"),
                 QString(inherited).replace("../base", "base"));
    }

    void gridMapItemsBecomeSurfaces() {
        GodotProject project;
        const QString scene = readSceneFixture("grid-map");
        Level level = project.read(scene);
        QCOMPARE(level.settings.stepHeight, 0.5);
        QCOMPARE(describeTile(level, {0, 0}), "Grass cost 1 height 2");
        QCOMPARE(describeTile(level, {1, 0}), "closed");
        QCOMPARE(level.board.at({1, 0}).height, 3);
        QCOMPARE(describeTile(level, {2, 2}), "Road cost 1 height 1");
        QCOMPARE(describeTile(level, {3, 1, 1}), "Grass cost 1 height 5");
        QCOMPARE(level.terrainOf(level.board.at({0, 0}))->colour, 0x339933);
        QVERIFY(level.objects.at({"spawn"}).places == std::vector<Place>({{3, 1, 1}}));

        level.board.set({-1, -1}, {1, level.board.terrainKey({"lava"})});
        QCOMPARE(project.update(scene, level), scene);
        QCOMPARE(codesOf(project.warnings), "unknown-item");

        const auto greybox = project.load(
            QString(scene)
                .replace("mesh_library = SubResource", "mesh_library = ExtResource")
                .replace("format=3]", "format=3]\n[ext_resource path=\"res://items.meshlib\" id=\"MeshLibrary_a\"]"));
        ESCARP_VERIFY_OK(greybox);
        ESCARP_VERIFY_CONTAINS(QString::fromStdString(greybox->warnings.at(0).text()),
                               "choose Save As with the extension .tres");
        QCOMPARE(describeTile(greybox->level, {1, 0}), "Item 1 cost 1 height 2");
    }

    void errorsNameTheirCause_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("expected");
        const auto replace = [](const char* before, const QString& after) {
            return readSceneFixture("tile-map").replace(before, after);
        };
        const auto useTileSet = [&](const QString& path) {
            return replace("tile_set = SubResource(\"TileSet_a\")", "tile_set = ExtResource(\"3_level\")")
                .replace("level.gd", path);
        };
        QTest::newRow("binary tileset") << useTileSet("tiles.res")
                                        << "\"res://tiles.res\" is a binary Godot file. In Godot, open it";
        QTest::newRow("binary scene") << "RSRC" << "godot-binary-resource";
        QTest::newRow("missing tileset") << useTileSet("tiles.tres") << "5: \"res://tiles.tres\" cannot be read";
        QTest::newRow("Godot 3") << replace("format=3", "format=2") << "open and save it in Godot 4";
        QTest::newRow("truncated") << readSceneFixture("tile-map").section("65536", 0, 0)
                                   << "unmatched bracket or quote";
        QTest::newRow("conflict") << replace("format = 2", "<<<<<<< HEAD") << "merge-conflict";
        QTest::newRow("cell count") << replace("PackedInt32Array(", "PackedInt32Array(1, ") << "Map/layer_0/tile_data";
        QTest::newRow("cell syntax") << replace("PackedInt32Array(", "PackedInt32Array(1, 2, 3 4, ") << "bad-tile";
        QTest::newRow("extent") << replace("PackedInt32Array(", "PackedInt32Array(9000, 0, 0, ") << "2048";
        QTest::newRow("no tiles") << replace("type=\"TileMap\"", "type=\"Node2D\"") << "no-tiles";
        QTest::newRow("cycle") << replace("chest.tscn", "self.tscn") << "nesting-limit";
    }
    void errorsNameTheirCause() {
        QFETCH(QString, scene);
        QFETCH(QString, expected);
        GodotProject project;
        project.files["/game/self.tscn"] = scene.toStdString();
        ESCARP_VERIFY_CONTAINS(outcomeOf(project.load(scene)), expected);
    }
};

ESCARP_TEST(GodotSceneTest)

} // namespace escarp::test

#include "godot_scene_test.moc"
