#include "app/cli/analysis_commands.h"

#include "app/cli/export_commands.h"
#include "app/cli/simulate_command.h"
#include "core/analysis/problems.h"
#include "core/analysis/report.h"
#include "core/formats/game/game_parts.h"
#include <format>

namespace escarp::cli {
namespace {

const char* severityName(const Problem& problem) {
    if (problem.dismissed) {
        return "dismissed";
    }
    return problem.severity == Severity::Error ? "error" : "warning";
}

JsonLine createLevelLine(const std::string& file, const LevelSummary& summary) {
    JsonLine line = JsonLine().add("file", file);
    if (summary.error) {
        return line.add("error", summary.error->text());
    }
    line.add("errors", summary.check->countProblems(Severity::Error));
    return line.add("warnings", summary.check->countProblems(Severity::Warning)).add("cached", summary.isCached);
}

std::vector<JsonLine> placeObjects(const std::vector<Place>& places) {
    std::vector<JsonLine> objects;
    std::ranges::transform(places, std::back_inserter(objects), placeObject);
    return objects;
}

std::vector<JsonLine> turnLines(const Level& level, const Report& report) {
    std::vector<JsonLine> lines;
    for (const TurnTable& table : report.turnTables) {
        for (std::size_t index = 0; index < table.starts.size() * table.goals.size(); ++index) {
            const std::size_t start = index / table.goals.size();
            const std::size_t goal = index % table.goals.size();
            const auto& arrival = table.arrivals[goal][start];
            JsonLine& line = lines.emplace_back().add("unitType", table.type);
            line.add("movementType", findById(level.rules.unitTypes, table.type)->movementType);
            line.add("from", table.starts[start].name)
                .add("team", table.starts[start].team)
                .add("to", table.goals[goal].name);
            line.add("turns", arrival ? std::optional(arrival->turns) : std::nullopt);
            line.add("cost", arrival ? std::optional(arrival->cost) : std::nullopt);
            if (const auto found = table.deferred.find({goal, start}); found != table.deferred.end()) {
                const DeferredArrival& deferred = found->second;
                line.add("later", JsonLine()
                                      .add("turns", deferred.arrival.turns)
                                      .add("cost", deferred.arrival.cost)
                                      .add("entities", deferred.objects)
                                      .add("events", deferred.events));
            }
        }
    }
    return lines;
}

JsonLine reportLine(const Level& level, const Report& report) {
    std::vector<JsonLine> cuts;
    for (const Report::Cut& cut : report.cuts) {
        constexpr std::array outcomes{"found", "no-way", "open", "unknown"};
        JsonLine& line =
            cuts.emplace_back().add("unitType", cut.type).add("from", cut.from.name).add("to", cut.to.name);
        line.add("outcome", outcomes.at(static_cast<std::size_t>(cut.chokepoint.outcome)))
            .add("tiles", placeObjects(cut.chokepoint.tiles));
        std::vector<std::vector<JsonLine>> alternatives;
        std::ranges::transform(cut.chokepoint.alternatives, std::back_inserter(alternatives), placeObjects);
        line.add("exact", cut.chokepoint.isExact).add("alternatives", alternatives);
        line.add("moreAlternatives", cut.chokepoint.hasUnlistedAlternatives);
        if (cut.isOpened) {
            line.add("doorsOpen", true);
        }
    }
    std::vector<JsonLine> lanes;
    for (const LaneRoute& route : report.routes) {
        const auto ifComplete = [&](auto value) { return route.blockage ? std::nullopt : std::optional(value); };
        JsonLine& line = lanes.emplace_back()
                             .add("lane", route.lane)
                             .add("name", level.lanes.at(route.lane).name)
                             .add("creep", route.creep);
        line.add("length", ifComplete(route.length))
            .add("cost", ifComplete(route.steps.back().total))
            .add("seconds", ifComplete(route.seconds));
    }
    std::vector<JsonLine> spots;
    std::ranges::transform(report.towerSpots, std::back_inserter(spots),
                           [](const auto& spot) { return placeObject(spot.first).add("covers", spot.second); });
    JsonLine line = JsonLine().add("turns", turnLines(level, report)).add("chokepoints", cuts);
    line.add("chokepointsLeftOut", report.cutsLeftOut).add("lanes", lanes);
    return line.add("towerSpots", spots).add("sealing", placeObjects(report.sealing));
}

void printTable(const Table& table) {
    const auto widthOf = [](const std::string& text) { return QString::fromStdString(text).size(); };
    std::vector<qsizetype> widths(table.rows.front().size());
    for (const auto& row : table.rows) {
        std::ranges::transform(row, widths, widths.begin(), [&](const std::string& cell, qsizetype width) {
            return std::max(width, widthOf(cell));
        });
    }
    printLine(table.title);
    for (const auto& row : table.rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line.append("  ").append(row[column]).append(widths[column] - widthOf(row[column]), ' ');
        }
        printLine(line.erase(line.find_last_not_of(' ') + 1));
    }
}

} // namespace

