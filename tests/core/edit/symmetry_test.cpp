#include "core/edit/area_edits.h"
#include "core/edit/entity_edits.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"
#include "core/grid/shapes.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class SymmetryTest : public QObject {
    Q_OBJECT

    using Kinds = std::vector<SymmetryKind>;

    static Kinds kindsOf(const Level& level) {
        Kinds kinds;
        for (const Symmetry& symmetry : symmetriesOf(level)) {
            kinds.push_back(symmetry.kind);
        }
        return kinds;
    }

private slots:
    void turnsAndFlipsKeepNeighboursAndUndoThemselves() {
        for (int shape = 0; shape < 5; ++shape) {
            const Grid grid(static_cast<GridShape>(shape));
            for (const Isometry& linear :
                 {Isometry::flipX(grid), Isometry::flipY(grid), Isometry::turn(grid, 1), Isometry::turn(grid, -2)}) {
                const Isometry way = linear.taking(grid, {1, 2}, {-4, 7});
                QCOMPARE(way.apply(grid, Cell{1, 2}), (Cell{-4, 7}));
                QVERIFY(way.then(way.inverse()) == Isometry{});
                for (const Cell cell : rectangleCells({-2, -2}, {1, 1})) {
                    for (Side side = 0; side < grid.sideCount(); ++side) {
                        QCOMPARE(way.apply(grid, grid.neighbour(cell, side)),
                                 grid.neighbour(way.apply(grid, cell), way.applyToSide(grid, side)));
                    }
                }
            }
            const PlanPoint flipped = grid.centre(Isometry::flipX(grid).apply(grid, Cell{3, 5}));
            QVERIFY(flipped.x == -grid.centre({3, 5}).x);
            QVERIFY(flipped.y == grid.centre({3, 5}).y);
        }
    }

    void onlyTrueSymmetriesAreOffered() {
        using enum SymmetryKind;
        QCOMPARE(kindsOf(flatLevel(30, 30, GridShape::HexFlatOdd)), Kinds{HalfTurn});
        QCOMPARE(kindsOf(flatLevel(31, 30, GridShape::HexFlatEven)), Kinds{MirrorX});
        QCOMPARE(kindsOf(flatLevel(30, 31, GridShape::HexPointyOdd)), Kinds{MirrorY});
        QCOMPARE(kindsOf(flatLevel(6, 5)), (Kinds{MirrorX, MirrorY, HalfTurn}));
        QCOMPARE(kindsOf(flatLevel(6, 6)), (Kinds{MirrorX, MirrorY, HalfTurn, QuarterTurns}));
        QCOMPARE(kindsOf(Level{}), Kinds{});

        Level hexagon{.settings = {Grid(GridShape::HexPointyEven)}};
        for (const Cell cell : brushCells(hexagon.grid(), {3, 3}, 5)) {
            hexagon.board.set(Place::at(cell, 0), {0, hexagon.board.terrainKey({"grass"})});
        }
        QCOMPARE(kindsOf(hexagon), (Kinds{MirrorX, MirrorY, HalfTurn, SixthTurns}));
        QCOMPARE(symmetriesOf(hexagon).back().orbit(hexagon.grid(), {4, 3}).size(), 6U);
    }

    void theCacheFollowsATileThatMovesInsideTheBounds() {
        Level hexagon{.settings = {Grid(GridShape::HexPointyEven)}};
        for (const Cell cell : brushCells(hexagon.grid(), {3, 3}, 5)) {
            hexagon.board.set(Place::at(cell, 0), {0, hexagon.board.terrainKey({"grass"})});
        }
        SymmetryCache cache;
        QCOMPARE(cache.getSymmetries(hexagon).back().kind, SymmetryKind::SixthTurns);
        const Place corner = Place::at(hexagon.board.bounds().min, 0);
        hexagon.board.set(corner, hexagon.board.at({3, 3}));
        hexagon.board.set({3, 3}, {});
        QVERIFY(cache.getSymmetries(hexagon) == symmetriesOf(hexagon));
        QVERIFY(!std::ranges::contains(cache.getSymmetries(hexagon), SymmetryKind::SixthTurns, &Symmetry::kind));
    }

    void onlyWhatChangedAboutAThingReachesItsTwin() {
        Level level = levelFromRows({"0000", "000 "});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}, 0};
        level.units[{"b"}] = {{"b"}, {"rider"}, {"enemy"}, {3, 0}, 2, {}, {{"boss", true}}};
        level.regions[{"blue"}] = {{"blue"}, "Start", RegionKind::Deployment, {"player"}, {{0, 0}}};
        level.regions[{"red"}] = {{"red"}, "Camp", RegionKind::Deployment, {"enemy"}, {{3, 0}}};
        Unit expected = level.units.at({"b"});
        expected.facing = 1;
        const Symmetry mirror = symmetriesOf(level).front();
        Transaction edit(level);
        edit.setEntity(Unit{{"a"}, {"walk"}, {"player"}, {0, 1}, 1});
        markArea(edit, EntityReference::to<Region>({"blue"}), {{1, 0}}, true);
        setWall(edit, {1, 1}, 0, Wall{.direction = WallDirection::Leaving});
        mirrorEdit(edit, mirror);
        QVERIFY(level.units.size() == 2);
        QVERIFY(level.units.at({"b"}) == expected);
        QVERIFY(level.regions.size() == 2);
        QVERIFY(level.regions.at({"red"}).places.size() == 2);
        QCOMPARE(level.board.detail(level.board.at({1, 1})).walls.size(), 1U);
    }

    void aMirroredEditSwapsTeamsAndTurnsFacingsWallsAndRamps() {
        Level level = levelFromRows({"00003", "00000"});
        const Symmetry mirror = symmetriesOf(level).front();
        Transaction edit(level);
        setTerrain(edit, {0, 0}, {"water"});
        QVERIFY(changeDetail(edit, {1, 0}, [](TileDetail& detail) { detail.ramp = Ramp{0, 2}; }));
        setWall(edit, {2, 1}, 2, Wall{});
        edit.setEntity(Unit{{"a"}, {"walk"}, {"player"}, {0, 1}, 0});
        edit.setEntity(Link{.id = {"l"}, .from = {0, 0}, .to = {1, 1}});
        const RegionId start =
            addEntity(edit, Region{.name = "Start", .kind = RegionKind::Deployment, .team = {"player"}});
        markArea(edit, EntityReference::to<Region>(start), {{0, 0}}, true);
        for (int again = 0; again < 2; ++again) {
            mirrorEdit(edit, mirror);
            QCOMPARE(level.board.terrainId(level.board.at({4, 0}).terrain).text, "water");
            QCOMPARE(level.board.at({4, 0}).height, 3);
            QCOMPARE(level.board.detail(level.board.at({3, 0})).ramp, (Ramp{2, 2}));
            QCOMPARE(level.board.detail(level.board.at({2, 1})).walls.size(), 2U);
            QVERIFY(level.units.size() == 2);
            QVERIFY(level.unitAt({4, 1})->team.text == "enemy");
            QVERIFY(level.unitAt({4, 1})->facing == 2);
            QVERIFY(level.links.size() == 2);
            QCOMPARE(getAnchoredAt(level.links, {4, 0}).to, (Place{3, 1}));
            QCOMPARE(getRegionOfTeam(level, "enemy").places, (std::vector<Place>{{4, 0}}));
        }
        edit.commit();

        Transaction next(level);
        next.setEntity(Unit{{"a"}, {"walk"}, {"player"}, {1, 1}, 0});
        eraseTiles(next, std::array{Place{0, 0}});
        mirrorEdit(next, mirror);
        QVERIFY(level.units.size() == 2);
        QVERIFY(level.unitAt({3, 1}) != nullptr);
        QVERIFY(level.links.empty());
        QVERIFY(!level.board.at({4, 0}).exists());
        QVERIFY(getRegionOfTeam(level, "enemy").places.empty());
    }
};

ESCARP_TEST(SymmetryTest)

} // namespace escarp::test

#include "symmetry_test.moc"
