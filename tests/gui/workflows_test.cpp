#include "app/storage/level_files.h"
#include "app/storage/stamp_files.h"
#include "core/edit/clip.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/entities.h"

#include <QClipboard>

namespace escarp::test {

class WorkflowsTest : public GuiTestCase {
    Q_OBJECT

    QTemporaryDir m_folder;

    void startLevel(const QString& preset, const QString& size) {
        EditorDriver& ui = driver();
        ui.key("Ctrl+N");
        ui.click("preset." + preset);
        ui.fill("columns", size);
        ui.fill("rowCount", size);
        ui.click("createLevel");
        ui.picture();
        ui.key("3");
        ui.waitForRest();
    }
    void drag(Place from, Place to) { driver().drag(driver().at(from), driver().at(to)); }
    void click(Place place) { driver().click(driver().at(place)); }
    std::ptrdiff_t tilesOf(const std::string& terrain) {
        return std::ranges::count(placesOf(driver().level().board), terrain,
                                  [&](Place place) { return driver().terrain(place); });
    }
    /// As the game would get it.
    Level exported() {
        const QString path = m_folder.filePath(QTest::currentTestFunction() + QString(".json"));
        driver().answerWithFile(path);
        driver().key("Ctrl+Shift+E");
        return openLevel(path).value().level;
    }

private slots:
    void riverCrossing() {
        EditorDriver& ui = driver();
        startLevel("heights", "14");
        ui.key("M");
        ui.choose("ink", "Set height");
        ui.fill("brushHeight", "5");
        drag({0, 0}, {4, 13});
        drag({9, 0}, {13, 13});
        ui.fill("brushHeight", "9");
        drag({10, 10}, {13, 13});
        ui.click("shelf0.water");
        drag({5, 0}, {8, 13});
        QCOMPARE(tilesOf("water"), 56);
        ui.key("E");
        drag({0, 0}, {1, 0});
        ui.key("S");
        drag({11, 8}, {11, 10});
        ui.key("D");
        ui.click("shelf0.planks");
        drag({4, 6}, {9, 7});
        QCOMPARE(tilesOf("planks"), 8);

        ui.key("Shift+O");
        drag({1, 4}, {1, 8});
        QCOMPARE(getRegionOfTeam(ui.level(), "player").places.size(), 5U);
        ui.click("shelf2.enemy");
        ui.key("U");
        for (int y = 0; y < 6; ++y) {
            drag({12, y}, {10, y});
        }
        QCOMPARE(std::ranges::count(ui.level().units, 2, [](const auto& entry) { return entry.second.facing; }), 6);

        ui.click("shelf2.player");
        ui.key("P");
        click({9, 12});
        for (const QString type : {"squire", "lancer", "flier"}) {
            ui.click("shelf1." + type);
            ui.key("Shift+P");
        }
        ui.key("B");
        ui.hover(ui.at(Place{10, 12}));
        QCOMPARE(ui.textOf("range0.verdict"), "Climb 4, limit 3");
        QCOMPARE(ui.textOf("range1.verdict"), "Costs 1");

        const Level game = exported();
        QVERIFY(game.board == ui.level().board);
        QVERIFY(game.regions == ui.level().regions);
        Navigator squire(game, game.rules.unitTypes[0]);
        QCOMPARE(squire.route({{{6, 4}}}, Place{6, 9}).value().steps.size(), 6U); // Under the bridge.
        QVERIFY(squire.route({{{1, 6}}}, Place{12, 12}));
    }

