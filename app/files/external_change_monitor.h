#pragma once

#include <QFileSystemWatcher>
#include <QStringList>
#include <QTimer>

namespace escarp {

class DocumentManager;
class FileController;

/// Watches the active level's file, its rules file and its linked map for changes by other programs. Reloads where
/// nothing would be lost, and asks otherwise. Another level is checked when it is activated.
class ExternalChangeMonitor : public QObject {
    Q_OBJECT

public:
    ExternalChangeMonitor(DocumentManager& documents, FileController& files);

    /// Checks the files after a debounce interval. For when the file system may not have signalled a change.
    void scheduleCheck();

private:
    struct Paths {
        QString level{}; ///< Each may be empty.
        QString rules{};
        QStringList mapFiles{}; ///< The linked map, and the files that it depends on.

        bool operator==(const Paths&) const = default;
    };
    struct CheckResult;

    Paths getActivePaths() const;
    void updateWatcher();
    void startCheck();
    void handleResult(CheckResult result);
    /// Returns whether the level was reloaded.
    bool handleLevelChange(CheckResult& result);
    bool backUpUnsavedLevel();
    void handleRulesChange();

    DocumentManager& m_documents;
    FileController& m_files;
    Paths m_watchedPaths;
    QFileSystemWatcher m_watcher;
    QTimer m_checkTimer;
};

} // namespace escarp
