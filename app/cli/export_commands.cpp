#include "app/cli/export_commands.h"

#include "app/cli/linked_conversion.h"
#include "app/storage/application_formats.h"
#include "app/storage/content_hash.h"
#include "app/storage/export_targets.h"
#include "app/storage/file_value_paths.h"
#include "app/storage/files.h"
#include "app/storage/linked_map.h"
#include "app/storage/paths.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/text_lines.h"
#include "core/model/merge_conflicts.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace escarp::cli {
namespace {

std::vector<JsonLine> warningLines(const std::vector<Diagnostic>& warnings) {
    std::vector<JsonLine> lines;
    for (const Diagnostic& warning : warnings) {
        lines.emplace_back().add("code", warning.code).add("message", warning.text());
    }
    return lines;
}

Diagnostic addScriptGuidHint(Diagnostic error) {
    if (error.code.starts_with("unity-guid-")) {
        error.messageTemplate += "; use --script-guid";
    }
    return error;
}

/// The conflict of `plan`, explained by the file's present format if its extension selected another.
Diagnostic explainConflict(const Level& level, LevelWritePlan& plan, WriteOptions options) {
    ExistingFile& existing = plan.files.front().existing;
    const std::string_view bytes = viewOf(*existing.read());
    const auto matches = [&](const Format* format) {
        return format->hasExtension(plan.format->extensions.front()) && format->matchesContent &&
               format->matchesContent(bytes);
    };
    const std::vector<const Format*> writers = getApplicationFormats().listWriters();
    const auto other = std::ranges::find_if(writers, matches);
    if (other == writers.end() || matches(plan.format)) {
        return *plan.conflict;
    }
    options.format = (*other)->id;
    Diagnostic conflict{std::string(protectedFile),
                        R"(the file is in the format "%1", not "%2")",
                        {options.format, plan.format->id},
                        plan.conflict->location};
    if (const auto otherPlan = planLevelWrite(level, existing.path(), options); otherPlan && otherPlan->conflict) {
        conflict.messageTemplate += "; %3";
        conflict.arguments.push_back(otherPlan->conflict->message());
    } else if (otherPlan) {
        conflict.messageTemplate += "; to keep its format, use --format %1";
    }
    return conflict;
}

/// Prints the warnings of reading and of writing, each once, and returns the line for `--json`.
JsonLine reportConversion(const OpenedLevel& opened, const QString& path, const Format& format,
                          std::vector<Diagnostic> warnings) {
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        return std::ranges::contains(opened.warnings, warning.message(), &Diagnostic::message);
    });
    warnings.insert(warnings.begin(), opened.warnings.begin(), opened.warnings.end());
    printWarnings(warnings);
    return JsonLine().add("file", path.toStdString()).add("format", format.id).add("warnings", warningLines(warnings));
}

JsonLine convertOne(LevelInput input, const QString& path, WriteOptions options) {
    const Result<const Format*> format = formatForPath(path, options);
    const bool writesLevelFile = format && (*format)->id == levelFormatId;
    // Converting a map again updates its level file, and keeps what only that holds.
    if (writesLevelFile && !options.overwrite.force && isLevelFileOfMap(path, QString::fromStdString(input.file))) {
        input.file = path.toStdString();
    }
    const QString from = QString::fromStdString(input.file);
    const bool isSameFile = QFileInfo::exists(path) && QFileInfo(from) == QFileInfo(path);
    const bool mayRewriteInput = isSameFile || from.endsWith(".escarp", Qt::CaseInsensitive);
    const QByteArray sourceHash = mayRewriteInput ? computeFileHash(from) : QByteArray();
    OpenedLevel opened = openInput(input, writesLevelFile ? RulesNeed::None : RulesNeed::Readable);
    if (auto conversion = convertIntoMap(input, opened, sourceHash, path, options)) {
        return reportConversion(opened, path, *conversion->format, std::move(conversion->warnings));
    }
    if (isSameFile && (!writesLevelFile || opened.format == levelFormatId)) {
        options.overwrite.sourceHash = sourceHash;
    }
    if (!writesLevelFile) {
        localizeSharedFileValues(opened.level, from);
        if (const std::size_t conflictCount = countConflicts(opened.level); conflictCount > 0) {
            opened.warnings.push_back(inFile(describeUnresolvedConflicts(conflictCount), from));
        }
    }
    LevelSettings& settings = opened.level.settings;
    settings.rulesFile = rebasedRulesFile(settings.rulesFile, from, path);
    // Saving a copy must not replace the exports of the original.
    if (!isSameFile && !std::exchange(settings.exports, {}).empty() && writesLevelFile) {
        opened.warnings.push_back(inFile({"targets-not-copied", "the export targets stay with the original"}, path));
    }
    if (writesLevelFile) {
        prepareLevelFile(opened, from, path);
    }

    LevelWritePlan plan = valueOrThrow(planLevelWrite(opened.level, path, options).transform_error(addScriptGuidHint));
    if (plan.conflict && options.format.empty()) {
        plan.conflict = explainConflict(opened.level, plan, options);
    }
    return reportConversion(opened, path, *plan.format, valueOrThrow(commitWrite(plan).transform_error(addForceHint)));
}

