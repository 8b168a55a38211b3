#pragma once

#include "app/panels/filter_list_model.h"
#include "app/storage/git_repository.h"
#include "app/tasks/task_queue.h"

namespace escarp {

struct LevelVersion;
class DocumentManager;
class FileController;
class LevelComparison;

/// The dialog that lists the versions which the active level can be compared with, and loads the chosen one.
class BaselinePicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(escarp::FilterListModel* versions READ getVersions CONSTANT)
    /// Why git's revisions are not listed. May be empty.
    Q_PROPERTY(QString gitError MEMBER m_gitError NOTIFY changed)

public:
    BaselinePicker(DocumentManager& documents, FileController& files, LevelComparison& comparison);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    FilterListModel* getVersions() { return &m_versions; }

    /// Makes `escarp-cli` the merge driver of the active level's repository, after asking.
    void setUpGit();

signals:
    void changed();

private:
    FilterListModel::Entries createEntries();
    void pickFile();
    void pickRevisionByName();
    void loadBaseline(const QString& name, std::function<Result<LevelVersion>()> openBaseline);

    DocumentManager& m_documents;
    FileController& m_files;
    LevelComparison& m_comparison;
    bool m_isOpen = false;
    QString m_gitError;
    std::vector<GitRevision> m_revisions;
    FilterListModel m_versions{[this] { return createEntries(); }};
    TaskQueue m_listTasks;
    TaskQueue m_loadTasks;
};

} // namespace escarp
