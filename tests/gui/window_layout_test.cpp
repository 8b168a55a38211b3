#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

namespace escarp::test {

class WindowLayoutTest : public GuiTestCase {
    Q_OBJECT

    void triggerAction(const QString& id) {
        driver().editor.panels().actions()->find(id)->trigger();
        driver().picture();
    }
    QRectF getSceneBounds(const QString& name) {
        const QQuickItem* const item = driver().find(name);
        return item != nullptr ? item->mapRectToScene(QRectF(QPointF(), item->size())) : QRectF();
    }
    QStringList listBottomPanes() {
        QStringList names{"artPane", "models", "projectBrowser", "rules.costs"};
        names.removeIf([this](const QString& name) { return driver().find(name) == nullptr; });
        return names;
    }

private slots:
    void bottomPanesTakeTurnsAndFitTheSmallestWindow() {
        EditorDriver& ui = driver();
        ui.window.resize(ui.window.minimumSize());
        triggerAction("file.sample.campaign");
        triggerAction("file.sample.windmill-valley");
        QTRY_COMPARE(getSceneBounds("sidePanes").right(), ui.window.minimumWidth());
        QVERIFY(getSceneBounds("tool.preview").bottom() <= getSceneBounds("sidePanes").bottom());
        QVERIFY(getSceneBounds("art.close").right() <= getSceneBounds("artPane").right());

        const QList<std::pair<QString, QString>> steps{
            {"panel.models", "models"}, {"panel.project", "projectBrowser"}, {"rules.editEntityTypes", "rules.costs"},
            {"panel.art", "artPane"},   {"panel.models", "models"},          {"panel.models", "artPane"}};
        for (const auto& [actionId, expectedPane] : steps) {
            triggerAction(actionId);
            QCOMPARE(listBottomPanes(), QStringList(expectedPane));
            QVERIFY2(ui.board().height() >= 200, qPrintable(actionId));
        }

        // The two forms of a type are one below the other, and so wide enough.
        triggerAction("rules.editEntityTypes");
        QTRY_VERIFY(getSceneBounds("field.type.colour").width() > 120);
    }

    void waitingInputDoesNotOvertakeAnAction() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(4, 4));
        const ActionTable& actions = *ui.editor.panels().actions();
        const QPoint point = ui.at(Place{1, 1});
        ui.hover(point);
        // QTest delivers its input before the queued action, as the event loop does after a stall.
        actions.find("tool.raise")->trigger();
        QTest::mouseClick(&ui.window, Qt::LeftButton, {}, point);
        QCOMPARE(ui.height({1, 1}), 1);

        ui.press(point);
        actions.find("edit.escape")->trigger();
        ui.release(point);
        QCOMPARE(ui.height({1, 1}), 1);

        ui.answerWithButton(QMessageBox::Cancel);
        actions.find("file.close")->trigger();
        QTest::mouseClick(&ui.window, Qt::LeftButton, {}, point);
        QCOMPARE(ui.dialogTexts.size(), 1);
        QCOMPARE(ui.height({1, 1}), 1);

        QTRY_VERIFY(ui.window.isActive());
        actions.find("window.commands")->trigger();
        ui.type("lower");
        QCOMPARE(ui.textOf("commands.search"), "lower");
    }

    void homeAndEndMoveWithinAMenu() {
        EditorDriver& ui = driver();
        ui.click("menu.&Board");
        ui.key("Down");
        ui.key("End");
        QCOMPARE(ui.window.activeFocusItem()->objectName(), "menu.board.shift");
        ui.key("Home");
        QCOMPARE(ui.window.activeFocusItem()->objectName(), "menu.board.generate");
    }
};

ESCARP_TEST(WindowLayoutTest)

} // namespace escarp::test

#include "window_layout_test.moc"
