#include "app/storage/scripts/script_process.h"

#include "app/storage/platform_files.h"
#include "app/storage/scripts/script_protocol.h"
#include "core/base/limits.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace escarp {
namespace {

Result<void> startScriptHost(QProcess& process, const ScriptSource& script, const QTemporaryDir& directory) {
    const auto makeError = [](const QString& cause) {
        return failure("script-host", ESCARP_TR("the script host cannot be started: %1"), {cause.toStdString()});
    };
    if (!directory.isValid()) {
        return makeError(directory.errorString());
    }
    QFile module(directory.filePath(script_protocol::moduleFileName));
    if (!module.open(QIODevice::WriteOnly) || module.write(script.code) != script.code.size() || !module.flush()) {
        return makeError(module.errorString());
    }
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // Not as the working directory: on Windows the console host could inherit that, and prevent its removal.
    process.start(script.hostPath, {directory.path()});
    if (!process.waitForStarted()) {
        return makeError(script.hostPath + ": " + process.errorString());
    }
    return {};
}

Result<void> waitForScriptHost(QProcess& process, int timeoutMs, const WorkProgress* progress) {
    constexpr int pollIntervalMs = 20;
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(pollIntervalMs);
        if (progress != nullptr && progress->cancelled()) {
            return failure("script-cancelled", ESCARP_TR("the script was cancelled"));
        }
        if (std::cmp_greater(process.bytesAvailable(), limits::fileBytes)) {
            return failure("script-error", ESCARP_TR("the script's output is larger than %1 MiB"),
                           {std::to_string(limits::fileBytes >> 20U)});
        }
    }
    const bool hasCrashed = process.exitStatus() == QProcess::CrashExit;
    if (!hasCrashed && process.exitCode() == script_protocol::timeoutExitCode) {
        return failure("script-timeout", ESCARP_TR("the script was stopped at the time limit of %1 s"),
                       {QString::number(timeoutMs / 1000.0).toStdString()});
    }
    if (hasCrashed || process.exitCode() != 0) {
        return failure("script-crash", ESCARP_TR("the script host ended with status %1; it may be out of memory"),
                       {std::to_string(process.exitCode())});
    }
    return {};
}

Result<ScriptResponse> readScriptResponse(QProcess& process) {
    const QJsonDocument line = QJsonDocument::fromJson(process.readLine());
    if (!line.isObject()) {
        return failure("script-error", ESCARP_TR("the script host's response is not a JSON object"));
    }
    if (line["error"].isString()) {
        return failure("script-error", "%1", {line["error"].toString().toStdString()}, {.line = line["line"].toInt()});
    }
    return ScriptResponse{line.object(), process.readAll()};
}

} // namespace

QString findScriptHost() {
    const QString name = "escarp-script-host";
    const QString directory = QFileInfo(getProgramPath()).path();
    const QString path = QStandardPaths::findExecutable(name, {directory, directory + "/../libexec/escarp"});
    return path.isEmpty() ? directory + '/' + name : path;
}

Result<ScriptResponse> runScript(const ScriptSource& script, QJsonObject request, std::string_view gameExport,
                                 const WorkProgress* progress) {
    const QTemporaryDir directory;
    QProcess process;
    request["timeoutMs"] = script.timeoutMs;
    Result<ScriptResponse> response =
        startScriptHost(process, script, directory)
            .and_then([&] {
                process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
                process.write(gameExport.data(), static_cast<qint64>(gameExport.size()));
                process.closeWriteChannel();
                return waitForScriptHost(process, script.timeoutMs, progress);
            })
            .and_then([&] { return readScriptResponse(process); });
    process.kill();
    process.waitForFinished();
    if (!response) {
        response.error().location.file = script.path.toStdString();
    }
    return response;
}

} // namespace escarp
