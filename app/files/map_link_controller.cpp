#include "app/files/map_link_controller.h"

#include "app/files/agreements.h"
#include "app/files/file_filters.h"
#include "app/files/file_values.h"
#include "app/localization/localization.h"
#include "app/storage/export_targets.h"
#include "app/storage/level_files.h"
#include "app/storage/paths.h"
#include "core/edit/conflict_resolution.h"
#include "core/model/merge_conflicts.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace escarp {
namespace {

QString getMapName(const LinkedMap& map) {
    return QFileInfo(map.getPath()).fileName();
}

QString getLevelFileSetting(const QString& mapPath) {
    const QByteArray path = getCanonicalPath(mapPath).toUtf8();
    return "linkedLevels/" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex();
}

ExportTarget getMapAsTarget(const LinkedMap& map) {
    return {map.link.path, map.link.format};
}

/// Runs `work` as a task, and waits for it while the window is drawn. None if it is cancelled or throws.
template <typename Value>
std::optional<Value> waitForTask(FileTasks& tasks, const QString& label, const std::function<Value()>& work) {
    std::optional<Value> result;
    tasks.enqueue(
        FileTasks::Kind::Save, label, [work](WorkProgress&) { return work(); },
        [&](Value value) { result = std::move(value); });
    tasks.waitUntilIdle(FileTasks::Kind::Save);
    return result;
}

struct IncomingMerge {
    Level level{};
    LinkedMap map{};
};

/// `previous` is null if `level` is not linked yet.
IncomingMerge mergeIncomingMap(const Level& level, const LinkedMap* previous, LinkedMap current,
                               const QString& levelPath) {
    LoadedLevel merged{level};
    if (previous != nullptr) {
        merged.level = mergeMapChanges(level, *previous, current, levelPath);
    } else {
        synchronizeWithMap(merged, current, levelPath);
        merged.level.settings.mapLink.reset();
    }
    return {std::move(merged.level), std::move(current)};
}

} // namespace

MapLinkController::MapLinkController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts)
    : m_documents(documents), m_tasks(tasks), m_prompts(prompts) {
    connect(&documents, &DocumentManager::stateChanged, this, &MapLinkController::warnIfIncomingChangeWasUndone);
}

int MapLinkController::findTabOfMap(const QString& path) const {
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        const std::shared_ptr<const LinkedMap> map = m_documents.at(tab).fileState().linkedMap;
        if (map && !m_documents.at(tab).origin().path.isEmpty() && QFileInfo::exists(path) &&
            QFileInfo(map->getPath()) == QFileInfo(path)) {
            return tab;
        }
    }
    return -1;
}

Result<LinkedMap> MapLinkController::waitForMap(const QString& path, const std::function<Result<LinkedMap>()>& read) {
    const QUuid documentId = m_documents.active().id();
    m_documents.active().endInteraction();
    m_tasks.waitUntilIdle(FileTasks::Kind::Save);
    std::optional<Result<LinkedMap>> result =
        waitForTask(m_tasks, tr("Reading %1…").arg(QFileInfo(path).fileName()), read);
    if (!result || m_documents.active().id() != documentId) {
        return failure(std::string(mapUnreadable), ESCARP_TR("reading the map was interrupted"));
    }
    return std::move(*result);
}

bool MapLinkController::askAndLink(const QString& directory) {
    const QString path = m_prompts.askForFileToRead(
        tr("Link to Map"), directory,
        filtersWhere([](const Format& format) { return format.update != nullptr; }) << tr("All files (*)"));
    if (path.isEmpty()) {
        return false;
    }
    const Mapping choices = getActiveMap() ? getActiveMap()->link.choices : Mapping();
    Result<LinkedMap> map = waitForMap(path, [=] {
        return openLevel(path, choices).and_then([](const OpenedLevel& opened) -> Result<LinkedMap> {
            if (!opened.map || opened.format == levelFormatId) {
                return failure("not-a-map", ESCARP_TR("only a Tiled map or a Godot scene can be linked, and not one "
                                                      "that is an unedited export"));
            }
            return *opened.map;
        });
    });
    if (!map) {
        m_prompts.showError(tr("The level was not linked."), textOf(map.error()));
        return false;
    }
    LevelDocument& document = m_documents.active();
    if (document.origin().imported) {
        retainValueBasePath(document, path);
        document.setSavedFile({getMapName(*map), map->getPath(), true}, {});
    }
    grantWritePermission(document, getMapAsTarget(*map));
    const QString outcome = tr("Linked to %1").arg(getMapName(*map));
    mergeIntoActiveLevel(std::move(*map), UndoLabel("Link to map"), outcome);
    document.markDirty();
    return true;
}

