#include "core/formats/gltf/gltf_format.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QQuaternion>
#include <QTest>

#include <tiny_gltf.h>

#include <cstring>
#include <numbers>
#include <random>

namespace escarp::test {

class GltfTest : public QObject {
    Q_OBJECT

    struct Triangle {
        std::array<QVector3D, 3> corners;
        QVector3D normal;
        std::string material;

        /// As long as the area, and pointing to where the corners run anticlockwise.
        QVector3D area() const { return QVector3D::crossProduct(corners[1] - corners[0], corners[2] - corners[0]) / 2; }
        QVector3D middle() const { return (corners[0] + corners[1] + corners[2]) / 3; }
    };

    static tinygltf::Model modelOf(const Level& level) {
        const std::string bytes = writeGltf(level).value().bytes;
        tinygltf::Model model;
        std::string messages;
        if (!tinygltf::TinyGLTF().LoadBinaryFromMemory(&model, &messages, &messages,
                                                       reinterpret_cast<const unsigned char*>(bytes.data()),
                                                       static_cast<unsigned>(bytes.size()))) {
            qFatal("%s", messages.c_str());
        }
        return model;
    }
    static QVector3D positionOf(const tinygltf::Node& node) {
        const auto axis = [&](int index) {
            return node.translation.empty() ? 0 : static_cast<float>(node.translation[index]);
        };
        return {axis(0), axis(1), axis(2)};
    }
    template <typename Value>
    static Value entryOf(const tinygltf::Model& model, int accessorIndex, std::size_t index) {
        const tinygltf::Accessor& accessor = model.accessors[accessorIndex];
        const tinygltf::BufferView& view = model.bufferViews[accessor.bufferView];
        Value value{};
        std::memcpy(&value,
                    &model.buffers[0].data[view.byteOffset + accessor.byteOffset + index * accessor.ByteStride(view)],
                    sizeof(value));
        return value;
    }
    static std::vector<Triangle> boardTriangles(const Level& level) {
        const tinygltf::Model model = modelOf(level);
        std::vector<Triangle> triangles;
        for (const int child : std::ranges::find(model.nodes, "board", &tinygltf::Node::name)->children) {
            for (const tinygltf::Primitive& part : model.meshes[model.nodes[child].mesh].primitives) {
                const auto vector = [&](const char* attribute, std::size_t index) {
                    const auto [x, y, z] = entryOf<std::array<float, 3>>(
                        model, part.attributes.at(attribute), entryOf<std::uint16_t>(model, part.indices, index));
                    return QVector3D(x, y, z);
                };
                const auto corner = [&](std::size_t index) {
                    return positionOf(model.nodes[child]) + vector("POSITION", index);
                };
                for (std::size_t first = 0; first < model.accessors[part.indices].count; first += 3) {
                    triangles.push_back({{corner(first), corner(first + 1), corner(first + 2)},
                                         vector("NORMAL", first),
                                         model.materials[part.material].name});
                }
            }
        }
        return triangles;
    }
    static double areaOf(const Level& level) {
        double area = 0;
        for (const Triangle& triangle : boardTriangles(level)) {
            area += triangle.area().length();
        }
        return std::round(area * 1000) / 1000;
    }
    static void setDetail(Level& level, Place place, int height, const TileDetail& detail) {
        level.board.set(place, {static_cast<std::int16_t>(height), level.board.terrainKey({"grass"}),
                                level.board.detailKey(detail)});
    }
    static bool isNear(QVector3D one, QVector3D other) { return (one - other).length() < 1e-3F; }

private slots:
    void theKhronosValidatorFindsNothing() {
        ESCARP_NEEDS_PROGRAM("node");
        const QString validator = ESCARP_SOURCE_DIR "/build/gltf-validator/node_modules/gltf-validator";
        if (!QFileInfo::exists(validator)) {
            QSKIP("packaging/test.sh installs the glTF validator");
        }
        const TemporaryDirectory scratch;
        const auto fileOf = [&](const QString& name, const Level& level) {
            return scratch.write(name, QByteArray::fromStdString(writeGltf(level).value().bytes));
        };
        Level walled = flatLevel(32, 32, GridShape::HexFlatOdd); // More vertices than 16 bits can number.
        for (int index = 0; index < Chunk::area; ++index) {
            setDetail(walled, Chunk::placeOf({}, index), index % 5,
                      {.walls = {{0, {}}, {1, {}}, {2, {}}, {3, {}}, {4, {}}}});
        }
        QStringList files{fileOf("walled", walled)};
        for (unsigned seed = 0; seed < 24; ++seed) {
            files << fileOf(QString::number(seed), randomLevel(seed, seed % 2 == 0));
        }
        files << scratch.write("broken", scratch.read("1").replace("\"VEC3\"", "\"VEC2\""));
        const auto validate = [&](const QStringList& some) {
            return scratch
                .run("node",
                     QStringList{ESCARP_SOURCE_DIR "/tests/core/formats/peers/validate_glb.js", validator} + some)
                .out;
        };
        ESCARP_VERIFY_CONTAINS(validate({files.takeLast()}), "MESH_PRIMITIVE_ATTRIBUTES_ACCESSOR_INVALID_FORMAT");
        QCOMPARE(validate(files), "validated 25\n");
        QCOMPARE(validate({fileOf("empty", {})}),
                 scratch.path("empty") +
                     " NODE_EMPTY /nodes/0 Empty node encountered.\nvalidated 1\n"); // Only a remark.
    }

