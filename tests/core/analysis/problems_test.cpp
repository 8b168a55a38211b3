#include "core/analysis/problems.h"
#include "core/analysis/sight.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/core/movement/scene.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ProblemsTest : public QObject {
    Q_OBJECT

    /// Each as `code@place`, with `!` for an error and in brackets if dismissed.
    static QString found(const Level& level) {
        QStringList words;
        for (const Problem& problem : findProblems(level)) {
            const QString word = QString::fromStdString(problem.what.code + '@' + problem.at.toString()) +
                                 (problem.severity == Severity::Error ? "!" : "");
            words << (problem.dismissed ? '(' + word + ')' : word);
        }
        return words.join(' ');
    }

    static PlaceSet covered(const Level& level, const std::string& code) {
        PlaceSet places;
        for (const Problem& problem : findProblems(level)) {
            if (problem.what.code == code) {
                places.insert(problem.places.begin(), problem.places.end());
            }
        }
        return places;
    }

    static QString afterFix(Level& level) {
        Transaction edit(level);
        findProblems(level).front().fix.value().apply(edit);
        edit.commit();
        return found(level);
    }

    static void dismissFirst(Level& level, bool dismissed) {
        Transaction edit(level);
        setDismissed(edit, std::vector{findProblems(level).front()}, dismissed);
        edit.commit();
    }

    static void addArcher(Rules& rules, int range) {
        UnitType archer = rules.unitTypes.front();
        archer.id = {"archer"};
        archer.climb = archer.drop = std::nullopt;
        archer.loadout.items.front().range = {2, range};
        rules.unitTypes.push_back(archer);
    }

