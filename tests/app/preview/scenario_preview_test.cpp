#include "core/model/object_queries.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/gatehouse_level.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class ScenarioPreviewTest : public QObject {
    Q_OBJECT

    static EntityReference getGate() { return EntityReference::to<GameObject>({"gate"}); }
    static bool isGateOpen(const Level& level) {
        return resolveProperty(level, level.objects.at({"gate"}), "open") == PropertyValue(true);
    }
    static EventAction createGateAction(bool isOpen) { return {.target = getGate(), .key = "open", .value = isOpen}; }
    static std::vector<Place> listPlaces(const std::vector<Reached>& range) {
        std::vector<Place> places(range.size());
        std::ranges::transform(range, places.begin(), &Reached::place);
        sortUnique(places);
        return places;
    }

private slots:
    void aClickOpensADoorWithoutAnEdit() {
        for (const GridShape shape : allShapes) {
            WorkspaceFixture fixture(createGatehouseLevel(shape));
            const RangePreview& preview = fixture.workspace.preview;
            fixture.click(ToolId::Preview, {3, 2});
            QVERIFY(preview.lead()->reached({6, 2}) == nullptr);
            fixture.tools.point(fixture.over({5, 2}));
            QVERIFY(fixture.tools.toolPreview().note.endsWith("Click to preview gate as open"));

            fixture.click(ToolId::Preview, {5, 2});
            QVERIFY(preview.lead()->reached({6, 2}) != nullptr);
            QVERIFY(fixture.level() == createGatehouseLevel(shape));
            QCOMPARE(fixture.document().history().count(), 0);

            fixture.click(ToolId::Preview, {5, 2});
            QVERIFY(preview.lead()->reached({6, 2}) == nullptr);
            QVERIFY(!preview.scenario().isActive());
            QCOMPARE(&fixture.documents.shownLevel(), &fixture.level());
        }
    }

    void theRimOfAnOpenDoorsTileIsStillADestination() {
        WorkspaceFixture fixture(createGatehouseLevel());
        fixture.click(ToolId::Preview, {3, 2});
        fixture.click(ToolId::Preview, {5, 2});
        fixture.drag(ToolId::Preview, {fixture.over({5, 2}, {0.4, 0})});
        QVERIFY(isGateOpen(fixture.documents.shownLevel()));
        QCOMPARE(fixture.workspace.preview.shownUnits().at({"hero"}).place, (Place{5, 2}));
    }

    void aToggleReportsOnlyTheTilesAroundTheObject() {
        WorkspaceFixture fixture(createGatehouseLevel());
        ChangeSet changes;
        const QObject context;
        connect(&fixture.documents, &DocumentManager::shownLevelChanged, &context,
                [&](const ChangeSet& next) { changes.merge(next); });
        fixture.workspace.preview.scenario().toggleObject({"gate"});
        fixture.workspace.preview.scenario().reset();
        QVERIFY(!changes.rules && !changes.affectsSettings());
        QVERIFY(changes.entities == std::vector(2, getGate()));
        QVERIFY(changes.tiles.size() <= std::size_t{2} * limits::footprint * limits::footprint);
    }

    void aSwitchOpensItsDoorAndFiresItsEventUntilItIsToggledBack() {
        Level level = createGatehouseLevel();
        level.settings.scenario.events = {
            {{"alarm"},
             {.kind = TriggerKind::Use, .target = EntityReference::to<GameObject>({"lever"})},
             {{.kind = ActionKind::Spawn, .group = "Cavalry"}}}};
        WorkspaceFixture fixture(level);
        fixture.click(ToolId::Preview, {1, 4});
        QVERIFY(isGateOpen(fixture.documents.shownLevel()));
        QVERIFY(fixture.documents.shownLevel().units.at({"rider"}).isOnBoard());
        fixture.click(ToolId::Preview, {1, 4});
        QVERIFY(fixture.documents.shownLevel() == level);
    }

    void openingAChestFiresTheUseEventsOfItsContents() {
        Level level = createGatehouseLevel();
        level.objects.emplace({"box"}, {.type = {"chest"}, .places = {{0, 0}}});
        level.objects.emplace({"loot"}, {.type = {"key"},
                                         .places = {{0, 0}},
                                         .properties = {{"holder", EntityReference::to<GameObject>({"box"})}}});
        level.settings.scenario.events = {
            {{"curse"},
             {.kind = TriggerKind::Use, .target = EntityReference::to<GameObject>({"loot"})},
             {createGateAction(true)}}};
        WorkspaceFixture fixture(level);
        fixture.workspace.preview.scenario().toggleObject({"box"});
        QVERIFY(isGateOpen(fixture.documents.shownLevel()));
    }

    void turnsBringReinforcementsAndEvents() {
        Level level = createGatehouseLevel();
        level.settings.scenario.events = {{{"sally"}, {.turn = 4}, {createGateAction(true)}}};
        WorkspaceFixture fixture(level);
        RangePreview& preview = fixture.workspace.preview;
        fixture.click(ToolId::Preview, {3, 2});
        QCOMPARE(preview.scenario().getLastTurn(), 4);
        preview.scenario().setTurn(2);
        QVERIFY(preview.lead()->reached({2, 0}) != nullptr);
        preview.scenario().setTurn(3);
        QVERIFY(preview.lead()->reached({2, 0}) == nullptr);
        QVERIFY(preview.lead()->reached({6, 2}) == nullptr);
        preview.scenario().setTurn(99);
        QCOMPARE(preview.scenario().getTurn(), 4);
        QVERIFY(preview.lead()->reached({6, 2}) != nullptr);
        preview.scenario().setTurn(1);
        QVERIFY(!preview.scenario().isActive());
    }

    void anEventOfTheFirstTurnIsNotShownUntilItIsSteppedTo() {
        Level level = createGatehouseLevel();
        level.settings.scenario.events = {{{"start"}, {.turn = 1}, {createGateAction(true)}}};
        WorkspaceFixture fixture(level);
        ScenarioPreview& scenario = fixture.workspace.preview.scenario();
        QCOMPARE(scenario.getTurn(), 0);
        QVERIFY(!isGateOpen(fixture.documents.shownLevel()));
        scenario.setTurn(1);
        QVERIFY(isGateOpen(fixture.documents.shownLevel()));
    }

    void anArrivalOnAnOccupiedTileStandsBesideIt() {
        Level level = createGatehouseLevel();
        level.units.at({"late"}).place = {3, 2};
        WorkspaceFixture fixture(level);
        fixture.workspace.preview.scenario().setTurn(3);
        const Unit& unit = fixture.documents.shownLevel().units.at({"late"});
        QVERIFY(unit.isOnBoard());
        QCOMPARE(level.grid().distance(unit.place.cell(), {3, 2}), 1);
    }

    void threatAndLanesFollowTheState() {
        Level level = createGatehouseLevel();
        level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 2}, {11, 1}}, {{"walk"}}};
        WorkspaceFixture fixture(level);
        Workspace& workspace = fixture.workspace;
        workspace.analysis.choose({AnalysisView::Threat, {"enemy"}});
        for (const bool isOpen : {false, true, false}) {
            workspace.analysis.finish();
            workspace.lanes.finish();
            QCOMPARE(workspace.analysis.findings().overlay->tints.at({4, 2}) != 0, isOpen);
            QCOMPARE(!workspace.lanes.routes().at(0).blockage, isOpen);
            workspace.preview.scenario().toggleObject({"gate"});
        }
    }

    void aRangeUsesTheUnitsOwnMoveAndItsAllies() {
        Level level = flatLevel(12, 1);
        level.rules.unitTypes.front().passesAllies = true;
        level.units[{"a"}] = {.id = {"a"}, .type = {"walk"}, .team = {"player"}, .move = Cost::points(7)};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"neutral"}, {2, 0}};
        level.settings.teams[0].alliance = level.settings.teams[2].alliance = "league";
        WorkspaceFixture fixture(level);
        fixture.click(ToolId::Preview, {0, 0});
        QCOMPARE(listPlaces(fixture.workspace.preview.lead()->range).back(), (Place{7, 0}));
    }

    void aCycleOfEventsEndsWithItsMessage() {
        Level level = createGatehouseLevel();
        const auto createFlipEvent = [](const char* id, bool isOpen) {
            return ScenarioEvent{{id},
                                 {.kind = TriggerKind::Change, .target = getGate(), .key = "open", .value = isOpen},
                                 {createGateAction(!isOpen)},
                                 true};
        };
        level.settings.scenario.events = {createFlipEvent("shut", true), createFlipEvent("reopen", false)};
        WorkspaceFixture fixture(level);
        fixture.click(ToolId::Preview, {5, 2});
        QCOMPARE(fixture.workspace.preview.scenario().getState()->getError()->code, "event-cycle");
    }

    void eachTabKeepsItsOwnState() {
        WorkspaceFixture fixture(createGatehouseLevel());
        fixture.click(ToolId::Raise, {0, 0}); // An unedited tab would be replaced.
        fixture.workspace.preview.scenario().toggleObject({"gate"});
        fixture.documents.add({createGatehouseLevel(), {"Other"}});
        QVERIFY(!isGateOpen(fixture.documents.shownLevel()));
        fixture.documents.activate(0);
        QVERIFY(isGateOpen(fixture.documents.shownLevel()));
    }

    /// The reference replays the scenario on the document's level, and searches with a new navigator.
    void aPinnedRangeEqualsAFreshSearchUnderRandomEditsAndSteps() {
        Level level = createGatehouseLevel();
        level.regions[{"moat"}] = {.id = {"moat"}, .name = "Moat", .places = {{2, 2}, {2, 3}}};
        level.settings.scenario.events = {{{"flood"},
                                           {.turn = 2},
                                           {{.kind = ActionKind::ChangeTiles,
                                             .target = EntityReference::to<Region>({"moat"}),
                                             .terrain = {"water"}}}},
                                          {{"sally"}, {.turn = 4}, {createGateAction(true)}}};
        WorkspaceFixture fixture(level);
        RangePreview& preview = fixture.workspace.preview;
        fixture.click(ToolId::Preview, {3, 2});
        fixture.tools.setPinned({"hero"}, true);
        std::mt19937 random(16);
        const auto draw = [&](int end) { return static_cast<int>(random() % end); };
        for (int step = 0; step < 300; ++step) {
            if (const int choice = draw(4); choice == 0) {
                preview.scenario().setTurn(draw(5));
            } else if (choice == 1) {
                fixture.documents.undo();
            } else {
                fixture.tools.setBrush(&Brush::terrain, {std::array{"grass", "water", "wall"}.at(draw(3))});
                fixture.click(ToolId::Terrain, {draw(8), std::array{1, 3, 4}.at(draw(3))});
            }
            ScenarioState expected(fixture.level());
            while (expected.getTurn() < preview.scenario().getTurn()) {
                expected.startTurn();
            }
            const Level& state = expected.getLevel();
            QVERIFY(fixture.documents.shownLevel() == state);
            const Occupancy others(state, state.units);
            QVERIFY(
                listPlaces(preview.lead()->range) ==
                listPlaces(
                    Navigator(state, state.rules.unitTypes.front()).range({{{3, 2}}, {"player"}, {"hero"}, &others})));
        }
    }
};

ESCARP_TEST(ScenarioPreviewTest)

} // namespace escarp::test

#include "scenario_preview_test.moc"
