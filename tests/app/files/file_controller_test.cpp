#include "app/storage/level_files.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/level_files.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace escarp::test {

class FileControllerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void setMove(DocumentManager& documents, int points) {
        documents.active().edit({}, [&](Transaction& edit) {
            Rules rules = edit.level().rules;
            rules.unitTypes[0].move = Cost::points(points);
            edit.setRules(rules);
            return Result<void>{};
        });
    }

    /// Saves the level as NAME.escarp, with its rules shared in NAME.escarp-rules.
    void saveShared(WorkspaceFixture& desk, const QString& name) {
        desk.prompts.answer = m_folder.filePath(name + ".escarp-rules");
        desk.workspace.files.sharedRules().moveToFile({});
        desk.prompts.answer = m_folder.filePath(name + ".escarp");
        QVERIFY(desk.workspace.files.save());
    }

private slots:

    void aFailedSaveSaysWhyAndKeepsTheLevelOpenAndChanged() {
        WorkspaceFixture desk(flatLevel(2, 2));
        desk.click(ToolId::Raise, {0, 0});
        desk.prompts.unsaved = Prompts::Unsaved::Save;
        desk.prompts.answer = m_folder.filePath("no/such/folder/a.escarp");
        QVERIFY(!desk.workspace.files.close(0));
        QVERIFY(desk.prompts.shown.back().contains("a.escarp"));
        QVERIFY(desk.document().isModified());
        QCOMPARE(desk.height({0, 0}), 1);
    }

    void saveNeverWritesOverAnImport() {
        const QString path = m_folder.filePath("import.json");
        QVERIFY(writeLevel(flatLevel(2, 2), path));
        WorkspaceFixture desk({});
        QVERIFY(desk.workspace.files.open(path));
        desk.click(ToolId::Raise, {0, 0});
        desk.prompts.answer = path;
        QVERIFY(!desk.workspace.files.save());
        QCOMPARE(desk.prompts.shown.front(), m_folder.filePath("import.escarp"));
        QCOMPARE(openLevel(path)->level.board.at({0, 0}).height, 0);
    }

    void theChosenFilterPicksTheFormatUnlessAnotherEndingIsTyped() {
        WorkspaceFixture desk(flatLevel(2, 2));
        desk.prompts.filterName = "step graphs";
        desk.prompts.answer = m_folder.filePath("checked.json");
        QVERIFY(desk.workspace.files.exportAs());
        QVERIFY(contentsOf(desk.prompts.answer).contains("expectedRanges"));
        desk.prompts.answer = m_folder.filePath("model.glb");
        QVERIFY(desk.workspace.files.exportAs());
        QVERIFY(contentsOf(desk.prompts.answer).startsWith("glTF"));
    }

    void undoingPastSaveAsDoesNotGiveTheCopyTheOriginalsExports() {
        WorkspaceFixture desk(flatLevel(2, 2));
        const QString game = m_folder.filePath("original.json");
        desk.prompts.answer = game;
        QVERIFY(desk.workspace.files.exportAs());
        for (const char* const name : {"original.escarp", "copy.escarp"}) {
            desk.prompts.answer = m_folder.filePath(name);
            QVERIFY(desk.workspace.files.saveAs());
        }
        desk.documents.undo();
        desk.click(ToolId::Raise, {0, 0});
        QVERIFY(desk.workspace.files.save());
        QCOMPARE(openLevel(game)->level.board.at({0, 0}).height, 0);
        QVERIFY(openLevel(desk.prompts.answer)->level.settings.exports.empty());
    }

    void redoingATakeUpOfSharedRulesLetsThemBeChangedBack() {
        WorkspaceFixture desk(flatLevel(2, 2));
        saveShared(desk, "redone");
        const QString rulesPath = m_folder.filePath("redone.escarp-rules");
        Rules theirs = plainRules();
        theirs.unitTypes[0].move = Cost::points(9);
        QVERIFY(replaceRulesFile(theirs, rulesPath));
        QVERIFY(desk.workspace.files.save());
        QVERIFY(desk.level().rules == theirs);
        desk.documents.undo();
        desk.documents.redo();
        setMove(desk.documents, 5);
        QVERIFY(desk.workspace.files.save());
        QVERIFY(desk.level().rules == plainRules());
        QVERIFY(*openRules(rulesPath) == plainRules());
    }

    void aChangeToSharedRulesReachesTheOtherLevel() {
        WorkspaceFixture first(flatLevel(2, 2));
        saveShared(first, "first");
        QVERIFY(QDir(m_folder.path()).mkdir("elsewhere"));
        first.prompts.answer = m_folder.filePath("elsewhere/second.escarp");
        QVERIFY(first.workspace.files.saveAs());
        setMove(first.documents, 9);
        QVERIFY(first.workspace.files.save());

        QCOMPARE(openLevel(m_folder.filePath("first.escarp"))->level.rules.unitTypes[0].move, Cost::points(9));
        QCOMPARE(openLevel(first.prompts.answer)->level.settings.rulesFile, "../first.escarp-rules");
    }

    void sharedRulesThatChangedElsewhereAreNotOverwrittenUnasked() {
        WorkspaceFixture desk(flatLevel(2, 2));
        saveShared(desk, "contested");
        const QString rulesPath = m_folder.filePath("contested.escarp-rules");
        Rules theirs = plainRules();
        theirs.unitTypes[0].move = Cost::points(2);
        setMove(desk.documents, 9);
        QVERIFY(replaceRulesFile(theirs, rulesPath));

        QVERIFY(!desk.workspace.files.save());
        QVERIFY(desk.document().isModified());
        QVERIFY(*openRules(rulesPath) == theirs);
        desk.prompts.agrees = true;
        QVERIFY(desk.workspace.files.save());
        QVERIFY(*openRules(rulesPath) == desk.level().rules);
    }

    void tabsThatShareRulesKeepEachOthersChanges() {
        WorkspaceFixture desk(flatLevel(2, 2));
        FileController& files = desk.workspace.files;
        saveShared(desk, "both");
        QVERIFY(QFile::copy(m_folder.filePath("both.escarp"), m_folder.filePath("twin.escarp")));
        setMove(desk.documents, 9);
        QVERIFY(files.open(m_folder.filePath("twin.escarp")));
        desk.document().edit({}, [](Transaction& edit) {
            Rules rules = edit.level().rules;
            rules.terrains[0].name = "Lawn";
            rules.unitTypes.push_back(rules.unitTypes[0]);
            rules.unitTypes[1].id = UnitTypeId{"scout"};
            edit.setRules(rules);
            return Result<void>{};
        });
        Rules expected = desk.level().rules;
        expected.unitTypes[0].move = Cost::points(9);
        desk.prompts.shown.clear();
        desk.prompts.unsaved = Prompts::Unsaved::Save;
        QVERIFY(files.mayCloseAll());
        QCOMPARE(desk.prompts.shown, (QStringList{"unsaved both.escarp", "unsaved twin.escarp"}));
        QVERIFY(*openRules(m_folder.filePath("both.escarp-rules")) == expected);

        desk.workspace.documents.activate(0);
        QVERIFY(desk.level().rules == expected);
        QVERIFY(!desk.document().isModified());
        desk.documents.undo(); // Takes back this tab's own change, and none of the other's.
        expected.unitTypes[0].move = Cost::points(5);
        desk.click(ToolId::Raise, {0, 0});
        QVERIFY(files.save());
        QVERIFY(*openRules(m_folder.filePath("both.escarp-rules")) == expected);
    }

    void aFileIsNeverInTwoTabs() {
        const QString path = m_folder.filePath("once.escarp");
        QVERIFY(writeLevel(flatLevel(2, 2), path));
#ifdef Q_OS_WIN
        const QString alias = path.toUpper();
#else
        const QString alias = m_folder.filePath("alias.escarp");
        QVERIFY(QFile::link(path, alias));
#endif
        WorkspaceFixture desk(flatLevel(1, 1));
        FileController& files = desk.workspace.files;
        QVERIFY(files.open(path));
        QCOMPARE(desk.workspace.documents.count(), 1);
        files.create(flatLevel(3, 3));
        desk.prompts.answer = path;
        QVERIFY(!files.save());
        QVERIFY(desk.prompts.shown.back().contains("open in another tab"));
        QVERIFY(files.open(alias));
        QVERIFY(desk.workspace.documents.count() == 2);
        QVERIFY(desk.workspace.documents.activeIndex() == 0);
    }
};

ESCARP_TEST(FileControllerTest)

} // namespace escarp::test

#include "file_controller_test.moc"
