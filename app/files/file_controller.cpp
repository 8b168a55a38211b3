#include "app/files/file_controller.h"

#include "app/files/file_filters.h"
#include "app/files/level_reading.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/storage/application_formats.h"
#include "app/storage/backups.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "app/storage/paths.h"
#include "app/storage/project/opened_project.h"
#include "app/storage/sample_files.h"

#include "app/tasks/exceptions.h"
#include <QDir>
#include <QScopeGuard>
#include <QSettings>

#include <ranges>

namespace escarp {
namespace {

constexpr const char* recentFilesKey = "recentFiles";

} // namespace

FileController::FileController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts)
    : m_documents(documents), m_tasks(tasks), m_prompts(prompts), m_sharedRules(documents, tasks, prompts),
      m_exports(documents, tasks, prompts), m_mapLinks(documents, tasks, prompts),
      m_saves(documents, tasks, prompts, m_sharedRules, m_exports),
      m_recentFiles(QSettings().value(recentFilesKey).toStringList()) {
    connect(&m_exports, &ExportController::reported, this, &FileController::reported);
    connect(&m_mapLinks, &MapLinkController::reported, this, &FileController::reported);
    connect(&m_saves, &SaveController::reported, this, &FileController::reported);
    connect(&m_saves, &SaveController::saved, this, [this](const QString& path) { remember(path); });
    connect(&m_saves, &SaveController::saved, this, &FileController::saved);
}

void FileController::create(Level level) {
    QStringList taken;
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        const LevelDocument& other = m_documents.at(tab);
        taken << (other.history().count() > 0 || other.isModified() ? other.origin().name : QString());
    }
    QString name = tr("Untitled");
    for (int number = 2; taken.contains(name); ++number) {
        name = tr("Untitled %1").arg(number);
    }
    m_documents.add({std::move(level), {name}});
}

bool FileController::askAndOpen() {
    QStringList patterns;
    for (const Format* const format : getApplicationFormats().listReaders()) {
        patterns << patternsOf(*format);
    }
    patterns << "*.escarp-project";
    patterns.removeDuplicates();
    const QStringList filters = QStringList{tr("All levels") + " (" + patterns.join(' ') + ')'} +
                                filtersWhere([](const Format& format) { return format.read != nullptr; });
    const QString path = m_prompts.askForFileToRead(tr("Open Level"), getDialogDirectory(), filters);
    return !path.isEmpty() && open(path, true);
}

bool FileController::open(const QString& path, bool preview, const Mapping& mapping) {
    if (isProjectPath(path)) {
        emit projectRequested(QFileInfo(path).absoluteFilePath());
        return true;
    }
    const auto bringForward = [this, path, mapping] {
        const int levelTab = m_documents.indexOf(path);
        const int tab = levelTab >= 0 ? levelTab : m_mapLinks.findTabOfMap(path);
        if (tab >= 0) {
            m_documents.activate(tab);
            if (!mapping.empty()) {
                m_mapLinks.setChoices(mapping);
            }
        }
        return tab >= 0;
    };
    const QString whole = QFileInfo(path).absoluteFilePath();
    const QString name = QFileInfo(path).fileName();
    // Nothing if the designer has choices to make first.
    const auto work = [=](WorkProgress&) {
        std::vector<ImportOption> choices;
        const QString linkedLevel = findLevelFileOfMap(whole);
        auto read = catchExceptions(readForEditing, linkedLevel.isEmpty() ? whole : linkedLevel, mapping, &choices);
        const bool isLevelFile = read && !read->contents.origin.imported;
        const bool asks = !choices.empty() && !isLevelFile && (preview || (!read && read.error().code == choiceNeeded));
        return asks ? std::nullopt : std::optional(std::move(read));
    };
    const auto done = [=, this](std::optional<Result<ReadLevel>> read) {
        if (bringForward()) {
            return true;
        }
        if (!read) {
            emit importRequested(whole);
            return false;
        }
        if (read->has_value() || !QFileInfo::exists(whole)) {
            remember(whole, read->has_value());
        }
        const bool taken = take(std::move(*read), name);
        if (taken) {
            emit opened(whole);
        }
        return taken;
    };
    m_documents.active().endInteraction();
    return bringForward() || m_tasks.run(FileTasks::Kind::Open, tr("Opening %1…").arg(name), work, done);
}

