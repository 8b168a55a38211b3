#pragma once

#include "core/formats/format.h"

#include <QString>

// Versions of a level or of rules, for comparing and merging.
namespace escarp {

struct LevelVersion {
    Level level{};  ///< For a rules file it has only rules.
    QString path{}; ///< The path against which the files that it names were resolved.
    bool isRulesFile = false;
    bool isEmptyFile = false;               ///< Git passes one for a side that lacks the file.
    std::optional<Diagnostic> rulesError{}; ///< Why its shared rules could not be read.
};

/// Reads a rules file, or a level in any format, by its content. `original` is the path that `file` is a copy of.
/// If they are the same, a linked level has its map's current content.
Result<LevelVersion> openVersion(const QString& file, const QString& original);

/// The file at `path` as `revision` has it. The files that it names come from that revision too, if it has them.
Result<LevelVersion> openRevision(const QString& path, const QString& revision);

/// Removes the differences that only come from where the two files are. Where a path in `before` is the same as one in
/// `after` when both are relative to their files, it becomes that path.
void alignPaths(LevelVersion& before, const Level& after, const QString& afterPath);

/// Merges three level files or three rules files into `ours`, which stays as it is on an error. `original`, which may
/// be empty, is their path in the working tree. Returns the merged level, which for rules files has only rules.
Result<Level> mergeFiles(const QString& base, const QString& ours, const QString& theirs, const QString& original);

} // namespace escarp
