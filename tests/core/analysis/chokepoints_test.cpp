#include "core/analysis/chokepoints.h"
#include "core/analysis/report.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ChokepointsTest : public QObject {
    Q_OBJECT

    using Outcome = Chokepoint::Outcome;

    static Chokepoint findBetween(const Level& level, std::vector<Place> from, std::vector<Place> to,
                                  std::int64_t budget = ChokepointFinder::defaultBudget) {
        const WorkProgress progress;
        return ChokepointFinder(level, level.rules.unitTypes.front(), progress)
            .find({.places = std::move(from)}, {.places = std::move(to)}, budget);
    }

    /// Between the first column and the last.
    static Chokepoint findAcross(const Level& level, std::int64_t budget = ChokepointFinder::defaultBudget) {
        const CellRect bounds = level.board.bounds();
        std::vector<Place> west;
        std::vector<Place> east;
        for (int y = 0; y <= bounds.max.y; ++y) {
            west.push_back({0, y});
            east.push_back({bounds.max.x, y});
        }
        return findBetween(level, west, east, budget);
    }

    static QString describe(const Chokepoint& found) {
        const std::array<QString, 4> texts{(found.isExact ? "" : "at most ") + listed(found.tiles), "cut", "open",
                                           "unknown"};
        return texts.at(static_cast<std::size_t>(found.outcome));
    }

    static QString across(const Level& level) { return describe(findAcross(level)); }

    static QStringList listAlternatives(const Chokepoint& found) {
        QStringList cuts;
        for (const std::vector<Place>& cut : found.alternatives) {
            cuts << listed(cut);
        }
        cuts.sort();
        return cuts;
    }

    /// With water as pass-only ground of cost 1.
    static Level withDoors(const std::vector<std::string>& rows) {
        Level level = levelFromRows(rows);
        level.rules.terrains[1].traversal = {{.access = Access::PassOnly}};
        return level;
    }

    static bool isConnected(const Level& level, Place from, Place to) {
        return std::ranges::any_of(findPositionsIn(level, {from}), [&](Place start) {
            return getCoveredTiles(level, everReached(level, start)).contains(to);
        });
    }

    /// Whether closing `count` more of the candidates from `first` on can part the two.
    static bool canPart(const Level& level, Place from, Place to, std::span<const Place> candidates,
                        std::size_t count) {
        if (count == 0) {
            return !isConnected(level, from, to);
        }
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            if (canPart(withClosed(level, {candidates[index]}), from, to, candidates.subspan(index + 1), count - 1)) {
                return true;
            }
        }
        return false;
    }

    /// Tries every smaller set of up to `maxTrialSize` tiles.
    static void verifyByTrial(const Level& level, Place from, Place to, const Chokepoint& cut, std::size_t maxTrialSize,
                              unsigned seed) {
        std::vector<Place> candidates = tilesOf(level);
        std::erase_if(candidates, [&](Place place) { return place == from || place == to; });
        const QByteArray where = "seed " + QByteArray::number(seed);
        QVERIFY2((cut.outcome == Outcome::AlreadyCut) != isConnected(level, from, to), where);
        if (cut.outcome == Outcome::Open) {
            QVERIFY2(isConnected(withClosed(level, candidates), from, to), where);
        }
        if (cut.outcome != Outcome::Found) {
            return;
        }
        std::vector<std::vector<Place>> cuts = cut.alternatives;
        cuts.push_back(cut.tiles);
        for (const std::vector<Place>& tiles : cuts) {
            QVERIFY2(tiles.size() == cut.tiles.size(), where);
            QVERIFY2(std::ranges::includes(PlaceSet(candidates.begin(), candidates.end()), tiles), where);
            QVERIFY2(!isConnected(withClosed(level, tiles), from, to), where);
        }
        if (cut.isExact) {
            QVERIFY2(!canPart(level, from, to, candidates, std::min(cut.tiles.size() - 1, maxTrialSize)), where);
        }
    }

    /// The number of paths between two sets of tiles that share no other tile, by depth-first augmentation on a
    /// capacity table. The board must be flat, and have no diagonals.
    static int countDisjointPaths(const Level& level, const PlaceSet& from, const PlaceSet& to) {
        using State = std::pair<Place, bool>; // True for a tile's exit.
        constexpr int unbounded = 1000;
        std::map<State, std::map<State, int>> capacities;
        for (const Place tile : tilesOf(level)) {
            const bool isClosed = level.traversalRuleOf(level.board.at(tile), {"walk"}).access == Access::Closed;
            const int capacity = from.contains(tile) || to.contains(tile) ? unbounded : 1;
            capacities[{tile, false}][{tile, true}] = isClosed ? 0 : capacity;
            for (Side side = 0; side < level.grid().sideCount(); ++side) {
                capacities[{tile, true}][{Place::at(level.grid().neighbour(tile.cell(), side), 0), false}] = unbounded;
            }
        }
        std::set<State> visited;
        const auto augment = [&](this const auto& self, State state) -> bool {
            if (state.second && to.contains(state.first)) {
                return true;
            }
            visited.insert(state);
            for (auto& [next, capacity] : capacities[state]) {
                if (capacity > 0 && !visited.contains(next) && self(next)) {
                    --capacity;
                    ++capacities[next][state];
                    return true;
                }
            }
            return false;
        };
        int pathCount = 0;
        for (; std::ranges::any_of(from, [&](Place tile) { return augment(State{tile, false}); }); visited.clear()) {
            ++pathCount;
        }
        return pathCount;
    }

    /// Returns whether there was a cut.
    static bool verifySingleCellSeed(unsigned seed) {
        RandomBattle battle(seed, 4);
        battle.type.footprint = 1;
        const Level level = soloLevel(battle);
        const Place from = battle.anyPlace();
        const Place to = battle.anyPlace();
        const Chokepoint cut = findBetween(level, {from}, {to});
        verifyByTrial(level, from, to, cut, 2, seed);
        return cut.outcome == Outcome::Found && cut.isExact;
    }