bool MapLinkController::askAndUnlink() {
    m_tasks.waitUntilIdle(FileTasks::Kind::Save);
    LevelDocument& document = m_documents.active();
    const std::shared_ptr<const LinkedMap> map = getActiveMap();
    const QString question = tr("Unlink the level from %1?\n\nThe level keeps everything that it has now. Save will no "
                                "longer write the map, and changes to the map will no longer reach the level.");
    if (!map || !m_prompts.confirm(question.arg(getMapName(*map)), tr("Unlink"))) {
        return false;
    }
    document.fileState().linkedMap.reset();
    document.markDirty();
    emit reported(tr("Unlinked from %1").arg(getMapName(*map)), {});
    return true;
}

bool MapLinkController::setChoices(const Mapping& choices) {
    const std::shared_ptr<const LinkedMap> previous = getActiveMap();
    if (!previous) {
        return false;
    }
    MapLink link = previous->link;
    link.choices = choices;
    Result<LinkedMap> map = waitForMap(previous->getPath(), [link] { return readLinkedMap(link); });
    if (!map) {
        m_prompts.showError(tr("%1 could not be read.").arg(getMapName(*previous)), textOf(map.error()));
        return false;
    }
    const bool areChoicesNew = map->link.choices != previous->link.choices;
    LevelDocument& document = m_documents.active();
    mergeIntoActiveLevel(std::move(*map), UndoLabel("Read map again"), tr("Read %1 again").arg(getMapName(*previous)));
    if (areChoicesNew) {
        document.markDirty();
    }
    return true;
}

void MapLinkController::handleMapChange(Result<LinkedMap> current) {
    const QUuid documentId = m_documents.active().id();
    const std::shared_ptr<const LinkedMap> previous = getActiveMap();
    const QString name = getMapName(*previous);
    if (current) {
        mergeIntoActiveLevel(std::move(*current), UndoLabel("Merge changes from the map"),
                             tr("Merged the changes from %1").arg(name));
        return;
    }
    const QString cause = textOf(current.error());
    // The warnings of a level that opened without its map have told of that already.
    const bool isKnown = !previous->isLoaded() && !m_reportedErrors.contains(documentId);
    if (std::exchange(m_reportedErrors[documentId], cause) == cause || isKnown) {
        return;
    }
    if (QFileInfo::exists(previous->getPath())) {
        emit reported(tr("%1 was changed by another program, and cannot be read").arg(name), {cause});
    } else {
        emit reported(tr("%1 has been moved or deleted").arg(name),
                      {tr("File > Link to Map finds it in its new location. Until then, Save keeps your changes in "
                          "the level file.")});
    }
}

void MapLinkController::mergeIntoActiveLevel(LinkedMap current, const UndoLabel& label, const QString& outcome) {
    LevelDocument& document = m_documents.active();
    document.endInteraction();
    const std::shared_ptr<const LinkedMap> previous = getActiveMap();
    const QString levelPath = getValueBasePath(document).isEmpty() ? current.getPath() : getValueBasePath(document);
    const QUuid documentId = document.id();
    const Level snapshot = document.level();
    std::optional<IncomingMerge> merged =
        waitForTask<IncomingMerge>(m_tasks, tr("Reading %1…").arg(getMapName(current)),
                                   [=] { return mergeIncomingMap(snapshot, previous.get(), current, levelPath); });
    // The next check for external changes finds a map that was not merged.
    if (!merged || m_documents.active().id() != documentId || getActiveMap() != previous ||
        document.level() != snapshot) {
        return;
    }
    current = std::move(merged->map);
    std::vector<Diagnostic> warnings = current.warnings;
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        return previous && std::ranges::contains(previous->warnings, warning.message(), &Diagnostic::message);
    });
    const QString mapName = getMapName(current);
    const std::size_t earlierConflictCount = countConflicts(document.level());
    const std::size_t conflictCount = countConflicts(merged->level);
    const int stepCount = document.history().index();
    if (!applyMergedLevel(document, std::move(merged->level), label)) {
        return;
    }
    document.fileState().linkedMap = std::make_shared<const LinkedMap>(std::move(current));
    m_reportedErrors.erase(document.id());
    const bool hasLevelChanged = document.history().index() > stepCount;
    if (hasLevelChanged) {
        m_incomingStepCounts[document.id()] = document.history().index();
    }
    if (hasLevelChanged || !previous || previous->isLoaded()) {
        emit reported(outcome, textsOf(warnings));
    }
    // The answer resolves every conflict, so with earlier ones, such as from git, all are left to the Review panel.
    if (conflictCount > 0 && earlierConflictCount == 0) {
        askAboutConflicts(mapName, conflictCount);
    }
}

