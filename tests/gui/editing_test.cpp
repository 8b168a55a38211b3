#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

namespace escarp::test {

class EditingTest : public GuiTestCase {
    Q_OBJECT

private slots:
    void aStrokePaintsAndUndoesAsOneStep() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 10, 10));
        const QColor grass = ui.colourAt(ui.at(Place{4, 4}));
        ui.click("shelf0.water");
        ui.drag(ui.at(Place{0, 4}), ui.at(Place{9, 4}));
        for (int x = 0; x < 10; ++x) {
            QCOMPARE(ui.terrain({x, 4}), "water");
        }
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{4, 4})), QColor(0x4f94cf)) < 25);
        QCOMPARE(ui.window.title(), "Test* — Escarp");
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == presetLevel("classic", 10, 10));
        QCOMPARE(ui.colourAt(ui.at(Place{4, 4})), grass);
        ui.key("Ctrl+Shift+Z");
        QCOMPARE(ui.terrain({4, 4}), "water");
    }

    void keysChooseBrushesAndSizesAndRightClickPicks() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"~.....", "......", "......", ".....4"}));
        ui.key("Q");
        ui.key("]");
        ui.click("field.size.more");
        ui.click(ui.at(Place{2, 1}));
        QVERIFY(ui.height({1, 0}) == 1);
        QVERIFY(ui.height({3, 2}) == 1);
        QVERIFY(ui.height({4, 1}) == 0);

        ui.key("H");
        ui.fill("size", "1");
        ui.click(ui.at(Place{5, 3}), Qt::RightButton);
        ui.click(ui.at(Place{0, 3}));
        QCOMPARE(ui.height({0, 3}), 4);

        ui.key("E");
        ui.click(ui.at(Place{2, 1}));
        QVERIFY(!ui.level().board.at({2, 1}).exists());
    }

    void escapeCancelsAStroke() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(6, 6));
        ui.key("E");
        ui.press(ui.at(Place{0, 0}));
        ui.hover(ui.at(Place{5, 0}));
        ui.key("Esc");
        ui.release(ui.at(Place{5, 5}));
        QVERIFY(ui.level() == flatLevel(6, 6));
        QVERIFY(!ui.workspace.documents.active().isModified());
    }

    void aTileDraggedFromThePaletteSnapsAndCanGrowTheBoard() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"0000", "0300", "0000"}));
        ui.press(ui.at("shelf0.water"));
        ui.hover(ui.at(Place{1, 1}, {0.3, 0.2}));
        QCOMPARE(ui.workspace.tools.toolPreview().ghostTiles, (std::vector<GhostTile>{{{1, 1}, 3, {"water"}}}));
        QVERIFY(ui.colourAt(ui.at(Place{1, 1})).blue() > 180);
        QCOMPARE(ui.textOf("pointerNote"), "1,1");
        QCOMPARE(ui.terrain({1, 1}), "grass");
        ui.release(ui.at(Place{1, 1}));
        QVERIFY(ui.terrain({1, 1}) == "water");
        QVERIFY(ui.height({1, 1}) == 3);

        ui.drag(ui.at("shelf0.wall"), ui.at(Place{4, 0}));
        QCOMPARE(ui.terrain({4, 0}), "wall");
        ui.drag(ui.at("shelf0.wall"), ui.at("file.save"));
        QCOMPARE(ui.workspace.documents.active().history().count(), 2);
    }

    void anIllegalDropShowsBeforeReleaseAndDoesNothing() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"....", "..#.", "...."}));
        ui.click("shelf2.enemy");
        ui.press(ui.at("shelf1.walk"));
        ui.hover(ui.at(Place{2, 1}));
        const QColor ground = ui.colourAt(ui.at(Place{2, 1}, {0.33, -0.33}));
        QVERIFY(ground.red() > ground.green() + 50);
        QVERIFY(ui.textOf("pointerNote").contains("Wall"));
        ui.release(ui.at(Place{2, 1}));
        QVERIFY(ui.level().units.empty());

        ui.drag(ui.at("shelf1.walk"), ui.at(Place{0, 0}));
        QCOMPARE(ui.level().unitAt({0, 0})->team.text, "enemy");
    }

    void unitsAndTilesAreDraggedAcrossTheBoard() {
        EditorDriver& ui = driver();
        Level level = levelFromRows({"~.....", "......", "......"});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {2, 1}};
        ui.load(level);
        ui.key("V");
        const QPoint head = ui.at(BoardPoint{2, 1, 0.75});
        ui.click(head);
        QVERIFY(ui.workspace.documents.selection().entity.getId<Unit>().text == "a");
        QVERIFY(!ui.workspace.documents.active().isModified());
        ui.drag(head, ui.at(Place{5, 2}));
        QCOMPARE(ui.level().units.at({"a"}).place, (Place{5, 2}));

        ui.drag(ui.at(Place{0, 0}), ui.at(Place{5, 2}));
        QCOMPARE(ui.terrain({0, 0}), "water");
        ui.drag(ui.at(Place{0, 0}), ui.at(Place{3, 0}));
        QVERIFY(ui.terrain({3, 0}) == "water");
        QVERIFY(!ui.level().board.at({0, 0}).exists());
    }

    void theHandleSetsHeightInWholeSteps() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(5, 5));
        ui.key("R");
        ui.click(ui.at(Place{2, 2}));
        ui.picture();
        const QPoint knob = ui.board().mapToScene(ui.board().controller()->handleKnob()).toPoint();
        const QPoint threeSteps = ui.at(BoardPoint{2, 2, 0.8}) - ui.at(Place{2, 2});
        ui.press(knob);
        ui.hover(knob + threeSteps * 2);
        ui.hover(knob + threeSteps);
        ui.picture();
        QCOMPARE(ui.textOf("pointerNote"), "Height 3");
        ui.release(knob + threeSteps);
        QCOMPARE(ui.height({2, 2}), 3);
        QCOMPARE(ui.workspace.documents.active().history().count(), 1);
    }

    void aDeckTurnsSeeThroughOverTheActiveLayer() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"5~~5", "5~~5", "5~~5"}));
        ui.key("3");
        ui.waitForRest();
        ui.key("D");
        ui.drag(ui.at(Place{0, 1}), ui.at(Place{3, 1}));
        const QPoint span = ui.at(Place{1, 1, 1});
        QVERIFY(ui.colourAt(span).green() > ui.colourAt(span).blue());

        ui.choose("layer", "Ground");
        QVERIFY(ui.colourAt(span).green() < ui.colourAt(span).blue());
        ui.key("R");
        ui.click(span);
        QCOMPARE(ui.workspace.documents.selection().tiles, (std::vector<Place>{{1, 1, 0}}));
    }
};

ESCARP_TEST(EditingTest)

} // namespace escarp::test

#include "editing_test.moc"
