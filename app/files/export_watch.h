#pragma once

#include "app/files/export_controller.h"

#include <QTimer>

namespace escarp {

/// Tells whether the open level's exports are up to date, by writing each in memory and comparing it with its file.
/// That happens on a snapshot, in an idle thread, once editing pauses; an edit costs it the restart of a timer.
class ExportWatch : public QObject {
    Q_OBJECT

public:
    /// From best to worst.
    enum class State : std::uint8_t { Current, Checking, Stale, Held, Failing };
    struct Verdict {
        ExportTarget target{};
        State state = State::Checking;
        std::vector<Diagnostic> notes{}; ///< What is left out, or why the target is held or failing.
    };

    ExportWatch(DocumentManager& documents, ExportController& flow);

    /// One for each target, in the level's order.
    const std::vector<Verdict>& verdicts() const { return m_verdicts; }
    /// For when the files may have changed.
    void recheck();

signals:
    void changed();

private:
    void forget();
    void startCheck();

    DocumentManager& m_documents;
    std::vector<Verdict> m_verdicts;

    QTimer m_pause;
    TaskQueue m_tasks{m_documents, QThread::IdlePriority};
};

} // namespace escarp
