#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"

#include <QClipboard>

namespace escarp::test {

class PanelsTest : public GuiTestCase {
    Q_OBJECT

    TraversalRule traversalRuleOf(const char* terrain, const char* type) {
        return findById(driver().level().rules.terrains, TerrainId{terrain})->traversalRule({type});
    }

private slots:
    void mixedValuesShowAsMixedAndOverridesAreMarkedAndReset() {
        EditorDriver& ui = driver();
        const Level start = levelFromRows({"1~1", "111"});
        ui.load(start);
        ui.key("R");
        ui.drag(ui.at(Place{0, 0}), ui.at(Place{1, 0}, {0, -0.3}));
        QCOMPARE(ui.textOf("field.terrain"), "Mixed");
        QCOMPARE(ui.textOf("field.height"), "");
        QCOMPARE(ui.textOf("field.override.walk.access"), "Open");
        ui.click("field.height.more");
        QVERIFY(ui.height({0, 0}) == 2);
        QVERIFY(ui.height({1, 0}) == 1);
        ui.key("Ctrl+Z");

        const QPoint badge = ui.at(Place{0, 0}, {0, -0.27});
        QVERIFY(colourGap(ui.colourAt(badge), QColor(mark_colours::selection)) > 30);
        ui.fill("override.walk", "2,5");
        ui.choose("override.walk.access", "Pass only");
        QCOMPARE(ui.level().traversalRuleOf(ui.level().board.at({1, 0}), {"walk"}),
                 (TraversalRule{Cost{2'500'000}, Access::PassOnly}));
        QVERIFY(colourGap(ui.colourAt(badge), QColor(mark_colours::selection)) < 5);
        ui.click("field.override.walk.reset");
        QVERIFY(ui.level() == start);
    }