bool FileController::openSample(const QString& resourcePath) {
    const QString name = QFileInfo(resourcePath).fileName();
    if (isProjectPath(resourcePath)) {
        // Its files are real ones, so that it can be saved, checked and exported.
        const Result<QString> installedPath = installSampleAssets(resourcePath);
        return installedPath ? open(*installedPath) : take(std::unexpected(installedPath.error()), name);
    }
    Result<ReadLevel> sample = installSampleAssets(resourcePath).and_then([&](const QString& installedPath) {
        return readUnsaved(resourcePath, installedPath, name);
    });
    if (sample) {
        sample->contents.fileState.copyOf.clear();
        sample->contents.level = withTranslatedNames(std::move(sample->contents.level));
    }
    return take(std::move(sample), name);
}

bool FileController::openBackup(const Backup& backup) {
    if (backup.holdsRules()) {
        return restoreRules(backup);
    }
    if (!backup.holdsLevel()) {
        return restoreFile(backup);
    }
    // It is also what Save suggests, so it has no colon or slash.
    const QString name =
        tr("%1 (backup %2).escarp")
            .arg(QFileInfo(backup.original).completeBaseName(), backup.saved.toString("yyyy-MM-dd HH.mm"));
    return m_tasks.run(
        FileTasks::Kind::Open, tr("Opening %1…").arg(name),
        [=](WorkProgress&) { return readUnsaved(backup.file, backup.original, name); },
        [this, name](Result<ReadLevel> read) { return take(std::move(read), name); });
}

bool FileController::restoreRules(const Backup& backup) {
    const auto rules = openRules(backup.file);
    if (!rules) {
        m_prompts.showError(tr("The rules could not be read."), textOf(rules.error()));
        return false;
    }
    emit reported(tr("Restored the rules of %1").arg(QFileInfo(backup.original).fileName()), {});
    return m_documents.active().edit(UndoLabel("Restore rules"), [&](Transaction& edit) -> Result<void> {
        Rules restored = *rules;
        // Closed levels still need the records of deleted entries that the backup does not bring back.
        for (const RuleReplacement& record : edit.level().rules.replacements) {
            if (resolveEntryId(*rules, record) != record.removed) {
                recordReplacement(restored, record);
            }
        }
        edit.setRules(std::move(restored));
        return {};
    });
}

bool FileController::restoreFile(const Backup& backup) {
    const QString path = m_prompts.askForFileToWrite(tr("Restore Backup"), backup.original, {tr("All files (*)")});
    const auto write = [&](const OverwriteOptions& options) {
        return readFile(backup.file).and_then([&](const QByteArray& bytes) {
            return writeOutput(path, bytes.toStdString(), makeDocumentFormat(), options);
        });
    };
    if (path.isEmpty() || !writeWithConsent(m_prompts, tr("The backup was not restored."), write)) {
        return false;
    }
    emit reported(tr("Restored %1").arg(QFileInfo(path).fileName()), {});
    return true;
}

bool FileController::take(Result<ReadLevel> read, const QString& name) {
    if (!read) {
        m_prompts.showError(tr("%1 could not be opened.").arg(name), textOf(read.error()));
        return false;
    }
    const LevelDocument& document = m_documents.add(std::move(read->contents));
    if (const QStringList warnings = textsOf(document.describeReplacements()) + read->warnings; !warnings.empty()) {
        emit reported(tr("Opened %1").arg(name), warnings);
    }
    return true;
}

bool FileController::finishSaving() {
    const QUuid front = m_documents.active().id();
    m_documents.active().endInteraction();
    m_tasks.waitUntilIdle(FileTasks::Kind::Save);
    return m_documents.active().id() == front;
}

