#include "core/analysis/asymmetry.h"
#include "core/analysis/fairness.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class FairnessTest : public QObject {
    Q_OBJECT

    static QString firstsDrawn(const Level& level) {
        const ArrivalAnalysis arrivalAnalysis = computeArrivals(level, level.rules.unitTypes.front());
        return sketch(level, [&](Place place) {
            const FirstArrival first = arrivalAnalysis.firsts.at(place);
            return std::array<int, 4>{'-', 'A' + first.side, 'a' + first.side, '|'}.at(
                static_cast<std::size_t>(first.lead));
        });
    }

    static QString differencesDrawn(const Level& level) {
        const Asymmetry found = leastAsymmetry(level);
        return sketch(level, [&](Place place) {
            return std::string_view("-tg").at(static_cast<std::size_t>(found.differences.at(place)));
        });
    }

    static std::optional<Arrival> plainArrival(Navigator& navigator, const std::vector<Place>& starts,
                                               const std::vector<Place>& goals) {
        std::optional<Arrival> best;
        for (const Place start : starts) {
            for (const Place goal : goals) {
                if (const auto route = navigator.route({{start}}, goal)) {
                    const Arrival arrival{route->turns(), route->cost()};
                    best = std::min(best.value_or(arrival), arrival);
                }
            }
        }
        return best;
    }