    void hexSkirmish() {
        EditorDriver& ui = driver();
        startLevel("hex-skirmish", "30");
        ui.key("Ctrl+R");
        ui.click("cell.2.3");
        QGuiApplication::clipboard()->setText("3\t4\r\n2\t2\r\n");
        ui.key("Ctrl+V");
        QCOMPARE(findById(ui.level().rules.terrains, TerrainId{"forest"})->traversalRule({"mounted"}).cost,
                 Cost::points(4));
        ui.key("Ctrl+R");

        ui.click("field.symmetry");
        QVERIFY(ui.find("choice.Mirror east-west") == nullptr);
        ui.click("choice.Half turn");
        ui.click("shelf0.forest");
        for (const Place place : {Place{3, 3}, Place{3, 10}, Place{4, 20}}) {
            click(place);
            ui.key("]");
        }
        QCOMPARE(tilesOf("forest"), 2 * (1 + 7 + 19));

        ui.key("L");
        ui.fill("size", "1");
        ui.click("shelf0.hills");
        drag({10, 4}, {10, 6});
        ui.key("W");
        click({10, 5});
        ui.key("Ctrl+C");
        ui.key("Ctrl+V");
        ui.key("Z");
        ui.hover(ui.at(Place{10, 12}));
        QCOMPARE(ui.workspace.tools.toolPreview().ghostTiles.size(), 6U);
        click({10, 12});
        QVERIFY(ui.terrain({11, 12}) == "hills");
        QVERIFY(ui.terrain({9, 11}) == "hills");
        QVERIFY(ui.terrain({10, 11}) == "grass");
        QCOMPARE(tilesOf("hills"), 12);

        ui.key("Esc");
        ui.drag(ui.at("shelf1.rider"), ui.at(Place{2, 15}));
        QCOMPARE(ui.level().unitAt({27, 14})->team.text, "enemy");

        const Level before = ui.level();
        ui.key("Shift+C");
        ui.click("field.firstColumn.less");
        ui.click("operation.apply");
        QCOMPARE(ui.level().board.bounds(), (CellRect{{-1, 0}, {29, 29}}));
        QVERIFY(ui.level().units == before.units);
        QVERIFY(ui.terrain({11, 12}) == "hills");
    }

    void towerLane() {
        EditorDriver& ui = driver();
        startLevel("lanes", "8");
        for (int x = 0; x < 3; ++x) {
            ui.press(ui.at("shelf0.road"));
            ui.hover(ui.at(Place{x, 3}, {0.3, -0.3}));
            ui.picture();
            QCOMPARE(ui.textOf("pointerNote"), QString("%1,3").arg(x));
            ui.release(ui.at(Place{x, 3}));
        }
        ui.key("L");
        drag({3, 3}, {7, 5});
        QCOMPARE(tilesOf("road"), 10);

        ui.key("Shift+L");
        for (const Place stop : {Place{0, 3}, {3, 3}, {7, 5}}) {
            click(stop);
        }
        ui.click(ui.at(Place{0, 6}), Qt::LeftButton, Qt::ShiftModifier);
        click({3, 3});
        ui.fill("name", "North");

        ui.click("shelf0.plot");
        ui.key("Shift+S");
        ui.choose("onto", "Grass");
        ui.fill("share", "1/6");
        ui.choose("spacing", "Spread");
        QCOMPARE(tilesOf("plot"), 9);
        ui.click("operation.apply");

        const Level game = exported();
        const Lane& north = getAnchoredAt(game.lanes, {0, 6});
        QVERIFY(north.name == "North");
        QVERIFY(north.creeps.size() == 2);
        QVERIFY(north.stops == (std::vector<Place>{{0, 6}, {3, 3}, {7, 5}}));
        QCOMPARE(std::ranges::count_if(placesOf(game.board),
                                       [&](Place place) { return game.isBuildable(game.board.at(place)); }),
                 9);
    }

    void aGeneratedLandscapeShowsAtOnceAndEscapeTakesItBack() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 20, 20));
        ui.key("Shift+G");
        QCOMPARE(tilesOf("water"), 60);
        const Board first = ui.level().board;
        ui.click("field.seed.more");
        QVERIFY(ui.level().board != first);
        ui.key("Esc");
        QVERIFY(ui.level() == presetLevel("classic", 20, 20));
        QVERIFY(!ui.workspace.documents.active().isModified());
    }

    void aNamedStampIsKeptAndGoesIntoALevelWithOtherRules() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("squad", 3, 2));
        ui.key("Ctrl+A");
        ui.fill("stampName", "../Plaza");
        QCOMPARE(stampNames(), QStringList{"../Plaza"});

        ui.load(presetLevel("classic", 8, 8));
        ui.key("Shift+V");
        ui.choose("stamp", "../Plaza");
        click({4, 4});
        QCOMPARE(tilesOf("pavement"), 6);
        QCOMPARE(ui.level().rules.terrains.back().name, "Pavement");
        ui.choose("removeStamp", "Delete “../Plaza”");
        QVERIFY(stampNames().isEmpty());
    }
};

ESCARP_TEST(WorkflowsTest)

} // namespace escarp::test

#include "workflows_test.moc"