private slots:
    void findsTheFords() {
        QCOMPARE(across(levelFromRows({"...#...", ".......", "...#...", "...#...", "......."})), "3,1 3,4");
        QCOMPARE(across(levelFromRows({"..#..", "..#.."})), "cut");
        QCOMPARE(across(flatLevel(2, 3)), "open");
        QCOMPARE(across(flatLevel(3, Chokepoint::maxTileCount)).count(','), Chokepoint::maxTileCount);
        QCOMPARE(across(flatLevel(3, Chokepoint::maxTileCount + 1)), "open");
    }

    void aLinkIsAWayToo() {
        Level level = levelFromRows({"...#...", ".......", "...#..."});
        QCOMPARE(across(level), "3,1");
        level.links[{"a"}] = {.id = {"a"}, .from = {2, 0}, .to = {4, 0}};
        QCOMPARE(across(level), "2,0 3,1");
    }

    void aGateIsPreferredAndTheOtherCutsAreListed() {
        const Level level = levelFromRows(
            {".....#.....", ".....#.....", "...........", "...........", "...........", ".....#.....", ".....#....."});
        const Chokepoint found = findBetween(level, {{0, 3}}, {{10, 3}});
        QCOMPARE(describe(found), "5,2 5,3 5,4");
        QCOMPARE(listAlternatives(found), (QStringList{"0,2 1,3 0,4", "10,2 9,3 10,4", "4,2 3,3 4,4", "4,2 4,3 4,4",
                                                       "6,2 6,3 6,4", "6,2 7,3 6,4"}));
        QVERIFY(!found.hasUnlistedAlternatives);
    }

    void aGateIsPreferredOnHexesAndNextToAnEndpoint() {
        const Level hexes = levelFromRows(
            {"....#....", "....#....", ".........", ".........", "....#....", "....#...."}, GridShape::HexFlatOdd);
        QCOMPARE(describe(findBetween(hexes, {{0, 0}}, {{8, 3}})), "4,2 4,3");
        QCOMPARE(across(levelFromRows({".#.....", ".......", ".#....."})), "1,1");
    }

    void aLongCorridorHasMoreCutsThanAreListed() {
        const Chokepoint found = findAcross(flatLevel(30, 2));
        QCOMPARE(found.alternatives.size(), Chokepoint::maxAlternativeCount);
        QVERIFY(found.hasUnlistedAlternatives);
    }

    void aPassOnlyTileCanBeClosed() {
        Level level = withDoors({"..~#~..", "..~~~..", "..~#~.."});
        QCOMPARE(across(level), "3,1");
        level.rules.leftover = Leftover::Lost;
        QCOMPARE(across(level), "3,1");
    }

    void aStretchTooLongForOneMoveNeedsNoClosing() {
        Level level = withDoors({"..~~~~~..", "..#####..", "....~...."});
        QCOMPARE(findAcross(level).tiles.size(), 2U);
        level.rules.leftover = Leftover::Lost;
        const Chokepoint found = findAcross(level);
        QCOMPARE(found.tiles.size(), 1U);
        QVERIFY(found.isExact);
    }

    void oneTileStopsALargeUnitInAThreeTileGate() {
        Level level = levelFromRows({"....#....", ".........", ".........", ".........", "....#...."});
        level.rules.unitTypes.front().footprint = 2;
        QCOMPARE(across(level), "4,2");
    }

    void aTeleporterIsStoppedOnlyWhereItLosesItsPoints() {
        Level level = flatLevel(9, 1);
        level.rules.unitTypes.front().reach = ReachStyle::Distance;
        level.rules.unitTypes.front().move = Cost::points(2);
        QCOMPARE(across(level), "open");
        level.rules.leftover = Leftover::Lost;
        QCOMPARE(describe(findAcross(level)), "1,0 2,0");
    }

    void aDiagonalPastTilesTooDearToEnterIsCutThere() {
        Level level = levelFromRows({".~", "~."});
        level.rules.diagonals = Diagonals::Equal;
        level.rules.leftover = Leftover::Lost;
        level.rules.unitTypes.front().move = Cost::points(2);
        QCOMPARE(findBetween(level, {{0, 0}}, {{1, 1}}).tiles.size(), 1U);
        level.rules.corners = Corners::One;
        QCOMPARE(describe(findBetween(level, {{0, 0}}, {{1, 1}})), "1,0 0,1");
        QCOMPARE(describe(findBetween(level, {{0, 0}}, {{1, 1}}, 0)), "unknown");
    }

    void aSearchThatRunsOutGivesAnUpperBound() {
        Level level = withDoors({"..~~~~~...", "..#####...", "..~#~.....", "..~~~.....", "..~#~....."});
        level.rules.leftover = Leftover::Lost;
        const Chokepoint bound = findAcross(level, 0);
        QCOMPARE(bound.tiles.size(), 2U);
        QVERIFY(!bound.isExact);
        QCOMPARE(findAcross(level).tiles.size(), 1U);
    }

    void theReportAndTheOverlayNameABoundAsOne() {
        const Level level = flatLevel(5, 1);
        const AnalysisEndpoint from{.name = "A", .places = {{0, 0}}};
        const AnalysisEndpoint to{.name = "B", .places = {{4, 0}}};
        const Chokepoint bound{Outcome::Found, {{2, 0}}, false, {{{1, 0}}}, true};
        const Chokepoint unknown{.outcome = Outcome::Unknown, .isExact = false};
        const Report report{.cuts = {{{"walk"}, from, to, bound}, {{"walk"}, from, to, unknown}}};
        using Rows = std::vector<std::vector<std::string>>;
        QVERIFY(tablesOf(level, report).at(0).rows == (Rows{{"From", "To", "Tiles", "Where"},
                                                            {"A", "B", "at most 1", "2,0"},
                                                            {"", "", "", "or 1,0"},
                                                            {"", "", "", "or others"},
                                                            {"A", "B", "not determined", ""}}));
        const UnitType& type = level.rules.unitTypes.front();
        const auto draw = [&](const Overlay& view) {
            return sketch(level, [&](Place place) { return '0' + view.tints.at(place); });
        };
        QVERIFY(chokepointView(type, from, to, bound).summary.message().contains("at most 1"));
        QVERIFY(chokepointView(type, from, to, unknown).summary.message().starts_with("Not determined"));
        QCOMPARE(draw(chokepointView(type, from, to, bound)), "14302");
        QCOMPARE(draw(chokepointView(type, from, to, bound, 1)), "13402");
    }

    void matchesClosingEverySmallerSetOfTiles() {
        QVERIFY(verifySingleCellSeed(557)); // Lost points, and a diagonal past a tile that is too dear to enter.
        unsigned found = 0;
        for (unsigned seed = 0; seed < scaled(500); ++seed) {
            found += verifySingleCellSeed(seed) ? 1 : 0;
        }
        QVERIFY(found > scaled(60));
    }

    void matchesTrialForLargeUnitsAndEveryCornerRule() {
        unsigned exactCount = 0;
        for (unsigned seed = 0; seed < scaled(150); ++seed) {
            RandomBattle battle(seed, 5);
            battle.drawRuleVariants();
            battle.type.footprint = 1 + static_cast<int>(seed % 2);
            const Level level = soloLevel(battle);
            const Place from = battle.anyPlace();
            const Place to = battle.anyPlace();
            const Chokepoint cut = findBetween(level, {from}, {to});
            verifyByTrial(level, from, to, cut, 1, seed);
            exactCount += cut.outcome == Outcome::Found && cut.isExact ? 1 : 0;
        }
        QVERIFY(exactCount > scaled(30));
    }

    void matchesAPlainMaximumFlowBetweenScatteredEndpoints() {
        constexpr int side = 10;
        for (unsigned seed = 0; seed < scaled(60); ++seed) {
            std::mt19937 random(seed);
            std::vector<std::string> rows(side, std::string(side, '.'));
            std::array<PlaceSet, 2> ends;
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x) {
                    const auto draw = random() % 10;
                    rows[y][x] = std::string_view("~#........").at(draw);
                    // The ends alternate in columns that do not touch.
                    if (x % 3 == 0 && draw >= 8) {
                        ends.at(x % 2).insert({x, y});
                    }
                }
            }
            Level level = withDoors(rows);
            level.settings.grid = Grid(seed % 2 == 0 ? GridShape::Square : GridShape::HexPointyOdd);
            const Chokepoint cut =
                findBetween(level, {ends[0].begin(), ends[0].end()}, {ends[1].begin(), ends[1].end()});
            const QByteArray where = "seed " + QByteArray::number(seed);
            QVERIFY2(cut.isExact, where);
            QVERIFY2(std::ssize(cut.tiles) == countDisjointPaths(level, ends[0], ends[1]), where);
            QVERIFY2(countDisjointPaths(withClosed(level, cut.tiles), ends[0], ends[1]) == 0, where);
            for (const std::vector<Place>& alternative : cut.alternatives) {
                QVERIFY2(countDisjointPaths(withClosed(level, alternative), ends[0], ends[1]) == 0, where);
            }
        }
    }

    void everyTileOfASmallestCutIsListed() {
        unsigned comparedCount = 0;
        for (unsigned seed = 0; seed < scaled(200); ++seed) {
            RandomBattle battle(seed, 4);
            battle.type.footprint = 1;
            battle.level.rules.leftover = Leftover::Kept;
            const Level level = soloLevel(battle);
            const Place from = battle.anyPlace();
            const Place to = battle.anyPlace();
            const Chokepoint cut = findBetween(level, {from}, {to});
            if (cut.outcome != Outcome::Found || cut.tiles.size() > 2 || cut.hasUnlistedAlternatives) {
                continue;
            }
            std::vector<Place> actual = cut.tiles;
            for (const std::vector<Place>& alternative : cut.alternatives) {
                actual.append_range(alternative);
            }
            std::vector<Place> candidates = tilesOf(level);
            std::erase_if(candidates, [&](Place place) { return place == from || place == to; });
            std::vector<Place> expected = candidates;
            std::erase_if(expected, [&](Place tile) {
                return !canPart(withClosed(level, {tile}), from, to, candidates, cut.tiles.size() - 1);
            });
            const QString where = QString("seed %1: ").arg(seed);
            QCOMPARE(where + listed(actual), where + listed(expected));
            ++comparedCount;
        }
        QVERIFY(comparedCount > scaled(20));
    }
};

ESCARP_TEST(ChokepointsTest)

} // namespace escarp::test

#include "chokepoints_test.moc"
