#include "core/formats/csv/grid_format.h"
#include "core/formats/imported_rules.h"
#include "core/formats/presets.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class GridReaderTest : public QObject {
    Q_OBJECT

    /// The grid written to a new file, with a slash for each line ending; or the error.
    static QString convert(const std::string& text, const Mapping& mapping = {}) {
        const auto loaded = readCsvGrid(text, {.mapping = mapping});
        if (!loaded) {
            return outcomeOf(loaded);
        }
        const auto write = isFromTerrainGrid(loaded->level) ? writeTerrainGrid : writeHeightGrid;
        return QString::fromStdString(write(loaded->level, {})->bytes).replace('\n', '/');
    }

    static QString getWarnings(const std::string& text) {
        QStringList warnings;
        for (const Diagnostic& warning : readCsvGrid(text).value().warnings) {
            warnings << QString::fromStdString(warning.code + ": " + warning.message());
        }
        return warnings.join('\n');
    }

    static TraversalRule getRule(const Level& level, Place place, const char* movementType) {
        return level.traversalRuleOf(level.board.at(place), {movementType});
    }

private slots:
    void codesComeBackAsTyped() {
        for (const char* const text : {"h_1,p,w\np,p,h_2\n", "gr,gr+,gr-\nwa,wa*,wa!\n", "h_1,h-1,h 1\nh_1,h_1,h_1\n",
                                       "W,w\nÖ,ö\n", "草原,森,川\n草原,森,川\n", "Grass,WALL\nDeep Water,Grass\n",
                                       "#,=,-\n+,@,.\n", "h_1,h_2,h_3\np,p,p\n", "b,c,d\ne,f,g\n", "x,y,z\ny,x,x\n"}) {
            QCOMPARE(convert(text), QString(text).replace('\n', '/'));
        }
        QCOMPARE(convert("a,|,b\nb,|,a\n"), "a,\"|\",b/b,\"|\",a/");
    }

    void codesMatchByCaseFoldingAndNormalization() {
        const std::string text = "Ödland,ödland\nWüste,WU\u0308STE\n";
        QCOMPARE(convert(text), "Ödland,Ödland/Wüste,Wüste/");
        ESCARP_VERIFY_CONTAINS(getWarnings(text), "“ödland” was read as “Ödland”");
        QCOMPARE(convert("Gg,GG\ngrass,Grass\n", {{"case", "match"}}), "Gg,GG/grass,Grass/");
    }

    void labelsAreSkipped() {
        for (const char* const text :
             {",A,B,C\n1,p,p,w\n2,p,f,w\n3,p,p,w\n", "1,p,p,w\n2,p,f,w\n3,p,p,w\n", "0,1,2\np,p,w\np,f,w\np,p,w\n",
              "A,B,C\np,p,w\np,f,w\np,p,w\n", ",1,2,3\nA,p,p,w\nB,p,f,w\nC,p,p,w\n",
              "3,p,p,w\n2,p,f,w\n1,p,p,w\n,a,b,c\n", ",A,B,C,\n1,p,p,w,1\n2,p,f,w,2\n3,p,p,w,3\n,A,B,C,\n",
              "V1,V2,V3\n1,p,p,w\n2,p,f,w\n3,p,p,w\n", "Map,,,\n,,,\n#,A,B,C\n,,,\n1,p,p,w\n2,p,f,w\n,,,\n3,p,p,w\n",
              "Row 1,p,p,w\nRow 2,p,f,w\nRow 3,p,p,w\n"}) {
            QCOMPARE(convert(text), "p,p,w/p,f,w/p,p,w/");
        }
        for (const char* const text : {",A,B\n1,5,7\n2,3,3\n", "A,5,7\nB,3,3\n", ",1,2\nA,5,7\nB,3,3\n",
                                       "row,col0,col1\n0,5,7\n1,3,3\n", "2,5,7\n1,3,3\n,a,b\n"}) {
            QCOMPARE(convert(text), "5,7/3,3/");
        }
    }

    void possibleLabelsAreReported() {
        for (const char* const text :
             {"p,p,p,1\np,t,p,2\n", "w,w,w\np,p,p\n1,2,3\n", "c_1,c_2,c_3\np,p,p\n", "7,8,9\np,p,p\n"}) {
            ESCARP_VERIFY_CONTAINS(convert(text), "choice-needed");
            QCOMPARE(convert(text, {{"numbering", "tiles"}}), QString(text).replace('\n', '/'));
        }
        ESCARP_VERIFY_CONTAINS(getWarnings("1,p,p\n2,p,t\n"), "labels-skipped");
        ESCARP_VERIFY_CONTAINS(convert("a,b,c\nd,e,f\n"), "numbering");
        QCOMPARE(convert("a,b,c\nd,e,f\n", {{"numbering", "tiles"}}), "a,b,c/d,e,f/");
        QCOMPARE(convert("0,1,2,3\n5,5,5,5\n"), "0,1,2,3/5,5,5,5/");
        ESCARP_VERIFY_CONTAINS(getWarnings("0,1,2,3\n5,5,5,5\n"), "numbering-kept");
        QCOMPARE(convert("0,1,2,3\n5,5,5,5\n", {{"numbering", "skip"}}), "5,5,5,5/");
    }

    void labelsAlongOnlyOneEdgeOfAnEmptyCornerAreAmbiguous() {
        for (const char* const text : {",A,C\n1,p,w\n2,w,w\n", ",A,B\n1,p,w\nn/a,w,w\n"}) {
            ESCARP_VERIFY_CONTAINS(convert(text), "choice-needed");
            QCOMPARE(convert(text, {{"numbering", "skip"}}), "p,w/w,w/");
        }
        ESCARP_VERIFY_CONTAINS(convert(",west,east\n1,5,7\n2,3,3\n"), "choice-needed");
        QCOMPARE(convert(",west,east\n1,5,7\n2,3,3\n", {{"numbering", "skip"}}), "5,7/3,3/");
    }

    void titlesAndNotesAreSkipped() {
        QCOMPARE(convert("Chapter 1, north\np,p,w\np,f,w\n\nw is water\n"), "p,p,w/p,f,w/");
        QCOMPARE(convert("Exported,2027\n\n1,1,2\n1,4,2\nIn steps,,\n"), "1,1,2/1,4,2/");
        QCOMPARE(convert("p,p,w\nf,,\n"), "p,p,w/f,(none),(none)/");
    }

    void tileListsAreRead() {
        for (const char* const text :
             {"x,y,height\n0,0,1\n1,0,1\n0,1,2\n1,1,3\n",
              "Map\r\n\r\nHeight;Y;X\r\n3;1;1\r\n;;\r\n1;0;0\r\n1;0;1\r\n2,0;1;0",
              "id,col,row,elevation,note\n1,0,0,1\n2,1,0,1,\"a, b\"\n3,0,1,2\n4,1,1,3\n",
              "x,y,z\n0,1,0\n1,1,0\n0,2,1\n1,3,1\n", "x,y,value\n0,0,1\n1,0,1\n0,1,2\n1,1,3\n"}) {
            QCOMPARE(convert(text, {{"axes", "xzy"}}), "1,1/2,3/");
        }
        QCOMPARE(convert("x,y,z\n0,0,1\n1,0,1\n0,1,1\n1,1,3\n"), "1,1/1,3/");
        QCOMPARE(convert("x,y,z\n0,1,0\n1,1,0\n0,1,1\n1,3,1\n"), "1,1/1,3/");
        const Level level = readCsvGrid("x,y,height,terrain\n-3,7,2,h_1\n").value().level;
        QCOMPARE(level.board.at({-3, 7}).height, 2);
        QCOMPARE(level.terrainOf(level.board.at({-3, 7}))->id.text, "h_1");
    }

    void theExactHeadingWinsOverASynonym() {
        const std::string text = "x,y,type,level,terrain,height\n0,0,orc,9,bog,2\n";
        const Level level = readCsvGrid(text).value().level;
        QCOMPARE(level.board.at({0, 0}).height, 2);
        QCOMPARE(level.terrainOf(level.board.at({0, 0}))->name, "bog");
        ESCARP_VERIFY_CONTAINS(getWarnings(text), "not imported: type, level");
    }

    void listRowsWithMissingValuesAreReported() {
        const auto loaded = readCsvGrid("x,y,height,terrain\n0,0,1,grass\n1,0,3,\n0,1,,grass\n").value();
        QCOMPARE(codesOf(loaded.warnings), "row-without-tile height-missing");
        QCOMPARE(loaded.warnings.front().location.line, 3);
        QVERIFY(loaded.level.board.at({0, 1}).exists());
    }

    void aTileListMayHaveMoreRowsThanAGrid() {
        std::string text = "x,y,height\n";
        for (int index = 0; index < 6400; ++index) {
            text += std::to_string(index % 80) + ',' + std::to_string(index / 80) + ",1\n";
        }
        QCOMPARE(readCsvGrid(text).value().level.board.tileCount(), 6400U);
    }

    void invalidOrAmbiguousListsAreReported() {
        ESCARP_VERIFY_CONTAINS(convert("x,y,h\n,0,1\n1,0,2\n2,0,2\n"), "bad-position: line 2: column A");
        ESCARP_VERIFY_CONTAINS(convert("x,y,height\n"), "no-tiles");
        ESCARP_VERIFY_CONTAINS(convert("x,y,height\n0,0,1\n0,0,2\n"), "duplicate-cell: line 3");
        ESCARP_VERIFY_CONTAINS(convert("x,y,height\n0,0,1\n0.5,0,2\n"), "bad-position: line 3: column A");
        ESCARP_VERIFY_CONTAINS(convert("x,y,height\n0,0,1\n5000,0,2\n"), "board-limit: line 3");
        ESCARP_VERIFY_CONTAINS(convert("x,y,z\n0,0,1\n1,0,1\n"), "\"axes\"");
        const std::string headless = "0,0,1\n1,0,1\n0,1,2\n1,1,2\n";
        ESCARP_VERIFY_CONTAINS(convert(headless), "\"layout\"");
        QCOMPARE(convert(headless, {{"layout", "list"}}), "1,1/2,2/");
        QCOMPARE(convert(headless, {{"layout", "grid"}}), "0,0,1/1,0,1/0,1,2/1,1,2/");
    }

    void tiledIdsAreToldFromHeights() {
        ESCARP_VERIFY_CONTAINS(convert("12,12,-1\n12,47,12\n"), "heights, or tile ids");
        QCOMPARE(readCsvGrid("12,12,-1\n12,47,12\n", {.mapping = {{"cells", "terrain"}}})->level.board.tileCount(), 5U);
        QCOMPARE(convert("12,-2147483636,-1\n1073741836,47,12\n"), "12,12,-1/12,47,12/");
        ESCARP_VERIFY_CONTAINS(getWarnings("0,0,-1\n1,2,0\n"), "heights-assumed");
        ESCARP_VERIFY_CONTAINS(getWarnings("12,12\n47,12\n"), "heights-assumed");
        QCOMPARE(getWarnings("0,10\n30,10\n"), "");
    }

    void presetTerrainsKeepTheirCostsAndGuessesAreNamed() {
        const std::string text = "grass,Wall,sea\ngrass,lava,bog\n";
        const Level level = readCsvGrid(text).value().level;
        QCOMPARE(getRule(level, {1, 0}, "walk").access, Access::Closed);
        QCOMPARE(getRule(level, {1, 1}, "walk").access, Access::Closed);
        QCOMPARE(getRule(level, {2, 0}, "walk").access, Access::Closed);
        QCOMPARE(getRule(level, {2, 0}, "fly").access, Access::Open);
        ESCARP_VERIFY_CONTAINS(getWarnings(text), "Wall = × (classes), sea = × (classes), lava = × (tabletop)");
        ESCARP_VERIFY_CONTAINS(getWarnings(text), "open at cost 1: bog");
    }

    void otherRulesAdoptTheCodes() {
        Level level = readCsvGrid("Deep Water,deep_water,GRASS\n").value().level;
        level.rules = builtInPreset("heights")->rules;
        adoptTerrainCodes(level.board, level.rules);
        QCOMPARE(level.terrainOf(level.board.at({0, 0}))->name, "Deep water");
        QCOMPARE(level.terrainOf(level.board.at({1, 0}))->name, "Deep water");
        QCOMPARE(level.terrainOf(level.board.at({2, 0}))->name, "Grass");
    }
};

ESCARP_TEST(GridReaderTest)

} // namespace escarp::test

#include "grid_reader_test.moc"
