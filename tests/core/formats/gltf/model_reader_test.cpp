#include "core/art/model_geometry.h"
#include "core/formats/gltf/model_reader.h"
#include "core/formats/image/png.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class ModelReaderTest : public QObject {
    Q_OBJECT

    /// One triangle. Accessors: 0 positions, 1 indices, 2 texture coordinates, 3 four bytes a vertex, 4 weights.
    static constexpr const char* baseDocument = R"({"asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"},
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"},
            {"bufferView": 1, "byteOffset": 4, "componentType": 5121, "count": 3, "type": "VEC4"},
            {"bufferView": 1, "byteOffset": 16, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12},
                        {"buffer": 0, "byteOffset": 36, "byteLength": 28}],
        "buffers": [{"uri": "data/a%20b.bin", "byteLength": 64}]})";

    static std::string createBuffer() {
        constexpr std::array<float, 9> positions{0, 0, 0, 1, 0, 0, 0, 1, 0};
        constexpr std::array<std::uint8_t, 28> bytes{0, 1, 2,   0, 0, 0, 0,   0, 0, 0, 0,   0, 1, 0,
                                                     0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0};
        return std::string(reinterpret_cast<const char*>(positions.data()), sizeof(positions)) +
               std::string(bytes.begin(), bytes.end());
    }

    /// Red on the left, and blue on the right.
    static std::string createTexture() { return encodePng({2, 1, {{255, 0, 0, 255}, {0, 0, 255, 255}}}).value(); }

    /// Reads the base document with the top-level fields of `overrides` replaced, and then `from` replaced with `to`.
    Result<ModelData> readVariant(const QByteArray& overrides, const QByteArray& from = {}, const QByteArray& to = {}) {
        QByteArray base = baseDocument;
        if (!from.isEmpty()) {
            base.replace(from, to);
        }
        QVariantMap document = QJsonDocument::fromJson(base).object().toVariantMap();
        document.insert(QJsonDocument::fromJson('{' + overrides + '}').object().toVariantMap());
        return readBytes(QJsonDocument::fromVariant(document).toJson().toStdString());
    }

    Result<ModelData> readBytes(std::string_view bytes) {
        m_requestedPaths.clear();
        const auto readResource = [this](const std::string& path) -> Result<std::string> {
            m_requestedPaths << QString::fromStdString(path);
            if (path == "data/a b.bin") {
                return createBuffer();
            }
            return path == "../t.png" ? Result<std::string>(createTexture()) : failure("asset-missing", "absent");
        };
        return readModel(bytes, readResource, m_images);
    }

    /// The corners of each triangle, then the normal of the first.
    static QString describeTriangles(const Result<ModelData>& model) {
        if (!model) {
            return outcomeOf(model);
        }
        const auto formatVector = [](Float3 vector) {
            const auto roundValue = [](float value) { return std::round(value * 100) / 100 + 0.0; };
            return QString("%1,%2,%3").arg(roundValue(vector[0])).arg(roundValue(vector[1])).arg(roundValue(vector[2]));
        };
        QStringList corners;
        const ModelPart& part = model->parts.front();
        for (const std::uint32_t index : part.indices) {
            corners << formatVector(part.vertices[index].position);
        }
        return corners.join(' ') + " facing " + formatVector(part.vertices.front().normal);
    }

    QStringList m_requestedPaths;
    ModelImageCache m_images;

