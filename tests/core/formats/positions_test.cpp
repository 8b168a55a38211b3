#include "core/formats/positions.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class PositionsTest : public QObject {
    Q_OBJECT

    static QString formatQueries(const std::string& text) {
        const auto queries = readQueries(text);
        if (!queries) {
            return outcomeOf(queries);
        }
        std::string result;
        for (const Query& query : *queries) {
            result += query.from.toString() + '>' + query.to.toString() + ' ';
        }
        return QString::fromStdString(result);
    }

private slots:
    void aQueryListReadsTheSameHoweverItWasSaved() {
        for (const char* const text :
             {"1,2 3,4\n5,6 7,8\n", "Routes of level 2\n\n1,2,3,4\r,,,\r5,6,7,8",
              "sep=;\r\n1,0;2,0;3,0;4,0\r\n5;6;7;8\r\n", "```csv\n,1,2,3,4\n,5,6,7,8\n```\n",
              "from,to\n\"1,2\",\"3,4\"\n5,6 7,8\n", "TO\tFROM\n3,4\t1,2\n7,8\t5,6\n",
              "Routes,,,,\nid,x1,x2,y1,y2,note\n1,1,3,2,4,\"a,\nb\"\n# skipped\n2,5,7,6,8\n",
              "x,y,x,y\n1,2,3,4\n5,6,7,8\n", "y0 x0 y1 x1\n2 1 4 3\n6 5 8 7\n",
              "Start Row;Start Column;Goal Row;Goal Column\n2;1;4;3\n6;5;8;7\n", "(1, 2) (3, 4)\n(5, 6) (7, 8)\n"}) {
            QCOMPARE(formatQueries(text), "1,2>3,4 5,6>7,8 ");
        }
        QCOMPARE(formatQueries("from_x,from_y,to_x,to_y,to_layer\n1,2,3,4,1\n"), "1,2>3,4,1 ");
    }

    void aBadQueryIsNeverSkipped() {
        ESCARP_VERIFY_CONTAINS(formatQueries("1,2 3,4\nTotal\n"), "line 2");
        ESCARP_VERIFY_CONTAINS(formatQueries("1,2 3,four\n1,2 3,4\n"), "line 1");
        ESCARP_VERIFY_CONTAINS(formatQueries("#N/A,#N/A\n1,2 3,4\n"), "line 1");
        ESCARP_VERIFY_CONTAINS(formatQueries("A1 B2\n"), "line 1");
        ESCARP_VERIFY_CONTAINS(formatQueries("Routes\nx1,y1,x2,y2\n1,2,3,4\n1,2,,4\n"), "line 4");
        ESCARP_VERIFY_CONTAINS(formatQueries("x1,y1,x2,y2\n1,2,0,3,4,0\n"), "line 2");
    }
};

ESCARP_TEST(PositionsTest)

} // namespace escarp::test

#include "positions_test.moc"
