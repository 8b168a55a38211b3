#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

#include <QSemaphore>

namespace escarp::test {

/// Keys that are typed for a field must never reach the board, where they are shortcuts.
class KeyboardFocusTest : public GuiTestCase {
    Q_OBJECT

    const UnitId m_unitId{"hero"};

    void loadSelectedUnit() {
        Level level = flatLevel(4, 4);
        level.units[m_unitId] = {m_unitId, {"walk"}, level.settings.teams.front().id, {1, 1}};
        driver().load(std::move(level));
        driver().key("R");
        driver().click(driver().at(Place{1, 1}));
    }

    QString getFocusName() { return driver().window.activeFocusItem()->objectName(); }

    bool isMenuTitleHighlighted(const QString& name) { return driver().find(name)->property("highlighted").toBool(); }

private slots:
    void theBoardHasTheFocusAtStart() { QVERIFY(driver().board().hasActiveFocus()); }

    void addingAPropertyFocusesItsValue_data() {
        QTest::addColumn<QString>("key");
        QTest::newRow("Return") << "Return";
        QTest::newRow("Tab") << "Tab";
    }

    void addingAPropertyFocusesItsValue() {
        QFETCH(QString, key);
        EditorDriver& ui = driver();
        loadSelectedUnit();
        for (const QString name : {"loot", "armour"}) { // The second is inserted above the first.
            ui.click("field.newProperty");
            ui.type(' ' + name);
            ui.key(key);
            QCOMPARE(getFocusName(), "field.property." + name);
            ui.type("geq");
            ui.key("Backspace");
            ui.type("m");
            ui.key("Return");
            QVERIFY(ui.board().hasActiveFocus());
        }
        QCOMPARE(ui.level().units.size(), 1U);
        const Properties expected{{"armour", std::string("gem")}, {"loot", std::string("gem")}};
        QVERIFY(ui.level().units.at(m_unitId).properties == expected);
        QVERIFY(ui.workspace.tools.tool() == ToolId::Select);

        ui.fill("newProperty", "loot");
        QCOMPARE(getFocusName(), "field.property.loot");
        QCOMPARE(ui.window.activeFocusItem()->property("selectedText").toString(), "gem");
    }

    void aNewPropertyIsScrolledIntoView() {
        EditorDriver& ui = driver();
        Level level = flatLevel(4, 4);
        for (int index = 0; index < 40; ++index) {
            level.settings.properties["m" + std::to_string(index)] = true;
        }
        ui.load(std::move(level));
        ui.click("page.Level");
        for (const QString name : {"a", "z"}) {
            ui.find("field.newProperty")->forceActiveFocus();
            ui.type(name);
            ui.key("Return");
            const QQuickItem* const panes = ui.find("sidePanes");
            QVERIFY(panes->contains(panes->mapFromScene(ui.at("field.property." + name))));
        }
    }

    void aRejectedValueKeepsTheFocus() {
        EditorDriver& ui = driver();
        loadSelectedUnit();
        ui.click("page.Level");
        ui.fill("stepHeight", "x");
        QCOMPARE(getFocusName(), "field.stepHeight");
        ui.key("Backspace");
        ui.type("2");
        ui.key("Return");
        QCOMPARE(ui.level().settings.stepHeight, 2.0);
        QCOMPARE(ui.level().units.size(), 1U);
        QVERIFY(ui.board().hasActiveFocus());
    }

    void aFieldThatAddsToAListKeepsTheFocus() {
        EditorDriver& ui = driver();
        loadSelectedUnit();
        ui.key("Ctrl+R");
        ui.click("rules.combat");
        const std::size_t initialCount = ui.level().rules.combat.weaponKinds.size();
        ui.find("field.newKind")->forceActiveFocus();
        for (const QString name : {"whip", "flail"}) {
            ui.type(name);
            ui.key("Return");
        }
        QCOMPARE(ui.level().rules.combat.weaponKinds.size(), initialCount + 2);
        ui.key("Return");
        QVERIFY(ui.board().hasActiveFocus());
    }

