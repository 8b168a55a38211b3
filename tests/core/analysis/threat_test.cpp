#include "core/analysis/sight.h"
#include "core/analysis/threat.h"
#include "core/analysis/views.h"
#include "core/model/surface.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ThreatTest : public QObject {
    Q_OBJECT

    static QString seenFrom(const Level& level, Place from) {
        const auto sight = sightOf(level, level.rules.unitTypes.front(), from);
        return sketch(level, [&](Place place) { return sight.at(place) == Visibility::Hidden ? '-' : 'o'; });
    }

    static QString threatDrawn(const Level& level) {
        const PlaceMap<int> threat = threatOf(level, {"enemy"});
        return sketch(level, [&](Place place) { return '0' + threat.at(place); });
    }

    /// Cuts the line against every tile of the board, where `canSee` walks from cell to cell.
    static bool plainlyClear(const Level& level, int body, Place from, Place to, double hand) {
        const Grid& grid = level.grid();
        const PlanPoint run{grid.centre(to.cell()).x - grid.centre(from.cell()).x,
                            grid.centre(to.cell()).y - grid.centre(from.cell()).y};
        const PlanPoint start{grid.centre(from.cell()).x - hand * 1e-7 * run.y,
                              grid.centre(from.cell()).y + hand * 1e-7 * run.x};
        const auto heightAt = [&](double share) {
            return std::lerp(middleOf(level, level.board.at(from)), middleOf(level, level.board.at(to)), share) / 2 +
                   body + 1e-4;
        };
        return std::ranges::none_of(tilesOf(level), [&](Place place) {
            std::pair<double, Side> entry{0, -1};
            std::pair<double, Side> exit{1, -1};
            for (Side side = 0; side < grid.sideCount(); ++side) {
                const PlanPoint normal = grid.normal(side);
                const PlanPoint centre = grid.centre(place.cell());
                const double room = 0.5 + normal.x * (centre.x - start.x) + normal.y * (centre.y - start.y);
                if (const double speed = normal.x * run.x + normal.y * run.y; std::abs(speed) < 1e-6) {
                    exit.first = room < 0 ? -1 : exit.first;
                } else if (speed > 0) {
                    exit = std::min(exit, {room / speed, side});
                } else {
                    entry = std::max(entry, {room / speed, side});
                }
            }
            const Tile tile = level.board.at(place);
            const TileDetail& detail = level.board.detail(tile);
            const double top = middleOf(level, tile) / 2.0;
            const auto walled = [&](std::pair<double, Side> crossing) {
                const auto wall = detail.walls.find(crossing.second);
                return wall != detail.walls.end() && wall->second.direction == WallDirection::Both &&
                       std::ranges::all_of(level.rules.movementTypes,
                                           [&](const MovementType& type) {
                                               return wall->second.traversalRule(type.id).access == Access::Closed;
                                           }) &&
                       heightAt(crossing.first) > top && heightAt(crossing.first) < top + body + 1;
            };
            const double low = std::min(heightAt(entry.first), heightAt(exit.first));
            const double high = std::max(heightAt(entry.first), heightAt(exit.first)) - 2e-4;
            const bool solid = place != from && place != to && low < top + (detail.prop.empty() ? 0 : body + 1) &&
                               (place.layer == 0 || high > tile.height - detail.thickness);
            return entry.first < exit.first && (solid || walled(entry) || walled(exit));
        });
    }

