#include "app/documents/edit_session.h"

#include "app/documents/level_document.h"
#include "app/tasks/exceptions.h"
#include "core/edit/implied_tiles.h"

#include <utility>

namespace escarp {

EditSession::EditSession(LevelDocument& document, std::function<void()> onEndRequested) : m_document(document) {
    document.beginInteraction(onEndRequested ? std::move(onEndRequested) : [this] { cancel(); });
    document.m_transaction = &m_transaction.emplace(document.m_level);
}

EditSession::~EditSession() {
    cancel();
}

void EditSession::replaceChanges(AreaEdit edit, std::function<void(Result<EditResult>)> done) {
    cancelTask();
    if (TaskQueue::isShort(edit.steps)) {
        m_transaction->rollBack();
        Result<EditResult> result = catchExceptions(edit.change, *m_transaction);
        if (!result) {
            m_transaction->rollBack();
        }
        done(std::move(result));
        return;
    }
    struct Draft {
        Level level;
        EditResult result;
    };
    auto createDraft = [level = m_transaction->before(), stepCount = edit.steps,
                        change = std::move(edit.change)](WorkProgress& progress) mutable {
        Transaction draft(level, progress, stepCount);
        return change(draft).transform([&](EditResult&& result) {
            synchronizeArtAndBoard(draft);
            draft.commit();
            return Draft{std::move(level), std::move(result)};
        });
    };
    m_hasTask = true;
    m_document.m_tasks.runInteractive(
        edit.label.toString(), edit.steps, std::move(createDraft), [this, done = std::move(done)](Result<Draft> draft) {
            m_hasTask = false;
            draft ? m_transaction->replaceLevel(std::move(draft->level)) : m_transaction->rollBack();
            done(std::move(draft).transform([](Draft&& value) { return std::move(value.result); }));
        });
}

void EditSession::publish() {
    m_document.publishChanges(m_transaction->takeChanges());
}

bool EditSession::commit(const UndoLabel& label, std::optional<Selection> selection) {
    synchronizeArtAndBoard(*m_transaction);
    return commitVerbatim(label, std::move(selection));
}

bool EditSession::commitVerbatim(const UndoLabel& label, std::optional<Selection> selection) {
    if (const Result<void> withinLimits = m_transaction->checkLimits(); !withinLimits) {
        LevelDocument& document = m_document;
        cancel();
        document.reportError(withinLimits.error());
        return false;
    }
    close(label, std::move(selection));
    return true;
}

void EditSession::cancel() {
    if (isOpen()) {
        m_transaction->rollBack();
        close({}, std::nullopt);
    }
}

void EditSession::close(const UndoLabel& label, std::optional<Selection> selection) {
    cancelTask();
    const ChangeSet changes = m_transaction->takeChanges();
    const Level before = m_transaction->before();
    Patch patch = m_transaction->commit();
    m_transaction.reset();
    m_document.m_transaction = nullptr;
    m_document.leaveInteraction();
    m_document.recordEdit(label, std::move(patch), before, changes, std::move(selection));
}

void EditSession::cancelTask() {
    if (std::exchange(m_hasTask, false)) {
        m_document.m_tasks.cancel();
    }
}

} // namespace escarp
