#pragma once

#include "app/files/project_controller.h"
#include "app/storage/project/level_migration.h"

namespace escarp {

/// Writes renamed, replaced and deleted definitions into the project's level files once the shared rules are saved,
/// and restores those files as soon as the change is undone. See level_migration.h for why that is safe at any point.
class LevelMigrator : public QObject {
    Q_OBJECT

public:
    LevelMigrator(DocumentManager& documents, FileController& files, const ProjectController& projects);

    /// The designer has agreed to a change of `rules`. Without that, no file is rewritten.
    void enableMigration(const std::shared_ptr<RulesDocument>& rules);

private:
    struct History {
        std::weak_ptr<RulesDocument> rules{};
        std::vector<RuleReplacement> migratedRecords{}; ///< Those that held at the last migration.
        std::vector<MigratedLevel> levels{};            ///< Oldest first.
        /// The documents that were open while their files were rewritten, and so follow an undo by themselves.
        QSet<QUuid> documentIds{};
    };

    void migrateFiles(const QString& rulesPath);
    void restoreUndoneFiles(const QString& rulesPath);
    /// The open document of the file at `path`, if it was read from or saved as content with `contentHash`.
    LevelDocument* findDocument(const QString& path, const QByteArray& contentHash);
    void reportResult(const QString& outcome, const MigrationResult& result);

    DocumentManager& m_documents;
    FileController& m_files;
    const ProjectController& m_projects;
    std::map<QString, History> m_histories; ///< By the path of the rules.
};

} // namespace escarp