    void northIsMinusZWhicheverWayTheRowsRun() {
        for (const auto& [rows, z] : {std::pair{RowDirection::North, -1.F}, {RowDirection::South, 1.F}}) {
            Level level = levelFromRows({"..#", ".", "~", "4"});
            level.settings.rows = rows;
            level.settings.stepHeight = 0.5;
            level.units[{"ann"}] = {{"ann"}, {"walk"},     {"enemy"}, {0, 3}, *level.grid().sideNamed("+y"),
                                    {},      {{"hp", 7.5}}};
            level.units[{"bob"}] = {{"bob"}, {"walk"}, {"enemy"}, {1, 0}, *level.grid().sideNamed("+x")};
            std::map<std::string, QVector3D> tops;
            for (const Triangle& triangle : boardTriangles(level)) {
                tops[triangle.material] += triangle.middle() * triangle.area().y();
            }
            QVERIFY(isNear(tops["terrain-wall"], {2, 0, 0}));
            QVERIFY(isNear(tops["terrain-water"], {0, 0, 2 * z}));

            const tinygltf::Model model = modelOf(level);
            const auto node = [&](const char* name) {
                return *std::ranges::find(model.nodes, name, &tinygltf::Node::name);
            };
            const auto front = [&](const char* name) {
                const std::vector<double> turn = node(name).rotation;
                return (turn.empty() ? QQuaternion()
                                     : QQuaternion(static_cast<float>(turn[3]), 0, static_cast<float>(turn[1]), 0))
                    .rotatedVector({0, 0, 1});
            };
            QVERIFY(isNear(positionOf(node("ann")), {0, 2, 3 * z}));
            QVERIFY(isNear(front("ann"), {0, 0, z}));
            QVERIFY(isNear(front("bob"), {1, 0, 0}));
            QCOMPARE(node("ann").extras.Get("escarpTeam").Get<std::string>(), "enemy");
            QCOMPARE(node("ann").extras.Get("hp").GetNumberAsDouble(), 7.5);
        }
    }

    void facesThatOtherTilesHideAreLeftOut() {
        Level level = levelFromRows({"02"});
        level.settings.stepHeight = 1;
        QCOMPARE(areaOf(level), 2 + 3 * 1 + 3 * 3 + 2.0); // Tops, the outer sides of each, and the cliff between.
        setDetail(level, {0, 0, 1}, 3, {.thickness = 2});
        QCOMPARE(areaOf(level), 16 + 2 + 3 * 2 + 1 - 1.0); // The deck and the cliff hide a step of each other.
        setDetail(level, {0, 0, 1}, 3, {.thickness = 3});
        QCOMPARE(areaOf(level), 2 + 3 * 1 + 3 * 3 + 3 * 3 + 1.0); // It rests on the ground.

        level = levelFromRows({"01"});
        level.settings.stepHeight = 1;
        setDetail(level, {0, 0}, 0, {.ramp = Ramp{*level.grid().sideNamed("+y"), 2}});
        QCOMPARE(areaOf(level), 2.236 + 1 + (1 + 2 + 3) + 3 * 2 + 2 * 0.25); // Each shows a triangle over the other.
    }

