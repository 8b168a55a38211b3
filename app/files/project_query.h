#pragma once

#include "app/files/level_search.h"
#include "app/files/project_controller.h"
#include "app/tasks/streaming_task.h"

namespace escarp {

/// One line of what a query found in a level.
struct Finding {
    enum class Kind : std::uint8_t { Match, Error, Warning, GainedProblem, LostProblem, PlayChange };

    Kind kind = Kind::Match;
    LevelMatch match{};
};
using Findings = std::vector<Finding>;

/// Evaluates a function on every level of the project, in parallel, and collects the findings as they come.
class ProjectQuery : public QObject {
    Q_OBJECT

public:
    /// Called on any thread. In `level`, `rulesFile` is absolute.
    using Evaluate = std::function<Findings(const Level& level, WorkProgress& progress)>;
    enum class Source : std::uint8_t { SavedFiles, OpenLevels };

    ProjectQuery(DocumentManager& documents, const ProjectController& projects);

    /// With `OpenLevels`, a level that is open is taken with its unsaved changes.
    void restart(Evaluate evaluate, Source source);
    void clear();
    bool isBusy() const { return m_task.isBusy(); }
    void waitUntilFinished(int timeoutMs = TaskQueue::noTimeout) { m_task.waitUntilFinished(timeoutMs); }

    /// The levels of the last `restart`, and for each what has been found. One that cannot be read has an `Error`.
    const QStringList& getLevelPaths() const { return m_levelPaths; }
    const std::vector<Findings>& getFindings() const { return m_findings; }
    /// From 0 to 1.
    double getProgress() const { return m_finishedCount / std::max(1.0, static_cast<double>(m_findings.size())); }

signals:
    void changed();

private:
    DocumentManager& m_documents;
    const ProjectController& m_projects;
    QStringList m_levelPaths;
    std::vector<Findings> m_findings;
    int m_finishedCount = 0;
    StreamingTask m_task;
};

Findings toFindings(LevelMatches matches);
/// Without the name of the level's own file.
Finding describeReadError(Diagnostic error, const QString& levelPath);

} // namespace escarp
