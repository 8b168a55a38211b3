#include "core/analysis/problems.h"
#include "core/model/validation.h"
#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// The problems of keys, switches, events, conditions and values.
class ScenarioProblemsTest : public QObject {
    Q_OBJECT

    /// Each as `code@place`, with `!` for an error.
    static QString listProblems(const Level& level) {
        QStringList words;
        for (const Problem& problem : findProblems(level)) {
            words << QString::fromStdString(problem.what.code + '@' + problem.at.toString()) +
                         (problem.severity == Severity::Error ? "!" : "");
        }
        return words.join(' ');
    }

    /// Of the problems with `code`, one on each line.
    static QString getMessages(const Level& level, const std::string& code) {
        QStringList lines;
        for (const Problem& problem : findProblems(level)) {
            if (problem.what.code == code) {
                lines << QString::fromStdString(problem.message(&Diagnostic::message));
            }
        }
        return lines.join('\n');
    }

    static Unit& addUnit(Level& level, const char* id, const char* team, Place place) {
        return level.units[{id}] = {.id = {id}, .type = {"walk"}, .team = {team}, .place = place, .name = id};
    }

    static EntityReference addRegion(Level& level, const char* id, Place place, RegionKind kind = RegionKind::Area) {
        level.regions[{id}] = {{id}, id, kind, {"player"}, {place}};
        return EntityReference::to<Region>({id});
    }

    static void addEvent(Level& level, const char* id, Trigger trigger, std::vector<EventAction> actions,
                         bool repeats = false) {
        level.settings.scenario.events.push_back({{id}, std::move(trigger), std::move(actions), repeats});
    }

    /// The hero is in the west at 0,0, and the throne at the east end, behind a gate at 5,0 that needs the key `brass`.
    static Level createCorridor(const std::string& row = ".........") {
        Level level = levelFromRows({row});
        addUnit(level, "hero", "player", {0, 0});
        addRegion(level, "throne", {static_cast<int>(row.size()) - 1, 0}, RegionKind::Objective);
        addObject(level, "gate", "door", {5, 0}, {{"key", referToObject("brass")}});
        addObject(level, "brass", "key", {1, 0});
        return level;
    }

private slots:
    void aKeyThatCanBeReachedIsFine() {
        Level level = createCorridor(".....#...");
        QCOMPARE(listProblems(level), "");
        addObject(level, "box", "chest", {2, 0});
        addObject(level, "brass", "key", {7, 0}, {{"holder", referToObject("box")}});
        QCOMPARE(listProblems(level), "");
        addUnit(level, "guard", "enemy", {3, 0});
        addObject(level, "brass", "key", {7, 0}, {{"holder", EntityReference::to<Unit>({"guard"})}});
        QCOMPARE(listProblems(level), "");
        level.units.clear();
        addObject(level, "brass", "key", {7, 0});
        QCOMPARE(listProblems(level), "");
    }

    void aKeyInAChestThatOpensWithoutAUnitCanBeTaken() {
        Level level = createCorridor();
        addObject(level, "brass", "key", {2, 0}, {{"holder", referToObject("box")}});
        addObject(level, "box", "chest", {2, 0}, {{"open", true}});
        QCOMPARE(listProblems(level), "");
        addObject(level, "iron", "key", {7, 0});
        addObject(level, "box", "chest", {2, 0}, {{"key", referToObject("iron")}});
        QVERIFY(listProblems(level).contains("key-behind-door"));
        addEvent(level, "gift", {.turn = 2}, {{.target = referToObject("box"), .key = "open"}});
        QCOMPARE(listProblems(level), "");
        level.settings.scenario.events.clear();
        addObject(level, "lever", "switch", {3, 0}, {{"targets", PropertyList{{referToObject("box")}}}});
        QCOMPARE(listProblems(level), "");
    }

    void reportsAKeyBehindItsOwnDoor() {
        Level level = createCorridor();
        addObject(level, "brass", "key", {7, 0});
        QCOMPARE(listProblems(level), "key-behind-door@5,0! unreachable-objective@8,0! cut-off-area@7,0");
        QCOMPARE(getMessages(level, "key-behind-door"),
                 R"(the key to the door "gate" is behind it: it needs the key "brass", which lies at 7,0)");
        QCOMPARE(
            getMessages(level, "unreachable-objective"),
            R"("throne" cannot be reached by Player: blocked by the door "gate": it needs the key "brass", which lies at 7,0)");
    }

