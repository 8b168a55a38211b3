#include "core/formats/image/png.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/colour_tiles.h"
#include "tests/support/temporary_directory.h"

namespace escarp::test {

class ArtViewTest : public GuiTestCase {
    Q_OBJECT

    static constexpr Colour grassColour = 0xd02020;
    static constexpr Colour waterColour = 0x2020d0;
    static constexpr Colour spriteColour = 0x20d0d0;

    TemporaryDirectory m_directory;

    QString writeSheet(const QString& name, Colour grass = grassColour) {
        const Image sheet = createColourSheet({grass, waterColour, spriteColour}, {16, 16});
        return m_directory.write(name, QByteArray::fromStdString(encodePng(sheet).value()));
    }

    /// Grass and water have one tile each, and cliffs the third.
    Level createArtLevel(int side, GridShape shape = GridShape::Square, Colour grass = grassColour) {
        Level level = flatLevel(side, side, shape);
        addSheetTileset(level, "tiles", writeSheet("tiles.png", grass).toStdString(), {16, 16}, 3);
        level.rules.art.detach().terrains = {{{"grass"}, {.top = {{{"tiles"}, 0}}, .side = {{{"tiles"}, 2}}}},
                                             {{"water"}, {.top = {{{"tiles"}, 1}}}}};
        return level;
    }

    EditorDriver& loadLevel(Level level) {
        EditorDriver& ui = driver();
        ui.load(std::move(level));
        ui.workspace.view.set(&ViewState::fineGraphics, false);
        waitForArt();
        return ui;
    }

    void waitForArt() {
        driver().waitForRest();
        driver().workspace.assets.waitUntilLoaded();
        do {
            driver().editor.scene().prepareFrame();
        } while (!driver().editor.scene().getArt()->isComplete());
    }

    bool hasColour(QPoint point, Colour expected) {
        waitForArt();
        return colourGap(driver().colourAt(point), QColor(expected)) <= 2;
    }
    bool hasColour(Place place, Colour expected) {
        waitForArt();
        return hasColour(driver().at(place), expected);
    }

    void paintWater(Place place) {
        driver().workspace.tools.setBrush(&Brush::terrain, TerrainId{"water"});
        driver().click(driver().at(place));
        driver().hover(driver().at("view.top"));
    }

private slots:
    void artLiesOnEveryGridAndFollowsEdits() {
        for (int shape = 0; shape < 5; ++shape) {
            Level level = createArtLevel(5, static_cast<GridShape>(shape));
            level.settings.rows = static_cast<RowDirection>(shape % 2);
            level.board.set({3, 3, 1}, {2, level.board.terrainKey({"water"})});
            EditorDriver& ui = loadLevel(std::move(level));
            QVERIFY(hasColour(Place{3, 3, 1}, waterColour));
            paintWater({1, 1});
            QVERIFY(hasColour(Place{1, 1}, waterColour));
            ui.key("Ctrl+Z");
            QVERIFY(hasColour(Place{1, 1}, grassColour));
        }
    }

    void oneKeySwitchesToTheGreybox() {
        EditorDriver& ui = loadLevel(flatLevel(4, 4));
        const QColor greybox = ui.colourAt(ui.at(Place{1, 1}));
        QVERIFY(ui.find("view.art") == nullptr);
        loadLevel(createArtLevel(4));
        QVERIFY(hasColour(Place{1, 1}, grassColour));
        ui.key("8");
        QVERIFY(hasColour(Place{1, 1}, greybox.rgb()));
        ui.click("view.art");
        QVERIFY(hasColour(Place{1, 1}, grassColour));
    }

    void noZoomShowsANeighbourFromTheSheet() {
        EditorDriver& ui = loadLevel(createArtLevel(200));
        ui.key("G");
        const QPoint middle = ui.at(Place{100, 100});
        for (int round = 0; round < 4; ++round) {
            ui.wheel(middle, 9 * std::min(round, 1));
            ui.hover(ui.at("view.top"));
            waitForArt();
            const QImage image = ui.picture();
            for (int index = 0; index < 80 * 80; ++index) {
                const QPoint point = middle + QPoint(index % 80 - 40, index / 80 - 40);
                QVERIFY(colourGap(image.pixelColor(point), QColor(grassColour)) <= 1);
            }
        }
    }

    void anEditCompositesOnlyWhatItTouches() {
        EditorDriver& ui = loadLevel(createArtLevel(64));
        const ArtPatchPool& patches = *ui.editor.scene().getArt()->getPatches();
        const std::size_t pixelCount = patches.getCompositedPixelCount();
        paintWater({10, 10});
        QVERIFY(ui.terrain({10, 10}) == "water");
        waitForArt();
        QVERIFY(patches.getCompositedPixelCount() > pixelCount);
        QVERIFY(patches.getCompositedPixelCount() - pixelCount <= std::size_t{2} * 9 * 16 * 16);
    }

    void theCursorShowsOnLightAndOnDarkArt() {
        for (const Colour colour : {0xffffffU, 0x000000U}) {
            EditorDriver& ui = loadLevel(createArtLevel(5, GridShape::Square, colour));
            QTRY_VERIFY(hasColour(Place{4, 4}, colour));
            ui.key("3");
            waitForArt();
            ui.hover(ui.at(Place{2, 2}));
            const QImage image = ui.picture();
            int maxContrast = 0;
            for (QPoint point = ui.at(Place{2, 2}); point.x() < ui.at(Place{3, 2}).x(); ++point.rx()) {
                maxContrast = std::max(maxContrast, colourGap(image.pixelColor(point), QColor(colour)));
            }
            QVERIFY(maxContrast > 110);
        }
    }

