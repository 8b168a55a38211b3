#include "core/playtest/live_balance.h"

#include "core/playtest/play_equivalence.h"

namespace escarp::playtest {
namespace {

int countBattles(const std::shared_ptr<const Simulation>& simulation) {
    return simulation && simulation->battles ? simulation->battles->runs : 0;
}

/// The results of one level, which are played only as far as they are requested and not yet known.
class SimulationSource {
public:
    SimulationSource(const Level& level, const LiveBalanceRequest& request, std::shared_ptr<const Simulation> known)
        : m_level(level), m_request(request), m_simulation(std::move(known)) {}

    Result<void> createSimulator(WorkProgress& progress) {
        if (m_simulator) {
            return {};
        }
        std::optional<std::vector<Tower>> towers;
        if (!m_request.towers.empty()) {
            if (WaveTrial trial(m_level, progress); trial.readiness()) {
                for (const Tower& tower : m_request.towers) {
                    std::ignore = trial.placeTower(tower, progress);
                }
                towers = trial.score().towers.empty() ? towers : trial.score().towers;
            }
        }
        return Simulator::create(m_level, m_request.battles, towers, progress).transform([&](Simulator&& simulator) {
            m_simulator = std::move(simulator);
        });
    }

    Result<void> runUntil(int runCount, WorkProgress& progress) {
        if (m_simulation && (!m_simulation->battles || countBattles(m_simulation) >= runCount)) {
            return {};
        }
        return createSimulator(progress)
            .and_then([&] { return m_simulator->runUntil(runCount, progress); })
            .transform([&](Simulation&& simulation) {
                m_simulation = std::make_shared<const Simulation>(std::move(simulation));
                m_playedCount = countBattles(m_simulation);
            });
    }

    /// After `createSimulator`.
    int getTeamCount() const { return m_simulator->getTeamCount(); }
    const std::shared_ptr<const Simulation>& getSimulation() const { return m_simulation; }
    int getPlayedCount() const { return m_playedCount; }

private:
    const Level& m_level;
    const LiveBalanceRequest& m_request;
    std::shared_ptr<const Simulation> m_simulation;
    std::optional<Simulator> m_simulator;
    int m_playedCount = 0;
};

} // namespace

Result<void> runLiveBalance(const LiveBalanceRequest& request, WorkProgress& progress,
                            const std::function<void(BalanceEstimate)>& publish) {
    const bool isBaseline = request.baseline && arePlayEquivalent(request.baseline->level, request.level);
    SimulationSource current(request.level, request, isBaseline ? request.baseline->simulation : nullptr);
    std::optional<SimulationSource> baseline;
    if (request.baseline && !isBaseline) {
        baseline.emplace(request.baseline->level, request, request.baseline->simulation);
    }
    std::vector<int> looks{request.battles.runs};
    if (countBattles(current.getSimulation()) < request.battles.runs) {
        if (Result<void> created = current.createSimulator(progress); !created) {
            return created;
        }
        looks = listLooks(request.battles.runs, current.getTeamCount());
    }
    for (const int runCount : looks) {
        if (Result<void> played = current.runUntil(runCount, progress); !played) {
            return played;
        }
        BalanceEstimate estimate{.simulation = current.getSimulation(),
                                 .baseline = isBaseline ? current.getSimulation() : nullptr,
                                 .isFinal = runCount == looks.back(),
                                 .playedCount = current.getPlayedCount()};
        if (baseline && baseline->runUntil(std::max(countBattles(estimate.simulation), 1), progress)) {
            estimate.baseline = baseline->getSimulation();
            estimate.changes = compareSimulations(*estimate.baseline, *estimate.simulation,
                                                  estimate.isFinal ? LookKind::Final : LookKind::Interim);
            estimate.playedCount += baseline->getPlayedCount();
        } else {
            baseline.reset();
        }
        if (progress.cancelled()) {
            return failure("cancelled", ESCARP_TR("the battles were cancelled"));
        }
        publish(std::move(estimate));
    }
    return {};
}

} // namespace escarp::playtest