    void reportsALongerCycleOnce() {
        Level level = createCorridor();
        addObject(level, "vault", "chest", {2, 0}, {{"key", referToObject("iron")}});
        addObject(level, "brass", "key", {2, 0}, {{"holder", referToObject("vault")}});
        addObject(level, "iron", "key", {7, 0});
        QCOMPARE(
            getMessages(level, "key-behind-door"),
            R"(the key to the door "gate" is behind it: it needs the key "brass", which is in the chest "vault" at 2,0; the cycle also has "vault")");
        QCOMPARE(getMessages(level, "never-opens"), "");
    }

    void aKeyThatOnlyTheEnemyCanUseBlocksThePlayer() {
        Level level = createCorridor();
        addUnit(level, "boss", "enemy", {7, 0});
        addObject(level, "brass", "key", {7, 0}, {{"holder", EntityReference::to<Unit>({"boss"})}});
        QCOMPARE(listProblems(level), "key-behind-door@5,0! needs-other-team@8,0");
        level.settings.teams[0].alliance = level.settings.teams[1].alliance = "truce";
        QCOMPARE(listProblems(level), "");
    }

    void reportsADoorThatNothingOpens() {
        Level level = createCorridor();
        addObject(level, "gate", "door", {5, 0}, {{"sealed", true}});
        QCOMPARE(getMessages(level, "never-opens"), R"(the door "gate" never opens: nothing opens it)");
        addObject(level, "lever", "switch", {3, 0}, {{"on", true}, {"targets", PropertyList{{referToObject("gate")}}}});
        QCOMPARE(
            getMessages(level, "never-opens"),
            R"(the door "gate" never opens: the switch "lever" at 3,0 is on already, and opens it only when it is turned on)");
        addObject(level, "lever", "switch", {7, 0}, {{"targets", PropertyList{{referToObject("gate")}}}});
        QVERIFY(listProblems(level).startsWith("opener-behind-door@5,0!"));
        addObject(level, "lever", "switch", {3, 0}, {{"targets", PropertyList{{referToObject("gate")}}}});
        QCOMPARE(listProblems(level), "");
    }

    void aBreakableWallNeedsAWeapon() {
        Level level = createCorridor();
        addObject(level, "gate", "breakable-wall", {5, 0});
        QCOMPARE(listProblems(level), "");
        level.units.at({"hero"}).items.emplace();
        QCOMPARE(getMessages(level, "unreachable-entity"), R"(no unit can attack the breakable wall "gate")");
    }

    void aBridgeThatAnEventBuildsConnectsTheBoard() {
        Level level = levelFromRows({"....#...#."});
        addUnit(level, "hero", "player", {0, 0});
        addRegion(level, "throne", {6, 0}, RegionKind::Objective);
        const EntityReference span = addRegion(level, "span", {4, 0});
        addEvent(level, "build", {.turn = 3},
                 {{.kind = ActionKind::ChangeTiles, .target = span, .terrain = {"grass"}}});
        addEvent(level, "burn", {.turn = 6}, {{.kind = ActionKind::ChangeTiles, .target = span, .terrain = {"wall"}}});
        QCOMPARE(listProblems(level), "cut-off-area@9,0");
        level.settings.scenario.events.front().actions.front().height = 5;
        QCOMPARE(listProblems(level), "unreachable-objective@6,0! cut-off-area@9,0");
    }

    void reportsAKeyDownADropThatNoUnitCanLeave() {
        Level level = createCorridor("0222222222");
        level.rules.unitTypes.front().drop = 2;
        level.units.at({"hero"}).place = {2, 0};
        addObject(level, "brass", "key", {0, 0});
        QCOMPARE(listProblems(level), "dead-end@9,0 pit@0,0");
        addUnit(level, "squire", "player", {3, 0});
        QCOMPARE(listProblems(level), "pit@0,0");
    }

    void reportsADoorThatClosesForGood() {
        Level level = createCorridor();
        addObject(level, "cell", "door", {2, 0}, {{"open", true}, {"sealed", true}});
        level.units.at({"hero"}).place = {3, 0};
        addEvent(level, "trap", {.kind = TriggerKind::Use, .target = referToObject("brass")},
                 {{.target = referToObject("cell"), .key = "open", .value = false}});
        QCOMPARE(listProblems(level), "dead-end@8,0");
        addObject(level, "cell", "door", {2, 0}, {{"open", true}});
        QCOMPARE(listProblems(level), "");
    }

