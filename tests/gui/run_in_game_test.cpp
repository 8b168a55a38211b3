#include "app/storage/level_files.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

namespace escarp::test {

class RunInGameTest : public GuiTestCase {
    Q_OBJECT

    /// The game is a shell script. It appends its arguments and the id of a child process to files, and runs until
    /// that child exits.
    static void writeGame(const TemporaryDirectory& directory, const QByteArray& body) {
        const QString path = directory.write("my game.sh", "#!/bin/sh\n" + body);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    static constexpr const char* longRunningGame = R"(printf '%s\n' "$@" >arguments
(while [ ! -e quit ] && [ -e arguments ]; do echo frame; sleep 0.05; done; echo clean >exit) &
echo $! >>children
wait
)";

    /// False for a zombie too.
    static bool isProcessAlive(const QByteArray& id) {
        const QByteArray status = contentsOf("/proc/" + id + "/status");
        return !status.isEmpty() && !status.contains("zombie");
    }
    static QByteArrayList listChildren(const TemporaryDirectory& directory) {
        QByteArrayList ids = directory.read("children").split('\n');
        ids.removeLast();
        return ids;
    }
    static int readExportedHeight(const QString& path, Place place) {
        return openLevel(path).value().level.board.at(place).height;
    }
    void enterText(const QString& name, const QString& text) {
        driver().click(name);
        driver().key("Ctrl+A");
        driver().type(text);
    }
    QString getNoticeText() {
        const Notice& notice = *driver().editor.panels().notice();
        return notice.headline() + '\n' + notice.details();
    }

private slots:
    void theGameIsSetUpStartedRefreshedAndReplaced() {
#ifndef Q_OS_LINUX
        QSKIP("The game is a shell script, and its processes are read from /proc.");
#endif
        const TemporaryDirectory directory;
        const QString name = "a b; $(touch injected) {export}";
        const QString levelPath = directory.path(name + ".escarp");
        Level level = presetLevel("classic", 4, 4);
        level.settings.exports = {{"own.tmx", "tmx"}};
        ESCARP_VERIFY_OK(writeLevel(level, levelPath));
        writeGame(directory, longRunningGame);
        EditorDriver& ui = driver();
        ui.workspace.files.open(levelPath);
        QVERIFY(ui.find("play.game") == nullptr);

        // The first use asks for the command, and says what is wrong with it.
        ui.key("F7");
        ui.type("no-such-game");
        ESCARP_VERIFY_CONTAINS(ui.textOf("game.preview"), "\"no-such-game\" is not on the PATH");
        ui.key("Return");
        QVERIFY(!ui.find("game.run")->isEnabled());
        ui.answerWithFile(directory.path("my game.sh"));
        ui.click("game.browse");
        QTRY_VERIFY(ui.textOf("game.command").endsWith("my game.sh\" {export}"));
        QTRY_VERIFY(ui.window.isActive());
        enterText("game.command", R"("./my game.sh" {exprot})");
        ESCARP_VERIFY_CONTAINS(ui.textOf("game.preview"), "{exprot} is not a placeholder");
        enterText("game.command", R"("./my game.sh" {export} --name={name} {level})");
        ui.click("game.run");
        QTRY_COMPARE(listChildren(directory).size(), 1);
        const QStringList arguments = QString(directory.read("arguments")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(arguments.mid(1), QStringList({"--name=" + name, levelPath}));
        QVERIFY(!QFile::exists(directory.path("injected")) && QFile::exists(directory.path("own.tmx")));
        const QString& exportPath = arguments.front();
        QCOMPARE(readExportedHeight(exportPath, {1, 1}), 1);

        // A save refreshes the export, and a run replaces the game with all its processes.
        ui.key("Q");
        ui.waitForRest();
        ui.click(ui.at(Place{1, 1}));
        ui.key("Ctrl+S");
        QTRY_COMPARE(readExportedHeight(exportPath, {1, 1}), 2);
        QVERIFY(!directory.read(name + ".escarp").contains("game.sh"));
        ui.click("play.game");
        QTRY_COMPARE(listChildren(directory).size(), 2);
        QTRY_VERIFY(!isProcessAlive(listChildren(directory)[0]));
        QVERIFY(isProcessAlive(listChildren(directory)[1]));

        // Without a restart, a run sends unsaved changes to the same process.
        ui.click("menu.P&lay");
        ui.click("menu.play.setUpGame");
        ui.click("game.restart");
        ui.click("game.save");
        ui.key("Ctrl+Z");
        ui.key("F7");
        QTRY_COMPARE(ui.textOf("notice"), "Exported to the running game");
        QCOMPARE(readExportedHeight(exportPath, {1, 1}), 1);
        ui.key("Ctrl+S");
        ui.key("Shift+F7");
        QTRY_VERIFY(!isProcessAlive(listChildren(directory)[1]));
        QCOMPARE(listChildren(directory).size(), 2);

        writeGame(directory, R"(echo loading; printf '\033[31mno <b>shader</b>\033[0m\n' >&2; exit 3)");
        ui.key("F7");
        QTRY_VERIFY2(
            getNoticeText().startsWith("The game exited with code 3\nloading\nno <b>shader</b>\nFull output: "),
            qPrintable(getNoticeText()));

        writeGame(directory, longRunningGame);
        QVERIFY(QFile::remove(exportPath) && QDir().mkdir(exportPath));
        ui.key("F7");
        ESCARP_VERIFY_CONTAINS(getNoticeText(), "The game was not started: the export failed");
        QVERIFY(!ui.workspace.game.isRunning() && QDir().rmdir(exportPath));

        // The game outlives the editor, and the command applies to no other directory.
        ui.key("F7");
        QTRY_COMPARE(listChildren(directory).size(), 3);
        const TemporaryDirectory otherDirectory;
        ESCARP_VERIFY_OK(writeLevel(level, otherDirectory.path("other.escarp")));
        EditorDriver& restarted = restart({otherDirectory.path("other.escarp")});
        restarted.key("F7");
        ESCARP_VERIFY_CONTAINS(restarted.textOf("game.command"), "my game.sh");
        QVERIFY(!restarted.workspace.game.isRunning() && !QFile::exists(directory.path("exit")));
        directory.write("quit", "1");
        QTRY_COMPARE(directory.read("exit"), "clean\n");

        const GameContext context{directory.path("."), {}, "--erase"};
        ESCARP_VERIFY_CONTAINS(outcomeOf(resolveGameCommand({"sh {name}"}, context)), "unsafe-argument");
        ESCARP_VERIFY_CONTAINS(outcomeOf(resolveGameCommand({"./{name}"}, context)), "unknown-placeholder");
        ESCARP_VERIFY_CONTAINS(outcomeOf(resolveGameCommand({"sh {level}"}, context)), "level-not-saved");
    }
};

ESCARP_TEST(RunInGameTest)

} // namespace escarp::test

#include "run_in_game_test.moc"
