#include "core/formats/format_error.h"
#include "runtime/c/escarp.h"
#include "tests/runtime/call_sequence.h"
#include "tests/support/effort.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class CallSequenceTest : public QObject {
    Q_OBJECT

private slots:
    void randomCallsFollowTheRulesOfTheHeader() {
        std::map<int, int> totals;
        for (unsigned seed = 0; seed < scaled(50); ++seed) {
            const auto counts = catchFormatError([&] { return runCallSequence(createCallSequence(seed, 5000)); });
            QVERIFY2(counts, qPrintable(QString("seed %1: %2").arg(seed).arg(outcomeOf(counts))));
            for (const auto& [status, count] : *counts) {
                totals[status] += count;
            }
        }
        QCOMPARE(totals.size(), std::size_t{ESCARP_ERROR_BUFFER_TOO_SMALL + 1});
        QVERIFY(totals[ESCARP_OK] > totals[ESCARP_ERROR_INVALID_ARGUMENT]);
    }
};

ESCARP_TEST(CallSequenceTest)

} // namespace escarp::test

#include "call_sequence_test.moc"
