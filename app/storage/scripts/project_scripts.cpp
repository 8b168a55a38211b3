#include "app/storage/scripts/project_scripts.h"

#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "core/analysis/checks.h"
#include "core/base/cause.h"
#include "core/formats/builtin_formats.h"
#include "core/formats/game/game_format.h"

#include <QFileInfo>
#include <QJsonArray>

namespace escarp {
namespace {

constexpr std::size_t maxScriptCount = 64;
constexpr qint64 maxScriptBytes = qint64{4} << 20U;

Result<QByteArray> readScriptCode(const QString& path) {
    return checkRegularFile(path).and_then([&](qint64 size) -> Result<QByteArray> {
        if (size > maxScriptBytes) {
            return failure("script-limit", ESCARP_TR("the script is larger than %1 MiB"),
                           {std::to_string(maxScriptBytes >> 20U)});
        }
        return readTextFile(path);
    });
}

Result<WrittenLevel> writeWithScript(const ScriptSource& script, const QString& formatId, const Level& level,
                                     const WriteContext& context) {
    return writeGameExport(level, context).and_then([&](WrittenLevel&& view) {
        const QJsonObject request{
            {"command", "write"}, {"id", formatId}, {"name", QString::fromStdString(context.name)}};
        return runScript(script, request, view.bytes).transform([&](const ScriptResponse& response) {
            WrittenLevel written{response.content.toStdString(), std::move(view.warnings)};
            for (const auto warning : response.fields["warnings"].toArray()) {
                written.warnings.push_back({"format-warning", "%1", {warning.toString().toStdString()}});
            }
            return written;
        });
    });
}

Result<Format> createScriptFormat(const ScriptSource& script, const QJsonObject& description) {
    constexpr int maxNameLength = 80;
    const QString id = description["id"].toString();
    const QString extension = description["extension"].toString();
    if (extension.startsWith(".escarp")) {
        return failure("bad-format", ESCARP_TR("the extension \"%1\" of the format \"%2\" is reserved"),
                       {extension.toStdString(), id.toStdString()});
    }
    // Semicolons separate the filters of a file dialog.
    const QString name = description["name"].toString().left(maxNameLength).replace(';', ',').simplified();
    return Format{.id = id.toStdString(),
                  .name = name.toStdString(),
                  .extensions = {extension.toStdString()},
                  .write = [script, id](const Level& level, const WriteContext& context) {
                      return writeWithScript(script, id, level, context);
                  }};
}

/// Adds all of the definitions in `description`, or on an error none.
Result<void> addDefinitions(ProjectScripts& scripts, const ScriptSource& script, const QJsonObject& description) {
    std::vector<Format> formats = scripts.formats;
    for (const auto entry : description["formats"].toArray()) {
        Result<Format> format = createScriptFormat(script, entry.toObject());
        if (!format) {
            return std::unexpected(format.error());
        }
        formats.push_back(std::move(*format));
    }
    FormatRegistry registry = makeBuiltInFormatRegistry();
    for (const Format& format : formats) {
        if (Result<void> registered = registry.registerFormat(format); !registered) {
            return registered;
        }
    }
    scripts.formats = std::move(formats);
    if (description["checkCount"].toInt() > 0) {
        scripts.checkScripts.push_back(script);
    }
    return {};
}

/// Where a problem of the whole level is shown.
Place getLevelOrigin(const Level& level) {
    const CellRect bounds = level.board.bounds();
    return bounds.empty() ? Place() : Place::at(bounds.min, 0);
}

Problem readScriptProblem(const QJsonObject& fields, const Level& level) {
    std::vector<Place> places;
    for (const auto entry : fields["places"].toArray()) {
        const auto readNumber = [numbers = entry.toArray()](int index, double min, double max) {
            return static_cast<int>(std::clamp(numbers[index].toDouble(), min, max));
        };
        places.push_back({readNumber(0, -limits::coordinate, limits::coordinate),
                          readNumber(1, -limits::coordinate, limits::coordinate),
                          readNumber(2, 0, limits::layers - 1)});
    }
    sortUnique(places);
    if (places.empty()) {
        places.push_back(getLevelOrigin(level));
    }
    return problemOver(
        std::move(places), fields["isError"].toBool() ? Severity::Error : Severity::Warning,
        {"project." + fields["id"].toString().toStdString(), "%1", {fields["message"].toString().toStdString()}});
}

} // namespace

bool ProjectScripts::appliesTo(const QString& levelPath) const {
    return levelPath.isEmpty() || project.findLevelIndex(levelPath) >= 0;
}

void ProjectScripts::runChecks(const Level& level, std::vector<Problem>& problems, const WorkProgress* progress) const {
    const auto addFailure = [&](Diagnostic error) {
        std::string& file = error.location.file;
        file = file.empty() ? file : project.getRelativePath(QString::fromStdString(file)).toStdString();
        const std::string code = error.code.starts_with("script-") ? error.code : "script-error";
        problems.push_back(problemAt(getLevelOrigin(level), Severity::Error,
                                     withCause({code, ESCARP_TR("a script of the project failed")}, error)));
    };
    std::ranges::for_each(errors, addFailure);
    if (checkScripts.empty()) {
        return;
    }
    const auto view = writeGameExport(level, {.directory = QFileInfo(project.path).path().toStdString()});
    if (!view) {
        problems.push_back(
            problemAt(getLevelOrigin(level), Severity::Error,
                      withCause({"script-skipped", ESCARP_TR("the project's checks cannot run")}, view.error())));
        return;
    }
    for (const ScriptSource& script : checkScripts) {
        const auto response = runScript(script, {{"command", "check"}}, view->bytes, progress);
        if (!response) {
            addFailure(response.error());
            continue;
        }
        for (const auto problem : response->fields["problems"].toArray()) {
            problems.push_back(readScriptProblem(problem.toObject(), level));
        }
    }
}

ProjectScripts loadProjectScripts(const OpenedProject& project, const ScriptOptions& options,
                                  const WorkProgress* progress) {
    ProjectScripts scripts{project, options.isTrusted};
    if (!options.isTrusted) {
        return scripts;
    }
    if (project.file.scripts.size() > maxScriptCount) {
        scripts.errors.push_back(inFile(
            {"script-limit", ESCARP_TR("the project has more than %1 scripts"), {std::to_string(maxScriptCount)}},
            project.path));
        scripts.digest = computeDigest(scripts.errors.back().text());
        return scripts;
    }
    for (const std::string& name : project.file.scripts) {
        ScriptSource script{
            .path = project.resolvePath(name), .hostPath = options.hostPath, .timeoutMs = options.timeoutMs};
        const Result<void> loaded = readScriptCode(script.path)
                                        .and_then([&](const QByteArray& code) {
                                            script.code = code;
                                            return runScript(script, {{"command", "describe"}}, {}, progress);
                                        })
                                        .and_then([&](const ScriptResponse& response) {
                                            return addDefinitions(scripts, script, response.fields);
                                        });
        if (!loaded) {
            scripts.errors.push_back(inFile(loaded.error(), script.path));
        }
        scripts.digest = computeDigest(scripts.digest.toStdString() + (loaded ? '+' : '-') + name + '\n' +
                                       script.code.toStdString());
    }
    return scripts;
}

} // namespace escarp
