#include "app/cli/sweep_command.h"

#include "app/cli/sweep_output.h"
#include "app/storage/files.h"

#include <format>

namespace escarp::cli {
namespace {

using playtest::SweepParameter;
using playtest::SweepPoint;

std::string getParameterTitle(const SweepParameter& parameter) {
    return parameter.ownerName.message() + ": " + parameter.label.message();
}

/// As a number, or as the name of an option.
std::string toValueJson(const SweepParameter& parameter, double value) {
    return parameter.options.empty() ? parameter.formatValue(value) : toJson(parameter.formatValue(value));
}

void printParameters(const Level& level, bool json) {
    std::vector<SweepParameter> parameters = playtest::listLevelParameters(level);
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity& entity : *store) {
            parameters.append_range(playtest::listEntityParameters(level, entity));
        }
    }
    std::vector<JsonLine> lines;
    for (const SweepParameter& parameter : parameters) {
        if (json) {
            lines.emplace_back().add("parameter", parameter.key).add("name", getParameterTitle(parameter));
            lines.back().add("value", RawJson{toValueJson(parameter, parameter.value)});
        } else {
            printLine(std::format("{:40}  {:>9}  {}", parameter.key, parameter.formatValue(parameter.value),
                                  getParameterTitle(parameter)));
        }
    }
    if (json) {
        printLine(toJson(JsonLine().add("parameters", lines)));
    }
}

double parseSweepBound(const std::string& text, const char* option, double defaultValue) {
    const std::optional<double> number = text.empty() ? defaultValue : decimalNumber(text);
    if (!number) {
        throwFormatError("bad-usage", "%1: \"%2\" is not a number", {option, text});
    }
    return *number;
}

playtest::SweepRequest createSweepRequest(const Level& level, const SimulateRequest& request,
                                          const SweepOptions& options) {
    Result<SweepParameter> parameter = playtest::findSweepParameter(level, options.parameter);
    if (!parameter) {
        parameter.error().messageTemplate += "; without PARAMETER, this command lists them";
    }
    playtest::SweepRequest sweep{.parameter = valueOrThrow(std::move(parameter)),
                                 .battles = request.getBalanceRequest()};
    const playtest::SweepRange suggested = playtest::suggestSweepRange(sweep.parameter);
    const playtest::SweepRange range{parseSweepBound(options.from, "--from", suggested.from),
                                     parseSweepBound(options.to, "--to", suggested.to),
                                     parseSweepBound(options.step, "--step", suggested.step)};
    Result<std::vector<double>> values = playtest::listSweepValues(sweep.parameter, range);
    if (!values) {
        values.error().location.field = std::format("--from {} --to {} --step {}", range.from, range.to, range.step);
    }
    sweep.values = valueOrThrow(std::move(values));
    return sweep;
}

void printSweepJson(const playtest::SweepRequest& sweep, const std::vector<SweepPoint>& points) {
    std::vector<JsonLine> lines;
    lines.reserve(points.size());
    for (const SweepPoint& point : points) {
        std::vector<JsonLine> teams;
        teams.reserve(point.teams.size());
        for (const playtest::TeamRecord& record : point.teams) {
            addRate(teams.emplace_back().add("team", record.team.id), "wins", record.wins, point.runCount);
        }
        JsonLine draws;
        lines.emplace_back().add("value", RawJson{toValueJson(sweep.parameter, point.value)}).add("teams", teams);
        lines.back().add("draws", addRate(draws, "count", point.drawCount, point.runCount));
    }
    JsonLine line;
    line.add("parameter", sweep.parameter.key)
        .add("current", RawJson{toValueJson(sweep.parameter, sweep.parameter.value)});
    printLine(toJson(line.add("seed", sweep.battles.seed).add("runs", sweep.battles.runs).add("points", lines)));
}

} // namespace

ExitStatus runSweep(const LevelInput& input, const SimulateRequest& request, const SweepOptions& options, bool json) {
    const OpenedLevel opened = openSimulatedLevel(input, request);
    if (options.parameter.empty()) {
        if (!(options.from + options.to + options.step + options.csvPath + options.svgPath).empty()) {
            throwFormatError("bad-usage", "PARAMETER is required; without any option, this command lists them");
        }
        printWarnings(opened.warnings);
        printParameters(opened.level, json);
        return ExitStatus::Done;
    }
    const playtest::SweepRequest sweep = createSweepRequest(opened.level, request, options);
    std::vector<SweepPoint> points;
    std::atomic<int> completeCount = 0;
    runWithProgress(
        input.file,
        [&](WorkProgress& progress) {
            const auto countPoint = [&](std::size_t /*index*/, const SweepPoint& /*point*/) { ++completeCount; };
            return playtest::runSweep(opened.level, sweep, progress, countPoint)
                .transform([&](std::vector<SweepPoint>&& result) { points = std::move(result); });
        },
        [&](double fraction) { return (completeCount + fraction) / static_cast<double>(sweep.values.size()); });
    printWarnings(opened.warnings);

    // The result is printed first, so that a failed write does not lose it.
    const SweepTable table{getParameterTitle(sweep.parameter), sweep.parameter, points};
    json ? printSweepJson(sweep, points) : printText(formatSweepText(table));
    const auto write = [&](const std::string& path, std::string bytes, const Format& format) {
        if (!path.empty()) {
            printWarnings(valueOrThrow(
                writeOutput(QString::fromStdString(path), std::move(bytes), format, {.force = options.force})));
        }
    };
    write(options.csvPath, formatSweepCsv(table), {.id = "sweep-csv"});
    write(options.svgPath, formatSweepSvg(table),
          {.id = "sweep-svg", .checksumLocation = ChecksumLocation::XmlComment});
    return ExitStatus::Done;
}

} // namespace escarp::cli
