#include "app/playtest/balance_run.h"
#include "app/playtest/skirmish_play.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"
#include "tests/support/scenarios.h"

namespace escarp::test {

/// F5 on a level with objects, events and conditions.
class PlaytestScenarioTest : public GuiTestCase {
    Q_OBJECT

    /// Ada has to seize a hall behind a locked gate. The enemy holds its ground out of range.
    static Level createSiege() {
        Level level = presetLevel("classes", 10, 5);
        for (int y = 0; y < 5; ++y) {
            level.board.set({5, y}, {1, level.board.terrainKey({"wall"})});
        }
        level.units[{"a"}] = {.id = {"a"}, .type = {"soldier"}, .team = {"player"}, .place = {2, 2}, .name = "Ada"};
        level.units[{"b"}] = {
            .id = {"b"}, .type = {"knight"}, .team = {"enemy"}, .place = {9, 4}, .orders = Orders::Hold};
        placeObject(level, "gate", "door", {5, 2}, {{"key", objectRef("brass")}});
        placeObject(level, "brass", "key", {2, 0}, {{"holder", placeObject(level, "box", "chest", {2, 0})}});
        level.settings.scenario.conditions = {{ConditionKind::Seize, {"player"}, placeRegion(level, "Hall", {{7, 2}})}};
        return level;
    }
    SkirmishPlay& play() { return *driver().workspace.playtest.skirmish(); }
    bool isShownAsUsed(const char* object) { return isObjectUsed(driver().workspace.documents.shownLevel(), object); }
    EditorDriver& begin(Level level) {
        driver().load(std::move(level));
        driver().key("F5");
        driver().choose("play.speed", "× 16");
        driver().picture();
        driver().waitForRest();
        return driver();
    }
    /// Selects the player's unit, clicks `place`, and waits until the player can act again or the battle is over.
    void actOn(Place place) {
        if (!play().commands()) {
            driver().key("F2");
        }
        driver().waitForRest();
        driver().click(driver().at(place));
        QTRY_VERIFY(play().awaitsDesigner() || play().isOver());
    }
    /// The text of every visible item of the window.
    QString getVisibleText() {
        driver().picture();
        QStringList texts;
        for (QList<QQuickItem*> items{driver().window.contentItem()}; !items.isEmpty();) {
            if (const QQuickItem* const item = items.takeLast(); item->isVisible()) {
                texts << item->property("text").toString();
                items << item->childItems();
            }
        }
        texts.removeAll({});
        return texts.join('|');
    }

private slots:
    void aChestGivesTheKeyThatOpensTheGate() {
        EditorDriver& ui = begin(createSiege());
        const Level before = ui.level();
        ESCARP_VERIFY_CONTAINS(getVisibleText(), "Player wins by seizing Hall");
        actOn({5, 2});
        QCOMPARE(ui.textOf("unit.title"), "Ada");
        QCOMPARE(ui.textOf("notice"), "\"gate\" needs the key \"brass\"");
        QCOMPARE(play().now(), 0U);

        ui.hover(ui.at(Place{2, 0}));
        QTRY_COMPARE(ui.textOf("pointerNote"), "Use box");
        actOn({2, 0});
        QCOMPARE(ui.textOf("play.news"), "Ada takes brass.");
        ESCARP_VERIFY_CONTAINS(getVisibleText(), "Ada of Player holds brass");
        QVERIFY(!isShownAsUsed("gate"));
        actOn({5, 2});
        QVERIFY(isShownAsUsed("gate"));
        actOn({7, 2});
        QCOMPARE(ui.textOf("play.outcome"), "Player wins in round 3");
        QCOMPARE(ui.textOf("play.outcomeReason"), "Hall is seized");

        ui.click("play.log.0");
        QVERIFY(!isShownAsUsed("gate"));
        ui.key("Alt+Down");
        QVERIFY(isShownAsUsed("box"));
        ui.key("Esc");
        QVERIFY(ui.workspace.documents.shownLevel() == before);
    }

