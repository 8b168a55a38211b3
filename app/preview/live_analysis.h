#pragma once

#include "app/documents/document_manager.h"
#include "app/preview/tile_overlay.h"
#include "app/tasks/task_queue.h"
#include "core/analysis/fairness.h"
#include "core/analysis/problems.h"

#include <QElapsedTimer>

namespace escarp {

class ViewTracker;

enum class AnalysisView : std::uint8_t { None, Threat, Sight, ArrivalAnalysis, Asymmetry, Chokepoints, Towers };

/// What the designer wants to see. Where the level does not have what it names, the likeliest choice stands in.
struct AnalysisChoice {
    AnalysisView view = AnalysisView::None;
    TeamId team{};
    UnitTypeId type{};
    std::string from{}; ///< Keys of endpoints.
    std::string to{};
    std::size_t cutIndex = 0; ///< Which of the equally small cuts is highlighted.

    bool operator==(const AnalysisChoice&) const = default;
};

/// Keeps the problem list and the chosen overlay fresh, in the background. Both redo only what an edit has touched, so
/// they follow every pointer event. Where one keeps taking long, an edit cancels it until the designer pauses.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    struct Findings {
        AnalysisChoice shown{}; ///< With the stand-ins.
        std::shared_ptr<const Overlay> overlay{};
        TurnTable turns{};                      ///< Of the arrival analysis.
        std::vector<AnalysisEndpoint> ends{};   ///< That chokepoints can lie between, without their places.
        std::vector<std::vector<Place>> cuts{}; ///< The equally small cuts between the two chosen ends.
    };

    /// What the analysis needs to know of the current tool.
    struct ToolState {
        bool isDragging = false;
        bool paintsBuildable = false;
    };

    LiveAnalysis(DocumentManager& documents, TileOverlay& overlay, std::function<ToolState()> getToolState);

    /// Call this when the tool or the brush has changed.
    void updateToolState();

    /// With the view of tower spots while the Buildable tool is in use.
    AnalysisChoice choice() const;
    void choose(AnalysisChoice choice);
    const Findings& findings() const { return m_findings; }
    /// The first few hundred, since a rough board can have a hundred thousand. The counts are of all but the dismissed.
    const std::vector<Problem>& problems() const { return m_problems.problems; }
    int count(Severity severity) const { return m_problems.counts[static_cast<std::size_t>(severity)]; }

    /// Whether `problems` are those of the level as it is.
    bool isFresh() const { return !m_checks.isPending(); }
    /// Whether the problems or the overlay have yet to follow the level.
    bool isPending() const { return m_checks.isPending() || m_view.isPending(); }
    /// From 0 to 1, while work has run for long enough to be worth showing.
    std::optional<double> progress() const;
    /// Stops the work until the next edit or `resume`.
    void cancel();
    bool isCancelled() const { return m_checks.isDue && m_cancelled; }
    void resume();
    /// Runs the checks again, as the project's scripts have changed.
    void recheck() { invalidate(m_checks); }
    /// Does what is due now, and waits for it.
    void finish();

signals:
    void choiceChanged();
    void problemsChanged();
    void findingsChanged();
    void progressed();

private:
    /// The checks or the overlay.
    struct Job {
        explicit Job(ErrorReporter& errors) : tasks(errors) { pause.setSingleShot(true); }

        bool isPending() const { return isDue || tasks.isBusy(); }

        bool isDue = false;
        int slowRunCount = 0;   ///< Of the latest runs in a row. The first on a level is always from scratch.
        QElapsedTimer runTimer; ///< Since the latest run began.
        QTimer pause;
        TaskQueue tasks;
    };

    /// Whether `job` waits for a pause between edits.
    bool isSlow(const Job& job) const;
    void invalidate(Job& job);
    void startIfDue(Job& job);
    /// Runs `work(WorkProgress&)`, then `done` with its result, and then the job again if it is due.
    template <typename Work, typename Done>
    void start(Job& job, Work work, Done done);
    void show(Findings findings);

    DocumentManager& m_documents;
    TileOverlay& m_overlay;
    std::function<ToolState()> m_getToolState;
    AnalysisChoice m_choice;
    AnalysisView m_viewAsked = AnalysisView::None;
    UnitId m_watcher; ///< The unit last selected, whose sight is shown.
    Findings m_findings;
    ProblemListing m_problems;
    bool m_cancelled = false;
    std::shared_ptr<ProblemFinder> m_finder; ///< This and the next are null until a job needs them. Only it uses them.
    std::shared_ptr<ViewTracker> m_viewTracker;
    Job m_checks{m_documents};
    Job m_view{m_documents};
};

} // namespace escarp
