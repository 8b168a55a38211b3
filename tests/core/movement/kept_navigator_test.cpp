#include "tests/core/movement/random_battle.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class KeptNavigatorTest : public QObject {
    Q_OBJECT

    static std::string answers(Navigator& navigator, const Mover& mover, Place waypoint, Place target) {
        std::string text = spelled(navigator.route(mover, target, {.approach = true}));
        for (const Reached& tile : navigator.range(mover, {.bands = true, .turns = 2})) {
            text += tile.place.toString() + ' ' + tile.cost.toString() + (tile.canStop ? "; " : "!; ");
        }
        if (const auto obstacle = navigator.whyNot(mover, target)) {
            text += obstacle->reason.message() + obstacle->to.toString();
        }
        for (const FieldEntry& entry : navigator.fieldTowards(mover, target)) {
            text += entry.place.toString() + '>' + entry.next.toString() + ' ' + entry.cost.toString() + "; ";
        }
        return waypoint.x % 4 == 0 ? text + spelled(navigator.route(mover, std::array{waypoint, target})) : text;
    }

private slots:
    void answersAsAFreshOneDoesAfterEditsAndOtherQueries() {
        const unsigned seeds = scaled(60);
        for (unsigned seed = 0; seed < seeds; ++seed) {
            RandomBattle battle(seed, seed % 10 == 0 ? 36 : 11);
            battle.drawRuleVariants();
            if (seed % 3 != 1) {
                battle.drawScenario();
            }
            Navigator kept(battle.level, battle.type);
            for (int round = 0; round < 12; ++round) {
                if (battle.oneIn(2)) {
                    kept.levelChanged(battle.edit());
                }
                Navigator fresh(battle.level, battle.type);
                const Place waypoint = battle.anyPlace();
                const Place target = battle.anyPlace();
                QVERIFY2(answers(kept, battle.mover(), waypoint, target) ==
                             answers(fresh, battle.mover(), waypoint, target),
                         qPrintable(QString("seed %1, round %2").arg(seed).arg(round)));
            }
        }
    }

    void answersAsAFreshOneDoesAfterManyRoutes() {
        for (unsigned seed = 0; seed < scaled(24); ++seed) {
            RandomBattle battle(seed, 14);
            battle.drawRuleVariants();
            if (seed % 2 == 1) {
                battle.drawScenario();
            }
            battle.level.rules.leftover = Leftover::Kept;
            Navigator kept(battle.level, battle.type);
            for (int round = 0; round < 80; ++round) {
                battle.start.place = battle.anyPlace();
                const Place target = battle.anyPlace();
                QCOMPARE(spelled(kept.route(battle.mover(), target)),
                         spelled(Navigator(battle.level, battle.type).route(battle.mover(), target)));
            }
        }
    }
};

ESCARP_TEST(KeptNavigatorTest)

} // namespace escarp::test

#include "kept_navigator_test.moc"
