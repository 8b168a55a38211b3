#pragma once

#include "app/storage/project/opened_project.h"
#include "app/storage/scripts/script_process.h"
#include "core/analysis/problems.h"
#include "core/formats/format.h"

namespace escarp {

struct ScriptOptions {
    bool isTrusted = false; ///< If false, no script is read or run.
    QString hostPath = findScriptHost();
    int timeoutMs = defaultScriptTimeoutMs;
};

/// The formats and checks that a project's scripts define. Immutable once loaded, so threads can share it.
struct ProjectScripts {
    OpenedProject project{};
    bool isTrusted = false;
    std::vector<Format> formats{};
    std::vector<ScriptSource> checkScripts{}; ///< Those that define a check.
    std::vector<Diagnostic> errors{};         ///< One for each script that could not be loaded, and so defines nothing.
    QByteArray digest{};                      ///< For `OpenedProject::scriptDigest`.

    /// True for a level that the project lists, and for an untitled one.
    bool appliesTo(const QString& levelPath) const;
    /// Appends what the checks report, and an error for each script that fails or was not loaded.
    void runChecks(const Level& level, std::vector<Problem>& problems, const WorkProgress* progress = nullptr) const;
};

/// Runs the top level of each script, so it may block for their timeouts.
ProjectScripts loadProjectScripts(const OpenedProject& project, const ScriptOptions& options,
                                  const WorkProgress* progress = nullptr);

} // namespace escarp
