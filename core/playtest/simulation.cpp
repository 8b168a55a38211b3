#include "core/playtest/simulation.h"

#include "core/playtest/roster.h"
#include "core/playtest/stand_ins.h"

namespace escarp::playtest {

bool hasSkirmish(const Level& level) {
    return level.lanes.empty() || std::ranges::any_of(level.units, [&](const auto& entry) {
               return entry.second.team != level.units.begin()->second.team;
           });
}

Result<Simulator> Simulator::create(Level level, const BalanceRequest& request,
                                    const std::optional<std::vector<Tower>>& towers, WorkProgress& progress) {
    Simulator simulator;
    Simulation& simulation = simulator.m_withoutBattles;
    simulation.remarks = addStandIns(level);
    if (!level.lanes.empty() || towers) {
        Result<WaveScore> wave = runWave(level, towers, progress, hasSkirmish(level) ? 0.1 : 1);
        if (!wave && towers) {
            return std::unexpected(wave.error());
        }
        if (wave) {
            simulation.wave = std::move(*wave);
        } else {
            simulation.remarks.push_back(wave.error());
        }
    }
    if (hasSkirmish(level)) {
        Result<BalanceRunner> runner = BalanceRunner::create(level, request);
        if (!runner && buildRoster(level)) { // The error is in the request, and not in the level.
            return std::unexpected(runner.error());
        }
        if (runner) {
            simulator.m_teamCount = static_cast<int>(runner->getBalance().teams.size());
            simulator.m_runner = std::move(*runner);
        } else {
            simulation.remarks.push_back(runner.error());
        }
    }
    if (!simulator.m_runner && !simulation.wave) {
        return std::unexpected(simulation.remarks.back());
    }
    simulator.m_level = std::move(level);
    return simulator;
}

Result<Simulation> Simulator::runUntil(int runCount, WorkProgress& progress) {
    if (!m_runner) {
        return m_withoutBattles;
    }
    return m_runner->runUntil(runCount, progress).transform([&] {
        Simulation simulation = m_withoutBattles;
        const Balance& balance = simulation.battles.emplace(m_runner->getBalance());
        for (const auto& [outcome, count] : balance.outcomes) {
            if (outcome.kind == OutcomeKind::EventCycle) {
                simulation.remarks.push_back(describeOutcome(m_level, outcome));
            }
        }
        for (const TeamRecord& record : balance.teams) {
            std::vector<bool>& wins = simulation.winsByRun[record.team.id];
            wins.reserve(balance.runs);
            for (const int winner : m_runner->getWinners()) {
                wins.push_back(winner != invalidIndex &&
                               m_level.settings.areAllies(record.team.id, balance.teams[winner].team.id));
            }
        }
        return simulation;
    });
}

Result<Simulation> simulate(Level level, const BalanceRequest& request, const std::optional<std::vector<Tower>>& towers,
                            WorkProgress& progress) {
    return Simulator::create(std::move(level), request, towers, progress).and_then([&](Simulator&& simulator) {
        return simulator.runUntil(request.runs, progress);
    });
}

} // namespace escarp::playtest
