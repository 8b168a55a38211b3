#include "app/playtest/balance_run.h"

#include "core/playtest/play_equivalence.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace escarp {
namespace {

Overlay createHeatOverlay(const playtest::Simulation& simulation, bool deaths) {
    PlaceMap<int> amounts;
    const auto add = [&](const playtest::Heat& heat) {
        for (const auto& [place, count] : deaths ? heat.deaths : heat.walks) {
            amounts[place] = static_cast<int>(std::min<std::int64_t>(count + amounts[place], INT_MAX / 2));
        }
    };
    if (simulation.battles) {
        add(simulation.battles->heat);
    }
    if (simulation.wave) {
        add(simulation.wave->heat);
    }
    Overlay overlay{phrase(deaths ? ESCARP_TR("Where units die") : ESCARP_TR("Where units walk"))};
    if (amounts.chunks().empty()) {
        overlay.summary = phrase(deaths ? ESCARP_TR("Nobody died.") : ESCARP_TR("Nobody moved."));
    } else if (deaths) {
        addHeatGrades(overlay, amounts, ESCARP_TR("Deaths: %1"), ESCARP_TR("Deaths: %1 to %2"));
    } else {
        addHeatGrades(overlay, amounts, ESCARP_TR("Steps: %1"), ESCARP_TR("Steps: %1 to %2"));
    }
    if (simulation.wave && !simulation.wave->towers.empty()) {
        const Overlay::Tint tower = overlay.addTint(0x2f7bff, phrase(ESCARP_TR("Trial towers")));
        for (const playtest::Tower& placed : simulation.wave->towers) {
            overlay.tints[placed.place] = tower;
        }
    }
    return overlay;
}

/// Linux ignores `QThread::LowPriority`, and `QThread::IdlePriority` gets no time at all on a busy computer. The nice
/// value there belongs to the calling thread, and the threads that it starts inherit it.
void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    constexpr int niceValue = 10;
    ::setpriority(PRIO_PROCESS, 0, niceValue);
#endif
}

} // namespace

BalanceRun::BalanceRun(DocumentManager& documents, const Playtest& playtest, TileOverlay& overlay)
    : m_documents(documents), m_playtest(playtest), m_overlay(overlay) {
    m_updateTimer.setSingleShot(true);
    connect(&m_updateTimer, &QTimer::timeout, this, &BalanceRun::update);
    connect(&m_task, &StreamingTask::progressed, this, [this] { showHeatMap(m_heatMap); });
    connect(&m_task.getQueue(), &TaskQueue::changed, this, [this] {
        // The level and its baseline take turns to report.
        if (const double progress = m_task.getQueue().progress(); progress > m_progress) {
            m_progress = progress;
            emit progressChanged();
        }
    });
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &BalanceRun::handleTabChange);
    connect(&documents, &DocumentManager::levelChanged, this, &BalanceRun::handleLevelChange);
    const auto scheduleUpdate = [this] { m_isPinned ? m_updateTimer.start(0) : update(); };
    connect(&documents, &DocumentManager::stateChanged, this, scheduleUpdate);
    connect(&playtest, &Playtest::switched, this, scheduleUpdate);
}

void BalanceRun::start(int runCount) {
    m_isOpen = true;
    m_runCount = runCount;
    m_heatMap = m_heatMap == HeatMap::None && !m_isPinned ? HeatMap::Deaths : m_heatMap;
    m_state.error.reset();
    updateOptions();
    startTask();
    emit changed();
}

void BalanceRun::cancel() {
    m_task.cancel();
    emit changed();
}

void BalanceRun::close() {
    setPinned(false);
    m_task.cancel();
    m_isOpen = false;
    m_isStale = false;
    m_runCount = defaultRunCount;
    m_runningLevel = {};
    m_state = {};
    showHeatMap(HeatMap::None);
}

void BalanceRun::setPinned(bool isPinned) {
    if (std::exchange(m_isPinned, isPinned) == isPinned) {
        return;
    }
    m_isOpen = true;
    m_inactiveStates.clear();
    m_tabId = m_documents.count() > 0 ? m_documents.tabIdAt(m_documents.activeIndex()) : QUuid();
    if (isPinned) {
        setBaseline();
    } else {
        m_state.baseline.reset();
        emit changed();
    }
    emit pinnedChanged();
}

void BalanceRun::setBaseline() {
    m_task.cancel();
    playtest::BalanceEstimate& estimate = m_state.estimate;
    const bool isCurrent = !updateOptions() && playtest::arePlayEquivalent(m_state.level, m_documents.level());
    estimate.baseline = isCurrent ? estimate.simulation : nullptr;
    estimate.isFinal = estimate.isFinal && isCurrent;
    estimate.changes.clear();
    m_state.baseline = playtest::Baseline{m_documents.level(), estimate.baseline};
    update();
}