/// A file in `directory` for each level. Rejects names that would replace each other, or a level that is being read.
QStringList listBatchOutputs(const QDir& directory, std::span<const std::string> levels, const std::string& formatId) {
    if (formatId.empty()) {
        throwFormatError("bad-usage", "converting into a folder needs --format");
    }
    const QString extension =
        QString::fromStdString(valueOrThrow(formatForPath(directory.path(), {formatId}))->extensions[0]);
    std::map<QString, std::string> owners;
    for (const std::string& level : levels) {
        owners[QFileInfo(QString::fromStdString(level)).canonicalFilePath().toLower()] = level;
    }
    QStringList outputs;
    for (const std::string& level : levels) {
        const QString name = QFileInfo(QString::fromStdString(level)).completeBaseName() + extension;
        const auto [owner, isNew] =
            owners.try_emplace(QDir::cleanPath(joinPath(directory.canonicalPath(), name)).toLower(), level);
        if (!isNew) {
            throwFormatError("same-output", "%1 would be written to %2, which %3 needs; nothing was written",
                             {level, directory.filePath(toFileSystemPath(name)).toStdString(), owner->second});
        }
        outputs << directory.filePath(toFileSystemPath(name));
    }
    return outputs;
}

ExitStatus printTargetResult(const std::string& levelPath, const TargetResult& result, bool isCached, bool json) {
    if (result.state == ExportState::Failed) {
        const Diagnostic& error = *result.error;
        if (error.code == targetHeld) {
            throwFormatError(error.code, "%1 names this export target, and %2; use --trust to write it",
                             {levelPath, error.message()}, error.location);
        }
        throw FormatError{addForceHint(error)};
    }
    if (result.error) {
        printWarnings({*result.error});
    }
    if (result.state == ExportState::Written) {
        printWarnings(result.warnings);
    }
    constexpr std::array stateNames{"current", "written", "stale"};
    const std::string state = stateNames.at(static_cast<std::size_t>(result.state));
    const std::string file = QDir().relativeFilePath(QString::fromStdString(result.target.path)).toStdString();
    JsonLine line = JsonLine().add("level", levelPath).add("file", file).add("format", result.target.format);
    line.add("state", state).add("warnings", warningLines(result.warnings));
    printLine(json ? toJson(isCached ? line.add("cached", true) : line) : state + ' ' + file);
    return result.state == ExportState::Stale ? ExitStatus::No : ExitStatus::Done;
}

} // namespace

Diagnostic addForceHint(Diagnostic error) {
    if (error.code == protectedFile) {
        error.messageTemplate += "; use --force to replace it and keep a backup";
    }
    return error;
}

