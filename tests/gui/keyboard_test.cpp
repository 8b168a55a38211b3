#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

#include <QtTestGui>

namespace escarp::test {

class KeyboardTest : public GuiTestCase {
    Q_OBJECT

    void runCommand(const QString& words) {
        driver().key("Ctrl+Shift+P");
        driver().type(words);
        driver().key("Return");
    }
    /// Empty if no key has two actions, and none is one that the window needs.
    QStringList clashes() {
        QStringList seen;
        QStringList found;
        for (const EditorAction* const action : driver().editor.panels().actions()->list()) {
            for (const QString& key : action->keys()) {
                if (seen.contains(key) || KeyBindings::isReserved(key)) {
                    found << key + " for " + action->id();
                }
                seen << key;
            }
        }
        return found;
    }

private slots:
    void noDefaultKeysClash() { QCOMPARE(clashes(), QStringList()); }

    void theCommandPaletteRunsWhatIsTyped() {
        EditorDriver& ui = driver();
        runCommand("DOWN top");
        QVERIFY(ui.workspace.view.state().projection == Projection::TopDown);
        QVERIFY(ui.find("commands") == nullptr);
        QVERIFY(ui.workspace.tools.tool() == ToolId::Terrain);
        QTRY_VERIFY(ui.board().hasActiveFocus());
        runCommand("no such thing");
        QVERIFY(ui.find("commands") != nullptr);
        ui.key("Esc");
        QVERIFY(ui.find("commands") == nullptr);
        QTRY_VERIFY(ui.board().hasActiveFocus());
    }

    void aKeyIsReboundWithoutAClashAndKept() {
        EditorDriver& ui = driver();
        runCommand("keyboard");
        ui.type("grid lines");
        ui.key("Return");
        ui.key("Alt+F");
        QVERIFY(ui.textOf("shortcutPrompt").contains("kept for menus"));
        ui.key("E");
        QVERIFY(ui.textOf("shortcutPrompt").contains("“Erase”"));
        QCOMPARE(ui.editor.panels().actions()->find("view.grid")->keyText(), "G");
        ui.key("Tab");
        ui.key("Space");
        ui.key("Esc");

        EditorDriver& next = restart();
        QCOMPARE(clashes(), QStringList());
        next.key("G");
        next.key("E");
        QVERIFY(!next.workspace.view.state().gridLines);
        QVERIFY(next.workspace.tools.tool() == ToolId::Terrain);
        runCommand("keyboard");
        next.click("resetKeys");
        next.key("Esc");
        next.key("E");
        QVERIFY(next.workspace.tools.tool() == ToolId::Erase);
    }

    void aKeptKeyWinsOverADefault() {
        QSettings().setValue("shortcuts/file.save", "G");
        QCOMPARE(restart().editor.panels().actions()->find("view.grid")->keys(), QStringList());
        QCOMPARE(KeyBindings::keyOf(Qt::SHIFT | Qt::Key_Plus), "+");
    }

    void arrowsInMenusAndListsLeaveTheCameraAlone() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(4, 4));
        const QVector3D target = ui.editor.scene().rig()->camera().target;
        ui.key("Alt+W");
        for (int item = 0; item < 7; ++item) {
            ui.key("Down");
        }
        ui.key("Return");
        QVERIFY(ui.find("outline") != nullptr);

        for (int stop = 0; stop < 200 && ui.window.activeFocusItem()->objectName() != "shelf0.grass"; ++stop) {
            ui.key("Shift+Tab");
        }
        ui.key("Down");
        ui.key("Return");
        QCOMPARE(ui.workspace.tools.brush().terrain.text, "water");
        QCOMPARE(ui.editor.scene().rig()->camera().target, target);
        ui.key("Esc");
        ui.key("Down");
        QVERIFY(ui.editor.scene().rig()->camera().target != target);
    }

    void submenusChoicesAndDialogsNeedNoMouse() {
        EditorDriver& ui = driver();
        const auto keys = [&ui](const QString& all) {
            for (const QString& key : all.split(' ')) {
                ui.key(key);
            }
        };
        const auto tabTo = [&ui](const QString& name) {
            for (int stop = 0; stop < 200 && ui.window.activeFocusItem()->objectName() != name; ++stop) {
                QTest::keyClick(&ui.window, Qt::Key_Tab);
            }
        };
        keys("Ctrl+W Alt+F");
        for (int item = 0; item < 20 && ui.window.activeFocusItem()->objectName() != "menu.Open Sample"; ++item) {
            ui.key("Down");
        }
        keys("Right Return");
        QCOMPARE(ui.workspace.documents.count(), 1);

        ui.key("Ctrl+N");
        tabTo("field.grid");
        keys("Space Down Down Return");
        QCOMPARE(ui.window.activeFocusItem()->objectName(), "field.grid");
        tabTo("createLevel");
        ui.key("Return");
        QCOMPARE(ui.level().grid().sideCount(), 6);

        ui.key("Ctrl+R");
        tabTo("page.Level");
        ui.key("Space");
        QCOMPARE(ui.editor.panels().properties()->page(), PropertyPanel::LevelPage);
        tabTo("field.leftover");
        keys("Space Down Down Return");
        QVERIFY(ui.level().rules.leftover == Leftover::Lost);
        QCOMPARE(ui.window.activeFocusItem()->objectName(), "field.leftover");
    }

    void tabGoesRoundEveryPane() {
        EditorDriver& ui = driver();
        ui.key("Ctrl+R");
        ui.key("Ctrl+Shift+H");
        QStringList missed{"window.start", "tool.erase", "field.size",     "shelf1.add", "costSheet",
                           "page.Level",   "field.name", "history.search", "board"};
        for (int stop = 0; stop < 300 && !missed.isEmpty(); ++stop) {
            QTest::keyClick(&ui.window, Qt::Key_Tab);
            missed.removeAll(ui.window.activeFocusItem()->objectName());
        }
        QCOMPARE(missed, QStringList());
    }
};

ESCARP_TEST(KeyboardTest)

} // namespace escarp::test

#include "keyboard_test.moc"
