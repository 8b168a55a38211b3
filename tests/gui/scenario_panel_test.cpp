#include "app/localization/entity_text.h"
#include "core/model/object_queries.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/gatehouse_level.h"

namespace escarp::test {

class ScenarioPanelTest : public GuiTestCase {
    Q_OBJECT

    EditorDriver& openPanel(Level level = createGatehouseLevel()) {
        driver().load(std::move(level));
        driver().click("panel.scenario");
        return driver();
    }
    const Scenario& getScenario() { return driver().level().settings.scenario; }
    int getStepCount() { return driver().workspace.documents.active().history().index(); }
    void addEntry(const QString& section, const QString& kind) {
        driver().click("scenario." + section + ".add");
        driver().click("choice." + kind);
    }
    void pickOnBoard(const QString& field, Place place) {
        driver().click("field." + field + ".pick");
        driver().click(driver().at(place));
    }
    void selectUnits(const std::vector<Place>& places) {
        driver().key("R");
        for (const Place& place : places) {
            driver().click(driver().at(place), Qt::LeftButton,
                           &place == places.data() ? Qt::NoModifier : Qt::ShiftModifier);
        }
    }

private slots:
    void everyConditionReadsAsASentence() {
        EditorDriver& ui = openPanel();
        addEntry("conditions", "Rout the enemy");
        const auto getSentence = [&] { return ui.textOf("scenario.conditions.0.text"); };
        QCOMPARE(getSentence(), "Player wins by defeating every enemy");
        ui.choose("condition.kind", "Defeat a unit");
        pickOnBoard("condition.target", {8, 2});
        QCOMPARE(getSentence(), "Player wins by defeating Mordred");
        ui.choose("condition.kind", "Protect");
        ui.choose("condition.team", "Enemy");
        QCOMPARE(getSentence(), "Enemy loses if Mordred is defeated");
        ui.choose("condition.kind", "Seize");
        QCOMPARE(getSentence(), "Enemy wins by seizing ?");
        pickOnBoard("condition.target", {11, 2});
        QCOMPARE(getSentence(), "Enemy wins by seizing Throne");
        ui.choose("condition.kind", "Escape");
        ui.fill("condition.count", "2");
        QCOMPARE(getSentence(), "Enemy wins by escaping at Throne with 2 of its units");
        ui.choose("condition.kind", "Survive");
        ui.fill("condition.turn", "7");
        const BattleCondition expected{.kind = ConditionKind::Survive, .team = {"enemy"}, .turn = 7};
        QVERIFY(getScenario().conditions == std::vector{expected});
        QCOMPARE(getStepCount(), 11);
    }

    void anEventIsBuiltWithClicksAndUndone() {
        EditorDriver& ui = openPanel();
        addEntry("events", "A turn starts");
        ui.fill("when.turn", "3");
        const auto getSentence = [&] { return ui.textOf("scenario.events.0.text"); };
        QCOMPARE(getSentence(), "When turn 3 starts, spawn group Cavalry");
        ui.choose("when.kind", "A unit enters");
        pickOnBoard("when.target", {11, 2});
        ui.choose("when.team", "Player");
        ui.choose("then0.kind", "Set a property");
        pickOnBoard("then0.target", {5, 2});
        QCOMPARE(getSentence(), "When a unit of Player enters Throne, set gate to open");
        const std::vector<EntityHighlight> expected{{EntityReference::to<Region>({"throne"}), "When", true},
                                                    {EntityReference::to<GameObject>({"gate"}), "Then"}};
        QVERIFY(ui.editor.panels().scenario()->getHighlights() == expected);
        QVERIFY(ui.colourAt(ui.at(Place{11, 2}, {0.5, 0})).blue() > 160);

        reveal("event.addAction").choose("event.addAction", "End the battle");
        ui.click("field.then1.kind.moveUp");
        QVERIFY(getSentence().endsWith("Player wins, then set gate to open"));
        QCOMPARE(getStepCount(), 9);
        for (int step = 0; step < 9; ++step) {
            ui.key("Ctrl+Z");
        }
        QVERIFY(ui.level() == createGatehouseLevel());
        QVERIFY(ui.editor.panels().scenario()->getHighlights().empty());
    }

