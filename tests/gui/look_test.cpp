#include "tests/gui/gui_test_case.h"

#include <QAccessible>
#include <QDir>

namespace escarp::test {

class LookTest : public GuiTestCase {
    Q_OBJECT

    static bool isControl(const QQuickItem& item) {
        return item.activeFocusOnTab() || item.inherits("QQuickAbstractButton") || item.inherits("QQuickTextField");
    }

    /// Controls that have no accessible name, or that stick out of `room` and cannot be scrolled to.
    static void findFaults(QQuickItem& item, QRectF room, QStringList& faults, int& controls) {
        const QRectF area = item.mapRectToScene(item.boundingRect());
        if (isControl(item)) {
            ++controls;
            const QString label = QString(item.metaObject()->className()) + ' ' + item.objectName();
            const QAccessibleInterface* const face = QAccessible::queryAccessibleInterface(&item);
            if (face == nullptr || face->text(QAccessible::Name).trimmed().isEmpty()) {
                faults << label + " has no name";
            }
            if (!area.isEmpty() && !room.adjusted(-1, -1, 1, 1).contains(area)) {
                faults << label + " is clipped";
            }
        }
        room = item.clip() ? room & area : room;
        if (item.inherits("QQuickFlickable")) {
            room.adjust(0, -1e6, 0, 1e6);
        }
        for (QQuickItem* const child : item.childItems()) {
            if (child->isVisible()) {
                findFaults(*child, room, faults, controls);
            }
        }
    }

    /// With ESCARP_LOOKS naming a folder, the picture is kept there for a person to judge.
    void inspect(const QString& name) {
        const QImage picture = driver().picture();
        if (const QString folder = qEnvironmentVariable("ESCARP_LOOKS"); !folder.isEmpty()) {
            QVERIFY(picture.save(QDir(folder).filePath(name + '-' + QTest::currentDataTag() + ".png")));
        }
        inspectControls(name);
    }
    void inspectControls(const QString& name) {
        QQuickItem& root = *driver().window.QQuickWindow::contentItem();
        QStringList faults;
        int controls = 0;
        findFaults(root, root.boundingRect(), faults, controls);
        QVERIFY2(faults.isEmpty(), qPrintable(name + ": " + faults.join(", ")));
        QVERIFY2(controls > 15, qPrintable(name));
    }

private slots:
    void everyControlIsNamedAndInSight_data() {
        QTest::addColumn<bool>("light");
        QTest::addColumn<QSize>("size");
        QTest::newRow("dark") << false << QSize(1280, 720);
        QTest::newRow("light") << true << QSize(1100, 640);
    }
    void everyControlIsNamedAndInSight() {
        QFETCH(const bool, light);
        QFETCH(const QSize, size);
        EditorDriver& ui = driver();
        ActionTable& actions = *ui.editor.panels().actions();
        ui.window.resize(size);
        QTRY_COMPARE(ui.window.QQuickWindow::contentItem()->size(), QSizeF(size));
        ui.editor.panels().layout()->set(&WindowLayout::light, light);
        for (const ToolSpec& spec : toolSpecs()) {
            const QString tool = QString("tool.") + spec.key;
            actions.find(tool)->trigger();
            ui.picture();
            inspectControls(tool);
        }
        ui.click(ui.at(ui.level().units.begin()->second.place));
        for (const char* const key : {"Ctrl+R", "Ctrl+Shift+O", "Ctrl+Shift+H"}) {
            ui.key(key);
        }
        inspect("panes");
        for (const QString id : {"file.new", "window.commands", "window.shortcuts"}) {
            actions.find(id)->trigger();
            inspect(id);
            ui.key("Esc");
        }
        ui.click("rules.combat");
        ui.workspace.balance.start(2);
        QTRY_VERIFY(ui.workspace.balance.isSettled());
        inspect("balance");
        ui.key("F7");
        inspect("game");
        ui.key("Esc");
        ui.key("Ctrl+F6");
        QTRY_VERIFY(ui.find("sweep.parameters.0") != nullptr);
        ui.key("Return");
        inspect("sweep");
        ui.key("Esc");
        ui.key("F5");
        ui.key("F2");
        inspect("play");
        ui.click("window.start");
        ui.key("Alt+W");
        inspect("start");
    }

    void theThemeSwitchesWhileRunningAndIsKept() {
        EditorDriver& ui = driver();
        const QPoint menuBar(900, 10);
        QVERIFY(ui.colourAt(menuBar).lightness() < 60);
        QVERIFY(QApplication::palette().window().color().lightness() < 60);
        ui.click("menu.&Window");
        ui.click("menu.window.light");
        QVERIFY(ui.colourAt(menuBar).lightness() > 200);
        QCOMPARE(QApplication::palette().window().color(), ui.colourAt(menuBar));
        QVERIFY(restart().colourAt(menuBar).lightness() > 200);
    }
};

ESCARP_TEST(LookTest)

} // namespace escarp::test

#include "look_test.moc"
