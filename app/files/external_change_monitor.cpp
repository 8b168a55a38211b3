#include "app/files/external_change_monitor.h"

#include "app/files/file_controller.h"
#include "app/files/file_filters.h"
#include "app/files/level_reading.h"
#include "app/localization/localization.h"
#include "app/storage/backups.h"
#include "app/storage/content_hash.h"
#include "app/storage/level_files.h"

#include <QFileInfo>

namespace escarp {

struct ExternalChangeMonitor::CheckResult {
    QUuid documentId{};
    Paths paths{};
    QByteArray savedHash{}; ///< Of the document, when the check began.
    QByteArray levelHash{};
    QByteArray rulesHash{};
    std::optional<Result<ReadLevel>> read{};        ///< Only if the level file has changed since the last check.
    std::shared_ptr<const LinkedMap> previousMap{}; ///< Of the document, when the check began.
    std::optional<Result<LinkedMap>> map{};         ///< Only if it differs from `previousMap`.
};

ExternalChangeMonitor::ExternalChangeMonitor(DocumentManager& documents, FileController& files)
    : m_documents(documents), m_files(files) {
    m_checkTimer.setSingleShot(true);
    connect(&m_checkTimer, &QTimer::timeout, this, &ExternalChangeMonitor::startCheck);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ExternalChangeMonitor::scheduleCheck);
    // A missing file can be watched only through its directory.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ExternalChangeMonitor::scheduleCheck);
    connect(&documents, &DocumentManager::stateChanged, this, [this] {
        if (getActivePaths() != m_watchedPaths) {
            updateWatcher();
            m_checkTimer.start(0);
        }
    });
}

void ExternalChangeMonitor::scheduleCheck() {
    constexpr int debounceMs = 200;
    m_checkTimer.start(debounceMs);
}

ExternalChangeMonitor::Paths ExternalChangeMonitor::getActivePaths() const {
    const Origin& origin = m_documents.active().origin();
    Paths paths{origin.imported ? QString() : origin.path, toQString(m_documents.level().settings.rulesFile)};
    if (const std::shared_ptr<const LinkedMap>& map = m_documents.active().fileState().linkedMap) {
        paths.mapFiles << map->getPath();
        for (const auto& [path, hash] : map->fileHashes) {
            // A reader probes for optional files up to the root. Watching for those would mean watching busy
            // directories.
            if (hash != 0) {
                paths.mapFiles << path;
            }
        }
        paths.mapFiles.removeDuplicates();
    }
    return paths;
}

void ExternalChangeMonitor::updateWatcher() {
    m_watchedPaths = getActivePaths();
    // A watch stays with a file that has been replaced, so all are added again.
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(watched);
    }
    for (QString path : QStringList{m_watchedPaths.level, m_watchedPaths.rules} + m_watchedPaths.mapFiles) {
        while (!path.isEmpty() && !QFileInfo::exists(path) && QFileInfo(path).path() != path) {
            path = QFileInfo(path).path();
        }
        if (!path.isEmpty()) {
            m_watcher.addPath(path);
        }
    }
}

void ExternalChangeMonitor::startCheck() {
    if (m_files.tasks().isBusy(FileTasks::Kind::Check)) {
        scheduleCheck();
        return;
    }
    updateWatcher();
    if (m_watchedPaths == Paths{}) {
        return;
    }
    const LevelDocument& document = m_documents.active();
    const auto work = [initial = CheckResult{.documentId = document.id(),
                                             .paths = m_watchedPaths,
                                             .savedHash = document.fileState().savedHash,
                                             .previousMap = document.fileState().linkedMap},
                       diskHash = document.fileState().diskHash](WorkProgress&) {
        CheckResult result = initial;
        result.levelHash = result.paths.level.isEmpty() ? result.savedHash : computeFileHash(result.paths.level);
        result.rulesHash = computeFileHash(result.paths.rules);
        if (result.levelHash != result.savedHash && result.levelHash != diskHash) {
            result.read = readForEditing(result.paths.level);
        }
        if (result.previousMap && hasMapChanged(*result.previousMap)) {
            result.map = readLinkedMap(result.previousMap->link);
        }
        return result;
    };
    m_files.tasks().run(FileTasks::Kind::Check, {}, work, [this](CheckResult result) {
        handleResult(std::move(result));
        return true;
    });
}

