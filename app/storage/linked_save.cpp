#include "app/storage/linked_save.h"

#include "app/storage/application_formats.h"
#include "app/storage/checksum_record.h"
#include "app/storage/content_hash.h"
#include "app/storage/file_value_paths.h"
#include "app/storage/files.h"
#include "app/storage/format_contexts.h"
#include "app/storage/level_files.h"
#include "core/base/cause.h"
#include "core/formats/format_error.h"
#include "core/model/level_art.h"

#include <QFileInfo>

namespace escarp {
namespace {

std::string encodeMapText(std::string text, std::optional<QStringConverter::Encoding> encoding) {
    if (!encoding) {
        return text;
    }
    QStringEncoder encoder(*encoding, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

/// `level` with its file properties relative to the map, and without what only a level file can mean.
Level prepareForMap(Level level, const QString& levelPath, const LinkedMap& map) {
    level.settings.mapLink.reset();
    level.settings.exports.clear();
    if (!isSameDirectory(levelPath, map.getPath())) {
        rebaseFileValues(level, levelPath, map.getPath());
    }
    level.settings.rulesFile = map.base.settings.rulesFile;
    return level;
}

/// The result is UTF-8 with no byte order mark.
Result<WrittenLevel> updateMapText(const Level& level, const LinkedMap& map, ExistingFile& existing,
                                   const Format& format) {
    qint64 bytesLeft = limits::namedFileBytes;
    ReadContext context = makeReadContext(map.getPath(), bytesLeft);
    context.mapping = map.link.choices;
    return format.update({viewOf(map.text), map.base, context}, level, makeWriteContext(existing, {}));
}

/// Applies the overwrite policy. Unlike an export, a map is a document, and never gets a checksum.
Result<WritePlan> planMapText(WrittenLevel written, const LinkedMap& map, ExistingFile existing, const Format& format,
                              bool force) {
    const QString path = existing.path();
    const Result<QByteArray> bytes = existing.read();
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    OverwriteOptions options{.force = force};
    if (!bytes->isEmpty() && QFileInfo(path) == QFileInfo(map.getPath())) {
        options.sourceHash = computeContentHash(encodeMapText(map.text.toStdString(), map.markedEncoding));
    } else if (!bytes->isEmpty() && isUneditedExport(path, viewOf(*bytes), format)) {
        options.sourceHash = existing.getContentHash();
    }
    WrittenLevel output{
        encodeMapText(std::move(written.bytes), map.markedEncoding), {}, std::move(written.sidecarFiles)};
    for (Diagnostic& warning : written.warnings) {
        output.warnings.push_back(inFile(std::move(warning), path));
    }
    const bool isCurrent = viewOf(*bytes) == output.bytes;
    return planWrite(std::move(existing), std::move(output), makeDocumentFormat(), options)
        .transform([&](WritePlan&& plan) {
            if (isCurrent) {
                plan.files.front().action = WritePlan::Action::Skip;
            }
            return std::move(plan);
        });
}

struct TileDifferences {
    bool terrain = false;
    bool heights = false;
    bool details = false;
};

TileDifferences compareTileParts(const Board& first, const Board& second) {
    if (first == second) {
        return {};
    }
    TileDifferences differences{.terrain = first.tileCount() != second.tileCount()};
    first.forEachTile([&](Place place, Tile tile) {
        const Tile other = second.at(place);
        if (!other.exists()) {
            differences.terrain = true;
            return;
        }
        differences.terrain = differences.terrain || first.terrainId(tile.terrain) != second.terrainId(other.terrain);
        differences.heights = differences.heights || tile.height != other.height;
        differences.details = differences.details ||
                              ((tile.detail != 0 || other.detail != 0) && first.detail(tile) != second.detail(other));
    });
    return differences;
}

std::vector<std::string> listDifferingParts(const Level& first, const Level& second) {
    std::vector<std::string> parts;
    const auto addIf = [&](bool differs, const char* name) {
        if (differs) {
            parts.emplace_back(name);
        }
    };
    const TileDifferences tiles = compareTileParts(first.board, second.board);
    addIf(first.art != second.art, ESCARP_TR("art layers"));
    addIf(tiles.terrain, ESCARP_TR("terrain"));
    addIf(tiles.heights, ESCARP_TR("heights"));
    addIf(tiles.details, ESCARP_TR("tile details"));
    addIf(first.units != second.units || first.links != second.links || first.regions != second.regions ||
              first.lanes != second.lanes || first.objects != second.objects,
          ESCARP_TR("entities"));
    addIf(first.rules != second.rules || first.settings.rulesFile != second.settings.rulesFile, ESCARP_TR("rules"));
    addIf(first.settings.scenario != second.settings.scenario, ESCARP_TR("scenario"));
    LevelSettings settings = first.settings;
    settings.scenario = second.settings.scenario;
    settings.rulesFile = second.settings.rulesFile;
    addIf(settings != second.settings, ESCARP_TR("level settings"));
    return parts;
}

std::vector<std::string> listLevelOnlyParts(const Level& level, const QString& levelPath, const LinkedMap& map) {
    Level compared = prepareForMap(level, levelPath, map);
    if (level.rules == map.importedRules) {
        compared.rules = map.base.rules;
    }
    if (map.base.settings.rulesFile.empty()) {
        compared.settings.rulesFile = level.settings.rulesFile;
    }
    std::vector<std::string> parts = listDifferingParts(compared, map.base);
    if (!level.settings.exports.empty()) {
        parts.emplace_back(ESCARP_TR("export targets"));
    }
    if (!map.link.choices.empty()) {
        parts.emplace_back(ESCARP_TR("import choices"));
    }
    return parts;
}

/// Plans the write of the map. Replaces `level` and `map` with what they are once it is written.
WritePlan planMapUpdate(const LinkedSaveRequest& request, Level& level, LinkedMap& map) {
    const LinkedMap& previous = *request.map;
    const Format* const format = findUpdateFormat(previous, request.mapPath, request.mapFormat);
    if (format == nullptr) {
        throwFormatError("unknown-format", ESCARP_TR("the name does not have the extension of the map's format"));
    }
    if (!previous.isLoaded()) {
        throwFormatError(std::string(mapUnreadable), ESCARP_TR("the linked map \"%1\" cannot be read"),
                         {previous.link.path});
    }
    ExistingFile existing(request.mapPath);
    const Level prepared = prepareForMap(level, request.levelPath, previous);
    const bool isUnedited = prepared == previous.base;
    const bool isVerbatim =
        isUnedited && format->id == previous.link.format && isSameDirectory(previous.getPath(), request.mapPath);
    WrittenLevel written = isVerbatim ? WrittenLevel{previous.text.toStdString()}
                                      : valueOrThrow(updateMapText(prepared, previous, existing, *format));
    const bool isPlainCopy = isUnedited && request.levelFile == LevelFilePolicy::Never;
    if (!isPlainCopy && (written.bytes != viewOf(previous.text) || request.mapPath != previous.getPath())) {
        MapLink link = previous.link;
        link.path = getAssetPath(request.mapPath);
        link.format = format->id;
        map = valueOrThrow(
            parseLinkedMap(std::move(link), QByteArray::fromStdString(written.bytes))
                .transform_error([](const Diagnostic& error) {
                    return withCause({"map-update-invalid", ESCARP_TR("the updated map would not be readable")}, error);
                }));
        map.markedEncoding = previous.markedEncoding;
        level = mergeWrittenMap(level, previous, map, request.levelPath);
    }
    return valueOrThrow(planMapText(std::move(written), previous, std::move(existing), *format, request.replacesMap));
}

} // namespace

const Format* findUpdateFormat(const LinkedMap& map, const QString& path, const std::string& formatId) {
    const Format* const mapFormat = findMapFormat(map.link).value_or(nullptr);
    // A game may give its maps any extension, such as `.json` or `.xml`.
    if (formatId.empty() && QFileInfo(path).suffix().toLower() == QFileInfo(map.getPath()).suffix().toLower()) {
        return mapFormat;
    }
    const Format* const format = formatForPath(path, {.format = formatId}).value_or(nullptr);
    const bool isRelated = format != nullptr && mapFormat != nullptr && format->update &&
                           (format == mapFormat || (!format->family.empty() && format->family == mapFormat->family));
    return isRelated ? format : nullptr;
}

bool isUneditedExport(const QString& path, std::string_view bytes, const Format& format) {
    std::vector<ChecksumRecord> records;
    if (format.checksumLocation == ChecksumLocation::RecordFile) {
        records = readRecordFile(path).records;
    } else if (const auto embedded = findEmbeddedChecksum(bytes, format.checksumLocation)) {
        records.push_back({*embedded, true});
    }
    return std::ranges::any_of(records, [&](const ChecksumRecord& record) {
        return record.isOwnOutput && record.checksum == computeChecksum(bytes, format);
    });
}

Result<LinkedSave> saveLinkedLevel(const LinkedSaveRequest& request) {
    const auto save = [&] {
        Level level = request.level;
        LinkedMap map = *request.map;
        WritePlan plan = request.mapPath.isEmpty() ? WritePlan() : planMapUpdate(request, level, map);
        if (request.writesSharedRules && level.rules == request.level.rules) {
            map.earlierRules.reset();
        }
        LinkedSave saved{.changedParts = listDifferingParts(request.map->base, map.base),
                         .levelOnlyParts = listLevelOnlyParts(level, request.levelPath, map),
                         .isMapWritten = !plan.files.empty() && plan.files.front().action != WritePlan::Action::Skip};
        if (request.levelFile == LevelFilePolicy::Always ||
            (request.levelFile == LevelFilePolicy::IfNeeded && !saved.levelOnlyParts.empty()) ||
            (request.levelFile == LevelFilePolicy::IfMapChanges && saved.isMapWritten)) {
            valueOrThrow(attachMapLink(level, map, request.levelPath));
            saved.levelBytes = valueOrThrow(serializeLevel(level, request.levelPath));
            WritePlan levelPlan = valueOrThrow(planWrite(ExistingFile(request.levelPath), {saved.levelBytes},
                                                         makeDocumentFormat(), request.levelOverwrite));
            WritePlan::File& file = levelPlan.files.front();
            if (viewOf(*file.existing.read()) == saved.levelBytes) {
                file.action = WritePlan::Action::Skip;
            }
            // The first file is replaced last. After a crash in between, the old level file merges the new map as it
            // would an artist's change. A new level file would take the old map for a change that reverts the edits.
            plan.files.insert(plan.files.begin(), std::move(file));
            plan.conflict = plan.conflict ? plan.conflict : levelPlan.conflict;
        }
        saved.warnings = valueOrThrow(commitWrite(plan));
        saved.map = std::make_shared<const LinkedMap>(std::move(map));
        return saved;
    };
    return catchFormatError(save).transform_error([&](Diagnostic error) {
        return inFile(std::move(error), request.mapPath.isEmpty() ? request.levelPath : request.mapPath);
    });
}

} // namespace escarp