    void reportsEventsThatNeverFireAndGroupsThatNeverArrive() {
        Level level = levelFromRows({"....#."});
        addUnit(level, "hero", "player", {0, 0});
        addUnit(level, "raider", "enemy", {2, 0}).group = "ambush";
        addUnit(level, "rider", "enemy", {3, 0}).group = "reserve";
        addEvent(level, "spring", {.kind = TriggerKind::Enter, .target = addRegion(level, "isle", {5, 0})},
                 {{.kind = ActionKind::Spawn, .group = "ambush"}});
        addEvent(level, "late", {.turn = 51}, {});
        QCOMPARE(getMessages(level, "event-never-fires"),
                 "the event \"late\" can never fire: it waits for turn 51, and the battle ends by turn 50\n"
                 "the event \"spring\" can never fire: no unit can enter \"isle\"");
        QCOMPARE(getMessages(level, "never-spawned"),
                 "the group \"ambush\" never arrives: the event \"spring\", which spawns it, can never fire\n"
                 "the group \"reserve\" never arrives: no event spawns it");
        level.settings.scenario.events.clear();
        QCOMPARE(listProblems(level), "cut-off-area@5,0 never-spawned@2,0 never-spawned@3,0");
    }

    void reportsBlockedSpawns() {
        Level level = levelFromRows({"...#"});
        addUnit(level, "hero", "player", {0, 0});
        addUnit(level, "first", "enemy", {0, 0}).arrivalTurn = 2;
        addUnit(level, "second", "enemy", {0, 0}).arrivalTurn = 3;
        QCOMPARE(listProblems(level), "");
        level.units.at({"second"}).arrivalTurn = 2;
        QCOMPARE(getMessages(level, "blocked-spawn"),
                 "second cannot arrive here: first arrives there at the same time");
        level.units.at({"second"}).place = {3, 0};
        level.units.at({"hero"}).orders = Orders::Hold;
        QCOMPARE(getMessages(level, "blocked-spawn"), "second cannot arrive here: wall is impassable\nfirst cannot "
                                                      "arrive here: hero stands there and does not move");
    }

    void reportsWinConditionsThatCannotBeMet() {
        Level level = levelFromRows({"...#."});
        addUnit(level, "hero", "player", {0, 0});
        addUnit(level, "boss", "enemy", {4, 0});
        const EntityReference exit = addRegion(level, "exit", {1, 0});
        level.settings.scenario.conditions = {
            {ConditionKind::Rout, {"player"}},
            {.kind = ConditionKind::Escape, .team = {"player"}, .target = exit, .count = 2},
            {.kind = ConditionKind::Survive, .team = {"enemy"}, .turn = 50},
            {ConditionKind::Seize, {"player"}, exit}};
        QCOMPARE(getMessages(level, "unwinnable-condition"),
                 "Player can never meet a win condition: no unit can attack boss at 4,0\n"
                 "Player can never meet a win condition: fewer than 2 of its units can enter \"exit\"");
        level.units.at({"hero"}).items = {Item{.range = {1, 2}}};
        addUnit(level, "squire", "player", {2, 0}).arrivalTurn = 4;
        QCOMPARE(getMessages(level, "unwinnable-condition"), "");
    }

    void reportsACycleOfEventsButNotAToggleThatEnds() {
        Level level = createCorridor();
        const EntityReference gate = referToObject("gate");
        addEvent(level, "shut", {.kind = TriggerKind::Change, .target = gate, .key = "open"},
                 {{.target = gate, .key = "open", .value = false}}, true);
        addEvent(level, "lift", {.kind = TriggerKind::Change, .target = gate, .key = "open", .value = false},
                 {{.target = gate, .key = "open"}});
        QCOMPARE(getMessages(level, "event-cycle"), "");
        level.settings.scenario.events.back().repeats = true;
        QCOMPARE(getMessages(level, "event-cycle"), R"(the events "shut", "lift" trigger each other without end)");
    }

