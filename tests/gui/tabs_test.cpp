#include "app/storage/level_files.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"

#include <QMimeData>

namespace escarp::test {

class TabsTest : public GuiTestCase {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString square(int side) {
        const QString path = m_folder.filePath(QString("side %1.escarp").arg(side));
        return replaceLevelFile(flatLevel(side, side), path) ? path : QString();
    }
    static void erase(EditorDriver& ui, Place place) {
        ui.workspace.tools.setTool(ToolId::Erase);
        ui.click(ui.at(place));
    }

private slots:
    void eachTabHasItsOwnHistoryAndCamera() {
        EditorDriver& ui = restart({square(3), square(4), square(3)});
        QCOMPARE(ui.workspace.documents.count(), 2);
        QCOMPARE(ui.window.title(), "side 3.escarp — Escarp");
        erase(ui, {0, 0});
        ui.key("3");
        ui.wheel(ui.at(Place{1, 1}), 2);
        const QPoint corner = ui.at(Place{2, 2});

        ui.click("tab.1");
        QVERIFY(ui.workspace.view.state().projection == Projection::Perspective);
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().board.tileCount(), 16U);
        ui.key("Ctrl+Shift+Tab");
        QCOMPARE(ui.level().board.tileCount(), 8U);
        QCOMPARE(ui.at(Place{2, 2}), corner);
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().board.tileCount(), 9U);

