#pragma once

#include "app/tasks/task_queue.h"
#include "core/analysis/play_diff.h"
#include "core/edit/conflict_resolution.h"

#include <QUuid>

namespace escarp {

class DocumentManager;

/// Compares the active level with the baseline of its tab, and describes its merge conflicts. Both run in the
/// background after each edit.
class LevelComparison : public QObject {
    Q_OBJECT

public:
    /// The version of the level that the board shows.
    enum class Version : std::uint8_t { Current, Baseline, Theirs };

    struct Differences {
        std::vector<LevelChange> changes{}; ///< From the baseline to the level.
        std::vector<ConflictDescription> conflicts{};
        Overlay overlay{};
    };

    explicit LevelComparison(DocumentManager& documents);

    /// `name` is for display. The baseline's paths are absolute, as in an open level.
    void setBaseline(QUuid tabId, Level level, const QString& name);
    void clearBaseline();
    bool hasBaseline() const { return findBaseline() != nullptr; }
    QString getBaselineName() const { return hasBaseline() ? findBaseline()->name : QString(); }
    QUuid getActiveTabId() const;

    bool isComputing() const { return m_debounceTimer.isActive() || m_tasks.isBusy(); }
    /// Null until they have been computed. They lag behind an edit.
    const std::shared_ptr<const Differences>& getDifferences() const { return m_differences; }
    /// None while it is being computed, and for a level whose rules have no unit type.
    const std::optional<PlayDiff>& getPlayDiff() const { return m_playDiff; }

    Version getShownVersion() const { return m_shownVersion; }
    /// Any edit returns to `Version::Current`.
    void showVersion(Version version);

    /// Each of these is one undo step.
    void revertPart(const LevelPart& part);
    /// Reverts the selected entities, or the selected tiles and their art.
    void revertSelection();
    /// Resolves `conflict` if the level still has it, or every conflict if it is null.
    void resolveConflict(const ConflictDescription* conflict, Resolution resolution);

signals:
    void changed();

private:
    struct Baseline {
        Level level{};
        QString name{};
        std::shared_ptr<const PlayAnalysis> play{}; ///< Null until it has been computed.
    };

    const Baseline* findBaseline() const;
    void resetResults();
    void startTasks();

    DocumentManager& m_documents;
    std::map<QUuid, Baseline> m_baselines; ///< By tab id, so that one survives a reload.
    std::shared_ptr<const Differences> m_differences;
    std::optional<PlayDiff> m_playDiff;
    Version m_shownVersion = Version::Current;
    QTimer m_debounceTimer;
    TaskQueue m_tasks;
};

} // namespace escarp
