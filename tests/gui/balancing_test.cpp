#include "app/playtest/skirmish_play.h"
#include "app/playtest/wave_play.h"
#include "app/viewport/overlays/intent_overlay.h"
#include "core/playtest/simulation.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"

namespace escarp::test {

/// Waves, intents, balance runs, and the forms that they depend on.
class BalancingTest : public GuiTestCase {
    Q_OBJECT

    static Level pair() {
        Level level = presetLevel("classic", 9, 2);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {2, 0}};
        level.units[{"b"}] = {{"b"}, {"fly"}, {"enemy"}, {7, 0}};
        return level;
    }
    QStringList intents() {
        driver().picture();
        return qobject_cast<IntentOverlay*>(driver().find("intents"))->tags();
    }
private slots:
    void towerTypesAndCreepStatsAreEditedAndPlayed() {
        EditorDriver& ui = driver();
        Level level = presetLevel("lanes", 9, 2);
        level.rules.terrains.front().buildable = true;
        level.lanes[{"main"}] = {{"main"}, "Main", {{0, 0}, {8, 0}}, {{"creep"}}};
        ui.load(level);
        ui.click("page.Unit type");
        reveal("creepHealth").fill("creepHealth", "75");
        QCOMPARE(ui.level().rules.unitTypes.front().creepHealth, 75);
        ui.key("Ctrl+R");
        ui.click("rules.combat");
        reveal("addTowerType").click("field.addTowerType");
        reveal("tower1Name").fill("tower1Name", "Cannon");
        reveal("tower1Splash").fill("tower1Splash", "1,5");
        QCOMPARE(ui.level().rules.towerTypes.at(1).splash, 1.5);
        ui.key("Ctrl+R");

        ui.key("F5");
        ui.picture();
        ui.waitForRest();
        ui.choose("play.towerType", "Cannon");
        ui.click(ui.at(Place{4, 1}));
        const playtest::WaveTrial& trial = ui.workspace.playtest.wave()->trial();
        QVERIFY(trial.score().towers == (std::vector<playtest::Tower>{{{4, 1}, {"tower-2"}}}));
        QCOMPARE(trial.getDispatch(0).wave.health, 75);
    }

    void aWaveRunsAmongTrialTowers() {
        EditorDriver& ui = driver();
        Level level = presetLevel("lanes", 9, 2);
        level.rules.terrains.front().buildable = true;
        level.rules.towerTypes[0].cap = 2;
        level.lanes[{"main"}] = {{"main"}, "Main", {{0, 0}, {8, 0}}, {{"creep"}}, {3, 1, 2, 10}};
        ui.load(level);
        ui.key("F5");
        const playtest::WaveScore& score = ui.workspace.playtest.wave()->trial().score();
        ui.picture();
        ui.waitForRest();
        ui.click(ui.at(Place{4, 0}));
        QVERIFY(std::ranges::count(ui.workspace.lanes.routes().front().steps, Place{4, 1}, &LaneStep::place) == 1);
        ui.click(ui.at(Place{4, 1}));
        QCOMPARE(ui.textOf("notice"), "A tower there would seal the lane \"Main\"");
        ui.click(ui.at(Place{1, 1}));
        ui.click(ui.at(Place{6, 1}));
        QCOMPARE(getTowerPlaces(score.towers), (std::vector<Place>{{1, 1}, {6, 1}}));

        ui.click("play.go");
        QTRY_VERIFY(score.seconds > 0);
        ui.key("F6");
        const double paused = score.seconds;
        QTest::qWait(100);
        QCOMPARE(score.seconds, paused);
        ui.choose("play.speed", "× 16");
        ui.key("F6");
        QTRY_COMPARE(ui.textOf("play.outcome"), "The towers held: no creep leaked");

        ui.fill("play.health", "500");
        ui.key("F6");
        QTRY_COMPARE(ui.textOf("play.outcome"), "3 of 3 creeps leaked");
        ui.key("Esc");
        QVERIFY(ui.level() == level);
        QVERIFY(!ui.workspace.documents.active().isModified());
        ui.key("Ctrl+F5");
        QTRY_COMPARE(ui.textOf("balance.rate0"), "3 killed, 0 leaked");
    }

