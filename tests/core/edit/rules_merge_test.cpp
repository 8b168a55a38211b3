#include "core/edit/rules_merge.h"

#include "core/edit/rule_edits.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class RulesMergeTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Rules&)>;

    static Rules createRules(const std::vector<Change>& changes) {
        Rules rules = plainRules();
        addMovementType(rules, "Horse");
        std::ranges::for_each(changes, [&](const Change& change) { change(rules); });
        return rules;
    }
    static Change setGrassCost(const char* type, int points) {
        return [=](Rules& rules) { rules.terrains[0].traversal.setEntry({type}, {Cost::points(points)}); };
    }

private slots:
    void keepsBothOfAnyTwoIndependentChanges() {
        const std::vector<Change> changes{
            setGrassCost("walk", 2),
            setGrassCost("horse", 3),
            [](Rules& rules) { rules.terrains[0].name = "Lawn"; },
            [](Rules& rules) { rules.terrains[0].unknownFields["tag"] = "1"; },
            [](Rules& rules) { rules.terrains.detach().erase(rules.terrains.begin() + 1); },
            [](Rules& rules) { rules.terrains.push_back({{"lava"}, "Lava"}); },
            [](Rules& rules) { rules.unitTypes[0].move = Cost::points(9); },
            [](Rules& rules) { rules.unitTypes[0].loadout.health = 3; },
            [](Rules& rules) { rules.combat.pincer = true; },
            [](Rules& rules) { rules.diagonals = Diagonals::Equal; }};
        for (std::size_t mine = 0; mine < changes.size(); ++mine) {
            for (std::size_t theirs = 0; theirs < changes.size(); ++theirs) {
                const Rules expected =
                    mine == theirs ? createRules({changes[mine]}) : createRules({changes[mine], changes[theirs]});
                QVERIFY2(mergeRules(createRules({}), createRules({changes[mine]}), createRules({changes[theirs]})) ==
                             expected,
                         qPrintable(QString("%1, %2").arg(mine).arg(theirs)));
            }
        }
    }

    void rejectsTwoValuesForOneCell() {
        QVERIFY(!mergeRules(createRules({}), createRules({setGrassCost("walk", 2)}),
                            createRules({setGrassCost("walk", 3)})));
    }

    void rejectsDeletingWhatTheOtherSideChanges() {
        const Rules deleted =
            createRules({[](Rules& rules) { rules.terrains.detach().erase(rules.terrains.begin()); }});
        QVERIFY(!mergeRules(createRules({}), deleted, createRules({setGrassCost("walk", 3)})));
    }

    void rejectsDeletingWhatTheOtherSideStartsToUse() {
        const Rules deleted = createRules({[](Rules& rules) { rules.movementTypes.detach().pop_back(); }});
        const Rules used = createRules({[](Rules& rules) { rules.unitTypes[0].movementType = {"horse"}; }});
        QVERIFY(!mergeRules(createRules({}), deleted, used));
    }
};

ESCARP_TEST(RulesMergeTest)

} // namespace escarp::test

#include "rules_merge_test.moc"
