#include "tests/core/movement/random_battle.h"
#include "tests/core/movement/reference_search.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numeric>

#define CHECK_SEED(condition) QVERIFY2(condition, qPrintable(QString("seed %1").arg(seed)))

namespace escarp::test {

/// Random battles, against a plain search over steps that are worked out independently.
class ReferenceTest : public QObject {
    Q_OBJECT

    static unsigned seeds() { return scaled(400); }

    static Mover drawVariantsAndGetMover(RandomBattle& battle, unsigned seed) {
        battle.drawRuleVariants();
        if (seed % 2 == 1) {
            battle.drawScenario();
        }
        return battle.mover();
    }

    struct Trial {
        explicit Trial(unsigned seed)
            : battle(seed, 7), mover(drawVariantsAndGetMover(battle, seed)), navigator(battle.level, battle.type),
              steps(battle.level, battle.type, mover) {}

        ReferenceQuery thisTurn(bool bands) const {
            const UnitType& type = battle.type;
            const Cost points = bands ? std::accumulate(type.bands.begin(), type.bands.end(), type.move) : type.move;
            return {.start = battle.start, .points = points, .teleports = type.reach == ReachStyle::Distance};
        }
        ReferenceQuery turns(int count) const {
            ReferenceQuery query = thisTurn(false);
            query.turns = count;
            query.leftover = battle.level.rules.leftover;
            return query;
        }
        bool canEndOn(Place place) const { return place == battle.start.place || steps.canStop(place); }

        RandomBattle battle;
        Mover mover;
        Navigator navigator;
        ReferenceSteps steps;
    };

private slots:
    void rangesMatch() {
        for (unsigned seed = 0; seed < seeds(); ++seed) {
            Trial trial(seed);
            const RangeOptions options{trial.battle.oneIn(2), 1 + trial.battle.below(2)};
            std::map<Place, Score> expected;
            if (trial.steps.hasTile(trial.mover.start.place)) {
                expected = referenceSearch(trial.steps, trial.thisTurn(options.bands));
                expected.merge(referenceSearch(trial.steps, trial.turns(options.turns)));
            }
            std::erase_if(expected, [&](const auto& entry) {
                return trial.thisTurn(false).teleports ? !trial.canEndOn(entry.first)
                                                       : !trial.steps.hasTile(entry.first);
            });
            std::map<Place, Score> found;
            for (const Reached& tile : trial.navigator.range(trial.mover, options)) {
                CHECK_SEED(found.empty() == (tile.place == trial.mover.start.place));
                CHECK_SEED(found.try_emplace(tile.place, tile.turn, tile.cost).second);
                CHECK_SEED(tile.canStop == trial.canEndOn(tile.place));
            }
            CHECK_SEED(found == expected);
        }
    }

    void rangeRouteAndWhyNotAgree() {
        for (unsigned seed = 0; seed < seeds(); ++seed) {
            Trial trial(seed);
            const std::vector<Reached> range = trial.navigator.range(trial.mover, {.bands = true});
            for (int query = 0; query < 12; ++query) {
                const Place target = trial.battle.anyPlace();
                const auto tile = std::ranges::find(range, target, &Reached::place);
                const bool lit = tile != range.end() && tile->canStop;
                const auto route = trial.navigator.route(trial.mover, target, {.thisTurn = true});
                const auto obstacle = trial.navigator.whyNot(trial.mover, target);
                CHECK_SEED(route.has_value() == lit && obstacle.has_value() != lit);
                CHECK_SEED(!route || (route->cost() == tile->cost && route->turns() <= 1));
                CHECK_SEED(!route || replay(trial.steps, trial.thisTurn(true), *route).empty());
                if (obstacle && obstacle->reason.code == "cost") {
                    CHECK_SEED(Cost::parse(obstacle->reason.arguments[0]) > Cost::parse(obstacle->reason.arguments[1]));
                }
                Mover dropped = trial.mover;
                dropped.start.place = target;
                CHECK_SEED(trial.navigator.canStand(dropped).has_value() == trial.steps.canStop(target));
            }
        }
    }