ExitStatus runConvert(LevelInput input, const ConvertRequest& request, bool json) {
    if (request.files.size() < 2) {
        throwFormatError("bad-usage", "OUT is required; see --help");
    }
    const std::span levels(request.files.begin(), request.files.end() - 1);
    const QString output = QString::fromStdString(request.files.back());
    const bool isBatch = QFileInfo(output).isDir() && (levels.size() > 1 || !request.options.format.empty());
    if (levels.size() > 1 && !isBatch) {
        throwFormatError("bad-usage", "with several levels, the last name must be a folder that exists, and %1 is not",
                         {request.files.back()});
    }
    // A built-in format runs no script, apart from the checks of a report.
    const auto format = formatForPath(output, request.options);
    const bool isReport = format && (*format)->id.starts_with("report");
    ScriptLoader scripts(request.scripts, isReport ? ScriptUse::Checks : ScriptUse::Formats);
    const auto activateScripts = [&](const std::string& level) {
        if (!format || isReport) {
            scripts.activateScripts(scripts.findProject(QString::fromStdString(level)));
        }
    };
    activateScripts(levels.front());
    const QStringList outputs =
        isBatch ? listBatchOutputs(output, levels, request.options.format) : QStringList{output};
    ExitStatus worst = ExitStatus::Done;
    for (qsizetype index = 0; index < outputs.size(); ++index) {
        input.file = levels[index];
        worst = std::max(worst, statusOf([&] {
                             activateScripts(input.file);
                             const JsonLine line = convertOne(input, outputs[index], request.options);
                             if (json) {
                                 printLine(toJson(line));
                             }
                             return ExitStatus::Done;
                         }));
    }
    return worst;
}

ExitStatus runExport(const ExportRequest& request, bool json) {
    const BatchRequest batch{
        .exportMode = request.check ? ExportMode::Inspect : ExportMode::Write,
        .force = request.force,
        .readLevel = [](const QString& path) { return openInput({path.toStdString()}, RulesNeed::Readable); }};
    ExitStatus worst = ExitStatus::Done;
    const auto handleSummary = [&](const std::string& file, const LevelSummary& summary, bool /*isInProject*/) {
        if (!summary.targets) {
            return;
        }
        if (summary.targets->empty()) {
            printWarnings({{"no-targets", "the level has no export targets", {}, {file}}});
        }
        for (const TargetResult& result : *summary.targets) {
            worst = std::max(worst, statusOf([&] { return printTargetResult(file, result, summary.isCached, json); }));
        }
    };
    const ExitStatus readStatus = runBatches(request.batch, batch, handleSummary);
    return std::max(worst, readStatus);
}

ExitStatus runCosts(const LevelInput& input, const std::string& table) {
    QString path = QString::fromStdString(input.file);
    bool isRulesFile = lowered(input.file).ends_with(rulesFileExtension);
    QByteArray sourceHash = table.empty() ? QByteArray() : computeFileHash(path);
    OpenedLevel opened;
    if (isRulesFile) {
        opened.level.rules = valueOrThrow(openRules(path));
    } else {
        opened = openInput(input, RulesNeed::Readable);
    }
    if (table.empty()) {
        printLine(trimmed(costTableCsv(opened.level.rules)));
        return ExitStatus::Done;
    }
    if (!isRulesFile && opened.format != levelFormatId) {
        throw FormatError{
            inFile({"bad-usage", "costs go into a level file or a rules file; convert this to .escarp first"}, path)};
    }
    if (const std::string& shared = opened.level.settings.rulesFile; !shared.empty()) {
        path = rulesPathOf(shared, path);
        isRulesFile = true;
        sourceHash = computeFileHash(path);
        opened.level.rules = valueOrThrow(openRules(path));
    }
    const CostImport imported = valueOrThrow(openCosts(QString::fromStdString(table), opened.level.rules));
    opened.level.rules = imported.rules;
    const OverwriteOptions overwrite{.sourceHash = sourceHash};
    printWarnings(valueOrThrow(isRulesFile
                                   ? writeRules(imported.rules, path, overwrite)
                                   : writeLevel(opened.level, path, {std::string(levelFormatId), {}, overwrite})));
    printWarnings(imported.notes);
    printLine("written " + QDir().relativeFilePath(path).toStdString());
    return ExitStatus::Done;
}

} // namespace escarp::cli