    void unitsAndPropsHaveSprites() {
        Level level = createArtLevel(5);
        level.board.set({3, 1}, {0, level.board.terrainKey({"grass"}), level.board.detailKey({.prop = {"rock"}})});
        level.rules.art.detach().sprites = {{{ArtSubjectKind::UnitType, "walk"}, {{"tiles"}, 2}},
                                            {{ArtSubjectKind::Prop, "rock"}, {{"tiles"}, 1}},
                                            {{ArtSubjectKind::ObjectType, "chest"}, {{"tiles"}, 1}}};
        level.rules.objectTypes = getDefaultObjectTypes();
        EditorDriver& ui = loadLevel(std::move(level));
        ui.key("U");
        ui.click(ui.at(Place{1, 2}));
        ui.key("B");
        ui.hover(ui.at("view.top"));
        for (const char* const key : {"1", "3", "9"}) {
            ui.key(key);
            waitForArt();
            QVERIFY(hasColour(ui.at(Place{1, 2}) - QPoint(0, 8), spriteColour));
            QVERIFY(hasColour(ui.at(Place{3, 1}) - QPoint(0, 8), waterColour));
        }

        // An entity's icon would cover its sprite.
        ui.click("shelf3.chest");
        ui.click(ui.at(Place{3, 3}));
        ui.workspace.documents.active().select({});
        const auto countIcons = [&ui] {
            ui.picture();
            std::size_t count = 0;
            for (const QQuickItem* const overlay : ui.editor.panels().viewport()->overlayLayer()->childItems()) {
                const auto* const labels = qobject_cast<const ObjectLabels*>(overlay);
                count += labels != nullptr ? labels->getBadges().size() : 0;
            }
            return count;
        };
        ui.key("3");
        waitForArt();
        QCOMPARE(countIcons(), 0U);
        ui.key("8");
        QCOMPARE(countIcons(), 1U);
    }

    void toolsAndRangesWorkInTheNativeView() {
        for (const RowDirection rows : {RowDirection::North, RowDirection::South}) {
            Level level = createArtLevel(6);
            level.settings.rows = rows;
            level.art.detach().projection = {.kind = ProjectionKind::Isometric, .tileSize = {16, 8}, .stepPixels = 4};
            level.board.set({4, 4}, {4, level.board.terrainKey({"grass"})});
            EditorDriver& ui = loadLevel(std::move(level));
            ui.key("9");
            waitForArt();
            const QPointF east = QPointF(ui.at(Place{3, 0}) - ui.at(Place{0, 0})) / 3;
            QVERIFY(east.x() > 0 && std::abs(east.x() - 2 * east.y()) < 1.5);
            QVERIFY(std::abs(ui.at(BoardPoint{4, 4, 0}).y() - ui.at(Place{4, 4}).y() - 2 * east.x()) < 3);

            paintWater({4, 4});
            QVERIFY(ui.terrain({4, 4}) == "water");
            QVERIFY(hasColour(Place{4, 4}, waterColour));
            ui.key("U");
            ui.click(ui.at(Place{0, 0}));
            ui.key("P");
            ui.click(ui.at(Place{0, 0}));
            QVERIFY(ui.rangeSize() > 5);
            QVERIFY(ui.colourAt(ui.at(Place{5, 2})).red() < 170);
            QVERIFY(ui.workspace.view.state().projection == Projection::Native);
        }
    }

    void aMissingImageIsAProblemWithRelink() {
        EditorDriver& ui = loadLevel(createArtLevel(4));
        writeSheet("tiles.png", 0x20d020);
        QTRY_VERIFY(hasColour(Place{1, 1}, 0x20d020));

        QVERIFY(QFile::remove(m_directory.path("tiles.png")));
        QTRY_COMPARE(ui.workspace.assetMonitor.getProblems().size(), 1U);
        waitForArt();
        const QColor placeholder = ui.colourAt(ui.at(Place{1, 1}, {0.1, 0.1}));
        QVERIFY(placeholder.red() > placeholder.green() && placeholder.blue() > placeholder.green());
        ui.click("problemBadge");
        QVERIFY(ui.textOf("problems.0.message").contains("tiles.png"));
        ui.answerWithFile(writeSheet("moved/tiles.png"));
        ui.click("problems.0.fix");
        QTRY_VERIFY(hasColour(Place{1, 1}, grassColour));
        QVERIFY(ui.find("problems.0") == nullptr);
    }

    void theSampleShowsItsArt() {
        EditorDriver& ui = driver();
        QVERIFY(ui.workspace.files.openSample(":/samples/windmill-valley.escarp"));
        waitForArt();
        QVERIFY(ui.editor.scene().getArt()->drawsTiles());
        QVERIFY(ui.workspace.assetMonitor.getProblems().empty());
        ui.workspace.view.set(&ViewState::fineGraphics, true);
        ui.key("P");
        ui.click(ui.at(Place{8, 9}));
        ui.hover(ui.at(Place{11, 9, 1}));
        waitForArt();
        keep("art-2d");
        ui.key("9");
        waitForArt();
        ui.hover(ui.at(Place{11, 9, 1}));
        keep("art-native");
    }
};

ESCARP_TEST(ArtViewTest)

} // namespace escarp::test

#include "art_view_test.moc"
