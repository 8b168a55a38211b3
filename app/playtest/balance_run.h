#pragma once

#include "app/playtest/playtest.h"
#include "app/tasks/streaming_task.h"
#include "core/playtest/live_balance.h"

namespace escarp {

/// Many battles of the open level in the background, and their heat maps. A result stays while the level is edited, so
/// that the designer can work from it. While pinned, it runs again after each edit that can change a battle, and
/// compares the result with the baseline of the active tab.
class BalanceRun : public QObject {
    Q_OBJECT

public:
    enum class HeatMap : std::uint8_t { None, Walks, Deaths };
    static constexpr int defaultRunCount = 1000;

    BalanceRun(DocumentManager& documents, const Playtest& playtest, TileOverlay& overlay);

    /// With the playtest's seed, and its trial towers if there are any.
    void start(int runCount);
    /// Keeps the last estimate.
    void cancel();
    /// Cancels, unpins, and drops the result.
    void close();

    bool isPinned() const { return m_isPinned; }
    /// Pinning opens the run and makes the level the baseline.
    void setPinned(bool isPinned);
    void setBaseline();

    bool isOpen() const { return m_isOpen; }
    bool isBusy() const { return m_task.isBusy(); }
    double getProgress() const { return m_progress; }
    /// Whether the result is complete and of the level as it is, so that no work is left.
    bool isSettled() const { return m_state.estimate.isFinal && !m_isStale && !isBusy() && !m_updateTimer.isActive(); }
    /// How many runs have been started, for tests.
    int getStartCount() const { return m_startCount; }

    /// The last estimate, and the level that it is of. `result` is null if there is none.
    const playtest::BalanceEstimate& getEstimate() const { return m_state.estimate; }
    const playtest::Simulation* result() const { return m_state.estimate.simulation.get(); }
    const Level& level() const { return m_state.level; }
    bool isStale() const { return m_isStale; }
    /// What the level lacked for the last run.
    const std::optional<Diagnostic>& getError() const { return m_state.error; }

    HeatMap heatMap() const { return m_heatMap; }
    void showHeatMap(HeatMap map);

signals:
    void changed();
    void progressChanged();
    void pinnedChanged();

private:
    /// By `HeatMap`.
    using HeatOverlays = std::array<std::shared_ptr<const Overlay>, 3>;

    struct TabState {
        Level level{};
        playtest::BalanceEstimate estimate{};
        std::optional<Diagnostic> error{};
        HeatOverlays heatOverlays{};
        std::optional<playtest::Baseline> baseline{};
        /// The options of `estimate` and of the baseline's simulation.
        playtest::BalanceRequest battles{};
        std::vector<playtest::Tower> towers{};
    };

    void handleLevelChange(const ChangeSet& changes);
    void handleTabChange();
    /// Works out whether the result is stale, and while pinned starts a run if one is needed.
    void update();
    /// Takes the playtest's options. If they differ, it invalidates what was played with others, and returns true.
    bool updateOptions();
    void startTask();
    void acceptEstimate(playtest::BalanceEstimate estimate, const HeatOverlays& heatOverlays);
    void acceptError(const Diagnostic& error);

    DocumentManager& m_documents;
    const Playtest& m_playtest;
    TileOverlay& m_overlay;
    bool m_isOpen = false;
    bool m_isPinned = false;
    bool m_isStale = false;
    int m_runCount = defaultRunCount;
    int m_startCount = 0;
    double m_progress = 0;
    HeatMap m_heatMap = HeatMap::None;
    QUuid m_tabId;
    TabState m_state;
    std::map<QUuid, TabState> m_inactiveStates;
    Level m_runningLevel;
    QTimer m_updateTimer;
    StreamingTask m_task{m_documents};
};

} // namespace escarp
