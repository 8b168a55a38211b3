#include "core/formats/builtin_formats.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

#include <clocale>
#include <locale>

namespace escarp::test {

class LocaleTest : public QObject {
    Q_OBJECT

    /// Some levels in every format, and again after reading that.
    static QStringList everythingWritten() {
        const FormatRegistry registry = makeBuiltInFormatRegistry();
        QStringList all;
        for (unsigned seed = 0; seed < 4; ++seed) {
            Level level = randomLevel(seed, true);
            level.settings.stepHeight = 0.125;
            level.settings.properties["ID"] = 12345.5;
            for (const Format* const format : registry.listFormats()) {
                const auto written = format->write != nullptr ? format->write(level, {.name = "I"}) : WrittenLevel{};
                all << (written ? QString::fromLatin1(QByteArrayView(written->bytes)) : outcomeOf(written));
                if (written && format->read != nullptr) {
                    const auto again = format->read(written->bytes, {}).and_then([&](const LoadedLevel& loaded) {
                        return registry.findFormat(levelFormatId)->write(loaded.level, {});
                    });
                    all << (again ? QString::fromStdString(again->bytes) : outcomeOf(again));
                }
            }
        }
        return all;
    }

private slots:
    /// Turkish has a decimal comma, points between thousands, and its own small I.
    void equalContentGivesEqualBytesInTurkish() {
        ESCARP_NEEDS_PROGRAM("localedef");
        const QStringList usual = everythingWritten();
        QVERIFY(usual.filter("12345.5").size() >= 8);
        const TemporaryDirectory scratch;
        const ProgramRun made = scratch.run("localedef", {"-i", "tr_TR", "-f", "ISO-8859-9", scratch.path("tr_TR")});
        QVERIFY2(made.status == 0, qPrintable(made.err));
        qputenv("LOCPATH", scratch.path({}).toLocal8Bit());
        const auto restore = qScopeGuard([former = std::locale::global(std::locale("tr_TR"))] {
            std::locale::global(former);
            qunsetenv("LOCPATH");
        });
        QCOMPARE(std::localeconv()->decimal_point, ",");
        QCOMPARE(everythingWritten(), usual);
    }
};

ESCARP_TEST(LocaleTest)

} // namespace escarp::test

#include "locale_test.moc"
