#include "tests/gui/gui_test_case.h"
#include "tests/support/campaign.h"
#include "tests/support/outcomes.h"

namespace escarp::test {

class ProjectBrowserTest : public GuiTestCase {
    Q_OBJECT

    static QString joinRows(FindingList* list) {
        QStringList texts;
        std::ranges::transform(list->getRows()->items(), std::back_inserter(texts), &FindingItem::text);
        return texts.join('|');
    }
    QString getFindings() { return joinRows(driver().editor.panels().getProjectBrowser()->getFindings()); }
    QString getImpact() { return joinRows(driver().editor.panels().getImpactPanel()->getFindings()); }
    void triggerAction(const QString& id) {
        driver().editor.panels().actions()->find(id)->trigger();
        driver().hover({0, 0});
    }
    void clickWhenShown(const QString& name) {
        QTRY_VERIFY2(driver().find(name) != nullptr, qPrintable(name));
        driver().click(name);
    }

private slots:
    void browsesSearchesAndChangesACampaign() {
        const Campaign campaign;
        campaign.write("levels/torn.escarp", "<<<<<<< HEAD\n");
        EditorDriver& ui = driver();
        ui.answerWithFile(campaign.projectPath);
        ui.key("Ctrl+O");
        QTRY_COMPARE(ui.textOf("project.level.3.problems"), "Cannot be read");
        QTRY_COMPARE(ui.textOf("project.level.0.export"), "Export is stale");
        const QColor water(findById(campaign.rules.terrains, TerrainId{"water"})->colour);
        const QQuickItem* const card = ui.find("project.level.0");
        QTRY_VERIFY(colourGap(ui.colourAt(card->mapToScene({card->width() / 2, card->height() / 2 - 21}).toPoint()),
                              water) < 8);
        ui.click("project.export");
        QTRY_COMPARE(ui.textOf("project.level.2.export"), "Exported");
        ui.click("project.problems");
        ESCARP_VERIFY_CONTAINS(getFindings(), "torn|Cannot be read: ");
        QFile::remove(campaign.getLevelPath("torn"));
        QTRY_VERIFY(!getFindings().contains("torn"));

        ui.click("project.notes");
        QTRY_COMPARE(getFindings(), "moat|Too easy\nAdd archers");
        ui.key("Ctrl+Shift+F");
        ui.type("lance");
        QTRY_COMPARE(getFindings(), "moat|Chest · loot: Silver Lance");
        ui.click("project.findings.1");
        QCOMPARE(ui.workspace.documents.selection().entity.id, "hoard");
        ui.click("project.usages");
        clickWhenShown("choice.Terrain");
        clickWhenShown("choice.Water");
        QTRY_VERIFY(getFindings().contains(QRegularExpression("^ford.Water · 2 tile.*moat.Water · 1 tile")));
        QTRY_VERIFY(ui.find("choice.Water") == nullptr);
        ui.click("project.findings.1");
        QCOMPARE(ui.workspace.documents.selection().tiles.size(), 2U);
        ui.click("project.levels");

        ui.click("page.Terrain");
        ui.workspace.tools.setBrush(&Brush::terrain, TerrainId{"water"});
        reveal("cost.").fill("cost.", "1");
        triggerAction("rules.impact");
        QTRY_VERIFY(ui.textOf("impact.summary").startsWith("Levels affected: 0 of 3") &&
                    ui.editor.panels().getImpactPanel()->getProgress() < 0);
        ui.click("impact.revert");
        QTRY_VERIFY(ui.board().hasActiveFocus());
        QVERIFY(ui.level().rules == campaign.rules);
        reveal("cost.").fill("cost.", "5");
        triggerAction("rules.impact");
        QTRY_VERIFY(getImpact().contains(QRegularExpression("^ford\\|.*later \\(turn 3, was 2\\)")));
        ui.click("impact.accept");
        QTRY_VERIFY(ui.textOf("notice").startsWith("The exports of 2 level"));
        QCOMPARE(ui.textOf("project.level.0.export"), "Exported");
        QCOMPARE(ui.textOf("project.level.1.export"), "Export is stale");

        const QByteArrayList originalBytes = campaign.readSources();
        reveal("definitionId").fill("definitionId", "sea");
        QTRY_COMPARE(ui.textOf("impact.title"), "Rename “water” to “sea”?");
        ui.click("impact.close");
        QTRY_VERIFY(ui.find("impact.title") == nullptr);
        QVERIFY(!ui.workspace.documents.active().isModified());
        reveal("delete").choose("delete", "Wall");
        QTRY_COMPARE(ui.textOf("impact.title"), "Replace “Water” with “Wall”?");
        QTRY_VERIFY(getImpact().contains("moat|New problem: "));
        ui.click("impact.accept");
        QTRY_VERIFY(ui.board().hasActiveFocus());
        ui.key("Ctrl+S");
        QTRY_VERIFY(!campaign.read("levels/moat.escarp").contains("water"));
        ui.key("Ctrl+Z");
        ui.key("Ctrl+S");
        QCOMPARE(campaign.readSources(), originalBytes);
        QCOMPARE(ui.dialogTexts, QStringList());
    }

    void startsAProjectAndItsLevels() {
        const TemporaryDirectory directory;
        EditorDriver& ui = driver();
        ui.answerWithFile(directory.path("saga.escarp-project"));
        triggerAction("project.new");
        for (const QString name : {"Opening Battle", "Finale"}) {
            ui.key("Ctrl+N");
            QCOMPARE(ui.find("preset.classic") != nullptr, name != "Finale");
            ui.fill("levelName", name);
            ui.click("createLevel");
            QTRY_VERIFY(ui.find("createLevel") == nullptr);
        }
        QVERIFY(directory.read("opening-battle.escarp").contains("saga.escarp-rules"));
        QCOMPARE(ui.workspace.documents.at(0).sharedRules(), ui.workspace.documents.at(1).sharedRules());

        triggerAction("project.settings");
        ui.fill("exports.0", "game/level.json");
        QVERIFY(directory.read("saga.escarp-project").contains("exports/{name}.json"));
        ui.key("Ctrl+A");
        ui.type("game/{name}.json");
        ui.click("projectSettings.close");
        QTRY_VERIFY(ui.find("projectSettings.close") == nullptr);
        ui.key("Ctrl+E");
        QVERIFY(directory.read("game/finale.json").contains("escarp-game"));
        QCOMPARE(restart().editor.panels().getProjectBrowser()->getName(), "saga");
    }

    void showsTheSampleCampaign() {
        EditorDriver& ui = driver();
        ui.workspace.files.open(ESCARP_SOURCE_DIR "/resources/samples/campaign/campaign.escarp-project");
        ui.workspace.projectScanner.waitUntilFinished();
        QTRY_VERIFY(ui.textOf("project.level.2.export").startsWith("Export"));
        QCOMPARE(ui.find("project.level.2")->property("problemText").toString(), "");
        ui.click("project.level.1");
        QTRY_COMPARE(ui.workspace.documents.active().origin().name, "toll-pass.escarp");
        ui.key("Ctrl+Shift+B");
        QVERIFY(ui.find("project.level.1")->property("isActive").toBool());
        ui.hover({0, 0});
        ui.waitForRest();
        keep("project");
    }
};

ESCARP_TEST(ProjectBrowserTest)

} // namespace escarp::test

#include "project_browser_test.moc"
