#include "app/panels/import/import_map_view.h"
#include "app/storage/level_files.h"
#include "core/model/level_art.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

namespace escarp::test {

class ImportTest : public GuiTestCase {
    Q_OBJECT

    /// Imports a grid whose first row has `p` from 5,0 on, sets a cost, previews a range, repaints, and writes
    /// the file back: directly, on saving, and from the reopened level file.
    void editGridAndWriteBack(const QByteArray& original, const QByteArray& firstRow) {
        const TemporaryDirectory scratch;
        const QString path = scratch.write("map.csv", original);
        const auto getExpected = [&](const QByteArray& row) {
            return QByteArray(original).replace(original.indexOf(firstRow), firstRow.size(), row);
        };
        EditorDriver& ui = driver();
        ui.answerWithFile(path);
        ui.key("Ctrl+O");
        QTRY_VERIFY(ui.find("import") != nullptr);
        QVERIFY(ui.textOf("importRemarks").contains("open at cost 1: w, p, h_1"));
        ui.click("import");
        QTRY_VERIFY(ui.level().board.tileCount() > 0);
        ui.picture();
        ui.waitForRest();

        ui.click("shelf0.p");
        ui.fill("cost.walk", "5");
        ui.key("P");
        ui.click(ui.at(Place{9, 0}), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(ui.rangeSize(), 4);

        ui.key("B");
        ui.click("shelf0.h_1");
        ui.click(ui.at(Place{5, 0}));
        ui.answerWithFile(path);
        ui.key("Ctrl+E");
        QByteArray row = firstRow;
        QCOMPARE(scratch.read("map.csv"), getExpected(row.replace(row.indexOf('p'), 1, "h_1")));

        ui.click(ui.at(Place{6, 0}));
        ui.answerWithFile(scratch.path("map.escarp"));
        ui.key("Ctrl+S");
        QCOMPARE(scratch.read("map.csv"), getExpected(row.replace(row.indexOf('p'), 1, "h_1")));
        QCOMPARE(ui.dialogTexts, QStringList());

        EditorDriver& reopened = restart({scratch.path("map.escarp")});
        reopened.picture();
        reopened.waitForRest();
        reopened.key("B");
        reopened.click("shelf0.w");
        reopened.click(reopened.at(Place{7, 0}));
        reopened.key("Ctrl+S");
        QCOMPARE(scratch.read("map.csv"), getExpected(row.replace(row.indexOf('p'), 1, "w")));
        QCOMPARE(reopened.dialogTexts, QStringList());
    }

private slots:
    void aGamesGridIsEditedAndWrittenBack() {
        ESCARP_NEEDS_CORPUS();
        editGridAndWriteBack(contentsOf(corpusPath("tiled-games/csv-codes/crossroads.csv")), "w,w,w,w,w,p,p,p,p,p");
    }

    void aSpreadsheetKeepsItsTitleAndLabels() {
        editGridAndWriteBack(
            "Ford\r\n;A;B;C;D;E;F;G;H;I;J;K\r\n1;w;w;w;w;w;p;p;p;p;p;p\r\n2;w;h_1;p;p;p;p;p;p;p;p;p\r\n",
            "w;w;w;w;w;p;p;p;p;p");
    }

    void previewsMapsAndImports() {
        const TemporaryDirectory scratch;
        const QString map = scratch.write(
            "yard.tmx", R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>
<layer name="Floor"><data encoding="csv">1,1,1,1,1,0</data></layer>
<layer name="Rocks"><data encoding="csv">0,2,0,0,0,2</data></layer></map>)");
        EditorDriver& ui = restart({map});
        QVERIFY(ui.find("import") == nullptr);
        QCOMPARE(ui.level().board.tileCount(), 6U);
        ui.key("Ctrl+W");

        ui.answerWithFile(map);
        ui.key("Ctrl+O");
        QTRY_VERIFY(ui.find("import") != nullptr);
        QVERIFY(ui.textOf("importSummary").contains("Tiles: 6"));
        QVERIFY(ui.textOf("importRemarks").contains("gone.png"));
        ui.choose("layer:Rocks", "Ignore");
        QTRY_VERIFY(ui.textOf("importSummary").contains("Tiles: 5"));
        QTRY_VERIFY(colourGap(ui.colourAt(ui.at("importMap")), ui.colourAt(ui.at("importSummary"))) > 60);
        ui.answerWithFile(scratch.path("mapping.json"));
        ui.click("saveMapping");
        QTRY_VERIFY(openMapping(scratch.path("mapping.json")) == (Mapping{{"layer:Rocks", "ignore"}}));
        ui.click("cancelImport");
        QCOMPARE(ui.workspace.documents.count(), 0);

        ui.answerWithFile(map);
        ui.key("Ctrl+O");
        QTRY_VERIFY(ui.find("import") != nullptr);
        ui.answerWithFile(scratch.path("mapping.json"));
        ui.click("loadMapping");
        QTRY_VERIFY(ui.textOf("importSummary").contains("Tiles: 5"));
        ui.click("import");
        QTRY_COMPARE(ui.level().board.tileCount(), 5U);
    }

    void boxedTilesBecomeWaterInEveryMapWithTheTileset() {
        const TemporaryDirectory scratch;
        QImage sheet(24, 8, QImage::Format_RGB32);
        for (int index = 0; index < 24 * 8; ++index) {
            sheet.setPixel(index % 24, index / 24, index % 24 < 8 ? 0x50a040 : 0x3060d0);
        }
        QVERIFY(sheet.save(scratch.path("set.png")));
        const QByteArray text = R"(<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="set.png"/></tileset>
<layer name="Floor"><data encoding="csv">1,2,3,1,1,1,1,3</data></layer>
<objectgroup name="Items"><object id="1" type="well" x="8" y="8" width="8" height="8"/></objectgroup></map>)";
        EditorDriver& ui = driver();
        const auto isClosed = [](const Level& level, Place place) {
            return level.traversalRuleOf(level.board.at(place), {}).access == Access::Closed;
        };
        const auto getCellPoint = [&](Cell cell) {
            const auto* const view = qobject_cast<ImportMapView*>(ui.find("importMap"));
            return view->mapToScene(view->getCellCentre(cell)).toPoint();
        };
        ui.answerWithFile(scratch.write("lake.tmx", text));
        ui.key("Ctrl+O");
        QTRY_VERIFY(ui.find("importMap") != nullptr);
        ESCARP_VERIFY_CONTAINS(ui.textOf("importRemarks"), "recognised as an obstacle");
        QTRY_VERIFY(colourGap(ui.colourAt(getCellPoint({0, 0})), QColor(0x50a040)) < 10);
        QCOMPARE(ui.textOf("importSummary"), "Size: 4 × 2    Tiles: 8    Entities: 1");
        QCOMPARE(ui.colourAt(getCellPoint({1, 1})), QColor(Qt::white));
        ui.drag(getCellPoint({1, 0}), getCellPoint({2, 0}));
        ui.choose("selectedTiles", "Water");
        QTRY_VERIFY(ui.find("importRemarks") == nullptr);
        const auto describeCell = [&](Cell cell) {
            ui.hover(getCellPoint({}));
            ui.hover(getCellPoint(cell));
            return ui.textOf("importCell").section('\n', 0, 0);
        };
        QTRY_COMPARE(describeCell({3, 1}), "3,1 · Water · closed · height 0");
        ui.click("import");
        QTRY_COMPARE(ui.level().board.tileCount(), 8U);
        QVERIFY(isClosed(ui.level(), {3, 1}));
        QVERIFY(isClosed(openLevel(scratch.write("sea.tmx", text))->level, {1, 0}));

        // Painting the terrain paints its tile, in the same undo step.
        ui.picture();
        ui.waitForRest();
        ui.key("B");
        ui.click("shelf0.water");
        ui.click(ui.at(Place{0, 1}));
        QCOMPARE(ui.level().art->layers[0].tiles.getTile({0, 1}).tile, 2);
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().art->layers[0].tiles.getTile({0, 1}).tile, 0);

        ui.key("Ctrl+Shift+P");
        ui.type("How the Map Plays");
        ui.key("Return");
        QTRY_VERIFY(ui.find("importMap") != nullptr);
        ui.choose("terrain:Water", "Open ground");
        ui.click("import");
        QTRY_VERIFY(!isClosed(ui.level(), {3, 1}));
    }
};

ESCARP_TEST(ImportTest)

} // namespace escarp::test

#include "import_test.moc"
