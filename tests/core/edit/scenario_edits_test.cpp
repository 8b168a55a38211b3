#include "core/edit/rule_edits.h"
#include "core/edit/scenario_edits.h"
#include "tests/support/gatehouse_level.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ScenarioEditsTest : public QObject {
    Q_OBJECT

private slots:
    void renamingAGroupRenamesItInUnitsAndEvents() {
        Level level = createGatehouseLevel();
        level.settings.scenario.events = {
            {{"call"},
             {},
             {{.kind = ActionKind::Spawn, .group = "Cavalry"}, {.kind = ActionKind::Spawn, .group = "Foot"}}}};
        Transaction edit(level);
        renameGroup(edit, "Cavalry", "Horse");
        const std::map<std::string, std::vector<UnitId>> expected{{"Foot", {}}, {"Horse", {UnitId{"rider"}}}};
        QVERIFY(listReinforcementGroups(level) == expected);
        QCOMPARE(level.settings.scenario.events[0].actions[0].group, "Horse");
    }

    void deletingATeamMovesItsEventsAndConditions() {
        Level level = createGatehouseLevel();
        level.settings.scenario.events = {{{"end"},
                                           {.kind = TriggerKind::Enter, .team = {"neutral"}},
                                           {{.kind = ActionKind::EndBattle, .team = {"neutral"}}}}};
        level.settings.scenario.conditions = {{ConditionKind::Rout, {"neutral"}},
                                              {ConditionKind::Survive, {"neutral"}},
                                              {ConditionKind::Rout, {"enemy"}}};
        Transaction edit(level);
        removeTeam(edit, {"neutral"}, {"enemy"});
        const Scenario& scenario = level.settings.scenario;
        QCOMPARE(scenario.events[0].trigger.team.text, "enemy");
        QCOMPARE(scenario.events[0].actions[0].team.text, "enemy");
        const std::vector<BattleCondition> expected{{ConditionKind::Survive, {"enemy"}},
                                                    {ConditionKind::Rout, {"enemy"}}};
        QVERIFY(scenario.conditions == expected);
    }

    void alliancesMergeAndDissolve() {
        LevelSettings settings{.teams = {{{"a"}}, {{"b"}}, {{"c"}}, {{"d"}}}};
        const std::vector<Team> original = settings.teams;
        setAllied(settings.teams, {"a"}, {"b"}, true);
        setAllied(settings.teams, {"c"}, {"d"}, true);
        QVERIFY(settings.areAllies({"a"}, {"b"}) && !settings.areAllies({"b"}, {"c"}));
        setAllied(settings.teams, {"b"}, {"c"}, true);
        QVERIFY(settings.areAllies({"a"}, {"d"}));
        setAllied(settings.teams, {"b"}, {"a"}, false);
        setAllied(settings.teams, {"b"}, {"d"}, false);
        setAllied(settings.teams, {"a"}, {"d"}, true); // The name "a" is taken by the alliance that a has left.
        QVERIFY(settings.areAllies({"b"}, {"c"}) && settings.areAllies({"a"}, {"d"}) &&
                !settings.areAllies({"a"}, {"b"}));
        setAllied(settings.teams, {"a"}, {"d"}, false);
        setAllied(settings.teams, {"b"}, {"c"}, false);
        QVERIFY(settings.teams == original);
    }
};

ESCARP_TEST(ScenarioEditsTest)

} // namespace escarp::test

#include "scenario_edits_test.moc"