bool FileController::save() {
    if (!finishSaving()) {
        return false;
    }
    const Origin origin = m_documents.active().origin();
    const std::shared_ptr<const LinkedMap> map = m_mapLinks.getActiveMap();
    if (origin.path.isEmpty() || (origin.imported && !map)) {
        return saveAs();
    }
    if (origin.imported) {
        return saveWithMap(chooseLinkedLevelPath(map->getPath()), LevelFilePolicy::IfNeeded);
    }
    return map ? saveWithMap(origin.path, LevelFilePolicy::Always) : m_saves.saveTo(origin.path);
}

bool FileController::saveWithMap(const QString& levelPath, LevelFilePolicy policy) {
    const QUuid documentId = m_documents.active().id();
    MapSaveOptions options{.skipReason = m_mapLinks.prepareMapWrite(levelPath)};
    if (m_documents.active().id() != documentId) {
        return false;
    }
    if (options.skipReason.isEmpty()) {
        options.mapPath = m_mapLinks.getActiveMap()->getPath();
        options.levelFile = policy;
    }
    return m_saves.saveTo(levelPath, options);
}

bool FileController::saveAsMap(const QString& mapPath) {
    if (QFileInfo::exists(mapPath) && QFileInfo(mapPath) == QFileInfo(m_mapLinks.getActiveMap()->getPath())) {
        return save();
    }
    const QString levelPath = chooseLinkedLevelPath(mapPath);
    const LevelFilePolicy policy = QFileInfo::exists(levelPath) ? LevelFilePolicy::Always : LevelFilePolicy::IfNeeded;
    return checkNotOpenElsewhere(levelPath) && m_saves.saveTo(levelPath, {.mapPath = mapPath, .levelFile = policy});
}

bool FileController::checkNotOpenElsewhere(const QString& path) {
    const int tab = m_documents.indexOf(path);
    if (tab >= 0 && tab != m_documents.activeIndex()) {
        m_prompts.showError(
            tr("The level was not saved."),
            tr("%1 is open in another tab. Close that first, or choose another name.").arg(QFileInfo(path).fileName()));
        return false;
    }
    return true;
}

bool FileController::saveAs() {
    if (!finishSaving()) {
        return false;
    }
    const std::shared_ptr<const LinkedMap> map = m_mapLinks.getActiveMap();
    const QStringList filters = filtersWhere([&](const Format& format) {
        return format.id == levelFormatId || (map && findUpdateFormat(*map, {}, format.id) != nullptr);
    });
    const QString path = m_prompts.askForFileToWrite(tr("Save Level"), suggestedPath(".escarp"), filters);
    if (path.isEmpty() || !checkNotOpenElsewhere(path)) {
        return false;
    }
    if (map && findUpdateFormat(*map, path) != nullptr) {
        return saveAsMap(path);
    }
    if (!path.endsWith(".escarp", Qt::CaseInsensitive)) {
        m_prompts.showError(tr("The level was not saved."),
                            tr("A level file's name ends in .escarp. For other formats, use File > Export As."));
        return false;
    }
    if (!map) {
        return m_saves.saveTo(path);
    }
    const QString question = tr("Keep %1 linked to %2?\n\nA linked level writes its changes to that map, now and at "
                                "each save. An unlinked one is a complete copy, and leaves the map as it is.");
    const int answer = m_prompts.choose(question.arg(QFileInfo(path).fileName(), QFileInfo(map->getPath()).fileName()),
                                        {tr("Keep Linked"), tr("Unlink"), tr("Cancel")});
    return answer == 0 ? saveWithMap(path, LevelFilePolicy::Always)
                       : answer == 1 && m_saves.saveTo(path, {.unlinks = true});
}

bool FileController::exportAgain() {
    return m_documents.level().settings.exports.empty() ? exportAs() : m_exports.refreshAll();
}

bool FileController::exportAs() {
    return m_exports.addTarget(suggestedPath(".json"));
}

