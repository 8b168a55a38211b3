#include "core/playtest/balance.h"

#include "core/playtest/ai.h"

#include <cmath>
#include <future>
#include <thread>

namespace escarp::playtest {
namespace {

bool isIdle(const ActionResult& actionResult) {
    constexpr std::array lasting{Reason::Holds, Reason::KeepsObjective, Reason::HasNoWay, Reason::IsUnarmed};
    return std::ranges::contains(lasting, actionResult.plan.reason) && actionResult.route.steps.empty() &&
           actionResult.plan.item == invalidIndex;
}

} // namespace

/// Plays battles on one thread. All that it keeps are counts, so it does not matter which thread plays which.
class BalanceRunner::Tally {
public:
    explicit Tally(const Level& level) : m_queryCache(level), m_arrivals(m_queryCache.roster().teams.size()) {}

    /// Returns `Outcome::winner`.
    int play(const BalanceRequest& request, int run, int firstTeam, WorkProgress& progress) {
        Battle battle = beginBattle(m_queryCache, createRunRng(request.seed, run), firstTeam);
        const double maxActionCount =
            static_cast<double>(battle.combatants.size()) * m_queryCache.level().rules.combat.turnLimit;
        std::size_t actionCount = 0;
        const BattleQueryCache::ExclusiveUse exclusiveUse(m_queryCache, battle);
        std::vector<bool> arrived(m_arrivals.size());
        // With no scenario, once every unit has had nothing to do, none ever will, so the rounds up to the limit need
        // no playing.
        std::size_t idleActionCount = 0;
        while (!battle.over && idleActionCount < 2 * battle.combatants.size() && !progress.cancelled()) {
            if (actionCount++ % 256 == 0) { // Threads finish out of order, so it never lowers the fraction.
                const double share = std::min(static_cast<double>(actionCount) / maxActionCount, 1.0);
                progress.setFraction(std::max(progress.fraction(), (run + share) / request.runs));
            }
            const int team = battle.team;
            const ActionResult actionResult = playNext(m_queryCache, battle);
            idleActionCount = !battle.scenario && isIdle(actionResult) ? idleActionCount + 1 : 0;
            m_walks.resize(m_queryCache.getPlaces().size());
            for (const RouteStep& step : actionResult.route.steps) {
                if (step.kind != StepKind::Start && step.kind != StepKind::OverHole) {
                    ++m_walks[m_queryCache.getPlaces().getNode(step.state.place)];
                }
            }
            if (!actionResult.blows.empty() && !battle.combatants[actionResult.blows.back().target].alive()) {
                ++m_deaths[battle.combatants[actionResult.blows.back().target].place];
            }
            if (actionResult.plan.reason == Reason::KeepsObjective && !arrived[team]) {
                arrived[team] = true;
                ++m_arrivals[team];
            }
        }
        ++m_outcomes[battle.outcome];
        m_firstMoverWins += battle.outcome.winner == m_queryCache.roster().alliances[battle.firstTeam] ? 1 : 0;
        ++m_lengths[battle.over ? battle.round : m_queryCache.level().rules.combat.turnLimit];
        return battle.outcome.winner;
    }

    void addTo(Balance& balance) const {
        for (std::size_t team = 0; team < m_arrivals.size(); ++team) {
            balance.teams[team].wins += countWins(m_queryCache.roster().alliances[team]);
            if (std::optional<int>& arrivals = balance.teams[team].arrivals) {
                *arrivals += m_arrivals[team];
            }
        }
        balance.draws += countWins(invalidIndex);
        balance.firstMoverWins += m_firstMoverWins;
        const auto add = [](auto& sums, const auto& counts) {
            for (const auto& [key, count] : counts) {
                sums[key] += count;
            }
        };
        add(balance.outcomes, m_outcomes);
        add(balance.lengths, m_lengths);
        for (Node node = 0; node < m_walks.size(); ++node) {
            if (m_walks[node] > 0) {
                balance.heat.walks[m_queryCache.getPlaces().getPlace(node)] += m_walks[node];
            }
        }
        add(balance.heat.deaths, m_deaths);
    }

private:
    int countWins(int alliance) const {
        int winCount = 0;
        for (const auto& [outcome, count] : m_outcomes) {
            winCount += outcome.winner == alliance ? count : 0;
        }
        return winCount;
    }