private slots:
    void theTableHasTurnsFromEachStartToEachObjectiveAndVillage() {
        Level level = levelFromRows({".......~.....#."});
        level.rules.terrains[1].objective = true;
        addZone(level, "west", RegionKind::Deployment, "player", {{0, 0}, {1, 0}});
        putUnit(level, "enemy", {12, 0});
        addZone(level, "beyond", RegionKind::Objective, "", {{14, 0}});
        const TurnTable table = computeArrivals(level, level.rules.unitTypes.front()).table;
        std::string text = table.starts[0].name + ", " + table.starts[1].name;
        for (std::size_t goal = 0; goal < table.goals.size(); ++goal) {
            text += "; " + table.goals[goal].name;
            for (const auto& arrival : table.arrivals[goal]) {
                text += arrival ? ' ' + std::to_string(arrival->turns) + '/' + arrival->cost.toString() : " never";
            }
        }
        QCOMPARE(QString::fromStdString(text),
                 "west (Player), Enemy; beyond never never; Water 7,0 2/8 2/7; Player 0/0 3/13; Enemy 3/13 0/0");
    }

    void theContestedLineLiesWhereTheSidesMeet() {
        Level level = levelFromRows({"...............#."});
        putUnit(level, "player", {0, 0});
        putUnit(level, "enemy", {14, 0});
        QCOMPARE(firstsDrawn(level), "AAAAAAa|bBBBBBB--");
        level.units.at({"1"}).place = {13, 0};
        QCOMPARE(firstsDrawn(level), "AAAAAA||BBBBBBB--");
    }

    void aMirroredBoardIsEvenForLargeUnits() {
        Level level = flatLevel(13, 2);
        level.rules.unitTypes.push_back(level.rules.unitTypes.front());
        level.rules.unitTypes.back().id = {"small"};
        level.rules.unitTypes.front().footprint = 2;
        putUnit(level, "player", {0, 0});
        putUnit(level, "enemy", {11, 0});
        addZone(level, "middle", RegionKind::Objective, "", {{6, 1}});
        for (const UnitType& type : level.rules.unitTypes) {
            const TurnTable table = computeTurnTable(level, type);
            QCOMPARE(table.arrivals[0][0].value().cost, Cost::points(5));
            QCOMPARE(table.arrivals[0][1].value().cost, Cost::points(5));
            QCOMPARE(table.arrivals[1][1].value().cost, Cost::points(10));
            QCOMPARE(table.arrivals[2][0].value().cost, Cost::points(10));
        }
        QCOMPARE(firstsDrawn(level), "AAAAAA|BBBBBB/AAAAAA|BBBBBB");
    }

    void racesMatchARouteFromEveryStartTile() {
        int contested = 0;
        for (unsigned seed = 0; seed < 80; ++seed) {
            RandomBattle battle(seed, 7);
            Level level = soloLevel(battle);
            addZone(level, "a", RegionKind::Deployment, "player", {battle.anyPlace(), battle.anyPlace()});
            addZone(level, "b", RegionKind::Deployment, "player", {battle.anyPlace()});
            addZone(level, "c", RegionKind::Deployment, "enemy", {battle.anyPlace(), battle.anyPlace()});
            const Place goal = battle.anyPlace();
            addZone(level, "goal", RegionKind::Objective, "", {goal});
            const ArrivalAnalysis arrivalAnalysis = computeArrivals(level, battle.type);
            Navigator navigator(level, battle.type);
            const QByteArray where = "seed " + QByteArray::number(seed);
            for (std::size_t start = 0; start < 3; ++start) {
                QVERIFY2(arrivalAnalysis.table.arrivals[0][start] ==
                             plainArrival(navigator, findPositionsIn(level, arrivalAnalysis.table.starts[start].places),
                                          findPositionsIn(level, {goal})),
                         where);
            }
            const std::vector<Place> ourStarts = findPositionsIn(level, arrivalAnalysis.sides[0].places);
            const std::vector<Place> theirStarts = findPositionsIn(level, arrivalAnalysis.sides[1].places);
            for (const Place place : tilesOf(level)) {
                constexpr Arrival never{INT32_MAX};
                const std::vector<Place> goals = findPositionsIn(level, {place});
                const Arrival ours = plainArrival(navigator, ourStarts, goals).value_or(never);
                const Arrival theirs = plainArrival(navigator, theirStarts, goals).value_or(never);
                const FirstArrival first = arrivalAnalysis.firsts.at(place);
                if (ours == theirs) {
                    QVERIFY2(first.lead == (ours == never ? Lead::None : Lead::Contested), where);
                } else {
                    QVERIFY2(first.side == (ours < theirs ? 0 : 1), where);
                    QVERIFY2(first.lead == Lead::Contested ||
                                 first.lead == (ours.turns == theirs.turns ? Lead::Narrow : Lead::Clear),
                             where);
                }
                contested += first.lead == Lead::Contested ? 1 : 0;
            }
        }
        QVERIFY(contested > 100);
    }

    void theNearestSymmetryShowsWhatDiffers() {
        Scene scene({"1.~~.1", "2....3", "#....#"});
        QCOMPARE(leastAsymmetry(scene.level).kind, SymmetryKind::MirrorX);
        QCOMPARE(differencesDrawn(scene.level), "------/g----g/------");
        putUnit(scene.level, "player", {1, 0});
        QCOMPARE(differencesDrawn(scene.level), "-t--t-/g----g/------");
        putUnit(scene.level, "enemy", {4, 0});
        scene.addWall({1, 2}, 0);
        QCOMPARE(differencesDrawn(scene.level), "------/g----g/-g--g-");
        scene.addWall({3, 2}, 0); // The image of the first, held by the other tile of its edge.
        QCOMPARE(differencesDrawn(scene.level), "------/g----g/------");
    }

    void differencesAreExactlyTheTilesChangedAndTheirImages() {
        int symmetries = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            RandomBattle battle(seed, 7 + static_cast<int>(seed % 2));
            for (const Symmetry& symmetry : symmetriesOf(battle.level)) {
                Level level{battle.level.settings, battle.level.rules, battle.level.board};
                const Grid grid = level.grid();
                for (const Place place : tilesOf(battle.level)) {
                    const Tile tile = battle.level.board.at(place);
                    for (const Place image : symmetry.orbit(grid, place)) {
                        level.board.set(image, {tile.height, tile.terrain});
                    }
                }
                QCOMPARE(asymmetryUnder(level, symmetry).tiles, 0U);
                const std::vector<Place> tiles = tilesOf(level);
                const Place changed = tiles[battle.below(static_cast<int>(tiles.size()))];
                level.board.set(changed, {99, level.board.at(changed).terrain});
                std::vector<Place> marked;
                asymmetryUnder(level, symmetry).differences.forEach([&](Place place, Overlay::Tint) {
                    marked.push_back(place);
                });
                const std::vector<Place> orbit = symmetry.orbit(grid, changed);
                QCOMPARE(listed(marked), orbit.size() > 1 ? listed(orbit) : QString());
                ++symmetries;
            }
        }
        QVERIFY(symmetries > 100);
    }
};

ESCARP_TEST(FairnessTest)

} // namespace escarp::test

#include "fairness_test.moc"
