#include "app/tasks/streaming_task.h"

#include <mutex>
#include <utility>

namespace escarp {

struct StreamingTask::Inbox {
    std::mutex mutex{};
    std::vector<std::function<void()>> deliveries{};
};

StreamingTask::StreamingTask(ErrorReporter& errors) : m_queue(errors, QThread::LowPriority) {
    connect(&m_queue, &TaskQueue::changed, this, [this] { deliverResults(false); });
    connect(&m_queue, &TaskQueue::failed, this, [this] { deliverResults(true); });
}

void StreamingTask::restart(Work work) {
    m_inbox = std::make_shared<Inbox>();
    m_queue.restart(
        [work = std::move(work), inbox = m_inbox](WorkProgress& progress) {
            work(progress, [&](std::function<void()> deliver) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->deliveries.push_back(std::move(deliver));
            });
            return true;
        },
        [this](bool /*isFinished*/) { deliverResults(true); });
}

void StreamingTask::cancel() {
    m_inbox.reset();
    m_queue.cancel();
}

void StreamingTask::waitUntilFinished(int timeoutMs) {
    if (m_queue.isBusy()) {
        m_queue.waitForResult(timeoutMs);
    }
}

void StreamingTask::deliverResults(bool isFinished) {
    const std::shared_ptr<Inbox> inbox = isFinished ? std::exchange(m_inbox, nullptr) : m_inbox;
    if (!inbox) {
        return;
    }
    std::unique_lock lock(inbox->mutex);
    const std::vector<std::function<void()>> deliveries = std::exchange(inbox->deliveries, {});
    lock.unlock();
    for (const std::function<void()>& deliver : deliveries) {
        deliver();
    }
    if (isFinished || !deliveries.empty()) {
        emit progressed();
    }
}

} // namespace escarp
