#include "app/tools/selection_commands.h"
#include "core/edit/object_placement.h"
#include "core/edit/tile_edits.h"
#include "core/model/entity_references.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/entities.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class EntityToolsTest : public QObject {
    Q_OBJECT

    /// With the types `zone` (an area), `patrol` (a path), `window` (on an edge) and `statue` (2 by 2).
    static Level createLevel(GridShape shape = GridShape::Square) {
        Level level = flatLevel(9, 7, shape);
        level.rules.objectTypes.push_back({.id = {"zone"}, .name = "Zone", .placement = Placement::Area});
        level.rules.objectTypes.push_back({.id = {"patrol"}, .name = "Patrol", .placement = Placement::Path});
        level.rules.objectTypes.push_back({.id = {"window"}, .name = "Window", .placement = Placement::Edge});
        level.rules.objectTypes.push_back({.id = {"statue"}, .name = "Statue", .footprint = 2});
        return level;
    }

    static void place(WorkspaceFixture& fixture, const char* type, const std::vector<Pointer>& trail) {
        fixture.tools.setBrush(&Brush::objectType, {type});
        fixture.drag(ToolId::Entity, trail);
    }

    static Pointer withKeys(Pointer pointer, bool shift, bool control) {
        pointer.shift = shift;
        pointer.control = control;
        return pointer;
    }

    static const GameObject& getSelectedObject(const WorkspaceFixture& fixture) {
        return fixture.level().objects.at(fixture.documents.selection().entity.getId<GameObject>());
    }

