#include "app/storage/level_files.h"

#include "app/storage/application_formats.h"
#include "app/storage/files.h"
#include "app/storage/format_contexts.h"
#include "app/storage/linked_save.h"
#include "app/storage/paths.h"
#include "app/storage/scripts/active_scripts.h"
#include "core/formats/format_error.h"
#include "core/formats/level/art_json.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_file.h"
#include "core/formats/tiled/tiled_format.h"

#include "core/model/validation.h"
#include <QDir>
#include <QFileInfo>

namespace escarp {
namespace {

std::string getExtension(const QString& path) {
    return '.' + QFileInfo(path).suffix().toLower().toStdString();
}

/// Gives an error its file.
auto placeIn(const QString& path) {
    return [path](Diagnostic diagnostic) { return inFile(std::move(diagnostic), path); };
}

std::vector<Diagnostic> allInFile(std::vector<Diagnostic> warnings, const QString& path) {
    std::ranges::transform(warnings, warnings.begin(), placeIn(path));
    return warnings;
}

/// Among the formats that share `format`'s extension, the one that `level` was imported in, or else `format`.
const Format* findSourceFormat(const Level& level, const Format* format) {
    for (const Format* const other : getApplicationFormats().listFormats()) {
        if (other->hasExtension(format->extensions.front()) && other->isSourceOf && other->isSourceOf(level)) {
            return other;
        }
    }
    return format;
}

Result<WritePlan> planInFormat(Level level, ExistingFile& existing, const Format& format, const WriteOptions& options) {
    if (format.id != levelFormatId) {
        level.settings.mapLink.reset(); // Some exports embed a level file.
    }
    const WriteContext context = makeWriteContext(existing, options);
    return format.write(level, context).and_then([&](WrittenLevel&& written) {
        written.warnings = allInFile(std::move(written.warnings), existing.path());
        existing.read(); // Before it is copied, so that the plan and `context` share one buffer.
        return planWrite(existing, std::move(written), format, options.overwrite, context);
    });
}

/// Among the other formats with the file's extension, the plan of one that updates the file in place.
std::optional<LevelWritePlan> planUpdateInOtherFormat(const Level& level, ExistingFile& existing,
                                                      const Format& defaultFormat, WriteOptions options) {
    options.overwrite.force = false;
    for (const Format* const format : getApplicationFormats().listWriters()) {
        if (format != &defaultFormat && format->variantOf.empty() &&
            format->hasExtension(getExtension(existing.path()))) {
            auto plan = planInFormat(level, existing, *format, options);
            if (plan && !plan->conflict && plan->updatesInPlace) {
                return LevelWritePlan{std::move(*plan), format};
            }
        }
    }
    return std::nullopt;
}

/// Applies the deletions that the level's shared rules record, and replaces the warnings that this settles.
std::vector<AppliedReplacement> applyRuleReplacements(LoadedLevel& loaded) {
    std::vector<AppliedReplacement> applied = applyReplacements(loaded.level);
    if (applied.empty()) {
        return applied;
    }
    for (const Diagnostic& earlier : findDanglingReferences(applied.front().before)) {
        std::erase_if(loaded.warnings, [&](const Diagnostic& warning) { return warning.text() == earlier.text(); });
    }
    for (const AppliedReplacement& each : applied) {
        loaded.warnings.push_back(describeReplacement(each.replacement));
    }
    std::ranges::move(findDanglingReferences(loaded.level), std::back_inserter(loaded.warnings));
    return applied;
}

Result<LoadedLevel> readInFormat(const Format& format, const QByteArray& text, const QString& path,
                                 const Mapping& mapping, std::vector<ImportOption>* choices) {
    qint64 bytesLeft = limits::namedFileBytes;
    ReadContext context = makeReadContext(path, bytesLeft);
    context.mapping = mapping;
    if (choices != nullptr) {
        context.onChoice = [&](const ImportOption& choice) { choices->push_back(choice); };
    }
    return format.read(viewOf(text), context);
}

/// `original` is where the files that it names are looked for. Without `readsMaps`, `OpenedLevel::map` stays null.
Result<OpenedLevel> openFile(const QString& path, const QString& original, const Mapping& mapping,
                             std::vector<ImportOption>* choices, bool readsMaps) {
    const auto open = [&] {
        const QByteArray text = valueOrThrow(readTextFile(path));
        const Format* const format = valueOrThrow(getApplicationFormats().findReader(viewOf(text), getExtension(path)));
        OpenedLevel opened;
        LoadedLevel loaded;
        // An unedited export belongs to the level that writes it.
        if (readsMaps && format->update && QFileInfo(path).isFile() && !isUneditedExport(path, viewOf(text), *format)) {
            opened.map = std::make_shared<const LinkedMap>(
                valueOrThrow(parseLinkedMap({getAssetPath(path), format->id, mapping}, text, choices)));
            loaded = {opened.map->base, opened.map->warnings};
        } else {
            loaded = valueOrThrow(readInFormat(*format, text, original, mapping, choices));
        }
        if (readsMaps && loaded.level.settings.mapLink &&
            !std::ranges::contains(loaded.warnings, rulesFileUnreadable, &Diagnostic::code)) {
            const Rules savedRules = loaded.level.rules;
            for (const Diagnostic& outdated : findDanglingReferences(loaded.level)) {
                std::erase_if(loaded.warnings,
                              [&](const Diagnostic& warning) { return warning.text() == outdated.text(); });
            }
            opened.map = openMapOfLevel(loaded, path, mapping, choices);
            loaded.warnings.append_range(findDanglingReferences(loaded.level));
            if (!loaded.level.settings.rulesFile.empty() && loaded.level.rules != savedRules) {
                opened.savedRules = savedRules;
            }
        }
        opened.format = (format->isSourceOf ? findSourceFormat(loaded.level, format) : format)->id;
        opened.appliedReplacements = applyRuleReplacements(loaded);
        opened.level = std::move(loaded.level);
        opened.warnings = allInFile(std::move(loaded.warnings), path);
        return opened;
    };
    return catchFormatError(open).transform_error(placeIn(path));
}

} // namespace

Result<OpenedLevel> openLevel(const QString& path, const Mapping& mapping, std::vector<ImportOption>* choices) {
    return openFile(path, path, mapping, choices, true);
}

Result<OpenedLevel> openCopy(const QString& path, const QString& original, const Mapping& mapping,
                             std::vector<ImportOption>* choices) {
    return openFile(path, original, mapping, choices, false);
}

Result<const Format*> formatForPath(const QString& path, const WriteOptions& options) {
    return getApplicationFormats()
        .findWriter(options.format, getExtension(path))
        .transform_error(explainUnknownFormat)
        .transform_error(placeIn(path));
}

Result<LevelWritePlan> planLevelWrite(const Level& level, const QString& path, const WriteOptions& options) {
    ExistingFile existing(path);
    const auto planFor = [&](const Format* requested) {
        const Format* const format = options.format.empty() ? findSourceFormat(level, requested) : requested;
        return planInFormat(level, existing, *format, options).transform([&](WritePlan&& plan) {
            if (options.format.empty() && plan.files.front().action == WritePlan::Action::Replace) {
                if (auto update = planUpdateInOtherFormat(level, existing, *format, options)) {
                    return std::move(*update);
                }
            }
            return LevelWritePlan{std::move(plan), format};
        });
    };
    return formatForPath(path, options).and_then(planFor).transform_error(placeIn(path));
}

Result<std::vector<Diagnostic>> writeLevel(const Level& level, const QString& path, const WriteOptions& options) {
    return planLevelWrite(level, path, options).and_then([](LevelWritePlan&& plan) { return commitWrite(plan); });
}

Result<std::string> serializeLevel(const Level& level, const QString& path) {
    return writeLevelFile(level, {.directory = getAssetDirectory(path)})
        .transform([](WrittenLevel&& written) { return std::move(written.bytes); })
        .transform_error(placeIn(path));
}

Result<CostImport> openCosts(const QString& path, const Rules& rules) {
    return readTextFile(path)
        .and_then([&](const QByteArray& bytes) { return importCosts(rules, viewOf(bytes)); })
        .transform([&](CostImport&& imported) {
            return CostImport{std::move(imported.rules), allInFile(imported.notes, path)};
        })
        .transform_error(placeIn(path));
}

Result<Mapping> openMapping(const QString& path) {
    return readTextFile(path)
        .and_then([](const QByteArray& bytes) { return readMappingFile(viewOf(bytes)); })
        .transform_error(placeIn(path));
}

Result<Rules> openRules(const QString& path) {
    qint64 bytesLeft = limits::namedFileBytes;
    return readNamedFile(path, bytesLeft)
        .and_then(readRulesFile)
        .transform([&](Rules&& rules) { return withAbsoluteAssetPaths(std::move(rules), getAssetDirectory(path)); })
        .transform_error(placeIn(path));
}

Result<std::string> serializeRules(const Rules& rules, const QString& path) {
    return writeRulesFile(withRelativeAssetPaths(rules, getAssetDirectory(path))).transform_error(placeIn(path));
}

Diagnostic describeUnresolvedConflicts(std::size_t conflictCount) {
    return {"unresolved-conflict",
            ESCARP_TR("the level has unresolved conflicts (%1); resolve them in the Review panel"),
            {std::to_string(conflictCount)}};
}

Result<Tileset> openTileset(const QString& path) {
    qint64 bytesLeft = limits::namedFileBytes;
    return readNamedFile(path, bytesLeft)
        .and_then([&](const std::string& text) { return parseTileset(text, path); })
        .transform_error(placeIn(path));
}

Result<Tileset> parseTileset(std::string_view text, const QString& path) {
    qint64 bytesLeft = limits::namedFileBytes;
    return readTiledTileset(text, makeReadContext(path, bytesLeft))
        .transform([&](Tileset&& tileset) {
            tileset.source = getAssetPath(path);
            return std::move(tileset);
        })
        .transform_error(placeIn(path));
}

std::string getAssetPath(const QString& path) {
    const QFileInfo file(path);
    const QString directory = getCanonicalPath(file.path());
    return (directory.isEmpty() ? file.absoluteFilePath() : QDir::cleanPath(joinPath(directory, file.fileName())))
        .toStdString();
}

Result<std::vector<Diagnostic>> writeRules(const Rules& rules, const QString& path, const OverwriteOptions& options) {
    return serializeRules(rules, path).and_then([&](std::string&& bytes) {
        return writeOutput(path, std::move(bytes), makeDocumentFormat(), options);
    });
}

QString rulesPathOf(const std::string& rulesFile, const QString& levelPath) {
    return QDir::cleanPath(joinPath(getCanonicalDirectory(levelPath), QString::fromStdString(rulesFile)));
}

std::string rulesFileFor(const QString& rulesPath, const QString& levelPath) {
    return getCanonicalDirectory(levelPath)
        .relativeFilePath(QString::fromStdString(getAssetPath(rulesPath)))
        .toStdString();
}

std::string rebasedRulesFile(const std::string& rulesFile, const QString& oldPath, const QString& newPath) {
    if (rulesFile.empty() || getCanonicalDirectory(oldPath) == getCanonicalDirectory(newPath)) {
        return rulesFile;
    }
    return getCanonicalDirectory(newPath).relativeFilePath(rulesPathOf(rulesFile, oldPath)).toStdString();
}

} // namespace escarp
