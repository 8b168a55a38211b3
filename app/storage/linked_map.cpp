#include "app/storage/linked_map.h"

#include "app/storage/application_formats.h"
#include "app/storage/asset_files.h"
#include "app/storage/content_hash.h"
#include "app/storage/file_dependencies.h"
#include "app/storage/file_value_paths.h"
#include "app/storage/files.h"
#include "app/storage/format_contexts.h"
#include "app/storage/level_files.h"
#include "core/base/cause.h"
#include "core/edit/level_merge.h"
#include "core/edit/rule_replacements.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/map_base.h"
#include "core/model/art_library.h"
#include "core/model/asset_path.h"

#include <QFileInfo>

#include <utility>

namespace escarp {
namespace {

std::size_t hashMapFile(const Result<std::string>& text) {
    return text ? std::hash<std::string_view>{}(*text) : 0;
}

/// The base of `map`, with its file properties relative to `levelPath`.
Level getBaseAt(const LinkedMap& map, const QString& levelPath) {
    Level base = map.base;
    base.settings.rulesFile.clear();
    if (!isSameDirectory(map.getPath(), levelPath)) {
        rebaseFileValues(base, map.getPath(), levelPath);
    }
    return base;
}

/// Removes from `base` the definitions that `current` lacks, so that a merge takes them for the level's own. A reader
/// defines only what the map uses, but the level or others with the same rules may still need them.
void forgetUnusedDefinitions(Rules& base, const Rules& current, bool areRulesShared) {
    const auto removeAbsent = [](auto& list, const auto& currentList) {
        for (const auto& entry : std::exchange(list, {})) {
            if (findById(currentList, entry.id) != nullptr) {
                list.push_back(entry);
            }
        }
    };
    removeAbsent(base.terrains, current.terrains);
    removeAbsent(base.objectTypes, current.objectTypes);
    if (areRulesShared) {
        ArtLibrary& art = base.art.detach();
        removeAbsent(art.tilesets, current.art->tilesets);
        std::erase_if(art.sprites, [&](const auto& entry) { return !current.art->sprites.contains(entry.first); });
        std::erase_if(art.terrains, [&](const auto& entry) { return !current.art->terrains.contains(entry.first); });
    }
}

/// Gives `map` the ids that `rules` have in place of deleted or renamed definitions.
void followReplacements(Level& map, const Rules& rules) {
    Rules ownRules = std::exchange(map.rules, rules);
    applyReplacements(map);
    const auto removeReplaced = [&](auto& list, const auto& levelList, RuleKind kind) {
        std::erase_if(list.detach(), [&](const auto& entry) {
            return isReplaced(rules, kind, entry.id.text) && findById(levelList, entry.id) == nullptr;
        });
    };
    removeReplaced(ownRules.terrains, rules.terrains, RuleKind::Terrain);
    removeReplaced(ownRules.objectTypes, rules.objectTypes, RuleKind::ObjectType);
    map.rules = std::move(ownRules);
}

Level mergeBases(Level level, Level base, Level current) {
    if (!level.rules.replacements.empty()) {
        applyReplacements(level);
        followReplacements(base, level.rules);
        followReplacements(current, level.rules);
    }
    // Rules are merged entry by entry only if all three levels store them in the same location.
    const std::string rulesFile = std::exchange(level.settings.rulesFile, {});
    forgetUnusedDefinitions(base.rules, current.rules, !rulesFile.empty());
    Level merged = mergeLevels(base, level, current);
    merged.settings.rulesFile = rulesFile;
    return merged;
}

QStringList listLinkedLevelPaths(const QString& mapPath) {
    const QFileInfo map(mapPath);
    return {map.path() + '/' + map.completeBaseName() + ".escarp", mapPath + ".escarp"};
}

} // namespace

Result<const Format*> findMapFormat(const MapLink& link) {
    const Format* const format = getApplicationFormats().findFormat(link.format);
    if (format == nullptr || !format->read || !format->update) {
        return failure("unknown-format", ESCARP_TR("the format \"%1\" cannot be edited in place"), {link.format});
    }
    return format;
}

Result<LinkedMap> parseLinkedMap(MapLink link, QByteArray text, std::vector<ImportOption>* options) {
    LinkedMap map{.link = std::move(link), .text = std::move(text)};
    const QString path = map.getPath();
    map.link.base = {};
    map.fileHashes[path] = std::hash<std::string_view>{}(viewOf(map.text));
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        map.markedEncoding = QStringConverter::encodingForData(file.read(sizeof(char32_t)));
    }

