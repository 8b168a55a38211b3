#include "app/storage/system_fonts.h"
#include "core/formats/image/image_formats.h"
#include "core/formats/image/png.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

namespace escarp::test {

/// Qt's own PNG codec is the peer, both ways.
class PictureTest : public QObject {
    Q_OBJECT

    /// Two rows of greys, as shares of white. One below 0 is clear.
    static std::string heightMap(const std::vector<double>& greys, QImage::Format format = QImage::Format_ARGB32) {
        QImage image(static_cast<int>(greys.size()) / 2, 2, QImage::Format_RGBA64);
        for (int index = 0; index < std::ssize(greys); ++index) {
            const auto grey = static_cast<quint16>(std::abs(greys[index]) * 65535);
            image.setPixelColor(index % image.width(), index / image.width(),
                                QColor::fromRgba64(grey, grey, grey, greys[index] < 0 ? 0 : 65535));
        }
        QBuffer file;
        // Straight from 64 bits, Qt would round to a fixed palette.
        image.convertTo(format == QImage::Format_Indexed8 ? QImage::Format_RGB32 : format);
        image.convertToFormat(format).save(&file, "PNG");
        return file.data().toStdString();
    }

    static QString heightsIn(const std::string& bytes, const Mapping& mapping = {}) {
        const auto loaded = readHeightMap(bytes, {.mapping = mapping});
        if (!loaded) {
            return outcomeOf(loaded);
        }
        QStringList heights;
        loaded->level.board.forEachTile([&](Place, Tile tile) { heights << QString::number(tile.height); });
        return heights.join(' ');
    }

    /// The middle of the pixels that have this colour, left of the legend.
    static QPoint middleOf(const QImage& picture, QRgb colour) {
        QRect found;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width() - 320; ++x) {
                found |= picture.pixel(x, y) == (0xff000000 | colour) ? QRect(x, y, 1, 1) : QRect();
            }
        }
        return found.center();
    }

private slots:
    void greysBecomeHeightsAtAnyDepth() {
        for (const auto format : {QImage::Format_RGB32, QImage::Format_Grayscale8, QImage::Format_Indexed8,
                                  QImage::Format_Grayscale16, QImage::Format_RGBA64}) {
            QCOMPARE(heightsIn(heightMap({0, 0.25, 0.5, 1}, format)), "0 1 2 4");
        }
        QCOMPARE(heightsIn(heightMap({0, 1.1 / 65535, 2.1 / 65535, 5.1 / 65535}, QImage::Format_RGBA64)), "0 1 2 5");
        QCOMPARE(heightsIn(heightMap({0, 0.01, 0.5, 1})), "0 0 4 8");
        QCOMPARE(heightsIn(heightMap({0.5, -1, 0.5, 0.5})), "0 0 0");
    }

    void theDesignerChoosesTheScale() {
        const std::string slope = heightMap({0, 0, 1, 1, 0.5, 0.5, 1, 1});
        QCOMPARE(heightsIn(slope, {{"lowest", "-2"}, {"highest", "2"}}), "-2 -2 2 2 0 0 2 2");
        QCOMPARE(heightsIn(slope, {{"pixels", "2"}, {"highest", "4"}}), "1 4");
        QCOMPARE(heightsIn(slope, {{"rows", "north"}}), "1 1 2 2 0 0 2 2");
        ESCARP_VERIFY_CONTAINS(heightsIn(heightMap(std::vector(2UL * 2049, 0.0))), "choice-needed");
        ESCARP_VERIFY_CONTAINS(heightsIn(heightMap(std::vector(2UL * 5000, 0.0))), "5000 by 2 pixels");
        ESCARP_VERIFY_CONTAINS(heightsIn(slope.substr(0, slope.size() - 25)), "bad-png");
        ESCARP_VERIFY_CONTAINS(heightsIn(writePlanPicture(flatLevel(2, 2))->bytes), "not-a-level");
    }

    void northIsUpOnEveryGrid() {
        for (const auto shape : {GridShape::Square, GridShape::HexFlatEven, GridShape::HexPointyOdd}) {
            for (const auto rows : {RowDirection::North, RowDirection::South}) {
                Level level = levelFromRows({"~..", "...", "..#"}, shape);
                level.settings.rows = rows;
                level.rules.terrains[1].colour = 0x0000ff;
                level.rules.terrains[2].colour = 0xff0000;
                const QImage picture = QImage::fromData(QByteArray::fromStdString(writePlanPicture(level)->bytes));
                const QPoint way = middleOf(picture, 0xff0000) - middleOf(picture, 0x0000ff);
                const PlanPoint expected = level.grid().centre({2, 2});
                QVERIFY(std::abs(way.x() - 56 * expected.x) <= 3);
                QVERIFY(std::abs(way.y() - 56 * expected.y * (rows == RowDirection::South ? 1 : -1)) <= 3);
            }
        }
    }

    void everyPartShowsOnThePicture() {
        Level level = flatLevel(3, 3);
        const auto board = [&] {
            return QImage::fromData(QByteArray::fromStdString(writePlanPicture(level)->bytes)).copy(0, 80, 230, 190);
        };
        const auto give = [&](Place place, const TileDetail& detail) {
            level.board.set(place, {0, level.board.terrainKey({"grass"}), level.board.detailKey(detail)});
        };
        const std::vector<std::function<void()>> changes{
            [&] { give({0, 0}, {.ramp = Ramp{}}); },
            [&] { give({1, 0}, {.walls = {{1, {}}}}); },
            [&] { give({2, 0}, {.prop = {"rock"}}); },
            [&] { give({0, 1, 1}, {}); },
            [&] { level.units[{"a"}] = {{"a"}, {"walk"}, {"enemy"}, {1, 1}}; },
            [&] { level.units[{"a"}].facing = 1; },
            [&] { level.links[{"a"}] = {.from = {0, 2}, .to = {2, 2}}; },
            [&] { level.regions[{"a"}] = {.id = {"a"}, .places = {{2, 1}}}; }};
        for (const auto& change : changes) {
            const QImage before = board();
            change();
            QVERIFY(board() != before);
        }
        QCOMPARE(codesOf(writePlanPicture(level)->warnings), "");
    }

    void namesThatTheBuiltInFontLacksUseAnInstalledOne() {
        const auto drawLegend = [](const std::string& name, const WriteContext& context) {
            Level level = flatLevel(1, 1);
            level.rules.terrains.front() = {{name}, name};
            level.board.set({0, 0}, {0, level.board.terrainKey({name})});
            return writePlanPicture(level, context).value();
        };
        const WriteContext withFonts{.findFont = findSystemFont};
        QCOMPARE(codesOf(drawLegend("森", withFonts).warnings), "");
        // Missing glyphs would be equal boxes.
        QVERIFY(drawLegend("森", withFonts).bytes != drawLegend("川", withFonts).bytes);
        QCOMPARE(codesOf(drawLegend("森", {}).warnings), "font-missing");
    }

    void anyLevelCanBeDrawn() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            const auto written = writePlanPicture(randomLevel(seed, true), {"\xff bad name"});
            ESCARP_VERIFY_OK(written);
            QVERIFY(isOwnPng(written->bytes));
            ESCARP_VERIFY_OK(decodePng(written->bytes, 4096));
        }
    }
};

ESCARP_TEST(PictureTest)

} // namespace escarp::test

#include "picture_test.moc"
