#include "app/cli/command_line.h"
#include "app/storage/application_formats.h"
#include "app/storage/level_files.h"
#include "tests/support/custom_format.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    static int runConvert(const QString& input, const QString& output) {
        const QByteArray inputBytes = input.toUtf8();
        const QByteArray outputBytes = output.toUtf8();
        const std::array arguments{"escarp-cli", "convert", inputBytes.constData(), outputBytes.constData()};
        return cli::runCommandLine(static_cast<int>(arguments.size()), arguments.data());
    }

private slots:
    void usesAFormatRegisteredAtRunTime() {
        const TemporaryDirectory directory;
        const QString input = directory.write("a.strip", "STRIP\n123");
        QCOMPARE(runConvert(input, directory.path("a.escarp")), 2);

        ESCARP_VERIFY_OK(registerApplicationFormat(makeStripFormat()));
        QCOMPARE(runConvert(input, directory.path("a.escarp")), 0);
        QVERIFY(openLevel(directory.path("a.escarp")).value().level == levelFromRows({"123"}));
        QCOMPARE(runConvert(directory.path("a.escarp"), directory.path("b.strip")), 0);
        QCOMPARE(directory.read("b.strip"), "STRIP\n123");

        // The overwrite policy needs nothing from the format.
        QCOMPARE(runConvert(directory.write("c.strip", "STRIP\n9"), directory.path("b.strip")), 0);
        QCOMPARE(runConvert(directory.path("a.escarp"), directory.path("c.strip")), 2);
        QCOMPARE(directory.read("c.strip"), "STRIP\n9");
    }
};

ESCARP_TEST(CommandLineTest)

} // namespace escarp::test

#include "command_line_test.moc"
