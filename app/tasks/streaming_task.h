#pragma once

#include "app/tasks/task_queue.h"

namespace escarp {

/// Background work that delivers partial results while it runs, in batches of up to ten a second.
class StreamingTask : public QObject {
    Q_OBJECT

public:
    /// May be called from any thread. `deliver` later runs on the task's own thread, unless the work is cancelled.
    using Publish = std::function<void(std::function<void()> deliver)>;
    using Work = std::function<void(WorkProgress&, const Publish&)>;

    explicit StreamingTask(ErrorReporter& errors);

    /// Cancels earlier work. `work` must own all that it reads.
    void restart(Work work);
    void cancel();
    bool isBusy() const { return m_inbox != nullptr; }
    /// For the progress of the work.
    const TaskQueue& getQueue() const { return m_queue; }
    void waitUntilFinished(int timeoutMs = TaskQueue::noTimeout);

signals:
    /// Partial results were delivered, or the work has finished.
    void progressed();

private:
    struct Inbox;

    void deliverResults(bool isFinished);

    std::shared_ptr<Inbox> m_inbox;
    TaskQueue m_queue;
};

} // namespace escarp
