#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <QJsonObject>

namespace escarp {

constexpr int defaultScriptTimeoutMs = 10'000;

/// A JavaScript module, as it was when it was read.
struct ScriptSource {
    QString path{};
    QByteArray code{};  ///< UTF-8.
    QString hostPath{}; ///< Of escarp-script-host.
    int timeoutMs = defaultScriptTimeoutMs;
};

struct ScriptResponse {
    QJsonObject fields{};
    QByteArray content{};
};

/// Beside the running program, or in the directory that it is installed to. For the main thread only.
QString findScriptHost();

/// Runs one command of `script_protocol.h` in a new process, and blocks until that ends or `progress` is cancelled. It
/// can be called from any thread. An error names the script and its line, and has a code that starts with `script-`.
Result<ScriptResponse> runScript(const ScriptSource& script, QJsonObject request, std::string_view gameExport = {},
                                 const WorkProgress* progress = nullptr);

} // namespace escarp
