#include "app/storage/project/level_check.h"
#include "core/edit/declaration_edits.h"
#include "core/edit/rule_edits.h"
#include "core/edit/type_edits.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"
#include "tests/app/support/file_fixture.h"
#include "tests/support/campaign.h"

namespace escarp::test {

class ProjectTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Transaction&)>;

    /// Starts the review of `change`, as a form of the rules does.
    static void reviewChange(FileFixture& editor, const Change& change) {
        Level result = editor.level();
        Transaction edit(result);
        change(edit);
        edit.commit();
        editor.workspace.impact.reviewEdit({UndoLabel("Delete terrain"), result});
        editor.workspace.impact.getQuery().waitUntilFinished();
    }
    static void saveAndWait(FileFixture& editor) {
        QVERIFY(editor.files.save());
        editor.tasks.waitUntilIdle(FileTasks::Kind::Save);
    }
    static QString listAffectedLevels(const ProjectQuery& query) {
        QStringList names;
        for (qsizetype index = 0; index < query.getLevelPaths().size(); ++index) {
            if (!query.getFindings()[index].empty()) {
                names << QFileInfo(query.getLevelPaths()[index]).baseName();
            }
        }
        return names.join(' ');
    }
    static std::vector<Level> readLevels(const Campaign& campaign) {
        std::vector<Level> levels;
        for (const QString name : {"ford", "meadow", "moat"}) {
            levels.push_back(openProjectLevel(campaign.getLevelPath(name)).value().level);
        }
        return levels;
    }
    static QString joinTexts(const LevelMatches& matches) {
        QStringList texts;
        std::ranges::transform(matches, std::back_inserter(texts), &LevelMatch::text);
        return texts.join('|');
    }
    static void renameWater(Transaction& edit) {
        renameDefinition(edit, RuleKind::Terrain, "water", "Deep Sea").value();
    }