    void intentsFollowEditsAndAreWhatThenHappens() {
        EditorDriver& ui = driver();
        ui.load(pair());
        ui.key("Shift+I");
        QTRY_COMPARE(intents(), QStringList{"Attacks Walker"});
        ui.hover(ui.at(Place{7, 0}));
        ESCARP_VERIFY_CONTAINS(intents().back(), "Lance beats its weapon");
        const Place to = ui.workspace.intents.intents().front().to;

        ui.key("F5");
        ui.key("F4");
        const SkirmishPlay& play = *ui.workspace.playtest.skirmish();
        QTRY_COMPARE(play.battle().combatants[1].place, to);
        ui.key("Esc");

        ui.key("R");
        ui.picture();
        ui.waitForRest();
        ui.click(ui.at(Place{7, 0}));
        ui.choose("orders", "Hold its ground");
        QTRY_COMPARE(intents(), QStringList{"Holds"});
    }

    void aThousandBattlesGiveRatesAndHeatMaps() {
        EditorDriver& ui = driver();
        Level level = pair();
        level.rules.unitTypes[0].loadout.health = 1;
        level.rules.unitTypes[1].loadout.health = 1;
        ui.load(level);
        ui.click("menu.P&lay");
        ui.click("menu.play.battles");
        QTRY_VERIFY_WITH_TIMEOUT(ui.workspace.balance.isSettled(), 60000);
        const playtest::Balance& balance = *ui.workspace.balance.result()->battles;
        QCOMPARE(balance.runs, 1000);
        ESCARP_VERIFY_CONTAINS(ui.textOf("balance.rate0"),
                               QString::number(balance.teams[0].wins / 10.0, 'f', 1) + "% (");
        QCOMPARE(ui.textOf("overlay.title"), "Where units die");
        QVERIFY(ui.workspace.overlay.shown()->tints.at({2, 0}) > 0);
        ui.choose("balance.heat", "Where units walk");
        QCOMPARE(ui.textOf("overlay.title"), "Where units walk");

        ui.click("shelf0.water");
        ui.click(ui.at(Place{0, 1}));
        QVERIFY(ui.workspace.balance.isStale());
        ui.workspace.balance.start(playtest::maxRuns);
        // An estimate that arrives during a click resizes the pane, and so moves the button.
        for (int attempt = 0; attempt < 3 && ui.workspace.balance.isBusy(); ++attempt) {
            ui.click("balance.cancel");
        }
        QVERIFY(!ui.workspace.balance.isBusy());
        ui.click("balance.close");
        QVERIFY(ui.workspace.overlay.shown() == nullptr);
    }

    void theFormsEditCombat() {
        EditorDriver& ui = driver();
        ui.load(pair());
        const Rules before = ui.level().rules;
        const Rules& rules = ui.level().rules;
        reveal("defence").fill("defence", "2");
        QCOMPARE(rules.terrains[0].defence, 2);

        ui.click("page.Unit type");
        reveal("health").fill("health", "30");
        reveal("item1.leastRange").fill("item1.leastRange", "4");
        ESCARP_VERIFY_CONTAINS(ui.textOf("notice"), "from 1 to 3");
        reveal("item1.equip").click("field.item1.equip");
        reveal("addItem").choose("addItem", "Healing vial");
        const Loadout& loadout = rules.unitTypes[0].loadout;
        QCOMPARE(std::tuple(loadout.health, loadout.items[0].name, loadout.items.at(3).use),
                 std::tuple(30, std::string("Bow"), ItemUse::Vial));

        ui.key("Ctrl+R");
        ui.click("rules.combat");
        reveal("pincer").click("field.pincer");
        reveal("kind.sword.beats.lance").click("field.kind.sword.beats.lance");
        reveal("towerRange").fill("towerRange", "3,5");
        QCOMPARE(std::tuple(rules.combat.pincer, rules.combat.weaponKinds[0].beats.size(), rules.towerTypes[0].range),
                 std::tuple(true, std::size_t{2}, 3.5));
        reveal("deleteKind").choose("deleteKind", "Lance");
        QVERIFY(rules.combat.weaponKinds[0].beats.size() == 1);
        QVERIFY(rules.unitTypes[1].loadout.items[0].kind.empty());
        ui.workspace.documents.setHistoryIndex(0);
        QVERIFY(rules == before);
    }
};

ESCARP_TEST(BalancingTest)

} // namespace escarp::test

#include "balancing_test.moc"