private slots:
    void appliesTheHierarchyOfTheDefaultScene() {
        QCOMPARE(describeTriangles(readVariant(R"("scene": 1, "scenes": [{"nodes": [2]}, {"nodes": [0]}], "nodes": [
            {"children": [1], "translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678]},
            {"mesh": 0, "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 1,0,0,1]}, {"mesh": 0}])")),
                 "10,0,-1 10,0,-3 10,2,-1 facing 1,0,0");
        QCOMPARE(m_requestedPaths, QStringList{"data/a b.bin"});
    }

    void keepsTheFrontOfAMirroredMesh() {
        QCOMPARE(describeTriangles(readVariant(R"("nodes": [{"mesh": 0, "scale": [-1, 1, 1]}])")),
                 "0,0,0 0,1,0 -1,0,0 facing 0,0,1");
    }

    void posesASkinInTheFirstFrameOfItsIdleAnimation() {
        const QByteArray skin = R"("skins": [{"joints": [1, 2]}],
            "nodes": [{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"children": [2]}, {"translation": [0, 3, 0]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4}}]}])";
        QCOMPARE(describeTriangles(readVariant(skin)), "0,0,0 1,0,0 0,4,0 facing 0,0,1");
        QCOMPARE(describeTriangles(readVariant(skin + R"(, "animations": [{"name": "Walk"}, {"name": "Idle",
            "samplers": [{"output": 4}], "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}])")),
                 "0,0,0 1,0,0 1,1,0 facing 0,0,1");
    }

    void appliesSparseElementsAndMorphWeights() {
        QCOMPARE(describeTriangles(readVariant("", R"("count": 3, "type": "VEC3")", R"("count": 3, "type": "VEC3",
            "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5121},
                       "values": {"bufferView": 0, "byteOffset": 8}})")),
                 "0,1,0 1,0,0 0,1,0 facing 0,1,0");
        QCOMPARE(describeTriangles(readVariant(R"("meshes": [{"weights": [0.5],
            "primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "targets": [{"POSITION": 0}]}]}])")),
                 "0,0,0 1.5,0,0 0,1.5,0 facing 0,0,1");
    }

    void combinesTextureTransformFactorAndVertexColour() {
        const auto readColour = [this](const QByteArray& attributes, const QByteArray& textureInfo) {
            const ModelData model = readVariant(R"("images": [{"uri": "../t.png"}], "textures": [{"source": 0}],
                "meshes": [{"primitives": [{"material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 2)" +
                                                attributes + R"(}}]}], "materials": [{"pbrMetallicRoughness": {
                "baseColorFactor": [1, 1, 0.214, 1], "baseColorTexture": {"index": 0)" +
                                                textureInfo + "}}}]")
                                        .value();
            const Float4 colour = sampleTriangleColour(model.parts.front(), 0, {1, 0, 0});
            return QList{qRound(colour[0] * 100), qRound(colour[1] * 100), qRound(colour[2] * 100)};
        };
        const QByteArray shifted = R"(, "extensions": {"KHR_texture_transform": {"offset": [0.75, 0]}})";
        QCOMPARE(readColour("", ""), (QList{100, 0, 0}));
        QCOMPARE(readColour("", shifted), (QList{0, 0, 50}));
        QCOMPARE(readColour(R"(, "COLOR_0": 4)", shifted), (QList{0, 0, 0}));
    }

    void decodesDataUrisAndSharesEqualImages() {
        const auto toDataUri = [](const std::string& bytes) {
            return "data:any/type;base64," + QByteArray::fromStdString(bytes).toBase64();
        };
        const auto readEmbedded = [&] {
            return readVariant(R"("textures": [{"source": 0}], "images": [{"uri": ")" + toDataUri(createTexture()) +
                                   R"("}],
                "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                "meshes": [{"primitives": [{"material": 0, "attributes": {"POSITION": 0}}]}])",
                               "data/a%20b.bin", toDataUri(createBuffer()));
        };
        const Result<ModelData> first = readEmbedded();
        QCOMPARE(describeTriangles(first), "0,0,0 1,0,0 0,1,0 facing 0,0,1");
        QCOMPARE(m_requestedPaths, QStringList());
        QCOMPARE(first->parts[0].material.texture->image.width, 2);
        QVERIFY(readEmbedded()->parts[0].material.texture == first->parts[0].material.texture);
    }

    void rejectsBeforeReadingAnyResource_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("expectedError");
        const auto addRow = [](const QByteArray& from, const QByteArray& to, const QString& expectedError) {
            QTest::newRow(to) << from << to << expectedError;
        };
        for (const char* uri : {"https://example.invalid/a.bin", "file:a.bin", "/a.bin", "%2Fa.bin", "C:a.bin",
                                "%5C%5Cexample.invalid%5Ca.bin"}) {
            addRow("data/a%20b.bin", uri, "is not a relative path");
        }
        addRow(R"("count": 3, "type": "SCALAR")", R"("count": 1500003, "type": "SCALAR")",
               "the model has 500001 triangles, and the limit is 500000");
        addRow(R"("nodes")", R"("extensionsRequired": ["KHR_draco_mesh_compression"], "nodes")",
               "requires the extension KHR_draco_mesh_compression");
        addRow("2.0", "1.0", "glTF version 1.0");
        addRow(R"({"mesh": 0})", R"({"mesh": 0, "children": [0]})", "cycle");
        addRow(R"({"mesh": 0})", R"({"mesh": 0}, {"children": [0, 0]})", "more than one parent");
        addRow(R"({"mesh": 0})", R"({"mesh": 1})", "nodes[0].mesh: index 1 is out of range for 1 elements");
        addRow(R"("indices": 1)", R"("mode": 1)", "no triangles");
    }
    void rejectsBeforeReadingAnyResource() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, expectedError);
        ESCARP_VERIFY_CONTAINS(outcomeOf(readVariant("", from, to)), expectedError);
        QCOMPARE(m_requestedPaths, QStringList());
    }

    void checksEveryRange() {
        const auto getError = [this](const QByteArray& from, const QByteArray& to) {
            return outcomeOf(readVariant("", from, to));
        };
        ESCARP_VERIFY_CONTAINS(getError(R"("count": 3, "type": "VEC3")", R"("count": 4, "type": "VEC3")"),
                               "accessors[0]: 48 bytes at offset 0 exceed the 36 bytes");
        ESCARP_VERIFY_CONTAINS(getError(R"("count": 3, "type": "VEC3")", R"("count": 2, "type": "VEC3")"),
                               "accessors[1]: index 2 is out of range for 2 elements");
        ESCARP_VERIFY_CONTAINS(getError(R"("byteLength": 28)", R"("byteLength": 29)"), "bufferViews[1]: 29 bytes");
        ESCARP_VERIFY_CONTAINS(getError(R"({"mesh": 0})", R"({"mesh": 0, "scale": [1e20, 1, 1]})"), "100 million");
        ESCARP_VERIFY_CONTAINS(getError("data/a%20b.bin", "gone.bin"), "\"gone.bin\", which the model names");
    }

    void rejectsEveryTruncationOfABinaryFile() {
        QFile file(ESCARP_SOURCE_DIR "/resources/samples/valley/grass.glb");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string bytes = file.readAll().toStdString();
        ESCARP_VERIFY_OK(readBytes(bytes));
        for (std::size_t length = 0; length < bytes.size(); length += 7) {
            QVERIFY(!readBytes(bytes.substr(0, length)));
        }
    }
};

ESCARP_TEST(ModelReaderTest)

} // namespace escarp::test

#include "model_reader_test.moc"
