#pragma once

#include "app/tasks/task_queue.h"

#include <array>
#include <optional>

namespace escarp {

/// The task queues that read and write files, one for each kind of task, so that a slow export does not delay a save.
class FileTasks : public QObject {
    Q_OBJECT

public:
    /// In order of precedence in the status bar. Nothing waits for a `Check`.
    enum class Kind : std::uint8_t { Save, Export, Open, Preview, Check };

    static constexpr int defaultTimeoutMs = 50;

    /// No result is delivered while `isInteracting` reports a dialog or an edit in progress.
    FileTasks(ErrorReporter& errors, std::function<bool()> isInteracting);

    /// Enqueues a task whose `done` returns whether it succeeded, and waits for it up to the timeout, so that a small
    /// file is handled within the action. Returns false only if the task has ended by then, and has failed.
    template <typename Work, typename Done>
    bool run(Kind kind, const QString& label, Work work, Done done) {
        const bool shouldWait = kind != Kind::Check && !isBusy(kind) && !m_isInteracting();
        const auto succeeded = std::make_shared<bool>(false);
        queue(kind).enqueue(label, std::move(work), [succeeded, done = std::move(done)](auto&& result) {
            *succeeded = done(std::forward<decltype(result)>(result));
        });
        return !shouldWait || !queue(kind).waitForResult(m_timeoutMs) || *succeeded;
    }
    /// Enqueues a task without waiting for it.
    template <typename Work, typename Done>
    void enqueue(Kind kind, const QString& label, Work work, Done done) {
        queue(kind).enqueue(label, std::move(work), std::move(done));
    }
    /// Calls `callback` after the tasks of this kind that are queued now, unless they are cancelled.
    void runAfter(Kind kind, std::function<void()> callback);
    /// Returns when no task of this kind is left. Meanwhile the window is drawn, and input is deferred.
    void waitUntilIdle(Kind kind);
    void cancel(Kind kind);

    /// How long `run` waits; `TaskQueue::noTimeout` makes it synchronous.
    void setTimeout(int timeoutMs) { m_timeoutMs = timeoutMs; }
    bool isBusy(Kind kind) const { return queue(kind).isBusy(); }
    /// The kind of task that the status bar shows, if any.
    std::optional<Kind> visibleKind() const;
    QString label() const;

signals:
    /// Also emitted ten times a second while a task is visible.
    void changed();
    void cancelled(escarp::FileTasks::Kind kind);
    /// As `TaskQueue::failed`.
    void failed(escarp::FileTasks::Kind kind);

private:
    TaskQueue& queue(Kind kind) const { return *m_queues.at(static_cast<std::size_t>(kind)); }

    std::function<bool()> m_isInteracting;
    int m_timeoutMs = defaultTimeoutMs;
    bool m_isWaiting = false;
    std::array<std::unique_ptr<TaskQueue>, 5> m_queues;
};

} // namespace escarp