bool FileController::close(int tab) {
    const QUuid front = m_documents.active().id();
    const QUuid closing = m_documents.at(tab).id();
    if (const auto answer = askAboutUnsaved(closing);
        answer == Prompts::Unsaved::Cancel || (answer == Prompts::Unsaved::Save && !saveAndWait(closing))) {
        return false;
    }
    returnTo(front);
    if (const int index = m_documents.indexOf(closing); index >= 0) {
        m_documents.remove(index);
    }
    return true;
}

bool FileController::mayCloseAll() {
    const QUuid front = m_documents.active().id();
    // An export that ends may add a target, which is a change to ask about.
    const auto finishWriting = [this] {
        finishSaving();
        m_tasks.waitUntilIdle(FileTasks::Kind::Export);
    };
    finishWriting();
    std::vector<std::pair<QUuid, RulesDocument::Change>> withdrawn;
    auto restoreRulesChanges = qScopeGuard([&] {
        for (const auto& [id, change] : std::views::reverse(withdrawn)) {
            if (LevelDocument* const document = m_documents.find(id)) {
                document->restoreRulesChanges(change);
            }
        }
    });
    // Saving a level writes its shared rules, so that waits until every discarded change has been taken out of them.
    std::vector<QUuid> deferredSaves;
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        const QUuid id = m_documents.at(tab).id();
        const std::optional<Prompts::Unsaved> answer = askAboutUnsaved(id);
        const std::shared_ptr<RulesDocument> rules = m_documents.active().sharedRules();
        if (answer == Prompts::Unsaved::Discard) {
            withdrawn.emplace_back(id, m_documents.active().withdrawRulesChanges());
        } else if (answer == Prompts::Unsaved::Save && rules && rules->isModified()) {
            deferredSaves.push_back(id);
        } else if (answer == Prompts::Unsaved::Cancel || (answer && !saveAndWait(id))) {
            return false;
        }
    }
    if (!std::ranges::all_of(deferredSaves, [this](QUuid id) { return saveAndWait(id); })) {
        return false;
    }
    restoreRulesChanges.dismiss();
    finishWriting();
    returnTo(front);
    return true;
}

bool FileController::isSaved(QUuid id) {
    finishSaving();
    const LevelDocument* const document = m_documents.find(id);
    return document == nullptr || !document->isModified();
}

std::optional<Prompts::Unsaved> FileController::askAboutUnsaved(QUuid id) {
    if (isSaved(id)) {
        return std::nullopt;
    }
    m_documents.activate(m_documents.indexOf(id));
    return m_prompts.askAboutUnsaved(m_documents.active().origin().name);
}

bool FileController::saveAndWait(QUuid id) {
    returnTo(id);
    return save() && isSaved(id);
}

void FileController::returnTo(QUuid id) {
    if (const int tab = m_documents.indexOf(id); tab >= 0 && tab != m_documents.activeIndex()) {
        m_documents.activate(tab);
    }
}

QString FileController::getDialogDirectory() const {
    const LevelDocument& document = m_documents.active();
    for (const QString& near : {document.origin().path, document.fileState().copyOf, m_recentFiles.value(0)}) {
        if (!near.isEmpty()) {
            return QFileInfo(near).absolutePath();
        }
    }
    return QDir::homePath();
}

QString FileController::suggestedPath(const QString& extension) const {
    return QDir::cleanPath(
        joinPath(getDialogDirectory(),
                 QFileInfo(toFileSystemPath(m_documents.active().origin().name)).completeBaseName() + extension));
}

void FileController::remember(const QString& path, bool keep) {
    QSettings settings; // Read afresh, because another running editor may have added to the list.
    m_recentFiles = settings.value(recentFilesKey).toStringList();
    m_recentFiles.removeAll(path);
    if (keep) {
        m_recentFiles = QStringList{path} + m_recentFiles.mid(0, maxRecentFiles - 1);
    }
    settings.setValue(recentFilesKey, m_recentFiles);
    emit recentFilesChanged();
}

} // namespace escarp