    qint64 bytesLeft = limits::namedFileBytes;
    ReadContext context = makeReadContext(path, bytesLeft);
    context.mapping = std::exchange(map.link.choices, {});
    context.resolve = [&, resolve = context.resolve](const std::string& name) {
        Result<std::string> content = resolve(name);
        map.fileHashes[rulesPathOf(name, path)] = hashMapFile(content);
        return content;
    };
    context.onChoice = [&](const ImportOption& option) {
        if (const auto answer = context.mapping.find(option.key);
            answer != context.mapping.end() && answer->second != option.usual) {
            map.link.choices.insert(*answer);
        }
        if (options != nullptr) {
            options->push_back(option);
        }
    };
    return findMapFormat(map.link)
        .and_then([&](const Format* format) { return format->read(viewOf(map.text), context); })
        .transform([&](LoadedLevel&& loaded) {
            map.base = std::move(loaded.level);
            map.base.settings.mapLink.reset();
            map.importedRules = map.base.rules;
            map.warnings = std::move(loaded.warnings);
            return std::move(map);
        });
}

Result<LinkedMap> readLinkedMap(const MapLink& link, std::vector<ImportOption>* options) {
    const Result<QByteArray> bytes = readAssetFile(link.path);
    if (!bytes) {
        DependencyRecorder::recordRead(QString::fromStdString(link.path), {});
        return std::unexpected(bytes.error());
    }
    return parseLinkedMap(link, decodeText(*bytes), options).transform_error([&](Diagnostic error) {
        return inFile(std::move(error), QString::fromStdString(link.path));
    });
}

bool hasMapChanged(const LinkedMap& map) {
    return !map.isLoaded() || std::ranges::any_of(map.fileHashes, [](const auto& entry) {
        qint64 bytesLeft = limits::fileBytes;
        return hashMapFile(readNamedFile(entry.first, bytesLeft)) != entry.second;
    });
}

LinkedMap detachMapLink(Level& level, const QString& levelPath) {
    LinkedMap map{.link = *std::exchange(level.settings.mapLink, std::nullopt)};
    const MapBaseRecord record = std::exchange(map.link.base, {});
    // An empty base makes every difference a conflict.
    map.base = restoreMapBase(level, record, nullptr, getAssetDirectory(levelPath)).value_or(Level{});
    if (!isSameDirectory(levelPath, map.getPath())) {
        rebaseFileValues(map.base, levelPath, map.getPath());
    }
    return map;
}

Result<void> attachMapLink(Level& level, const LinkedMap& map, const QString& levelPath) {
    Level base = getBaseAt(map, levelPath);
    if (map.earlierRules && !level.settings.rulesFile.empty()) {
        base.rules = *map.earlierRules;
    }
    return recordMapBase(level, base, getAssetDirectory(levelPath)).transform([&](MapBaseRecord&& record) {
        level.settings.mapLink = map.link;
        level.settings.mapLink->base = std::move(record);
    });
}

Level mergeMapChanges(const Level& level, const LinkedMap& previous, LinkedMap& current, const QString& levelPath) {
    const Level base = getBaseAt(previous, levelPath);
    Level merged = mergeBases(level, base, getBaseAt(current, levelPath));
    if (level.rules == previous.importedRules || level.rules == base.rules) {
        current.importedRules = merged.rules;
    }
    current.earlierRules = previous.earlierRules;
    if (!current.earlierRules && !level.settings.rulesFile.empty() && merged.rules != level.rules) {
        current.earlierRules = base.rules;
    }
    return merged;
}

