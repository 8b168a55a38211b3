#pragma once

#include "app/files/project_scanner.h"
#include "app/storage/project/level_batch.h"

namespace escarp {

/// Writes the export targets of the project's levels, with the questions that go with that. A save writes the default
/// targets of its level, and reports the exports that a change of shared rules has made stale.
class ProjectExporter : public QObject {
    Q_OBJECT

public:
    ProjectExporter(DocumentManager& documents, FileController& files, ProjectController& projects,
                    const ProjectScanner& scanner);

    /// Exports the levels as they are saved.
    void exportAll();
    /// Writes the default targets of the active level, with its unsaved changes. False if it has none.
    bool exportActiveLevel(ExportHandler onFinished = {});

private:
    struct Run {
        BatchRequest request{};
        bool isInteractive = true; ///< False after a save, which asks nothing and reports only failures.
        QStringList notes{};
        std::map<QString, LevelSummary> summaries{};
        int writtenCount = 0;
        ExportHandler onFinished{};
    };

    /// None unless `document` is a level of the project with default targets.
    std::optional<BatchRequest> createDefaultTargetRequest(const LevelDocument& document) const;
    void startRun(Run run);
    /// Each returns whether the designer agreed, and then makes `run.request` the one to repeat.
    bool askAboutHeldTargets(Run& run);
    bool askAboutProtectedTargets(Run& run);
    void reportRun(const Run& run);
    void reportStaleExports();

    DocumentManager& m_documents;
    FileController& m_files;
    ProjectController& m_projects;
    const ProjectScanner& m_scanner;
    bool m_wereRulesSaved = false;
    bool m_isStaleReportPending = false;
};

} // namespace escarp
