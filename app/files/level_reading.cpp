#include "app/files/level_reading.h"

#include "app/files/file_filters.h"
#include "app/storage/content_hash.h"
#include "app/storage/export_targets.h"
#include "app/storage/linked_map.h"

#include <QFileInfo>

namespace escarp {
namespace {

ReadLevel anchoredAt(const QString& levelPath, OpenedLevel opened, Origin origin) {
    std::shared_ptr<const LinkedMap> map = takeLinkedMap(opened, levelPath);
    DocumentContents contents{.level = std::move(opened.level),
                              .origin = std::move(origin),
                              .fileState = {.format = opened.format, .linkedMap = std::move(map)},
                              .savedRules = std::move(opened.savedRules),
                              .appliedReplacements = std::move(opened.appliedReplacements)};
    if (std::string& file = contents.level.settings.rulesFile; !file.empty()) {
        const QString path = rulesPathOf(file, levelPath);
        file = path.toStdString();
        contents.rulesHash = computeFileHash(path);
    }
    anchorTargets(contents.level, levelPath);
    // The document reports these, because the open rules may differ from those in the file.
    std::erase_if(opened.warnings, [](const Diagnostic& warning) { return warning.code == ruleReplaced; });
    return {std::move(contents), textsOf(opened.warnings)};
}

} // namespace

std::shared_ptr<const LinkedMap> takeLinkedMap(OpenedLevel& opened, const QString& levelPath) {
    if (!opened.map && opened.level.settings.mapLink) {
        return std::make_shared<const LinkedMap>(detachMapLink(opened.level, levelPath));
    }
    opened.level.settings.mapLink.reset();
    return opened.map;
}

Result<ReadLevel> readForEditing(const QString& path, const Mapping& mapping, std::vector<ImportOption>* choices) {
    // Taken first, so that a change while the level is being read counts as one that is still to be seen.
    const QByteArray contentHash = computeFileHash(path);
    return openLevel(path, mapping, choices).transform([&](OpenedLevel&& opened) {
        const bool imported = opened.format != levelFormatId;
        ReadLevel read = anchoredAt(path, std::move(opened), {QFileInfo(path).fileName(), path, imported});
        read.contents.fileState.savedHash = read.contents.fileState.diskHash = contentHash;
        return read;
    });
}

Result<ReadLevel> readUnsaved(const QString& path, const QString& original, const QString& name) {
    return openCopy(path, original).transform([&](OpenedLevel&& opened) {
        ReadLevel read = anchoredAt(original, std::move(opened), {name});
        read.contents.fileState.copyOf = path == original ? QString() : original;
        return read;
    });
}

} // namespace escarp
