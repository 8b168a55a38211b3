#include "core/edit/declaration_edits.h"
#include "core/edit/rules_import.h"
#include "core/edit/tile_edits.h"
#include "core/model/validation.h"
#include "tests/app/support/shared_rules_fixture.h"

#include <random>

namespace escarp::test {

class RuleReplacementTest : public QObject {
    Q_OBJECT

private slots:
    void otherLevelsFollowAPropertyMigrationAndItsUndo() {
        Level start = flatLevel(2, 1);
        start.rules.objectTypes.front().properties.push_back({"toll"});
        start.objects.emplace({"gate"}, {.type = {"door"}, .places = {{1, 0}}, .properties = {{"toll", "12"}}});
        const TemporaryDirectory directory;
        const QString closedPath = stored(directory, "closed.escarp", start, "c.escarp-rules");
        FileFixture fixture({stored(directory, "b.escarp", start, "c.escarp-rules")});
        const LevelDocument& other = fixture.document();
        fixture.files.open(stored(directory, "a.escarp", start, "c.escarp-rules"));
        const auto getValues = [](const Level& level) { return level.objects.at({"gate"}).properties; };

        const DeclarationOwner owner{OwnerKind::ObjectType, {"door"}};
        fixture.document().edit(
            {}, [&](Transaction& edit) { return retypeProperty(edit, owner, "toll", ValueKind::Integer, false); });
        fixture.documents.activate(0);
        fixture.raise(); // The conversion becomes part of this level's history.
        fixture.documents.activate(1);
        fixture.document().edit({}, [&](Transaction& edit) { return renameProperty(edit, owner, "toll", "fee"); });
        const Properties migrated{{"fee", std::int64_t{12}}};
        QVERIFY(getValues(other.level()) == migrated);
        QVERIFY(fixture.files.save());
        const auto opened = openLevel(closedPath);
        QVERIFY(getValues(opened->level) == migrated);
        QVERIFY(std::ranges::contains(opened->warnings, ruleReplaced, &Diagnostic::code));

        fixture.documents.undo();
        fixture.documents.undo();
        QVERIFY(getValues(fixture.level()) == getValues(start));
        QVERIFY(getValues(other.level()) == getValues(start));
    }

    void deletingATerrainUpdatesEveryOpenLevelInOneStep() {
        SharedRulesFixture campaign;
        const Level original = campaign.b.level();
        campaign.replaceWaterWithWall();
        QVERIFY(hasRows(campaign.a.level(), {"#.."}));
        QVERIFY(hasRows(campaign.b.level(), {".##"}));
        QVERIFY(campaign.b.isModified());
        QCOMPARE(campaign.a.history().count(), 1);
        QCOMPARE(campaign.a.undoText(), "Edit (shared rules)");

        campaign.documents.undo();
        QVERIFY(campaign.b.level() == original);
        QVERIFY(!campaign.a.isModified());
        QVERIFY(!campaign.b.isModified());
        campaign.documents.redo();
        QVERIFY(hasRows(campaign.b.level(), {".##"}));
    }

    void deletingATypeUpdatesUnitsLinksAndLanes() {
        SharedRulesFixture campaign;
        campaign.editRules([](Rules& rules) {
            addMovementType(rules, "Horse");
            addUnitType(rules, "Knight", {"walk"});
        });
        campaign.activate(campaign.b);
        campaign.edit([](Transaction& edit) {
            edit.setEntity(Unit{{"u"}, {"knight"}, {"player"}, {0, 0}});
            edit.setEntity(
                Link{.id = {"l"}, .from = {0, 0}, .to = {2, 0}, .allowed = std::vector<MovementTypeId>{{"horse"}}});
            edit.setEntity(Lane{{"main"}, "Main", {{0, 0}, {2, 0}}, {{"knight"}}});
        });
        const Level original = campaign.b.level();
        campaign.activate(campaign.a);
        campaign.edit([](Transaction& edit) { removeUnitType(edit, {"knight"}, {"walk"}); });
        campaign.edit([](Transaction& edit) { removeMovementType(edit, {"horse"}, {"walk"}); });
        const Level& level = campaign.b.level();
        QCOMPARE(level.units.at({"u"}).type.text, "walk");
        QVERIFY(level.lanes.at({"main"}).creeps == std::vector<UnitTypeId>{{"walk"}});
        QVERIFY(level.links.at({"l"}).allowed == std::vector<MovementTypeId>{{"walk"}});

        campaign.activate(campaign.b);
        campaign.raise({1, 0});
        campaign.activate(campaign.a);
        campaign.documents.setHistoryIndex(1);
        QVERIFY(level.units == original.units);
        QVERIFY(level.lanes == original.lanes);
        QVERIFY(level.links == original.links);
    }

