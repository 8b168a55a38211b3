#include "core/model/board.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>
#include <random>

namespace escarp::test {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void rowsOfTilesAndHolesEndUpAsInAPlainMap() {
        std::mt19937 random(11);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        Board board;
        const Tile::TerrainKey grass = board.terrainKey({"grass"});
        std::map<Place, Tile> expected;
        for (int round = 0; round < 400; ++round) {
            const Place first{below(100) - 70, below(3) - 1, below(2)};
            const int tilesInTwo = below(3);
            const Board snapshot = board;
            const Tile former = snapshot.at(first);
            std::vector<Tile> row(below(80));
            for (Place place = first; Tile& tile : row) {
                tile = {static_cast<std::int16_t>(below(9) - 4), below(2) < tilesInTwo ? grass : Tile::TerrainKey{}};
                expected.erase(place);
                if (tile.exists()) {
                    expected[place] = tile;
                }
                ++place.x;
            }
            board.setRow(first, row);

            std::map<Place, Tile> found;
            board.forEachTile([&](Place place, Tile tile) { found[place] = tile; });
            CellRect bounds;
            for (const auto& [place, tile] : expected) {
                bounds = bounds.including(place.cell());
            }
            QVERIFY(found == expected);
            QVERIFY(board.bounds() == bounds);
            QVERIFY(snapshot.at(first) == former);
            QCOMPARE(board.tileCount(), expected.size());
        }
        QVERIFY(board.heightEnvelope().min == -4);
        QVERIFY(board.heightEnvelope().max == 4);
    }
};

ESCARP_TEST(BoardTest)

} // namespace escarp::test

#include "board_test.moc"
