#include "app/panels/art/tileset_view.h"
#include "app/storage/level_files.h"
#include "core/art/art_resolver.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/art.h"
#include "tests/support/temporary_directory.h"

#include <QMimeData>
#include <QPainter>

#include <QtTestGui>

namespace escarp::test {

class ArtPanelTest : public GuiTestCase {
    Q_OBJECT

    TemporaryDirectory m_directory;

    /// A sheet of 8 by 2 tiles of 16 pixels, with a margin of 1 and a spacing of 2. Tile `n` has water at the corners
    /// whose bits are set in `n`: north-east, south-east, south-west and north-west.
    QString writeSheet(const QString& name = "shore.png") const {
        QImage image(8 * 18, 2 * 18, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(50, 110, 200));
        for (unsigned tile = 0; tile < 16; ++tile) {
            const QRect rect(static_cast<int>(1 + tile % 8 * 18), static_cast<int>(1 + tile / 8 * 18), 16, 16);
            painter.fillRect(rect, QColor(110, 170, 70));
            const std::array corners{QPoint(8, 0), QPoint(8, 8), QPoint(0, 8), QPoint(0, 0)};
            for (unsigned corner = 0; corner < 4; ++corner) {
                if ((tile >> corner & 1U) != 0) {
                    painter.drawRect(QRect(rect.topLeft() + corners[corner], QSize(8, 8)));
                }
            }
        }
        painter.end();
        image.save(m_directory.path(name));
        return m_directory.path(name);
    }

    void dropFiles(const QStringList& paths) {
        QMimeData files;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        files.setUrls(urls);
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&driver().window, &drop);
    }

    void loadLevelWithSheet() {
        Level level = presetLevel("classic", 8, 6);
        Tileset sheet = createSheet("shore");
        sheet.path = getAssetPath(writeSheet());
        sheet.imageSize = {8 * 18, 2 * 18};
        sheet.margin = 1;
        sheet.spacing = 2;
        level.rules.art.detach().tilesets = {sheet};
        addArtLayer(level, "decor");
        driver().load(level);
        driver().picture();
        driver().workspace.assets.waitUntilLoaded();
    }

    /// In the window. `offset` is in tile sizes from the tile's centre.
    QPoint getTilePoint(int tile, QPointF offset = {}) {
        driver().picture();
        const auto* const view = qobject_cast<TilesetView*>(driver().find("tilesetView"));
        const QRectF bounds = view->getTileBounds(tile);
        return view->mapToScene(bounds.center() + offset * bounds.width()).toPoint();
    }

