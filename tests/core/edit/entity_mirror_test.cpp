#include "core/edit/entity_edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <set>

namespace escarp::test {

class EntityMirrorTest : public QObject {
    Q_OBJECT

    /// Mirrors twice, as a drag does for its last event and its release.
    static void editMirrored(Level& level, const Symmetry& symmetry, const std::function<void(Transaction&)>& change) {
        Transaction edit(level);
        change(edit);
        mirrorEdit(edit, symmetry);
        mirrorEdit(edit, symmetry);
        edit.commit();
    }
    static void editMirrored(Level& level, const std::function<void(Transaction&)>& change) {
        editMirrored(level, symmetriesOf(level).front(), change);
    }

    /// The places of each entity in `store` after `isometry`, a link's in sorted order.
    static std::multiset<PlaceList> listPlaces(const Level& level, const EntityStore& store, const Isometry& isometry) {
        std::multiset<PlaceList> lists;
        for (const Entity& entity : store) {
            PlaceList places = getEntityPlaces(transformEntity(entity, level, isometry));
            if (store.getDefinition().placement == Placement::Connection) {
                std::ranges::sort(places);
            }
            lists.insert(places);
        }
        return lists;
    }

private slots:
    void ordersAndGoalReachTheTwin() {
        Level level = flatLevel(7, 3);
        RegionId gate;
        editMirrored(level, [&](Transaction& edit) {
            gate = addEntity(edit, Region{{}, "Gate", RegionKind::Objective, {"player"}, {{5, 1}}});
            edit.setEntity(Region{{"hill"}, "Hill", RegionKind::Objective, {}, {{3, 1}}});
            edit.setEntity(
                Unit{.id = {"a"}, .type = {"walk"}, .team = {"player"}, .orders = Orders::Objective, .goal = gate});
        });
        QCOMPARE(level.unitAt({6, 0})->orders, Orders::Objective);
        QCOMPARE(level.regions.at(level.unitAt({6, 0})->goal).places, (PlaceList{{1, 1}}));

        Unit unit = level.units.at({"a"});
        unit.orders = Orders::Hold;
        unit.goal = {"hill"};
        editMirrored(level, [&](Transaction& edit) { edit.setEntity(unit); });
        QCOMPARE(level.unitAt({6, 0})->orders, Orders::Hold);
        QCOMPARE(level.unitAt({6, 0})->goal.text, "hill");
    }

    void aLaneIsMirroredStopByStop() {
        Level level = flatLevel(7, 3);
        LaneId lane;
        editMirrored(level, [&](Transaction& edit) { lane = *addLane(edit, "West", {3, 0}); });
        QCOMPARE(level.lanes.size(), 1U);
        for (const Place stop : {Place{0, 1}, Place{3, 2}}) {
            editMirrored(level, [&](Transaction& edit) { QVERIFY(insertStops(edit, lane, SIZE_MAX, {&stop, 1})); });
        }
        Lane faster = level.lanes.at(lane);
        faster.wave.speed = 3;
        editMirrored(level, [&](Transaction& edit) { edit.setEntity(faster); });
        QCOMPARE(level.lanes.size(), 2U);
        const Lane twin =
            std::ranges::find_if(level.lanes, [&](const auto& entry) { return entry.first != lane; })->second;
        QCOMPARE(twin.stops, (PlaceList{{3, 0}, {6, 1}, {3, 2}}));
        QCOMPARE(twin.name, "West (2)");
        QCOMPARE(twin.wave.speed, 3);

        editMirrored(level, [&](Transaction& edit) { deleteEntity(edit, EntityReference::to<Lane>(lane)); });
        QVERIFY(level.lanes.empty());
    }

    void anEntityOnTheSameTilesIsNotATwin() {
        Level level = flatLevel(7, 3);
        for (const char* const name : {"fog", "music"}) {
            level.regions[{name}] = {.id = {name}, .name = name, .places = {{2, 0}, {4, 0}}};
            level.lanes[{name}] = {{name}, name, {{3, 0}, {3, 2}}};
        }
        editMirrored(level, [](Transaction& edit) {
            deleteEntity(edit, EntityReference::to<Region>({"music"}));
            deleteEntity(edit, EntityReference::to<Lane>({"music"}));
        });
        QVERIFY(level.regions.contains({"fog"}));
        QVERIFY(level.lanes.contains({"fog"}));
    }

