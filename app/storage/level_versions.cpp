#include "app/storage/level_versions.h"

#include "app/storage/application_formats.h"
#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "app/storage/format_contexts.h"
#include "app/storage/git_repository.h"
#include "app/storage/level_files.h"
#include "app/storage/linked_map.h"
#include "app/storage/paths.h"
#include "core/edit/level_merge.h"
#include "core/formats/format_error.h"
#include "core/formats/level/art_json.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/map_base.h"
#include "core/formats/level/rules_file.h"
#include "core/formats/level/rules_json.h"

#include <set>

namespace escarp {
namespace {

bool isRulesVersion(std::string_view bytes, const QString& path) {
    const bool hasRulesHeading = bytes.substr(0, 256).contains(toJson(rulesFormatName));
    return hasRulesHeading ||
           (path.endsWith(QLatin1String(rulesFileExtension.data(), rulesFileExtension.size())) && !isLevelFile(bytes));
}

/// Errors name `file`.
LevelVersion parseVersion(std::string_view bytes, const QString& file, const QString& path,
                          const ReadContext& context) {
    const auto unwrap = [&file](auto result) {
        return valueOrThrow(
            std::move(result).transform_error([&](Diagnostic error) { return inFile(std::move(error), file); }));
    };
    LevelVersion version{.path = path, .isRulesFile = isRulesVersion(bytes, path), .isEmptyFile = bytes.empty()};
    if (version.isEmptyFile) {
        return version;
    }
    if (version.isRulesFile) {
        version.level.rules = withAbsoluteAssetPaths(unwrap(readRulesFile(bytes)), context.resolveDirectory({}));
        return version;
    }
    const std::string extension = '.' + QFileInfo(path).suffix().toLower().toStdString();
    LoadedLevel loaded = unwrap(unwrap(getApplicationFormats().findReader(bytes, extension))->read(bytes, context));
    version.level = std::move(loaded.level);
    if (const auto error = std::ranges::find(loaded.warnings, rulesFileUnreadable, &Diagnostic::code);
        error != loaded.warnings.end()) {
        version.rulesError = inFile(*error, file);
    }
    return version;
}

/// Merges the version of its map that `readMap(link)` gives into a linked level. Without it, the level stays as saved.
template <typename ReadMap>
void mergeLinkedMap(LevelVersion& version, const ReadMap& readMap) {
    if (!version.level.settings.mapLink || version.rulesError) {
        return;
    }
    if (Result<LinkedMap> map = readMap(*version.level.settings.mapLink)) {
        LoadedLevel loaded{std::move(version.level)};
        synchronizeWithMap(loaded, *map, version.path);
        version.level = std::move(loaded.level);
    }
}

void remapLevelPaths(Level& level, const PathMapping& mapping) {
    remapAssetPaths(level.rules.art.detach(), mapping);
    if (auto& image = level.settings.referenceImage) {
        image->path = mapping(image->path);
    }
    if (auto& link = level.settings.mapLink) {
        link->path = mapping(link->path);
    }
}

} // namespace

Result<LevelVersion> openVersion(const QString& file, const QString& original) {
    return catchFormatError([&] {
        qint64 bytesLeft = limits::namedFileBytes;
        const QByteArray bytes = file == "/dev/null" ? QByteArray() : valueOrThrow(readTextFile(file));
        LevelVersion version = parseVersion(viewOf(bytes), file, original, makeReadContext(original, bytesLeft));
        if (file == original) {
            mergeLinkedMap(version, [](const MapLink& link) { return readLinkedMap(link); });
        }
        applyReplacements(version.level);
        return version;
    });
}

Result<LevelVersion> openRevision(const QString& path, const QString& revision) {
    return catchFormatError([&] {
        const QString file = QString::fromStdString(getAssetPath(path));
        QString directory = QFileInfo(file).path();
        while (!QFileInfo::exists(directory) && directory != QFileInfo(directory).path()) {
            directory = QFileInfo(directory).path(); // The file has been moved out of a directory since.
        }
        const QString tree = valueOrThrow(findWorkingTree(directory));
        qint64 bytesLeft = limits::namedFileBytes;
        ReadContext context = makeReadContext(file, bytesLeft);
        context.resolve = [&, readWorkingFile = context.resolve](const std::string& name) {
            Result<std::string> bytes = readRevisionFile(tree, revision, rulesPathOf(name, file));
            bytesLeft -= std::ssize(bytes.value_or(""));
            return bytes && bytesLeft >= 0 ? bytes : readWorkingFile(name);
        };
        LevelVersion version = parseVersion(valueOrThrow(readRevisionFile(tree, revision, file)),
                                            revision + ':' + QFileInfo(file).fileName(), file, context);
        mergeLinkedMap(version, [&](const MapLink& link) {
            return readRevisionFile(tree, revision, QString::fromStdString(link.path))
                .and_then([&](const std::string& bytes) {
                    return parseLinkedMap(link, decodeText(QByteArray::fromStdString(bytes)));
                });
        });
        applyReplacements(version.level);
        return version;
    });
}

void alignPaths(LevelVersion& before, const Level& after, const QString& afterPath) {
    std::set<std::string> afterPaths;
    Level copy = after;
    remapLevelPaths(copy, [&afterPaths](const std::string& path) { return *afterPaths.insert(path).first; });
    const QDir beforeDirectory = getCanonicalDirectory(before.path);
    remapLevelPaths(before.level, [&](const std::string& path) {
        const std::string relative = beforeDirectory.relativeFilePath(QString::fromStdString(path)).toStdString();
        const std::string moved = rulesPathOf(relative, afterPath).toStdString();
        return !afterPaths.contains(path) && afterPaths.contains(moved) ? moved : path;
    });
    if (auto& link = before.level.settings.mapLink;
        link && QFileInfo(QString::fromStdString(link->path)) == QFileInfo(afterPath)) {
        link.reset(); // A level does not differ from its own map by being linked to it.
    }
    std::string& rulesFile = before.level.settings.rulesFile;
    if (const QString afterRules = rulesPathOf(after.settings.rulesFile, afterPath);
        !rulesFile.empty() && !after.settings.rulesFile.empty() &&
        (rulesPathOf(rulesFile, before.path) == afterRules || rulesPathOf(rulesFile, afterPath) == afterRules)) {
        rulesFile = after.settings.rulesFile;
        if (std::exchange(before.rulesError, {})) {
            before.level.rules = after.rules;
        }
    }
}

Result<Level> mergeFiles(const QString& base, const QString& ours, const QString& theirs, const QString& original) {
    return catchFormatError([&] {
        // Asset paths stay as they are written. The shared rules, if they can be read, give the sizes of units.
        const QString path = original.isEmpty() ? ours : original;
        qint64 bytesLeft = limits::namedFileBytes;
        const ReadContext context{.resolve = makeReadContext(path, bytesLeft).resolve};
        const bool isGitTemporaryFile = QFileInfo(ours).fileName().startsWith(".merge_file_");
        const QByteArray ourHash = isGitTemporaryFile ? QByteArray() : computeFileHash(ours);
        const auto readSide = [&](const QString& file, const char* side) {
            const QByteArray bytes = valueOrThrow(readTextFile(file));
            const QString name = original.isEmpty() ? file : original + " (" + side + ')';
            const bool isRules = isRulesVersion(viewOf(bytes), path);
            if (bytes.isEmpty() ? file != base : !isRules && !isLevelFile(viewOf(bytes))) {
                throwFormatError("not-mergeable", ESCARP_TR("this is neither a level file nor a rules file"), {},
                                 {name.toStdString()});
            }
            return parseVersion(viewOf(bytes), name, isRules ? path : QString("level.escarp"), context);
        };
        const LevelVersion baseVersion = readSide(base, "base");
        const LevelVersion ourVersion = readSide(ours, "ours");
        const LevelVersion theirVersion = readSide(theirs, "theirs");
        const bool isRules = ourVersion.isRulesFile;
        if (theirVersion.isRulesFile != isRules || (!baseVersion.isEmptyFile && baseVersion.isRulesFile != isRules)) {
            throwFormatError("not-mergeable", ESCARP_TR("a level file cannot be merged with a rules file"), {},
                             {path.toStdString()});
        }
        Level merged;
        if (isRules) {
            merged.rules =
                mergeRulesWithConflicts(baseVersion.level.rules, ourVersion.level.rules, theirVersion.level.rules);
        } else {
            merged = mergeLevels(baseVersion.level, ourVersion.level, theirVersion.level);
            mergeMapDigests(baseVersion.level, ourVersion.level, theirVersion.level, merged);
        }
        std::string bytes =
            isRules ? valueOrThrow(writeRulesFile(merged.rules)) : valueOrThrow(writeLevelFile(merged)).bytes;
        if (isGitTemporaryFile) {
            valueOrThrow(writeFile(ours, bytes)); // The overwrite policy would keep a backup of it.
        } else {
            valueOrThrow(writeOutput(ours, std::move(bytes), makeDocumentFormat(), {.sourceHash = ourHash}));
        }
        return merged;
    });
}

} // namespace escarp