    void aWallBreaksAndItsEventChangesTilesAndBringsUnits() {
        Level level = createSiege();
        level.units[{"c"}] = {.id = {"c"}, .type = {"mage"}, .team = {"player"}, .place = {0, 4}, .group = "help"};
        appendEvent(
            level, "flood", {.kind = TriggerKind::Use, .target = placeObject(level, "crack", "breakable-wall", {5, 0})},
            {{.kind = ActionKind::ChangeTiles, .target = placeRegion(level, "Yard", {{8, 0}}), .terrain = {"sea"}},
             {.kind = ActionKind::Spawn, .group = "help"}});
        EditorDriver& ui = begin(level);
        ui.key("F2");
        ui.hover(ui.at(Place{5, 0}));
        QTRY_COMPARE(ui.textOf("pointerNote"), "Attack crack: health 10 → 4");
        actOn({5, 0});
        QCOMPARE(play().history()[1].text, "Ada hits crack for 6.");
        QVERIFY(!isShownAsUsed("crack"));
        actOn({5, 0});
        QVERIFY(isShownAsUsed("crack"));
        ESCARP_VERIFY_CONTAINS(ui.textOf("play.news"), "Event: When a unit breaks crack");
        ESCARP_VERIFY_CONTAINS(ui.textOf("play.news"), "Reinforcements for Player: Mage.");
        ui.waitForRest();
        const QColor yard = ui.colourAt(ui.at(Place{8, 0}));
        QVERIFY(yard.blue() > yard.green());
    }

    void aUnitVisitsTheVillageThatItStandsOn() {
        Level level = createSiege();
        placeObject(level, "inn", "village", {2, 2});
        begin(level);
        actOn({2, 2});
        QCOMPARE(play().history()[1].text, "Ada visits inn.");
    }

    void theForecastShowsTheCounterattack() {
        Level level = createSiege();
        level.units[{"b"}].place = {3, 3};
        EditorDriver& ui = begin(level);
        ui.key("F2");
        ui.hover(ui.at(Place{3, 3}));
        ESCARP_VERIFY_CONTAINS(ui.textOf("forecast.figures"),
                               "Counterattack: 7 damage, 60% to hit\nYour health 18 → 11");
        actOn({3, 3});
        ESCARP_VERIFY_CONTAINS(play().history()[1].text, "Knight strikes back");
    }

    void aCycleOfEventsEndsTheBattleWithAMessage() {
        Level level = createSiege();
        appendEventCycle(level, objectRef("gate"));
        appendEvent(level, "start", {}, {{.target = objectRef("gate"), .key = "open"}});
        EditorDriver& ui = begin(level);
        QCOMPARE(ui.textOf("play.outcome"), "The battle was stopped in round 1");
        QCOMPARE(ui.textOf("play.outcomeReason"), "The events \"close\", \"reopen\" trigger each other without end");
    }

    void theBalancePanelSaysHowBattlesEnded() {
        EditorDriver& ui = driver();
        ui.load(createSiege());
        ui.workspace.balance.start(4);
        QTRY_VERIFY(ui.workspace.balance.isSettled());
        ESCARP_VERIFY_CONTAINS(getVisibleText(), "4 × Player wins: Hall is seized");
        keep("balance-outcomes");
    }

    void theCastlePlays() {
        EditorDriver& ui = driver();
        ui.load(loadCastleLevel());
        QVERIFY(ui.level().rules.combat.counterattacks);
        ui.waitForRest();
        keep("castle");
        ui.key("F5");
        ui.choose("play.speed", "× 16");
        QVERIFY(ui.level().objects.contains({"briefing"}));
        QVERIFY(!ui.workspace.documents.shownLevel().objects.contains({"briefing"}));
        ui.key("F4");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("play.headline"), "Round 2: Player", 30000);
        QCOMPARE(ui.textOf("play.news"), "Reeve Osric takes postern-key.");
        ui.key("Home");
        ui.key("F2");
        ui.waitForRest();
        keep("playtest-scenario");
    }
};

ESCARP_TEST(PlaytestScenarioTest)

} // namespace escarp::test

#include "playtest_scenario_test.moc"
