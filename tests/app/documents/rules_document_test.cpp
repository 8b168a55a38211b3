#include "app/files/external_change_monitor.h"
#include "app/files/recovery.h"
#include "app/storage/user_directories.h"
#include "core/edit/tile_edits.h"
#include "core/model/validation.h"
#include "tests/app/support/shared_rules_fixture.h"

namespace escarp::test {

class RulesDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(getPrivateDirectory("recovery")).removeRecursively(); }

    void aChangeShowsInEveryLevelAtOnce() {
        SharedRulesFixture campaign;
        QCOMPARE(campaign.a.sharedRules(), campaign.b.sharedRules());
        campaign.changeRules(rulesWithMove(9));
        QVERIFY(campaign.b.level().rules == rulesWithMove(9));
        QVERIFY(campaign.a.isModified());
        QVERIFY(!campaign.b.isModified());
        QCOMPARE(campaign.b.history().count(), 0);
        QVERIFY(campaign.files.open(campaign.closedPath));
        QVERIFY(campaign.level().rules == rulesWithMove(9));
        QVERIFY(*openRules(campaign.rulesPath) == plainRules());
    }

    void undoKeepsLaterChangesFromOtherLevels() {
        SharedRulesFixture campaign;
        campaign.changeRules(rulesWithMove(9));
        campaign.activate(campaign.b);
        campaign.editRules([](Rules& rules) { rules.unitTypes[0].climb = 4; });
        campaign.activate(campaign.a);
        campaign.documents.undo();
        Rules expected = plainRules();
        expected.unitTypes[0].climb = 4;
        QVERIFY(campaign.a.level().rules == expected);
        QVERIFY(campaign.b.level().rules == expected);
        QVERIFY(campaign.errors.isEmpty());
    }

    void undoLeavesASettingThatWasChangedAgainElsewhere() {
        SharedRulesFixture campaign;
        campaign.raise({1, 0});
        campaign.changeRules(rulesWithMove(9));
        campaign.activate(campaign.b);
        campaign.changeRules(rulesWithMove(7));
        campaign.activate(campaign.a);
        campaign.documents.setHistoryIndex(0);
        QVERIFY(campaign.level().rules == rulesWithMove(7));
        QVERIFY(hasRows(campaign.level(), {"~.."}));
        ESCARP_VERIFY_CONTAINS(campaign.errors.join('\n'), "The shared rules stay as they are");
    }

    void undoLeavesATerrainThatAnotherLevelUses() {
        SharedRulesFixture campaign;
        campaign.editRules([](Rules& rules) { addTerrain(rules, "Lava"); });
        campaign.activate(campaign.b);
        campaign.edit([](Transaction& edit) { setTerrain(edit, {0, 0}, {"lava"}); });
        campaign.activate(campaign.a);
        campaign.documents.undo();
        QVERIFY(findDanglingReferences(campaign.b.level()).empty());
        QCOMPARE(campaign.errors.size(), 1);
    }

    void discardingALevelDiscardsOnlyItsUnsavedChangesToTheRules() {
        SharedRulesFixture campaign;
        campaign.changeRules(rulesWithMove(9));
        campaign.activate(campaign.b);
        QVERIFY(campaign.files.save());
        campaign.activate(campaign.a);
        campaign.replaceWaterWithWall();
        campaign.prompts.unsaved = Prompts::Unsaved::Discard;
        QVERIFY(campaign.files.close(0));
        QVERIFY(campaign.level().rules == rulesWithMove(9));
        QVERIFY(hasRows(campaign.level(), {".~~"}));
        QVERIFY(!campaign.document().isModified());
    }

    void anExternalChangeReachesEveryLevelAndKeepsTheirHistories() {
        SharedRulesFixture campaign;
        ExternalChangeMonitor monitor(campaign.documents, campaign.files);
        campaign.raise({1, 0});
        campaign.documents.undo();
        Rules theirs = plainRules();
        theirs.terrains.detach().erase(theirs.terrains.begin() + 1);
        recordReplacement(theirs, {RuleKind::Terrain, "water", "wall"});
        QVERIFY(replaceRulesFile(theirs, campaign.rulesPath));
        QTRY_VERIFY(hasRows(campaign.b.level(), {".##"}));
        QVERIFY(campaign.prompts.shown.isEmpty());
        campaign.documents.redo();
        QVERIFY(hasRows(campaign.a.level(), {"#1."}));
    }

    void recoveryRestoresAnUnsavedDeletionInEveryLevel() {
        SharedRulesFixture campaign;
        {
            const Recovery recovery(campaign.documents, campaign.files);
            campaign.replaceWaterWithWall();
            QTRY_VERIFY_WITH_TIMEOUT(!recovery.isBehind(), 20'000);
        }
        FileFixture next;
        Recovery recovery(next.documents, next.files);
        next.prompts.choice = "Recover";
        recovery.offer();
        QCOMPARE(next.documents.count(), 2);
        for (const LevelDocument* const original : {&campaign.a, &campaign.b}) {
            const LevelDocument& recovered = next.documents.at(next.documents.indexOf(original->origin().path));
            QVERIFY(recovered.level() == original->level());
            QCOMPARE(recovered.sharedRules(), next.document().sharedRules());
        }
        QVERIFY(next.files.save());
        QVERIFY(hasRows(openLevel(campaign.closedPath)->level, {"##."}));
    }

    void recoveredRulesThatConflictStayWithTheirLevel() {
        SharedRulesFixture campaign;
        campaign.changeRules(rulesWithMove(9));
        Level level = campaign.level();
        level.rules = rulesWithMove(2);
        const LevelDocument& recovered = campaign.documents.add({.level = level, .savedRules = plainRules()});
        QVERIFY(recovered.level().rules == rulesWithMove(2));
        QVERIFY(recovered.level().settings.rulesFile.empty());
        QVERIFY(campaign.a.level().rules == rulesWithMove(9));
    }

    void quittingSavesNoDiscardedChangeWhateverTheTabOrder() {
        for (const int authorIndex : {0, 1}) {
            SharedRulesFixture campaign;
            campaign.replaceWaterWithWall();
            campaign.activate(campaign.b);
            campaign.raise();
            campaign.documents.move(0, authorIndex);
            campaign.prompts.unsavedByName = {{"a.escarp", Prompts::Unsaved::Discard}};
            QVERIFY(!campaign.files.mayCloseAll());
            QVERIFY(hasRows(campaign.b.level(), {"1##"}));
            QVERIFY(campaign.a.level().rules == campaign.b.level().rules);

            campaign.prompts.unsaved = Prompts::Unsaved::Save;
            QVERIFY(campaign.files.mayCloseAll());
            QVERIFY(*openRules(campaign.rulesPath) == plainRules());
            QVERIFY(hasRows(openLevel(campaign.b.origin().path)->level, {"1~~"}));
        }
    }

    void discardingTakesOutChangesThatHaveNoStep() {
        SharedRulesFixture campaign;
        campaign.changeRules(rulesWithMove(9));
        QVERIFY(campaign.files.save());
        campaign.documents.undo();
        campaign.raise({1, 0});
        campaign.prompts.unsaved = Prompts::Unsaved::Discard;
        QVERIFY(campaign.files.close(0));
        QVERIFY(campaign.level().rules == rulesWithMove(9));

        Level recovered = campaign.level();
        recovered.rules = rulesWithMove(2);
        campaign.documents.add({.level = recovered, .savedRules = rulesWithMove(9)});
        QVERIFY(campaign.files.close(1));
        QVERIFY(campaign.level().rules == rulesWithMove(9));
        QVERIFY(!campaign.document().isModified());
    }

    void aChangeDuringASaveIsNotTakenForSaved() {
        SharedRulesFixture campaign;
        campaign.changeRules(rulesWithMove(9));
        campaign.prompts.asking = true; // Holds back the result of the save.
        QVERIFY(campaign.files.save());
        campaign.prompts.asking = false;
        campaign.changeRules(rulesWithMove(2));
        campaign.prompts.unsaved = Prompts::Unsaved::Discard;
        QVERIFY(campaign.files.close(0));
        QVERIFY(campaign.level().rules == rulesWithMove(9));
    }
};

ESCARP_TEST(RulesDocumentTest)

} // namespace escarp::test

#include "rules_document_test.moc"
