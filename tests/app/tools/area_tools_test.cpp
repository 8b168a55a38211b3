#include "app/tools/selection_commands.h"
#include "core/edit/clip.h"
#include "core/grid/shapes.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/entities.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class AreaToolsTest : public QObject {
    Q_OBJECT

    static std::vector<Place> where(const WorkspaceFixture& desk, const std::string& terrain) {
        std::vector<Place> places = placesOf(desk.level().board);
        std::erase_if(places, [&](Place place) { return desk.terrain(place) != terrain; });
        return places;
    }

    /// The same board on layer 1, over ground that no tool aimed at the deck may touch.
    static Level asDeck(const Level& ground) {
        Level level = ground;
        ground.board.forEachTile([&](Place place, Tile tile) {
            level.board.set(Place::at(place.cell(), 1), {static_cast<std::int16_t>(tile.height + 20), tile.terrain});
        });
        return level;
    }

private slots:
    void whatAToolShowsIsWhatItDoesOnEveryGridAndLayer() {
        for (int variant = 0; variant < 10; ++variant) {
            const int layer = variant % 2;
            const Level ground =
                levelFromRows({"....#...", "....#...", "#####...", "........", "........", "........", "......#."},
                              allShapes[variant / 2]);
            for (const ToolId tool :
                 {ToolId::Terrain, ToolId::Line, ToolId::Rectangle, ToolId::Circle, ToolId::Fill, ToolId::Replace}) {
                WorkspaceFixture desk(layer == 0 ? ground : asDeck(ground));
                desk.tools.setBrush({.terrain = {"water"}, .size = 2, .hollow = variant % 3 == 0});
                desk.tools.setTool(tool);
                const bool isShape = tool == ToolId::Line || tool == ToolId::Rectangle || tool == ToolId::Circle;
                desk.tools.point(desk.over({4, 3}));
                std::vector<Place> shown = desk.tools.toolPreview().outlined;
                desk.tools.press(desk.over({4, 3}));
                if (isShape) {
                    desk.tools.point(desk.over({1, 1}));
                    desk.tools.point(desk.over({5, 4}));
                    shown = desk.tools.toolPreview().outlined;
                }
                desk.tools.release();
                sortUnique(shown);
                QVERIFY(shown.size() > 3);
                QVERIFY(shown.front().layer == layer);
                QCOMPARE(where(desk, "water"), shown);
                QCOMPARE(desk.document().history().count(), 1);
            }
        }
    }

    void aFillStopsAtOtherTerrainAndAtTheSelection() {
        WorkspaceFixture desk(levelFromRows({"..#..", ". #..", "..#.."}));
        desk.tools.chooseTerrain({"water"});
        desk.click(ToolId::Fill, {0, 0});
        QCOMPARE(where(desk, "water").size(), 5U);
        desk.click(ToolId::Fill, {1, 1});
        QCOMPARE(where(desk, "water").size(), 6U);
        desk.drag(ToolId::Select, {3, 0}, {4, 0});
        desk.click(ToolId::Fill, {3, 0});
        QCOMPARE(where(desk, "water").size(), 8U);
        desk.click(ToolId::Fill, {9, 9});
        QVERIFY(desk.tools.toolPreview().rejected);
        QVERIFY(desk.tools.toolPreview().note.contains("2048"));
        QCOMPARE(desk.document().history().count(), 3);
    }

    void aShapePastTheLimitIsRejectedWhole() {
        WorkspaceFixture desk(flatLevel(3, 3));
        desk.tools.setTool(ToolId::Rectangle);
        desk.tools.press(desk.over({2, 2}));
        desk.tools.point(desk.over({2049, 2}));
        QVERIFY(desk.tools.toolPreview().rejected);
        QVERIFY(desk.tools.toolPreview().note.contains("2048"));
        desk.tools.release();
        QVERIFY(!desk.document().isModified());
    }

    void flattenLevelsWithTheStartAndSmoothEvensOut() {
        WorkspaceFixture desk(levelFromRows({"3090"}));
        desk.click(ToolId::Smooth, {2, 0});
        QCOMPARE(desk.height({2, 0}), 3);
        desk.drag(ToolId::Flatten, {0, 0}, {3, 0});
        QVERIFY(desk.level() == levelFromRows({"3333"}));
    }

    void shiftDrawsALineFromTheLastStroke() {
        WorkspaceFixture desk(flatLevel(6, 1));
        desk.tools.chooseTerrain({"water"});
        desk.click(ToolId::Terrain, {1, 0});
        Pointer end = desk.over({4, 0});
        end.shift = true;
        desk.drag(ToolId::Terrain, {end});
        QVERIFY(desk.level() == levelFromRows({".~~~~."}));
    }

    void selectionsAddSubtractAndInvert() {
        WorkspaceFixture desk(levelFromRows({"~~.~", "...."}));
        const auto& tiles = desk.documents.selection().tiles;
        desk.click(ToolId::Wand, {0, 0});
        QCOMPARE(tiles.size(), 2U);
        desk.click(ToolId::SameTerrain, {0, 0});
        QCOMPARE(tiles.size(), 3U);
        desk.drag(ToolId::SelectBrush, {{desk.over({0, 1}).ray, true}, desk.over({3, 1})});
        QCOMPARE(tiles.size(), 7U);
        desk.drag(ToolId::Select, {{desk.over({0, 0}).ray, false, true}, desk.over({0, 1})});
        invertSelection(desk.workspace.documents, desk.workspace.tools);
        QCOMPARE(tiles, (std::vector<Place>{{0, 0}, {2, 0}, {0, 1}}));
        deleteSelection(desk.workspace.documents, desk.workspace.tools);
        QVERIFY(desk.level() == levelFromRows({" ~ ~", " ..."}));
    }

    void aSelectionFlipsAndTurnsInPlaceAndAFullRoundUndoesItself() {
        WorkspaceFixture square(levelFromRows({"123", "45~"}));
        selectAll(square.workspace.documents, square.workspace.tools);
        turnSelection(square.workspace.documents, square.workspace.tools, Isometry::flipX({}), {});
        QVERIFY(square.level() == levelFromRows({"321", "~54"}));
        for (const GridShape shape : allShapes) {
            const Level start = levelFromRows({"123", "45~"}, shape);
            WorkspaceFixture desk(start);
            selectAll(desk.workspace.documents, desk.workspace.tools);
            for (int turn = 0; turn < start.grid().sideCount(); ++turn) {
                QCOMPARE(desk.level() == start, turn == 0);
                turnSelection(desk.workspace.documents, desk.workspace.tools, Isometry::turn(start.grid(), 1), {});
            }
            QVERIFY(desk.level() == start);
        }
    }

    void withSymmetryOnEveryToolKeepsTheBoardSymmetric() {
        for (const GridShape shape : allShapes) {
            WorkspaceFixture desk(flatLevel(12, 12, shape));
            const Symmetry symmetry = desk.tools.symmetries().back();
            desk.tools.setBrush({.terrain = {"water"}, .symmetry = symmetry});
            desk.drag(ToolId::Raise, {1, 1}, {10, 10});
            desk.drag(ToolId::Line, {0, 4}, {3, 4});
            desk.drag(ToolId::Deck, {2, 0}, {3, 0});
            desk.drag(ToolId::Link, {0, 0}, {0, 2});
            desk.drag(ToolId::Unit, {4, 2}, {4, 0});
            desk.drag(ToolId::Region, {0, 2}, {0, 3});
            desk.drag(ToolId::Move, {4, 2}, {3, 2});
            desk.click(ToolId::Erase, {5, 1});
            QCOMPARE(desk.document().history().count(), 8);

            const Grid& grid = desk.level().grid();
            const Isometry& image = symmetry.images.front();
            for (const Place place : placesOf(desk.level().board)) {
                QCOMPARE(desk.level().board.at(image.apply(grid, place)), desk.level().board.at(place));
            }
            QCOMPARE(desk.level().units.size(), symmetry.images.size() + 1);
            QCOMPARE(desk.level().links.size(), symmetry.images.size() + 1);
            QCOMPARE(desk.level().unitAt(image.apply(grid, Place{3, 2}))->team.text, "enemy");
            QCOMPARE(getRegionOfTeam(desk.level(), "enemy").places.size(),
                     getRegionOfTeam(desk.level(), "player").places.size());
        }
    }

    void aCropListsTheLanesThatItShortensOrRemoves() {
        Level level = flatLevel(4, 1);
        level.lanes[{"a"}] = {{"a"}, "Road", {{0, 0}, {1, 0}, {3, 0}}};
        level.lanes[{"b"}] = {{"b"}, "Ford", {{2, 0}, {3, 0}}};
        WorkspaceFixture fixture(level);
        BoardOperation& operation = fixture.workspace.operation;
        operation.open(OperationKind::Resize);
        operation.adjust({.bounds = {{0, 0}, {1, 0}}});
        QCOMPARE(operation.summary(), "2 × 1 cells. Removes 2 tiles; part of Road; Ford at 2,0 → 3,0.");
    }

    void addingAColumnChangesNoPathAndACropListsWhatItRemoves() {
        Level level = levelFromRows({".~..", ".#~.", "...."}, GridShape::HexFlatOdd);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"enemy"}, {3, 2}};
        WorkspaceFixture desk(level);
        const auto cost = [&] {
            return Navigator(desk.level(), level.rules.unitTypes[0]).route({{{0, 0}}}, Place{3, 0}).value().cost();
        };
        const Cost before = cost();
        BoardOperation& operation = desk.workspace.operation;
        operation.open(OperationKind::Resize);
        operation.adjust({.bounds = {{0, 0}, {2, 2}}});
        QCOMPARE(operation.summary(), "3 × 3 cells. Removes 3 tiles; Walker at 3,2.");
        operation.adjust({.bounds = {{-1, 0}, {3, 2}}});
        operation.apply();
        QVERIFY(desk.level().board.tileCount() == 15);
        QVERIFY(desk.level().units == level.units);
        QVERIFY(cost() == before);

        operation.open(OperationKind::Shift);
        operation.adjust({.shift = {1, 0}});
        QCOMPARE(desk.level().units.at({"a"}).place.x, 4);
        desk.documents.undo();
        QVERIFY(!operation.kind());
        QVERIFY(desk.level() == level);
    }
};

ESCARP_TEST(AreaToolsTest)

} // namespace escarp::test

#include "area_tools_test.moc"
