#include "app/storage/level_files.h"
#include "core/formats/gltf/gltf_format.h"
#include "core/formats/level/level_format.h"
#include "core/model/exported_objects.h"
#include "tests/core/formats/godot/scene_fixture.h"
#include "tests/core/formats/random_art.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QTest>

namespace escarp::test {

/// Exports levels as new scenes, and reads and updates those.
class GodotExportTest : public QObject {
    Q_OBJECT

    /// The level file of what a scene holds.
    static QString describeLevel(Level level) {
        for (const auto& [id, object] : GameObjects(level.objects)) {
            if (!isExportedObject(level, object)) {
                level.objects.erase(id);
            }
        }
        level.settings.rulesFile.clear();
        level.settings.exports.clear();
        level.settings.mapLink.reset();
        level.settings.referenceImage.reset();
        level.settings.conflicts = {};
        return QString::fromStdString(valueOrThrow(writeLevelFile(level, {.directory = "/game/maps"})).bytes);
    }

    /// For each remainder of `seed` by 3: no art, tiles, and models.
    static Level createRandomLevel(unsigned seed) {
        Level level = randomLevel(seed, seed % 2 == 0);
        level.rules.art = {};
        level.art = {};
        if (seed % 3 != 0) {
            addRandomArt(level, seed, {});
            remapAssetPaths(level.rules.art.detach(),
                            [](const std::string& path) { return toAbsoluteAssetPath(path, "/game"); });
        }
        if (seed % 3 == 1) {
            level.rules.art.detach().models = {};
        }
        return level;
    }

    static Level createLevel(GridShape shape, const std::string& imagePath = {}) {
        Level level = levelFromRows({"012", "0#3"}, shape);
        level.settings.rows = RowDirection::South;
        level.units.emplace({"hero"}, {{"hero"}, level.rules.unitTypes.front().id, level.settings.teams[0].id, {1, 0}});
        level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{0, 1}}});
        if (!imagePath.empty()) {
            Tileset sheet = createSheet("sheet");
            sheet.path = imagePath;
            level.rules.art.detach().tilesets = {sheet};
            level.rules.art.detach().terrains[level.board.terrainId(level.board.at({0, 0}).terrain)].top = {
                {sheet.id, 1}};
            level.rules.art.detach().sprites[{ArtSubjectKind::ObjectType, "door"}] = {sheet.id, 2};
            addArtLayer(level, "decor", {{{2, 1}, {sheet.id, 9, ArtTransform::fromRotation(90)}}});
        }
        return level;
    }

    static void addModel(Level& level, const std::string& path) {
        ModelArt& models = level.rules.art.detach().models;
        models.assets = {{.id = {"gate"}, .path = path, .scale = 2, .pivot = {0.5, 0, 0}}};
        models.bindings = {{ModelSubject::ObjectType, "door", {{"gate"}}}};
    }

