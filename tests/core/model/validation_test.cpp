#include "core/model/validation.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ValidationTest : public QObject {
    Q_OBJECT

    static QString faultAfter(const std::function<void(Rules&)>& change) {
        Rules rules = plainRules();
        change(rules);
        return outcomeOf(checkRules(rules));
    }

private slots:
    void senselessRulesNameTheEntry() {
        QCOMPARE(faultAfter([](Rules&) {}), "ok");
        ESCARP_VERIFY_CONTAINS(
            faultAfter([](Rules& rules) { rules.terrains[1].traversal.setEntry({"walk"}, {Cost{}}); }),
            "terrains[water]: costFor.walk is 0");
        ESCARP_VERIFY_CONTAINS(
            faultAfter([](Rules& rules) { rules.terrains[1].traversal.setEntry({"swim"}, {Cost{1}}); }),
            "terrains[water]: the rules have no movement type \"swim\"");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.movementTypes.clear(); }),
                               "unitTypes[walk]: the rules have no movement type");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.unitTypes.push_back(rules.unitTypes[0]); }),
                               "unitTypes: the id \"walk\" is used twice");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.terrains[0].id = {}; }), "empty-id");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.unitTypes[0].move = Cost{-1}; }),
                               "unitTypes[walk]: move is -0.000001");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.unitTypes[0].climb = -1; }), "climb is -1");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.unitTypes[0].footprint = 4; }),
                               "footprint is 4, and must be from 1 to 3");
        ESCARP_VERIFY_CONTAINS(faultAfter([](Rules& rules) { rules.movementTypes.detach().resize(65); }),
                               "movementTypes: there are 65, and the limit is 64");
    }

    void looseEndsAreWarnings() {
        Level level = flatLevel(2, 2);
        QCOMPARE(codesOf(findDanglingReferences(level)), "");
        level.board.set({1, 1}, {0, level.board.terrainKey({"lava"})});
        level.units[{"imp"}] = {{"imp"}, {"demon"}, {"hell"}, {5, 5}};
        level.links[{"up"}] = {.id = {"up"}, .to = {0, 0, 1}, .allowed = std::vector<MovementTypeId>{{"swim"}}};
        ESCARP_VERIFY_OK(checkLevel(level));
        QCOMPARE(codesOf(findDanglingReferences(level)),
                 "unknown-terrain unknown-unit-type unknown-team unit-over-hole link-to-hole unknown-movement-type");
        QCOMPARE(findDanglingReferences(level)[4].message(), "link \"up\" ends at 0,0,1, where there is no tile");

        level.units[{"imp"}] = {{"imp"}};
        ESCARP_VERIFY_CONTAINS(codesOf(findDanglingReferences(level)), "unknown-unit-type unknown-team");

        level.links[{"up"}].cost = {};
        ESCARP_VERIFY_CONTAINS(outcomeOf(checkLevel(level)), "links[up]: cost is 0");
    }
};

ESCARP_TEST(ValidationTest)

} // namespace escarp::test

#include "validation_test.moc"
