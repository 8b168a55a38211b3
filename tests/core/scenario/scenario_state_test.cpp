#include "core/scenario/scenario_state.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/scenarios.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ScenarioStateTest : public QObject {
    Q_OBJECT

    /// `hero` and `friend` are allies, and `foe` is their enemy.
    static Level createLevel() {
        Level level = flatLevel(6, 2);
        level.settings.teams[0].alliance = level.settings.teams[2].alliance = "good";
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"friend"}] = {{"friend"}, {"walk"}, {"neutral"}, {0, 1}};
        level.units[{"foe"}] = {{"foe"}, {"walk"}, {"enemy"}, {5, 0}};
        return level;
    }
    static QString takeFiredEvents(ScenarioState& state) {
        QStringList ids;
        for (const EventId& id : state.takeLog().firedEvents) {
            ids << QString::fromStdString(id.text);
        }
        return ids.join(' ');
    }
    static void enterTile(ScenarioState& state, const char* unit, Place place) {
        state.enterTiles({unit}, {&place, 1});
    }

private slots:
    void aKeyOpensItsDoorForTheHoldersAlliance() {
        Level level = createLevel();
        placeObject(level, "gate", "door", {3, 0}, {{"key", placeObject(level, "brass", "key", {1, 0})}});
        ScenarioState state(level);
        QCOMPARE(outcomeOf(state.useObject({"hero"}, {"gate"})), "locked: \"gate\" needs the key \"brass\"");
        QVERIFY(state == ScenarioState(level));
        enterTile(state, "friend", {1, 0});
        enterTile(state, "foe", {1, 0});
        QCOMPARE(getHolderId(state.getLevel(), "brass"), "friend");
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.useObject({"foe"}, {"gate"})), "locked");
        ESCARP_VERIFY_OK(state.useObject({"hero"}, {"gate"}));
        QVERIFY(isObjectUsed(state.getLevel(), "gate"));
        QVERIFY(!isObjectUsed(level, "gate"));
        QVERIFY(std::ranges::contains(state.takeLog().changes.tiles, Place{3, 0}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.useObject({"hero"}, {"gate"})), "already-used");
    }

    void heldObjectsPassToTheUserOrTheVictor() {
        Level level = createLevel();
        placeObject(level, "brass", "key", {1, 0}, {{"holder", placeObject(level, "box", "chest", {2, 0})}});
        appendEvent(level, "found", {.kind = TriggerKind::Use, .target = objectRef("brass"), .team = {"player"}}, {});
        ScenarioState state(level);
        enterTile(state, "hero", {1, 0});
        QCOMPARE(getHolderId(state.getLevel(), "brass"), "box");
        ESCARP_VERIFY_OK(state.useObject({"foe"}, {"box"}));
        QCOMPARE(getHolderId(state.getLevel(), "brass"), "foe");
        QCOMPARE(state.takeLog().uses, (std::vector<ObjectUse>{{{"foe"}, {"brass"}}, {{"foe"}, {"box"}}}));
        state.defeatUnit({"foe"}, {"hero"});
        QCOMPARE(getHolderId(state.getLevel(), "brass"), "hero");
        QCOMPARE(takeFiredEvents(state), "found");
    }

    void anOpenChestGivesItsContentsOnce() {
        Level level = createLevel();
        const auto box =
            placeObject(level, "box", "chest", {2, 0}, {{"key", placeObject(level, "iron", "key", {5, 1})}});
        placeObject(level, "brass", "key", {2, 0}, {{"holder", box}});
        placeObject(level, "lever", "switch", {1, 0}, {{"targets", PropertyList{{box}}}});
        ScenarioState state(level);
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.useObject({"hero"}, {"box"})), "locked");
        ESCARP_VERIFY_OK(state.useObject({"hero"}, {"lever"}));
        ESCARP_VERIFY_OK(state.useObject({"hero"}, {"box"}));
        QCOMPARE(getHolderId(state.getLevel(), "brass"), "hero");
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.useObject({"hero"}, {"box"})), "already-used");
    }

    void aKeyThatHasNotArrivedOpensNothing() {
        Level level = createLevel();
        level.units[{"friend"}].arrivalTurn = 2;
        const auto key = placeObject(level, "brass", "key", {0, 1}, {{"holder", unitRef("friend")}});
        placeObject(level, "gate", "door", {3, 0}, {{"key", key}});
        ScenarioState state(level);
        state.startTurn();
        QVERIFY(!state.checkUsable({"hero"}, {"gate"}));
        state.startTurn();
        ESCARP_VERIFY_OK(state.checkUsable({"hero"}, {"gate"}));
    }

    void switchesOpenTheirTargetsInAChainOrARing() {
        Level level = createLevel();
        const auto gate = placeObject(level, "gate", "door", {3, 0}, {{"sealed", true}});
        placeObject(level, "a", "switch", {1, 0}, {{"targets", PropertyList{{objectRef("b"), objectRef("missing")}}}});
        placeObject(level, "b", "switch", {2, 0}, {{"targets", PropertyList{{objectRef("a"), gate}}}});
        ScenarioState state(level);
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.useObject({"hero"}, {"gate"})), "sealed");
        ESCARP_VERIFY_OK(state.useObject({"hero"}, {"a"}));
        QVERIFY(isObjectUsed(state.getLevel(), "gate"));
        QVERIFY(!state.getError());
    }

    void anObjectCanBelongToOneAlliance() {
        Level level = createLevel();
        level.objects.emplace({"inn"}, {.type = {"village"}, .places = {{1, 0}}, .team = {"player"}});
        placeObject(level, "sign", "note", {2, 0});
        const ScenarioState state(level);
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.checkUsable({"foe"}, {"inn"})), "other-team");
        ESCARP_VERIFY_OK(state.checkUsable({"friend"}, {"inn"}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.checkUsable({"hero"}, {"sign"})), "not-usable");
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.checkUsable({"hero"}, {"missing"})), "not-usable");
    }

    void eventsFireInOrderAndOnceUnlessTheyRepeat() {
        Level level = createLevel();
        const auto yard = placeRegion(level, "yard", {{2, 0}, {3, 0}});
        appendEvent(level, "every", {.turn = 2}, {}, true);
        appendEvent(level, "once", {.turn = 2}, {});
        appendEvent(level, "anyone", {.kind = TriggerKind::Enter, .target = yard}, {}, true);
        appendEvent(level, "team", {.kind = TriggerKind::Enter, .target = yard, .team = {"player"}}, {});
        appendEvent(level, "unit", {.kind = TriggerKind::Enter, .target = yard, .unit = {"friend"}}, {});
        ScenarioState state(level);
        for (const char* const expected : {"", "every once", "every"}) {
            state.startTurn();
            QCOMPARE(takeFiredEvents(state), expected);
        }
        enterTile(state, "hero", {1, 0});
        QCOMPARE(takeFiredEvents(state), "");
        for (const auto& [unit, expected] :
             {std::pair("foe", "anyone"), {"friend", "anyone unit"}, {"hero", "anyone team"}, {"hero", "anyone"}}) {
            enterTile(state, unit, {3, 0});
            QCOMPARE(takeFiredEvents(state), expected);
        }
    }

    void eachKindOfActionRuns() {
        Level level = createLevel();
        level.units[{"friend"}].group = "relief";
        const auto gate = placeObject(level, "gate", "door", {3, 0});
        appendEvent(level, "all", {.kind = TriggerKind::Defeat, .target = unitRef("foe")},
                    {{.target = gate, .key = "open", .value = std::string("wrong type")},
                     {.target = gate, .key = "open"},
                     {.target = unitRef("hero"), .key = "orders", .value = std::string("hold")},
                     {.kind = ActionKind::ChangeTiles,
                      .target = placeRegion(level, "pond", {{1, 1}, {9, 9}}),
                      .terrain = {"water"},
                      .height = -2},
                     {.kind = ActionKind::Spawn, .group = "relief"}});
        appendEvent(level, "end", {.kind = TriggerKind::Change, .target = gate, .key = "open"},
                    {{.kind = ActionKind::EndBattle, .team = {"enemy"}}});
        appendEvent(level, "late", {.kind = TriggerKind::Change, .target = gate, .key = "open"}, {});
        ScenarioState state(level);
        state.defeatUnit({"foe"}, {"hero"});
        const Level& played = state.getLevel();
        QVERIFY(isObjectUsed(played, "gate"));
        QCOMPARE(played.units.at({"hero"}).orders, Orders::Hold);
        QCOMPARE(played.terrainOf(played.board.at({1, 1}))->id.text, "water");
        QCOMPARE(played.board.at({1, 1}).height, -2);
        QCOMPARE(played.board.tileCount(), level.board.tileCount());
        const ScenarioLog log = state.takeLog();
        QVERIFY(log.arrivals == std::vector<UnitId>{{"friend"}});
        QVERIFY(log.firedEvents == (std::vector<EventId>{{"all"}, {"end"}}));
        QVERIFY(state.getEnding() == (EventEnding{{"end"}, {"enemy"}}));
    }

    void aPropertyChangeCanBringAUnitOntoTheBoard() {
        Level level = createLevel();
        level.units[{"friend"}].arrivalTurn = 9;
        ScenarioState state(level);
        ESCARP_VERIFY_OK(state.setProperty(unitRef("friend"), "arrivalTurn", std::int64_t{1}));
        QVERIFY(state.takeLog().arrivals == std::vector<UnitId>{{"friend"}});
        ESCARP_VERIFY_CONTAINS(outcomeOf(state.setProperty(unitRef("missing"), "attack", true)), "unknown-entity");
    }

    void aCycleOfEventsStopsWithTheirIds() {
        Level level = createLevel();
        appendEvent(level, "bystander", {.kind = TriggerKind::Use, .target = objectRef("gate")}, {}, true);
        appendEventCycle(level, placeObject(level, "gate", "door", {3, 0}));
        ScenarioState state(level);
        ESCARP_VERIFY_OK(state.useObject({"hero"}, {"gate"}));
        QVERIFY(state.getError());
        QCOMPARE(state.getError()->message(), "the events \"close\", \"reopen\" trigger each other without end");
    }

    void manyCausesOfOneRepeatingEventAreNoCycle() {
        Level level = createLevel();
        const auto gate = placeObject(level, "gate", "door", {3, 0});
        appendEvent(level, "creak", {.kind = TriggerKind::Change, .target = gate, .key = "open"}, {}, true);
        for (int index = 0; index < 2 * ScenarioState::maxFiringCount; ++index) {
            appendEvent(level, "slam-" + std::to_string(index), {},
                        {{.target = gate, .key = "open"}, {.target = gate, .key = "open", .value = false}});
        }
        ScenarioState state(level);
        state.startTurn();
        QVERIFY(!state.getError());
        QCOMPARE(std::ranges::count(state.takeLog().firedEvents, EventId{"creak"}), 2 * ScenarioState::maxFiringCount);
    }
};

ESCARP_TEST(ScenarioStateTest)

} // namespace escarp::test

#include "scenario_state_test.moc"