    void chooseCommand(const QString& key, const QString& choice) { reveal(key).choose(key, choice); }
    ArtTile getArtTile(Place place) { return driver().level().art->layers.at(0).tiles.getTile(place); }

private slots:
    void aDroppedSheetGetsItsGridAndOpensThePanel() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 8, 6));
        QVERIFY(ui.find("artPane") == nullptr);
        dropFiles({writeSheet()});
        QTRY_VERIFY(ui.find("sheetSummary") != nullptr);
        QCOMPARE(ui.textOf("sheetSummary"), "8 × 2 tiles in 144 × 36 pixels");
        keep("tileset-dialog");
        ui.fill("sheet.tileWidth", "500");
        QVERIFY(!ui.find("sheet.add")->isEnabled());
        ui.key("Ctrl+A"); // In a dialog, the field keeps the focus.
        ui.type("16");
        ui.key("Return");
        QVERIFY(ui.find("sheet.add")->isEnabled());
        ui.click("sheet.add");
        const Tileset& tileset = ui.level().rules.art->tilesets.at(0);
        QCOMPARE(tileset.getTileRect(9), (PixelRect{{19, 19}, {16, 16}}));
        QVERIFY(ui.find("artPane") != nullptr);
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == presetLevel("classic", 8, 6));
        QVERIFY(ui.find("artPane") == nullptr);
    }

    void droppedFilesBecomeTilesetsOrErrors() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 8, 6));
        dropFiles({writeSheet("a.png"), writeSheet("b.png")});
        QTRY_COMPARE(ui.level().rules.art->tilesets.size(), 1U);
        QCOMPARE(ui.level().rules.art->tilesets[0].getTileIds().size(), 2U);
        dropFiles({m_directory.write("lake.tsx", R"(<tileset name="Lake" tilewidth="16" tileheight="16">
            <image source="a.png"/><wangsets><wangset name="Shore" type="corner"><wangcolor name="Water"/>
            <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>)")});
        QTRY_COMPARE(ui.level().rules.art->tilesets.size(), 2U);
        QCOMPARE(ui.level().rules.art->terrains.at({"water"}).autotile->tileset.text, "lake");
        QCoreApplication::processEvents();
        ui.workspace.assets.waitUntilLoaded();
        QCoreApplication::processEvents();
        m_directory.write("lake.tsx", R"(<tileset name="Lake" tilewidth="16" tileheight="16">
            <image source="a.png"/><wangsets><wangset name="Shore" type="corner"><wangcolor name="Water"/>
            <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>)");
        QTRY_VERIFY(ui.level().rules.art->tilesets[1].terrainSets[0].patterns.contains(2));
        QString error;
        const QObject receiver;
        connect(&ui.workspace.documents, &DocumentManager::errorReported, &receiver,
                [&](const QString& message) { error = message; });
        dropFiles({m_directory.write("broken.png", "no image")});
        QTRY_VERIFY(error.contains("broken.png"));
        QCOMPARE(ui.level().rules.art->tilesets.size(), 2U);
    }

    void aDraggedBlockPaintsTurnsAndIsPicked() {
        loadLevelWithSheet();
        EditorDriver& ui = driver();
        ui.drag(getTilePoint(1), getTilePoint(2));
        ui.click(ui.at(Place{2, 2}));
        QCOMPARE(getArtTile({2, 2}).tile, 1);
        QCOMPARE(getArtTile({3, 2}).tile, 2);
        ui.key("Z");
        ui.click(ui.at(Place{5, 3}));
        QCOMPARE(getArtTile({5, 2}), (ArtTile{{"shore"}, 2, {.rotation = 90}}));
        ui.click(ui.at(Place{5, 2}), Qt::RightButton);
        ui.key("X");
        ui.click(ui.at(Place{0, 0}));
        QCOMPARE(getArtTile({0, 0}), (ArtTile{{"shore"}, 2, {true, false, 270}}));
        QCOMPARE(listArtTiles(ui.level()).size(), 5U);
        ui.click(getTilePoint(5), Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(ui.workspace.tools.brush().art.isRandom);
        keep("art-panel");
        ui.click("artLayers.board");
        ui.workspace.tools.setBrush(&Brush::terrain, {"water"});
        ui.click(ui.at(Place{1, 4}));
        QCOMPARE(ui.terrain({1, 4}), "water");
        QCOMPARE(listArtTiles(ui.level()).size(), 5U);
    }

    void layersAreAddedOrderedRenamedHiddenAndFaded() {
        loadLevelWithSheet();
        EditorDriver& ui = driver();
        const Level original = ui.level();
        ui.click("artLayers.add");
        ui.click("artLayers.down");
        QCOMPARE(ui.level().art->layers.at(0).id.text, "layer-2");
        ui.picture();
        QTest::mouseDClick(&ui.window, Qt::LeftButton, {}, ui.at("artLayer.layer-2"));
        ui.type("Floor");
        ui.key("Return");
        ui.click("artLayer.layer-2.visible");
        ui.click("artLayer.layer-2.locked");
        ui.picture();
        ui.drag(ui.at("artLayers.opacity"), ui.at("artLayers.opacity") - QPoint(80, 0));
        const ArtLayerSettings settings = ui.level().art->layers[0].settings;
        QCOMPARE(settings.name, "Floor");
        QVERIFY(!settings.isVisible && settings.isLocked);
        QCOMPARE(settings.opacity, 0.0);
        ui.click("artLayers.remove");
        QCOMPARE(ui.workspace.documents.active().history().count(), 7);
        QVERIFY(ui.level() == original);
    }

    void aPlainSheetIsMarkedAndThenDrawsAShore() {
        loadLevelWithSheet();
        EditorDriver& ui = driver();
        ui.click("art.page.2");
        ui.picture();
        ui.click("field.art.addSet");
        chooseCommand("art.addColour", "Grass");
        for (const int tile : {0, 1, 3}) {
            ui.click(getTilePoint(tile), Qt::LeftButton, Qt::ShiftModifier);
        }
        chooseCommand("art.addColour", "Water");
        ui.click(getTilePoint(15), Qt::LeftButton, Qt::ShiftModifier);
        ui.click(getTilePoint(1, {0.3, -0.3}));
        ui.drag(getTilePoint(3, {0.3, -0.3}), getTilePoint(3, {0.3, 0.3}));
        reveal("art.allowRotation").click("field.art.allowRotation");
        reveal("art.set");
        const int stepCount = ui.workspace.documents.active().history().count();
        ui.workspace.tools.chooseTerrain({"water"});
        ui.click(ui.at(Place{3, 3}));
        keep("terrain-set");
        QCOMPARE(ui.workspace.documents.active().history().count(), stepCount + 1);
        QCOMPARE(ui.terrain({3, 3}), "water");
        ArtResolver resolver(ui.level());
        const auto getPiece = [&](Place place) {
            const ResolvedTile tile = resolver.resolveTerrain(place).autotile;
            return std::pair<int, int>(tile.tile, tile.transform.rotation);
        };
        QCOMPARE(getPiece({3, 3}).first, 15);
        QCOMPARE(getPiece({2, 3}), std::pair(3, 0));
        QCOMPARE(getPiece({3, 4}), std::pair(3, 90));
        QCOMPARE(getPiece({4, 4}), std::pair(1, 180));
        QCOMPARE(getPiece({0, 0}).first, 0);
    }

    void selectedTilesAreAssignedToTerrainsAndTypes() {
        loadLevelWithSheet();
        EditorDriver& ui = driver();
        const auto getLibrary = [&]() -> const ArtLibrary& { return *ui.level().rules.art; };
        const UnitType unitType = ui.level().rules.unitTypes.front();
        ui.click("art.page.1");
        ui.click(getTilePoint(15));
        QVERIFY(!ui.workspace.tools.brush().art.isActive);
        chooseCommand("art.useAsTop", "Water");
        chooseCommand("art.useAsSprite", "Chest");
        chooseCommand("art.implies", "Water");
        reveal("art.probability").fill("art.probability", "0,5");
        QCOMPARE(getLibrary().terrains.at({"water"}).top.at(0).tile, 15);
        QCOMPARE(getLibrary().sprites.at({ArtSubjectKind::ObjectType, "chest"}).tile, 15);
        QVERIFY((getLibrary().tilesets[0].tiles.at(15) == TileDefinition{.probability = 0.5, .terrain = {"water"}}));
        ui.click("page.Terrain");
        reveal("art.side").click("field.art.side.assign");
        QCOMPARE(getLibrary().terrains.at({"grass"}).side.size(), 1U);
        keep("art-assignment");
        ui.click("page.Unit type");
        ui.picture();
        ui.find("field.art.sprite.assign")->forceActiveFocus();
        ui.click("field.art.sprite.assign");
        QVERIFY(getLibrary().sprites.contains({ArtSubjectKind::UnitType, unitType.id.text}));
        ui.click("art.page.3");
        chooseCommand("art.projection", "Isometric");
        QCOMPARE(ui.level().art->projection.kind, ProjectionKind::Isometric);
        keep("art-settings");
        chooseCommand("art.removeTileset", "Delete it, and erase its tiles from this level");
        QVERIFY(getLibrary().empty());
    }
};

ESCARP_TEST(ArtPanelTest)

} // namespace escarp::test

#include "art_panel_test.moc"
