#include "core/edit/area_edits.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class FillToolTest : public QObject {
    Q_OBJECT

    static std::vector<Place> floodStepByStep(const Level& level, Place start, CellRect within) {
        std::vector<Place> places{start};
        for (std::size_t next = 0; next < places.size(); ++next) {
            for (Side way = 0; way < level.grid().sideCount(); ++way) {
                const Place place = Place::at(level.grid().neighbour(places[next].cell(), way), 0);
                if (within.contains(place.cell()) && level.board.at(place).terrain == level.board.at(start).terrain &&
                    !std::ranges::contains(places, place)) {
                    places.push_back(place);
                }
            }
        }
        std::ranges::sort(places);
        return places;
    }

private slots:
    void aFloodFindsWhatAWalkFinds() {
        std::mt19937 random(5);
        for (int round = 0; round < 200; ++round) {
            Level level = flatLevel(14, 14, allShapes.at(round % allShapes.size()));
            for (int count = 0; count < 130; ++count) {
                level.board.set({static_cast<int>(random() % 14), static_cast<int>(random() % 14)},
                                {0, level.board.terrainKey({"water"})});
            }
            const CellRect within{{1, 0}, {13, 11}};
            QVERIFY(floodFrom(level, {6, 6}, MatchMode::Terrain, within) == floodStepByStep(level, {6, 6}, within));
        }
    }

    void aSmallFillOnAHugeBoardTouchesOnlyItsTiles() {
        Level level = flatLevel(largeBoardSide, largeBoardSide);
        level.board.set({9, 9}, {0, level.board.terrainKey({"water"})});
        WorkspaceFixture desk(level);
        std::vector<Place> touched;
        connect(&desk.documents, &DocumentManager::levelChanged,
                [&](const ChangeSet& changes) { touched = changes.tiles; });
        desk.click(ToolId::Fill, {9, 9});
        QVERIFY(touched == (std::vector<Place>{{9, 9}}));
    }
};

ESCARP_TEST(FillToolTest)

} // namespace escarp::test

#include "fill_tool_test.moc"
