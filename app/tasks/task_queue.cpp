#include "app/tasks/task_queue.h"

#include "app/localization/localization.h"
#include "app/tasks/exceptions.h"

#include <QElapsedTimer>
#include <QPromise>
#include <QScopedValueRollback>
#include <QSemaphore>

#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace escarp {
namespace {

/// glibc keeps what a worker thread has freed for that thread alone: about 100 MB after a million tiles were read.
void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace

struct TaskQueue::Execution {
    QPromise<Completion> promise;
    WorkProgress progress; ///< Carries cancellation and progress to core, which cannot use `QPromise`.
    QSemaphore finished;   ///< `QFuture` has no wait with a timeout.

    void run(const std::function<Completion(WorkProgress&)>& work) {
        QElapsedTimer timer;
        timer.start();
        try {
            if (!promise.isCanceled()) {
                promise.addResult(work(progress));
            }
        } catch (...) {
            promise.setException(std::current_exception());
        }
        promise.finish();
        finished.release();
        if (constexpr int longTaskMs = 200; timer.hasExpired(longTaskMs)) {
            releaseFreedMemory();
        }
    }
};

TaskQueue::TaskQueue(ErrorReporter& errors, QThread::Priority priority) : m_errors(errors) {
    using namespace std::chrono_literals;
    m_threadPool.setMaxThreadCount(1);
    m_threadPool.setExpiryTimeout(-1);
    m_threadPool.setThreadPriority(priority);
    m_progressTimer.setInterval(100ms);
    m_deliveryTimer.setInterval(50ms);
    m_deliveryTimer.setSingleShot(true);
    connect(&m_progressTimer, &QTimer::timeout, this, &TaskQueue::changed);
    connect(&m_deliveryTimer, &QTimer::timeout, this, &TaskQueue::deliverIfAllowed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &TaskQueue::deliverIfAllowed);
    // Queued, because a task can end inside another operation that was waiting for it.
    connect(this, &TaskQueue::changed, this, &TaskQueue::runIdleCallbacks, Qt::QueuedConnection);
}

TaskQueue::~TaskQueue() {
    dropTasks();
}

void TaskQueue::append(Task task) {
    m_tasks.push_back(std::move(task));
    if (m_tasks.size() == 1) {
        startFirstTask();
        emit changed();
    }
}

void TaskQueue::runInteractiveTask(Task task, std::size_t stepCount) {
    if (isShort(stepCount)) {
        cancel();
        WorkProgress unobserved;
        complete(task, [&] { return task.work(unobserved); });
        return;
    }
    constexpr int frameTimeMs = 20;
    const QString taskLabel = std::exchange(task.label, {});
    dropTasks();
    append(std::move(task));
    if (!waitForResult(frameTimeMs)) {
        m_tasks.front().label = taskLabel;
        emit changed();
    }
}

void TaskQueue::startFirstTask() {
    m_execution = std::make_shared<Execution>();
    m_execution->promise.start();
    m_watcher.setFuture(m_execution->promise.future());
    m_threadPool.start([execution = m_execution, work = std::move(m_tasks.front().work)] { execution->run(work); });
    if (!m_progressTimer.isActive()) {
        m_progressTimer.start();
    }
}

void TaskQueue::cancel() {
    if (isBusy()) {
        dropTasks();
        m_progressTimer.stop();
        emit changed();
    }
}

void TaskQueue::dropTasks() {
    if (const auto execution = std::exchange(m_execution, nullptr)) {
        execution->promise.future().cancel();
        execution->progress.cancel();
        m_watcher.setFuture({});
    }
    m_tasks.clear();
}

bool TaskQueue::waitForResult(int timeoutMs) {
    if (isBusy()) {
        if (!m_execution->finished.tryAcquire(1, timeoutMs)) {
            return false;
        }
        deliverResult();
    }
    return true;
}

void TaskQueue::waitUntilIdle() {
    while (isBusy()) {
        waitForResult();
    }
}

double TaskQueue::progress() const {
    return isBusy() ? m_execution->progress.fraction() : 0;
}

void TaskQueue::deliverIfAllowed() {
    if (isBusy() && m_execution->promise.future().isFinished()) {
        !m_canDeliver || m_canDeliver() ? deliverResult() : m_deliveryTimer.start();
    }
}

void TaskQueue::deliverResult() {
    QFuture<Completion> future = std::exchange(m_execution, nullptr)->promise.future();
    const Task task = std::move(m_tasks.front());
    m_tasks.pop_front();
    isBusy() ? startFirstTask() : m_progressTimer.stop();
    if (!task.label.isEmpty()) {
        emit changed(); // The label must not stay on show behind a dialog that `done` opens.
    }
    complete(task, [&] { return future.takeResult(); });
    emit changed();
}

void TaskQueue::complete(const Task& task, const std::function<Completion()>& takeCompletion) {
    try {
        Completion completion;
        try {
            completion = takeCompletion();
        } catch (...) {
            if (!task.deliverError) {
                throw;
            }
            completion = [&task, error = describeCurrentException()] { task.deliverError(error); };
        }
        completion();
    } catch (...) {
        m_errors.reportError(tr("A background task failed: %1.").arg(messageOf(describeCurrentException())));
        emit failed();
    }
}

void TaskQueue::runWhenIdle(std::function<void()> callback) {
    m_idleCallbacks.push_back(std::move(callback));
    runIdleCallbacks();
}

void TaskQueue::runIdleCallbacks() {
    while (!isBusy() && !m_idleCallbacks.empty()) {
        const std::function<void()> callback = std::move(m_idleCallbacks.front());
        m_idleCallbacks.pop_front();
        const QScopedValueRollback depth(m_idleCallbackDepth, m_idleCallbackDepth + 1);
        callback();
    }
}

} // namespace escarp