    BattleQueryCache m_queryCache;
    std::vector<int> m_arrivals;
    std::map<Outcome, int> m_outcomes;
    int m_firstMoverWins = 0;
    std::map<int, int> m_lengths;
    std::vector<std::int64_t> m_walks; ///< By node.
    std::unordered_map<Place, std::int64_t> m_deaths;
};

Rate Rate::of(int count, int runs) {
    constexpr double z = 1.959964;
    const double share = static_cast<double>(count) / runs;
    const double middle = (count + z * z / 2) / (runs + z * z);
    const double margin = z * std::sqrt(count * (1 - share) + z * z / 4) / (runs + z * z);
    return {share, std::clamp(middle - margin, 0.0, share), std::clamp(middle + margin, share, 1.0)};
}

double Balance::meanLength() const {
    std::int64_t sum = 0;
    for (const auto& [rounds, battles] : lengths) {
        sum += std::int64_t{rounds} * battles;
    }
    return static_cast<double>(sum) / runs;
}

int Balance::medianLength() const {
    int shorter = 0;
    return std::ranges::find_if(lengths, [&](const auto& entry) { return 2 * (shorter += entry.second) >= runs; })
        ->first;
}

bool Balance::hasOnlyDefaultOutcomes() const {
    return std::ranges::all_of(outcomes, [](const auto& entry) { return entry.first.kind <= OutcomeKind::Rout; });
}

bool Balance::hasOnlyTurnLimitDraws() const {
    const auto atLimit = outcomes.find({});
    return draws == (atLimit != outcomes.end() ? atLimit->second : 0);
}

std::vector<std::pair<Outcome, int>> Balance::getSortedOutcomes() const {
    std::vector<std::pair<Outcome, int>> sorted(outcomes.begin(), outcomes.end());
    std::ranges::stable_sort(sorted, {}, [](const std::pair<Outcome, int>& entry) {
        return std::tuple(entry.first.winner == invalidIndex, entry.first.winner, -entry.second);
    });
    return sorted;
}

std::vector<Team> Balance::getWinners(const Level& level, const Outcome& outcome) const {
    std::vector<Team> winners;
    for (const TeamRecord& record : teams) {
        if (outcome.winner != invalidIndex && level.settings.areAllies(record.team.id, teams[outcome.winner].team.id)) {
            winners.push_back(record.team);
        }
    }
    return winners;
}

std::string Balance::getWinnerName(const Level& level, const Outcome& outcome) const {
    return getAllianceName(level, getWinners(level, outcome), 0);
}

struct BalanceRunner::State {
    Level level{};
    BalanceRequest request{};
    Balance emptyBalance{};
    int firstTeam = invalidIndex; ///< `invalidIndex`: the teams alternate.
    std::vector<int> winners{};
    std::vector<std::optional<Tally>> tallies{}; ///< By thread. Each is created on first use.
};

BalanceRunner::BalanceRunner(std::unique_ptr<State> state) : m_state(std::move(state)) {}
BalanceRunner::BalanceRunner(BalanceRunner&&) noexcept = default;
BalanceRunner& BalanceRunner::operator=(BalanceRunner&&) noexcept = default;
BalanceRunner::~BalanceRunner() = default;

Result<BalanceRunner> BalanceRunner::create(Level level, const BalanceRequest& request) {
    auto state = std::make_unique<State>(std::move(level), request);
    const Result<Roster> roster = buildRoster(state->level);
    if (!roster) {
        return std::unexpected(roster.error());
    }
    const Team* const first = findById(roster->teams, request.first);
    if (!request.first.empty() && first == nullptr) {
        return failure("unknown-team", ESCARP_TR("no team \"%1\" has units to move first"), {request.first.text});
    }
    if (request.runs < 1 || request.runs > maxRuns) {
        return failure("out-of-range", ESCARP_TR("the number of battles must be from 1 to %1"),
                       {std::to_string(maxRuns)});
    }
    state->firstTeam = request.first.empty() ? invalidIndex : static_cast<int>(first - roster->teams.data());
    for (const Team& team : roster->teams) {
        state->emptyBalance.teams.push_back({team});
    }
    for (const CombatantSpec& spec : roster->specs) {
        if (!spec.objective.empty()) {
            state->emptyBalance.teams[spec.team].arrivals = 0;
        }
    }
    const int coreCount = static_cast<int>(std::thread::hardware_concurrency());
    state->tallies = std::vector<std::optional<Tally>>(
        std::clamp(request.threads > 0 ? request.threads : coreCount, 1, request.runs));
    return BalanceRunner(std::move(state));
}

Result<void> BalanceRunner::runUntil(int runCount, WorkProgress& progress) {
    State& state = *m_state;
    const auto beginRun = static_cast<int>(state.winners.size());
    const int endRun = std::clamp(runCount, beginRun, state.request.runs);
    const auto teamCount = static_cast<int>(state.emptyBalance.teams.size());
    state.winners.resize(endRun);
    progress.setFraction(static_cast<double>(beginRun) / state.request.runs);

    std::atomic<int> nextRun = beginRun;
    const auto work = [&](std::size_t threadIndex) {
        std::optional<Tally>& tally = state.tallies[threadIndex];
        for (int run = nextRun++; run < endRun && !progress.cancelled(); run = nextRun++) {
            if (!tally) {
                tally.emplace(state.level);
            }
            const int team = state.firstTeam == invalidIndex ? run % teamCount : state.firstTeam;
            state.winners[run] = tally->play(state.request, run, team, progress);
        }
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(state.tallies.size(), endRun - beginRun));
    for (std::size_t index = 0; index < workers.size(); ++index) {
        // The first runs on this thread when its result is asked for, as does any that the system has no thread for.
        workers[index] = index == 0 ? std::async(std::launch::deferred, work, index) : std::async(work, index);
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    if (progress.cancelled()) {
        return failure("cancelled", ESCARP_TR("the battles were cancelled"));
    }
    return {};
}

Balance BalanceRunner::getBalance() const {
    Balance balance = m_state->emptyBalance;
    balance.runs = static_cast<int>(m_state->winners.size());
    for (const std::optional<Tally>& tally : m_state->tallies) {
        if (tally) {
            tally->addTo(balance);
        }
    }
    return balance;
}

const std::vector<int>& BalanceRunner::getWinners() const {
    return m_state->winners;
}

Result<Balance> runBattles(const Level& level, const BalanceRequest& request, WorkProgress& progress) {
    return BalanceRunner::create(level, request).and_then([&](BalanceRunner&& runner) {
        return runner.runUntil(request.runs, progress).transform([&] { return runner.getBalance(); });
    });
}

} // namespace escarp::playtest
