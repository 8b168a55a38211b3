#include "core/formats/level/level_format.h"
#include "core/model/art_library.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

#include <QMimeData>

namespace escarp::test {

class ModelsTest : public GuiTestCase {
    Q_OBJECT

    static constexpr const char* kitDirectory = ESCARP_SOURCE_DIR "/resources/samples/valley";

    void waitForModels() {
        EditorDriver& ui = driver();
        ui.workspace.documents.tasks().waitUntilIdle();
        ui.picture(); // A frame requests the files that it shows.
        ui.workspace.assets.waitUntilLoaded();
        ui.waitForRest();
    }
    void dropPaths(const QStringList& paths) {
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        QMimeData files;
        files.setUrls(urls);
        QDropEvent drop({400, 400}, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
        QCoreApplication::sendEvent(&driver().window, &drop);
        QCoreApplication::processEvents();
        waitForModels();
    }
    void dropKitFiles(const QStringList& names) {
        QStringList paths;
        for (const QString& name : names) {
            paths << QString("%1/%2.glb").arg(kitDirectory, name);
        }
        dropPaths(paths);
    }
    const ModelArt& getArt() { return driver().level().rules.art->models; }
    const ModelAsset& getAsset(const std::string& id) { return *findById(getArt().assets, ModelId{id}); }
    QColor getColourAt(Place place, PlanPoint offset = {}) {
        waitForModels();
        return driver().colourAt(driver().at(place, offset));
    }
    void paintLine(const QString& terrain, Place from, Place to) {
        EditorDriver& ui = driver();
        ui.click("shelf0." + terrain);
        ui.drag(ui.at(from), ui.at(to));
        ui.hover({1, 1});
    }
    std::size_t countDrawnInstances() {
        waitForModels();
        return driver().editor.scene().getModels()->getBatches()->countInstances();
    }

    const QColor m_grassColour{0x8cc152};
    const QColor m_roadColour{0xe3c48c};

private slots:
    void aDroppedKitAutotilesAsItIsPaintedAndUndoes() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classes", 7, 7));
        const std::string originalBytes = writeLevelFile(ui.level())->bytes;
        const QColor greyboxColour = getColourAt({1, 1});
        dropPaths({kitDirectory});
        QVERIFY(ui.find("model.archer-blue") != nullptr);
        QVERIFY(colourGap(getColourAt({1, 1}), m_grassColour) <= 3);

        paintLine("road", {2, 3}, {4, 3});
        QVERIFY(colourGap(getColourAt({3, 3}, {0.38, 0}), m_roadColour) <= 3);
        QVERIFY(colourGap(getColourAt({3, 3}, {0, 0.38}), m_grassColour) <= 3);
        paintLine("road", {3, 4}, {3, 5});
        QVERIFY(colourGap(getColourAt({3, 3}, {0, 0.38}), m_roadColour) <= 3);

        ui.key("8");
        QCOMPARE(countDrawnInstances(), 0U);
        QVERIFY(colourGap(getColourAt({1, 1}), greyboxColour) <= 3);
        ui.key("8");
        for (int step = 0; step < 3; ++step) {
            ui.key("Ctrl+Z");
        }
        QCOMPARE(writeLevelFile(ui.level())->bytes, originalBytes);
        QCOMPARE(countDrawnInstances(), 0U);
    }

    void theFormAssignsFitsAndReconnectsAModel() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classes", 5, 5);
        level.units[{"ann"}] = {{"ann"}, {"mage"}, {"enemy"}, {2, 2}};
        ui.load(level);
        dropKitFiles({"grass", "road-end", "archer-red"});
        const std::size_t terrainInstanceCount = countDrawnInstances();
        ui.click("model.archer-red");
        reveal("useUnit").choose("useUnit", "Mage, Enemy");
        QCOMPARE(countDrawnInstances(), terrainInstanceCount + 1);
        reveal("modelScale").fill("modelScale", "1.5");
        QCOMPARE(getAsset("archer-red").scale, 1.5);
        QCOMPARE(getAsset("grass").scale, 1);
        reveal("modelScale").fill("modelScale", "0");
        ESCARP_VERIFY_CONTAINS(ui.editor.panels().notice()->headline(), "must be from");
        ui.key("Escape");
        reveal("kitScale").fill("kitScale", "3");
        QCOMPARE(getAsset("grass").scale, 2);
        reveal("refitKit").click("field.refitKit");
        waitForModels();
        QCOMPARE(getAsset("archer-red").scale, 1);

        ui.click("model.road-end");
        reveal("modelTurn").fill("modelTurn", "90");
        QCOMPARE(getAsset("road-end").sides, (std::vector<std::string>{"", "road", "", ""}));
        reveal("modelSide4").fill("modelSide4", "road");
        QCOMPARE(getAsset("road-end").sides, (std::vector<std::string>{"", "road", "", "road"}));
        reveal("removeModel").choose("removeModel", "The whole kit");
        QVERIFY(ui.level().rules.art->empty());
    }

