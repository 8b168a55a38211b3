#include "core/edit/type_edits.h"

#include "core/edit/rule_edits.h"
#include "core/edit/rule_replacements.h"
#include "core/edit/rules_import.h"
#include "core/edit/rules_merge.h"
#include "core/model/validation.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class TypeEditsTest : public QObject {
    Q_OBJECT

    /// A door with its key, and a tree on 2,0. The rules are shared.
    static Level createLevel() {
        Level level = flatLevel(3, 1);
        level.settings.rulesFile = "shared.escarp-rules";
        level.objects.emplace({"gold"}, {.type = {"key"}, .places = {{0, 0}}, .properties = {{"worth", "3"}}});
        level.objects.emplace({"gate"}, {.type = {"door"},
                                         .placement = Placement::Edge,
                                         .places = {{1, 0}},
                                         .properties = {{"key", EntityReference{{"entity"}, "gold"}}}});
        level.board.set({2, 0}, {0, level.board.at({2, 0}).terrain, level.board.detailKey({.prop = {"tree"}})});
        return level;
    }

private slots:
    void aNewIdAvoidsReservedWordsAndDeletedIds() {
        Rules rules = plainRules();
        recordReplacement(rules, {RuleKind::ObjectType, "trap", "door"});
        QCOMPARE(addObjectType(rules, "Unit").text, "unit-2");
        QCOMPARE(addObjectType(rules, "Trap").text, "trap-2");
        QCOMPARE(addPropType(rules, "None").text, "none-2");
    }

    void aReplacedTypeLeavesItsObjectsWholeInEveryLevel() {
        Level level = createLevel();
        Transaction edit(level);
        removeObjectType(edit, {"key"}, {"note"});
        removePropType(edit, {"tree"}, {});
        edit.commit();
        GameObject expected = createLevel().objects.at({"gold"});
        expected.type = {"note"};
        QVERIFY(level.objects.at({"gold"}) == expected);
        QCOMPARE(findDeclaration(level.rules.objectTypes.front().properties, "key")->target, "note");
        QVERIFY(level.board == flatLevel(3, 1).board);

        Level other = createLevel();
        other.rules = level.rules;
        std::vector<AppliedReplacement> applied = applyReplacements(other);
        QVERIFY(other == level);
        // The deletions are undone in the first level.
        other.rules = createLevel().rules;
        Transaction revert(other);
        QCOMPARE(updateReplacements(revert, applied), 0);
        QVERIFY(other == createLevel());
    }

    void aTypeDeletedWithItsObjectsLeavesNoDanglingReference() {
        Level level = createLevel();
        Transaction edit(level);
        removeObjectType(edit, {"key"}, {});
        QCOMPARE(level.objects.size(), 1U);
        QVERIFY(findDanglingReferences(level).empty());
        QVERIFY(dropsEntries(edit.before().rules, level.rules));
    }

    void aRestoredTypeReturnsToItsIndex() {
        Level level = flatLevel(1, 1);
        Transaction edit(level);
        removeObjectType(edit, {"switch"}, {});
        restoreObjectType(edit, {"switch"});
        QVERIFY(edit.commit().empty());
    }

    void deletingOtherEntriesUpdatesEffectsAndTheScenario() {
        Level level = createLevel();
        const MovementTypeId fly = addMovementType(level.rules, "Fly");
        const UnitTypeId bat = addUnitType(level.rules, "Bat", {"walk"});
        level.rules.objectTypes.front().effects[0].traversal.setEntry(fly, {.access = Access::Open});
        level.rules.propTypes.front().traversal.setEntry(fly, {.access = Access::Open});
        level.settings.scenario = {{{{"flood"}, {.team = {"neutral"}}, {{.terrain = {"water"}, .team = {"neutral"}}}}},
                                   {{.team = {"neutral"}}},
                                   {{.creep = bat}}};
        Transaction edit(level);
        removeMovementType(edit, fly, {"walk"});
        removeUnitType(edit, bat, {"walk"});
        removeTerrain(edit, {"water"}, {"wall"});
        removeTeam(edit, {"neutral"}, {"enemy"});
        QVERIFY(level.rules.objectTypes == getDefaultObjectTypes());
        QVERIFY(level.rules.propTypes == getDefaultPropTypes());
        const Scenario expected{{{{"flood"}, {.team = {"enemy"}}, {{.terrain = {"wall"}, .team = {"enemy"}}}}},
                                {{.team = {"enemy"}}},
                                {{.creep = {"walk"}}}};
        QVERIFY(level.settings.scenario == expected);
    }

    void anImportBringsTypesAndWhatTheyTarget() {
        Level source = flatLevel(1, 1);
        addObjectType(source.rules, "Rune",
                      {.properties = {{.key = "seal", .kind = ValueKind::Reference, .target = "seal"}}});
        addObjectType(source.rules, "Seal",
                      {.properties = {{.key = "rune", .kind = ValueKind::Reference, .target = "rune"}}});
        const PropTypeId hedge = addPropType(source.rules, "Hedge");
        source.rules.terrainProperties = {{"sound"}};
        RulesImport rulesImport(source, flatLevel(1, 1));
        QCOMPARE(rulesImport.importObjectType({"rune"}).text, "rune");
        QCOMPARE(rulesImport.translateDetail({.prop = hedge, .properties = {{"sound", "rustle"}}}).prop.text, "hedge");
        QVERIFY(rulesImport.translateDetail({}) == TileDetail());
        QVERIFY(rulesImport.getRules() == source.rules);
    }

    void independentChangesToTypesMerge() {
        const Rules base = plainRules();
        const auto changeFirst = [](Rules rules) {
            rules.objectTypes.front().colour = 1;
            rules.objectTypes.front().properties[0].description = "first";
            rules.propTypes.front().blocksSight = false;
            rules.levelProperties.push_back({"music"});
            return rules;
        };
        const auto changeSecond = [](Rules rules) {
            rules.objectTypes.front().properties[0].defaultValue = true;
            rules.objectTypes.front().properties.push_back({"sound"});
            rules.propTypes.front().name = "Oak";
            addObjectType(rules, "Trap");
            return rules;
        };
        QVERIFY(mergeRules(base, changeFirst(base), changeSecond(base)) == changeFirst(changeSecond(base)));
        Rules conflicting = base;
        conflicting.objectTypes.front().colour = 2;
        QVERIFY(!mergeRules(base, changeFirst(base), conflicting));
    }
};

ESCARP_TEST(TypeEditsTest)

} // namespace escarp::test

#include "type_edits_test.moc"
