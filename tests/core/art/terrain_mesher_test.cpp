#include "core/art/terrain_mesher.h"
#include "core/art/variation.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <random>
#include <set>

namespace escarp::test {

class TerrainMesherTest : public QObject {
    Q_OBJECT

    using Kind = TerrainFace::Kind;
    using Vector = std::array<double, 3>;

    struct MeshTotals {
        std::map<Kind, int> faceCounts{};
        std::map<Kind, double> areas{};
        /// By the divergence theorem along each axis. All three are the volume if the faces enclose it and face
        /// outwards.
        Vector volumes{};
        double maxHeight = -1e9;

        void addFace(const TerrainFace& face, PlanPoint origin, double floorHeight) {
            const auto getCorner = [&](std::size_t index) {
                const RaisedPoint point = face.corners[index];
                maxHeight = std::max(maxHeight, point.height);
                return Vector{origin.x + point.plan.x, origin.y + point.plan.y, point.height - floorHeight};
            };
            ++faceCounts[face.kind];
            for (std::size_t index = 2; index < face.corners.size(); ++index) {
                const Vector a = getCorner(0);
                const Vector b = getCorner(index - 1);
                const Vector c = getCorner(index);
                Vector area{};
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    const std::size_t u = (axis + 1) % 3;
                    const std::size_t v = (axis + 2) % 3;
                    area[axis] = ((b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u])) / 2;
                    volumes[axis] += area[axis] * (a[axis] + b[axis] + c[axis]) / 3;
                }
                areas[face.kind] += std::hypot(area[0], area[1], area[2]);
            }
        }
    };

    static MeshTotals meshLevel(const Level& level, TerrainMeshOptions options, int lodLevel = 0) {
        std::set<BlockKey> keys;
        for (const Place chunk : level.board.chunkKeys()) {
            keys.insert(BlockKey::holding(chunk, lodLevel));
        }
        MeshTotals totals;
        for (const BlockKey key : keys) {
            TerrainMesher(level, options).meshBlock(key, [&](const TerrainFace& face) {
                totals.addFace(face, level.grid().centre(key.origin()),
                               options.floorHeight * level.settings.stepHeight);
            });
        }
        return totals;
    }

    static Level makeEmptyLevel(GridShape shape = GridShape::Square) {
        Level level = flatLevel(0, 0, shape);
        level.settings.stepHeight = 1;
        return level;
    }

    static void setTile(Level& level, Place place, int height, const TileDetail& detail = {}) {
        level.board.set(place, {static_cast<std::int16_t>(height), level.board.terrainKey({"grass"}),
                                level.board.detailKey(detail)});
    }

    /// Three layers around the origin, so across four blocks. Returns the volume above a floor at -1.
    static double fillRandomly(Level& level, unsigned seed) {
        std::mt19937 random(seed);
        const auto getRandom = [&](unsigned bound) { return static_cast<int>(random() % bound); };
        double volume = 0;
        for (int index = 0; index < 3 * 49; ++index) {
            const Place place{index % 7 - 3, index / 7 % 7 - 3, index / 49};
            const int height = place.layer * 9 + getRandom(4);
            TileDetail detail{.thickness = 1 + getRandom(3)};
            if (!level.grid().isHex() && getRandom(2) == 0) {
                detail.ramp = Ramp{getRandom(4), 1 + getRandom(2)};
            }
            if (getRandom(5) > 0) {
                setTile(level, place, height, detail);
                volume +=
                    (place.layer == 0 ? height + 1 : detail.thickness) + (detail.ramp ? detail.ramp->rise / 2.0 : 0);
            }
        }
        return volume * (level.grid().isHex() ? std::numbers::sqrt3 / 2 : 1);
    }

