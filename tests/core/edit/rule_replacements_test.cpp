#include "core/edit/rule_replacements.h"

#include "core/edit/rule_edits.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class RuleReplacementsTest : public QObject {
    Q_OBJECT

    static Rules deleteWaterThenWall(const std::string& rulesFile) {
        Level level = flatLevel(1, 1);
        level.settings.rulesFile = rulesFile;
        Transaction edit(level);
        removeTerrain(edit, {"water"}, {"wall"});
        removeTerrain(edit, {"wall"}, {"grass"});
        edit.commit();
        return level.rules;
    }

private slots:
    void onlySharedRulesRecordADeletion() {
        QVERIFY(deleteWaterThenWall({}).replacements.empty());
        QCOMPARE(deleteWaterThenWall("c.escarp-rules").replacements.size(), 2U);
    }

    void followsAChainToTheEntryThatExists() {
        Level level = levelFromRows({"~#."});
        level.rules = deleteWaterThenWall("c.escarp-rules");
        QCOMPARE(applyReplacements(level).size(), 2U);
        QVERIFY(level.board == flatLevel(3, 1).board);
    }

    void ignoresARecordWhoseEntryExistsAgain() {
        Level level = levelFromRows({"~"});
        level.rules = deleteWaterThenWall("c.escarp-rules");
        level.rules.terrains.push_back({{"water"}, "Water"});
        QVERIFY(applyReplacements(level).empty());
    }

    void ignoresACycleAndAMissingReplacement() {
        Rules rules = plainRules();
        recordReplacement(rules, {RuleKind::Terrain, "a", "b"});
        recordReplacement(rules, {RuleKind::Terrain, "b", "a"});
        recordReplacement(rules, {RuleKind::UnitType, "c", "grass"});
        QVERIFY(resolveReplacements(rules).empty());
    }
};

ESCARP_TEST(RuleReplacementsTest)

} // namespace escarp::test

#include "rule_replacements_test.moc"