private slots:
    void changesAllLevelsOrNoneAndUndoes_data() {
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("affected");
        QTest::addColumn<QByteArray>("oldId");
        const DeclarationOwner chest{OwnerKind::ObjectType, {"chest"}};
        const auto rename = [](RuleKind kind, const char* id) {
            return Change([=](Transaction& edit) { renameDefinition(edit, kind, id, "fresh").value(); });
        };
        QTest::newRow("replace terrain") << Change([](Transaction& edit) { removeTerrain(edit, {"water"}, {"wall"}); })
                                         << "ford moat" << QByteArray("water");
        QTest::newRow("rename terrain") << rename(RuleKind::Terrain, "water") << "ford moat" << QByteArray("water");
        QTest::newRow("rename unit type")
            << rename(RuleKind::UnitType, "walk") << "ford meadow moat" << QByteArray("\"walk\"");
        QTest::newRow("rename entity type") << rename(RuleKind::ObjectType, "chest") << "moat" << QByteArray("chest");
        QTest::newRow("delete entity type") << Change([](Transaction& edit) { removeObjectType(edit, {"chest"}, {}); })
                                            << "moat" << QByteArray("hoard");
        QTest::newRow("rename property") << Change([=](Transaction& edit) {
            renameProperty(edit, chest, "loot", "prize").value();
        }) << "moat" << QByteArray("loot");
    }

    void changesAllLevelsOrNoneAndUndoes() {
        QFETCH(Change, change);
        QFETCH(QString, affected);
        QFETCH(QByteArray, oldId);
        for (const bool isMoatOpen : {false, true}) {
            const Campaign campaign;
            const QByteArrayList originalBytes = campaign.readSources();
            const std::vector<Level> originalLevels = readLevels(campaign);
            FileFixture editor(
                {campaign.getLevelPath(isMoatOpen ? "moat" : "meadow"), campaign.getLevelPath("meadow")});
            CampaignImpact& impact = editor.workspace.impact;
            reviewChange(editor, change);
            QVERIFY(impact.isOpen());
            QCOMPARE(listAffectedLevels(impact.getQuery()), affected);
            impact.close();
            QVERIFY(!editor.document().isModified());

            reviewChange(editor, change);
            impact.commitEdit();
            editor.documents.undo();
            QVERIFY(!editor.documents.at(0).isModified() && !editor.document().isModified());
            editor.documents.redo();
            QCOMPARE(campaign.readSources(), originalBytes);
            saveAndWait(editor);
            const QByteArrayList changedBytes = campaign.readSources();
            const std::vector<Level> changedLevels = readLevels(campaign);
            QVERIFY(!changedBytes.mid(0, 3).join().contains(oldId));
            QVERIFY(std::ranges::all_of(changedLevels,
                                        [](const Level& level) { return findDanglingReferences(level).empty(); }));
            QVERIFY(!editor.documents.at(0).isModified());

            // A crash during the save or the undo leaves the new rules, with any mixture of old and new level files.
            for (unsigned oldFiles = 1; oldFiles < 8; ++oldFiles) {
                const Campaign crashed;
                crashed.write("game.escarp-rules", changedBytes[3]);
                for (unsigned index = 0; const QString name : {"ford", "meadow", "moat"}) {
                    crashed.write("levels/" + name + ".escarp",
                                  ((oldFiles >> index & 1U) != 0 ? originalBytes : changedBytes)[index]);
                    ++index;
                }
                QVERIFY(readLevels(crashed) == changedLevels);
            }

            editor.documents.undo();
            editor.tasks.waitUntilIdle(FileTasks::Kind::Save);
            QVERIFY(readLevels(campaign) == changedLevels);
            saveAndWait(editor);
            QCOMPARE(campaign.readSources().mid(0, 3), originalBytes.mid(0, 3));
            Rules restoredRules = readLevels(campaign).front().rules;
            restoredRules.replacements.clear(); // An undone rename stays recorded, for levels on other branches.
            QVERIFY(restoredRules == originalLevels.front().rules);
            QVERIFY(editor.documents.at(0).level().objects == originalLevels[isMoatOpen ? 2 : 1].objects);
            QVERIFY(editor.documents.at(0).level().board == originalLevels[isMoatOpen ? 2 : 1].board);
            QVERIFY(!editor.documents.at(0).isModified());

            editor.documents.redo();
            saveAndWait(editor);
            QCOMPARE(campaign.readSources(), changedBytes);
            QCOMPARE(editor.errors, QStringList());
        }
    }

    void renameIsSavedRulesFirst() {
        const Campaign campaign;
        FileFixture editor({campaign.getLevelPath("ford")});
        reviewChange(editor, renameWater);
        editor.workspace.impact.commitEdit();
        campaign.saveLevel("ford", campaign.createLevel(".~~~."));
        QVERIFY(!editor.files.save()); // The question about the changed level file is declined.
        for (const Level& level : readLevels(campaign)) {
            QVERIFY(findById(level.rules.terrains, TerrainId{"deep-sea"}) != nullptr);
            QCOMPARE(codesOf(findDanglingReferences(level)), "");
        }
    }

    void undoneRenameReachesLevelsThatWereEditedSince() {
        const Campaign campaign;
        FileFixture editor({campaign.getLevelPath("ford")});
        reviewChange(editor, renameWater);
        editor.workspace.impact.commitEdit();
        saveAndWait(editor);
        Level moat = readLevels(campaign)[2];
        moat.board.set({4, 0}, {0, moat.board.terrainKey({"deep-sea"})});
        campaign.saveLevel("moat", moat);
        editor.documents.undo();
        saveAndWait(editor);
        QCOMPARE(findUsages(readLevels(campaign)[2], RuleKind::Terrain, "water").at(0).count, 2);
    }

    void renameKeepsTheArtAndRejectsTakenIds() {
        Level level = Campaign().createLevel(".~.");
        ArtLibrary& art = level.rules.art.detach();
        art.tilesets.push_back({.id = {"sheet"}, .path = "/art/sheet.png", .tileSize = {2, 2}, .imageSize = {4, 4}});
        art.terrains[{"water"}].top = {{{"sheet"}, 1}};
        art.models.assets.push_back({.id = {"knight"}, .path = "/art/knight.glb"});
        art.models.bindings.push_back({.subject = ModelSubject::UnitType, .subjectId = "walk", .models = {{"knight"}}});
        level.art.detach().layers.push_back({.id = {"top"}, .settings = {.name = "Top"}});
        level.art.detach().layers[0].tiles.setTile({0, 0}, {{"sheet"}, 2});
        Transaction edit(level);
        renameWater(edit);
        QCOMPARE(renameDefinition(edit, RuleKind::UnitType, "walk", "foot").value(), "foot");
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameDefinition(edit, RuleKind::Terrain, "wall", "grass")), "duplicate-id");
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameDefinition(edit, RuleKind::Terrain, "wall", "water")), "duplicate-id");
        QCOMPARE(renameDefinition(edit, RuleKind::Terrain, "deep-sea", "water").value(), "water");
        const LevelMatches imageUsages = findAssetUsages(level, "/art/sheet.png");
        QCOMPARE(imageUsages.size(), 2U);
        QVERIFY(imageUsages[0].places == (std::vector<Place>{{1, 0}}) && imageUsages[1].text.startsWith("Top"));
        QCOMPARE(findAssetUsages(level, "/art/knight.glb").at(0).entity.id, "hero");
        QVERIFY(findAssetUsages(level, "/art/unused.png").empty());
    }

    void findsTextAndNotes() {
        const Level moat = readLevels(Campaign())[2];
        QCOMPARE(joinTexts(findText(moat, "silver L")), "Chest · loot: Silver Lance");
        QCOMPARE(joinTexts(findUsages(moat, RuleKind::ObjectType, "chest")), "Chest · hoard");
        QCOMPARE(joinTexts(findNotes(moat)), "Too easy\nAdd archers");
        QCOMPARE(joinTexts(findText(moat, "dragon")), "");
    }

    void editThatAffectsNoOtherLevelNeedsNoDecision() {
        const Campaign campaign;
        FileFixture editor({campaign.getLevelPath("moat")});
        reviewChange(editor, [](Transaction& edit) { removeObjectType(edit, {"chest"}, {}); });
        QVERIFY(!editor.workspace.impact.isOpen());
        QVERIFY(!editor.level().objects.contains({"hoard"}));
    }

    void exportAllAsksBeforeItLeavesTheProjectOrReplacesAFile() {
        const Campaign campaign;
        const TemporaryDirectory game;
        game.write("ford.json", "{}");
        FileFixture editor({campaign.projectPath});
        ProjectController& projects = editor.workspace.projects;
        const std::string pattern = projects.getProject()->getRelativePath(game.path("{name}.json")).toStdString();
        ESCARP_VERIFY_OK(projects.changeFile([&](ProjectFile& file) { file.exports[0].path = pattern; }));
        editor.workspace.projectExporter.exportAll();
        QTRY_VERIFY(editor.told.startsWith("Nothing was exported"));
        QVERIFY(game.read("moat.json").isEmpty());

        editor.prompts.choice = "Write There";
        editor.workspace.projectExporter.exportAll();
        QTRY_VERIFY(editor.told.startsWith("Exported 2"));
        QCOMPARE(game.read("ford.json"), "{}");
        editor.prompts.choice = "Replace";
        editor.workspace.projectExporter.exportAll();
        QTRY_VERIFY(editor.told.startsWith("Exported 1"));
        QCOMPARE(contentsOf(backupsOf(game.path("ford.json")).at(0).file), "{}");
    }
};

ESCARP_TEST(ProjectTest)

} // namespace escarp::test

#include "project_test.moc"