    void routesAreBestAndCanBeWalked() {
        unsigned walked = 0;
        for (unsigned seed = 0; seed < seeds(); ++seed) {
            Trial trial(seed);
            ReferenceQuery query = trial.turns(1000);
            bool possible = trial.steps.hasTile(query.start.place);
            for (int count = trial.battle.below(4) - 1; count > 0; --count) {
                const Place waypoint = query.waypoints.emplace_back(trial.battle.anyPlace());
                possible &= trial.steps.hasTile(waypoint) && (!query.teleports || trial.canEndOn(waypoint));
            }
            const bool kept = query.leftover == Leftover::Kept;
            const std::map<Place, Score> best = referenceSearch(
                trial.steps,
                kept ? ReferenceQuery{.start = query.start, .zones = false, .waypoints = query.waypoints} : query);
            for (int count = 0; count < 8; ++count) {
                std::vector<Place> stops = query.waypoints;
                const Place target = stops.emplace_back(trial.battle.anyPlace());
                const bool approach = trial.battle.oneIn(2);
                const auto isEnd = [&](Place place) {
                    return trial.canEndOn(place) && (place == target || (approach && !trial.canEndOn(target) &&
                                                                         trial.steps.touches(place, target)));
                };
                std::optional<Score> expected;
                for (const auto& [place, score] : best) {
                    expected = possible && isEnd(place) ? std::min(expected.value_or(score), score) : expected;
                }
                const auto route = trial.navigator.route(trial.mover, stops, {.approach = approach});
                CHECK_SEED(route.has_value() == expected.has_value());
                if (route) {
                    CHECK_SEED(isEnd(route->steps.back().state.place));
                    CHECK_SEED(Score(kept ? 1 : route->steps.back().turn, route->cost()) == expected);
                    const std::string fault = replay(trial.steps, query, *route);
                    QVERIFY2(fault.empty(), (std::to_string(seed) + ": " + fault + ": " + spelled(route)).c_str());
                    ++walked;
                }
            }
        }
        QVERIFY(walked > seeds() * 2);
    }

    void fieldsMatch() {
        for (unsigned seed = 0; seed < seeds() / 2; ++seed) {
            Trial trial(seed);
            const Place target = trial.battle.anyPlace();
            if (!trial.steps.hasTile(target) || !trial.steps.canEnter(target)) {
                continue;
            }
            const auto costFrom = [&](Place place, bool odd) -> std::optional<Cost> {
                const auto best = referenceSearch(trial.steps, {.start = {place, {}, odd}, .zones = false});
                return best.contains(target) ? std::optional(best.at(target).second) : std::nullopt;
            };
            const std::vector<FieldEntry> field = trial.navigator.fieldTowards(trial.mover, target);
            CHECK_SEED(std::ranges::is_sorted(field, {}, &FieldEntry::cost) && field.front().next == target);
            for (int count = 0; count < 8; ++count) {
                const Place place = trial.battle.anyPlace();
                const auto cost =
                    trial.steps.hasTile(place) && trial.steps.canEnter(place) ? costFrom(place, false) : std::nullopt;
                CHECK_SEED(std::ranges::count(field, place, &FieldEntry::place) == (cost ? 1 : 0));
                if (cost && place != target) {
                    const FieldEntry& entry = *std::ranges::find(field, place, &FieldEntry::place);
                    CHECK_SEED(entry.cost == cost);
                    CHECK_SEED(std::ranges::any_of(trial.steps.from(place), [&](const ReferenceStep& step) {
                        return step.to == entry.next && costFrom(step.to, step.countsDiagonal) == *cost - step.cost;
                    }));
                }
            }
        }
    }
};

ESCARP_TEST(ReferenceTest)

} // namespace escarp::test

#include "reference_test.moc"
