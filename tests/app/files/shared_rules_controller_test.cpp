#include "core/model/validation.h"
#include "tests/app/support/shared_rules_fixture.h"
#include "tests/support/art.h"

namespace escarp::test {

class SharedRulesControllerTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedChangesLeaveWithALevelThatStopsSharing() {
        SharedRulesFixture campaign;
        campaign.changeRules(rulesWithMove(9));
        campaign.files.sharedRules().keepOwnCopy();
        QVERIFY(campaign.a.level().rules == rulesWithMove(9));
        QVERIFY(campaign.b.level().rules == plainRules());
        QVERIFY(!campaign.b.isModified());
        campaign.documents.undo();
        QVERIFY(campaign.b.level().rules == rulesWithMove(9));
        campaign.documents.undo();
        QVERIFY(campaign.b.level().rules == plainRules());
    }

    void undoingTheSharingRestoresTheLevelsOwnRules() {
        SharedRulesFixture campaign;
        campaign.files.create(flatLevel(1, 1));
        campaign.prompts.answer = campaign.rulesPath;
        campaign.files.sharedRules().useFile({});
        campaign.activate(campaign.a);
        campaign.changeRules(rulesWithMove(9));
        campaign.documents.activate(2);
        campaign.documents.undo();
        QVERIFY(campaign.level() == flatLevel(1, 1));
        campaign.documents.redo();
        QCOMPARE(campaign.document().sharedRules(), campaign.a.sharedRules());
        QVERIFY(campaign.level().rules == rulesWithMove(9));
    }

    void usingSharedRulesOffersToAddTheLevelsArt() {
        SharedRulesFixture campaign;
        Level level = flatLevel(1, 1);
        level.rules.art.detach().tilesets = {createSheet("town")};
        addArtLayer(level, "decor", {{{0, 0}, {{"town"}, 1}}});
        campaign.files.create(level);
        campaign.prompts.answer = campaign.rulesPath;
        campaign.files.sharedRules().useFile({});
        QVERIFY(campaign.level() == level);
        campaign.prompts.choice = "Leave Them Out";
        campaign.files.sharedRules().useFile({});
        QCOMPARE(codesOf(findDanglingReferences(campaign.level())), "unknown-tileset");
        campaign.documents.undo();
        campaign.prompts.choice = "Add Them";
        campaign.files.sharedRules().useFile({});
        QCOMPARE(codesOf(findDanglingReferences(campaign.level())), "");
        QVERIFY(campaign.a.level().rules.art == level.rules.art);
    }

    void usingSharedRulesOffersToAddTheTerrainsAndUnitTypesInUse() {
        SharedRulesFixture campaign;
        campaign.editRules([](Rules& rules) { rules.art.detach().tilesets = {createSheet("town")}; });
        Level level = flatLevel(2, 1);
        level.rules.terrains.push_back({{"lava"}, "Lava"});
        level.rules.terrains.push_back({{"unused"}, "Unused"});
        level.board.set({0, 0}, {0, level.board.terrainKey({"lava"})});
        level.rules.unitTypes.push_back({.id = {"imp"}, .name = "Imp", .movementType = {"walk"}});
        level.units[{"first"}] = {{"first"}, {"imp"}, {"player"}, {1, 0}};
        Tileset tileset = createSheet("town");
        tileset.tiles[3].terrain = {"lava"};
        tileset.tiles[4].terrain = {"unused"};
        level.rules.art.detach().tilesets = {tileset};
        campaign.files.create(level);
        campaign.prompts.answer = campaign.rulesPath;

        campaign.prompts.choice = "Leave Them Out";
        campaign.files.sharedRules().useFile({});
        ESCARP_VERIFY_CONTAINS(campaign.prompts.shown.back(), "no terrain called lava");
        QVERIFY(campaign.level() == level);

        campaign.prompts.choice = "Add Them";
        campaign.files.sharedRules().useFile({});
        QCOMPARE(campaign.document().sharedRules(), campaign.a.sharedRules());
        QCOMPARE(codesOf(findDanglingReferences(campaign.level())), "");
        const Rules& shared = campaign.a.level().rules;
        QCOMPARE(shared.terrains.size(), plainRules().terrains.size() + 1);
        QCOMPARE(shared.art->findTileset({"town"})->getDefinition(3).terrain.text, "lava");
        QVERIFY(shared.art->findTileset({"town"})->getDefinition(4).terrain.empty());
    }

    void layersKeepTheirTilesetWhenSharedRulesHaveAnotherWithItsId() {
        SharedRulesFixture campaign;
        Level level = flatLevel(1, 1);
        level.rules.art.detach().tilesets = {createSheet("town")};
        addArtLayer(level, "decor", {{{0, 0}, {{"town"}, 1}}});
        campaign.prompts.answer = campaign.rulesPath;
        campaign.prompts.choice = "Add Them";
        for (const std::string path : {"/day.png", "/night.png", "/day.png"}) {
            level.rules.art.detach().tilesets.detach().front().path = path;
            campaign.files.create(level);
            campaign.files.sharedRules().useFile({});
            const ArtTile tile = campaign.level().art->layers.front().tiles.getTile({0, 0});
            QCOMPARE(campaign.level().rules.art->findTileset(tile.tileset)->path, path);
        }
        QCOMPARE(campaign.level().rules.art->tilesets.size(), 2U);
    }

    void sharingDoesNotOverwriteRulesThatAnotherLevelHasOpen() {
        SharedRulesFixture campaign;
        campaign.files.create(flatLevel(1, 1));
        campaign.changeRules(rulesWithMove(9));
        campaign.prompts.answer = campaign.rulesPath;
        campaign.prompts.agrees = true;
        campaign.files.sharedRules().moveToFile({});
        ESCARP_VERIFY_CONTAINS(campaign.prompts.shown.back(), "Another open level uses c.escarp-rules");
        QVERIFY(*openRules(campaign.rulesPath) == plainRules());
    }
};

ESCARP_TEST(SharedRulesControllerTest)

} // namespace escarp::test

#include "shared_rules_controller_test.moc"
