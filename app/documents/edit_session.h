#pragma once

#include "app/documents/area_edit.h"

namespace escarp {

class LevelDocument;

/// One edit of a document, which ends as one undo step (`commit`) or leaves no trace (`cancel`). It may span many
/// events, as a drag does. A document has at most one open session; the destructor cancels it.
class EditSession {
public:
    /// Ends the document's current interaction first. `onEndRequested` is called when another operation needs the
    /// document, and must commit or cancel this session before it returns. If it is null, the session is cancelled.
    explicit EditSession(LevelDocument& document, std::function<void()> onEndRequested = {});
    ~EditSession();
    Q_DISABLE_COPY_MOVE(EditSession)

    bool isOpen() const { return m_transaction.has_value(); }
    /// Changes show in the level at once, and in the views after `publish`.
    Transaction& transaction() { return *m_transaction; }
    /// Discards the changes so far and makes `edit` instead, in the background if it is large. A failed edit leaves the
    /// level as it was at the start. `done` is not called if the session ends, or this is called again, first.
    void replaceChanges(AreaEdit edit, std::function<void(Result<EditResult>)> done);
    void publish();

    /// Adds an undo step unless nothing changed. If the level would exceed a limit, cancels instead, reports the cause
    /// and returns false.
    bool commit(const UndoLabel& label, std::optional<Selection> selection = {});
    /// `commit` without `synchronizeArtAndBoard`, for a level that comes from a merge.
    bool commitVerbatim(const UndoLabel& label, std::optional<Selection> selection = {});
    void cancel();

private:
    void close(const UndoLabel& label, std::optional<Selection> selection);
    void cancelTask();

    LevelDocument& m_document;
    std::optional<Transaction> m_transaction;
    bool m_hasTask = false;
};

} // namespace escarp
