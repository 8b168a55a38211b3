#include "app/storage/project/level_migration.h"

#include "app/storage/content_hash.h"
#include "app/storage/export_targets.h"
#include "app/storage/files.h"
#include "app/storage/project/level_check.h"
#include "app/storage/project/parallel.h"

#include <QFileInfo>

#include <ranges>

namespace escarp {
namespace {

/// None if the file needs no change, or must keep relying on the records.
std::optional<MigratedLevel> migrateLevelFile(const OpenedProject& project, const QString& path,
                                              const QString& rulesPath) {
    MigratedLevel migrated{.path = path, .previousBytes = readRegularFile(path)};
    const OpenedLevel opened = valueOrThrow(openProjectLevel(path));
    const LevelSettings& settings = opened.level.settings;
    // A linked level is saved together with its map, which only its own save does.
    if (opened.appliedReplacements.empty() || opened.format != levelFormatId || settings.mapLink ||
        QFileInfo(rulesPathOf(settings.rulesFile, path)) != QFileInfo(rulesPath) ||
        !isInLevelDirectory(path, project.path)) {
        return std::nullopt;
    }
    std::string bytes = valueOrThrow(serializeLevel(opened.level, path));
    migrated.contentHash = computeContentHash(bytes);
    valueOrThrow(writeOutput(path, std::move(bytes), makeDocumentFormat(),
                             {.sourceHash = computeContentHash(viewOf(migrated.previousBytes))}));
    std::ranges::transform(opened.appliedReplacements, std::back_inserter(migrated.replacements),
                           &AppliedReplacement::replacement);
    return migrated;
}

} // namespace

MigrationResult migrateLevelFiles(const OpenedProject& project, const QString& rulesPath) {
    const QStringList& paths = project.levelPaths;
    std::vector<Result<std::optional<MigratedLevel>>> outcomes(paths.size());
    runInParallel(
        static_cast<int>(paths.size()), 0, {},
        [&](int index) { outcomes[index] = migrateLevelFile(project, paths[index], rulesPath); },
        [&](int index, Diagnostic error) {
            outcomes[index] = std::unexpected(inFile(std::move(error), paths[index]));
        });
    MigrationResult result;
    for (auto& outcome : outcomes) {
        if (!outcome) {
            result.errors.push_back(std::move(outcome.error()));
        } else if (*outcome) {
            result.levels.push_back(std::move(**outcome));
        }
    }
    return result;
}

MigrationResult restoreLevelFiles(const std::vector<MigratedLevel>& levels) {
    MigrationResult result;
    for (const MigratedLevel& level : std::views::reverse(levels)) {
        const auto written = writeOutput(level.path, level.previousBytes.toStdString(), makeDocumentFormat(),
                                         {.sourceHash = level.contentHash});
        if (written) {
            result.levels.push_back(level);
        } else if (written.error().code == protectedFile) {
            result.errors.push_back(inFile(
                {"level-changed", ESCARP_TR("it has been edited since, and keeps the replacement")}, level.path));
        } else {
            result.errors.push_back(written.error());
        }
    }
    return result;
}

} // namespace escarp