void MapLinkController::askAboutConflicts(const QString& mapName, std::size_t conflictCount) {
    LevelDocument& document = m_documents.active();
    const QString question =
        tr("%1 and the level here have both changed the same values, in %n place(s). All other changes have been "
           "merged.\n\nThe map is not written until these are decided.",
           nullptr, static_cast<int>(conflictCount));
    const int answer = m_prompts.choose(question.arg(mapName), {tr("Use the Map's"), tr("Keep Mine"), tr("Review")});
    if (answer <= 1) {
        EditSession session(document);
        const Result<void> resolved = resolveConflicts(session.transaction(), describeConflicts(document.level()),
                                                       answer == 0 ? Resolution::TakeTheirs : Resolution::KeepCurrent);
        if (resolved) {
            session.commitVerbatim(UndoLabel("Resolve conflicts with the map"));
        } else {
            session.cancel();
            m_prompts.showError(tr("The conflicts were not resolved."), textOf(resolved.error()));
        }
    }
    document.markDirty();
}

void MapLinkController::warnIfIncomingChangeWasUndone() {
    const LevelDocument& document = m_documents.active();
    const auto entry = m_incomingStepCounts.find(document.id());
    if (entry != m_incomingStepCounts.end() && document.history().index() < entry->second && getActiveMap()) {
        m_incomingStepCounts.erase(entry);
        emit reported(tr("Undid changes that came from %1").arg(getMapName(*getActiveMap())),
                      {tr("Saving now would remove them from the map. Redo brings them back.")});
    }
}

QString MapLinkController::prepareMapWrite(const QString& levelPath) {
    const std::shared_ptr<const LinkedMap> map = getActiveMap();
    Result<LinkedMap> current = waitForMap(
        map->getPath(), [map]() -> Result<LinkedMap> { return hasMapChanged(*map) ? readLinkedMap(map->link) : *map; });
    if (!current) {
        return capitalised(textOf(current.error()));
    }
    if (current->fileHashes != map->fileHashes) {
        handleMapChange(std::move(current));
    }
    LevelDocument& document = m_documents.active();
    if (countConflicts(document.level()) > 0) {
        return tr("The level has conflicts. Decide them in the Review panel, and save again.");
    }
    const ExportTarget target = getMapAsTarget(*map);
    const Origin& origin = document.origin();
    if (origin.imported || isAgreed(document, target) ||
        isInLevelDirectory(map->getPath(), origin.path.isEmpty() ? levelPath : origin.path)) {
        return {};
    }
    const QString realPath = QDir::toNativeSeparators(getCanonicalPath(map->getPath())).simplified();
    const QString question = tr("%1 is linked to a map outside its own directory:\n\n%2\n\n"
                                "Write your changes there now, and whenever the level is saved?");
    if (!m_prompts.confirm(question.arg(origin.name, realPath), tr("Write Them"))) {
        return tr("You did not allow it to be written.");
    }
    grantWritePermission(document, target);
    return {};
}

bool applyMergedLevel(LevelDocument& document, Level level, const UndoLabel& label) {
    if (level == document.level()) {
        return true;
    }
    const bool wasClean = document.isClean();
    EditSession session(document);
    session.transaction().replaceLevel(std::move(level));
    if (!session.commitVerbatim(label)) {
        return false;
    }
    // An earlier state of the history lacks these changes, so it is no longer the saved one.
    wasClean ? document.markClean() : document.markDirty();
    return true;
}

QString findLevelFileOfMap(const QString& mapPath) {
    if (mapPath.endsWith(".escarp", Qt::CaseInsensitive)) {
        return {};
    }
    if (QString adjacent = findLinkedLevelFile(mapPath); !adjacent.isEmpty()) {
        return adjacent;
    }
    const QString remembered = QSettings().value(getLevelFileSetting(mapPath)).toString();
    return !remembered.isEmpty() && isLevelFileOfMap(remembered, mapPath) ? remembered : QString();
}

void rememberLevelFileOfMap(const QString& mapPath, const QString& levelPath) {
    QSettings().setValue(getLevelFileSetting(mapPath), levelPath);
}

} // namespace escarp
