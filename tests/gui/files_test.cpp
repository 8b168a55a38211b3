#include "app/storage/level_files.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/town_map.h"

namespace escarp::test {

class FilesTest : public GuiTestCase {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString& name, const QByteArray& bytes) {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }
    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void aUnityLevelIsReshapedRebalancedAndExported() {
        ESCARP_NEEDS_CORPUS();
        EditorDriver& ui = driver();
        const QByteArray original = bytesOf(corpusPath("unity/Lightning39lh/lvl2Campaign.asset"));
        const QString asset = write("lvl2Campaign.asset", original);
        ui.answerWithFile(asset);
        ui.key("Ctrl+O");
        QCOMPARE(ui.window.title(), "lvl2Campaign.asset — Escarp");
        QCOMPARE(ui.level().board.tileCount(), 165U);

        ui.key("3");
        ui.waitForRest();
        ui.key("Q");
        ui.click(ui.at(Place{14, 5}));
        const int raised = ui.height({14, 5});
        ui.click("shelf0.water");
        ui.drag(ui.at(Place{2, 0}), ui.at(Place{2, 8}));
        ui.key("P");
        ui.click(ui.at(Place{0, 0}));
        QCOMPARE(ui.rangeSize(), 21);
        ui.fill("cost.walk", "3");
        QCOMPARE(ui.rangeSize(), 14);

        ui.answerWithFile(m_folder.filePath("game.json"));
        ui.click("file.export");
        const Level game = openLevel(m_folder.filePath("game.json")).value().level;
        QCOMPARE(Navigator(game, game.rules.unitTypes[0]).range({}).size(), 14U);

        ui.answerWithFile(asset);
        ui.key("Ctrl+Shift+E");
        QByteArray expected = original;
        const auto line = [](int height) { return "{x: 14, y: " + QByteArray::number(height) + ", z: 5}"; };
        QVERIFY(original.contains(line(raised - 1)));
        QCOMPARE(bytesOf(asset), expected.replace(line(raised - 1), line(raised)));
    }

    void aTiledMapIsSavedInPlaceAndMergesAnArtistsChange() {
        const TemporaryDirectory directory;
        const QString mapPath = writeTownMap(directory);
        const QByteArray original = contentsOf(mapPath);
        EditorDriver& ui = driver();
        QVERIFY(ui.workspace.files.open(mapPath));
        ui.key("3");
        ui.waitForRest();
        ui.key("Q");
        ui.click(ui.at(Place{0, 0}));
        ui.key("Ctrl+S");
        QCOMPARE(ui.window.title(), "town.escarp — Escarp");
        QCOMPARE(contentsOf(mapPath), original);
        keep("linked-save");

        replaceInFile(directory, "town.tmx", "1,1,1,1,", "2,1,1,1,");
        QTRY_COMPARE(ui.terrain({0, 0}), "mud");
        QCOMPARE(ui.height({0, 0}), 1);

        ui.click("menu.&File");
        keep("linked-menu");
        ui.answerWithButton(QMessageBox::Yes);
        ui.click("menu.file.unlinkMap");
        QTRY_VERIFY(ui.workspace.files.mapLinks().getActiveMap() == nullptr);
        ui.key("Ctrl+S");
        QVERIFY(!directory.read("town.escarp").contains("town.tmx"));
    }

    void saveAsksForANameOnceAndTakesWhatIsStillBeingTyped() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.answerWithFile(m_folder.filePath("bare name"));
        ui.key("Ctrl+S");
        const QString path = m_folder.filePath("bare name.escarp");
        QVERIFY(openLevel(path).value().level == ui.level());
        ui.click("field.name");
        ui.type("Lawn");
        ui.key("Ctrl+S");
        QCOMPARE(openLevel(path)->level.rules.terrains[0].name, "Lawn");
        QCOMPARE(ui.window.title(), "bare name.escarp — Escarp");