    void eventsAreRenamedDuplicatedMovedAndDeleted() {
        EditorDriver& ui = openPanel();
        const auto listIds = [this] {
            QStringList ids;
            for (const ScenarioEvent& event : getScenario().events) {
                ids << QString::fromStdString(event.id.text);
            }
            return ids.join(' ');
        };
        addEntry("events", "A turn starts");
        ui.fill("event.name", "horn");
        ui.click("scenario.duplicate");
        QCOMPARE(listIds(), "horn horn-2");
        ui.fill("event.name", "horn");
        QVERIFY(ui.textOf("notice").contains("is named “horn”"));
        ui.click("scenario.moveUp");
        QCOMPARE(listIds(), "horn-2 horn");
        ui.click("scenario.delete");
        QCOMPARE(listIds(), "horn");
    }

    void renamingAGroupKeepsItsEvent() {
        EditorDriver& ui = openPanel();
        addEntry("events", "A turn starts");
        ui.click("scenario.events.0");
        QCOMPARE(ui.textOf("scenario.reinforcements.0.text"), "Turn 3");
        ui.click("scenario.reinforcements.0");
        ui.click("field.reinforcement.preview");
        QCOMPARE(ui.textOf("previewBar.turn"), "Turn 3");
        ui.click("scenario.reinforcements.1");
        ui.fill("reinforcement.group", "Horse");
        QCOMPARE(ui.textOf("scenario.events.0.text"), "When turn 2 starts, spawn group Horse");
        ui.click("field.reinforcement.select");
        QCOMPARE(ui.workspace.documents.selection().entity.id, "rider");
        QVERIFY(ui.find("scenario") == nullptr);
    }

    void aProblemLeadsToItsEvent() {
        Level level = createGatehouseLevel();
        level.settings.scenario.events = {{{"horn"}, {.turn = 2}, {{.kind = ActionKind::Spawn, .group = "Cavalry"}}},
                                          {{"lost"}, {.turn = 2}, {{.kind = ActionKind::Spawn, .group = "Ghosts"}}}};
        EditorDriver& ui = driver();
        ui.load(level);
        ui.key("Ctrl+Shift+M");
        ui.workspace.analysis.finish();
        const std::vector<Problem>& problems = ui.workspace.analysis.problems();
        const auto problem = std::ranges::find(problems, EventId{"lost"}, &Problem::event);
        QVERIFY(problem != problems.end());
        ui.click(QString("problems.%1").arg(problem - problems.begin()));
        QCOMPARE(ui.textOf("field.event.name"), "lost");
        QVERIFY(ui.textOf("scenario.events.1.problem").contains("Ghosts"));
    }

