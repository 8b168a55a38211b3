#include "app/tasks/task_queue.h"

#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

namespace escarp::test {

class TaskQueueTest : public QObject {
    Q_OBJECT

    struct Fixture : ErrorReporter {
        QStringList errors;
        QList<int> results;
        QSemaphore started;
        QSemaphore gate;
        TaskQueue queue{*this};

        void reportError(const QString& message) override { errors << message; }
        auto collectResult() {
            return [this](int result) { results << result; };
        }
        void enqueueValue(int value) {
            queue.enqueue({}, [value](WorkProgress&) { return value; }, collectResult());
        }
        /// Returns once the task is running. It ends when `gate` is released.
        void startBlockedTask(int value) {
            const auto work = [this, value](WorkProgress& progress) {
                progress.setFraction(0.25);
                started.release();
                gate.acquire();
                return value;
            };
            queue.enqueue("Blocked", work, collectResult());
            started.acquire();
        }
    };

private slots:
    void runsOnAWorkerThreadAndDeliversInOrderOnItsOwn() {
        Fixture fixture;
        QThread* workThread = nullptr;
        QThread* doneThread = nullptr;
        fixture.queue.enqueue(
            {}, [](WorkProgress&) { return QThread::currentThread(); },
            [&](QThread* thread) {
                workThread = thread;
                doneThread = QThread::currentThread();
            });
        for (const int value : {1, 2, 3}) {
            fixture.enqueueValue(value);
        }
        QTRY_COMPARE(fixture.results, (QList{1, 2, 3}));
        QVERIFY(workThread != QThread::currentThread());
        QCOMPARE(doneThread, QThread::currentThread());
        QVERIFY(!fixture.queue.isBusy());
    }

    void reportsLabelAndProgressAndTimesOut() {
        Fixture fixture;
        fixture.startBlockedTask(7);
        const QString label = fixture.queue.label();
        const double progress = fixture.queue.progress();
        const bool hasFinished = fixture.queue.waitForResult(1);
        fixture.gate.release();
        QCOMPARE(label, "Blocked");
        QCOMPARE(progress, 0.25);
        QVERIFY(!hasFinished);
        QVERIFY(fixture.queue.waitForResult());
        QCoreApplication::processEvents();
        QCOMPARE(fixture.results, QList{7});
    }

    void restartDropsTheRunningAndTheQueuedTasks() {
        Fixture fixture;
        fixture.startBlockedTask(1);
        bool hasRun = false;
        fixture.queue.restart([&](WorkProgress&) { return hasRun = true; }, fixture.collectResult());
        fixture.enqueueValue(2);
        fixture.queue.restart([](WorkProgress&) { return 3; }, fixture.collectResult());
        fixture.gate.release();
        fixture.queue.waitUntilIdle();
        QCOMPARE(fixture.results, QList{3});
        QVERIFY(!hasRun);
    }

    void destructionCancelsTheRunningTask() {
        bool sawCancellation = false;
        {
            Fixture fixture;
            const auto work = [&](const WorkProgress& progress) {
                fixture.started.release();
                for (const QDeadlineTimer deadline(20'000); !progress.cancelled() && !deadline.hasExpired();) {
                    QThread::msleep(1);
                }
                return sawCancellation = progress.cancelled();
            };
            fixture.queue.enqueue({}, work, fixture.collectResult());
            fixture.started.acquire();
        }
        QVERIFY(sawCancellation);
    }

    void holdsResultsUntilTheDeliveryConditionIsMet() {
        Fixture fixture;
        int pollCount = 0;
        bool canDeliver = false;
        fixture.queue.setDeliveryCondition([&] {
            ++pollCount;
            return canDeliver;
        });
        fixture.enqueueValue(1);
        QTRY_VERIFY(pollCount >= 2);
        QVERIFY(fixture.results.isEmpty());
        canDeliver = true;
        QTRY_COMPARE(fixture.results, QList{1});
    }

    void idleCallbacksWaitForTheResultAndKeepTheirOrder() {
        Fixture fixture;
        fixture.startBlockedTask(1);
        fixture.queue.runWhenIdle([&] { fixture.enqueueValue(2); });
        fixture.queue.runWhenIdle([&] { fixture.results << 3; });
        fixture.gate.release();
        QTRY_COMPARE(fixture.results, (QList{1, 2, 3}));
    }

    void reportsAnExceptionAndRunsTheNextTask_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("bad_alloc") << "there is not enough memory";
        QTest::newRow("standard") << "an internal error occurred (index 5)";
        QTest::newRow("other") << "an internal error occurred.";
    }
    void reportsAnExceptionAndRunsTheNextTask() {
        QFETCH(QString, cause);
        Fixture fixture;
        const QSignalSpy failures(&fixture.queue, &TaskQueue::failed);
        const auto work = [kind = QString(QTest::currentDataTag())](WorkProgress&) -> int {
            if (kind == "bad_alloc") {
                throw std::bad_alloc();
            }
            if (kind == "standard") {
                throw std::out_of_range("index 5");
            }
            throw QPoint();
        };
        fixture.queue.enqueue({}, work, fixture.collectResult());
        fixture.enqueueValue(2);
        QTRY_COMPARE(fixture.results, QList{2});
        QCOMPARE(fixture.errors.size(), 1);
        ESCARP_VERIFY_CONTAINS(fixture.errors.front(), cause);
        QCOMPARE(failures.size(), 1);
    }

    void passesAnExceptionToATaskThatReturnsAResult() {
        for (const std::size_t stepCount : {std::size_t{1}, SIZE_MAX}) {
            Fixture fixture;
            QString outcome;
            fixture.queue.runInteractive(
                "Failing", stepCount, [](WorkProgress&) -> Result<int> { throw std::bad_alloc(); },
                [&](const Result<int>& result) { outcome = outcomeOf(result); });
            fixture.queue.waitUntilIdle();
            QCOMPARE(outcome, "out-of-memory: there is not enough memory");
            QVERIFY(fixture.errors.isEmpty());
        }
    }

    void reportsAnExceptionFromTheCompletionHandler() {
        Fixture fixture;
        fixture.queue.enqueue({}, [](WorkProgress&) { return 1; }, [](int) { throw std::bad_alloc(); });
        QTRY_COMPARE(fixture.errors.size(), 1);
        QVERIFY(!fixture.queue.isBusy());
    }

    void ignoresAnExceptionFromACancelledTask() {
        Fixture fixture;
        const auto work = [&](WorkProgress&) -> int {
            fixture.started.release();
            fixture.gate.acquire();
            throw std::bad_alloc();
        };
        fixture.queue.enqueue({}, work, fixture.collectResult());
        fixture.started.acquire();
        fixture.queue.cancel();
        fixture.enqueueValue(2);
        fixture.gate.release();
        QTRY_COMPARE(fixture.results, QList{2});
        QVERIFY(fixture.errors.isEmpty());
    }
};

ESCARP_TEST(TaskQueueTest)

} // namespace escarp::test

#include "task_queue_test.moc"