private slots:
    void exportsReadBackAndUpdate() {
        GodotProject project;
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Level level = createRandomLevel(seed);
            const QString scene = project.write(level);
            QCOMPARE(findSceneError(scene), "");
            QCOMPARE(scene.contains("type=\"TileMapLayer\""), seed % 3 == 1);
            QCOMPARE(listChangedLines(describeLevel(level), describeLevel(project.read(scene))), "");
            QCOMPARE(project.update(scene, project.read(scene)), scene);

            const Level other = createRandomLevel(seed + 3);
            const QString updated = project.update(scene, other);
            QCOMPARE(findSceneError(updated), "");
            QCOMPARE(listChangedLines(describeLevel(other), describeLevel(project.read(updated))), "");
        }
    }

    void exportsAreOrdinaryScenes() {
        GodotProject project;
        for (int index = 0; index < 10; ++index) {
            Level level = createLevel(static_cast<GridShape>(index / 2), "/game/art/sheet.png");
            level.settings.rows = index % 2 == 0 ? RowDirection::South : RowDirection::North;
            const QString scene = project.write(level);
            ESCARP_VERIFY_CONTAINS(scene, "path=\"res://art/sheet.png\"");
            ESCARP_VERIFY_CONTAINS(scene, "metadata/open = false");
            // Without the recorded level, the nodes alone give the cells, the terrain and the art.
            const Level plain = project.read(QString(scene).replace("metadata/escarp_level", "metadata/escarp_other"));
            const int y = index % 2 == 0 ? 1 : -1;
            QCOMPARE(plain.board.tileCount(), 6);
            QCOMPARE(plain.board.at({2, y}).height, 3);
            QVERIFY(plain.traversalRuleOf(plain.board.at({1, y}), {}).access == Access::Closed);
            QCOMPARE(plain.grid().distance({0, 0}, {1, y}), level.grid().distance({0, 0}, {1, 1}));
            QVERIFY(listArtTiles(plain, 2).at({2, y}).transform.normalize() == ArtTransform::fromRotation(90));
        }
        Level raised = createLevel(GridShape::Square, "/game/art/sheet.png");
        raised.art.detach().projection.stepPixels = 8;
        ESCARP_VERIFY_CONTAINS(project.write(raised).section("name=\"Cliffs_height2\"", 1).section("\n\n", 0, 0),
                               "position = Vector2(0, -16)");

        Level level = createLevel(GridShape::Square);
        addModel(level, "/game/gate.glb");
        level.board.set({3, 0}, {9000, level.board.at({0, 0}).terrain});
        const QString scene = project.write(level);
        ESCARP_VERIFY_CONTAINS(scene.section("parent=\"Entities/gate\" instance=", 1),
                               "Transform3D(2, 0, 0, 0, 2, 0, 0, 0, 2, -1, 0, 0)");
        const Level plain = project.read(QString(scene).replace("metadata/escarp_level", "metadata/escarp_other"));
        QVERIFY(scene.section("PackedInt32Array", 1).section('\n', 0, 0).count(',') < qsizetype{3} * 60);
        levelFromRows({"012", "0#3"}).board.forEachTile([&](Place place, Tile tile) {
            QCOMPARE(plain.board.at(place).height, tile.height);
        });
        QCOMPARE(plain.settings.stepHeight, level.settings.stepHeight);

        addModel(level, "/elsewhere/gate.glb");
        WriteContext context = project.getWriteContext();
        QCOMPARE(codesOf(writeGodotScene(level, context)->warnings), "art-outside-project");
        context.showsArt = false;
        QVERIFY(!writeGodotScene(level, context)->bytes.contains("ext_resource"));
    }

    void editsInGodotAreReadAndKept() {
        GodotProject project;
        QString scene = project.write(createLevel(GridShape::Square));
        const QString hero = "[node name=\"hero\"" + scene.section("[node name=\"hero\"", 1).section("\n\n", 0, 0);
        scene += '\n' +
                 QString(hero).replace("name=\"hero\"", "name=\"hero2\"").replace("1, 1, 0.25, 0)", "1, 2, 0.5, 0)") +
                 "\n\n[node name=\"Sun\" type=\"DirectionalLight3D\" parent=\".\"]\n";
        scene.replace("metadata/open = false", "metadata/open = true").replace("name=\"Board\"", "name=\"Floor\"");
        scene.replace("PackedInt32Array(", "PackedInt32Array(262147, 0, 40, "); // 3,4,0 with a new item.
        scene.replace("item/0/name", "item/40/name = \"Lava Rock\"\nitem/0/name");
        scene.replace("size = Vector3(1, 0.25, 1)\n\n", "size = Vector3(0.9, 0.25, 0.9)\n\n");

        Level level = project.read(scene);
        QVERIFY(level.units.at({"hero"}).place == Place(1, 0));
        QVERIFY(level.units.at({"entities-hero2"}).place == Place(2, 0));
        QVERIFY(level.objects.at({"gate"}).properties == Properties({{"open", true}}));
        QCOMPARE(level.board.at({3, 0}).height, 5);
        QCOMPARE(level.terrainOf(level.board.at({3, 0}))->name, "Lava Rock");

        level.board.set({0, 0}, level.board.at({3, 0}));
        level.units.erase({"hero"});
        const QString updated = project.update(scene, level);
        QCOMPARE(findSceneError(updated), "");
        QCOMPARE(listChangedLines(describeLevel(level), describeLevel(project.read(updated))), "");
        for (const char* const part :
             {"name=\"Sun\"", "name=\"Floor\"", "Vector3(0.9, 0.25, 0.9)", "\"Lava Rock\"\nitem/0"}) {
            ESCARP_VERIFY_CONTAINS(updated, part);
        }

        // The tile of one layer is painted on that of the terrain, and the layer is duplicated.
        scene = project.write(createLevel(GridShape::Square, "/game/sheet.png"));
        const auto getLayer = [&](const QString& name) {
            return scene.section("[node name=\"" + name + '"', 1).section("\n\n", 0, 0);
        };
        const auto getCells = [&](const QString& name) {
            return getLayer(name).section("PackedByteArray", 1).section('\n', 0, 0);
        };
        scene.replace(getCells("Terrain"), getCells("decor"));
        scene += "\n[node name=\"Copy\"" + getLayer("decor") + '\n';
        level = project.read(scene);
        QCOMPARE(level.art->layers.size(), 3);
        QVERIFY(listArtTiles(level, 1) == listArtTiles(level, 2) && listArtTiles(level, 2).size() == 1);
        level.art.detach().layers[1].tiles.setTile({0, 0}, {{"sheet"}, 3});
        QCOMPARE(listChangedLines(describeLevel(level), describeLevel(project.read(project.update(scene, level)))), "");
    }

    void scenesLoadInGodot() {
        const QString godot = qEnvironmentVariable("ESCARP_GODOT");
        if (godot.isEmpty()) {
            QSKIP("ESCARP_GODOT does not name the executable of Godot 4.3 or later, so no scene was loaded in Godot");
        }
        const TemporaryDirectory directory;
        directory.write("project.godot", "config_version=5\n");
        directory.write("chest.tscn", "[gd_scene format=3]\n\n[node name=\"Chest\" type=\"Node2D\"]\n");
        directory.write("level.gd", "extends Node2D\n");
        directory.write("art/gate.glb", QByteArray::fromStdString(valueOrThrow(writeGltf(levelFromRows({"0"}))).bytes));
        QImage image(128, 128, QImage::Format_RGB32);
        image.fill(Qt::green);
        QVERIFY(image.save(directory.path("art/tiles.png")));
        directory.write("check.gd", contentsOf(ESCARP_SOURCE_DIR "/tests/core/formats/godot/check_scenes.gd"));

        QStringList arguments{"--headless", "--path", directory.path(""), "--script", "res://check.gd", "--"};
        QStringList expected;
        for (int index = 0; index < 15; ++index) {
            const bool hasTiles = index % 3 == 1;
            Level level = createLevel(static_cast<GridShape>(index / 3),
                                      hasTiles ? getAssetPath(directory.path("art/tiles.png")) : "");
            if (index % 3 == 2) {
                addModel(level, getAssetPath(directory.path("art/gate.glb")));
            }
            arguments += QString("level%1.tscn").arg(index);
            ESCARP_VERIFY_OK(writeLevel(level, directory.path(arguments.last())));
            expected += QString("%1: Board has 6 columns; gate is door; hero is %2\n")
                            .arg(arguments.last(), level.units.at({"hero"}).type.text.c_str());
        }
        GodotProject project;
        for (const auto& [name, result] :
             {std::pair("tile-layers", "Ground has 39"), {"tile-map", "Map has 39"}, {"grid-map", "Blocks has 19"}}) {
            const QString scene = readSceneFixture(name);
            Level level = project.read(scene);
            level.board.set({-1, -1}, {});
            level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{0, 1}}});
            arguments += QString(name) + ".tscn";
            directory.write(arguments.last(), project.update(scene, level).toUtf8());
            expected += QString("%1: %2 columns; gate is door\n").arg(arguments.last(), result);
        }
        QCOMPARE(directory.run(godot, {"--headless", "--path", directory.path(""), "--import"}).status, 0);
        const ProgramRun run = directory.run(godot, arguments);
        QVERIFY2(run.status == 0 && !run.err.contains("ERROR"), qPrintable(run.err));
        for (const QString& line : expected) {
            ESCARP_VERIFY_CONTAINS(run.out, line);
        }
    }
};

ESCARP_TEST(GodotExportTest)

} // namespace escarp::test

#include "godot_export_test.moc"
