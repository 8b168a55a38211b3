#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"

namespace escarp::test {

class EntityToolTest : public GuiTestCase {
    Q_OBJECT

private slots:
    void aDoorFromThePaletteSpansItsCorridor() {
        EditorDriver& ui = driver();
        const Level level = levelFromRows({".....", ".###.", ".....", ".###.", "....."});
        ui.load(level);
        const QColor emptyColour = ui.colourAt(ui.at(BoardPoint{2, 2.2, 0.4}));
        ui.press(ui.at("shelf3.door"));
        ui.hover(ui.at(Place{0, 0}));
        ui.hover(ui.at(Place{2, 2}));
        QVERIFY(ui.level() == level);
        QVERIFY(colourGap(ui.colourAt(ui.at(BoardPoint{2, 2.2, 0.4})), emptyColour) > 20);
        ui.release(ui.at(Place{2, 2}));
        const GameObject& door = getAnchoredAt(ui.level().objects, {2, 2});
        QCOMPARE(door.side % 2, 0);
        QCOMPARE(ui.textOf("field.id"), QString::fromStdString(door.id.text));
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == level);
    }

    void aDoorDroppedOnTheFaceOfAWallTakesItsEdge() {
        EditorDriver& ui = driver();
        Level level = flatLevel(5, 5);
        level.board.set({2, 2},
                        {0, level.board.terrainKey({"grass"}), level.board.detailKey({.walls = {{3, Wall{}}}})});
        ui.load(level);
        ui.drag(ui.at("shelf3.door"), ui.at(BoardPoint{2, 1.5, 0.42}));
        const GameObject& door = getAnchoredAt(ui.level().objects, {2, 2});
        QCOMPARE(door.placement, Placement::Edge);
        QCOMPARE(door.side, 3);
    }

    void entitiesAreMovedCopiedAndDeletedWithoutTheirTiles() {
        EditorDriver& ui = driver();
        const Level level = levelFromRows({"........", "~~~~....", "........", "........", "........"});
        ui.load(level);
        ui.key("3");
        ui.waitForRest();
        ui.click("shelf3.chest");
        ui.click(ui.at(Place{1, 1}));
        ui.click("shelf3.key");
        ui.hover(ui.at(Place{1, 1}, {0.1, 0.1}));
        ui.picture();
        QCOMPARE(ui.textOf("pointerNote"), "Held by Chest 1,1");
        ui.click(ui.at(Place{1, 1}));
        ui.key("U");
        ui.click(ui.at(Place{2, 1}));

        ui.key("Shift+E");
        ui.drag(ui.at(Place{0, 0}), ui.at(Place{3, 2}));
        QCOMPARE(ui.workspace.documents.selection().entities.size(), 3U);
        ui.drag(ui.at(Place{2, 1}), ui.at(Place{2, 3}));
        QVERIFY(ui.level().unitAt({2, 3}) != nullptr);

        ui.key("Ctrl+C");
        ui.key("Ctrl+V");
        ui.click(ui.at(Place{6, 1}));
        ui.key("Escape");
        ui.key("Ctrl+D");
        QCOMPARE(ui.level().units.size(), 3U);
        for (const auto& [id, object] : ui.level().objects) {
            if (object.type.text == "key") {
                const Entity* const holder =
                    ui.level().findEntity(std::get<EntityReference>(object.properties.at("holder")));
                QCOMPARE(getEntityPlaces(*holder), object.places);
            }
        }
        ui.key("Del");
        QCOMPARE(ui.level().objects.size(), 4U);
        QVERIFY(ui.level().board == level.board);
    }

    void thePaletteAddsATypeAndOpensItsForm() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(5, 5));
        ui.click("shelf3.add");
        ui.type("Torch");
        ui.key("Return");
        QCOMPARE(ui.workspace.tools.brush().objectType.text, "torch");
        QCOMPARE(ui.workspace.tools.tool(), ToolId::Entity);
        QVERIFY(ui.editor.panels().rules()->isOpen());
    }
};

ESCARP_TEST(EntityToolTest)

} // namespace escarp::test

#include "entity_tool_test.moc"
