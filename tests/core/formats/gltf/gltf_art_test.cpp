#include "app/storage/asset_files.h"
#include "core/art/model_geometry.h"
#include "core/formats/game/game_format.h"
#include "core/formats/gltf/gltf_format.h"
#include "core/formats/gltf/model_reader.h"
#include "core/model/level_art.h"
#include "tests/core/formats/gltf/model_kits.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMatrix4x4>
#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

#include <random>

namespace escarp::test {

class GltfArtTest : public QObject {
    Q_OBJECT

    static WrittenLevel writeWithAssets(const Level& level) {
        WriteContext context;
        context.assets = createAssetSource();
        // A sheet of two tiles: red above green, then all blue.
        context.assets.loadImage = [](const std::string& /*path*/) {
            Image image{8, 4};
            for (int index = 0; index < 32; ++index) {
                const Image::Pixel left = index < 16 ? Image::Pixel{255, 0, 0, 255} : Image::Pixel{0, 255, 0, 255};
                image.pixels[index] = index % 8 < 4 ? left : Image::Pixel{0, 0, 255, 255};
            }
            return std::make_shared<const Image>(image);
        };
        return writeGltf(level, context).value();
    }
    static QJsonObject parseJsonChunk(const std::string& bytes) {
        return QJsonDocument::fromJson(QByteArray(&bytes[20], qFromLittleEndian<qint32>(&bytes[12]))).object();
    }
    static ModelData readExport(const Level& level) {
        ModelImageCache images;
        return readModel(writeWithAssets(level).bytes, {}, images).value();
    }
    static Level createTiledLevel(GridShape shape) {
        Level level = levelFromRows({"02~", "000"}, shape);
        ArtLibrary& art = level.rules.art.detach();
        Tileset& tileset = art.tilesets.emplace_back();
        tileset.id = {"sheet"};
        tileset.path = "/sheet.png";
        tileset.tileSize = {4, 4};
        tileset.imageSize = {8, 4};
        art.terrains[{"grass"}] = {.top = {{{"sheet"}, 0}}, .side = {{{"sheet"}, 1}}};
        art.sprites[{ArtSubjectKind::UnitType, "walk"}] = {{"sheet"}, 0};
        art.sprites[{ArtSubjectKind::Prop, "tree"}] =
            art.sprites[{ArtSubjectKind::ObjectType, "door"}] = {{"sheet"}, 1};
        return level;
    }
    /// Every terrain of `level` at random heights, with ramps, walls, props, a deck, a unit and an entity.
    static Level scatterContent(Level level, unsigned seed) {
        std::mt19937 random(seed);
        for (int index = 0; index < 36; ++index) {
            TileDetail detail{.prop = {random() % 8 == 0 ? "tree" : ""}};
            if (!level.grid().isHex() && random() % 6 == 0) {
                detail.ramp = Ramp{index % 4, 2};
            }
            if (random() % 5 == 0) {
                detail.walls[index % 4].height = 1 + index % 3;
            }
            setTile(level, {index % 6, index / 6},
                    level.rules.terrains[random() % level.rules.terrains.size()].id.text.c_str(),
                    static_cast<int>(random() % 4), detail);
        }
        setTile(level, {1, 1, 1}, "grass", 9);
        level.units[{"ann"}] = {{"ann"}, {"walk"}, {"enemy"}, {0, 3}};
        level.objects.emplace({"gate"}, {.type = {"door"}, .placement = Placement::Edge, .places = {{2, 2}}});
        return level;
    }

private slots:
    void theKhronosValidatorAcceptsArt() {
        ESCARP_NEEDS_PROGRAM("node");
        const QString validator = ESCARP_SOURCE_DIR "/build/gltf-validator/node_modules/gltf-validator";
        if (!QFileInfo::exists(validator)) {
            QSKIP("packaging/test.sh installs the glTF validator");
        }
        std::vector levels{createKitLevel(valleyKitDirectory, 1), createTiledLevel(GridShape::Square),
                           createTiledLevel(GridShape::HexFlatOdd)};
        if (!corpusPath({}).isEmpty()) {
            levels.push_back(createKitLevel(corpusPath("art/mini-arena"), 1));
            levels.push_back(createKitLevel(corpusPath("art/medieval-hexagons"), 1, GridShape::HexPointyEven));
        }
        const TemporaryDirectory directory;
        QStringList arguments{ESCARP_SOURCE_DIR "/tests/core/formats/peers/validate_glb.js", validator};
        for (unsigned seed = 0; const Level& level : levels) {
            ++seed;
            arguments << directory.write(QString::number(seed),
                                         QByteArray::fromStdString(writeWithAssets(scatterContent(level, seed)).bytes));
        }
        QString report = directory.run("node", arguments).out;
        report.remove(QRegularExpression(".* IMAGE_NPOT_DIMENSIONS .*\n")); // Only a remark.
        QCOMPARE(report, QString("validated %1\n").arg(levels.size()));
    }

    void repeatedModelsShareAMeshAndLieWhereTheyArePainted() {
        Level level = createKitLevel(valleyKitDirectory, 12);
        for (int y = 0; y < 12; ++y) {
            setTile(level, {3, y}, "river");
        }
        const QJsonObject json = parseJsonChunk(writeWithAssets(level).bytes);
        QCOMPARE(json["nodes"].toArray().size(), 2 + 144);
        QCOMPARE(json["meshes"].toArray().size(), 5); // Three of grass, and a straight and an end of river.
        QCOMPARE(json["materials"].toArray().size(), 1);
        const ModelData model = readExport(level);
        QCOMPARE(qRound(100 * probeFromAbove(model, {3, 0, -4.49F})->height), -11);
        QCOMPARE(qRound(100 * probeFromAbove(model, {3.49F, 0, -4})->height), 0);
    }

