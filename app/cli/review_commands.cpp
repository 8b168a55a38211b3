#include "app/cli/review_commands.h"

#include "app/storage/application_formats.h"
#include "app/storage/asset_files.h"
#include "app/storage/file_value_paths.h"
#include "app/storage/files.h"
#include "app/storage/git_repository.h"
#include "app/storage/level_versions.h"
#include "app/storage/overwrite_policy.h"
#include "app/storage/system_fonts.h"
#include "core/analysis/change_overlay.h"
#include "core/analysis/play_diff.h"
#include "core/formats/image/diff_image.h"
#include "core/formats/json/json_writing.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <format>
#include <ranges>

namespace escarp::cli {
namespace {

constexpr std::array changeKindNames{"added", "removed", "changed"};

struct Comparison {
    LevelVersion before{};
    LevelVersion after{};
    std::vector<LevelChange> changes{};
    std::optional<PlayDiff> play{};
};

Comparison openComparison(const DiffRequest& request) {
    if (request.files.size() != (request.revision.empty() ? 2 : 1)) {
        throwFormatError("bad-usage", "diff takes OLD and NEW, or one file with --revision; see --help");
    }
    const auto openFile = [&request](const std::string& file) {
        return valueOrThrow(openVersion(QString::fromStdString(file),
                                        QString::fromStdString(request.path.empty() ? file : request.path)));
    };
    Comparison comparison{request.revision.empty()
                              ? openFile(request.files.front())
                              : valueOrThrow(openRevision(QString::fromStdString(request.files.front()),
                                                          QString::fromStdString(request.revision))),
                          openFile(request.files.back())};
    auto& [before, after, changes, play] = comparison;
    if (before.isRulesFile != after.isRulesFile && !before.isEmptyFile && !after.isEmptyFile) {
        throwFormatError("not-comparable", "a level cannot be compared with a rules file");
    }
    const bool areRulesMissing = before.rulesError && after.rulesError;
    if (areRulesMissing) {
        printWarnings({*after.rulesError});
    }
    alignPaths(before, after.level, after.path);
    alignPaths(after, before.level, before.path);
    changes = diffLevels(before.level, after.level);
    if (!changes.empty() && !isSameDirectory(before.path, after.path)) {
        // A converted copy names the same files by other paths, and a copy of a whole directory by the same ones.
        Level rebased = before.level;
        rebaseFileValues(rebased, before.path, after.path);
        if (std::vector<LevelChange> rebasedChanges = diffLevels(rebased, after.level);
            rebasedChanges.size() < changes.size()) {
            before.level = std::move(rebased);
            changes = std::move(rebasedChanges);
        }
    }
    const std::size_t tileCount = std::max(before.level.board.tileCount(), after.level.board.tileCount());
    if (request.comparesPlay.value_or(tileCount <= DiffRequest::maxPlayTileCount) && tileCount > 0 &&
        !before.level.rules.unitTypes.empty() && !after.level.rules.unitTypes.empty()) {
        WorkProgress progress;
        play = changes.empty() ? PlayDiff() : comparePlay(before.level, after.level, progress);
    }
    return comparison;
}

std::string formatChange(const LevelChange& change) {
    const std::string fields = formatFieldChanges(change);
    return change.subject.message() + ' ' + changeKindNames.at(std::to_underlying(change.kind)) +
           (fields.empty() ? "" : ": ") + fields;
}

std::string formatProblem(const Problem& problem) {
    return problem.at.toString() + ": " + problem.message(&Diagnostic::message);
}

std::vector<std::string> formatPlayLines(const PlayDiff& play) {
    std::vector<std::string> lines;
    const auto appendLines = [&lines](const auto& entries, const auto& format) {
        std::ranges::transform(entries, std::back_inserter(lines), format);
    };
    appendLines(play.arrivals, [](const ArrivalChange& change) { return describeChange(change).message(); });
    appendLines(play.routes, [](const RouteChange& change) { return describeChange(change).message(); });
    appendLines(play.gainedProblems, [](const Problem& problem) { return "New problem at " + formatProblem(problem); });
    appendLines(play.lostProblems,
                [](const Problem& problem) { return "Solved problem at " + formatProblem(problem); });
    return lines;
}

JsonLine writePlaceFields(Place place) {
    return JsonLine().add("x", place.x).add("y", place.y).add("layer", place.layer);
}

/// `suffix` is JSON text for further fields of each entry. A million entries are too many for `JsonLine`.
void appendCellEntries(std::string& list, const std::vector<Place>& places, const std::string& suffix) {
    for (const Place place : places) {
        list.append(list.empty() ? "" : ", ").append("{\"x\": ").append(std::to_string(place.x));
        list.append(", \"y\": ").append(std::to_string(place.y));
        list.append(", \"layer\": ").append(std::to_string(place.layer)).append(suffix).append("}");
    }
}

JsonLine writeChangeLine(const LevelChange& change) {
    JsonLine line = change.getPlaces().empty() ? JsonLine() : writePlaceFields(change.getPlaces().front());
    if (!change.entity.empty()) {
        line.add("id", change.entity.id).add("kind", change.entity.type);
    }
    std::vector<JsonLine> fields;
    fields.reserve(change.fields.size());
    for (const FieldChange& field : change.fields) {
        fields.push_back(JsonLine().add("name", field.name).add("before", field.before).add("after", field.after));
    }
    line.add("change", changeKindNames.at(std::to_underlying(change.kind))).add("path", change.part.paths.front());
    return line.add("fields", fields).add("message", formatChange(change));
}

JsonLine writePlayLine(const PlayDiff& play) {
    const auto writeLines = [](const auto& entries, const auto& write) {
        std::vector<JsonLine> lines(entries.size());
        std::ranges::transform(entries, lines.begin(), write);
        return lines;
    };
    const auto writeProblem = [](const Problem& problem) {
        return writePlaceFields(problem.at)
            .add("code", problem.what.code)
            .add("severity", problem.severity == Severity::Error ? "error" : "warning")
            .add("message", problem.message(&Diagnostic::message));
    };
    const auto writeArrival = [](const ArrivalChange& change) {
        JsonLine line = JsonLine().add("type", change.type).add("from", change.startName).add("to", change.goalName);
        line.add("turnsBefore", change.turnsBefore).add("turnsAfter", change.turnsAfter);
        return line.add("message", describeChange(change).message());
    };
    const auto writeRoute = [](const RouteChange& change) {
        JsonLine line = JsonLine().add("creep", change.creepName).add("lane", change.laneName);
        line.add("secondsBefore", change.secondsBefore).add("secondsAfter", change.secondsAfter);
        return line.add("message", describeChange(change).message());
    };
    return JsonLine()
        .add("arrivals", writeLines(play.arrivals, writeArrival))
        .add("routes", writeLines(play.routes, writeRoute))
        .add("gainedProblems", writeLines(play.gainedProblems, writeProblem))
        .add("lostProblems", writeLines(play.lostProblems, writeProblem));
}

void printDiffJson(const Comparison& comparison) {
    std::string tiles;
    std::string artCells;
    std::vector<JsonLine> entities;
    std::vector<JsonLine> others;
    for (const LevelChange& change : comparison.changes) {
        const ValuePath& path = change.part.paths.front();
        if (path.front() == tilesKey) {
            appendCellEntries(tiles, change.part.places, {});
        } else if (!change.part.places.empty()) {
            appendCellEntries(artCells, change.part.places, ", \"artLayer\": " + toJson(path.at(2)));
        }
        (change.entity.empty() ? others : entities).push_back(writeChangeLine(change));
    }
    JsonLine line = JsonLine().add("equal", comparison.changes.empty()).add("entities", entities);
    line.add("changes", others).add("play", comparison.play.transform(writePlayLine));
    const std::string text = toJson(line);
    for (const std::string_view part :
         std::initializer_list<std::string_view>{std::string_view(text).substr(0, text.size() - 1), ", \"tiles\": [",
                                                 tiles, "], \"artCells\": [", artCells, "]}\n"}) {
        printText(part);
    }
}

void writeComparisonImage(const Comparison& comparison, std::vector<std::string> captions, const DiffRequest& request) {
    constexpr std::size_t maxCaptionCount = 24;
    if (captions.size() > maxCaptionCount) {
        captions[maxCaptionCount - 1] = "… and " + std::to_string(captions.size() - maxCaptionCount + 1) + " more";
        captions.resize(maxCaptionCount);
    }
    std::string bytes = valueOrThrow(writeDiffImage(comparison.before.level, comparison.after.level,
                                                    createChangeOverlay(comparison.changes), captions,
                                                    {.findFont = findSystemFont, .assets = createAssetSource()}));
    const Format format{.id = "diff-png", .checksumLocation = ChecksumLocation::PngChunk};
    printWarnings(valueOrThrow(
        writeOutput(QString::fromStdString(request.image), std::move(bytes), format, {.force = request.force})));
}

} // namespace

ExitStatus runDiff(const DiffRequest& request, bool json) {
    const Comparison comparison = openComparison(request);
    const std::vector<std::string> playLines = formatPlayLines(comparison.play.value_or(PlayDiff()));
    std::vector<std::string> lines(comparison.changes.size());
    std::ranges::transform(comparison.changes, lines.begin(), formatChange);
    if (!request.image.empty()) {
        std::vector<std::string> captions = playLines;
        captions.append_range(lines);
        writeComparisonImage(comparison, std::move(captions), request);
    }
    if (json) {
        printDiffJson(comparison);
    } else if (!lines.empty()) {
        std::ranges::for_each(lines, printLine);
        if (comparison.play) {
            printLine(playLines.empty() ? "\nIn play: the same problems and arrival times." : "\nIn play:");
            std::ranges::for_each(playLines, [](const std::string& line) { printLine("  " + line); });
        } else if (!request.comparesPlay && comparison.after.level.board.tileCount() > DiffRequest::maxPlayTileCount) {
            printLine("\nPlay is not compared on a board of this size without --play.");
        }
    }
    return lines.empty() ? ExitStatus::Done : ExitStatus::No;
}

ExitStatus runMerge(const MergeRequest& request, bool json) {
    Level merged =
        valueOrThrow(mergeFiles(QString::fromStdString(request.base), QString::fromStdString(request.ours),
                                QString::fromStdString(request.theirs), QString::fromStdString(request.path)));
    if (!merged.settings.rulesFile.empty()) {
        merged.rules.conflicts = {}; // They are in another file.
    }
    const std::string& name = request.path.empty() ? request.ours : request.path;
    std::vector<JsonLine> lines;
    for (const ConflictDescription& conflict : describeConflicts(merged)) {
        std::string message = conflict.getMessage().message();
        for (const LevelChange& change : conflict.changes | std::views::take(4)) {
            const bool isEdit = change.kind == ChangeKind::Modified && conflict.changes.size() == 1;
            message += " (" + (isEdit ? formatFieldChanges(change) : formatChange(change)) + ')';
        }
        JsonLine& line =
            lines.emplace_back(conflict.places.empty() ? JsonLine() : writePlaceFields(conflict.places.front()));
        line.add("paths", conflict.conflict.part.paths).add("message", message);
        if (!json) {
            printLine(std::format("{}: conflict: {}", name, message));
        }
    }
    if (json) {
        printLine(toJson(JsonLine().add("conflicts", lines)));
    } else if (!lines.empty()) {
        printLine(name + ": " + counted(lines.size(), "conflict") +
                  " (ours → theirs). The file has our side of each; resolve them in Escarp's Review panel.");
    }
    return lines.empty() ? ExitStatus::Done : ExitStatus::No;
}

ExitStatus runGitSetup(const std::string& directory, const std::string& program) {
    const QString name = QDir::fromNativeSeparators(QString::fromStdString(program));
    const QString path = name.contains('/') ? QFileInfo(name).absoluteFilePath() : QStandardPaths::findExecutable(name);
    const QString attributes = valueOrThrow(installMergeDriver(QString::fromStdString(directory), path));
    printLine("Git now merges levels and rules with " + path.toStdString() + ".\nCommit " + attributes.toStdString() +
              ", and run this command once in every other clone.");
    return ExitStatus::Done;
}

} // namespace escarp::cli
