#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

#include <ranges>

namespace escarp::test {

class TileTextureTest : public GuiTestCase {
    Q_OBJECT

    bool hasPropertyDot(Place place) {
        const double south = driver().level().settings.rows == RowDirection::South ? 0.28 : -0.28;
        return colourGap(driver().colourAt(driver().at(place, {0.28, south})), Qt::white) < 12;
    }

private slots:
    void aTileWithPropertiesHasADot() {
        EditorDriver& ui = driver();
        for (int shape = 0; shape < 5; ++shape) {
            Level level = flatLevel(4, 4, static_cast<GridShape>(shape));
            level.settings.rows = static_cast<RowDirection>(shape % 2);
            const Tile::TerrainKey grass = level.board.terrainKey({"grass"});
            const Tile::DetailKey detail = level.board.detailKey({.properties = {{"loot", true}}});
            level.board.set({1, 1}, {0, grass, detail});
            level.board.set({3, 2, 1}, {3, grass, detail});
            level.board.set({3, 3, 1}, {3, grass});
            ui.load(std::move(level));
            ui.key("3");
            ui.waitForRest();
            QVERIFY(hasPropertyDot({1, 1}));
            QVERIFY(!hasPropertyDot({2, 1}));
            QVERIFY(hasPropertyDot({3, 2, 1}));
            QVERIFY(!hasPropertyDot({3, 3, 1}));
        }
    }

    void theUnpatternedShaderDrawsWhatTheWholeShaderDoes() {
        EditorDriver& ui = driver();
        const auto setDrawsPatterns = [](const QObjectList& materials, bool drawsPatterns) {
            for (QObject* const material : materials) {
                material->setProperty("drawsPatterns", drawsPatterns);
            }
        };
        for (const GridShape shape : {GridShape::Square, GridShape::HexFlatOdd}) {
            Level level = presetLevel("classic", 16, 16, shape);
            const Tile::TerrainKey grass = level.board.terrainKey({"grass"});
            level.board.set({12, 3}, {1, level.board.terrainKey({"water"})});
            level.board.set({12, 6}, {1, level.board.terrainKey({"wall"})});
            level.board.set({12, 9}, {3, grass, level.board.detailKey({.properties = {{"loot", true}}})});
            level.board.set({9, 12}, {1, grass, level.board.detailKey({.ramp = Ramp{1, 2}})});
            ui.load(std::move(level));
            ui.key("P");
            ui.click(ui.at(Place{3, 3}));
            ui.key("Shift+P");
            ui.key("R");
            ui.drag(ui.at(Place{2, 11}), ui.at(Place{5, 14}));
            ui.hover(ui.at(Place{13, 13}));
            ui.waitForRest();
            QVERIFY(ui.rangeSize() > 0 && !ui.workspace.documents.selection().tiles.empty());
            const QImage actual = ui.picture();

            QObjectList materials = ui.window.findChildren<QObject*>();
            materials.removeIf(
                [](const QObject* object) { return object->property("drawsPatterns") != QVariant(false); });
            QVERIFY(!materials.isEmpty());
            setDrawsPatterns(materials, true);
            const QImage expected = ui.picture();
            setDrawsPatterns(materials, false);
            const QRect area = ui.board().mapRectToScene(ui.board().boundingRect()).toRect();
            const auto differenceCount =
                std::ranges::count_if(std::views::iota(0, area.width() * area.height()), [&](int index) {
                    const QPoint point = area.topLeft() + QPoint(index % area.width(), index / area.width());
                    return actual.pixel(point) != expected.pixel(point) &&
                           colourGap(actual.pixelColor(point), expected.pixelColor(point)) > 1;
                });
            // Merged squares overlap their neighbours by a thousandth of a tile.
            QCOMPARE_LE(differenceCount, 60);
        }
    }

    void theDotFollowsThePropertiesThroughEdits() {
        EditorDriver& ui = driver();
        const Place place{1, 1};
        ui.load(flatLevel(4, 4));
        ui.key("R");
        ui.click(ui.at(place));
        ui.choose("prop", "Rock");
        ui.fill("newProperty", "loot");
        ui.key("Return");
        ui.choose("prop", "None");
        ui.choose("terrain", "Water");
        QVERIFY(hasPropertyDot(place));
        ui.hover(ui.at(place));
        QVERIFY(ui.textOf("tileStatus").contains("properties: 1"));
        ui.click("field.property.loot.reset");
        QVERIFY(!hasPropertyDot(place));
        ui.key("Ctrl+Z");
        QVERIFY(hasPropertyDot(place));
    }
};

ESCARP_TEST(TileTextureTest)

} // namespace escarp::test

#include "tile_texture_test.moc"
