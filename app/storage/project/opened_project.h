#pragma once

#include "app/storage/overwrite_policy.h"
#include "core/formats/project/project_file.h"

#include <QStringList>

namespace escarp {

/// A project file with its paths resolved. A plain value, so a task can own a copy. All paths are absolute.
struct OpenedProject {
    QString path{};
    QByteArray contentHash{}; ///< Of the project file.
    ProjectFile file{};
    QStringList levelPaths{}; ///< In campaign order, without duplicates. A listed file may be missing.
    std::vector<Diagnostic> warnings{};
    /// Set by the caller that registers scripted formats and checks: a digest of their code. Cached results are valid
    /// only for an equal digest.
    QByteArray scriptDigest{};

    /// The file name without its extension.
    QString getName() const;
    /// The absolute path for a path in `file`.
    QString resolvePath(const std::string& relativePath) const;
    QString getRelativePath(const QString& absolutePath) const;
    /// Empty if the project names no rules.
    QString getRulesPath() const;
    /// The index in `levelPaths` of the file at `levelPath`, or -1.
    int findLevelIndex(const QString& levelPath) const;
    /// The default targets that apply to the level at `levelPath`, whose own targets are `levelTargets`.
    std::vector<ExportTarget> listDefaultTargets(const QString& levelPath,
                                                 const std::vector<ExportTarget>& levelTargets) const;
};

/// By its extension.
bool isProjectPath(const QString& path);

/// Reads the project file and lists its directories. Reads no level.
Result<OpenedProject> openProject(const QString& path);

/// The readable projects in the directory of `levelPath` and its ancestors, the nearest first.
std::vector<OpenedProject> listEnclosingProjects(const QString& levelPath);
/// The first of those that includes the level at `levelPath`.
std::optional<OpenedProject> findProjectOfLevel(const QString& levelPath);

/// Writes `file` at `path`, under the overwrite policy, and opens it.
Result<OpenedProject> saveProject(const QString& path, const ProjectFile& file, const OverwriteOptions& options = {});

} // namespace escarp