    void theBarStepsTogglesAndResets() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(6, 6));
        QVERIFY(ui.find("previewBar") == nullptr);
        ui.load(createGatehouseLevel());
        QCOMPARE(ui.textOf("previewBar.turn"), "Turn 1");
        QVERIFY(ui.find("previewFrame") == nullptr);
        ui.key("P");
        ui.click(ui.at(Place{3, 2}));
        const std::ptrdiff_t closedSize = ui.rangeSize();
        ui.click(ui.at(Place{5, 2}));
        const std::ptrdiff_t openSize = ui.rangeSize();
        QVERIFY(openSize > closedSize);
        QVERIFY(ui.find("previewFrame") != nullptr);
        ui.click("previewBar.next");
        ui.key("N");
        QCOMPARE(ui.textOf("previewBar.turn"), "Turn 3");
        QCOMPARE(ui.textOf("previewBar.summary"), "gate: open · units arrived: 1");
        QVERIFY(ui.rangeSize() < openSize);
        ui.click("previewBar.previous");
        QCOMPARE(ui.rangeSize(), openSize);
        ui.click("previewBar.reset");
        QCOMPARE(ui.rangeSize(), closedSize);
        QVERIFY(ui.find("previewFrame") == nullptr);
        QCOMPARE(getStepCount(), 0);
    }

    void previewingACycleShowsItsMessage() {
        Level level = createGatehouseLevel();
        const EntityReference gate = EntityReference::to<GameObject>({"gate"});
        for (const bool isOpen : {false, true}) {
            level.settings.scenario.events.push_back(
                {{isOpen ? "shut" : "reopen"},
                 {.kind = TriggerKind::Change, .target = gate, .key = "open", .value = isOpen},
                 {{.target = gate, .key = "open", .value = !isOpen}},
                 true});
        }
        EditorDriver& ui = openPanel(level);
        ui.click("scenario.events.0");
        ui.click("scenario.preview");
        QCOMPARE(ui.textOf("previewBar.summary"), R"(The events "reopen", "shut" trigger each other without end)");
        ui.click("scenario.preview");
        QVERIFY(ui.find("previewFrame") == nullptr);
    }

    void aUnitOverridesItsTypeUntilReset() {
        Level level = createGatehouseLevel();
        level.objects.emplace({"iron-key"}, {.type = {"key"}, .places = {{0, 0}}});
        EditorDriver& ui = driver();
        ui.load(level);
        selectUnits({{8, 2}});
        QVERIFY(ui.find("field.health") == nullptr);
        const auto getBoss = [&] { return ui.level().units.at({"boss"}); };
        ui.fill("name", "Morgana");
        ui.click("field.stats");
        QCOMPARE(ui.textOf("field.health"), "12");
        ui.click("field.health.more");
        ui.fill("move", "2.5");
        QCOMPARE(getBoss().name, "Morgana");
        QCOMPARE(getBoss().health, 13);
        QVERIFY(getBoss().move == Cost{2500000});
        QCOMPARE(getEntityName(ui.level(), Entity::from(getBoss())), "Morgana");
        ui.click("field.health.reset");
        QVERIFY(!getBoss().health);
        ui.click("field.stats");

        ui.click("field.inventory");
        ui.choose("holds", "iron-key");
        QCOMPARE(getInteractionState(ui.level(), ui.level().objects.at({"iron-key"})).holder.id, "boss");
        reveal("item0.amount").fill("item0.amount", "9");
        QCOMPARE(getBoss().items.value().at(0).amount, 9);
        QVERIFY(ui.level().rules == level.rules);
        ui.click("field.items.reset");
        QVERIFY(!getBoss().items);
    }

    void severalUnitsJoinAGroupInOneStep() {
        EditorDriver& ui = driver();
        ui.load(createGatehouseLevel());
        selectUnits({{8, 2}, {2, 0}});
        ui.click("field.arrival");
        QCOMPARE(ui.find("field.arrivalTurn")->property("placeholderText").toString(), "Mixed");
        ui.fill("group", "Guard");
        QCOMPARE(ui.level().units.at({"boss"}).group, "Guard");
        QCOMPARE(ui.level().units.at({"late"}).group, "Guard");
        QCOMPARE(getStepCount(), 1);
    }

    void theTeamFormMakesAlliances() {
        EditorDriver& ui = driver();
        ui.load(createGatehouseLevel());
        ui.click("page.Level");
        reveal("teamAlly.neutral").click("field.teamAlly.neutral");
        QVERIFY(ui.level().settings.areAllies({"player"}, {"neutral"}));
        QVERIFY(!ui.level().settings.areAllies({"player"}, {"enemy"}));
    }
};

ESCARP_TEST(ScenarioPanelTest)

} // namespace escarp::test

#include "scenario_panel_test.moc"
