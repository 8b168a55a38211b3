#include "app/storage/scripts/script_protocol.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJSEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstdio>
#include <cstdlib>
#include <expected>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <sys/resource.h>
#endif

namespace escarp::script_protocol {
namespace {

struct ScriptError {
    QString message{};
    int line = 0;
};
using ScriptResult = std::expected<QJSValue, ScriptError>;

constexpr const char* probeFileName = "probe.mjs";

void configureProcess() {
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // For `console`.
    qSetMessagePattern("%{message}");
    constexpr std::size_t maxMemoryBytes = std::size_t{2} << 30U;
#ifdef _WIN32
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION jobLimits{};
    jobLimits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    jobLimits.ProcessMemoryLimit = maxMemoryBytes;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &jobLimits, sizeof jobLimits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    const rlimit memoryLimit{maxMemoryBytes, maxMemoryBytes};
    const rlimit coreDumpLimit{0, 0};
    setrlimit(RLIMIT_DATA, &memoryLimit);
    setrlimit(RLIMIT_CORE, &coreDumpLimit);
#endif
}

/// Ends the process, as `QJSEngine::setInterrupted` does not stop native code such as a regular expression.
void startWatchdog(int timeoutMs) {
    std::thread([timeoutMs] {
        std::this_thread::sleep_for(std::chrono::milliseconds(timeoutMs));
        std::_Exit(timeoutExitCode);
    }).detach();
}

/// The line is that of the innermost frame in the script. `frames` are as `QJSEngine::evaluate` gives them.
ScriptError describeException(const QJSValue& exception, const QStringList& frames = {}) {
    const QString file = QRegularExpression::escape(moduleFileName);
    // On a stack overflow, the innermost function has not reached a line yet.
    const int firstFrame =
        exception.toString().startsWith("RangeError: Maximum call stack") && frames.size() > 1 ? 1 : 0;
    auto match = QRegularExpression(":-?(\\d+):-?\\d+:.*" + file).match(frames.mid(firstFrame).join('\n'));
    if (!match.hasMatch()) {
        match = QRegularExpression(file + ":-?(\\d+)").match(exception.property("stack").toString());
    }
    if (match.hasMatch()) {
        return {exception.toString(), match.captured(1).toInt()};
    }
    // A syntax error has no stack. An error that the runtime finds in a result has no line in the script.
    const bool isInRuntime = exception.property("fileName").toString().startsWith("qrc:");
    return {exception.toString(), isInRuntime ? 0 : exception.property("lineNumber").toInt()};
}

ScriptResult importModule(QJSEngine& engine, const QString& path) {
    QJSValue module = engine.importModule(path);
    if (engine.hasError()) {
        return std::unexpected(describeException(engine.catchError()));
    }
    return module.isError() ? std::unexpected(describeException(module)) : ScriptResult(std::move(module));
}

/// `QJSEngine` reads any file that a module imports or exports from, and has no hook to prevent it. So it first
/// compiles a probe: a copy in which each keyword that could start such a statement is `case`. That is a syntax error
/// at the top level, and harmless in a string, a comment or a property name. The probe throws before any of its code
/// runs.
ScriptResult importScript(QJSEngine& engine) {
    const QRegularExpression keyword(R"(\bimport\b|\bexport\b(?![ \t]++[a-z]|[ \t]*+\{[\w\s,]*+\}[ \t]*+;))");
    const QString marker = "compiled";
    QFile module(moduleFileName);
    QFile probe(probeFileName);
    if (!module.open(QIODevice::ReadOnly) || !probe.open(QIODevice::WriteOnly)) {
        return std::unexpected(ScriptError{module.isOpen() ? probe.errorString() : module.errorString()});
    }
    const QString source = QString::fromLatin1(module.readAll());
    const QByteArray probeSource = ("throw '" + marker + "';" + QString(source).replace(keyword, "case")).toLatin1();
    if (probe.write(probeSource) != probeSource.size() || !probe.flush()) {
        return std::unexpected(ScriptError{probe.errorString()});
    }
    probe.close();
    ScriptError error = importModule(engine, probeFileName).error_or(ScriptError{"the module was not compiled"});
    if (error.message == marker) {
        return importModule(engine, moduleFileName);
    }
    const QRegularExpression statement(R"(^\s*(import\b|export\s*[{*])|\bimport\s*\()");
    if (source.section('\n', error.line - 1, error.line - 1).contains(statement)) {
        error.message = "a script cannot import or re-export a module; an export list must end with \"};\"";
    }
    return std::unexpected(error);
}

/// Calls through `evaluate`, which has a stack trace also for a thrown value that is not an `Error`.
ScriptResult callFunction(QJSEngine& engine, const QJSValue& function, const QJSValueList& arguments) {
    const QJSValue bound = function.property("bind").callWithInstance(function, QJSValueList{QJSValue()} + arguments);
    engine.globalObject().setProperty("runEscarpCommand", bound);
    QStringList frames;
    QJSValue result = engine.evaluate("runEscarpCommand()", {}, 1, &frames);
    return frames.isEmpty() && !result.isError() ? ScriptResult(std::move(result))
                                                 : std::unexpected(describeException(result, frames));
}

QByteArray runRequest(QJSEngine& engine, QFile& input) {
    const QJsonObject request = QJsonDocument::fromJson(input.readLine()).object();
    const QJSValue runtime = engine.importModule(":/runtime.mjs");
    const ScriptResult result =
        callFunction(engine, runtime.property("parseLevel"), {QString::fromUtf8(input.readAll())})
            .and_then([&](const QJSValue& level) {
                startWatchdog(request["timeoutMs"].toInt());
                return importScript(engine).and_then([&](const QJSValue& module) {
                    return callFunction(engine, runtime.property(request["command"].toString()),
                                        {module, level, engine.toScriptValue(request.toVariantMap())});
                });
            });
    if (!result) {
        const QJsonObject response{{"error", result.error().message}, {"line", result.error().line}};
        return QJsonDocument(response).toJson(QJsonDocument::Compact) + '\n';
    }
    const QJSValue content = result->property("content");
    return result->property("response").toString().toUtf8() + '\n' +
           (content.isString() ? content.toString().toUtf8() : content.toVariant().toByteArray());
}

} // namespace
} // namespace escarp::script_protocol

int main(int argc, char** argv) {
    escarp::script_protocol::configureProcess();
    const QCoreApplication application(argc, argv);
    QJSEngine engine;
    engine.installExtensions(QJSEngine::ConsoleExtension);
    QFile input;
    QFile output;
    if (!QDir::setCurrent(QCoreApplication::arguments().value(1)) || !input.open(stdin, QIODevice::ReadOnly) ||
        !output.open(stdout, QIODevice::WriteOnly)) {
        return EXIT_FAILURE;
    }
    const QByteArray response = escarp::script_protocol::runRequest(engine, input);
    const bool isWritten = output.write(response) == response.size() && output.flush();
    std::_Exit(isWritten ? EXIT_SUCCESS : EXIT_FAILURE); // Skips the collection of the engine's heap.
}
