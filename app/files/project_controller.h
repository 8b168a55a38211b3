#pragma once

#include "app/files/file_controller.h"
#include "app/storage/project/opened_project.h"

#include <QFileSystemWatcher>

namespace escarp {

/// The open project file, of which there is at most one. Opening a level of a project opens that project too.
class ProjectController : public QObject {
    Q_OBJECT

public:
    ProjectController(DocumentManager& documents, FileController& files);

    /// Null if no project is open. Valid until `projectChanged`.
    const OpenedProject* getProject() const { return m_project ? &*m_project : nullptr; }
    /// The element of `levelPaths` that is the file of `document`. Empty if there is none.
    QString findLevelPath(const LevelDocument& document) const;

    /// These show an error and return false if they fail.
    bool open(const QString& path);
    bool askAndOpen();
    /// The new project has the levels in its directory, and the shared rules that are in use there.
    bool askAndCreate();
    bool addActiveLevel();
    /// Writes `level` into the project and opens it. If the project has no rules, those of `level` become its rules.
    bool createLevel(const QString& name, Level level);
    /// The open levels stay open.
    void close();

    /// Writes the project file at once.
    Result<void> changeFile(const std::function<void(ProjectFile&)>& change);
    void setScriptDigest(const QByteArray& digest);
    /// Reads the project file and its directories again, and emits `filesChanged`.
    void reload();
    void scheduleReload();

signals:
    /// A project was opened or closed, or its file or its list of levels has changed.
    void projectChanged();
    /// Any level, asset or export may have changed on disk. Also follows each `projectChanged`.
    void filesChanged();
    /// A save has written changes to the shared rules at `rulesPath`.
    void rulesSaved(const QString& rulesPath);

private:
    void setProject(std::optional<OpenedProject> project);
    void openProjectOfLevel(const QString& levelPath);
    void trackEditedRules();
    void handleSave(const QString& levelPath);
    Result<void> includeLevel(const QString& levelPath);
    Result<void> createRulesFile(const Rules& rules);
    QString chooseLevelDirectory() const;
    bool showIfError(const Result<void>& result, const QString& headline);
    void updateWatcher();

    DocumentManager& m_documents;
    FileController& m_files;
    std::optional<OpenedProject> m_project;
    QSet<QString> m_editedRulesPaths;
    QString m_reportedError; ///< Of the last reload, so that it is reported once.
    QFileSystemWatcher m_watcher;
    QTimer m_reloadTimer;
};

} // namespace escarp
