#include "core/edit/clip.h"
#include "core/edit/entity_edits.h"
#include "core/edit/object_placement.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

class ObjectEditsTest : public QObject {
    Q_OBJECT

    static EntityReference referTo(const char* id) { return EntityReference::to<GameObject>({id}); }

    /// A chest at 1,1 that holds a key, and a door at 2,0 that the key opens.
    static Level createLevelWithKey() {
        Level level = flatLevel(9, 3);
        level.objects.emplace({"chest"}, {.type = {"chest"}, .places = {{1, 1}}});
        level.objects.emplace({"key"},
                              {.type = {"key"}, .places = {{1, 1}}, .properties = {{"holder", referTo("chest")}}});
        level.objects.emplace({"door"},
                              {.type = {"door"}, .places = {{2, 0}}, .properties = {{"key", referTo("key")}}});
        return level;
    }

private slots:
    void newIdsSpellNeitherKindNorPositionAndDifferBetweenBranches() {
        std::set<std::string> ids;
        for (int column = 0; column < 200; ++column) {
            Level branch = flatLevel(1, 1);
            Transaction edit(branch);
            const std::string id =
                addEntity(edit, Unit{.type = {"walk"}, .team = {"player"}, .place = {column, 0}}).text;
            QVERIFY(QRegularExpression("^unit-[0-9a-z]{5}$").match(QString::fromStdString(id)).hasMatch());
            QVERIFY(ids.insert(id).second);
        }
    }

    void anIdIsUniqueAcrossStores() {
        Level level = createLevelWithKey();
        Transaction edit(level);
        const std::string firstId = generateEntityId(level, Unit{}).text;
        QVERIFY(renameEntity(edit, referTo("door"), firstId));
        const UnitId unit = addEntity(edit, Unit{});
        QVERIFY(unit.text != firstId);
        QCOMPARE(renameEntity(edit, EntityReference::to<Unit>(unit), "key").error().code, "duplicate-id");
        for (const std::string& invalid :
             {std::string(), std::string("a b"), std::string("a.b"), std::string(129, 'a')}) {
            QCOMPARE(renameEntity(edit, referTo("key"), invalid).error().code, "invalid-id");
        }
        QCOMPARE(renameEntity(edit, referTo("key"), "Schlüssel_1")->id, "Schlüssel_1");
    }

    void aHeldKeyMovesWithItsHolderAndOutlivesItsOwnTile() {
        Level level = createLevelWithKey();
        Transaction edit(level);
        setEntitiesWithHeldObjects(edit, transformEntities(level, std::array{*level.findEntity(referTo("chest"))},
                                                           {Isometry::shift({}, {}, {2, 1})}));
        QCOMPARE(level.objects.at({"key"}).places, (PlaceList{{3, 2}}));

        GameObject key = level.objects.at({"key"});
        key.places = {{0, 0}};
        edit.setEntity(key);
        eraseTiles(edit, std::array{Place{0, 0}});
        QCOMPARE(level.objects.at({"key"}).places, (PlaceList{{3, 2}}));
        eraseTiles(edit, std::array{Place{3, 2}});
        QCOMPARE(level.objects.size(), 1U);
    }

    void entitiesLandOnTheNearestSurface() {
        Level level = flatLevel(4, 1);
        level.board.set({2, 0, 1}, {4, level.board.terrainKey({"grass"})});
        const std::array entities{Entity::from(GameObject{.places = {{0, 0}}}),
                                  Entity::from(GameObject{.places = {{1, 0}}})};
        const std::vector<Entity> moved = transformEntities(level, entities, {Isometry::shift({}, {}, {2, 0}), 1});
        QCOMPARE(getEntityPlaces(moved[0]), (PlaceList{{2, 0, 1}}));
        QCOMPARE(getEntityPlaces(moved[1]), (PlaceList{{3, 0}}));
        QCOMPARE(checkEntitiesOnTiles(level, transformEntities(level, entities, {Isometry::shift({}, {}, {3, 0})}))
                     .error()
                     .message(),
                 "there is no tile at 4,0");
    }

    void pastedEntitiesReferToEachOtherAndLeaveTheTilesAlone() {
        Level level = createLevelWithKey();
        const Level clip =
            createEntityClip(level, std::array{*level.findEntity(referTo("key")), *level.findEntity(referTo("door"))});
        Transaction edit(level);
        QCOMPARE(pasteEntities(edit, clip, {Isometry::shift({}, {}, {4, 0})})->size(), 2U);
        const GameObject& key = getAnchoredAt(level.objects, {5, 1});
        QVERIFY(key.properties.empty()); // The chest was not copied.
        QVERIFY(getAnchoredAt(level.objects, {6, 0}).properties.at("key") ==
                PropertyValue(EntityReference::to<GameObject>(key.id)));
        QVERIFY(level.board == edit.before().board);
    }