void BalanceRun::handleLevelChange(const ChangeSet& changes) {
    if (!m_isOpen || changes.isArtOnly()) {
        return;
    }
    if (m_isPinned && isBusy() && !playtest::arePlayEquivalent(m_runningLevel, m_documents.level())) {
        cancel();
    }
    if (!m_isStale && !playtest::arePlayEquivalent(m_state.level, m_documents.level())) {
        m_isStale = true;
        emit changed();
    }
    // A stroke has the processor to itself until it ends or pauses.
    constexpr int strokePauseMs = 250;
    m_updateTimer.start(m_documents.active().isEditing() ? strokePauseMs : 0);
}

void BalanceRun::handleTabChange() {
    if (!m_isPinned) {
        close();
        return;
    }
    m_task.cancel();
    m_inactiveStates[m_tabId] = std::move(m_state);
    std::map<QUuid, TabState> openStates;
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        openStates.insert(m_inactiveStates.extract(m_documents.tabIdAt(tab)));
    }
    m_tabId = m_documents.count() > 0 ? m_documents.tabIdAt(m_documents.activeIndex()) : QUuid();
    m_state = std::exchange(openStates[m_tabId], {});
    m_inactiveStates = std::move(openStates);
    m_updateTimer.start(0);
    showHeatMap(m_heatMap);
}

bool BalanceRun::updateOptions() {
    const auto seed = static_cast<std::uint64_t>(m_playtest.seed());
    if (m_state.battles.seed == seed && m_state.battles.runs == m_runCount && m_state.towers == m_playtest.towers()) {
        return false;
    }
    m_state.battles = {seed, m_runCount};
    m_state.towers = m_playtest.towers();
    m_state.estimate = {};
    if (m_state.baseline) {
        m_state.baseline->simulation.reset();
    }
    m_task.cancel();
    return true;
}

void BalanceRun::update() {
    m_updateTimer.stop();
    if (!m_isOpen) {
        return;
    }
    const Level& level = m_documents.level();
    m_isStale = !playtest::arePlayEquivalent(m_state.level, level);
    if (!m_isStale) {
        m_state.level = level; // Names and colours may differ.
    }
    if (m_isPinned) {
        updateOptions();
        if (isBusy() && playtest::arePlayEquivalent(m_runningLevel, level)) {
            m_runningLevel = level;
        } else if (m_isStale || !(m_state.estimate.isFinal || m_state.error)) {
            startTask();
        }
    }
    emit changed();
}

void BalanceRun::startTask() {
    m_runningLevel = m_documents.level();
    if (m_isPinned && !m_state.baseline) {
        m_state.baseline = playtest::Baseline{m_runningLevel};
    }
    playtest::LiveBalanceRequest request{m_runningLevel, m_state.battles, m_state.towers, m_state.baseline};
    if (m_isPinned) {
        // It leaves a core to the editor. More threads would gain little, as each fills its caches after every edit.
        constexpr int maxThreadCount = 4;
        request.battles.threads = std::clamp(QThread::idealThreadCount() - 1, 1, maxThreadCount);
    }
    ++m_startCount;
    m_progress = 0;
    emit progressChanged();
    m_task.restart(
        [this, ownRequest = std::move(request)](WorkProgress& progress, const StreamingTask::Publish& publish) {
            lowerThreadPriority();
            const auto publishEstimate = [&](playtest::BalanceEstimate estimate) {
                constexpr int minHeatRunCount = 64; // A map of fewer battles would only flicker.
                const playtest::Simulation& simulation = *estimate.simulation;
                HeatOverlays overlays;
                if (estimate.isFinal || simulation.battles->runs >= minHeatRunCount) {
                    overlays = {nullptr, std::make_shared<const Overlay>(createHeatOverlay(simulation, false)),
                                std::make_shared<const Overlay>(createHeatOverlay(simulation, true))};
                }
                publish([this, published = std::move(estimate), overlays] { acceptEstimate(published, overlays); });
            };
            if (const Result<void> played = playtest::runLiveBalance(ownRequest, progress, publishEstimate); !played) {
                publish([this, error = played.error()] { acceptError(error); });
            }
        });
}

void BalanceRun::acceptEstimate(playtest::BalanceEstimate estimate, const HeatOverlays& heatOverlays) {
    if (m_state.baseline) {
        if (!estimate.baseline) { // The first level that can be played replaces a baseline that cannot.
            m_state.baseline->level = m_runningLevel;
            estimate.baseline = estimate.simulation;
        }
        m_state.baseline->simulation = estimate.baseline;
    }
    m_state.level = m_runningLevel;
    m_state.estimate = std::move(estimate);
    m_state.error.reset();
    m_state.heatOverlays = heatOverlays.back() ? heatOverlays : m_state.heatOverlays;
    m_isStale = !playtest::arePlayEquivalent(m_state.level, m_documents.level());
}

void BalanceRun::acceptError(const Diagnostic& error) {
    m_state.level = m_runningLevel;
    m_state.estimate = {};
    m_state.error = error;
    m_state.heatOverlays = {};
    m_isStale = !playtest::arePlayEquivalent(m_state.level, m_documents.level());
}

void BalanceRun::showHeatMap(HeatMap map) {
    m_heatMap = map;
    m_overlay.offer(TileOverlay::Source::Heat, m_state.heatOverlays.at(std::to_underlying(map)));
    emit changed();
}

} // namespace escarp
