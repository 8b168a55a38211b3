#include "app/tools/entity_lookup.h"
#include "core/model/surface.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <random>

namespace escarp::test {

class PickingTest : public QObject {
    Q_OBJECT

    /// Creeps along the ray until it is inside something.
    static std::optional<double> firstSolid(const Level& level, const Ray& ray) {
        for (int step = 0; step < 8000; ++step) {
            const BoardPoint point = ray.at(step * 0.002);
            const Cell cell = level.grid().cellAt(point.plan());
            const PlanPoint centre = level.grid().centre(cell);
            const double height = point.z / level.settings.stepHeight;
            for (const Place place : {Place::at(cell, 0), Place::at(cell, 1)}) {
                const Tile tile = level.board.at(place);
                if (tile.exists() && height >= bottomHeight(level.board, place) &&
                    height <= topHeight(level, tile, {point.x - centre.x, point.y - centre.y})) {
                    return step * 0.002;
                }
            }
        }
        return std::nullopt;
    }

    /// Tests every unit.
    static const Unit* pickUnitByScan(const Level& level, const Ray& ray) {
        const auto ground = pickSurface(level, ray);
        double minDistance = ground ? ground->distance + 1e-3 : std::numeric_limits<double>::infinity();
        const Unit* nearestUnit = nullptr;
        const Unit* groundUnit = nullptr;
        for (const auto& [id, unit] : level.units) {
            const int size = level.footprintOf(unit.type);
            const double distance = findUnitDistance(ray, standingPoint(level, unit.type, unit.place), size);
            nearestUnit = distance < minDistance ? &unit : nearestUnit;
            minDistance = std::min(minDistance, distance);
            const CellRect cells{unit.place.cell(), {unit.place.x + size - 1, unit.place.y + size - 1}};
            groundUnit = ground && cells.contains(ground->place.cell()) ? &unit : groundUnit;
        }
        return nearestUnit != nullptr ? nearestUnit : groundUnit;
    }

private slots:
    void pickUnitEqualsAScanAsUnitsMove() {
        std::mt19937 random(5);
        std::uniform_real_distribution<double> coordinate(-10, 50);
        const auto createPlace = [&] {
            return Place{static_cast<int>(random() % 44), static_cast<int>(random() % 44)};
        };
        int hitCount = 0;
        for (const GridShape shape : allShapes) {
            Level level = flatLevel(40, 40, shape);
            level.rules.unitTypes = {{.id = {"small"}}, {.id = {"large"}}};
            level.rules.unitTypes.back().footprint = limits::footprint;
            for (int index = 0; index < 100; ++index) {
                level.board.set({index % 10 * 4, index / 10 * 4},
                                {static_cast<std::int16_t>(random() % 30), level.board.terrainKey({"grass"})});
                const UnitId id{std::to_string(index)};
                level.units[id] = {id, {index % 8 == 0 ? "large" : "small"}, {}, createPlace()};
            }
            for (int round = 0; round < 100; ++round) {
                level.units.at({std::to_string(random() % 100)}).place = createPlace();
                const BoardPoint origin{coordinate(random), coordinate(random), 2.0 + round % 20};
                const Unit& target = std::as_const(level.units).at({std::to_string(random() % 100)});
                const BoardPoint offset{coordinate(random) / 100, coordinate(random) / 100, 0.5};
                const BoardPoint aim = standingPoint(level, target.type, target.place) + offset - origin;
                const Ray ray{origin, aim * (1 / std::hypot(aim.x, aim.y, aim.z))};
                const Unit* const expected = pickUnitByScan(level, ray);
                QCOMPARE(pickUnit(level, level.units, ray), expected);
                hitCount += expected != nullptr ? 1 : 0;
            }
        }
        QVERIFY(hitCount > 100);
    }

    void aLookupVisitsOnlyNearbyAndChangedEntities() {
        Units units;
        Links links;
        for (int index = 0; index < 2500; ++index) {
            const Place place{index % 50 * 16, index / 50 * 16};
            const std::string id = std::to_string(index);
            units[{id}] = {{id}, {}, {}, place};
            links[{id}] = {.id = {id}, .from = {-100, -100}, .to = place};
        }
        const CellRect cells{{160, 0}, {161, 1}};
        QCOMPARE(lookUpEntitiesNear(units, cells), std::vector{units.findEntity("10")});
        QCOMPARE(lookUpEntitiesNear(links, cells), std::vector{links.findEntity("10")});

        EntityPlaceCache cache;
        QCOMPARE(cache.update(units), 2500U);
        QCOMPARE(cache.update(units), 0U);
        units.erase({"10"});
        units.at({"20"}).place = {161, 1};
        QCOMPARE(cache.update(units), 2U);
        QCOMPARE(cache.findEntitiesNear(cells).size(), 1U);
        QVERIFY(cache.findEntitiesNear(cells).front()->getId() == "20");
        QVERIFY(cache.findEntitiesNear({{320, 0}, {320, 0}}).empty());
    }

    void theMarchAgreesWithCreepingAlongTheRay() {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> share(-1, 1);
        int hits = 0;
        for (const GridShape shape : allShapes) {
            Level level = levelFromRows({"1 3052", "40 117", "215 03", "06124 ", "3 0125"}, shape);
            level.board.set({1, 1, 1}, {8, level.board.terrainKey({"grass"})});
            level.board.set({2, 3},
                            {1, level.board.terrainKey({"grass"}), level.board.detailKey({.ramp = Ramp{1, 3}})});
            for (int round = 0; round < 150; ++round) {
                const BoardPoint origin{2.5 + 6 * share(random), 2 + 6 * share(random), 4};
                const BoardPoint aim = BoardPoint{2.5 + 4 * share(random), 2 + 4 * share(random), 0} - origin;
                const Ray ray{origin, aim * (1 / std::hypot(aim.x, aim.y, aim.z))};
                const auto hit = pickSurface(level, ray);
                const auto expected = firstSolid(level, ray);
                QVERIFY(hit || !expected);
                QVERIFY(!expected || hit->distance < *expected + 1e-9);
                if (hit && (!expected || hit->distance < *expected - 0.002)) {
                    // The ray has clipped a corner between two steps of the creeping.
                    QVERIFY(firstSolid(level, {ray.at(hit->distance + 1e-7), ray.direction}) == 0.0);
                }
                hits += hit ? 1 : 0;
            }
        }
        QVERIFY(hits > 300);
    }

    void anActiveLayerPicksUnderADeck() {
        Level level = flatLevel(1, 1);
        level.board.set({0, 0, 1}, {5, level.board.terrainKey({"grass"})});
        QCOMPARE(pickSurface(level, {{0, 0, 9}})->place.layer, 1);
        QCOMPARE(pickSurface(level, {{0, 0, 9}}, 0)->place.layer, 0);
    }
};

ESCARP_TEST(PickingTest)

} // namespace escarp::test

#include "picking_test.moc"