    void lanesOnTheSameStopsArePairedByName() {
        Level level = flatLevel(7, 3);
        for (const std::string name : {"First", "Second", "Third"}) {
            level.lanes[{name}] = {{name}, name, {{0, 0}, {1, 2}}};
        }
        level.lanes[{"a"}] = {{"a"}, "First (2)", {{6, 0}, {5, 2}}};
        level.lanes[{"b"}] = {{"b"}, "Second (2)", {{6, 0}, {5, 2}}};
        editMirrored(level, [](Transaction& edit) { deleteEntity(edit, EntityReference::to<Lane>({"Second"})); });
        QVERIFY(!level.lanes.contains({"b"}));
        editMirrored(level, [](Transaction& edit) { deleteEntity(edit, EntityReference::to<Lane>({"Third"})); });
        QVERIFY(level.lanes.contains({"a"}));
    }

    void aOneWayLinkLeadsToTheMirroredEnd() {
        Level level = flatLevel(7, 3);
        level.links[{"a"}] = {.id = {"a"}, .from = {0, 0}, .to = {1, 2}};
        level.links[{"b"}] = {.id = {"b"}, .from = {5, 2}, .to = {6, 0}, .cost = Cost::points(3)};
        editMirrored(level, [](Transaction& edit) {
            edit.setEntity(Link{.id = {"a"}, .from = {0, 0}, .to = {1, 2}, .twoWay = false});
        });
        const Link expected{.id = {"b"}, .from = {6, 0}, .to = {5, 2}, .twoWay = false, .cost = Cost::points(3)};
        QVERIFY(level.links.at({"b"}) == expected);
    }

    void aTwinMovesWithItsTile() {
        Level level = flatLevel(7, 3);
        editMirrored(level, [](Transaction& edit) { edit.setEntity(Unit{{"a"}, {"walk"}, {"player"}, {0, 1}}); });
        editMirrored(level, [](Transaction& edit) {
            QVERIFY(moveTiles(edit, std::array{Place{0, 1}}, {Isometry::shift({}, {0, 1}, {1, 1})}));
        });
        QVERIFY(level.unitAt({5, 1}) != nullptr);
        QCOMPARE(level.units.size(), 2U);
    }

    void randomEditsKeepABoardSymmetric() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            Level level = flatLevel(8, 8, seed % 3 == 0 ? GridShape::HexFlatOdd : GridShape::Square);
            const std::vector<Symmetry> symmetries = symmetriesOf(level);
            const Symmetry& symmetry = symmetries[seed % symmetries.size()];
            const auto pickPlace = [&] {
                return Place{static_cast<int>(random() % 8), static_cast<int>(random() % 8)};
            };
            for (int step = 0; step < 25; ++step) {
                const Place first = pickPlace();
                const Place second = pickPlace();
                if (first == second || !level.board.at(first).exists() || !level.board.at(second).exists()) {
                    continue;
                }
                editMirrored(level, symmetry, [&](Transaction& edit) {
                    const Unit* const unit = level.unitAt(first);
                    if (const unsigned action = random() % 6; action == 0) {
                        eraseTiles(edit, {&first, 1});
                    } else if (action == 1) {
                        addEntity(edit, Lane{{}, "Lane", {first, second}});
                    } else if (action == 2) {
                        addEntity(edit, Link{.from = first, .to = second});
                    } else if (unit == nullptr) {
                        addEntity(edit, Unit{{}, {"walk"}, {"player"}, first});
                    } else {
                        deleteEntity(edit, EntityReference::to<Unit>(unit->id));
                    }
                });
                for (const EntityStore* const store : level.getEntityStores()) {
                    const auto original = listPlaces(level, *store, {});
                    const auto mirrored = listPlaces(level, *store, symmetry.images.front());
                    QVERIFY2(std::set(original.begin(), original.end()) == std::set(mirrored.begin(), mirrored.end()),
                             qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                }
            }
        }
    }
};

ESCARP_TEST(EntityMirrorTest)

} // namespace escarp::test

#include "entity_mirror_test.moc"