    void undoRestoresALevelThatWasEditedSinceAndKeepsThoseEdits() {
        SharedRulesFixture campaign;
        campaign.replaceWaterWithWall();
        campaign.activate(campaign.b);
        campaign.edit([](Transaction& edit) { setTerrain(edit, {0, 0}, {"wall"}); });
        campaign.edit([](Transaction& edit) { setTerrain(edit, {1, 0}, {"grass"}); });
        campaign.activate(campaign.a);
        campaign.documents.undo();
        QVERIFY(hasRows(campaign.b.level(), {"#.~"}));
        campaign.activate(campaign.b);
        campaign.documents.setHistoryIndex(0);
        QVERIFY(hasRows(campaign.b.level(), {".~~"}));
        QVERIFY(!campaign.b.isModified());
    }

    void undoAndRedoInAnotherLevelNeverBringBackADeletedTerrain() {
        SharedRulesFixture campaign;
        campaign.activate(campaign.b);
        campaign.edit([](Transaction& edit) { setTerrain(edit, {1, 0}, {"grass"}); });
        campaign.edit([](Transaction& edit) { setTerrain(edit, {0, 0}, {"water"}); });
        campaign.documents.undo();
        campaign.activate(campaign.a);
        campaign.replaceWaterWithWall();
        campaign.activate(campaign.b);
        campaign.documents.redo();
        QVERIFY(hasRows(campaign.level(), {"#.#"}));
        campaign.documents.setHistoryIndex(0);
        QVERIFY(hasRows(campaign.level(), {".##"}));
    }

    void aClosedLevelGetsTheReplacementWhenItIsOpened() {
        SharedRulesFixture campaign;
        campaign.replaceWaterWithWall();
        QVERIFY(campaign.files.save());
        const OpenedLevel opened = openLevel(campaign.closedPath).value();
        QVERIFY(hasRows(opened.level, {"##."}));
        QCOMPARE(codesOf(opened.warnings), "rule-replaced");

        QVERIFY(campaign.files.open(campaign.closedPath));
        const LevelDocument& reopened = campaign.document();
        ESCARP_VERIFY_CONTAINS(campaign.told, "\"water\" was deleted from the shared rules");
        QVERIFY(!reopened.isModified());
        campaign.activate(campaign.a);
        campaign.documents.undo();
        QVERIFY(hasRows(reopened.level(), {"~~."}));
    }

    void aSavedLevelIsModifiedAgainWhenTheDeletionIsUndone() {
        SharedRulesFixture campaign;
        campaign.replaceWaterWithWall();
        campaign.activate(campaign.b);
        QVERIFY(campaign.files.save());
        QVERIFY(!campaign.b.isModified());
        QVERIFY(findById(openRules(campaign.rulesPath)->terrains, TerrainId{"water"}) == nullptr);
        campaign.activate(campaign.a);
        campaign.documents.undo();
        QVERIFY(campaign.a.isModified());
        QVERIFY(campaign.b.isModified());
    }

    void undoWorksAfterACoveredLevelWasClosed() {
        SharedRulesFixture campaign;
        campaign.replaceWaterWithWall();
        campaign.prompts.unsaved = Prompts::Unsaved::Discard;
        QVERIFY(campaign.files.close(1));
        campaign.documents.undo();
        QVERIFY(campaign.level().rules == plainRules());
        QVERIFY(hasRows(campaign.level(), {"~.."}));
    }

    void anEntryThatVanishesWithoutAReplacementIsReported() {
        SharedRulesFixture campaign;
        Rules theirs = plainRules();
        theirs.terrains.detach().erase(theirs.terrains.begin() + 1);
        QVERIFY(replaceRulesFile(theirs, campaign.rulesPath));
        campaign.activate(campaign.b);
        ESCARP_VERIFY_CONTAINS(campaign.errors.join('\n'), "a.escarp uses a terrain");
        ESCARP_VERIFY_CONTAINS(campaign.errors.join('\n'), "b.escarp uses a terrain");
    }

