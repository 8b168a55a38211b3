#include "core/art/model_geometry.h"
#include "core/formats/level/level_format.h"
#include "core/formats/names.h"
#include "tests/core/formats/gltf/model_kits.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace escarp::test {

class KitImportTest : public QObject {
    Q_OBJECT

    static const ModelAsset& getAsset(const Level& level, const std::string& id) {
        const ModelAsset* const asset = findById(level.rules.art->models.assets, ModelId{id});
        if (asset == nullptr) {
            qFatal("no model %s", id.c_str());
        }
        return *asset;
    }
    /// The role, then the sides: `top road - road -`.
    static QString describeAsset(const ModelAsset& asset) {
        QString text = std::array{"object", "top", "column", "ramp", "wall"}[static_cast<std::size_t>(asset.role)];
        for (const std::string& side : asset.sides) {
            text += ' ' + QString::fromStdString(side.empty() ? "-" : side);
        }
        return text;
    }
    static QString describeAsset(const Level& level, const std::string& id) {
        return describeAsset(getAsset(level, id));
    }
    static QString listBoundModels(const Level& level, ModelSubject subject, const std::string& subjectId) {
        QStringList ids;
        for (const ModelBinding& binding : level.rules.art->models.bindings) {
            for (const ModelId& id : binding.subject == subject && binding.subjectId == subjectId
                                         ? binding.models
                                         : std::vector<ModelId>()) {
                ids << QString::fromStdString(id.text);
            }
        }
        return ids.join(' ');
    }

private slots:
    void classifiesAndBindsTheSampleKit() {
        const Level level = createKitLevel(valleyKitDirectory, 1);
        QCOMPARE(describeAsset(level, "grass-flowers"), "top - - - -");
        QCOMPARE(describeAsset(level, "road-bend"), "top road road - -");
        QCOMPARE(describeAsset(level, "river-junction"), "top river river river -");
        QCOMPARE(describeAsset(level, "bridge"), "top river road river road");
        QCOMPARE(describeAsset(level, "water"), "top water water water water");
        QCOMPARE(describeAsset(level, "road-ramp"), "ramp road - road -");
        QCOMPARE(describeAsset(level, "cliff"), "column - - - -");
        QCOMPARE(describeAsset(level, "wall"), "wall - wall - wall");
        QCOMPARE(describeAsset(level, "house"), "object");
        QCOMPARE(listBoundModels(level, ModelSubject::Terrain, "road"),
                 "road-bend road-crossing road-end road-junction road-patch road-straight road-ramp cliff");
        QCOMPARE(listBoundModels(level, ModelSubject::Terrain, "bridge"), "bridge grass-ramp cliff");
        QCOMPARE(listBoundModels(level, ModelSubject::Terrain, "forest"),
                 "grass-flowers grass-tufts grass grass-ramp cliff forest");
        QCOMPARE(listBoundModels(level, ModelSubject::Prop, "tree"), "tree");
        QCOMPARE(listBoundModels(level, ModelSubject::Wall, "low"), "fence");
        QVERIFY(readLevelFile(writeLevelFile(level)->bytes, {})->level == level);
    }

    void infersConnectionsWithoutFileNames() {
        const TemporaryDirectory directory;
        const QStringList names{"grass", "road-bend", "river-end", "bridge", "water", "coast-02", "road-ramp", "house"};
        for (qsizetype index = 0; index < names.size(); ++index) {
            directory.write(QString("kit/m%1.glb").arg(index),
                            contentsOf(QString("%1/%2.glb").arg(valleyKitDirectory, names[index])));
        }
        const Level named = createKitLevel(valleyKitDirectory, 1);
        const Level unnamed = createKitLevel(directory.path("kit"), 1);
        for (qsizetype index = 0; index < names.size(); ++index) {
            QCOMPARE(describeAsset(unnamed, "m" + std::to_string(index)),
                     describeAsset(named, names[index].toStdString()));
        }
    }

