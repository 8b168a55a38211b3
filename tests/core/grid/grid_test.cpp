#include "core/grid/shapes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>

namespace escarp::test {

class GridTest : public QObject {
    Q_OBJECT

    static constexpr std::array grids{Grid(GridShape::Square), Grid(GridShape::HexFlatOdd),
                                      Grid(GridShape::HexFlatEven), Grid(GridShape::HexPointyOdd),
                                      Grid(GridShape::HexPointyEven)};

private slots:
    void neighboursAgreeWithGeometry() {
        for (const Grid& grid : grids) {
            for (const Cell cell : rectangleCells({-3, -3}, {3, 3})) {
                const PlanPoint centre = grid.centre(cell);
                for (Side side = 0; side < grid.sideCount(); ++side) {
                    const Cell next = grid.neighbour(cell, side);
                    const PlanPoint normal = grid.normal(side);
                    const PlanPoint corner = grid.cornerOffset(side);
                    QCOMPARE(grid.neighbour(next, grid.opposite(side)), cell);
                    QCOMPARE(grid.distance(cell, next), 1);
                    QCOMPARE(grid.cellAt({centre.x + normal.x * 0.51, centre.y + normal.y * 0.51}), next);
                    QCOMPARE(grid.cellAt({centre.x + corner.x * 0.99, centre.y + corner.y * 0.99}), cell);
                    QCOMPARE(corner.x * normal.x + corner.y * normal.y, 0.5);
                    QCOMPARE(grid.sideFacing(normal), side);
                    QCOMPARE(grid.sideNamed(grid.sideName(side)), side);
                }
            }
        }
    }

    void theNamedLinesAreTheShiftedOnes() {
        QVERIFY(Grid(GridShape::HexFlatOdd).centre({1, 0}).y > Grid(GridShape::HexFlatOdd).centre({0, 0}).y);
        QVERIFY(Grid(GridShape::HexFlatEven).centre({-1, 0}).y < Grid(GridShape::HexFlatEven).centre({0, 0}).y);
        QVERIFY(Grid(GridShape::HexPointyOdd).centre({0, -1}).x > Grid(GridShape::HexPointyOdd).centre({0, 0}).x);
        QVERIFY(Grid(GridShape::HexPointyEven).centre({0, 1}).x < Grid(GridShape::HexPointyEven).centre({0, 0}).x);
    }

    void linesHaveNoGaps() {
        for (const Grid& grid : grids) {
            for (const Cell end : rectangleCells({-7, -7}, {7, 7})) {
                const auto line = lineOfCells(grid, {1, -2}, end);
                QCOMPARE(line.back(), end);
                QCOMPARE(std::ssize(line), grid.distance({1, -2}, end) + 1);
                for (std::size_t index = 1; index < line.size(); ++index) {
                    QCOMPARE(grid.distance(line[index - 1], line[index]), 1);
                }
            }
        }
    }

    void brushesHaveTheUsualSizes() {
        for (const Grid& grid : grids) {
            QCOMPARE(std::ssize(brushCells(grid, {0, 1}, 1)), 1);
            QCOMPARE(std::ssize(brushCells(grid, {0, 1}, 2)), grid.isHex() ? 7 : 4);
            QCOMPARE(std::ssize(brushCells(grid, {1, 0}, 3)), grid.isHex() ? 19 : 9);
        }
    }
};

ESCARP_TEST(GridTest)

} // namespace escarp::test

#include "grid_test.moc"
