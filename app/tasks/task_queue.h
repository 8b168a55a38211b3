#pragma once

#include "app/tasks/error_reporter.h"
#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <functional>
#include <memory>

namespace escarp {

/// Runs tasks in order on one worker thread, and delivers each result on the thread that owns the queue.
///
/// A task is `work(WorkProgress&)`, which must own all that it reads, and `done(result)`. If `work` throws and returns
/// a `Result`, `done` receives the exception as its error. Any other exception goes to the `ErrorReporter`.
class TaskQueue : public QObject {
    Q_OBJECT

public:
    static constexpr int noTimeout = -1;

    explicit TaskQueue(ErrorReporter& errors, QThread::Priority priority = QThread::InheritPriority);
    /// Cancels all tasks, and blocks until the running one has returned.
    ~TaskQueue() override;

    /// Whether work on `stepCount` tiles is too short to be worth another thread.
    static bool isShort(std::size_t stepCount) { return stepCount <= 65536; }

    /// Appends a task. It starts as the result of the task before it is delivered, so it may overlap that task's
    /// `done`.
    template <typename Work, typename Done>
    void enqueue(const QString& label, Work work, Done done) {
        append(createTask(label, std::move(work), std::move(done)));
    }
    /// Cancels all tasks, then appends this one.
    template <typename Work, typename Done>
    void restart(Work work, Done done) {
        dropTasks();
        enqueue({}, std::move(work), std::move(done));
    }
    /// As `restart`, for work that the designer waits for. `done` has been called on return if `stepCount` is short or
    /// the work ends within a frame; only otherwise does `label` show.
    template <typename Work, typename Done>
    void runInteractive(const QString& label, std::size_t stepCount, Work work, Done done) {
        runInteractiveTask(createTask(label, std::move(work), std::move(done)), stepCount);
    }
    /// Drops all tasks and their results. The running one is signalled through its `WorkProgress`.
    void cancel();

    /// Blocks until the first task has finished, and delivers its result whatever the delivery condition says.
    /// Returns false on timeout.
    bool waitForResult(int timeoutMs = noTimeout);
    /// Blocks until no task is left, including those that a `done` adds.
    void waitUntilIdle();
    /// Results stay undelivered while `canDeliver` returns false. It is polled.
    void setDeliveryCondition(std::function<bool()> canDeliver) { m_canDeliver = std::move(canDeliver); }

    /// Calls `callback` as soon as the queue is idle, which may be now. Callbacks keep their order.
    void runWhenIdle(std::function<void()> callback);
    void clearIdleCallbacks() { m_idleCallbacks.clear(); }
    bool isInIdleCallback() const { return m_idleCallbackDepth > 0; }

    bool isBusy() const { return !m_tasks.empty(); }
    /// Of the first task.
    QString label() const { return isBusy() ? m_tasks.front().label : QString(); }
    /// Of the first task, from 0 to 1.
    double progress() const;

signals:
    /// A task has started or ended. Also emitted ten times a second while one runs.
    void changed();
    /// An exception went to the `ErrorReporter`. State that the work shares with its owner may be inconsistent.
    void failed();

private:
    using Completion = std::function<void()>;
    struct Task {
        QString label{};
        std::function<Completion(WorkProgress&)> work{};
        std::function<void(Diagnostic)> deliverError{}; ///< Null unless `work` returns a `Result`.
    };
    struct Execution;

    template <typename Work, typename Done>
    static Task createTask(const QString& label, Work work, Done done) {
        using Value = std::invoke_result_t<Work&, WorkProgress&>;
        const auto handler = std::make_shared<Done>(std::move(done));
        Task task{label, [work = std::move(work), handler](WorkProgress& workProgress) mutable -> Completion {
                      return [handler, value = std::make_shared<Value>(work(workProgress))] {
                          (*handler)(std::move(*value));
                      };
                  }};
        if constexpr (requires { requires std::is_same_v<Value, Result<typename Value::value_type>>; }) {
            task.deliverError = [handler](Diagnostic error) { (*handler)(Value(std::unexpect, std::move(error))); };
        }
        return task;
    }

    void append(Task task);
    void runInteractiveTask(Task task, std::size_t stepCount);
    void dropTasks();
    void startFirstTask();
    void deliverIfAllowed();
    void deliverResult();
    /// Runs the completion that `takeCompletion` returns, and handles an exception from either.
    void complete(const Task& task, const std::function<Completion()>& takeCompletion);
    void runIdleCallbacks();

    ErrorReporter& m_errors;
    std::deque<Task> m_tasks;
    std::shared_ptr<Execution> m_execution; ///< Of the first task.
    std::function<bool()> m_canDeliver;
    std::deque<std::function<void()>> m_idleCallbacks;
    int m_idleCallbackDepth = 0;
    QFutureWatcher<Completion> m_watcher;
    QTimer m_progressTimer;
    QTimer m_deliveryTimer;
    QThreadPool m_threadPool; ///< Last, so that its destructor waits before any other member is destroyed.
};

} // namespace escarp
