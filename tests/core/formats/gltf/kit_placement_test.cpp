#include "app/storage/asset_files.h"
#include "core/art/kit_connections.h"
#include "core/art/model_bindings.h"
#include "core/art/model_resolver.h"
#include "tests/core/formats/gltf/model_kits.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class KitPlacementTest : public QObject {
    Q_OBJECT

    using Placements = std::vector<ModelPlacement>;

    static Placements placeLevel(const Level& level) {
        const ModelResolver resolver(level);
        Placements placements;
        for (const Place key : level.board.chunkKeys()) {
            std::ranges::copy(resolver.placeChunk(level, key, -1), std::back_inserter(placements));
        }
        return placements;
    }
    static Placements filterPlacements(Placements placements, ModelUse use, Place place) {
        std::erase_if(placements,
                      [&](const auto& placement) { return placement.use != use || placement.place != place; });
        return placements;
    }
    static const ModelAsset& getAsset(const Level& level, const ModelPlacement& placement) {
        return level.rules.art->models.assets[placement.assetIndex];
    }
    /// The point of the placed model's tile space that lies over `plan`.
    static Float3 toTileSpace(const Level& level, const ModelPlacement& placement, PlanPoint plan) {
        const double z = level.settings.rows == RowDirection::North ? -plan.y : plan.y;
        return rotateAboutY(
            {static_cast<float>(plan.x - placement.position[0]), 0, static_cast<float>(z - placement.position[2])},
            -placement.yaw);
    }

    /// Probes the mesh itself, so it relies on no inferred connection.
    SurfaceSample probeSurface(const Level& level, const ModelPlacement& placement, PlanPoint plan) {
        const ModelAsset& asset = getAsset(level, placement);
        if (!m_fittedModels.contains(asset.path)) {
            m_fittedModels[asset.path] = applyFit(*m_assets.loadModel(asset.path).value(), asset);
        }
        SurfaceSample sample = probeFromAbove(m_fittedModels[asset.path], toTileSpace(level, placement, plan)).value();
        sample.height = sample.height * placement.scale[1] + static_cast<float>(placement.position[1]);
        return sample;
    }

    /// The first edge at which the meshes on its two sides differ in height or material. Empty if there is none.
    QString findSeam(const Level& level) {
        std::map<Place, ModelPlacement> surfaces;
        for (const ModelPlacement& placement : placeLevel(level)) {
            surfaces.try_emplace(placement.place, placement);
        }
        const Grid& grid = level.grid();
        for (const auto& [place, placement] : surfaces) {
            for (Side side = 0; side < grid.sideCount() / 2; ++side) {
                const auto neighbour = surfaces.find(Place::at(grid.neighbour(place.cell(), side), 0));
                for (const double along :
                     neighbour != surfaces.end() ? std::vector{-0.08, 0.08, 0.26} : std::vector<double>()) {
                    const auto getPoint = [&](double outward) {
                        const PlanPoint centre = grid.centre(place.cell());
                        const PlanPoint normal = grid.normal(side);
                        return PlanPoint{centre.x + normal.x * outward - normal.y * along,
                                         centre.y + normal.y * outward + normal.x * along};
                    };
                    const SurfaceSample near = probeSurface(level, placement, getPoint(0.4995));
                    const SurfaceSample far = probeSurface(level, neighbour->second, getPoint(0.5005));
                    if (std::abs(near.height - far.height) > 0.02F || !isSameMaterial(near.colour, far.colour)) {
                        return QString::fromStdString(getAsset(level, placement).name + " at " + place.toString() +
                                                      " and " + getAsset(level, neighbour->second).name);
                    }
                }
            }
        }
        return {};
    }

    /// Paints pairs of adjacent cells, across the corner of four chunks, as some kits have no piece for a lone cell.
    static void paintRandomly(Level& level, const char* terrain, std::mt19937& random) {
        level.board = {};
        for (int index = 0; index < 64; ++index) {
            setTile(level, {index % 8 - 4, index / 8 - 4}, "grass");
        }
        for (auto count = 3 + random() % 16; count > 0; --count) {
            const Cell cell{static_cast<int>(random() % 6) - 3, static_cast<int>(random() % 6) - 3};
            const auto side = static_cast<Side>(random() % level.grid().sideCount());
            setTile(level, Place::at(cell, 0), terrain);
            setTile(level, Place::at(level.grid().neighbour(cell, side), 0), terrain);
        }
    }

    AssetSource m_assets = createAssetSource();
    std::map<std::string, ModelData> m_fittedModels;
    Level m_valley;

