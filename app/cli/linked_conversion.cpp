#include "app/cli/linked_conversion.h"

#include "app/cli/export_commands.h"
#include "app/storage/file_value_paths.h"
#include "app/storage/files.h"
#include "app/storage/linked_save.h"
#include "core/formats/format_error.h"
#include "core/formats/names.h"
#include "core/model/merge_conflicts.h"

#include <QFileInfo>

namespace escarp::cli {

void prepareLevelFile(OpenedLevel& opened, const QString& inputPath, const QString& levelPath) {
    std::shared_ptr<const LinkedMap> map = opened.map;
    if (!isSameDirectory(inputPath, levelPath)) {
        if (!map && opened.level.settings.mapLink) {
            map = std::make_shared<const LinkedMap>(detachMapLink(opened.level, inputPath));
        }
        rebaseFileValues(opened.level, inputPath, levelPath);
    }
    if (map) {
        valueOrThrow(attachMapLink(opened.level, *map, levelPath));
    }
}

std::optional<MapConversion> convertIntoMap(const LevelInput& input, const OpenedLevel& opened,
                                            const QByteArray& inputHash, const QString& outputPath,
                                            const WriteOptions& options) {
    const std::optional<MapLink> link = opened.map ? opened.map->link : opened.level.settings.mapLink;
    if (!link) {
        return std::nullopt;
    }
    const Format* const format = findUpdateFormat({*link}, outputPath, options.format);
    if (format == nullptr) {
        return std::nullopt;
    }
    if (!opened.map) {
        const auto cause = std::ranges::find(opened.warnings, mapUnreadable, &Diagnostic::code);
        throw FormatError{cause != opened.warnings.end()
                              ? *cause
                              : Diagnostic{std::string(mapUnreadable), "the linked map was not read"}};
    }
    const bool isOwnMap = QFileInfo(outputPath) == QFileInfo(opened.map->getPath());
    LinkedSaveRequest request{.level = opened.level,
                              .levelPath = QString::fromStdString(input.file),
                              .map = opened.map,
                              .mapPath = isOwnMap ? opened.map->getPath() : outputPath,
                              .mapFormat = format->id,
                              .levelFile = LevelFilePolicy::Never,
                              .levelOverwrite = {.sourceHash = inputHash},
                              .replacesMap = options.overwrite.force};
    if (isOwnMap && opened.format == levelFormatId && !inputHash.isEmpty() && input.rules.empty()) {
        request.levelFile = LevelFilePolicy::IfMapChanges;
    }
    if (const std::size_t conflictCount = countConflicts(opened.level); isOwnMap && conflictCount > 0) {
        if (const std::size_t storedCount =
                countConflicts(valueOrThrow(openCopy(request.levelPath, request.levelPath)).level);
            storedCount > 0) {
            throw FormatError{inFile(describeUnresolvedConflicts(storedCount), request.levelPath)};
        }
        if (!options.overwrite.force) {
            throw FormatError{
                inFile({std::string(mapConflict),
                        "the level and the map have conflicting changes (%1); resolve them in the editor, "
                        "or use --force to write the level's values and keep a backup",
                        {std::to_string(conflictCount)}},
                       outputPath)};
        }
        request.level.settings.conflicts = {};
    }

    LinkedSave saved = valueOrThrow(saveLinkedLevel(request).transform_error(addForceHint));
    if (opened.format == levelFormatId && !saved.levelOnlyParts.empty()) {
        saved.warnings.push_back(inFile({"level-only",
                                         "the map does not hold these, so they stay in %1: %2",
                                         {input.file, commaList(saved.levelOnlyParts)}},
                                        outputPath));
    }
    return MapConversion{format, std::move(saved.warnings)};
}

} // namespace escarp::cli