    /// By the divergence theorem, faces that leave no gap and look outwards give the volume of the tiles.
    void theFacesEncloseTheTilesOnEveryGrid() {
        for (int variant = 0; variant < 10; ++variant) {
            Level level = flatLevel(0, 0, static_cast<GridShape>(variant / 2));
            level.settings.rows = static_cast<RowDirection>(variant % 2);
            std::mt19937 random(variant);
            const auto below = [&](unsigned bound) { return static_cast<int>(random() % bound); };
            double steps = 1;
            setDetail(level, {5, 5}, 0, {});
            for (int index = 0; index < 3 * 49; ++index) {
                const Place place{index % 7 - 3, index / 7 % 7 - 3, index / 49};
                const int height = place.layer * 9 + below(4);
                TileDetail detail{.thickness = 1 + below(3)};
                if (!level.grid().isHex() && below(2) == 0) {
                    detail.ramp = Ramp{below(4), 1 + below(2)};
                }
                if (below(5) > 0) {
                    setDetail(level, place, height, detail);
                    steps += (place.layer == 0 ? height + 1 : detail.thickness) +
                             (detail.ramp ? detail.ramp->rise / 2.0 : 0);
                }
            }
            QVector3D volume;
            for (const Triangle& triangle : boardTriangles(level)) {
                QVERIFY(isNear(triangle.normal, triangle.area().normalized()));
                volume += triangle.area() * (triangle.middle() + QVector3D(0, 0.25, 0)); // From the open floor.
            }
            const auto expected =
                static_cast<float>(steps * 0.25 * (level.grid().isHex() ? std::numbers::sqrt3 / 2 : 1));
            QVERIFY2(isNear(volume / expected, {1, 1, 1}), qPrintable(QString::number(variant)));
        }
    }

    void wallsAndPropsStandOnTheirTiles() {
        Level level = flatLevel(3, 1);
        setDetail(level, {2, 0}, 4, {.walls = {{*level.grid().sideNamed("+y"), {}}}, .prop = {"crate"}});
        QVector3D top;
        for (const Triangle& triangle : boardTriangles(level)) {
            top += triangle.material == "wall" ? triangle.middle() * triangle.area().y() / 0.09F : QVector3D();
        }
        QVERIFY(isNear(top, {2, 1.5, -0.452F}));
        const tinygltf::Model model = modelOf(level);
        QVERIFY(isNear(positionOf(*std::ranges::find(model.nodes, "crate_2_0_0", &tinygltf::Node::name)), {2, 1, 0}));
    }

    void theDesignerHearsWhatIsLeftOut() {
        Level level = flatLevel(3, 1);
        level.units[{"ann"}] = {.id = {"ann"}, .properties = {{"hp", 7.5}}};
        setDetail(level, {1, 0, 1}, 4, {.ramp = Ramp{}, .walls = {{0, {}}}, .prop = {"tree"}});
        QCOMPARE(codesOf(writeGltf(level)->warnings), "rules-not-written");
        level.links[{"up"}] = {.id = {"up"}, .to = {1, 0}};
        level.regions[{"gate"}] = {.id = {"gate"}};
        level.settings.properties["a"] = true;
        setDetail(level, {2, 0}, 0, {.overrides = {{Cost::points(2)}}});
        QCOMPARE(codesOf(writeGltf(level)->warnings), "overrides-not-written links-not-written regions-not-written "
                                                      "level-properties-not-written rules-not-written");
    }

    void flatGroundSharesItsCorners() { QVERIFY(writeGltf(flatLevel(128, 128))->bytes.size() < 42UL * 128 * 128); }
};

ESCARP_TEST(GltfTest)

} // namespace escarp::test

#include "gltf_test.moc"
