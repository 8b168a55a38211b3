#pragma once

#include "app/tasks/task_queue.h"

#include <QFileInfo>
#include <QLockFile>
#include <QUuid>

#include <list>
#include <map>
#include <optional>

namespace escarp {

class DocumentManager;
class FileController;
struct DocumentContents;

/// Keeps a copy of each level that has unsaved changes, for the start after a crash. Every running editor has a folder
/// of copies, and holds a lock on it. With nothing new to keep, no timer runs.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(DocumentManager& documents, FileController& files);

    /// Asks about the copies of editors that are no longer running.
    void offer();
    /// Removes this editor's copies, once the designer has saved or let go of every level. Without this they stay.
    void closeDown();
    /// Whether a copy is still to be written or removed.
    bool isBehind() const { return m_due.isActive() || m_tasks.isBusy(); }

private:
    struct Copy {
        QString file{};
        int revision = -1;
    };

    void schedule();
    void catchUp();
    QString acquireOwnDirectory();
    QFileInfoList claimOrphans();
    void restore(DocumentContents contents, const QString& file);

    DocumentManager& m_documents;
    FileController& m_files;
    QUuid m_id = QUuid::createUuid();
    std::optional<QLockFile> m_lock;    ///< Taken when there is first something to keep.
    std::list<QLockFile> m_orphanLocks; ///< Of the folders whose copies are being recovered.
    std::map<QUuid, Copy> m_copies;
    bool m_failing = false;
    QTimer m_due;
    TaskQueue m_tasks;
};

} // namespace escarp
