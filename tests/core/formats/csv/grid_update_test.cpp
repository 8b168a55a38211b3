#include "core/formats/csv/grid_format.h"
#include "core/formats/level/level_format.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>
#include <QTest>

#include <random>

namespace escarp::test {

class GridUpdateTest : public QObject {
    Q_OBJECT

    /// Imports `text`, and passes the level through a level file.
    static Level importLevel(const std::string& text, const Mapping& mapping = {}) {
        const Level level = readCsvGrid(text, {.mapping = mapping}).value().level;
        return readLevelFile(writeLevelFile(level).value().bytes, {}).value().level;
    }

    static void paint(Level& level, Place place, const std::string& code, std::int16_t height = 0) {
        level.board.set(place, {height, level.board.terrainKey({code})});
    }

    static WrittenLevel writeOver(const Level& level, const std::string& existing) {
        const auto write = isFromTerrainGrid(level) ? writeTerrainGrid : writeHeightGrid;
        return write(level, {.readExisting = [&] { return existing; }}).value();
    }

private slots:
    void onlyThePaintedCellChanges() {
        // The cell at 1,1 is marked with a question mark.
        for (const QByteArray pattern :
             {"h_1,p,w\np,?,h_2\n", "h_1;p;w\r\np;?;h_2", "h_1\tp\tw\rp\t?\th_2\r", "\"h_1\",\"p\"\n\"p\",\"?\"\n",
              "h_1 , p\np   , ? \n\n\n", "sep=|\nh_1|p\np|?\n", "```csv\nh_1,p\n\np,?\n```\n",
              "\"The \"\"Ford\"\",\nnorth\",,,\n,,,\n,,A,B\n,1,h_1,Sea\n,2,SEA,?\n,,,\nSee page 2,,,\n"}) {
            const std::string text = QByteArray(pattern).replace('?', "f").toStdString();
            Level level = importLevel(text);
            QCOMPARE(writeOver(level, text).bytes, text);
            paint(level, {1, 1}, "h_1");
            const WrittenLevel written = writeOver(level, text);
            QCOMPARE(QByteArray::fromStdString(written.bytes), QByteArray(pattern).replace('?', "h_1"));
            QVERIFY(written.updatesInPlace);
        }
    }