Level mergeWrittenMap(const Level& level, const LinkedMap& previous, LinkedMap& current, const QString& levelPath) {
    Level merged = mergeMapChanges(level, previous, current, levelPath);
    merged.settings.conflicts = level.settings.conflicts;
    return merged;
}

void synchronizeWithMap(LoadedLevel& loaded, LinkedMap& current, const QString& levelPath) {
    Level& level = loaded.level;
    const Level currentBase = getBaseAt(current, levelPath);
    const MapBaseRecord record =
        level.settings.mapLink ? level.settings.mapLink->base : MapBaseRecord{.isFlat = isFlatBoard(currentBase.board)};
    const std::size_t conflictCount = countConflicts(level);
    LinkedMap previous{.link = {.path = levelPath.toStdString()}};
    // An empty base makes every difference a conflict.
    previous.base = restoreMapBase(level, record, &currentBase, getAssetDirectory(levelPath)).value_or(Level{});
    if (previous.base != currentBase) {
        level = mergeMapChanges(level, previous, current, levelPath);
        for (const Diagnostic& warning : current.warnings) {
            loaded.warnings.push_back(inFile(warning, current.getPath()));
        }
        if (const auto attached = attachMapLink(level, current, levelPath); !attached) {
            loaded.warnings.push_back(attached.error());
        }
    }
    if (level.settings.mapLink) {
        level.settings.mapLink->choices = current.link.choices;
    }
    if (const std::size_t count = countConflicts(level); count > conflictCount) {
        loaded.warnings.push_back(
            {std::string(mapConflict),
             ESCARP_TR("the level and its map \"%1\" have conflicting changes, where the level's values are used: %2"),
             {QFileInfo(current.getPath()).fileName().toStdString(), std::to_string(count - conflictCount)}});
    }
}

std::shared_ptr<const LinkedMap> openMapOfLevel(LoadedLevel& loaded, const QString& levelPath, const Mapping& mapping,
                                                std::vector<ImportOption>* options) {
    MapLink link = *loaded.level.settings.mapLink;
    Mapping choices = mapping;
    choices.merge(link.choices);
    link.choices = choices;
    Result<LinkedMap> map = readLinkedMap(link, options);
    if (options != nullptr) {
        for (ImportOption& option : *options) {
            option.usual = choices.contains(option.key) ? choices.at(option.key) : option.usual;
        }
    }
    if (!map) {
        map.error().location.file.clear();
        loaded.warnings.push_back(
            withCause({std::string(mapUnreadable),
                       ESCARP_TR("the level is as it was last saved, because its linked map \"%1\" cannot be read"),
                       {toRelativeAssetPath(link.path, getAssetDirectory(levelPath))}},
                      map.error()));
        return nullptr;
    }
    synchronizeWithMap(loaded, *map, levelPath);
    return std::make_shared<const LinkedMap>(std::move(*map));
}

bool isLevelFileOfMap(const QString& levelPath, const QString& mapPath) {
    const QByteArray text = decodeText(readRegularFile(levelPath));
    if (!isLevelFile(viewOf(text)) || !text.contains("\"map\"") ||
        !text.contains(QFileInfo(mapPath).fileName().toUtf8())) {
        return false;
    }
    const auto loaded = readLevelFile(
        viewOf(text), {.resolveDirectory = [&](const std::string& /*path*/) { return getAssetDirectory(levelPath); }});
    return !loaded || (loaded->level.settings.mapLink &&
                       QFileInfo(QString::fromStdString(loaded->level.settings.mapLink->path)) == QFileInfo(mapPath));
}

QString findLinkedLevelFile(const QString& mapPath) {
    for (const QString& path : listLinkedLevelPaths(mapPath)) {
        if (isLevelFileOfMap(path, mapPath)) {
            return path;
        }
    }
    return {};
}

QString chooseLinkedLevelPath(const QString& mapPath) {
    const QStringList paths = listLinkedLevelPaths(mapPath);
    const QString linked = findLinkedLevelFile(mapPath);
    return linked.isEmpty() ? paths.at(QFileInfo::exists(paths.front()) ? 1 : 0) : linked;
}

} // namespace escarp