private slots:
    void initTestCase() { m_valley = createKitLevel(valleyKitDirectory, 5); }

    void squarePiecesMeetWithoutSeams() {
        std::mt19937 random(1);
        for (int round = 0; round < 24; ++round) {
            Level level = m_valley;
            level.settings.rows = round % 2 == 0 ? RowDirection::North : RowDirection::South;
            paintRandomly(level, std::array{"road", "river", "water"}[round % 3], random);
            QCOMPARE(findSeam(level), "");
        }
        Level level = m_valley; // A kit that lacks a piece does leave a seam.
        removeModels(level.rules.art.detach().models, {{"road-end"}});
        setTile(level, {1, 1}, "road");
        setTile(level, {2, 1}, "road");
        QVERIFY(!findSeam(level).isEmpty());
    }

    void publicHexRoadsMeetWithoutSeams() {
        ESCARP_NEEDS_CORPUS();
        Level level = createKitLevel(corpusPath("art/medieval-hexagons"), 1, GridShape::HexFlatOdd);
        std::mt19937 random(2);
        for (int round = 0; round < 16; ++round) {
            level.settings.grid = Grid(static_cast<GridShape>(1 + round % 4));
            level.settings.rows = round / 4 % 2 == 0 ? RowDirection::North : RowDirection::South;
            paintRandomly(level, "road", random);
            QCOMPARE(findSeam(level), "");
        }
    }

    void hexPiecesPointAtExactlyTheirRoadNeighbours() {
        Level level = flatLevel(1, 1);
        ModelArt& art = level.rules.art.detach().models;
        for (unsigned mask = 0; mask < 64; ++mask) {
            const auto rotateMask = [mask](unsigned turns) { return (mask << turns | mask >> (6 - turns)) & 63U; };
            if (std::ranges::all_of(std::array{1U, 2U, 3U, 4U, 5U},
                                    [&](unsigned turns) { return rotateMask(turns) >= mask; })) {
                ModelAsset& asset = art.assets.emplace_back({.id = {std::to_string(mask)}, .role = ModelRole::Top});
                for (unsigned side = 0; side < 6; ++side) {
                    asset.sides.emplace_back((mask >> side & 1U) != 0 ? "road" : "");
                }
            }
        }
        art.bindings.push_back({.subjectId = "road", .connection = "road"});
        std::ranges::transform(art.assets, std::back_inserter(art.bindings.back().models), &ModelAsset::id);
        std::mt19937 random(3);
        for (int round = 0; round < 32; ++round) {
            level.settings.grid = Grid(static_cast<GridShape>(1 + round % 4));
            level.settings.rows = round / 4 % 2 == 0 ? RowDirection::North : RowDirection::South;
            paintRandomly(level, "road", random);
            const Placements placements = placeLevel(level);
            QVERIFY(placements.size() >= 2);
            for (const ModelPlacement& placement : placements) {
                for (Side side = 0; side < 6; ++side) {
                    const Cell cell = level.grid().neighbour(placement.place.cell(), side);
                    const auto [x, y, z] = toTileSpace(level, placement, level.grid().centre(cell));
                    const int ownSide = (qRound(std::atan2(-z, x) * 3 / std::numbers::pi) + 6) % 6;
                    QCOMPARE(getAsset(level, placement).sides[ownSide] == "road",
                             level.board.at(Place::at(cell, 0)).terrain == level.board.terrainKey({"road"}));
                }
            }
        }
    }

    void aBridgeJoinsRoadAndRiverAndARiverEntersALake() {
        Level level = m_valley;
        for (int index = 0; index < 4; ++index) {
            setTile(level, {2, index}, "river");
            setTile(level, {index, 1}, "road");
        }
        setTile(level, {2, 1}, "bridge");
        QCOMPARE(findSeam(level), "");
        setTile(level, {2, 4}, "water");
        const auto getModelName = [&](Place place) {
            return getAsset(level, filterPlacements(placeLevel(level), ModelUse::Surface, place).at(0)).name;
        };
        QCOMPARE(getModelName({2, 3}), "river-straight");
        QVERIFY(getModelName({1, 4}).starts_with("coast"));
        setTile(level, {1, 4}, "grass", 2); // A cliff has no beach.
        QVERIFY(getModelName({1, 4}).starts_with("grass"));
    }

    void anEditChangesOnlyNearbyPlacements() {
        std::mt19937 random(4);
        Level level = m_valley;
        for (int round = 0; round < 12; ++round) {
            paintRandomly(level, "water", random);
            const auto placeDistantTiles = [&] {
                Placements placements = placeLevel(level);
                std::erase_if(placements, [](const ModelPlacement& placement) {
                    return std::max(std::abs(placement.place.x), std::abs(placement.place.y)) <=
                           ModelResolver::influenceRadius;
                });
                return placements;
            };
            const Placements before = placeDistantTiles();
            setTile(level, {0, 0}, round % 2 == 0 ? "water" : "road", round % 3);
            QVERIFY(placeDistantTiles() == before);
        }
    }

    void columnsStackWithoutGapsToAnyHeight() {
        for (const int height : {1, 2, 7, limits::height}) {
            Level level = m_valley;
            setTile(level, {0, 0}, "grass", height);
            const Placements pieces = filterPlacements(placeLevel(level), ModelUse::Column, {0, 0});
            QVERIFY(pieces.size() <= 16);
            double bottom = height * 0.25 - 0.25;
            for (const ModelPlacement& piece : pieces) {
                QVERIFY(std::abs(piece.position[1] - bottom) < 1e-3);
                bottom -= 0.5 * piece.scale[1];
            }
            QVERIFY(std::abs(bottom + 0.25) < 1e-3);
            QVERIFY(filterPlacements(placeLevel(level), ModelUse::Column, {2, 2}).empty());
        }
    }

    void rampsRiseTowardsTheirHighSideAndWallsReachTheirHeight() {
        for (int round = 0; round < 8; ++round) {
            Level level = m_valley;
            level.settings.rows = round < 4 ? RowDirection::North : RowDirection::South;
            const Side side = round % 4;
            setTile(level, {0, 0}, "grass", 1, {.ramp = Ramp{side, 2}});
            setTile(level, {2, 2}, "grass", 0, {.walls = {{side, {.height = 5}}}});
            const PlanPoint normal = level.grid().normal(side);
            const ModelPlacement ramp = filterPlacements(placeLevel(level), ModelUse::Surface, {0, 0}).at(0);
            QCOMPARE(qRound(100 * probeSurface(level, ramp, {0.4 * normal.x, 0.4 * normal.y}).height), 70);
            const ModelPlacement wall = filterPlacements(placeLevel(level), ModelUse::Wall, {2, 2}).back();
            QCOMPARE(qRound(100 * (wall.position[1] + 0.5 * wall.scale[1])), 125);
            QCOMPARE(qRound(100 * toTileSpace(level, wall, {2, 2})[0]), -50);
        }
    }

    void stateAndTeamSelectTheModel() {
        Level level = m_valley;
        ModelArt& art = level.rules.art.detach().models;
        bindModel(art, {.subject = ModelSubject::ObjectType, .subjectId = "door", .conditionKey = "open"},
                  {"door-open"});
        bindModel(art, {.subject = ModelSubject::UnitType, .subjectId = "walk"}, {"soldier-blue"});
        bindModel(art, {.subject = ModelSubject::UnitType, .subjectId = "walk", .team = {"enemy"}}, {"soldier-red"});
        const ModelResolver resolver(level);
        GameObject door{.id = {"gate"}, .type = {"door"}, .places = {{1, 1}}};
        QCOMPARE(getAsset(level, resolver.placeObject(level, door).at(0)).name, "door");
        door.properties["open"] = true;
        QCOMPARE(getAsset(level, resolver.placeObject(level, door).at(0)).name, "door-open");
        QCOMPARE(getAsset(level, resolver.placeUnit({"walk"}, {"player"}, {}, {}, 0, 1).value()).name, "soldier-blue");
        QCOMPARE(getAsset(level, resolver.placeUnit({"walk"}, {"enemy"}, {}, {}, 0, 1).value()).name, "soldier-red");
    }
};

ESCARP_TEST(KitPlacementTest)

} // namespace escarp::test

#include "kit_placement_test.moc"
