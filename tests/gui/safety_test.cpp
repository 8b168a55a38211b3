#include "app/storage/level_files.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

#include <QSemaphore>

namespace escarp::test {

class SafetyTest : public GuiTestCase {
    Q_OBJECT

    TemporaryDirectory m_scratch;

    QString square(const QString& name, int side) {
        return replaceLevelFile(flatLevel(side, side), m_scratch.path(name)) ? m_scratch.path(name) : QString();
    }

private slots:
    void aBackupOpensFromTheMenu() {
        EditorDriver& ui = restart({square("ford.escarp", 3)});
        ui.key("E");
        for (const int x : {0, 1}) {
            ui.click(ui.at(Place{x, 0}));
            ui.key("Ctrl+S");
        }
        ui.click("menu.&File");
        ui.click("menu.file.openBackup");
        ui.click("backups.1");
        QTRY_COMPARE(ui.level().board.tileCount(), 8U);
        ESCARP_VERIFY_CONTAINS(ui.window.title(), "ford (backup 2");
        QCOMPARE(ui.workspace.documents.count(), 2);
    }

    void aPullReloadsUnderTheSameCameraOrAsks() {
        EditorDriver& ui = restart({square("pulled.escarp", 3)});
        ui.wheel(ui.at(Place{1, 1}), -2);
        ui.waitForRest();
        const QPoint corner = ui.at(Place{2, 2});
        square("pulled.escarp", 4);
        QTRY_COMPARE(ui.textOf("notice"), "Reloaded pulled.escarp");
        QVERIFY(ui.level() == flatLevel(4, 4));
        QVERIFY(ui.at(Place{2, 2}) == corner);

        ui.key("E");
        ui.click(corner);
        ui.answerWithButton(QMessageBox::Cancel);
        square("pulled.escarp", 5);
        QTRY_COMPARE(ui.dialogTexts.size(), 1);
        QCOMPARE(ui.level().board.tileCount(), 15U);
    }

    void unusableGraphicsAreToldOf_data() {
        QTest::addColumn<QStringList>("fault");
        QTest::newRow("no driver") << QStringList{"LIBGL_DRIVERS_PATH=" + m_scratch.path("none")};
        QTest::newRow("OpenGL 2") << QStringList{"MESA_GL_VERSION_OVERRIDE=2.1", "MESA_GLES_VERSION_OVERRIDE=2.0"};
        QTest::newRow("no 3D backend") << QStringList{"QT_QUICK_BACKEND=software"};
    }
    /// Runs itself again with the fault.
    void unusableGraphicsAreToldOf() {
        ESCARP_SKIP_ON_WINDOWS("The faults are settings of Mesa");
        QFETCH(QStringList, fault);
        EditorDriver& ui = driver();
        if (qEnvironmentVariableIsSet("ESCARP_NO_GRAPHICS")) {
            QTRY_VERIFY(ui.find("noGraphics") != nullptr);
            ui.key("E");
            ui.click(ui.at(Place{3, 5}));
            QVERIFY(!ui.workspace.documents.active().isModified());
            ui.answerWithFile(m_scratch.path("blind.escarp"));
            ui.key("Ctrl+S");
            QVERIFY(openLevel(m_scratch.path("blind.escarp")).value().level == ui.level());
            return;
        }
        QVERIFY(ui.find("noGraphics") == nullptr);
        const ProgramRun window = m_scratch.run(
            "env", fault + QStringList{"ESCARP_NO_GRAPHICS=1", QCoreApplication::applicationFilePath(), "safety_test",
                                       QString("unusableGraphicsAreToldOf:") + QTest::currentDataTag()});
        QVERIFY2(window.status == 0, qPrintable(window.out + window.err));
        QVERIFY2(window.out.contains("3 passed"), qPrintable(window.out + window.err));
        const ProgramRun render =
            m_scratch.run("env", fault + QStringList{QCoreApplication::applicationDirPath() + "/escarp",
                                                     square("a.escarp", 3), "--render", "a.png"});
        ESCARP_VERIFY_CONTAINS(render.err, "OpenGL could not draw the picture");
        QVERIFY(render.status == 2);
        QVERIFY(!QFile::exists(m_scratch.path("a.png")));
    }

    void slowWorkShowsInTheStatusBarAndCanBeCancelled() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(3, 3));
        FileTasks& work = ui.workspace.fileTasks;
        work.setTimeout(0);
        const auto never = [](const WorkProgress& progress) {
            while (!progress.cancelled()) {
                QThread::msleep(5);
            }
            return true;
        };
        work.run(FileTasks::Kind::Export, "Exporting slow.glb…", never, std::identity());
        ui.answerWithFile(m_scratch.path("next.csv"));
        ui.key("Ctrl+E");
        QCOMPARE(ui.textOf("fileWork"), "Exporting slow.glb…");
        ui.key("E");
        ui.click(ui.at(Place{0, 0}));
        QCOMPARE(ui.level().board.tileCount(), 8U);
        ui.click("cancelFileWork");
        QCOMPARE(ui.textOf("notice"), "The export was cancelled");
        QVERIFY(ui.find("fileWork") == nullptr);
        QVERIFY(!QFile::exists(m_scratch.path("next.csv")));
    }

    void theImportDialogOpensBeforeItsPreviewIsRead() {
        EditorDriver& ui = driver();
        ui.workspace.fileTasks.setTimeout(0);
        const auto gate = std::make_shared<QSemaphore>();
        const auto slow = [gate](WorkProgress&) {
            gate->release();
            return gate->tryAcquire(2, 20'000);
        };
        ui.workspace.fileTasks.run(FileTasks::Kind::Preview, {}, slow, std::identity());
        QTRY_COMPARE(gate->available(), 1);
        ui.workspace.files.requestImport(m_scratch.write("grid.csv", "1,2\n3,4\n"));
        QCOMPARE(ui.textOf("importSummary"), "Reading…");
        gate->release();
        QTRY_VERIFY(ui.textOf("importSummary").contains("Tiles: 4"));
        ui.click("import");
        QTRY_COMPARE(ui.level().board.tileCount(), 4U);
    }
};

ESCARP_TEST(SafetyTest)

} // namespace escarp::test

#include "safety_test.moc"
