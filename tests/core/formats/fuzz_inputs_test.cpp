#include "core/formats/format_error.h"
#include "tests/fuzz/readers.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace escarp::test {

/// Puts the fuzzers' starting inputs, and the cases that once broke a reader, through the fuzzers' checks.
class FuzzInputsTest : public QObject {
    Q_OBJECT

    static QString verdictOn(const Reader& reader, std::string_view bytes) {
        const Result<bool> accepted = catchFormatError([&] { return reader.check(bytes); });
        if (!accepted) {
            return outcomeOf(accepted);
        }
        return *accepted ? "accepted" : "refused";
    }

private slots:
    void everyReaderKeepsItsPromises() {
        for (const Reader& reader : readers()) {
            const QString id = QString::fromStdString(reader.id);
            int accepted = 0;
            const auto check = [&](const QString& name, std::string_view bytes) {
                const QString verdict = verdictOn(reader, bytes);
                accepted += verdict == "accepted" ? 1 : 0;
                // Any input may be rejected for the answers that the check gives to its choices.
                QVERIFY2(verdict == "refused" || (verdict == "accepted" && !name.startsWith("refused-")),
                         qPrintable(id + '/' + name + ": " + verdict));
            };
            for (const std::string& seed : reader.seeds()) {
                check("a seed", seed);
            }
            for (const QFileInfo& file :
                 QDir(ESCARP_SOURCE_DIR "/tests/fuzz/inputs/" + id).entryInfoList(QDir::Files)) {
                check(file.fileName(), contentsOf(file.filePath()).toStdString());
            }
            QVERIFY2(accepted > 0, qPrintable(id + " has no valid input to start from"));
        }
    }
};

ESCARP_TEST(FuzzInputsTest)

} // namespace escarp::test

#include "fuzz_inputs_test.moc"
