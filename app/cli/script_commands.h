#pragma once

#include "app/cli/console.h"
#include "app/storage/scripts/project_scripts.h"

namespace escarp::cli {

struct ScriptFlags {
    bool trust = false; ///< For this run only.
    bool noScripts = false;
    int timeoutSeconds = defaultScriptTimeoutMs / 1000;
};

/// What a command would silently omit if the scripts did not run. A missing format is an error by itself.
enum class ScriptUse : std::uint8_t { Formats, Checks };

/// Activates the scripts of one project after another, as a command goes through its files.
class ScriptLoader {
public:
    ScriptLoader(const ScriptFlags& flags, ScriptUse use) : m_flags(flags), m_use(use) {}

    /// The nearest project that includes the level at `levelPath`. Null if there is none or it has no scripts.
    const OpenedProject* findProject(const QString& levelPath);
    /// Makes the scripts of `project` the active ones, and returns their digest. Null deactivates them. For `Checks`,
    /// throws a `FormatError` if the project has scripts and is not trusted.
    QByteArray activateScripts(const OpenedProject* project) const;

private:
    ScriptFlags m_flags;
    ScriptUse m_use;
    std::map<QString, std::vector<OpenedProject>> m_projectsByDirectory;
};

ExitStatus runTrust(const std::string& projectPath, bool revokes);

} // namespace escarp::cli