private slots:
    void aDoorTakesTheEdgeOfAWallOnEveryGrid() {
        for (const GridShape shape : allShapes) {
            for (Side side = 0; side < Grid(shape).sideCount(); ++side) {
                WorkspaceFixture fixture(createLevel(shape));
                const Grid grid(shape);
                fixture.document().edit(UndoLabel("Build walls"), [&](Transaction& edit) {
                    setWall(edit, {3, 3}, side, Wall{});
                    return Result<void>{};
                });
                const PlanPoint normal = grid.normal(side);
                place(fixture, "door", {fixture.over({3, 3}, {normal.x * 0.6, normal.y * 0.6})});
                const GameObject& door = getSelectedObject(fixture);
                QCOMPARE(door.placement, Placement::Edge);
                QCOMPARE(getEdgePlaces(grid, door.places.front(), door.side), getEdgePlaces(grid, {3, 3}, side));

                fixture.drag(ToolId::Select,
                             {fixture.over({3, 3}, {normal.x * 0.5, normal.y * 0.5}), fixture.over({7, 5})});
                QCOMPARE(getSelectedObject(fixture).placement, Placement::Tile);
                QCOMPARE(getSelectedObject(fixture).places, (PlaceList{{7, 5}}));
            }
        }
    }

    void anEdgeTypeNeedsNoWallAndAFootprintNeedsEveryTile() {
        WorkspaceFixture fixture(createLevel());
        place(fixture, "window", {fixture.over({1, 1}, {0.2, 0})});
        QCOMPARE(getSelectedObject(fixture).side, 0);
        place(fixture, "statue", {fixture.over({4, 4}, {0.4, 0.4})});
        QCOMPARE(getSelectedObject(fixture).places, (PlaceList{{4, 4}}));
        for (const Cell blocked : {Cell{8, 6}, Cell{3, 3}}) {
            place(fixture, "statue", {fixture.over(blocked, {0.2, 0.2})});
            QVERIFY(fixture.tools.toolPreview().rejected);
        }
        QCOMPARE(fixture.level().objects.size(), 2U);
    }

    void anEntityIsPlacedAndMovedOnADeck() {
        Level level = createLevel();
        level.board.set({2, 2, 1}, {4, level.board.terrainKey({"grass"})});
        WorkspaceFixture fixture(level);
        place(fixture, "chest", {fixture.over({2, 2})});
        QCOMPARE(getSelectedObject(fixture).places, (PlaceList{{2, 2, 1}}));
        fixture.drag(ToolId::Move, {2, 2}, {5, 2});
        QCOMPARE(getSelectedObject(fixture).places, (PlaceList{{5, 2}}));
        QVERIFY(fixture.level().board == level.board);
    }

    void anAreaIsDraggedOutExtendedAndCut() {
        WorkspaceFixture fixture(createLevel());
        place(fixture, "zone", {fixture.over({1, 1}), fixture.over({2, 2})});
        place(fixture, "zone", {withKeys(fixture.over({5, 1}), true, false)});
        place(fixture, "zone", {withKeys(fixture.over({1, 2}), false, true), fixture.over({2, 2})});
        QCOMPARE(getSelectedObject(fixture).places, (PlaceList{{1, 1}, {2, 1}, {5, 1}}));
        place(fixture, "zone", {withKeys(fixture.over({1, 1}), false, true), fixture.over({6, 1})});
        QVERIFY(fixture.level().objects.empty());
    }

    void aPathIsLaidStopByStop() {
        WorkspaceFixture fixture(createLevel());
        for (const Cell stop : {Cell{5, 5}, Cell{1, 1}, Cell{3, 1}}) {
            place(fixture, "patrol", {fixture.over(stop)});
        }
        place(fixture, "patrol", {fixture.over({1, 1}), fixture.over({1, 4})});
        place(fixture, "patrol", {withKeys(fixture.over({3, 1}), false, true)});
        QCOMPARE(getSelectedObject(fixture).places, (PlaceList{{5, 5}, {1, 4}}));
        place(fixture, "patrol", {withKeys(fixture.over({7, 1}), true, false)});
        QCOMPARE(fixture.level().objects.size(), 2U);
    }

    void aGroupMovesTurnsAndDuplicatesOnEveryGrid() {
        for (const GridShape shape : allShapes) {
            Level level = createLevel(shape);
            const Grid grid(shape);
            level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {2, 2}};
            level.objects.emplace(
                {"lever"}, {.type = {"switch"},
                            .places = {{3, 2}},
                            .properties = {{"targets", PropertyList{{EntityReference::to<GameObject>({"gate"})}}}}});
            level.objects.emplace({"gate"}, {.type = {"door"}, .placement = Placement::Edge, .places = {{3, 3}}});
            WorkspaceFixture fixture(level);
            fixture.drag(ToolId::SelectEntities, {0, 0}, {4, 4});
            QCOMPARE(fixture.documents.selection().entities.size(), 3U);
            fixture.drag(ToolId::SelectEntities, {2, 2}, {3, 3});
            QCOMPARE(fixture.level().objects.at({"lever"}).places.front(),
                     Isometry::shift(grid, {2, 2}, {3, 3}).apply(grid, Place{3, 2}));

            const Level moved = fixture.level();
            for (int turn = 0; turn < grid.sideCount(); ++turn) {
                QCOMPARE(fixture.level() == moved, turn == 0);
                turnSelection(fixture.documents, fixture.tools, Isometry::turn(grid, 1), UndoLabel("Rotate"));
            }
            QVERIFY(fixture.level() == moved);

            duplicateSelection(fixture.documents, fixture.tools);
            QCOMPARE(fixture.level().objects.size(), 4U);
            for (const EntityReference& copy : fixture.documents.selection().entities) {
                for (const EntityReference& target : getReferencedEntities(*fixture.level().findEntity(copy))) {
                    QVERIFY(fixture.documents.selection().containsEntity(target));
                }
            }
            QCOMPARE(fixture.errors, QStringList());
            fixture.documents.setHistoryIndex(0);
            QVERIFY(fixture.level() == level);
        }
    }

    void aGroupIsNotDroppedWhereOneOfItsUnitsCannotStand() {
        Level level = levelFromRows({"....#", "....."});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"player"}, {1, 0}};
        WorkspaceFixture fixture(level);
        fixture.tools.setTool(ToolId::SelectEntities);
        selectAll(fixture.documents, fixture.tools);
        fixture.drag(ToolId::SelectEntities, {0, 0}, {3, 0});
        QVERIFY(fixture.level() == level);
        fixture.drag(ToolId::SelectEntities, {0, 0}, {1, 0});
        QCOMPARE(fixture.level().units.at({"b"}).place, (Place{2, 0}));
    }

    void repeatedClicksStepThroughTheEntitiesOfATile() {
        Level level = createLevel();
        level.objects.emplace({"box"}, {.type = {"chest"}, .places = {{2, 2}}});
        level.regions[{"hall"}] = {.id = {"hall"}, .places = {{2, 2}}};
        WorkspaceFixture fixture(level);
        for (const char* const expected : {"box", "hall", "box"}) {
            fixture.click(ToolId::SelectEntities, {2, 2});
            QCOMPARE(fixture.documents.selection().entity.id, expected);
        }
    }

    void aKeyDroppedOnAUnitIsHeldAndMirrored() {
        WorkspaceFixture fixture(createLevel());
        fixture.tools.setBrush(&Brush::symmetry, fixture.tools.symmetries().front());
        fixture.click(ToolId::Unit, {1, 1});
        place(fixture, "key", {fixture.over({1, 1})});
        fixture.drag(ToolId::Unit, {1, 1}, {2, 5});
        for (const Place position : {Place{2, 5}, Place{6, 5}}) {
            QVERIFY(getAnchoredAt(fixture.level().objects, position).properties.at("holder") ==
                    PropertyValue(EntityReference::to<Unit>(fixture.level().unitAt(position)->id)));
        }
    }
};

ESCARP_TEST(EntityToolsTest)

} // namespace escarp::test

#include "entity_tools_test.moc"
