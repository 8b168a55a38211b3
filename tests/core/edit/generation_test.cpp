#include "core/edit/clip.h"
#include "core/edit/generation.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <set>

namespace escarp::test {

class GenerationTest : public QObject {
    Q_OBJECT

    /// Pairs of picked tiles that share a side.
    static int touching(const Grid& grid, const std::vector<Place>& picked) {
        const std::set<Place> all(picked.begin(), picked.end());
        int count = 0;
        for (const Place place : picked) {
            for (Side side = 0; side < grid.sideCount() / 2; ++side) {
                count += all.contains(Place::at(grid.neighbour(place.cell(), side), 0)) ? 1 : 0;
            }
        }
        return count;
    }

private slots:
    void oneSixthMeansOneSixthSpreadOrClumped() {
        for (const GridShape shape : {GridShape::Square, GridShape::HexFlatOdd, GridShape::HexPointyEven}) {
            const Level level = flatLevel(30, 30, shape);
            const auto places = placesOf(level.board);
            for (unsigned seed = 1; seed < 6; ++seed) {
                std::vector<int> contacts;
                for (const Spacing spacing : {Spacing::Spread, Spacing::Random, Spacing::Clumped}) {
                    const auto picked = scatter(level.grid(), places, {1.0 / 6, spacing, seed}, {});
                    QCOMPARE(std::set(picked.begin(), picked.end()).size(), 150U);
                    QVERIFY(picked == scatter(level.grid(), places, {1.0 / 6, spacing, seed}, {}));
                    QVERIFY(picked != scatter(level.grid(), places, {1.0 / 6, spacing, seed + 1}, {}));
                    contacts.push_back(touching(level.grid(), picked));
                }
                QCOMPARE_LT(contacts[0] * 3, contacts[1] * 2);
                QCOMPARE_LT(contacts[1] * 3, contacts[2] * 2);
            }
        }
    }

    void aLandscapeHasItsSharesAndKeepsASymmetry() {
        Level level = flatLevel(20, 20, GridShape::HexFlatOdd);
        const Symmetry halfTurn = symmetriesOf(level).at(0);
        Transaction edit(level);
        generateLandscape(edit, placesOf(level.board),
                          {.ground = {"grass"}, .waterTerrain = {"water"}, .woodsTerrain = {"wall"}}, halfTurn);
        std::map<std::string, int> counts;
        for (const Place place : placesOf(level.board)) {
            ++counts[level.board.terrainId(level.board.at(place).terrain).text];
            QCOMPARE(level.board.at(halfTurn.images[0].apply(level.grid(), place)), level.board.at(place));
        }
        QVERIFY(counts["water"] == 60);
        QVERIFY(counts["wall"] == 80);
        QVERIFY(level.board.heightRange().min == 1);
        QVERIFY(level.board.heightRange().max == 8);
    }
};

ESCARP_TEST(GenerationTest)

} // namespace escarp::test

#include "generation_test.moc"
