#include "core/formats/csv/cost_csv.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/presets.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class CsvTest : public QObject {
    Q_OBJECT

    /// The grid as it is written back, with a slash for each new line; or the rejection.
    static QString gridOf(const std::string& text, bool terrain, const Mapping& mapping = {}) {
        const auto loaded = readCsvGrid(text, {.mapping = mapping});
        if (!loaded) {
            return outcomeOf(loaded);
        }
        return QString::fromStdString((terrain ? writeTerrainGrid : writeHeightGrid)(loaded->level, {})->bytes)
            .replace('\n', '/');
    }

    static QString costsAfter(const std::string& table) {
        const auto imported = importCosts(plainRules(), table);
        return imported ? QString::fromStdString(costTableCsv(imported->rules)).replace('\n', '/')
                        : outcomeOf(imported);
    }

private slots:
    void aGridReadsTheSameHoweverItWasSaved() {
        for (const char* const text :
             {"1,2,3\n4,,-6\n", "1,2,3\r\n4,,-6", "1,2,3\r4,.,-6\r", "1;2,0;3\n4;;-6,00\n", "1\t2\t3\n4\t\t-6\n",
              "sep=|\n1|2|3\n4||-6\n", "\"1\", \"2\" ,3.0,\n\n 4 ,\"\",-6,\n,,,\n,,,\n",
              "Heights, north first\n\n1;2;3\n4;;-6\n", "Ford,,,\n,,,\n,1,2,3\n,4,,-6\n", "```csv\n1,2,3\n4,,-6\n```",
              "A,B,C\n1,2,3\n4,,-6\n", "y\\x,0,1,2\n0,1,2,3\n1,4,,-6\n"}) {
            QCOMPARE(gridOf(text, false), "1,2,3/4,,-6/");
        }
        QCOMPARE(gridOf("grass,deep-water\n,grass\n", true), "grass,deep-water/(none),grass/");
        QCOMPARE(gridOf("My map;\nGRASS;Deep Water\n;\"Grass\"\n", true), "GRASS,Deep Water/(none),GRASS/");
        QCOMPARE(gridOf(",1,2\n1,grass,deep_water\n2,,grass", true), "grass,deep_water/(none),grass/");
        QCOMPARE(gridOf("col1,col2,col3\nsand,dirt,sand\n", true), "sand,dirt,sand/");
        QCOMPARE(gridOf("a,b,c\nb,a,a\n", true), "a,b,c/b,a,a/");
        QCOMPARE(gridOf("7,-1\n7,12\n", true, {{"cells", "terrain"}}), "7,-1/7,12/");
        QCOMPARE(readCsvGrid("sea,T\nt,sea")->level.rules.terrains.size(), 9U);
    }

    void anUnclearGridNamesTheCause() {
        ESCARP_VERIFY_CONTAINS(gridOf("1,2\n3,4\n,5,6o\n7,8", false), "line 3: column C: “6o” is not a height");
        ESCARP_VERIFY_CONTAINS(gridOf("1,2\n3,99999", false), "height-limit: line 2: column B");
        ESCARP_VERIFY_CONTAINS(gridOf("1;2\n3;1,500", false), "decimals or thousands");
        ESCARP_VERIFY_CONTAINS(gridOf("1,2\n\"3,4\n5,6", false), "open-quote: line 2");
        ESCARP_VERIFY_CONTAINS(gridOf("1 2\n3 4\n", false), "no-separator");
        ESCARP_VERIFY_CONTAINS(gridOf("a,b\nfor\xeat,b\n", true), "not-utf-8: line 2");
        ESCARP_VERIFY_CONTAINS(gridOf(",,\n\n", false), "empty-file");
        ESCARP_VERIFY_CONTAINS(gridOf(QByteArray("1,").repeated(2049).toStdString(), false), "board-limit");
        ESCARP_VERIFY_CONTAINS(gridOf(QByteArray("1,1\n").repeated(100'000).toStdString(), false), "table-limit");
        ESCARP_VERIFY_CONTAINS(gridOf(costTableCsv(plainRules()), false), "not-a-level");
        QCOMPARE(codesOf(readCsvGrid("1,2,3\n4,5")->warnings), "short-row");

        ESCARP_VERIFY_CONTAINS(gridOf("0.5,1\n2,3", false), "choice-needed: line 1: column A");
        QCOMPARE(gridOf("0.5,1\n2,3", false, {{"step", "0,5"}}), "1,2/4,6/");
        ESCARP_VERIFY_CONTAINS(gridOf("1,2\n,\n3,4", false), "empty-rows");
        QCOMPARE(gridOf("1,2\n,\n3,4", false, {{"empty-rows", "holes"}}), "1,2/(none),(none)/3,4/");
        QCOMPARE(gridOf("1,2\n,\n3,4", false, {{"empty-rows", "skip"}}), "1,2/3,4/");
        ESCARP_VERIFY_CONTAINS(gridOf(",1,2\n1,2,3\n2,3,4", false), "numbering");
        QCOMPARE(gridOf(",1,2\n1,2,3\n2,3,4", false, {{"numbering", "tiles"}}), ",1,2/1,2,3/2,3,4/");
    }

    void aWrittenGridKeepsEveryTileWhereItIsSeenFromAbove() {
        const auto seen = [](const Level& level) {
            std::vector<std::tuple<long, long, int>> tiles;
            level.board.forEachTile([&](Place place, Tile tile) {
                const PlanPoint at = level.grid().centre(place.cell());
                const double south = level.settings.rows == RowDirection::South ? at.y : -at.y;
                const bool flat = level.grid().isFlatHex();
                const double pitch = level.grid().isHex() ? std::sqrt(0.75) : 1;
                if (place.layer == 0) {
                    tiles.emplace_back(std::lround(at.x * 2 / (flat ? pitch : 1)),
                                       std::lround(south * 2 / (flat ? 1 : pitch)), tile.height);
                }
            });
            std::ranges::sort(tiles);
            const auto [x, y, height] = tiles.front();
            for (auto& tile : tiles) {
                tile = {std::get<0>(tile) - x, std::get<1>(tile) - y, std::get<2>(tile)};
            }
            return tiles;
        };
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Level level = randomLevel(seed, false);
            const WrittenLevel written = *writeHeightGrid(level);
            QVERIFY(isHeightGrid(written.bytes));
            Mapping mapping;
            for (const Diagnostic& warning : written.warnings) {
                if (warning.code == "hexes-not-written") {
                    mapping["grid"] = warning.arguments[0];
                }
            }
            const auto loaded = readCsvGrid(written.bytes, {.mapping = mapping});
            ESCARP_VERIFY_OK(loaded);
            QVERIFY2(seen(loaded->level) == seen(level), qPrintable(QString::number(seed)));
        }
    }

    void aCostTableReadsTheSameHoweverItWasSaved() {
        const QString expected = costsAfter("Terrain,walk,Horse\nwater,1.5,x\nBog,2,(3)\n");
        ESCARP_VERIFY_CONTAINS(expected.toLower(),
                               "everyone,walk,horse/grass,1,1,1/water,3,1.5,x/wall,x,x,x/bog,1,2,3 pass/");
        for (const char* const table :
             {";WALK;Horse\r\n Water ;1,5;-\r\n;;\r\nBog;2,0;3 pass\r\n",
              "\twalk\tHorse\nwater\t3/2\tImpassable\nBog\t2\t(3)",
              "Costs,2027\n\n,Terrain,walk,Horse,Notes\n,Wet\n,water,\"1,5\",×,\"deep,\n cold\"\n,Bog,2,(3),\n",
              "#,walk,Terrain,Horse\n1,1.5,water,x\n2,2,Bog,(3)\n,3.5,Total,3\n",
              "Class,water,Bog\nwalk,1.5,2\nHorse,x,(3)\n"}) {
            QCOMPARE(costsAfter(table), expected);
        }
    }

    void costTableNamesMatchByUnicodeAndKeepTheirSigns() {
        Rules rules = plainRules();
        rules.terrains = {{{"wueste"}, "Wüste"}, {{"gr"}, "gr"}, {{"h-1"}, "h-1"}, {{"h_1"}, "h_1"}, {{"w"}, "w"}};
        const auto imported = importCosts(rules, "Terrain,Everyone\nWU\u0308STE,2\ngr+,3\nH_1,4\nW,5\n");
        ESCARP_VERIFY_OK(imported);
        QCOMPARE(costTableCsv(imported->rules),
                 "\xEF\xBB\xBFTerrain,Everyone,Walk\nWüste,2,2\ngr,1,1\nh-1,1,1\nh_1,4,4\nw,1,1\ngr+,3,3\nW,5,5\n");
        QCOMPARE(imported->rules.terrains[5].id.text, "gr+");
        QCOMPARE(imported->rules.terrains[6].id.text, "W");
        ESCARP_VERIFY_CONTAINS(costsAfter(",walk\nÖdland,2\nödland,3"), "duplicate-name");
    }

    void aBadCostTableNamesTheCell() {
        ESCARP_VERIFY_CONTAINS(costsAfter(",walk\nwater,2\ngrass,fast"), "line 3: column B: ");
        ESCARP_VERIFY_CONTAINS(costsAfter(",walk\nwater,-1"), "write x for closed");
        ESCARP_VERIFY_CONTAINS(costsAfter(";walk\nwater;1,000"), "decimals or thousands");
        ESCARP_VERIFY_CONTAINS(costsAfter(",walk\nwater,2\nWater,3"), "duplicate-name");
        ESCARP_VERIFY_CONTAINS(costsAfter(",walk\nwater,1,5"), "unnamed-cell: line 2: column C");
        ESCARP_VERIFY_CONTAINS(costsAfter("water,2\ngrass,1"), "no-header");
        ESCARP_VERIFY_CONTAINS(costsAfter("Terrain,walk\n"), "no-costs");
        QVERIFY(hasCostHeadings("\tFoot\nBog\t2"));
        for (const char* const block : {"1,5\n2,5", "Bog\t2\nFen\tx", "Foot\tHorse\n1\t2", "Foot\tHorse"}) {
            QVERIFY2(!hasCostHeadings(block), block);
        }
    }

    void costsComeBackUnchangedAndNamesStayText() {
        for (const Preset& preset : builtInPresets()) {
            QVERIFY(importCosts(preset.rules, costTableCsv(preset.rules))->rules == preset.rules);
            QCOMPARE(costTableCsv(importCosts({}, costTableCsv(preset.rules))->rules), costTableCsv(preset.rules));
        }
        Rules rules = plainRules();
        rules.movementTypes[0].name = "@home";
        rules.terrains[0].name = "=SUM(A1;\"b\")";
        rules.terrains[1].name = "'+1";
        rules.terrains[2].name = "Wall";
        const std::string table = costTableCsv(rules);
        QCOMPARE(table, "Terrain,Everyone,'@home\n\"'=SUM(A1;\"\"b\"\")\",1,1\n''+1,3,3\nWall,x,x\n");
        QCOMPARE(costTableCsv(importCosts({}, table)->rules), table);

        Level level = flatLevel(2, 1);
        level.board.set({1, 0}, {0, level.board.terrainKey({"=1+1"})});
        QCOMPARE(writeTerrainGrid(level)->bytes, "grass,'=1+1\n");
    }
};

ESCARP_TEST(CsvTest)

} // namespace escarp::test

#include "csv_test.moc"