    void typingContinuesWhenRowsAreInsertedAbove() {
        EditorDriver& ui = driver();
        loadSelectedUnit();
        ui.click("field.newProperty");
        ui.type("lo");
        ui.workspace.documents.active().edit(UndoLabel("Test"), [&](Transaction& edit) -> Result<void> {
            Unit unit = ui.level().units.at(m_unitId);
            unit.orders = Orders::Objective; // Adds a choice and a warning to the form.
            edit.setEntity(unit);
            return {};
        });
        ui.type("ot");
        QVERIFY(ui.find("field.goal") != nullptr);
        QCOMPARE(ui.textOf("field.newProperty"), "loot");
    }

    void typingIsDiscardedWhenItsFieldIsRemoved() {
        EditorDriver& ui = driver();
        loadSelectedUnit();
        ui.fill("newProperty", "loot");
        ui.type("g");
        ui.workspace.documents.active().select(Selection::ofTile({2, 2}));
        ui.type("e");
        ui.key("Backspace");
        QCOMPARE(ui.level().board.tileCount(), 16U);
        QVERIFY(ui.workspace.tools.tool() == ToolId::Select);
        ui.key("Return");
        ui.key("E");
        QVERIFY(ui.workspace.tools.tool() == ToolId::Erase);
    }

    void typingIsDiscardedWhileLongWorkDisablesTheForm() {
        EditorDriver& ui = driver();
        loadSelectedUnit();
        ui.click("field.newProperty");
        ui.key("Right");
        const auto gate = std::make_shared<QSemaphore>();
        QSemaphoreReleaser releaser(*gate);
        ui.workspace.documents.active().editArea({UndoLabel("Test"), 1000000, [gate](Transaction&) {
                                                      gate->acquire();
                                                      return EditResult{};
                                                  }});
        QTRY_VERIFY(!ui.find("field.newProperty")->isEnabled());
        ui.key("Backspace");
        releaser.cancel()->release();
        QTRY_VERIFY(ui.find("field.newProperty")->isEnabled());
        ui.type("loot");
        QCOMPARE(ui.level().units.size(), 1U);
        QCOMPARE(ui.textOf("field.newProperty"), "loot");
    }

    void aPropertyAddedToALargeSelectionIsFocusedWhenTheEditEnds() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(260, 260));
        ui.key("Ctrl+A");
        ui.fill("newProperty", "loot");
        QTRY_COMPARE_WITH_TIMEOUT(getFocusName(), "field.property.loot", 30000);
    }

    void closingAMenuDeactivatesTheMenuBar_data() {
        QTest::addColumn<QString>("method");
        QTest::newRow("Escape") << "Esc";
        QTest::newRow("second click") << "click";
        QTest::newRow("item chosen by keyboard") << "Return";
    }

    void closingAMenuDeactivatesTheMenuBar() {
        QFETCH(QString, method);
        EditorDriver& ui = driver();
        const QPoint viewTitle = ui.at("menu.&View");
        const QPoint editTitle = ui.at("menu.&Edit");
        ui.click(viewTitle);
        QVERIFY(ui.find("menu.view.grid") != nullptr);
        if (method == "Return") {
            ui.key("Down");
        }
        method == "click" ? ui.click(viewTitle) : ui.key(method);
        QVERIFY(ui.find("menu.view.grid") == nullptr);
        QTRY_VERIFY(ui.board().hasActiveFocus());
        ui.hover(editTitle);
        QVERIFY(ui.find("menu.edit.undo") == nullptr);
        ui.hover(ui.at(Place{3, 3}));
        QVERIFY(!isMenuTitleHighlighted("menu.&Edit"));
        QVERIFY(!isMenuTitleHighlighted("menu.&View"));
        ui.click(viewTitle);
        QVERIFY(ui.find("menu.view.grid") != nullptr);
    }

    void anOpenMenuFollowsThePointerAlongTheBar() {
        EditorDriver& ui = driver();
        ui.click("menu.&File");
        ui.hover(ui.at("menu.&Edit"));
        QVERIFY(ui.find("menu.edit.undo") != nullptr);
        ui.hover(ui.at("menu.&File"));
        QVERIFY(ui.find("menu.file.save") != nullptr);
        ui.key("Esc");
        ui.hover(ui.at("menu.&Edit"));
        QVERIFY(ui.find("menu.edit.undo") == nullptr);
    }
};

ESCARP_TEST(KeyboardFocusTest)

} // namespace escarp::test

#include "keyboard_focus_test.moc"
