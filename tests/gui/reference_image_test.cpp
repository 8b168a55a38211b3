#include "tests/gui/gui_test_case.h"

#include "app/storage/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

#include <QPainter>

namespace escarp::test {

class ReferenceImageTest : public GuiTestCase {
    Q_OBJECT

    /// Blue, with `corner` in the top left quarter.
    static bool saveSketch(const QString& path, const QColor& corner) {
        QImage image(64, 48, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, 32, 24, corner);
        return image.save(path);
    }
    int getColourGap(Place place, const QColor& expected) {
        return colourGap(driver().colourAt(driver().at(place)), expected);
    }

private slots:
    void isTracedSavedAndUndone() {
        EditorDriver& ui = driver();
        const TemporaryDirectory directory;
        const QString sketchPath = directory.write("sketches/map.png", {});
        const QString levelPath = directory.path("a.escarp");
        QVERIFY(saveSketch(sketchPath, Qt::red));
        ESCARP_VERIFY_OK(writeLevel(presetLevel("classic", 8, 6), levelPath));
        const QByteArray originalBytes = contentsOf(levelPath);
        QVERIFY(ui.workspace.files.open(levelPath));
        ui.key("3");
        ui.waitForRest();
        const Place northWest{1, 4};
        const Place southEast{6, 1};
        const QColor grass = ui.colourAt(ui.at(northWest));

        ui.answerWithFile(sketchPath);
        ui.click("menu.&View");
        ui.click("menu.view.chooseReferenceImage");
        QTRY_VERIFY(ui.level().settings.referenceImage.has_value());
        const ReferenceImage fitted = *ui.level().settings.referenceImage;
        QCOMPARE((QList<double>{fitted.x, fitted.y, fitted.width, 1.0 * fitted.elevation}),
                 (QList<double>{3.5, 2.5, 8, 1}));
        QTRY_VERIFY(getColourGap(northWest, QColor((grass.red() + 255) / 2, grass.green() / 2, grass.blue() / 2)) < 8);
        keep("reference-image");

        reveal("reference.opacity").fill("reference.opacity", "100%");
        QTRY_VERIFY(getColourGap(northWest, Qt::red) < 8 && getColourGap(southEast, Qt::blue) < 8);
        QVERIFY(saveSketch(sketchPath, Qt::yellow));
        QTRY_VERIFY(getColourGap(northWest, Qt::yellow) < 8);
        reveal("rows").choose("rows", "South (Godot, Tiled)");
        ui.waitForRest();
        QTRY_VERIFY(getColourGap({1, 1}, Qt::yellow) < 8); // Its top is still north.
        reveal("reference.width").fill("reference.width", "2,5");
        QTRY_VERIFY(getColourGap({1, 1}, grass) < 8 && getColourGap({3, 2}, Qt::yellow) < 8);
        reveal("reference.width").fill("reference.width", "0");
        QCOMPARE(ui.level().settings.referenceImage->width, 2.5);
        reveal("reference.visible").click("field.reference.visible");
        QTRY_VERIFY(getColourGap({3, 2}, grass) < 8);

        ui.key("Ctrl+S");
        ESCARP_VERIFY_CONTAINS(QString(contentsOf(levelPath)), R"("referenceImage": {"path": "sketches/map.png")");
        QVERIFY(openLevel(levelPath)->level.settings.referenceImage == ui.level().settings.referenceImage);
        ESCARP_VERIFY_OK(writeLevel(ui.level(), directory.path("a.json")));
        QVERIFY(!directory.read("a.json").contains("map.png"));

        QVERIFY(QFile::remove(sketchPath));
        reveal("reference.visible").click("field.reference.visible");
        QTRY_VERIFY(ui.textOf("notice").contains("map.png"));
        ui.workspace.documents.setHistoryIndex(0);
        ui.key("Ctrl+S");
        QCOMPARE(contentsOf(levelPath), originalBytes);
    }
};

ESCARP_TEST(ReferenceImageTest)

} // namespace escarp::test

#include "reference_image_test.moc"
