#include "core/formats/builtin_formats.h"
#include "tests/support/custom_format.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class FormatRegistryTest : public QObject {
    Q_OBJECT

private slots:
    void findsARegisteredFormatByIdExtensionAndContent() {
        FormatRegistry registry = makeBuiltInFormatRegistry();
        ESCARP_VERIFY_OK(registry.registerFormat(makeStripFormat()));
        const Format* const strip = registry.findFormat("strip");
        QVERIFY(strip != nullptr);
        QCOMPARE(registry.findWriter("strip").value(), strip);
        QCOMPARE(registry.findWriter({}, ".strip").value(), strip);
        QCOMPARE(registry.findReader("STRIP\n12", ".json").value(), strip);
        QCOMPARE(registry.findReader("damaged", ".strip").value(), strip);
        ESCARP_VERIFY_CONTAINS(outcomeOf(registry.findWriter({}, ".doc")), "strip (.strip)");
    }

    void keepsCopiesIndependentAndPointersValid() {
        const FormatRegistry original = makeBuiltInFormatRegistry();
        FormatRegistry copy = original;
        ESCARP_VERIFY_OK(copy.registerFormat(makeStripFormat()));
        QCOMPARE(original.findFormat("strip"), nullptr);
        QCOMPARE(copy.findFormat("game"), original.findFormat("game"));
    }

    void keepsTheDefaultOfASharedExtension() {
        FormatRegistry registry = makeBuiltInFormatRegistry();
        Format format = makeStripFormat();
        format.extensions = {".json"};
        ESCARP_VERIFY_OK(registry.registerFormat(format));
        QCOMPARE(registry.findWriter({}, ".json").value()->id, "game");
        QCOMPARE(registry.findReader("STRIP\n12", ".json").value()->id, "strip");
    }

    void readsAFormatWithNoContentTestByItsExtension() {
        FormatRegistry registry = makeBuiltInFormatRegistry();
        Format format = makeStripFormat();
        format.matchesContent = nullptr;
        ESCARP_VERIFY_OK(registry.registerFormat(format));
        QCOMPARE(registry.findReader("<map>", ".strip").value()->id, "strip");
        QCOMPARE(registry.findReader("<map>", ".txt").value()->id, "tmx");
    }

    void rejectsAnInvalidFormat() {
        FormatRegistry registry;
        ESCARP_VERIFY_OK(registry.registerFormat(makeStripFormat()));
        ESCARP_VERIFY_CONTAINS(outcomeOf(registry.registerFormat(makeStripFormat())), "already registered");
        Format format = makeStripFormat();
        format.id = "other";
        for (const char* const extension : {"strip", ".Strip", ".", ".tar.gz"}) {
            format.extensions = {extension};
            ESCARP_VERIFY_CONTAINS(outcomeOf(registry.registerFormat(format)), "needs extensions");
        }
        ESCARP_VERIFY_CONTAINS(outcomeOf(registry.registerFormat({.id = "other", .extensions = {".a"}})),
                               "neither a reader nor a writer");
        QCOMPARE(registry.listFormats().size(), 1U);
    }
};

ESCARP_TEST(FormatRegistryTest)

} // namespace escarp::test

#include "format_registry_test.moc"
