#include "app/cli/script_commands.h"

#include "app/storage/scripts/active_scripts.h"
#include "app/storage/scripts/script_trust.h"

#include <QFileInfo>

namespace escarp::cli {

const OpenedProject* ScriptLoader::findProject(const QString& levelPath) {
    const auto [entry, isNew] = m_projectsByDirectory.try_emplace(QFileInfo(levelPath).path());
    std::vector<OpenedProject>& projects = entry->second;
    if (isNew) {
        projects = listEnclosingProjects(levelPath);
    }
    const auto found = std::ranges::find_if(
        projects, [&](const OpenedProject& project) { return project.findLevelIndex(levelPath) >= 0; });
    return found != projects.end() && !found->file.scripts.empty() ? &*found : nullptr;
}

QByteArray ScriptLoader::activateScripts(const OpenedProject* project) const {
    if (const auto active = getActiveScripts(); active && project != nullptr && active->project.path == project->path) {
        return active->digest;
    }
    setActiveScripts(nullptr);
    if (project == nullptr || project->file.scripts.empty() || m_flags.noScripts) {
        return {};
    }
    const bool isTrusted = m_flags.trust || isProjectTrusted(project->path);
    if (!isTrusted && m_use == ScriptUse::Checks) {
        throwFormatError("script-untrusted",
                         "the project has scripts and is not trusted; use --trust for this run, \"escarp-cli trust\" "
                         "for this computer, or --no-scripts",
                         {}, {project->path.toStdString()});
    }
    const auto scripts = std::make_shared<const ProjectScripts>(
        loadProjectScripts(*project, {.isTrusted = isTrusted, .timeoutMs = m_flags.timeoutSeconds * 1000}));
    setActiveScripts(scripts);
    return scripts->digest;
}

ExitStatus runTrust(const std::string& projectPath, bool revokes) {
    const QString path = QString::fromStdString(projectPath);
    // The trust of a project that no longer opens can still be revoked.
    const std::size_t scriptCount = revokes ? 0 : valueOrThrow(openProject(path)).file.scripts.size();
    valueOrThrow(setProjectTrusted(path, !revokes));
    printLine(projectPath +
              (revokes ? " is not trusted" : " is trusted on this computer, with " + counted(scriptCount, "script")));
    return ExitStatus::Done;
}

} // namespace escarp::cli
