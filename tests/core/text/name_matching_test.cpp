#include "core/text/name_matching.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class NameMatchingTest : public QObject {
    Q_OBJECT

private slots:
    void caseAndNormalizationAreIgnored() {
        QCOMPARE(foldName("WÜSTE"), "wüste");
        QCOMPARE(foldName("Wu\u0308ste"), "wüste");
        QCOMPARE(foldName("Straße"), foldName("STRASSE"));
        QCOMPARE(foldName("ΔΆΣΟΣ"), foldName("δάσος"));
        QCOMPARE(foldName("ﾏｸﾞﾏ"), "マグマ");
    }

    void singleCharactersKeepTheirCase() {
        QCOMPARE(foldName("W"), "W");
        QCOMPARE(foldName("O\u0308"), "Ö");
        QCOMPARE(foldName("ö"), "ö");
    }

    void onlySeparatorsBetweenWordsAreEquivalent() {
        QCOMPARE(makeNameKey("Very  Deep_Water"), "very-deep-water");
        for (const std::string code : {"", "-", "__", "gr-", "gr+", "_gr", "gr_", "wa*"}) {
            QCOMPARE(makeNameKey(code), code);
        }
    }

    void codesAreToldFromWords() {
        for (const char* const code : {"W", "h_1", "gr+", "gr-", "."}) {
            QVERIFY2(isCodeName(code), code);
        }
        for (const char* const words : {"Bog", "Deep Water", "Half-elf", "Sand & rock", ""}) {
            QVERIFY2(!isCodeName(words), words);
        }
    }

    void invalidTextIsUnchanged() { QCOMPARE(foldName("For\xeat"), "For\xeat"); }
};

ESCARP_TEST(NameMatchingTest)

} // namespace escarp::test

#include "name_matching_test.moc"
