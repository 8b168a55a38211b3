#include "app/files/save_controller.h"

#include "app/files/agreements.h"
#include "app/files/file_filters.h"
#include "app/files/file_values.h"
#include "app/files/linked_save_report.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/storage/content_hash.h"
#include "app/storage/level_files.h"
#include "app/storage/save_file.h"
#include "core/base/cause.h"
#include "core/edit/definition_changes.h"
#include "core/edit/level_merge.h"

#include <QDir>
#include <QFileInfo>

namespace escarp {

struct SaveController::Request {
    QUuid documentId{};
    QString path{};
    Level level{};       ///< As it is open.
    Level storedLevel{}; ///< As it goes into the file.
    OverwriteOptions overwrite{};
    QByteArray expectedRulesHash{};
    int rulesRevision = 0;
    bool wasClean = false;
    bool hasModifiedRules = false;
    bool writesRules = false;
    bool renamesDefinitions = false;
    std::shared_ptr<const LinkedMap> map{};
    MapSaveOptions mapOptions{};
    QString valueBasePath{};
    bool replacesMap = false;
};

struct SaveController::WrittenFiles {
    SavedFile level{};
    Result<SavedFile> rules{};
    std::optional<LinkedSave> linked{};
    Level mergedLevel{}; ///< `Request::level`, with what writing the map has added, such as the tiles of a terrain.
};

bool SaveController::saveTo(const QString& path, const MapSaveOptions& mapOptions) {
    LevelDocument& document = m_documents.active();
    document.endInteraction();
    m_rules.mergeExternalChanges();
    Request request{document.id(), path, document.level(), forStoringAt(document, path)};
    if (!document.origin().imported && m_documents.indexOf(path) == m_documents.activeIndex()) {
        request.overwrite.sourceHash = document.fileState().savedHash;
    }
    request.map = mapOptions.unlinks ? nullptr : document.fileState().linkedMap;
    request.mapOptions = mapOptions;
    request.valueBasePath = getValueBasePath(document).isEmpty() ? path : getValueBasePath(document);
    request.wasClean = document.isClean();
    request.hasModifiedRules = document.sharedRules() && document.sharedRules()->isModified();
    if (request.hasModifiedRules) {
        request.expectedRulesHash = computeFileHash(toQString(document.level().settings.rulesFile));
        request.rulesRevision = document.sharedRules()->revision();
        request.writesRules = m_rules.confirmWrite(path);
        request.renamesDefinitions =
            std::ranges::contains(listDefinitionChanges(document.sharedRules()->savedRules(), request.level.rules),
                                  DefinitionChange::Action::Rename, &DefinitionChange::action);
    }
    // `QUndoStack` can mark only its current index as clean, so that is done now, and reverted if the save fails.
    document.setSaving(true);
    document.markClean();
    return startTask(request);
}

bool SaveController::startTask(const Request& request) {
    return m_tasks.run(
        FileTasks::Kind::Save,
        tr("Saving %1…")
            .arg(
                QFileInfo(request.mapOptions.mapPath.isEmpty() ? request.path : request.mapOptions.mapPath).fileName()),
        [request](WorkProgress&) { return writeSnapshot(request); },
        [this, request](const Result<WrittenFiles>& written) {
            LevelDocument* const document = m_documents.find(request.documentId);
            return document != nullptr && (written ? handleSuccess(*document, request, *written)
                                                   : handleFailure(*document, request, written.error()));
        });
}

Result<SaveController::WrittenFiles> SaveController::writeLevelFiles(const Request& request) {
    if (!request.map) {
        return serializeLevel(request.storedLevel, request.path)
            .and_then([&](const std::string& bytes) { return saveFile(request.path, bytes, request.overwrite); })
            .transform(
                [&](SavedFile&& file) { return WrittenFiles{.level = std::move(file), .mergedLevel = request.level}; });
    }
    return saveLinkedLevel({.level = request.storedLevel,
                            .levelPath = request.path,
                            .map = request.map,
                            .mapPath = request.mapOptions.mapPath,
                            .levelFile = request.mapOptions.levelFile,
                            .writesSharedRules = request.writesRules || !request.hasModifiedRules,
                            .levelOverwrite = request.overwrite,
                            .replacesMap = request.replacesMap})
        .transform([&](LinkedSave&& saved) {
            WrittenFiles written{.mergedLevel = request.level};
            if (!saved.levelBytes.empty()) {
                written.level = backUpSavedFile(request.path, saved.levelBytes, {});
            }
            if (!request.mapOptions.mapPath.isEmpty()) {
                LinkedMap map = *saved.map;
                written.mergedLevel = mergeWrittenMap(request.level, *request.map, map, request.valueBasePath);
            }
            written.linked = std::move(saved);
            return written;
        });
}

Result<SaveController::WrittenFiles> SaveController::writeSnapshot(const Request& request) {
    const auto writeSharedRules = [&] {
        const QString rulesPath = toQString(request.level.settings.rulesFile);
        return serializeRules(request.level.rules, rulesPath).and_then([&](const std::string& bytes) {
            return saveFile(rulesPath, bytes, {.sourceHash = request.expectedRulesHash});
        });
    };
    // The new rules also read a level with the old ids, but not the reverse, so this order survives a crash.
    const bool writesRulesFirst = request.writesRules && request.renamesDefinitions;
    const Result<SavedFile> earlyRules = writesRulesFirst ? writeSharedRules() : SavedFile();
    if (!earlyRules) {
        return std::unexpected(
            withCause({"rules-not-saved", ESCARP_TR("its shared rules must be saved first")}, earlyRules.error()));
    }
    return writeLevelFiles(request).transform([&](WrittenFiles&& written) {
        written.rules = request.writesRules && !writesRulesFirst ? writeSharedRules() : earlyRules;
        return std::move(written);
    });
}

QString SaveController::finishLinkedSave(LevelDocument& document, const Request& request, const WrittenFiles& written,
                                         QStringList& notes) {
    const LinkedSave& saved = *written.linked;
    Level level = written.mergedLevel;
    if (document.level() != request.level) {
        level = mergeLevels(request.level, document.level(), written.mergedLevel);
        level.settings.conflicts = document.level().settings.conflicts;
    }
    applyMergedLevel(document, std::move(level), UndoLabel("Update from the saved map"));
    document.fileState().linkedMap = saved.map;
    const QString levelName = QFileInfo(request.path).fileName();
    if (!saved.levelBytes.empty()) {
        rememberLevelFileOfMap(saved.map->getPath(), request.path);
    }
    if (!request.mapOptions.mapPath.isEmpty()) {
        grantWritePermission(document, {saved.map->link.path, saved.map->link.format});
    }
    const LinkedSaveReport report =
        describeLinkedSave(saved, levelName, request.mapOptions.levelFile == LevelFilePolicy::IfNeeded,
                           request.mapOptions.skipReason, document.fileState().lossesTold[saved.map->link.path]);
    notes += report.notes;
    return report.outcome;
}

bool SaveController::handleFailure(LevelDocument& document, const Request& request, const Diagnostic& error) {
    const QString question = tr("%1 has been changed by another program since you opened or saved it. Replace it with "
                                "the level here?\n\nThe other version is kept under File > Open Backup.");
    const QString& mapPath = request.mapOptions.mapPath;
    const bool isAboutMap = !mapPath.isEmpty() && toQString(error.location.file) == QDir::toNativeSeparators(mapPath);
    // A change to the linked map since the save began is never replaced. The next save merges it.
    const bool isProtected = error.code == protectedFile && !(isAboutMap && mapPath == request.map->getPath());
    if (isProtected && (request.overwrite.sourceHash && !isAboutMap
                            ? m_prompts.confirm(question.arg(document.origin().name), tr("Replace"))
                            : confirmOverwrite(m_prompts, error))) {
        Request forced = request;
        (isAboutMap ? forced.replacesMap : forced.overwrite.force) = true;
        return startTask(forced);
    }
    if (!request.wasClean) {
        document.markDirty();
    }
    document.setSaving(false);
    if (!isProtected) {
        m_prompts.showError(tr("The level was not saved."), textOf(error));
    }
    return false;
}

bool SaveController::handleSuccess(LevelDocument& document, const Request& request, const WrittenFiles& written) {
    const bool areRulesWritten = request.writesRules && written.rules;
    const bool isComplete = !request.hasModifiedRules || areRulesWritten;
    // Removing the targets from a copy adds a step, which the file already reflects.
    const int savedIndex = document.isClean() ? document.history().index() + 1 : -1;
    QStringList notes = textsOf(written.level.warnings) + m_exports.leaveTargetsIfCopiedTo(document, request.path);
    if (document.history().index() == savedIndex) {
        document.markClean();
    }
    const auto rules = m_documents.project().findRules(toQString(request.level.settings.rulesFile));
    if (rules && areRulesWritten) {
        rules->setDiskHash(written.rules->contentHash);
        rules->markSaved(request.level.rules, request.rulesRevision);
    }
    const bool isOnlyMap = written.linked && written.linked->levelBytes.empty();
    const QString path = isOnlyMap ? request.mapOptions.mapPath : request.path;
    retainValueBasePath(document, path);
    document.setSavedFile({QFileInfo(path).fileName(), path, isOnlyMap}, written.level.contentHash);
    if (request.mapOptions.unlinks) {
        document.fileState().linkedMap.reset();
    }
    const QString outcome = written.linked ? finishLinkedSave(document, request, written, notes)
                                           : tr("Saved %1").arg(document.origin().name);
    document.setSaving(false);
    renewAgreements(document);
    emit saved(path);

    if (!isComplete) {
        notes << tr("Your changes to the shared rules are not saved yet.");
    }
    emit reported(outcome, notes);
    if (!written.rules) {
        m_prompts.showError(tr("The shared rules were not saved."), textOf(written.rules.error()));
    } else if (isComplete) {
        m_exports.refreshAfterSave(document, written.mergedLevel, outcome, notes);
    }
    return isComplete;
}

} // namespace escarp