    void rangesAndTheCursorShowOnModels() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classes", 9, 9);
        level.units[{"ann"}] = {{"ann"}, {"knight"}, {"player"}, {1, 1}};
        level.board.set({7, 2}, {1, level.board.terrainKey({"grass"}), level.board.detailKey({.prop = {"crate"}})});
        ui.load(level);
        dropKitFiles({"grass", "cliff", "crate"});
        const QPoint crate = ui.at(BoardPoint{7, 2, 0.25 + 0.38});
        const QColor crateColour = ui.colourAt(crate);
        QVERIFY(crateColour.red() > crateColour.blue() + 60);
        ui.key("R");
        ui.click(ui.at(Place{7, 2}));
        ui.hover({1, 1});
        QCOMPARE(ui.workspace.documents.selection().tiles, (std::vector<Place>{{7, 2}}));
        QVERIFY(colourGap(ui.colourAt(crate), crateColour) > 10);

        ui.key("P");
        ui.click(ui.at(Place{1, 1}));
        QVERIFY(getColourAt({3, 1}).blue() > m_grassColour.blue() + 40);
        QVERIFY(getColourAt({7, 7}).green() < m_grassColour.green() - 30);
    }

    void aModelReloadsAndADamagedOneIsAPlaceholder() {
        EditorDriver& ui = driver();
        const TemporaryDirectory directory;
        const auto writeModel = [&](const char* source) {
            return directory.write("grass.glb", contentsOf(QString("%1/%2.glb").arg(kitDirectory, source)));
        };
        ui.load(presetLevel("classes", 3, 3));
        dropPaths({writeModel("grass"), directory.write("broken.glb", "glTF")});
        ESCARP_VERIFY_CONTAINS(ui.editor.panels().notice()->details(), "broken.glb: the file ends inside a chunk");
        ui.editor.panels().notice()->dismiss();
        QVERIFY(colourGap(getColourAt({1, 1}), m_grassColour) <= 3);
        writeModel("road-crossing");
        QTRY_VERIFY(colourGap(getColourAt({1, 1}), m_roadColour) <= 3);
        const Level before = ui.level();
        directory.write("grass.glb", "{}");
        QTRY_VERIFY(getColourAt({1, 1}).green() < 80);
        QVERIFY(ui.level() == before);
    }

    void aLargeBoardDrawsOnlyTheModelsInView() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classes", 256, 256));
        dropKitFiles({"grass", "road-end", "road-patch"});
        QCOMPARE(countDrawnInstances(), 0U);
        while (ui.editor.scene().rig()->camera().span > 12) {
            ui.wheel(ui.at(Place{112, 112}), 2);
            ui.waitForRest();
        }
        QVERIFY(countDrawnInstances() > 50);
        QVERIFY(countDrawnInstances() < 1500);
        ui.click("shelf0.road");
        const std::size_t meshCount = ui.editor.scene().blocks()->meshCount();
        ui.click(ui.at(Place{112, 112}));
        ui.hover({1, 1});
        QVERIFY(colourGap(getColourAt({112, 112}), m_roadColour) <= 3);
        QVERIFY(ui.editor.scene().blocks()->meshCount() - meshCount <= 2);
    }

    void wallsTakeTheirHeightFromADeckTheToolOrTheForm() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classes", 6, 6);
        level.board.set({4, 4, 1}, {7, level.board.terrainKey({"floor"})});
        ui.load(level);
        const auto getWallHeight = [&](Place place) {
            return ui.level().board.detail(ui.level().board.at(place)).walls.at(3).height.value_or(0);
        };
        ui.key("J");
        ui.choose("layer", "Ground");
        ui.click(ui.at(Place{4, 4}, {0, -0.4}));
        QCOMPARE(getWallHeight({4, 4}), 5);
        ui.click(ui.at(Place{1, 1}, {0, -0.4}));
        QCOMPARE(getWallHeight({1, 1}), 0);
        ui.fill("wallHeight", "3");
        ui.click(ui.at(Place{1, 1}, {0, -0.4}));
        QCOMPARE(getWallHeight({1, 1}), 3);
        ui.key("R");
        ui.click(ui.at(Place{1, 1}));
        reveal("wall3Height").fill("wall3Height", "8");
        QCOMPARE(getWallHeight({1, 1}), 8);
    }

    void theSampleLoadsEveryModel() {
        EditorDriver& ui = driver();
        ui.window.resize(1440, 900);
        ui.workspace.files.openSample(":/samples/valley.escarp");
        QVERIFY(countDrawnInstances() > 300);
        for (const ModelAsset& asset : getArt().assets) {
            ui.workspace.assets.findModel(asset.path);
        }
        waitForModels();
        for (const ModelAsset& asset : getArt().assets) {
            QVERIFY2(ui.workspace.assets.findModel(asset.path).value, asset.path.c_str());
        }
        ui.workspace.view.set(&ViewState::fineGraphics, true);
        waitForModels();
        keep("valley");
        ui.editor.panels().getModels()->setOpen(true);
        ui.editor.panels().getModels()->setCurrentId("bridge");
        waitForModels();
        keep("models");
    }
};

ESCARP_TEST(ModelsTest)

} // namespace escarp::test

#include "models_test.moc"