        ui.load(flatLevel(1, 1));
        ui.click("menu.&File");
        ui.click("menu.Open Recent");
        ui.click("menu.file.recent.0");
        QCOMPARE(ui.level().board.tileCount(), 4U);
    }

    void changesAreNotDiscardedUnasked() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.key("E");
        ui.click(ui.at(Place{0, 0}));
        ui.answerWithButton(QMessageBox::Cancel);
        ui.key("Ctrl+Q");
        QVERIFY(ui.window.isVisible());
        QCOMPARE(ui.dialogTexts, QStringList{"Save the changes to Test?"});

        ui.answerWithButton(QMessageBox::Save);
        ui.answerWithFile(m_folder.filePath("last.escarp"));
        ui.key("Ctrl+Q");
        QVERIFY(!ui.window.isVisible());
        QCOMPARE(openLevel(m_folder.filePath("last.escarp")).value().level.board.tileCount(), 3U);
    }

    void anUnreadableFileNamesItsCauseAndLeavesTheLevelAlone() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.key("E");
        ui.click(ui.at(Place{0, 0}));
        const Level before = ui.level();
        const QByteArray wrong = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  "
                                 "m_Script: {fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}\n"
                                 "  tiles:\n  - {x: 1, y: 1, z: 2}\n  - {x: 1, y: a, z: 2}\n";
        const std::map<QString, QString> causes{
            {write("binary.asset", QByteArray::fromHex("000003a7000035140000000f00001000")), "binary"},
            {write("wrong.asset", wrong), "wrong.asset:8"},
            {write("cut.escarp", bytesOf(":/samples/first-skirmish.escarp").left(700)), "ends"}};
        for (const auto& [path, cause] : causes) {
            ui.answerWithFile(path);
            ui.answerWithButton(QMessageBox::Ok);
            ui.key("Ctrl+O");
            QVERIFY2(ui.dialogTexts.back().section("\n\n", 1).remove("binary.asset").contains(cause),
                     qPrintable(ui.dialogTexts.back()));
            QVERIFY(ui.level() == before);
            QVERIFY(ui.workspace.documents.active().isModified());
        }
    }

    void editingSharedRulesSaysSoAndUndoes() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.key("Ctrl+R");
        ui.answerWithFile(m_folder.filePath("campaign"));
        ui.click("rules.share");
        QVERIFY(ui.textOf("rulesNote").contains("every level that uses campaign.escarp-rules"));
        ui.fill("move", "2");
        QCOMPARE(ui.workspace.documents.active().undoText(), "Edit unit type (shared rules)");
        ui.key("Ctrl+Z");
        QVERIFY(ui.level().rules == plainRules());
    }

    void everySampleOpensWithNothingToWarnAbout() {
        EditorDriver& ui = driver();
        const QStringList samples = ui.editor.panels().actions()->sampleIds();
        QVERIFY(samples.size() >= 3);
        for (const QString& sample : samples) {
            ui.click("menu.&File");
            ui.click("menu.Open Sample");
            ui.click("menu." + sample);
            QVERIFY(sample.endsWith("campaign") ? ui.find("projectBrowser") != nullptr
                                                : ui.window.title().startsWith(sample.section('.', 2)));
            QVERIFY(ui.find("notice") == nullptr);
        }
    }

    void deletingASharedTerrainReachesTheOtherTab() {
        Level level = levelFromRows({".~~"});
        level.settings.rulesFile = "both.escarp-rules";
        ESCARP_VERIFY_OK(replaceRulesFile(level.rules, m_folder.filePath("both.escarp-rules")));
        const QStringList paths{m_folder.filePath("north.escarp"), m_folder.filePath("south.escarp")};
        for (const QString& path : paths) {
            ESCARP_VERIFY_OK(replaceLevelFile(level, path));
        }
        EditorDriver& ui = restart(paths);
        ui.click("shelf0.water");
        ui.choose("delete", "Wall");
        ui.click("tab.0");
        QCOMPARE(ui.terrain({1, 0}), "wall");
        QCOMPARE(ui.window.title(), "north.escarp* — Escarp");
        ui.click("tab.1");
        ui.key("Ctrl+Z");
        ui.click("tab.0");
        QCOMPARE(ui.terrain({1, 0}), "water");
        QCOMPARE(ui.window.title(), "north.escarp — Escarp");
    }
};

ESCARP_TEST(FilesTest)

} // namespace escarp::test

#include "files_test.moc"