    void theEncodingIsKept() {
        const QString text = "森,川\r\n川,川\r\n";
        Level level = importLevel(text.toStdString());
        paint(level, {1, 1}, "森");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto encode = [&](const QString& content) {
                return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(content)).toStdString();
            };
            QCOMPARE(writeOver(level, encode(text)).bytes, encode("森,川\r\n川,森\r\n"));
        }
    }

    void heightsKeepTheirNotationAndStep() {
        const std::string text = "0,50;x\n1,02;1,5\n";
        Level level = importLevel(text, {{"step", "0.5"}});
        paint(level, {1, 0}, "grass", 5);
        level.board.set({1, 1}, {});
        QCOMPARE(writeOver(level, text).bytes, "0,50;2,5\n1,02;x\n");
    }

    void tileIdsKeepTheirFlipsAndSize() {
        const std::string text = "12,-2147483636,-1\n12,47,12\n";
        Level level = importLevel(text);
        level.board.set({2, 1}, {});
        paint(level, {0, 0}, "47");
        QCOMPARE(writeOver(level, text).bytes, "47,-2147483636,-1\n12,47,-1\n");
    }

    void cellsMoveWithTheirTiles() {
        std::string text = "12,-2147483636,47\n47,12,-2147483601\n";
        Level level = importLevel(text);
        const auto fill = [&](CellRect cells, const char* code) {
            for (int y = cells.min.y; y <= cells.max.y; ++y) {
                for (int x = cells.min.x; x <= cells.max.x; ++x) {
                    level.board.set({x, y}, code != nullptr ? Tile{0, level.board.terrainKey({code})} : Tile{});
                }
            }
            text = writeOver(level, text).bytes;
            return text;
        };
        QCOMPARE(fill({{0, -1}, {2, -1}}, "12"), "12,12,12\n12,-2147483636,47\n47,12,-2147483601\n");
        QCOMPARE(fill({{-1, -1}, {-1, 1}}, "12"), "12,12,12,12\n12,12,-2147483636,47\n12,47,12,-2147483601\n");
        QCOMPARE(fill({{-1, -1}, {2, -1}}, nullptr), "12,12,-2147483636,47\n12,47,12,-2147483601\n");
        QCOMPARE(fill({{-1, 0}, {0, 1}}, nullptr), "-2147483636,47\n12,-2147483601\n");

        level = importLevel("0.26,0.51\n", {{"step", "0.5"}, {"rows", "north"}});
        paint(level, {-1, 1}, "grass", 1);
        QCOMPARE(writeOver(level, "0.26,0.51\n").bytes, "0.5,,\n,0.26,0.51\n");
    }

    void rowsThatRunNorthStayInOrder() {
        Level level = importLevel("p,p\nw,w\n", {{"rows", "north"}});
        paint(level, {0, 0}, "p");
        QCOMPARE(writeOver(level, "p,p\nw,w\n").bytes, "p,p\np,w\n");
    }

    void labelsFollowAResize() {
        const std::string text = "Map;;\r\n;A;B\r\n2;p;w\r\n1;w;w";
        Level level = importLevel(text);
        for (const Place place : {Place{2, 0}, {0, 2}, {2, 2}}) {
            paint(level, place, "f");
        }
        const std::string grown = writeOver(level, text).bytes;
        QCOMPARE(grown, "Map;;\r\n;A;B;C\r\n3;p;w;f\r\n2;w;w;\r\n1;f;;f");
        QCOMPARE(writeOver(importLevel(text), grown).bytes, text);
    }

    void aListKeepsItsOrderAndOtherColumns() {
        const std::string text = "y,x,height,type,note\n1,1,2.0,p,\"a, b\"\n0,0,1,w,c\n0,1,1,w,d\n";
        Level level = importLevel(text);
        paint(level, {1, 1}, "w", 2);
        paint(level, {0, 0}, "w", 4);
        level.board.set({1, 0}, {});
        paint(level, {-1, 3}, "p", 5);
        QCOMPARE(writeOver(level, text).bytes, "y,x,height,type,note\n1,1,2.0,w,\"a, b\"\n0,0,4,w,c\n3,-1,5,p,\n");
    }

    void otherCellsThanTheImportedOnesAreNotUpdatedInPlace() {
        Level level = importLevel("p,p,p\np,p,w\n");
        paint(level, {0, 0}, "w");
        for (const char* const existing :
             {"p,p,p\np,f,w\n", "p,p,w\np,p,p\n", "1,2\n3,4\n", "name,price\nbow,3\n", "{"}) {
            const WrittenLevel written = writeOver(level, existing);
            QVERIFY2(!written.updatesInPlace, existing);
            QVERIFY2(written.updateError.has_value(), existing);
        }
        QVERIFY(writeOver(level, "p;p;p\r\np;p;w").updatesInPlace);
        level.settings.unknownFields.clear();
        QVERIFY(
            !writeTerrainGrid(level, {.readExisting = [] { return std::string("p,p,p\np,p,w\n"); }})->updatesInPlace);
    }

    void skippedTitlesAreNotLookedForInAnotherFile() {
        const Level level = importLevel("Map,\np,p\nw,w\n");
        QCOMPARE(writeOver(level, "p,p\nw,p\n").bytes, "p,p\nw,w\n");
    }

    void repeatedUpdatesMatchANewFile() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::minstd_rand random(seed + 1);
            std::string text = seed % 2 == 0 ? "Map;;;\r\n;A;B;C\r\n1;p;w;p\r\n2;w;w;p\r\n3;p;p;p" : "p,w,p\nw,w,p\n";
            Level level = importLevel(text);
            for (int step = 0; step < 12; ++step) {
                const Place place{static_cast<int>(random() % 5) - 1, static_cast<int>(random() % 5) - 1};
                if (random() % 3 != 0) {
                    paint(level, place, std::array{"p", "h_1", "a;b", "-g"}[random() % 4]);
                } else if (place != Place{0, 0} && place != Place{1, 1}) {
                    level.board.set(place, {});
                }
                text = writeOver(level, text).bytes;
                const auto reread = readCsvGrid(text);
                ESCARP_VERIFY_OK(reread);
                QVERIFY2(writeTerrainGrid(reread->level)->bytes == writeTerrainGrid(level)->bytes, text.c_str());
            }
        }
    }
};

ESCARP_TEST(GridUpdateTest)

} // namespace escarp::test

#include "grid_update_test.moc"