private slots:
    void groundHidesWhatIsBehindItUnlessTheViewerIsHigher() {
        QCOMPARE(seenFrom(levelFromRows({"..1..2.."}), {0, 0}), "oooooo--");
        QCOMPARE(seenFrom(levelFromRows({"9..3...."}), {0, 0}), "oooo-ooo");
        QCOMPARE(seenFrom(levelFromRows({"....", ".9..", "...."}), {0, 1}), "oo--/oo--/oo--");
    }

    void aLineSlipsPastOneCornerButNotBetweenTwo() {
        QCOMPARE(seenFrom(levelFromRows({".9", ".."}), {0, 0}), "oo/oo");
        QCOMPARE(seenFrom(levelFromRows({".9", "9."}), {0, 0}), "oo/o-");
    }

    void wallsAndPropsHideButFencesAndDecksOverheadDoNot() {
        Scene scene({"......"});
        scene.addWall({1, 0}, 0, {{{Cost::points(1), Access::Open}}});
        scene.addDeck({2, 0, 1}, 4);
        QCOMPARE(seenFrom(scene.level, {0, 0}), "oooooo");
        scene.change({4, 0}, [](TileDetail& detail) { detail.prop = {"tree"}; });
        QCOMPARE(seenFrom(scene.level, {0, 0}), "ooooo-");
        scene.addWall({3, 0}, 2);
        QCOMPARE(seenFrom(scene.level, {0, 0}), "ooo---");
    }

    void aWallThatOnlyFliersCrossIsLowAndHidesNothing() {
        Scene scene({"...."});
        const auto movementTypes = scene.level.rules.movementTypes;
        scene.level.rules.movementTypes.push_back({{"flier"}});
        scene.addWall({1, 0}, 0, {.traversal = {{}, {{{"flier"}, {.access = Access::Open}}}}});
        QCOMPARE(seenFrom(scene.level, {0, 0}), "oooo");
        QVERIFY(canHit(scene.level, scene.type, {}, {1, 0}, {2, 0}));
        scene.level.rules.movementTypes = movementTypes;
        QCOMPARE(seenFrom(scene.level, {0, 0}), "oo--");
    }

    void meleeStopsAtWallsAndCliffs() {
        Scene scene({"3.2", "..."});
        scene.addWall({1, 1}, 3);
        const auto hits = [&](Place target) { return canHit(scene.level, scene.type, {}, {1, 0}, target) ? 'x' : '-'; };
        QCOMPARE(sketch(scene.level, hits), "--x/---");
        scene.level.rules.diagonals = Diagonals::Equal;
        QCOMPARE(sketch(scene.level, hits), "--x/x-x");
    }

    void threatCountsUnitsAfterTheirMoves() {
        Level level = flatLevel(12, 1);
        level.rules.unitTypes.front().move = Cost::points(2);
        putUnit(level, "enemy", {3, 0});
        putUnit(level, "enemy", {7, 0});
        QCOMPARE(threatDrawn(level), "111122211110");
        putUnit(level, "player", {2, 0});
        QCOMPARE(threatDrawn(level), "001122211110");
    }

    void threatRespectsOrders() {
        Level level = flatLevel(9, 1);
        level.rules.unitTypes.front().move = Cost::points(2);
        putUnit(level, "enemy", {4, 0});
        QCOMPARE(threatDrawn(level), "011111110");
        level.units.at({"0"}).orders = Orders::Hold;
        QCOMPARE(threatDrawn(level), "000101000");
        level.units.at({"0"}).orders = Orders::Objective;
        addZone(level, "keep", RegionKind::Objective, "", {{4, 0}, {5, 0}});
        QCOMPARE(threatDrawn(level), "000111100");
        addZone(level, "keep", RegionKind::Objective, "", {{8, 0}});
        QCOMPARE(threatDrawn(level), "011111110");
    }

    void tilesClosedToEveryEnemyAreNotThreatened() {
        Scene scene({".#....."});
        Level& level = scene.level;
        level.rules.unitTypes.front().move = {};
        level.rules.unitTypes.front().loadout.items.front().range = {1, 4};
        level.rules.unitTypes.push_back({.id = {"ghost"}, .movementType = {"float"}});
        level.rules.terrains.back().traversal.setEntry({"float"}, {.access = Access::Open});
        scene.change({3, 0}, [](TileDetail& detail) { detail.prop = {"rock"}; });
        putUnit(level, "enemy", {0, 0});
        putUnit(level, "player", {6, 0});
        QCOMPARE(threatDrawn(level), "0010100");
        QCOMPARE(sightOf(level, level.rules.unitTypes.front(), {0, 0}, {"enemy"}).at({1, 0}), Visibility::Seen);
        addZone(level, "party", RegionKind::Deployment, "player", {{5, 0}});
        QCOMPARE(threatDrawn(level), "0110100");
    }

    void aLargeUnitSeesFromEveryCell() {
        Level level = levelFromRows({"..9...", "......"});
        level.rules.unitTypes.front().footprint = 2;
        QCOMPARE(seenFrom(level, {0, 0}).right(6), "oooooo");
    }

    void aBowHasALeastRangeAndMayNeedSight() {
        Level level = levelFromRows({"....9.."});
        UnitType& type = level.rules.unitTypes.front();
        type.move = {};
        type.loadout.items.front().range = {2, 3};
        putUnit(level, "enemy", {2, 0});
        QCOMPARE(threatDrawn(level), "1000110");
        type.loadout.items.front().range.needsSight = true;
        QCOMPARE(threatDrawn(level), "1000100");
    }

    void everyViewHasALegendOrSaysWhatToPlace() {
        Level level = flatLevel(9, 3);
        const UnitType type = level.rules.unitTypes.front();
        for (const Overlay& view :
             {threatView(level, {"enemy"}), sightView(level, nullptr), arrivalView(computeArrivals(level, type)),
              emptyChokepointView(), towerView(level)}) {
            QVERIFY(view.legend.empty());
            QVERIFY2(view.summary.message().starts_with("Place") || view.summary.message().starts_with("Lay"),
                     view.summary.message().c_str());
        }
        putUnit(level, "player", {0, 0});
        putUnit(level, "enemy", {7, 1});
        level.rules.terrains.front().buildable = true;
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {3, 0}}, {{"walk"}}};
        const std::vector<AnalysisEndpoint> ends = chokepointEnds(level);
        for (const Overlay& view :
             {threatView(level, {"enemy"}), sightView(level, &level.units.at({"0"})),
              arrivalView(computeArrivals(level, type)), asymmetryView(level),
              chokepointView(type, ends.front(), ends.back(), findChokepoint(level, type, ends.front(), ends.back())),
              towerView(level)}) {
            std::size_t highest = 0;
            view.tints.forEach([&](Place, Overlay::Tint tint) { highest = std::max<std::size_t>(highest, tint); });
            QVERIFY2(highest > 0, view.title.message().c_str());
            QVERIFY2(highest <= view.legend.size(), view.title.message().c_str());
        }
    }

    void sightMatchesCuttingTheLineAgainstEveryTile() {
        int hidden = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            RandomBattle battle(seed, 7);
            const Level& level = battle.level;
            for (int pair = 0; pair < 30; ++pair) {
                const Place from = battle.anyPlace();
                const Place to = battle.anyPlace();
                if (from.cell() != to.cell() && level.board.at(from).exists() && level.board.at(to).exists()) {
                    const int body = battle.type.bodyHeight;
                    const bool clear =
                        plainlyClear(level, body, from, to, 1) || plainlyClear(level, body, from, to, -1);
                    const QString where = QString("seed %1: ").arg(seed) + listed(std::array{from, to});
                    QVERIFY2(canSee(level, battle.type, from, to) == clear, qPrintable(where));
                    QVERIFY2(canSee(level, battle.type, to, from) == clear, qPrintable(where));
                    hidden += clear ? 0 : 1;
                }
            }
        }
        QVERIFY(hidden > 500);
        QVERIFY(hidden < 3500);
    }

    void threatMatchesTryingEveryTargetFromEveryStop() {
        int total = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            RandomBattle battle(seed, 11);
            Level& level = battle.level;
            level.rules.unitTypes.front() = battle.type;
            for (UnitType& type : level.rules.unitTypes) {
                const int least = 1 + battle.below(2);
                type.movementType = {"walk"};
                type.loadout.items.push_back({.range = {least, least + battle.below(3), battle.oneIn(2)}});
            }
            level.units.modifyEach([&](Unit& unit) { unit.orders = battle.oneIn(4) ? Orders::Hold : Orders::Attack; });
            const Occupancy others(level, level.units);
            std::map<Place, int> expected;
            for (const auto& entry : level.units) {
                const Unit& unit = entry.second;
                const UnitType* const type = findById(level.rules.unitTypes, unit.type);
                if (unit.team.text != "enemy" || type == nullptr) {
                    continue;
                }
                const auto range = Navigator(level, *type).range({{unit.place}, unit.team, unit.id, &others});
                for (const Place target : tilesOf(level)) {
                    if (level.traversalRuleOf(level.board.at(target), {"walk"}).access == Access::Closed) {
                        continue;
                    }
                    expected[target] +=
                        std::ranges::any_of(range,
                                            [&](const Reached& stop) {
                                                return stop.canStop &&
                                                       (unit.orders != Orders::Hold || stop.place == unit.place) &&
                                                       std::ranges::any_of(type->loadout.items, [&](const Item& item) {
                                                           return canHit(level, *type, item.range, stop.place, target);
                                                       });
                                            })
                            ? 1
                            : 0;
                }
            }
            const PlaceMap<int> threat = threatOf(level, {"enemy"});
            for (const Place place : tilesOf(level)) {
                QVERIFY2(threat.at(place) == expected[place],
                         qPrintable(QString("seed %1: ").arg(seed) + listed(std::array{place})));
                total += expected[place];
            }
        }
        QVERIFY(total > 2000);
    }
};

ESCARP_TEST(ThreatTest)

} // namespace escarp::test

#include "threat_test.moc"