private slots:
    void joinedLayersEncloseTheTiles() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Level level = makeEmptyLevel(static_cast<GridShape>(seed < 15 ? seed % 5 : 0));
            const double expected = fillRandomly(level, seed);
            for (const double volume : meshLevel(level, {.floorHeight = -1, .joinsLayers = true}).volumes) {
                QCOMPARE(volume, expected);
            }
        }
    }

    /// The layers of these boards do not touch, so only the undersides and the overlap of merged tops may differ.
    void viewportAndExportOptionsGiveTheSameSurface() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Level level = makeEmptyLevel(static_cast<GridShape>(seed < 15 ? seed % 5 : 0));
            fillRandomly(level, seed);
            MeshTotals separate = meshLevel(level, {.floorHeight = -1, .mergesTops = true});
            MeshTotals joined = meshLevel(level, {.floorHeight = -1, .joinsLayers = true});
            QCOMPARE(separate.areas[Kind::Cliff], joined.areas[Kind::Cliff]);
            QVERIFY(std::abs(separate.areas[Kind::Top] / joined.areas[Kind::Top] - 1) < 0.005);
            QCOMPARE(separate.faceCounts[Kind::Underside], 0);
        }
    }

    void anotherLayerHidesFacesOnlyWhenLayersAreJoined() {
        Level level = makeEmptyLevel();
        setTile(level, {0, 0}, 0);
        setTile(level, {1, 0}, 2);
        setTile(level, {0, 0, 1}, 3, {.thickness = 3});
        MeshTotals joined = meshLevel(level, {.floorHeight = -1, .joinsLayers = true});
        QCOMPARE(joined.faceCounts[Kind::Top], 2);
        QCOMPARE(joined.faceCounts[Kind::Underside], 0);
        QCOMPARE(joined.areas[Kind::Cliff], 3 * 1 + 3 * 3 + 3 * 3 + 1.0);
        MeshTotals separate = meshLevel(level, {.floorHeight = -1});
        QCOMPARE(separate.faceCounts[Kind::Top], 3);
        QCOMPARE(separate.areas[Kind::Cliff], 3 * 1 + 3 * 3 + 2 + 4 * 3.0);
    }

    void flatGroundMergesIntoOneTop() {
        MeshTotals totals = meshLevel(flatLevel(32, 32), {.floorHeight = -1, .mergesTops = true});
        QCOMPARE(totals.faceCounts[Kind::Top], 1);
        QCOMPARE(totals.faceCounts[Kind::Cliff], 4 * 32);
    }

    void aCoarseColumnHasTheHighestOfItsTiles() {
        Level level = flatLevel(8, 8);
        level.settings.stepHeight = 1;
        setTile(level, {5, 6}, 3, {.walls = {{0, {}}}});
        MeshTotals totals = meshLevel(level, {.floorHeight = -1, .includesWalls = true}, 2);
        QCOMPARE(totals.faceCounts[Kind::Top], 4);
        QCOMPARE(totals.faceCounts[Kind::Wall], 0);
        for (const double volume : totals.volumes) {
            QCOMPARE(volume, 8 * 8 + 4 * 4 * 3.0);
        }
    }

    void onlyASolidWallHasFullHeight() {
        Level level = makeEmptyLevel();
        level.rules.movementTypes.push_back({{"fly"}});
        const TraversalOverride open{.access = Access::Open};
        const TraversalOverride closed{.access = Access::Closed};
        const std::vector<std::pair<Wall, double>> cases{
            {{}, 0.5},
            {{.traversal = {open, {{{"walk"}, closed}, {{"fly"}, closed}}}}, 0.5},
            {{.traversal = {{}, {{{"deleted"}, open}}}}, 0.5},
            {{.traversal = {{}, {{{"fly"}, open}}}}, 0.25},
            {{.traversal = {open}}, 0.25},
            {{.direction = WallDirection::Entering}, 0.25}};
        for (const auto& [wall, expected] : cases) {
            setTile(level, {3, 4}, 2, {.walls = {{1, wall}}});
            MeshTotals inBlock = meshLevel(level, {.includesWalls = true});
            QCOMPARE(inBlock.maxHeight, 2 + expected);
            MeshTotals alone;
            TerrainMesher::meshWall(level, {3, 4}, 1, wall,
                                    [&](const TerrainFace& face) { alone.addFace(face, {}, 2); });
            QCOMPARE(alone.areas[Kind::Wall], inBlock.areas[Kind::Wall]);
            for (const double volume : alone.volumes) {
                QCOMPARE(volume, 0.09 * expected);
            }
        }
    }

    void aStraightWallHasNoNotchesBetweenTiles() {
        Level level = makeEmptyLevel();
        for (int x = 30; x < 34; ++x) {
            setTile(level, {x, 0}, 0, {.walls = {{1, {}}}});
        }
        // Only the two ends are mitred, and each loses half a square of the wall's thickness.
        QCOMPARE(meshLevel(level, {.includesWalls = true}).volumes[2], (4 * 0.1 - 0.01) * 0.5);
    }

    void theVariationHashIsDefinedAtTheCoordinateLimit() {
        // Signed overflow does not compile in a constant expression.
        constexpr std::uint32_t hash = hashCellPosition({limits::coordinate, -limits::coordinate});
        constexpr std::int64_t limit = limits::coordinate;
        QCOMPARE(hash, static_cast<std::uint32_t>(limit * 73 - limit * 151 - limit * limit * 17));
    }
};

ESCARP_TEST(TerrainMesherTest)

} // namespace escarp::test

#include "terrain_mesher_test.moc"
