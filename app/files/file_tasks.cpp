#include "app/files/file_tasks.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace escarp {
namespace {

constexpr std::array visibleKinds{FileTasks::Kind::Save, FileTasks::Kind::Export, FileTasks::Kind::Open};

} // namespace

FileTasks::FileTasks(ErrorReporter& errors, std::function<bool()> isInteracting)
    : m_isInteracting(std::move(isInteracting)) {
    for (std::size_t index = 0; index < m_queues.size(); ++index) {
        m_queues[index] = std::make_unique<TaskQueue>(errors);
        const auto kind = static_cast<Kind>(index);
        queue(kind).setDeliveryCondition([this] { return !m_isWaiting && !m_isInteracting(); });
        connect(&queue(kind), &TaskQueue::failed, this, [this, kind] { emit failed(kind); });
    }
    for (const Kind kind : visibleKinds) {
        connect(&queue(kind), &TaskQueue::changed, this, &FileTasks::changed);
    }
}

void FileTasks::runAfter(Kind kind, std::function<void()> callback) {
    if (isBusy(kind)) {
        queue(kind).enqueue(
            queue(kind).label(), [](WorkProgress&) { return true; },
            [callback = std::move(callback)](bool) { callback(); });
    } else {
        callback();
    }
}

void FileTasks::waitUntilIdle(Kind kind) {
    constexpr int frameTimeMs = 16;
    const QScopedValueRollback waiting(m_isWaiting, true);
    while (isBusy(kind)) {
        if (!queue(kind).waitForResult(frameTimeMs)) {
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
    }
}

void FileTasks::cancel(Kind kind) {
    if (isBusy(kind)) {
        queue(kind).cancel();
        emit cancelled(kind);
    }
}

std::optional<FileTasks::Kind> FileTasks::visibleKind() const {
    const auto* const found = std::ranges::find_if(visibleKinds, [this](Kind kind) { return isBusy(kind); });
    return found != visibleKinds.end() ? std::optional(*found) : std::nullopt;
}

QString FileTasks::label() const {
    const std::optional<Kind> kind = visibleKind();
    return kind ? queue(*kind).label() : QString();
}

} // namespace escarp
