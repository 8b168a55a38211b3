#pragma once

#include "app/files/project_controller.h"
#include "app/storage/project/level_summary.h"
#include "app/tasks/streaming_task.h"

namespace escarp {

/// Keeps the problems, export states and thumbnails of the project's saved levels up to date, in the background.
class ProjectScanner : public QObject {
    Q_OBJECT

public:
    ProjectScanner(ProjectController& projects, ErrorReporter& errors);

    /// Null until the level has been scanned once. During a scan it may be from the scan before.
    const LevelSummary* findSummary(const QString& levelPath) const;
    /// The number of levels whose most urgent target has `state`.
    int countLevels(ExportState state) const;
    bool isScanning() const { return m_task.isBusy(); }
    int getScannedCount() const { return m_scannedCount; }
    void waitUntilFinished() { m_task.waitUntilFinished(); }

signals:
    void changed();

private:
    void restartScan();

    ProjectController& m_projects;
    std::map<QString, LevelSummary> m_summaries;
    int m_scannedCount = 0;
    StreamingTask m_task;
};

/// None if the level has no targets, or has not been read.
std::optional<ExportState> getMostUrgentState(const LevelSummary& summary);

} // namespace escarp
