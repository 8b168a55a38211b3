#include "app/cli/simulate_command.h"

#include "app/storage/files.h"
#include "core/formats/game/game_parts.h"
#include "core/formats/positions.h"
#include "core/playtest/paired_comparison.h"

#include <cmath>
#include <format>
#include <future>

namespace escarp::cli {
namespace {

using playtest::Heat;
using playtest::Rate;
using playtest::Stream;

double roundedTo(double value, double parts) {
    return std::round(value * parts) / parts;
}

std::string tenths(double value) {
    return QString::number(value, 'f', 1).toStdString();
}

JsonLine heatObject(const Heat& heat) {
    const auto list = [](const Heat::Counts& counts) {
        std::vector<JsonLine> tiles;
        for (const auto& [place, count] : counts) {
            tiles.push_back(placeObject(place).add("count", count));
        }
        return tiles;
    };
    return JsonLine().add("walks", list(heat.walks)).add("deaths", list(heat.deaths));
}

std::vector<JsonLine> createOutcomeLines(const playtest::Balance& balance, const Level& level) {
    // In the order of `OutcomeKind`.
    constexpr auto kindKeys =
        std::to_array<std::string_view>({"turn-limit", "rout", "condition", "event", "event-cycle"});
    std::vector<JsonLine> lines;
    for (const auto& [outcome, count] : balance.getSortedOutcomes()) {
        std::vector<TeamId> winners;
        std::ranges::transform(balance.getWinners(level, outcome), std::back_inserter(winners), &Team::id);
        JsonLine& line = lines.emplace_back().add("winners", winners);
        line.add("kind", std::string(kindKeys.at(std::to_underlying(outcome.kind))));
        if (outcome.kind == playtest::OutcomeKind::Condition) {
            line.add("condition", outcome.condition);
        } else if (outcome.kind == playtest::OutcomeKind::Event) {
            line.add("event", outcome.events);
        }
        addRate(line.add("message", describeOutcome(level, outcome).message()), "count", count, balance.runs);
    }
    return lines;
}

void addBattles(JsonLine& line, const playtest::Balance& balance, const Level& level) {
    const int turnLimit = level.rules.combat.turnLimit;
    std::vector<JsonLine> teams;
    for (const playtest::TeamRecord& record : balance.teams) {
        addRate(teams.emplace_back().add("team", record.team.id), "wins", record.wins, balance.runs)
            .add("arrivals", record.arrivals);
    }
    JsonLine draws;
    JsonLine firstMover;
    JsonLine rounds;
    rounds.add("mean", roundedTo(balance.meanLength(), 1e3)).add("median", balance.medianLength());
    rounds.add("least", balance.lengths.begin()->first).add("most", balance.lengths.rbegin()->first);
    line.add("runs", balance.runs).add("turnLimit", turnLimit).add("teams", teams);
    line.add("draws", addRate(draws, "count", balance.draws, balance.runs));
    line.add("firstMover", addRate(firstMover, "wins", balance.firstMoverWins, balance.runs));
    line.add("outcomes", createOutcomeLines(balance, level));
    line.add("rounds", rounds).add("heat", heatObject(balance.heat));
}

JsonLine waveObject(const playtest::WaveScore& score) {
    std::vector<JsonLine> lanes;
    for (const Stream& stream : score.streams) {
        JsonLine& lane = lanes.emplace_back().add("lane", stream.lane).add("creep", stream.creep);
        lane.add("creeps", stream.count)
            .add("kills", stream.kills)
            .add("leaks", stream.leaks)
            .add("wave", stream.waveIndex + 1);
    }
    std::vector<JsonLine> towers;
    towers.reserve(score.towers.size());
    for (const playtest::Tower& tower : score.towers) {
        towers.push_back(placeObject(tower.place).add("type", tower.type));
    }
    JsonLine line;
    line.add("creeps", score.total(&Stream::count)).add("kills", score.total(&Stream::kills));
    line.add("leaks", score.total(&Stream::leaks)).add("seconds", roundedTo(score.seconds, 1e3));
    return line.add("lanes", lanes).add("towers", towers).add("heat", heatObject(score.heat));
}

/// `POS` or `POS:TYPE`.
playtest::Tower parseTower(const std::string& text) {
    const std::size_t colon = text.find(':');
    return {valueOrThrow(readPosition(text.substr(0, colon), "--tower")),
            {colon == std::string::npos ? "" : text.substr(colon + 1)}};
}

void printFigure(const std::string& name, const std::string& figure) {
    printLine(QString::fromStdString(name).leftJustified(22).toStdString() + "  " + figure);
}

void printHottest(const Heat& heat) {
    for (const auto& [name, counts] : {std::pair("Most walked", &heat.walks), std::pair("Most deaths", &heat.deaths)}) {
        std::vector<std::pair<std::int64_t, Place>> tiles;
        for (const auto& [place, count] : *counts) {
            tiles.emplace_back(-count, place);
        }
        std::ranges::sort(tiles);
        std::string text;
        for (const auto& [count, place] : std::span(tiles).first(std::min<std::size_t>(tiles.size(), 4))) {
            text += (text.empty() ? "" : "  ") + place.toString() + " (" + std::to_string(-count) + ')';
        }
        printFigure(name, text.empty() ? "nowhere" : text);
    }
}

void printOutcomes(const playtest::Balance& balance, const Level& level) {
    printLine("How the battles ended");
    for (const auto& [outcome, count] : balance.getSortedOutcomes()) {
        printFigure(outcome.winner == playtest::invalidIndex ? "Drawn"
                                                             : balance.getWinnerName(level, outcome) + " wins",
                    std::to_string(count) + ": " + describeOutcome(level, outcome).message());
    }
}

void printBattles(const playtest::Balance& balance, const Level& level) {
    const auto printRate = [&](const std::string& name, int count) {
        const Rate rate = Rate::of(count, balance.runs);
        printFigure(name,
                    tenths(rate.share * 100) + "% (" + tenths(rate.low * 100) + " to " + tenths(rate.high * 100) + ')');
    };
    printLine(counted(balance.runs, "battle") + ", with 95% confidence intervals");
    for (const playtest::TeamRecord& record : balance.teams) {
        printRate(record.team.name + " wins", record.wins);
    }
    printRate(balance.hasOnlyTurnLimitDraws() ? "Drawn after " + counted(level.rules.combat.turnLimit, "round")
                                              : "Drawn",
              balance.draws);
    printRate("First to move wins", balance.firstMoverWins);
    for (const playtest::TeamRecord& record : balance.teams) {
        if (record.arrivals) {
            printRate(record.team.name + " reaches its objective", *record.arrivals);
        }
    }
    printFigure("Rounds", "mean " + tenths(balance.meanLength()) + ", median " +
                              std::to_string(balance.medianLength()) + ", from " +
                              std::to_string(balance.lengths.begin()->first) + " to " +
                              std::to_string(balance.lengths.rbegin()->first));
    printHottest(balance.heat);
    if (!balance.hasOnlyDefaultOutcomes()) {
        printOutcomes(balance, level);
    }
}

void printWave(const playtest::WaveScore& score, const Level& level) {
    const auto outcome = [](int count, int kills, int leaks) {
        const int left = count - kills - leaks;
        return counted(kills, "kill") + ", " + counted(leaks, "leak") +
               (left > 0 ? ", " + std::to_string(left) + " left at the time limit" : "");
    };
    std::string towers;
    for (const playtest::Tower& tower : score.towers) {
        towers += (towers.empty() ? "" : "  ") + tower.place.toString() +
                  (level.rules.towerTypes.size() > 1 ? ':' + tower.type.text : "");
    }
    const auto waveCount = static_cast<int>(level.settings.scenario.waves.size());
    printLine((waveCount > 1 ? counted(waveCount, "wave") : "One wave") + " of " +
              counted(score.total(&Stream::count), "creep") + ", over in " + tenths(score.seconds) + " s");
    printFigure("Towers", towers.empty() ? "none" : towers);
    for (const Stream& stream : score.streams) {
        const std::string number = waveCount > 1 ? std::to_string(stream.waveIndex + 1) + ". " : "";
        printFigure(number + level.lanes.at(stream.lane).name + ", " +
                        findById(level.rules.unitTypes, stream.creep)->name,
                    outcome(stream.count, stream.kills, stream.leaks));
    }
    printFigure("In all",
                outcome(score.total(&Stream::count), score.total(&Stream::kills), score.total(&Stream::leaks)));
    printHottest(score.heat);
}

/// Prints the level's warnings and the remarks.
playtest::Simulation simulateLevel(const OpenedLevel& opened, const std::string& file, const SimulateRequest& request) {
    std::optional<std::vector<playtest::Tower>> towers;
    if (request.noTowers || !request.towers.empty()) {
        std::ranges::transform(request.towers, std::back_inserter(towers.emplace()), parseTower);
    }
    playtest::Simulation simulation;
    runWithProgress(file, [&](WorkProgress& progress) {
        return playtest::simulate(opened.level, request.getBalanceRequest(), towers, progress)
            .transform([&](playtest::Simulation&& result) { simulation = std::move(result); });
    });
    printWarnings(opened.warnings);
    for (const Diagnostic& remark : simulation.remarks) {
        printWarnings({inFile(remark, QString::fromStdString(file))});
    }
    return simulation;
}

/// Prints the changes from `baseline` to `current`, or adds them to `line` if that is not null.
void reportBaselineChanges(const playtest::Simulation& baseline, const playtest::Simulation& current, JsonLine* line) {
    const auto changes = playtest::compareSimulations(baseline, current, playtest::LookKind::Final);
    if (line == nullptr) {
        printLine("Change from the baseline, on the same seeds");
    }
    std::vector<JsonLine> teams;
    for (std::size_t index = 0; !changes.empty() && index < current.battles->teams.size(); ++index) {
        const Team& team = current.battles->teams[index].team;
        if (!changes.contains(team.id)) {
            continue;
        }
        const playtest::RateChange& change = changes.at(team.id);
        teams.emplace_back().add("team", team.id).add("wins", std::ranges::count(baseline.winsByRun.at(team.id), true));
        teams.back()
            .add("gained", change.gainCount)
            .add("lost", change.lossCount)
            .add("change", roundedTo(change.change, 1e6));
        teams.back().add("low", roundedTo(change.low, 1e6)).add("high", roundedTo(change.high, 1e6));
        teams.back().add("withinNoise", change.isWithinNoise());
        if (line == nullptr) {
            printFigure(team.name + " wins",
                        std::format("{:+.1f} points ({:+.1f} to {:+.1f}){}", change.change * 100, change.low * 100,
                                    change.high * 100, change.isWithinNoise() ? ", within noise" : ""));
        }
    }
    JsonLine comparison;
    comparison.add("teams", teams);
    const bool hasWaves = baseline.wave && current.wave;
    if (hasWaves) {
        const int killChange = current.wave->total(&Stream::kills) - baseline.wave->total(&Stream::kills);
        const int leakChange = current.wave->total(&Stream::leaks) - baseline.wave->total(&Stream::leaks);
        comparison.add("killChange", killChange).add("leakChange", leakChange);
        if (line == nullptr) {
            printFigure("Waves", std::format("kills {:+}, leaks {:+}", killChange, leakChange));
        }
    }
    if (line != nullptr) {
        line->add("baseline", comparison);
    } else if (teams.empty() && !hasWaves) {
        printLine("The two levels have no team and no wave in common");
    }
}

} // namespace

JsonLine& addRate(JsonLine& line, const char* countName, int count, int runs) {
    const Rate rate = Rate::of(count, runs);
    line.add(countName, count).add("rate", roundedTo(rate.share, 1e6));
    return line.add("low", roundedTo(rate.low, 1e6)).add("high", roundedTo(rate.high, 1e6));
}

OpenedLevel openSimulatedLevel(const LevelInput& input, const SimulateRequest& request) {
    OpenedLevel opened = openInput(input, RulesNeed::Complete);
    int& turnLimit = opened.level.rules.combat.turnLimit;
    turnLimit = request.turnLimit.value_or(turnLimit);
    return opened;
}

void runWithProgress(const std::string& file, const std::function<Result<void>(WorkProgress&)>& work,
                     const std::function<double(double)>& mapFraction) {
    WorkProgress progress;
    auto running = std::async(std::launch::async, [&] { return work(progress); });
    while (running.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
        printProgress(mapFraction(progress.fraction()));
    }
    printProgress(std::nullopt);
    Result<void> outcome = running.get();
    if (!outcome) {
        outcome.error().location.file = file;
    }
    valueOrThrow(std::move(outcome));
}

ExitStatus runSimulate(const LevelInput& input, const SimulateRequest& request, bool json) {
    const OpenedLevel opened = openSimulatedLevel(input, request);
    std::optional<playtest::Simulation> baseline;
    if (!request.baseline.empty()) {
        // With no `--set` and no `--rules`, so that a level can be compared with itself under those.
        const LevelInput baselineInput{
            .file = request.baseline, .mappingFile = input.mappingFile, .options = input.options};
        baseline = simulateLevel(openSimulatedLevel(baselineInput, request), request.baseline, request);
    }
    const playtest::Simulation simulation = simulateLevel(opened, input.file, request);

    JsonLine line;
    line.add("seed", request.seed);
    if (simulation.battles) {
        json ? addBattles(line, *simulation.battles, opened.level) : printBattles(*simulation.battles, opened.level);
    }
    if (simulation.wave && json) {
        line.add("wave", waveObject(*simulation.wave));
    } else if (simulation.wave) {
        printWave(*simulation.wave, opened.level);
    }
    if (baseline) {
        reportBaselineChanges(*baseline, simulation, json ? &line : nullptr);
    }
    if (json) {
        printLine(toJson(line));
    }
    return ExitStatus::Done;
}

} // namespace escarp::cli
