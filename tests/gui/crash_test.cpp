#include "app/storage/level_files.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

#include <QProcess>

namespace escarp::test {

/// Runs `escarp` itself, and types into it through the X server.
class CrashTest : public GuiTestCase {
    Q_OBJECT

    TemporaryDirectory m_scratch;

    class Program : public QProcess {
    public:
        Program(const TemporaryDirectory& scratch, const QString& path) : m_scratch(scratch) {
            start(QCoreApplication::applicationDirPath() + "/escarp", {path});
        }
        ~Program() override { crash(); }

        void crash() {
            kill();
            waitForFinished();
        }
        /// The id of its window whose title matches, once there is one.
        QString window(const QString& title) {
            QString id;
            std::ignore = QTest::qWaitFor(
                [&] {
                    id = m_scratch
                             .run("xdotool", {"search", "--all", "--onlyvisible", "--pid", QString::number(processId()),
                                              "--name", title})
                             .out.trimmed();
                    return !id.isEmpty() || state() == NotRunning;
                },
                60'000);
            return id;
        }
        /// Erases the whole board.
        bool edit() {
            const QStringList keys{"windowfocus", "--sync", window("escarp "), "sleep", "0.5", "key", "ctrl+a", "sleep",
                                   "0.3",         "key",    "Delete"};
            return m_scratch.run("xdotool", keys).status == 0 && !window("escarp[*]").isEmpty();
        }

    private:
        const TemporaryDirectory& m_scratch;
    };

    QString square(const QString& name) {
        return replaceLevelFile(flatLevel(3, 3), m_scratch.path(name)) ? m_scratch.path(name) : QString();
    }

private slots:
    void initTestCase() { ESCARP_NEEDS_PROGRAM("xdotool"); }

    void twoEditorsAreKilledInTurnAndEachOnesWorkIsOffered() {
        driver().key("Ctrl+Q");
        Program first(m_scratch, square("first.escarp"));
        QVERIFY(first.edit());
        Program second(m_scratch, square("second.escarp"));
        QVERIFY(second.edit());
        QTest::qWait(5000); // The most that may be lost.
        second.crash();

        for (const QString name : {"second.escarp", "first.escarp"}) {
            EditorDriver ui({}, QMessageBox::Yes);
            QCOMPARE(ui.dialogTexts.size(), 1);
            ESCARP_VERIFY_CONTAINS(ui.dialogTexts.front(), name);
            QCOMPARE(ui.dialogTexts.front().count(".escarp"), 1);
            QCOMPARE(ui.window.title(), name + "* — Escarp");
            QCOMPARE(ui.level().board.tileCount(), 0U);
            QCOMPARE(openLevel(m_scratch.path(name))->level.board.tileCount(), 9U);
            ui.answerWithButton(QMessageBox::Save);
            ui.key("Ctrl+Q");
            QCOMPARE(openLevel(m_scratch.path(name))->level.board.tileCount(), 0U);
            first.crash();
        }
        QVERIFY(EditorDriver({}, QMessageBox::Yes).dialogTexts.isEmpty());
    }
};

ESCARP_TEST(CrashTest)

} // namespace escarp::test

#include "crash_test.moc"