    void reportsWhatTheScenarioNamesButLacks() {
        Level level = createCorridor();
        const EntityReference hero = EntityReference::to<Unit>({"hero"});
        addEvent(level, "broken", {.kind = TriggerKind::Enter, .target = hero, .team = {"pirates"}},
                 {{.target = referToObject("gate"), .key = "open", .value = std::int64_t{3}},
                  {.target = referToObject("ghost")},
                  {.kind = ActionKind::ChangeTiles, .target = referToObject("gate"), .terrain = {"lava"}},
                  {.kind = ActionKind::Spawn, .group = "horde"}});
        level.settings.scenario.conditions = {{ConditionKind::Defeat, {"player"}, referToObject("gate")}};
        QCOMPARE(listProblems(level), "invalid-action@0,0! reference-type@0,0! reference-type@5,0! unknown-entity@0,0! "
                                      "unknown-group@0,0! unknown-team@0,0! unknown-terrain@0,0!");
        QCOMPARE(getMessages(level, "unknown-group"), R"(the event "broken": no unit is in the group "horde")");
        QCOMPARE(findProblems(level).front().event.text, "broken");
        QCOMPARE(findDanglingReferences(level).size(), 7U);
    }

    void reportsValuesThatDoNotFitTheirDeclarations() {
        Scene scene({"..... "});
        Level& level = scene.level;
        const PropertyDeclaration depth{.key = "depth", .kind = ValueKind::Integer, .min = 0, .max = 9};
        level.rules.terrainProperties = level.rules.unitTypeProperties = level.rules.levelProperties = {depth};
        level.settings.properties = level.rules.terrains.front().properties = {{"depth", "deep"}};
        level.rules.unitTypes.front().properties =
            addUnit(level, "hero", "player", {1, 0}).properties = {{"depth", std::int64_t{10}}};
        scene.change({2, 0}, [](TileDetail& detail) { detail.properties["depth"] = true; });
        addObject(level, "lever", "switch", {3, 0},
                  {{"on", "yes"}, {"targets", PropertyList{{referToObject("ghost")}}}});
        addObject(level, "box", "chest", {4, 0}, {{"key", referToObject("lever")}, {"open", true}});
        addObject(level, "relic", "altar", {5, 0});
        findById(level.rules.objectTypes, ObjectTypeId{"chest"})->interaction.sealedKey = "welded";
        QCOMPARE(listProblems(level),
                 "entity-over-hole@5,0! reference-type@4,0! undeclared-property@4,0! unknown-entity@3,0! "
                 "unknown-entity-type@5,0! property-range@0,0 property-range@1,0 property-type@0,0 "
                 "property-type@0,0 property-type@2,0 property-type@3,0");
        QVERIFY(getMessages(level, "property-range")
                    .endsWith(R"(the unit "hero": "depth" is outside the range 0 to 9, so its default applies)"));
        QCOMPARE(findDanglingReferences(level).size(), 11U);
    }

    void aLaneMayWaitForAnEventToOpenItsDoor() {
        Level level = levelFromRows({"....."});
        level.lanes[{"road"}] = {{"road"}, "Road", {{0, 0}, {4, 0}}, {{"walk"}}};
        addObject(level, "gate", "door", {2, 0});
        QCOMPARE(getMessages(level, "no-route"),
                 R"("Road" has no route for Walker: blocked by the door "gate": a unit beside it can open it)");
        addEvent(level, "dusk", {.turn = 3}, {{.target = referToObject("gate"), .key = "open"}});
        QCOMPARE(listProblems(level), "");
    }

    void followsAChainOfManyDoors() {
        constexpr int doorCount = 400;
        Level level = flatLevel(2 * doorCount + 1, 1);
        addUnit(level, "hero", "player", {0, 0});
        addRegion(level, "throne", {2 * doorCount, 0}, RegionKind::Objective);
        for (int index = 0; index < doorCount; ++index) {
            const std::string key = "key-" + std::to_string(index);
            addObject(level, key, "key", {2 * index, 0});
            addObject(level, "door-" + std::to_string(index), "door", {2 * index + 1, 0},
                      {{"key", referToObject(key)}});
        }
        QCOMPARE(listProblems(level), "");
        addObject(level, "key-300", "key", {610, 0});
        QVERIFY(listProblems(level).startsWith("key-behind-door@601,0! unreachable-objective@800,0! cut-off-area"));
    }
};

ESCARP_TEST(ScenarioProblemsTest)

} // namespace escarp::test

#include "scenario_problems_test.moc"