ExitStatus runCheck(const LevelInput& input, const CheckRequest& request, bool json) {
    std::vector<std::pair<std::string, Problem>> found;
    std::vector<JsonLine> levelLines;
    std::size_t checkedCount = 0;
    std::size_t cachedCount = 0;
    std::size_t fileWarnings = 0;
    const BatchRequest batch{.checks = true,
                             .usesCache = input.rules.empty() && input.mappingFile.empty() && input.options.empty() &&
                                          input.assignments.empty(),
                             .readLevel = [&](const QString& path) {
                                 LevelInput levelInput = input;
                                 levelInput.file = path.toStdString();
                                 return openInput(levelInput, RulesNeed::Readable);
                             }};
    const auto handleSummary = [&](const std::string& file, const LevelSummary& summary, bool isInProject) {
        if (isInProject) {
            levelLines.push_back(createLevelLine(file, summary));
        }
        if (summary.check) {
            printWarnings(summary.check->warnings);
            fileWarnings += summary.check->warnings.size();
            ++checkedCount;
            cachedCount += summary.isCached ? 1 : 0;
            for (const Problem& problem : summary.check->problems) {
                found.emplace_back(file, problem);
            }
        }
    };
    const ExitStatus readStatus = runBatches(request.batch, batch, handleSummary);
    if (readStatus == ExitStatus::BadInput && checkedCount == 0 && levelLines.empty()) {
        return readStatus;
    }
    std::map<std::string, std::size_t> counts;
    std::vector<JsonLine> lines;
    for (const auto& [file, problem] : found) {
        ++counts[severityName(problem)];
        if (problem.dismissed && !request.dismissed) {
            continue;
        }
        const std::string message = problem.message(&Diagnostic::message);
        const bool isAssetProblem = problem.what.code.starts_with("asset-");
        if (json) {
            JsonLine& line = lines.emplace_back().add("file", file).add("code", problem.what.code);
            line.add("severity", severityName(problem)).add("message", message);
            line.add("x", problem.at.x).add("y", problem.at.y).add("layer", problem.at.layer);
        } else {
            printLine(std::format("{}: {}{}: {} [{}]", file, isAssetProblem ? "" : problem.at.toString() + ": ",
                                  severityName(problem), message, problem.what.code));
        }
    }
    const std::size_t dismissed = counts["dismissed"];
    JsonLine output = JsonLine().add("problems", lines);
    if (!levelLines.empty()) {
        output.add("levels", levelLines);
    }
    if (!levelLines.empty() && !json) {
        printLine(counted(checkedCount, "level") + " checked, " + std::to_string(cachedCount) + " unchanged");
    }
    printLine(json ? toJson(output)
                   : counted(counts["error"], "error") + ", " + counted(counts["warning"], "warning") +
                         (dismissed > 0 ? ", " + std::to_string(dismissed) + " dismissed" : ""));
    const std::size_t faults = counts["error"] + (request.strict ? counts["warning"] + fileWarnings : 0);
    return std::max(readStatus, faults > 0 ? ExitStatus::No : ExitStatus::Done);
}

ExitStatus runReport(const LevelInput& input, const std::string& htmlPath, bool force, const ScriptFlags& scriptFlags,
                     bool json) {
    const OpenedLevel opened = openInput(input, RulesNeed::Complete);
    if (!htmlPath.empty()) {
        if (const auto format = formatForPath(QString::fromStdString(htmlPath)); !format || (*format)->id != "report") {
            throwFormatError("bad-usage", "the name of the page must end in .html", {}, {htmlPath});
        }
        ScriptLoader scripts(scriptFlags, ScriptUse::Checks);
        scripts.activateScripts(scripts.findProject(QString::fromStdString(input.file)));
        const auto written =
            writeLevel(opened.level, QString::fromStdString(htmlPath), {.overwrite = {.force = force}});
        printWarnings(valueOrThrow(written.transform_error(addForceHint)));
    }
    printWarnings(opened.warnings);
    const auto computeReport = [&] {
        Report report;
        runWithProgress(input.file, [&](WorkProgress& progress) {
            report = reportOn(opened.level, progress);
            return Result<void>();
        });
        return report;
    };
    if (json) {
        printLine(toJson(reportLine(opened.level, computeReport())));
    } else if (htmlPath.empty()) {
        const std::vector<Table> tables = tablesOf(opened.level, computeReport());
        for (const Table& table : tables) {
            if (&table != tables.data()) {
                printLine("");
            }
            printTable(table);
        }
        if (tables.empty()) {
            printLine(emptyReport);
        }
    }
    return ExitStatus::Done;
}

} // namespace escarp::cli
