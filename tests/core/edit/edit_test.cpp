#include "core/edit/rule_edits.h"
#include "core/edit/tile_edits.h"
#include "core/edit/tile_transform.h"
#include "core/model/validation.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class EditTest : public QObject {
    Q_OBJECT

    static Level peopledLevel(GridShape shape = GridShape::Square) {
        Level level = flatLevel(4, 4, shape);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {1, 1}};
        level.links[{"l"}] = {.id = {"l"}, .from = {1, 1}, .to = {3, 3}};
        return level;
    }

private slots:
    void theBoardAgreesWithAPlainMap() {
        std::mt19937 random(7);
        Board board;
        std::map<Place, Tile> plain;
        const auto grass = board.terrainKey({"grass"});
        for (int round = 0; round < 3000; ++round) {
            const auto coordinate = [&] {
                return static_cast<int>(random() % 9) * 16 - 65 + static_cast<int>(random() % 2);
            };
            const Place place{coordinate(), coordinate(), static_cast<int>(random() % 2)};
            const Tile tile =
                random() % 100 < (round < 1000 ? 20U : 97U) ? Tile{} : Tile{static_cast<std::int16_t>(round), grass};
            const Board snapshot = board;
            const Tile old = board.at(place);
            board.set(place, tile);
            plain[place] = tile;
            std::erase_if(plain, [](const auto& entry) { return !entry.second.exists(); });

            CellRect bounds;
            for (const auto& [at, expected] : plain) {
                QCOMPARE(board.at(at), expected);
                bounds = bounds.including(at.cell());
            }
            QCOMPARE(board.bounds(), bounds);
            QCOMPARE(board.tileCount(), plain.size());
            QCOMPARE(snapshot.at(place), old);
        }
    }

    void aPatchUndoesAndRedoes() {
        Level level = peopledLevel();
        const Level before = level;
        Transaction edit(level);
        setHeight(edit, {0, 0}, 4);
        QVERIFY(addTile(edit, {-40, 2}, {"water"}, 2));
        eraseTiles(edit, std::array{Place{1, 1}});
        removeTerrain(edit, {"water"}, {"wall"});
        Patch patch = edit.commit();
        const Level after = level;
        QVERIFY(after.units.empty());
        QVERIFY(after.links.empty());
        QCOMPARE(after.board.terrainId(after.board.at({-40, 2}).terrain).text, "wall");

        QCOMPARE(patch.swapWith(level).tiles.size(), 3U);
        QVERIFY(level == before);
        patch.swapWith(level);
        QVERIFY(level == after);
    }

    void anEditThatIsNotCommittedLeavesNothing() {
        Level level = peopledLevel();
        {
            Transaction edit(level);
            eraseTiles(edit, std::array{Place{1, 1}});
        }
        QVERIFY(level == peopledLevel());
    }

    void anEditThatEndsWhereItBeganIsEmpty() {
        Level level = peopledLevel();
        Transaction edit(level);
        setTerrain(edit, {0, 0}, {"water"});
        setTerrain(edit, {0, 0}, {"grass"});
        QVERIFY(edit.commit().empty());
    }

    void theBoardStopsAtItsLimit() {
        Level level = flatLevel(1, 1);
        Transaction edit(level);
        QVERIFY(addTile(edit, {limits::boardSide - 1, 0}, {"grass"}, 0));
        QCOMPARE(addTile(edit, {-1, 0}, {"grass"}, 0).error().message(),
                 "the board would be 2049 by 1 cells, and the limit is 2048 by 2048");
        QCOMPARE(addTile(edit, {0, 0, limits::layers}, {"grass"}, 5).error().code, "layer-limit");
        QCOMPARE(level.board.tileCount(), 2U);
    }

    void surfacesNeverCutIntoEachOther() {
        Level level = flatLevel(1, 1);
        Transaction edit(level);
        QCOMPARE(addTile(edit, {0, 0, 1}, {"grass"}, 0).error().code, "no-room");
        QVERIFY(addTile(edit, {0, 0, 1}, {"grass"}, 4));
        setHeight(edit, {0, 0}, 9);
        QCOMPARE(level.board.at({0, 0}).height, 3);
        setHeight(edit, {0, 0, 1}, 0);
        QCOMPARE(level.board.at({0, 0, 1}).height, 4);
        QVERIFY(!changeDetail(edit, {0, 0}, [](TileDetail& detail) { detail.ramp = Ramp{}; }));
    }

    void stackedSurfacesRiseAndSinkTogether() {
        for (const int by : {5, -5}) {
            Level level = flatLevel(1, 1);
            level.board.set({0, 0, 1}, {2, level.board.terrainKey({"grass"})});
            Transaction edit(level);
            setHeights(edit, std::array{Place{0, 0}, Place{0, 0, 1}}, [by](int height) { return height + by; });
            QVERIFY(level.board.at({0, 0}).height == by);
            QVERIFY(level.board.at({0, 0, 1}).height == 2 + by);
        }
    }

    void aMovedShapeKeepsItsFormAndItsThings() {
        for (const GridShape shape : {GridShape::Square, GridShape::HexFlatOdd, GridShape::HexPointyEven}) {
            Level level = peopledLevel(shape);
            const std::array places{Place{1, 1}, Place{2, 1}, Place{1, 2}, Place{2, 2}};
            const Isometry shift = Isometry::shift(level.grid(), {1, 1}, {8, 6});
            Transaction edit(level);
            QVERIFY(moveTiles(edit, places, {shift}));
            const Grid& grid = level.grid();
            for (const Place place : places) {
                QVERIFY(!level.board.at(place).exists());
                QVERIFY(level.board.at(shift.apply(grid, place)).exists());
                QCOMPARE(grid.distance({8, 6}, shift.apply(grid, place).cell()), grid.distance({1, 1}, place.cell()));
            }
            QCOMPARE(level.units.at({"a"}).place, (Place{8, 6}));
            QCOMPARE(level.links.at({"l"}).from, (Place{8, 6}));
            QCOMPARE(checkLanding(level, level, std::array{Place{0, 0}}, {Isometry::shift(grid, {0, 0}, {8, 6})})
                         .error()
                         .code,
                     "occupied");
        }
    }

    void removingAMovementTypeLeavesNoLooseEnd() {
        Level level = peopledLevel();
        const MovementTypeId horse = addMovementType(level.rules, "Horse");
        const TraversalTable table{{}, {{{"walk"}, {Cost::points(2)}}}};
        level.rules.terrains[0].traversal = table;
        level.links[{"l"}].allowed = {{horse, {"walk"}}};
        Transaction edit(level);
        QVERIFY(changeDetail(edit, {0, 0},
                             [&](TileDetail& detail) { detail = {.overrides = table, .walls = {{0, {table}}}}; }));
        removeMovementType(edit, {"walk"}, horse);
        QVERIFY(checkLevel(level));
        QVERIFY(findDanglingReferences(level).empty());
        QCOMPARE(level.rules.unitTypes[0].movementType, horse);
    }
};

ESCARP_TEST(EditTest)

} // namespace escarp::test

#include "edit_test.moc"
