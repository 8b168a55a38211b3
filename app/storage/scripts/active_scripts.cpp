#include "app/storage/scripts/active_scripts.h"

#include "app/storage/application_formats.h"
#include "core/base/cause.h"

#include <mutex>

namespace escarp {
namespace {

struct ActiveScriptsState {
    std::mutex mutex;
    std::shared_ptr<const ProjectScripts> scripts;
};

ActiveScriptsState& getActiveScriptsState() {
    static ActiveScriptsState state;
    return state;
}

} // namespace

void setActiveScripts(std::shared_ptr<const ProjectScripts> scripts) {
    ActiveScriptsState& state = getActiveScriptsState();
    const std::scoped_lock lock(state.mutex);
    setProjectFormats(scripts ? scripts->formats : std::vector<Format>());
    state.scripts = std::move(scripts);
}

std::shared_ptr<const ProjectScripts> getActiveScripts() {
    ActiveScriptsState& state = getActiveScriptsState();
    const std::scoped_lock lock(state.mutex);
    return state.scripts;
}

LevelCheck createScriptCheck(const QString& levelPath, WorkProgress& progress) {
    return [levelPath, &progress](const Level& checkedLevel, std::vector<Problem>& problems) {
        if (const auto scripts = getActiveScripts(); scripts && scripts->appliesTo(levelPath)) {
            scripts->runChecks(checkedLevel, problems, &progress);
        }
    };
}

Diagnostic explainUnknownFormat(Diagnostic error) {
    const auto scripts = getActiveScripts();
    if (!scripts || error.code != "unknown-format" || (scripts->isTrusted && scripts->errors.empty())) {
        return error;
    }
    const Diagnostic untrusted{"script-untrusted", ESCARP_TR("the project's scripts do not run until it is trusted")};
    return withCause(
        {error.code, ESCARP_TR("the format \"%1\" is not available"), {error.arguments.front()}, error.location},
        scripts->isTrusted ? scripts->errors.front() : untrusted);
}

} // namespace escarp