    void theGameExportPlacesModelsAsTheGltfExportDoes() {
        Level level = createKitLevel(valleyKitDirectory, 2);
        setTile(level, {0, 0}, "road", 1, {.ramp = Ramp{1, 2}});
        setTile(level, {0, 1}, "road", 3, {.walls = {{1, {.height = 5}}}, .prop = {"tree"}});
        findById(level.rules.art.detach().models.assets, ModelId{"tree"})->pivot = {0.1, 0.2, 0.3};
        const QJsonObject art = QJsonDocument::fromJson(writeGameExport(level)->bytes.c_str())["art"].toObject();
        const AssetSource assets = createAssetSource();
        std::vector<QVector3D> points;
        for (const auto& entry : art["modelRows"].toArray()) {
            const QJsonObject row = entry.toObject();
            for (int index = 0; index < row["poses"].toArray().size(); ++index) {
                const QJsonValue pose = art["modelPoses"][row["poses"][index].toInt()];
                const Place place{row["columns"][index].toInt(), row["y"].toInt()};
                QMatrix4x4 matrix;
                for (int cell = 0; cell < 12; ++cell) {
                    matrix(cell / 4, cell % 4) = static_cast<float>(pose["transform"][cell].toDouble());
                }
                const auto model =
                    assets.loadModel(art["assets"][pose["asset"].toInt()].toString().toStdString()).value();
                const auto [x, y, z] = model->parts[0].vertices.back().position;
                points.push_back(matrix.map(QVector3D(x, y, z)) +
                                 QVector3D(place.x, level.board.at(place).height * 0.25F, -place.y));
            }
        }
        QVERIFY(points.size() > 8);
        const ModelData exported = readExport(level);
        for (const QVector3D point : points) {
            QVERIFY(std::ranges::any_of(exported.parts[0].vertices, [&](const ModelVertex& vertex) {
                return point.distanceToPoint({vertex.position[0], vertex.position[1], vertex.position[2]}) < 1e-4F;
            }));
        }
    }

    void aMissingModelBecomesAPlaceholderAndAWarning() {
        Level level = createKitLevel(valleyKitDirectory, 2);
        setTile(level, {0, 0}, "grass", 0, {.prop = {"tree"}});
        findById(level.rules.art.detach().models.assets, ModelId{"tree"})->path += ".gone";
        ESCARP_VERIFY_CONTAINS(codesOf(writeWithAssets(level).warnings), "model-not-written");
        QVERIFY(std::ranges::contains(readExport(level).parts, "placeholder",
                                      [](const auto& part) { return part.material.name; }));
    }

    void tileArtLiesOnTopsWithNorthUpAndOnCliffs() {
        for (const RowDirection rows : {RowDirection::North, RowDirection::South}) {
            Level level = createTiledLevel(GridShape::Square);
            level.settings.rows = rows;
            const ModelData model = readExport(level);
            QCOMPARE(probeFromAbove(model, {1, 0, -0.3F})->colour[1], 0.F);
            QVERIFY(probeFromAbove(model, {1, 0, -0.3F})->colour[0] > 0.99F);
            QVERIFY(probeFromAbove(model, {1, 0, 0.3F})->colour[1] > 0.99F);
            const auto side =
                std::ranges::find(model.parts, "side-1", [](const auto& part) { return part.material.name; });
            QVERIFY(side != model.parts.end());
            QVERIFY(side->material.texture->image.at(0, 0) == (Image::Pixel{0, 0, 255, 255}));
        }
    }

    void spritesStandUprightAndFaceTheSameDirection() {
        Level level = createTiledLevel(GridShape::Square);
        level.units[{"ann"}] = {{"ann"}, {"walk"}, {"enemy"}, {0, 0}, 0};
        level.units[{"bob"}] = {{"bob"}, {"walk"}, {"enemy"}, {0, 1}, 1};
        std::vector<ModelVertex> vertices;
        for (const ModelPart& part : readExport(level).parts) {
            if (part.material.name == "sprite-walk") {
                QVERIFY(part.material.texture->image.at(0, 0) == (Image::Pixel{255, 0, 0, 255}));
                vertices.append_range(part.vertices);
            }
        }
        QCOMPARE(vertices.size(), 8U);
        for (const ModelVertex& vertex : vertices) {
            QVERIFY(vertex.normal[2] > 0.999F);
            QVERIFY(std::abs(vertex.position[0] - (vertex.uv[0] - 0.5F)) < 1e-4F);
            QVERIFY(std::abs(vertex.position[1] - (1 - vertex.uv[1])) < 1e-4F);
        }
    }

    void entitiesAreNodesWithResolvedValues() {
        Level level = flatLevel(3, 3);
        level.objects.emplace({"gate"}, {.type = {"door"}, .placement = Placement::Edge, .places = {{1, 2}}});
        level.objects.emplace({"memo"}, {.type = {"note"}, .places = {{0, 0}}});
        QMap<QString, QJsonObject> nodes;
        const QJsonArray list = parseJsonChunk(writeWithAssets(level).bytes)["nodes"].toArray();
        for (const auto& node : list) {
            nodes[node.toObject().value("name").toString()] = node.toObject();
        }
        const QJsonObject extras = nodes["gate"]["extras"].toObject();
        QCOMPARE(extras["escarpEntityType"], "door");
        QCOMPARE(extras["open"], false);
        QCOMPARE(nodes["gate"]["translation"].toArray(), (QJsonArray{1.5, 0, -2}));
        QVERIFY(!nodes.contains("memo"));
    }
};

ESCARP_TEST(GltfArtTest)

} // namespace escarp::test

#include "gltf_art_test.moc"
