#pragma once

#include "app/storage/project/opened_project.h"

// Rewriting level files so that they no longer rely on the replacements that their shared rules record.
//
// A level reads the same before and after it is rewritten or restored, for as long as the rules file has the record.
// The one atomic write of the rules file therefore switches all levels at once, wherever these functions are
// interrupted: rewrite after the record has been saved, and restore before it is removed.
namespace escarp {

struct MigratedLevel {
    QString path{};
    std::vector<RuleReplacement> replacements{}; ///< Those that changed the level.
    QByteArray previousBytes{};
    QByteArray contentHash{}; ///< Of the rewritten file.
};

struct MigrationResult {
    std::vector<MigratedLevel> levels{};
    std::vector<Diagnostic> errors{};
};

/// Rewrites each level file in the project's directory that the records in the rules file at `rulesPath` change.
MigrationResult migrateLevelFiles(const OpenedProject& project, const QString& rulesPath);

/// Restores `levels`, last to first. A file that has changed since it was rewritten stays, and is reported.
MigrationResult restoreLevelFiles(const std::vector<MigratedLevel>& levels);

} // namespace escarp