void ExternalChangeMonitor::handleResult(CheckResult result) {
    LevelDocument& document = m_documents.active();
    const std::shared_ptr<RulesDocument> rules = document.sharedRules();
    const bool hasLevelChanged = result.levelHash != document.fileState().diskHash;
    const bool haveRulesChanged = rules && result.rulesHash != rules->diskHash();
    if (!hasLevelChanged && !haveRulesChanged && !result.map) {
        return;
    }
    if (result.documentId != document.id() || result.paths != getActivePaths() ||
        result.savedHash != document.fileState().savedHash || result.previousMap != document.fileState().linkedMap ||
        m_files.tasks().isBusy(FileTasks::Kind::Save)) {
        scheduleCheck();
        return;
    }
    if (document.isEditing()) {
        // Uncommitted changes count as unsaved, and may yet be cancelled.
        constexpr int retryMs = 1000;
        m_checkTimer.start(retryMs);
        return;
    }
    if (hasLevelChanged) {
        document.setDiskHash(result.levelHash);
        if (result.read && handleLevelChange(result)) {
            return;
        }
    }
    if (haveRulesChanged && rules == m_documents.active().sharedRules()) {
        rules->setDiskHash(result.rulesHash);
        handleRulesChange();
    }
    if (result.map && result.previousMap == m_documents.active().fileState().linkedMap) {
        m_files.mapLinks().handleMapChange(std::move(*result.map));
    }
}

bool ExternalChangeMonitor::handleLevelChange(CheckResult& result) {
    const QString name = m_documents.active().origin().name;
    Result<ReadLevel>& read = *result.read;
    if (!QFileInfo::exists(result.paths.level)) {
        m_files.reportOutcome(tr("%1 has been moved or deleted").arg(name), {tr("Saving writes it again.")});
        return false;
    }
    if (!read || read->contents.origin.imported) {
        m_files.reportOutcome(tr("%1 was changed by another program, and cannot be reloaded").arg(name),
                              {read ? tr("It is no longer a level file.") : textOf(read.error())});
        return false;
    }
    if (m_documents.active().hasUnsavedEdits()) {
        const QString question = tr("%1 has been changed by another program, and has unsaved changes here.\n\n"
                                    "If you reload it, your version is kept under File > Open Backup.");
        if (m_files.prompts().choose(question.arg(name), {tr("Reload"), tr("Keep Mine")}) != 0 ||
            !backUpUnsavedLevel() || result.documentId != m_documents.active().id()) {
            return false;
        }
    }
    read->contents.fileState.targetsAgreed = m_documents.active().fileState().targetsAgreed;
    const LevelDocument& document = m_documents.reloadActive(std::move(read->contents));
    m_files.reportOutcome(tr("Reloaded %1").arg(name), textsOf(document.describeReplacements()) + read->warnings);
    scheduleCheck(); // The file may have changed again while the dialog was open.
    return true;
}

bool ExternalChangeMonitor::backUpUnsavedLevel() {
    const LevelDocument& document = m_documents.active();
    Level level = forStoringAt(document, document.origin().path);
    if (document.sharedRules() && document.sharedRules()->isModified()) {
        level.settings.rulesFile.clear();
    }
    Result<void> outcome;
    m_files.tasks().run(
        FileTasks::Kind::Save, tr("Reloading %1…").arg(document.origin().name),
        [level, path = document.origin().path, map = document.fileState().linkedMap](WorkProgress&) {
            Level stored = level;
            const Result<void> attached = map ? attachMapLink(stored, *map, path) : Result<void>();
            return attached.and_then([&] { return serializeLevel(stored, path); })
                .and_then([&](const std::string& bytes) {
                    return keepBackup(path, bytes, computeContentHash(bytes)).transform([](const QString&) {});
                });
        },
        [&](const Result<void>& result) { return (outcome = result).has_value(); });
    m_files.tasks().waitUntilIdle(FileTasks::Kind::Save);
    if (!outcome) {
        m_files.prompts().showError(tr("The level was not reloaded, because your version could not be kept."),
                                    textOf(outcome.error()));
    }
    return outcome.has_value();
}

void ExternalChangeMonitor::handleRulesChange() {
    const std::shared_ptr<RulesDocument> rules = m_documents.active().sharedRules();
    const QString name = QFileInfo(rules->path()).fileName();
    const auto fileRules = openRules(rules->path());
    if (!fileRules) {
        m_files.reportOutcome(tr("%1 cannot be reloaded, so the rules here stay as they are").arg(name),
                              {textOf(fileRules.error())});
        return;
    }
    if (*fileRules == rules->savedRules()) {
        return;
    }
    const QString outcome = tr("Reloaded %1").arg(name);
    if (rules->canMergeExternalRules(*fileRules)) {
        m_files.reportOutcome(outcome, {}); // First, so that a level's warning about a deleted entry replaces it.
        rules->mergeExternalRules(*fileRules);
        return;
    }
    const QString question = tr("The shared rules in %1 have been changed, in a way that clashes with your unsaved "
                                "changes to them.\n\nIf you reload them, Undo brings yours back.");
    if (m_files.prompts().choose(question.arg(name), {tr("Reload"), tr("Keep Mine")}) == 0 &&
        rules == m_documents.active().sharedRules()) {
        m_files.reportOutcome(outcome, {});
        m_documents.active().edit(UndoLabel("Reload rules"), [&](Transaction& edit) -> Result<void> {
            edit.setRules(*fileRules);
            return {};
        });
        rules->markSaved(*fileRules, rules->revision());
    }
}

} // namespace escarp