    void randomEditsInTwoLevelsKeepBothValidAndUndoToTheirBoards() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            SharedRulesFixture campaign;
            for (int round = 0; round < 60; ++round) {
                campaign.documents.activate(static_cast<int>(random() % 2));
                const auto terrains = campaign.level().rules.terrains;
                const TerrainId first = terrains[random() % terrains.size()].id;
                const TerrainId second = terrains[random() % terrains.size()].id;
                const auto action = random() % 8;
                if (action < 2) {
                    campaign.edit(
                        [&](Transaction& edit) { setTerrain(edit, {static_cast<int>(random() % 3), 0}, first); });
                } else if (action < 4 && first != second) {
                    campaign.edit([&](Transaction& edit) { removeTerrain(edit, first, second); });
                } else {
                    action < 7 ? campaign.documents.undo() : campaign.documents.redo();
                }
                const QByteArray context = QByteArray::number(seed) + ':' + QByteArray::number(round);
                QVERIFY2(campaign.a.level().rules == campaign.b.level().rules, context);
                QVERIFY2(findDanglingReferences(campaign.a.level()).empty(), context);
                QVERIFY2(findDanglingReferences(campaign.b.level()).empty(), context);
            }
            for (const int index : {0, 1}) {
                campaign.documents.activate(index);
                campaign.documents.setHistoryIndex(0);
            }
            QCOMPARE(campaign.level().rules.terrains.size(), 3U);
            QVERIFY2(hasRows(campaign.a.level(), {"~.."}), QByteArray::number(seed));
            QVERIFY2(hasRows(campaign.b.level(), {".~~"}), QByteArray::number(seed));
        }
    }

    void theCorpusCampaignKeepsItsForestTilesKnown() {
        ESCARP_NEEDS_CORPUS();
        const TemporaryDirectory directory;
        for (const QString name : {"A.escarp", "B.escarp", "c.escarp-rules"}) {
            directory.write(name, contentsOf(corpusPath("regressions/shared-rules/" + name)));
        }
        FileFixture fixture({directory.path("A.escarp")});
        fixture.document().edit({}, [](Transaction& edit) -> Result<void> {
            removeTerrain(edit, {"forest"}, {"desert"});
            return {};
        });
        QVERIFY(fixture.files.save());
        const Level level = openLevel(directory.path("B.escarp")).value().level;
        int replacedCount = 0;
        level.board.forEachTile(
            [&](Place, Tile tile) { replacedCount += level.board.terrainId(tile.terrain).text == "desert" ? 1 : 0; });
        QCOMPARE(replacedCount, 27);
        QVERIFY(findDanglingReferences(level).empty());
    }

    void aNewOrPastedEntryDoesNotTakeADeletedId() {
        SharedRulesFixture campaign;
        campaign.replaceWaterWithWall();
        const Level clip = levelFromRows({"~"});
        campaign.edit([&](Transaction& edit) {
            QCOMPARE(RulesImport(clip, edit.level()).importTerrain({"water"}).text, "wall");
        });
        campaign.editRules([](Rules& rules) { QCOMPARE(addTerrain(rules, "Water").text, "water-2"); });
        QVERIFY(hasRows(campaign.b.level(), {".##"}));
    }

    void undoLeavesAShiftedLevelAndSaysSo() {
        SharedRulesFixture campaign;
        campaign.replaceWaterWithWall();
        campaign.activate(campaign.b);
        campaign.edit([](Transaction& edit) {
            for (const int x : {2, 1, 0}) {
                QVERIFY(edit.setTile({x + 1, 0}, edit.level().board.at({x, 0})));
            }
            edit.replaceTile({0, 0}, {});
        });
        campaign.activate(campaign.a);
        campaign.documents.undo();
        QVERIFY(hasRows(campaign.b.level(), {" .##"}));
        ESCARP_VERIFY_CONTAINS(campaign.errors.join('\n'), "b.escarp keeps the replacement");
    }

    void undoRestoresAnOverrideBesideALaterOne() {
        SharedRulesFixture campaign;
        campaign.editRules([](Rules& rules) { addMovementType(rules, "Horse"); });
        const auto setOverride = [&](const char* type) {
            campaign.activate(campaign.b);
            campaign.edit([&](Transaction& edit) {
                QVERIFY(changeDetail(
                    edit, {0, 0}, [&](TileDetail& detail) { detail.overrides.setEntry({type}, {Cost::points(4)}); }));
            });
            campaign.activate(campaign.a);
        };
        setOverride("horse");
        campaign.edit([](Transaction& edit) { removeMovementType(edit, {"horse"}, {"walk"}); });
        setOverride("walk");
        campaign.documents.undo();
        const Board& board = campaign.b.level().board;
        QCOMPARE(board.detail(board.at({0, 0})).overrides.byType.size(), 2U);
    }

    void droppingASavedEntryWarnsOfClosedLevels() {
        SharedRulesFixture campaign;
        campaign.editRules([](Rules& rules) { addTerrain(rules, "Lava"); });
        campaign.documents.undo();
        campaign.documents.redo();
        QVERIFY(campaign.errors.isEmpty());
        QVERIFY(campaign.files.save());
        campaign.documents.undo();
        ESCARP_VERIFY_CONTAINS(campaign.errors.join('\n'), "a closed level that uses it");
    }

    void openingReportsTheReplacementsOfTheOpenRules() {
        SharedRulesFixture unsaved;
        unsaved.replaceWaterWithWall();
        QVERIFY(unsaved.files.open(unsaved.closedPath));
        ESCARP_VERIFY_CONTAINS(unsaved.told, "\"water\" was deleted from the shared rules");

        SharedRulesFixture undone;
        undone.replaceWaterWithWall();
        QVERIFY(undone.files.save());
        undone.documents.undo();
        QVERIFY(undone.files.open(undone.closedPath));
        QVERIFY(hasRows(undone.level(), {"~~."}));
        QVERIFY(!undone.told.contains("was deleted"));
        QVERIFY(!undone.document().isModified());
    }
};

ESCARP_TEST(RuleReplacementTest)

} // namespace escarp::test

#include "rule_replacement_test.moc"