private slots:
    void ordersThatLeadNowhere() {
        Level level = levelFromRows({"....#."});
        level.units[{"a"}] = {.id = {"a"}, .type = {"walk"}, .team = {"player"}, .orders = Orders::Objective};
        QCOMPARE(found(level), "cut-off-area@5,0 idle-orders@0,0");
        level.regions[{"far"}] = {{"far"}, "Far", RegionKind::Area, {}, {{5, 0}}};
        level.regions[{"near"}] = {{"near"}, "Near", RegionKind::Objective, {}, {{3, 0}}};
        QCOMPARE(found(level), "cut-off-area@5,0");
        level.units[{"a"}].goal = {"far"};
        QCOMPARE(found(level), "cut-off-area@5,0 idle-orders@0,0");
    }

    void soundBoardsHaveNone() {
        QCOMPARE(found(flatLevel(5, 5)), "");
        QCOMPARE(found(levelFromRows({"0123", ".##3"})), "");
        QCOMPARE(found(Level{}), "");
        QCOMPARE(found(Level{.rules = plainRules()}), "");
    }

    void aCutOffAreaIsPlacedInsideTheSmallerPart() {
        QCOMPARE(found(levelFromRows({"...#....."})), "cut-off-area@1,0");
        QCOMPARE(found(levelFromRows({"..... ..."})), "cut-off-area@7,0");
        QCOMPARE(found(levelFromRows({"....", ".9..", "...."})), "cut-off-area@1,1");
        QCOMPARE(findProblems(levelFromRows({"...#....."})).front().message(&Diagnostic::message),
                 "this area is cut off from the rest (tiles: 3)");
    }

    void unitsOnTheSmallerPartDoNotJoinIt() {
        Level level = levelFromRows({"...#....."});
        putUnit(level, "player", {0, 0});
        QCOMPARE(found(level), "cut-off-area@1,0");
    }

    void aLedgeThatUnitsStartOnIsNoProblem() {
        Level level = levelFromRows({"55....."});
        level.rules.unitTypes.front().drop.reset();
        QCOMPARE(found(level), "cut-off-area@0,0");
        putUnit(level, "player", {0, 0});
        QCOMPARE(found(level), "");
    }

    void aPitGetsALadder() {
        Level level = levelFromRows({"3333", "3033", "3333"});
        level.rules.unitTypes.front().drop = 3;
        QCOMPARE(found(level), "pit@1,1");
        QCOMPARE(afterFix(level), "");
        QCOMPARE(level.links.size(), 1U);
    }

    void anObjectiveNamesTheTeamsThatCannotReachIt() {
        Level level = levelFromRows({"..#....."});
        putUnit(level, "player", {0, 0});
        addZone(level, "camp", RegionKind::Deployment, "enemy", {{4, 0}});
        addZone(level, "keep", RegionKind::Objective, "", {{7, 0}});
        QCOMPARE(found(level), "unreachable-objective@7,0! cut-off-area@0,0");
        QCOMPARE(findProblems(level).front().what.message(), "\"keep\" cannot be reached by Player");
        level.regions.at({"keep"}).team = {"enemy"};
        QCOMPARE(found(level), "cut-off-area@0,0");
    }

    void aLargeUnitIsInARegionByAnyCell() {
        Level level = flatLevel(6, 4);
        level.rules.unitTypes.front().footprint = 2;
        putUnit(level, "player", {0, 0});
        level.units.at({"0"}).orders = Orders::Objective;
        addZone(level, "exit", RegionKind::Objective, "", {{5, 3}});
        QCOMPARE(found(level), "");
        addZone(level, "camp", RegionKind::Deployment, "enemy", {{5, 0}, {5, 1}, {5, 2}, {5, 3}});
        putUnit(level, "enemy", {4, 0});
        putUnit(level, "enemy", {4, 2});
        QCOMPARE(found(level), "");
        putUnit(level, "enemy", {2, 0});
        QCOMPARE(found(level), "small-deployment@5,1");
    }

    void aTeamThatCannotMoveNeedsNoObjective() {
        Level level = flatLevel(4, 1);
        level.rules.unitTypes.push_back({.id = {"crate"}, .movementType = {"walk"}, .move = {}});
        putUnit(level, "player", {0, 0});
        putUnit(level, "neutral", {1, 0}, "crate");
        addZone(level, "keep", RegionKind::Objective, "", {{3, 0}});
        QCOMPARE(found(level), "");
    }

    void aStretchTooLongForOneMoveCutsOffOnlyWherePointsAreLost() {
        Level level = levelFromRows({"..~~~~~..."});
        level.rules.terrains[1].traversal = {{.access = Access::PassOnly}};
        QCOMPARE(found(level), "");
        level.rules.leftover = Leftover::Lost;
        QCOMPARE(found(level), "cut-off-area@0,0");
        level.rules.unitTypes.front().move = Cost::points(6);
        QCOMPARE(found(level), "");
    }

    void unitsAreMovedToTheNearestFreeTile() {
        Level level = levelFromRows({"#...", " ..."});
        putUnit(level, "player", {0, 0});
        putUnit(level, "player", {0, 1});
        putUnit(level, "enemy", {3, 0});
        putUnit(level, "enemy", {3, 0});
        QCOMPARE(found(level), "unit-cannot-stand@0,0! unit-cannot-stand@0,1! units-overlap@3,0!");
        QVERIFY(findProblems(level).front().message(&Diagnostic::message).starts_with("Walker cannot stand here: "));
        QCOMPARE(afterFix(level), "unit-cannot-stand@0,1! units-overlap@3,0!");
        QCOMPARE(afterFix(level), "units-overlap@3,0!");
        QCOMPARE(afterFix(level), "");
        QCOMPARE(level.units.at({"0"}).place, (Place{1, 0}));
    }

    void aPerchNeedsAShooterAndIsOutOfMeleeReach() {
        Level level = levelFromRows({".....", "..3..", "....."});
        addArcher(level.rules, 2);
        putUnit(level, "enemy", {4, 0});
        putUnit(level, "player", {0, 0}, "archer");
        QCOMPARE(found(level), "perch@2,1");
        level.rules.unitTypes.front().bodyHeight = 2; // With a climb of 1, it now reaches 3 steps up.
        QCOMPARE(found(level), "");
    }

    void aDeploymentZoneMustHoldItsUnits() {
        Level level = levelFromRows({"#....", "....."});
        addZone(level, "camp", RegionKind::Deployment, "player", {{0, 0}});
        QCOMPARE(found(level), "small-deployment@0,0!");
        addZone(level, "camp", RegionKind::Deployment, "player", {{0, 0}, {1, 0}});
        QCOMPARE(found(level), "");
        putUnit(level, "player", {3, 0});
        putUnit(level, "player", {4, 0});
        QCOMPARE(found(level), "small-deployment@0,0");
        level.regions.at({"camp"}).party = 4;
        QCOMPARE(found(level), "small-deployment@0,0!");
        QCOMPARE(afterFix(level), "");
        QCOMPARE(level.regions.at({"camp"}).places.size(), 5U);
    }

    void aLaneNeedsARoute() {
        Level level = levelFromRows({"...#."});
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}}, {{"walk"}}};
        QCOMPARE(found(level), "no-route@0,0! cut-off-area@4,0");
        level.lanes[{"a"}].stops = {{0, 0}, {2, 0}, {4, 0}};
        QCOMPARE(findProblems(level).front().message(&Diagnostic::message),
                 "\"A\" has no route for Walker: no way leads from 2,0 to 4,0");
        level.lanes[{"a"}].stops.pop_back();
        QCOMPARE(found(level), "cut-off-area@4,0");
    }

    void danglingLinksAndLooseEnds() {
        Level level = levelFromRows({"...#"});
        level.links[{"a"}] = {.id = {"a"}, .from = {0, 0}, .to = {9, 9}};
        level.links[{"b"}] = {.id = {"b"}, .from = {1, 0}, .to = {3, 0}};
        addZone(level, "woods", RegionKind::Area, "", {{0, 0}, {5, 5}});
        QCOMPARE(found(level), "dangling-link@0,0! dangling-link@1,0 region-over-hole@5,5");
        QCOMPARE(afterFix(level), "dangling-link@1,0 region-over-hole@5,5");
        QCOMPARE(afterFix(level), "region-over-hole@5,5");
        QCOMPARE(afterFix(level), "");
        putUnit(level, "player", {2, 0}, "ghost");
        QCOMPARE(found(level), "unknown-unit-type@2,0!");
    }

    void aDismissedProblemComesBackIfItGrows() {
        Level level = levelFromRows({"9.............."});
        const Level before = level;
        dismissFirst(level, true);
        QCOMPARE(found(level), "(cut-off-area@0,0)");
        Level grown = levelFromRows({"999............"});
        grown.settings = level.settings;
        QCOMPARE(found(grown), "cut-off-area@1,0");
        dismissFirst(level, false);
        QVERIFY(level == before);
    }

    void aDismissalHidesNeitherAWorseProblemNorAnothers() {
        Level level = levelFromRows({"..#"});
        level.links[{"a"}] = {.id = {"a"}, .from = {0, 0}, .to = {2, 0}};
        dismissFirst(level, true);
        QCOMPARE(found(level), "(dangling-link@0,0)");
        level.board.set({2, 0}, {});
        QCOMPARE(found(level), "dangling-link@0,0!");

        level = levelFromRows({"..#"});
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {2, 0}}, {{"walk"}}};
        level.lanes[{"b"}] = {{"b"}, "B", {{1, 0}, {2, 0}}, {{"walk"}}};
        dismissFirst(level, true);
        QCOMPARE(found(level), "no-route@2,0! (no-route@2,0!)");

        level = levelFromRows({"..#"});
        addZone(level, "keep", RegionKind::Objective, "", {{2, 0}});
        putUnit(level, "enemy", {0, 0});
        dismissFirst(level, true);
        QCOMPARE(found(level), "(unreachable-objective@2,0!)");
        putUnit(level, "player", {1, 0});
        QCOMPARE(found(level), "unreachable-objective@2,0!");
    }

    void areasMatchASearchFromEveryTile() {
        std::size_t cutOffSeen = 0;
        std::size_t pitsSeen = 0;
        for (unsigned seed = 0; seed < scaled(200); ++seed) {
            const Level level = soloLevel(RandomBattle(seed, 6));
            std::map<Place, PlaceSet> reach;
            for (const Place place : tilesOf(level)) {
                if (standsOn(level, place)) {
                    reach[place] = everReached(level, place);
                }
            }
            std::pair<std::ptrdiff_t, Place> largest{0, {}};
            for (const auto& entry : reach) {
                const auto size = std::ranges::count_if(
                    entry.second, [&](Place other) { return reach.at(other).contains(entry.first); });
                largest = std::min(largest, {-size, entry.first});
            }
            PlaceSet cutOff;
            PlaceSet pits;
            for (const auto& [place, onward] : reach) {
                if (!reach.at(largest.second).contains(place)) {
                    cutOff.insert(place);
                } else if (!onward.contains(largest.second)) {
                    pits.insert(place);
                }
            }
            const QString where = QString("seed %1: ").arg(seed);
            QCOMPARE(where + listed(covered(level, "cut-off-area")), where + listed(cutOff));
            QCOMPARE(where + listed(covered(level, "pit")), where + listed(pits));
            cutOffSeen += cutOff.size();
            pitsSeen += pits.size();
        }
        QVERIFY(cutOffSeen > scaled(200));
        QVERIFY(pitsSeen > scaled(50));
    }

    void objectivesAndPerchesMatchTryingEveryTile() {
        std::size_t perchesSeen = 0;
        unsigned unreachableSeen = 0;
        for (unsigned seed = 0; seed < scaled(200); ++seed) {
            RandomBattle battle(seed, 6);
            Level level = soloLevel(battle);
            const std::vector<Place> tiles = tilesOf(level);
            const auto anyTile = [&] { return tiles[battle.below(static_cast<int>(tiles.size()))]; };
            const Place goal = anyTile();
            addArcher(level.rules, 3);
            putUnit(level, "enemy", anyTile());
            putUnit(level, "player", anyTile(), "archer");
            addZone(level, "goal", RegionKind::Objective, "enemy", {goal});
            Level archers = level;
            std::ranges::reverse(archers.rules.unitTypes);
            const UnitType& meleeType = level.rules.unitTypes.front();
            const PlaceSet fighting = everReached(level, level.units.at({"0"}).place);
            const PlaceSet fightingTiles = getCoveredTiles(level, fighting);
            PlaceSet perches;
            for (const Place perch : everReached(archers, level.units.at({"1"}).place)) {
                const auto strikes = [&](Place part) {
                    return std::ranges::any_of(fighting,
                                               [&](Place from) { return canHit(level, meleeType, {}, from, part); });
                };
                if (std::ranges::none_of(getCoveredTiles(level, {perch}), strikes) &&
                    std::ranges::any_of(fightingTiles, [&](Place target) {
                        return canHit(level, archers.rules.unitTypes.front(), {2, 3}, perch, target);
                    })) {
                    perches.insert(perch);
                }
            }
            const QString where = QString("seed %1: ").arg(seed);
            QCOMPARE(where + listed(covered(level, "perch")), where + listed(perches));
            QVERIFY2(covered(level, "unreachable-objective").empty() == fightingTiles.contains(goal),
                     qPrintable(where));
            perchesSeen += perches.size();
            unreachableSeen += fightingTiles.contains(goal) ? 0 : 1;
        }
        QVERIFY(perchesSeen > scaled(50));
        QVERIFY(unreachableSeen > scaled(20));
        QVERIFY(unreachableSeen < scaled(180));
    }

    void cancelledWorkStopsAtOnce() {
        WorkProgress progress;
        progress.cancel();
        QVERIFY(findProblems(levelFromRows({"..#..."}), progress).empty());
    }
};

ESCARP_TEST(ProblemsTest)

} // namespace escarp::test

#include "problems_test.moc"
