#include "core/base/cost.h"
#include "core/base/diagnostic.h"
#include "core/base/ids.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void costsReadAsPeopleTypeThem() {
        QCOMPARE(Cost::parse(" 3 "), Cost::points(3));
        QCOMPARE(Cost::parse("1.5"), Cost{1'500'000});
        QCOMPARE(Cost::parse("1,5"), Cost{1'500'000});
        QVERIFY(*Cost::parse("2/3") * 3 <= Cost::points(2));
        for (const char* const bad : {"", "x", "1 2", "nan", "inf", "1/0", "1e9"}) {
            QVERIFY2(!Cost::parse(bad), bad);
        }
    }

    void costsPrintWithoutTrailingZeros() {
        QCOMPARE(Cost::points(10).toString(), "10");
        QCOMPARE(Cost{1'050'000}.toString(), "1.05");
        QCOMPARE(Cost{1'999'999}.toString(2), "2");
        QCOMPARE(Cost{-500'000}.toString(), "-0.5");
    }

    void argumentsStayText() {
        const Diagnostic diagnostic{"code", "%1 and %2, 5%", {"%2", "b"}, {"a.escarp", 7, "rules"}};
        QCOMPARE(diagnostic.text(), "a.escarp:7: rules: %2 and b, 5%");
    }

    void idsComeFromNames() {
        QCOMPARE(slug(" Deep  Water!"), "deep-water");
        QCOMPARE(generateUniqueId<TerrainId>("Water", [](const TerrainId& id) { return id.text == "water"; }).text,
                 "water-2");
    }
};

ESCARP_TEST(BaseTest)

} // namespace escarp::test

#include "base_test.moc"
