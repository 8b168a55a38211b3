#include "app/playtest/skirmish_play.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"

namespace escarp::test {

class PlaytestTest : public GuiTestCase {
    Q_OBJECT

    /// A swordsman with a bow and a vial against an axe and a lance, none of whom can miss.
    static Level duel() {
        Level level = presetLevel("classic", 12, 5);
        for (UnitType& type : level.rules.unitTypes) {
            std::ranges::for_each(type.loadout.items, [](Item& item) { item.hitChance = 100; });
        }
        level.rules.combat.advantageHitChance = 0;
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {2, 2}};
        level.units[{"b"}] = {.id = {"b"}, .type = {"teleport"}, .team = {"enemy"}, .place = {6, 2}};
        level.units[{"c"}] = {.id = {"c"}, .type = {"fly"}, .team = {"enemy"}, .place = {7, 4}, .orders = Orders::Hold};
        return level;
    }
    SkirmishPlay& play() { return *driver().workspace.playtest.skirmish(); }
    const playtest::CombatantState& combatant(int unit) { return play().battle().combatants[unit]; }
    EditorDriver& begin(Level level = duel()) {
        driver().load(std::move(level));
        driver().key("F5");
        driver().picture();
        driver().waitForRest();
        return driver();
    }

private slots:
    void aUnitShowsItsRangeMovesAndAttacks() {
        EditorDriver& ui = begin();
        const QColor plain = ui.colourAt(ui.at(Place{4, 1}));
        ui.click(ui.at(Place{2, 2}));
        QCOMPARE(ui.textOf("unit.health"), "16 / 16");
        QVERIFY(ui.colourAt(ui.at(Place{4, 1})).blue() > plain.blue() + 30);

        ui.hover(ui.at(Place{6, 2}));
        QCOMPARE(ui.textOf("forecast.edge"), "Advantage");
        QCOMPARE(ui.textOf("forecast.figures"), "6 damage, 100% to hit\nHealth 12 → 6");
        ui.hover(ui.at(Place{7, 4}));
        QTRY_COMPARE(ui.textOf("pointerNote"), "Out of range. Swap to Bow to attack");

        ui.click(ui.at(Place{5, 2}));
        QCOMPARE(play().history().back().actionResult.route.steps.size(), 4U);
        QTRY_COMPARE(combatant(0).place, (Place{5, 2}));
        ui.click("unit.item1");
        ui.hover(ui.at(Place{6, 2}));
        QTRY_COMPARE(ui.textOf("pointerNote"), "Out of range. Swap to Sword to attack");
        ui.click("unit.item0");
        ui.click(ui.at(Place{6, 2}));
        QTRY_COMPARE(ui.textOf("play.headline"), "Round 2: Player");
        QCOMPARE(std::pair(combatant(0).health, combatant(1).health), std::pair(11, 6));

        ui.click(ui.at(Place{5, 2}));
        ui.click("unit.item2");
        QCOMPARE(play().history().back().actionResult.healed, 5);
    }

    void theHistoryStepsBothWaysAndBranches() {
        EditorDriver& ui = begin();
        ui.choose("play.speed", "× 16");
        ui.click("play.endTurn");
        QTRY_COMPARE(ui.textOf("play.headline"), "Round 2: Player");
        const playtest::Battle later = play().battle();
        QVERIFY(combatant(0).health < 16);
        ui.click("play.turnBack");
        QTest::qWait(100);
        QCOMPARE(std::pair(ui.textOf("play.headline"), combatant(0).health), std::pair(QString("Round 1: Enemy"), 16));
        ui.key("Alt+Right");
        ui.key("Alt+Right");
        QVERIFY(play().battle() == later);
        ui.click("play.log.0");
        ui.key("F2");
        ui.click("play.wait");
        QCOMPARE(play().history()[1].text, "Walker waits.");
        QTRY_VERIFY(play().battle() == later);
    }

    void eitherTeamCanBeHumanOrAi() {
        EditorDriver& ui = begin();
        ui.choose("play.team.enemy", "You");
        ui.key("F4");
        ui.click(ui.at(Place{7, 4}));
        QVERIFY(play().commands());
        ui.choose("play.speed", "× 16");
        ui.choose("play.team.enemy", "The computer");
        ui.choose("play.team.player", "The computer");
        QTRY_VERIFY_WITH_TIMEOUT(ui.textOf("play.outcome").contains("wins in round"), 60000);
        ui.click("play.leave");
        QVERIFY(!ui.workspace.playtest.isOn());
    }

    void playingChangesNothingAndEditingRests() {
        EditorDriver& ui = driver();
        ui.load(duel());
        ui.click("shelf0.water");
        ui.click(ui.at(Place{0, 0}));
        ui.key("R");
        ui.click(ui.at(Place{2, 2}));
        ui.key("Shift+P");
        const Level before = ui.level();
        const Selection selection = ui.workspace.documents.selection();
        ui.key("F5");
        QVERIFY(ui.find("range0") == nullptr);
        QVERIFY(ui.find("shelf0.water") == nullptr);
        for (const char* const key : {"Ctrl+Z", "Ctrl+A", "Del", "E", "Shift+G", "Ctrl+R"}) {
            ui.key(key);
        }
        ui.drag(ui.at(Place{0, 4}), ui.at(Place{3, 4}));
        ui.click(ui.at(Place{2, 2}));
        ui.click(ui.at(Place{6, 2}));
        QVERIFY(ui.workspace.playtest.isOn());
        QVERIFY(play().now() == 1);
        ui.key("Esc");
        QVERIFY(!ui.workspace.playtest.isOn());
        QVERIFY(ui.level() == before);
        QVERIFY(ui.workspace.documents.selection() == selection);
        QCOMPARE(ui.workspace.documents.active().history().index(), 1);
        QCOMPARE(ui.workspace.tools.tool(), ToolId::Select);
        QVERIFY(ui.find("range0") != nullptr);
        QVERIFY(ui.workspace.overlay.shown() == nullptr);

        ui.key("F5");
        ui.workspace.files.openSample(":/samples/river-crossing.escarp");
        QVERIFY(!ui.workspace.playtest.isOn());
        QCOMPARE(ui.workspace.preview.shownUnits(), ui.level().units);
    }

    void aLevelThatCannotBePlayedSaysWhatItLacks() {
        EditorDriver& ui = begin(presetLevel("classic", 4, 4));
        QVERIFY(!ui.workspace.playtest.isOn());
        ESCARP_VERIFY_CONTAINS(ui.textOf("notice"), "place units of two teams");
    }
};

ESCARP_TEST(PlaytestTest)

} // namespace escarp::test

#include "playtest_test.moc"
