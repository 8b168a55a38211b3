#pragma once

#include "core/base/diagnostic.h"

#include <QDateTime>
#include <QStringList>

// These run the `git` on the PATH and wait for it. They can be called from any thread, and never fetch.
namespace escarp {

struct GitRevision {
    QString name{}; ///< An abbreviated commit id, or a branch.
    QString subject{};
    QString author{};
    QDateTime time{};
    QString path{}; ///< The absolute path that the file has in this revision.
    bool isBranch = false;
};

/// The absolute path of the working tree that contains `directory`.
Result<QString> findWorkingTree(const QString& directory);

/// The latest 200 commits that changed the file at `path`, across renames, then the branches.
Result<std::vector<GitRevision>> listRevisions(const QString& path);

/// The contents that the file at the absolute `path`, in `workingTree`, has in `revision`.
Result<std::string> readRevisionFile(const QString& workingTree, const QString& revision, const QString& path);

/// Makes `program`, which is `escarp-cli` or its absolute path, the merge driver and a difftool of the repository that
/// contains `directory`. Repeating it changes nothing. Returns the path of the `.gitattributes` file.
Result<QString> installMergeDriver(const QString& directory, const QString& program);

} // namespace escarp