    void halfTypedTextGoesToWhatItWasTypedFor() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(4, 4));
        ui.key("R");
        ui.click(ui.at(Place{0, 3}));
        ui.click("field.height");
        ui.type("2");
        ui.click(ui.at(Place{3, 0}));
        QVERIFY(ui.height({0, 3}) == 2);
        QVERIFY(ui.height({3, 0}) == 0);
    }

    void nonsenseIsRejectedWithItsCause() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.fill("cost.walk", "-2");
        QVERIFY(ui.textOf("notice").contains("“-2” is not a number above 0"));
        QCOMPARE(ui.textOf("field.cost.walk"), "1");
        QVERIFY(!ui.workspace.documents.active().isModified());
    }

    void aTerrainIsAddedRenamedAndDeletedWithAReplacement() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(3, 3));
        ui.click("shelf0.add");
        ui.type("Deep mud");
        ui.key("Return");
        ui.click(ui.at(Place{1, 1}));
        QCOMPARE(ui.terrain({1, 1}), "deep-mud");
        ui.fill("name", "<b>Bog</b>");
        ui.fill("colour", "#c02020");
        QCOMPARE(ui.level().rules.terrains.back().name, "<b>Bog</b>");
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{1, 1})), QColor(0xc02020)) < 30);
        ui.choose("delete", "Water");
        QVERIFY(ui.terrain({1, 1}) == "water");
        QVERIFY(ui.level().rules == plainRules());
        ui.key("Ctrl+Z");
        QCOMPARE(ui.terrain({1, 1}), "deep-mud");
    }

    void unitsAndTheirTypesAreEdited() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 4, 4));
        ui.click("shelf1.walk");
        ui.fill("move", "7");
        ui.fill("climb", "");
        ui.fill("bands", "3 + 2");
        ui.click("field.drop.more");
        ui.click("field.crossesHoles");
        const UnitType type = ui.level().rules.unitTypes[0];
        QVERIFY(type.move == Cost::points(7));
        QVERIFY(!type.climb);
        QVERIFY(type.drop == 2);
        QVERIFY(type.bands.size() == 2);
        QVERIFY(type.crossesHoles);
        ui.choose("style", "Fly");
        UnitType restyled = type;
        restyled.style = MoveStyle::Fly;
        QVERIFY(ui.level().rules.unitTypes[0] == restyled);
        ui.choose("styleDefaults", "Fly");
        QVERIFY(ui.level().rules.unitTypes[0].ignoresTowers);
        QVERIFY(!ui.level().rules.unitTypes[0].drop);
        QVERIFY(ui.level().rules.unitTypes[0].passesEnemies);

        ui.click(ui.at(Place{1, 1}));
        ui.choose("team", "Enemy");
        ui.choose("facing", "North");
        ui.key("Z");
        QCOMPARE(ui.textOf("field.facing"), "East");
        QCOMPARE(ui.level().unitAt({1, 1})->team.text, "enemy");
        ui.key("Del");
        QVERIFY(ui.level().units.empty());
    }

    void wallsAndLinksHaveAPlaceInThePanel() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(3, 1));
        ui.key("J");
        ui.click(ui.at(Place{0, 0}, {0.4, 0}));
        ui.key("R");
        ui.click(ui.at(Place{1, 0}));
        ui.choose("facingWall2Direction", "Leaving this tile");
        QCOMPARE(ui.level().board.detail(ui.level().board.at({0, 0})).walls.at(0).direction, WallDirection::Entering);
        ui.click("field.facingWall2Remove");
        QVERIFY(ui.level() == flatLevel(3, 1));

        ui.key("K");
        ui.choose("linkKind", "Portal");
        ui.drag(ui.at(Place{0, 0}), ui.at(Place{2, 0}));
        ui.fill(QString::fromStdString(getAnchoredAt(ui.level().links, {0, 0}).id.text) + ".cost", "0.5");
        QCOMPARE(ui.level().links.begin()->second.kind, LinkKind::Portal);
        QCOMPARE(ui.level().links.begin()->second.cost, Cost{500'000});
    }

    void theCostTableWorksLikeASpreadsheet() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 4, 4));
        ui.key("Ctrl+R");
        ui.click("cell.2.1");
        ui.type("2.5");
        ui.key("Return");
        ui.type("x");
        ui.key("Tab");
        ui.type("(4)");
        ui.key("Down");
        ui.type("9");
        ui.key("Esc");
        QCOMPARE(traversalRuleOf("grass", "walk").cost, Cost{2'500'000});
        QCOMPARE(traversalRuleOf("dirt", "walk").access, Access::Closed);
        QCOMPARE(traversalRuleOf("dirt", "fly"), (TraversalRule{Cost::points(4), Access::PassOnly}));
        QCOMPARE(ui.workspace.documents.active().history().count(), 3);

        ui.drag(ui.at("cell.2.1"), ui.at("cell.3.2"));
        ui.key("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2.5\t1\nx\t4 pass\n");
        ui.key("Del");
        QVERIFY(ui.level() == presetLevel("classic", 4, 4));

        QGuiApplication::clipboard()->setText("1,5\t2\r\n3\tX\r\n");
        ui.key("Ctrl+V");
        QVERIFY(traversalRuleOf("grass", "walk").cost == Cost{1'500'000});
        QVERIFY(traversalRuleOf("dirt", "fly").access == Access::Closed);
        QGuiApplication::clipboard()->setText("7\t0\n");
        ui.key("Ctrl+V");
        QVERIFY(ui.textOf("notice").startsWith("Grass for Fly"));
        QVERIFY(traversalRuleOf("grass", "walk").cost == Cost{1'500'000});
        ui.key("Ctrl+Z");
        QCOMPARE(ui.textOf("cell.2.1"), "1");

        ui.fill("newMovementType", "Horse");
        QCOMPARE(ui.level().rules.movementTypes.back().id.text, "horse");
        ui.choose("diagonals", "Euclidean");
        QCOMPARE(ui.level().rules.diagonals, Diagonals::Euclidean);
    }

    void aNewLevelStartsFromAnyPreset() {
        EditorDriver& ui = driver();
        ui.key("Ctrl+N");
        QCOMPARE(ui.editor.panels().newLevel()->presets()->rowCount(), 7);
        ui.click("preset.hex-skirmish");
        ui.click("field.columns");
        ui.type("9");
        ui.click("createLevel");
        QVERIFY(ui.level() == presetLevel("hex-skirmish", 9, 14));
        QCOMPARE(ui.window.title(), "Untitled — Escarp");
    }

    void noTwoActionsShareAKey() {
        const auto& actions = driver().editor.panels().actions()->all()->items();
        QSet<QKeySequence> taken;
        for (const ActionItem& action : actions) {
            for (const QString& keys : action.entry->keys()) {
                QVERIFY2(!QKeySequence(keys).toString().isEmpty(), qPrintable(keys));
                QVERIFY2(!taken.contains(keys), qPrintable(keys));
                taken << keys;
            }
        }
        QVERIFY(taken.size() > 40);
    }
};

ESCARP_TEST(PanelsTest)

} // namespace escarp::test

#include "panels_test.moc"