    void bindsVariantsForTeamsAndStates() {
        const TemporaryDirectory directory;
        for (const char* name : {"gate-closed", "gate-opened", "wall-broken", "wall-intact", "walk-blue", "walk-red",
                                 "walk-neutral", "walk-flag-green"}) {
            QVERIFY(QFile::copy(QString(valleyKitDirectory) + "/house.glb", directory.path(QString(name) + ".glb")));
        }
        Level level = flatLevel(1, 1);
        level.settings.teams.push_back({{"guests"}, "Guests", 0x20c040});
        level.rules.objectTypes = {{.id = {"door"}, .properties = {{.key = "open", .kind = ValueKind::Boolean}}},
                                   {.id = {"wall"}, .properties = {{.key = "broken", .kind = ValueKind::Boolean}}}};
        QVERIFY(importKit(level, {directory.path({})}).empty());
        QStringList bindings;
        for (const ModelBinding& binding : level.rules.art->models.bindings) {
            bindings << QString::fromStdString(binding.subjectId + '/' + binding.conditionKey + binding.team.text +
                                               '=' + binding.models.front().text);
        }
        QCOMPARE(bindings.join(' '),
                 "door/=gate-closed door/open=gate-opened wall/=wall-intact wall/broken=wall-broken "
                 "walk/=walk-blue walk/enemy=walk-red walk/neutral=walk-neutral");
    }

    void laterFilesJoinTheirKitAndKeepEdits() {
        Level level = flatLevel(1, 1);
        const QDir kit(valleyKitDirectory);
        importKit(level, {kit.filePath("grass.glb"), kit.filePath("road-end.glb")});
        level.rules.art.detach().models.assets.front().weight = 77;
        const auto errors = importKit(level, {kit.filePath("grass.glb"), kit.filePath("water.glb"),
                                              kit.filePath("tower.glb"), kit.filePath("absent.glb")});
        QCOMPARE(codesOf(errors), "asset-missing");
        QCOMPARE(level.rules.art->models.assets.size(), 4U);
        QCOMPARE(getAsset(level, "grass").weight, 77);
        QCOMPARE(describeAsset(level, "water"), "top water water water water");
        QCOMPARE(getAsset(level, "tower").kit, "valley");
        QCOMPARE(getAsset(level, "tower").scale, 1);

        Level lone = flatLevel(1, 1);
        importKit(lone, {kit.filePath("tower.glb")});
        QCOMPARE(qRound(getFittedBounds(getAsset(lone, "tower")).max[1] * 100), 110);
        QCOMPARE(codesOf(importKit(lone, {ESCARP_SOURCE_DIR "/resources/shaders"})), "no-models");
    }

    void fitsAPublicHexKit() {
        ESCARP_NEEDS_CORPUS();
        const Level level = createKitLevel(corpusPath("art/medieval-hexagons"), 1, GridShape::HexFlatOdd);
        for (const ModelAsset& asset : level.rules.art->models.assets) {
            QCOMPARE(asset.scale, 0.5);
        }
        QCOMPARE(describeAsset(level, "hex-grass"), "top - - - - - -");
        QCOMPARE(describeAsset(level, "hex-grass-bottom"), "column - - - - - -");
        QCOMPARE(describeAsset(level, "hex-road-b"), "top - road - road - -");
        QCOMPARE(describeAsset(level, "hex-river-l"), "top river river river river river river");
        QCOMPARE(describeAsset(level, "hex-river-crossing-a"), "top river - road river - road");
        QCOMPARE(describeAsset(level, "hex-coast-a"), "top - - - - - water");
        QCOMPARE(describeAsset(level, "hex-coast-d"), "top water water - - water water");
        QCOMPARE(describeAsset(level, "hex-road-a-sloped-low"), "ramp road - - road - -");
        QCOMPARE(describeAsset(level, "building-castle-red"), "object");
    }

    void fitsAPublicSquareKit() {
        ESCARP_NEEDS_CORPUS();
        const Level level = createKitLevel(corpusPath("art/mini-arena"), 1);
        QCOMPARE(listBoundModels(level, ModelSubject::Terrain, "grass"), "floor-detail floor stairs block");
        QCOMPARE(listBoundModels(level, ModelSubject::Wall, "solid"), "wall");
        QCOMPARE(describeAsset(level, "wall-corner").count("wall"), 2);
        QCOMPARE(describeAsset(level, "stairs-corner"), "object");
        QCOMPARE(getFittedBounds(getAsset(level, "block")).min[1], -0.5F);
        QCOMPARE(getAsset(level, "character-soldier").scale, 1);
    }
};

ESCARP_TEST(KitImportTest)

} // namespace escarp::test

#include "kit_import_test.moc"