        ui.drag(ui.at("tab.0"), ui.at("tab.1"));
        QCOMPARE(ui.workspace.documents.at(1).origin().name, "side 3.escarp");
    }

    void closingAsksAboutEachChangedLevel() {
        EditorDriver& ui = restart({square(3), square(4), square(5)});
        erase(ui, {0, 0});
        ui.key("Ctrl+Tab");
        erase(ui, {0, 0});
        ui.answerWithButton(QMessageBox::Discard);
        ui.answerWithButton(QMessageBox::Cancel);
        ui.key("Ctrl+Q");
        QCOMPARE(ui.dialogTexts,
                 (QStringList{"Save the changes to side 3.escarp?", "Save the changes to side 5.escarp?"}));
        QVERIFY(ui.window.isVisible());
        QVERIFY(!ui.workspace.documents.at(0).history().isClean());

        ui.click(ui.at("tab.1"), Qt::MiddleButton);
        ui.answerWithButton(QMessageBox::Save);
        ui.click("tab.0.close");
        QCOMPARE(openLevel(m_folder.filePath("side 3.escarp"))->level.board.tileCount(), 8U);
        QCOMPARE(ui.window.title(), "side 5.escarp* — Escarp");
    }

    void tabsThatDoNotFitAreInAMenu() {
        QVERIFY(driver().find("allTabs") == nullptr);
        QStringList paths;
        for (int side = 1; side <= 12; ++side) {
            paths << square(side);
        }
        EditorDriver& ui = restart(paths);
        ui.click("allTabs");
        ui.click("choice.side 1.escarp");
        QCOMPARE(ui.level().board.tileCount(), 1U);
        QVERIFY(ui.at("tab.0").x() > ui.at("window.start").x());
    }

    void droppedFilesOpen() {
        EditorDriver& ui = driver();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(square(2)), QUrl::fromLocalFile(square(3))});
        QDropEvent drop({400, 400}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&ui.window, &drop);
        QVERIFY(drop.isAccepted());
        QVERIFY(drop.dropAction() == Qt::CopyAction);
        QTRY_COMPARE(ui.workspace.documents.count(), 2);
        QCOMPARE(ui.level().board.tileCount(), 9U);
    }

    void aFileThatTheFinderSendsOpens() {
        EditorDriver& ui = driver();
        QFileOpenEvent sent(square(4));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &sent);
        QTRY_COMPARE(ui.level().board.tileCount(), 16U);
    }

    void theNextRunGoesOnWhereThisOneEnded() {
        EditorDriver& ui = restart({square(6), square(7), square(8)});
        ui.window.resize(1200, 700);
        QTRY_COMPARE(ui.window.QQuickWindow::contentItem()->width(), 1200);
        ui.click("panel.history");
        const QPoint handle = ui.find("sidePanes")->mapToScene({-2, 200}).toPoint();
        ui.drag(handle, handle - QPoint(50, 0));
        ui.click("tab.1");
        ui.key("2");
        ui.wheel(ui.at(Place{1, 1}), 3);
        const QPoint tile = ui.at(Place{2, 2});
        QVERIFY(QFile::remove(square(8)));

        EditorDriver& next = restart();
        next.picture();
        QCOMPARE(next.window.size(), QSize(1200, 700));
        QCOMPARE(next.workspace.documents.count(), 2);
        QCOMPARE(next.window.title(), "side 7.escarp — Escarp");
        QCOMPARE(next.find("sidePanes")->width(), 354);
        QVERIFY(next.find("history") != nullptr);
        QCOMPARE(next.at(Place{2, 2}), tile);
    }

    void theStartPageLeadsToSamplesPresetsAndRecentFiles() {
        QVERIFY(driver().find("startPage") == nullptr);
        QVERIFY(driver().level().board.tileCount() > 0);
        restart({square(3)}).key("Ctrl+W");
        EditorDriver& ui = restart();
        QCOMPARE(ui.window.title(), "Escarp");
        ui.key("Ctrl+S");
        ui.click("recent.0");
        QCOMPARE(ui.level().board.tileCount(), 9U);
        QTRY_VERIFY(ui.board().hasActiveFocus());

        ui.click("window.start");
        ui.click("start.file.sample.first-skirmish");
        QCOMPARE(ui.window.title(), "first-skirmish.escarp — Escarp");
        ui.click("window.start");
        ui.click("start.preset.hex-skirmish");
        ui.key("Return");
        QCOMPARE(ui.level().grid().sideCount(), 6);
        QVERIFY(ui.workspace.documents.count() == 2);
        QVERIFY(ui.find("startPage") == nullptr);
    }

    void theHistoryGoesToAnyStep() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(4, 4));
        ui.click("panel.history");
        for (int x = 0; x < 3; ++x) {
            erase(ui, {x, 0});
        }
        ui.click("history.0");
        QVERIFY(ui.level() == flatLevel(4, 4));
        ui.click("history.2");
        QCOMPARE(ui.level().board.tileCount(), 14U);
    }

    void theOutlineFindsOneUnitInThousands() {
        EditorDriver& ui = driver();
        Level level = flatLevel(100, 100);
        for (int index = 0; index < 2000; ++index) {
            const UnitId id{"unit" + std::to_string(index)};
            level.units[id] = {id, UnitTypeId{"walk"}, level.settings.teams[0].id, {index % 100, index / 100 * 5}};
        }
        const RegionId region{"keep"};
        level.regions[region] = {.id = region, .name = "Keep", .places = {{2, 2}, {3, 2}}};
        ui.load(std::move(level));
        ui.click("panel.outline");
        ui.click("outline." + QString::fromStdString(region.text));
        QVERIFY(ui.workspace.documents.selection().entity.getId<Region>() == region);
        QVERIFY(ui.find("outline.unit999") == nullptr); // Only the rows in sight are made.

        ui.click("outline.search");
        ui.type("97,95");
        ui.key("Return");
        ui.waitForRest();
        QVERIFY(ui.level().units.at(ui.workspace.documents.selection().entity.getId<Unit>()).place == (Place{97, 95}));
        const QPointF middle = ui.board().mapToScene(ui.board().boundingRect().center());
        QVERIFY(QLineF(ui.at(Place{97, 95}), middle).length() < 20);
    }
};

ESCARP_TEST(TabsTest)

} // namespace escarp::test

#include "tabs_test.moc"