    void objectsOfDifferentTypesAreNotTwins() {
        Level level = createLevelWithKey();
        level.objects.emplace({"other"}, {.type = {"village"}, .places = {{7, 1}}});
        level.objects.emplace({"gate"}, {.type = {"door"}, .placement = Placement::Edge, .places = {{6, 0}}});
        Transaction edit(level);
        deleteEntities(edit, std::array{referTo("chest"), referTo("door")});
        mirrorEdit(edit, symmetriesOf(level).front());
        QVERIFY(level.objects.contains({"other"}));
        QVERIFY(level.objects.contains({"gate"}));
    }

    void aRowOfTwinsMovesAlongItself() {
        Level level = flatLevel(9, 1);
        for (const int column : {0, 1, 7, 8}) {
            level.objects.emplace({std::to_string(column)}, {.type = {"chest"}, .places = {{column, 0}}});
        }
        Transaction edit(level);
        setEntitiesWithHeldObjects(
            edit, transformEntities(level, std::array{*level.findEntity(referTo("0")), *level.findEntity(referTo("1"))},
                                    {Isometry::shift({}, {}, {1, 0})}));
        mirrorEdit(edit, symmetriesOf(level).front());
        QCOMPARE(level.objects.at({"8"}).places, (PlaceList{{7, 0}}));
        QCOMPARE(level.objects.at({"7"}).places, (PlaceList{{6, 0}}));
    }

    void aDoorSpansItsCorridor() {
        QCOMPARE(chooseBarrierFacing(levelFromRows({"###", "...", "###"}), {1, 1}, 3) % 2, 0);
        QCOMPARE(chooseBarrierFacing(levelFromRows({"...", "5.5", "..."}), {1, 1}, 0) % 2, 1);
        QCOMPARE(chooseBarrierFacing(levelFromRows({".#.", ".#.", ".#."}), {1, 1}, 3) % 2, 0);
        QCOMPARE(chooseBarrierFacing(levelFromRows({"...", "~~~", "..."}), {1, 1}, 3) % 2, 0);
        QCOMPARE(chooseBarrierFacing(levelFromRows({".~.", ".~.", ".~."}), {1, 1}, 0) % 2, 1);
        QCOMPARE(chooseBarrierFacing(flatLevel(3, 3), {1, 1}, 3), 3);
        for (int shape = 1; shape < 5; ++shape) {
            for (Side side = 0; side < 3; ++side) {
                Level level = flatLevel(5, 5, static_cast<GridShape>(shape));
                for (const Side flank : {1, 2, 4, 5}) {
                    level.board.set(Place::at(level.grid().neighbour({2, 2}, (side + flank) % 6), 0), {});
                }
                QCOMPARE(chooseBarrierFacing(level, {2, 2}, 4) % 3, side);
            }
        }
    }

    void anEdgeIsTheSameFromBothSides() {
        Level level = flatLevel(3, 1);
        level.objects.emplace({"gate"}, {.type = {"door"}, .placement = Placement::Edge, .places = {{0, 0}}});
        GameObject other{.type = {"door"}, .placement = Placement::Edge, .places = {{1, 0}}, .side = 2};
        QVERIFY(findConflictingObject(level, other) != nullptr);
        other.side = 0;
        QVERIFY(findConflictingObject(level, other) == nullptr);
    }

    void aLockedEntityIsNeitherMovedNorRemoved() {
        Level level = createLevelWithKey();
        const EntityKindFilter filter{.locked = {EntityKind::ofObjectType({"door"})}};
        std::vector<Place> places{{1, 1}, {2, 0}};
        removeLockedPlaces(level, filter, places);
        QCOMPARE(places, (PlaceList{{1, 1}}));
        Transaction edit(level);
        deleteEntity(edit, referTo("key"));
        QVERIFY(checkLockedEntities(edit, filter));
        eraseTiles(edit, std::array{Place{2, 0}});
        QCOMPARE(checkLockedEntities(edit, filter).error().code, "locked");
    }
};

ESCARP_TEST(ObjectEditsTest)

} // namespace escarp::test

#include "object_edits_test.moc"
