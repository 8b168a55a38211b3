#include "tests/gui/gui_test_case.h"

#include "app/storage/application_formats.h"
#include "app/storage/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

namespace escarp::test {

class ScriptsTest : public GuiTestCase {
    Q_OBJECT

    QString listProblems() {
        QStringList messages;
        for (const Problem& problem : driver().workspace.analysis.problems()) {
            messages << QString::fromStdString(problem.message(&Diagnostic::message));
        }
        return messages.join('\n');
    }

private slots:
    void runOnceTrustedAndReloadWhenSaved() {
        constexpr int timeoutMs = 30'000;
        const TemporaryDirectory directory;
        const QByteArray script = R"(export const formats = [{id: "heights", extension: ".heights",
            write: (level) => level.listTiles().map((tile) => tile.height).join("")}];
            export const checks = [{id: "tall", run(level, context) {
                const at = level.listTiles().filter((tile) => tile.height > 1);
                context.report({message: `<b>${at.length}</b> tall`, at});
            }}];)";
        directory.write("s.mjs", script);
        Level level = presetLevel("classic", 3, 1);
        level.settings.exports = {{"a.heights", "heights"}};
        ESCARP_VERIFY_OK(writeLevel(level, directory.path("a.escarp")));
        directory.write("p.escarp-project",
                        R"({"format": "escarp-project", "version": 1, "levels": ["a.escarp"], "scripts": ["s.mjs"]})");

        EditorDriver& ui = driver();
        QVERIFY(ui.workspace.files.open(directory.path("a.escarp")));
        QTRY_VERIFY(ui.textOf("notice").contains("not trusted"));
        ui.workspace.analysis.finish();
        QCOMPARE(listProblems(), "");
        QVERIFY(getApplicationFormats().findFormat("heights") == nullptr);
        if (ui.find("projectBrowser") == nullptr) {
            ui.key("Ctrl+Shift+B");
        }
        keep("untrusted-scripts");
        ui.answerWithButton(QMessageBox::Cancel);
        ui.click("project.trust");
        QVERIFY(!ui.workspace.scripts.isTrusted());
        ui.answerWithButton(QMessageBox::Yes);
        ui.click("project.trust");
        QTRY_COMPARE_WITH_TIMEOUT(listProblems(), "<b>0</b> tall", timeoutMs);
        QVERIFY(ui.find("project.trust") == nullptr);
        ui.click("project.problems");
        QTRY_VERIFY_WITH_TIMEOUT(ui.textOf("project.summary").startsWith("Problems in 1 "), timeoutMs);

        ui.workspace.tools.setTool(ToolId::Raise);
        ui.waitForRest();
        ui.click(ui.at(Place{1, 0}));
        QTRY_COMPARE_WITH_TIMEOUT(listProblems(), "<b>1</b> tall", timeoutMs);
        QCOMPARE(ui.workspace.analysis.problems().front().at.x, 1);
        ui.key("Ctrl+S");
        QTRY_COMPARE_WITH_TIMEOUT(directory.read("a.heights"), "121", timeoutMs);

        directory.write("s.mjs", "\nlet = = 1;" + script);
        QTRY_VERIFY_WITH_TIMEOUT(listProblems().contains("s.mjs:2: SyntaxError"), timeoutMs);
        ui.click(ui.at(Place{0, 0}));
        ui.key("Ctrl+S");
        QTRY_VERIFY(ui.editor.panels().notice()->property("details").toString().contains("s.mjs:2"));
        QCOMPARE(directory.read("a.heights"), "121");
        directory.write("s.mjs", script);
        QTRY_COMPARE_WITH_TIMEOUT(listProblems(), "<b>2</b> tall", timeoutMs);

        ui.workspace.projects.close();
        QTRY_COMPARE(listProblems(), "");
        QVERIFY(getApplicationFormats().findFormat("heights") == nullptr);
        QVERIFY(ui.workspace.projects.open(directory.path("p.escarp-project")));
        QTRY_COMPARE_WITH_TIMEOUT(listProblems(), "<b>2</b> tall", timeoutMs);
        ui.click("menu.Pr&oject");
        ui.click("menu.project.runScripts");
        QTRY_COMPARE(listProblems(), "");
    }

    void theSampleCampaignOpensCleanFromTheStartPage() {
        EditorDriver& ui = driver();
        ui.workspace.documents.showStartPage(true);
        keep("start-page");
        ui.click("start.file.sample.campaign");
        const OpenedProject* const project = ui.workspace.projects.getProject();
        QVERIFY(project != nullptr);
        QCOMPARE(project->levelPaths.size(), 3);
        QVERIFY(ui.find("projectBrowser") != nullptr);
        QVERIFY(ui.workspace.files.open(project->levelPaths.front()));
        ui.workspace.assets.waitUntilLoaded();
        QVERIFY(ui.workspace.assetMonitor.getProblems().empty());
        ui.waitForRest();
        keep("campaign");
    }
};

ESCARP_TEST(ScriptsTest)

} // namespace escarp::test

#include "scripts_test.moc"
