#include "app/panels/baseline_picker.h"

#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/files/file_filters.h"
#include "app/localization/localization.h"
#include "app/panels/level_comparison.h"
#include "app/storage/backups.h"
#include "app/storage/export_targets.h"
#include "app/storage/level_files.h"
#include "app/storage/level_versions.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace escarp {
namespace {

bool hasGitAncestor(const QString& path) {
    QDir directory = QFileInfo(QFileInfo(path).canonicalFilePath()).dir();
    while (!directory.exists(".git")) {
        if (directory.isRoot() || !directory.cdUp()) {
            return false;
        }
    }
    return true;
}

} // namespace

BaselinePicker::BaselinePicker(DocumentManager& documents, FileController& files, LevelComparison& comparison)
    : m_documents(documents), m_files(files), m_comparison(comparison), m_listTasks(documents), m_loadTasks(documents) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] { setOpen(false); });
}

void BaselinePicker::setOpen(bool isOpen) {
    if (std::exchange(m_isOpen, isOpen) == isOpen) {
        return;
    }
    m_listTasks.cancel();
    m_revisions.clear();
    m_gitError.clear();
    const QString path = isOpen ? m_documents.active().origin().path : QString();
    if (!path.isEmpty() && !hasGitAncestor(path)) {
        m_gitError = tr("The level is not in a git repository, so there are no commits to list.");
    } else if (!path.isEmpty()) {
        m_listTasks.restart([path](WorkProgress& /*progress*/) { return listRevisions(path); },
                            [this](const Result<std::vector<GitRevision>>& revisions) {
                                m_revisions = revisions.value_or(std::vector<GitRevision>());
                                m_gitError = revisions ? QString() : capitalised(messageOf(revisions.error()));
                                m_versions.invalidate();
                                emit changed();
                            });
    }
    emit changed();
}

FilterListModel::Entries BaselinePicker::createEntries() {
    FilterListModel::Entries entries;
    const auto addEntry = [&](const QString& name, const QString& detail, const char* glyph,
                              std::function<void()> run) {
        entries.push_back({.name = name, .detail = detail, .glyph = glyph, .pick = [this, action = std::move(run)] {
                               setOpen(false);
                               QTimer::singleShot(0, this, action); // From the event loop, since it may open a dialog.
                           }});
    };
    const auto addVersion = [&](const QString& name, const QString& detail, const char* glyph,
                                const std::function<Result<LevelVersion>()>& open) {
        addEntry(name, detail, glyph, [this, name, open] { loadBaseline(name, open); });
    };
    const auto formatTime = [](const QDateTime& time) { return time.toString("yyyy-MM-dd  HH:mm"); };
    const QString path = m_documents.active().origin().path;
    if (!path.isEmpty()) {
        addVersion(tr("The saved file"), QFileInfo(path).fileName(), "save",
                   [path] { return openVersion(path, path); });
    }
    addEntry(tr("Another file…"), {}, "folder_open", [this] { pickFile(); });
    if (!m_revisions.empty()) {
        addEntry(tr("Another git revision…"), {}, "tag", [this] { pickRevisionByName(); });
    }
    for (const GitRevision& revision : m_revisions) {
        addVersion(revision.name + "  " + revision.subject, revision.author + "   " + formatTime(revision.time),
                   revision.isBranch ? "call_split" : "commit",
                   [revision] { return openRevision(revision.path, revision.name); });
    }
    for (const Backup& backup : path.isEmpty() ? std::vector<Backup>() : allBackups()) {
        if (backup.original == backupKeyOf(path)) {
            addVersion(tr("Backup of %1").arg(backup.saved.toString("yyyy-MM-dd HH:mm:ss")), {}, "restore",
                       [file = backup.file, path] { return openVersion(file, path); });
        }
    }
    return entries;
}

void BaselinePicker::pickFile() {
    QStringList filters = filtersWhere([](const Format& format) { return format.read != nullptr; });
    filters << tr("All files (*)");
    const QString file = m_files.prompts().askForFileToRead(tr("Compare With"), m_files.getDialogDirectory(), filters);
    if (!file.isEmpty()) {
        loadBaseline(QFileInfo(file).fileName(), [file] { return openVersion(file, file); });
    }
}

void BaselinePicker::pickRevisionByName() {
    const QString revision =
        m_files.prompts().askForText(tr("Compare With"), tr("A commit, branch or tag, such as HEAD~2")).trimmed();
    if (!revision.isEmpty()) {
        loadBaseline(revision,
                     [path = m_documents.active().origin().path, revision] { return openRevision(path, revision); });
    }
}

void BaselinePicker::loadBaseline(const QString& name, std::function<Result<LevelVersion>()> openBaseline) {
    const auto load = [open = std::move(openBaseline), level = m_documents.level(),
                       ownPath = m_documents.active().origin().path](WorkProgress& /*progress*/) {
        return open().and_then([&](LevelVersion&& version) -> Result<Level> {
            if (version.isRulesFile || version.isEmptyFile) {
                return failure("not-comparable", ESCARP_TR("this file holds no level"));
            }
            const QString path = ownPath.isEmpty() ? version.path : ownPath;
            alignPaths(version, level, path);
            if (version.rulesError) {
                return std::unexpected(*version.rulesError);
            }
            if (std::string& file = version.level.settings.rulesFile; !file.empty()) {
                file = rulesPathOf(file, version.path).toStdString();
            }
            anchorTargets(version.level, path);
            return std::move(version.level);
        });
    };
    m_loadTasks.restart(load, [this, name, tabId = m_comparison.getActiveTabId()](Result<Level> level) {
        if (level) {
            m_comparison.setBaseline(tabId, std::move(*level), name);
        } else {
            m_documents.reportError(tr("Cannot compare with %1: %2").arg(name, textOf(level.error())));
        }
    });
}

void BaselinePicker::setUpGit() {
    const QString headline = tr("Git merging was not set up");
    Prompts& prompts = m_files.prompts();
    QString program = QStandardPaths::findExecutable("escarp-cli", {QCoreApplication::applicationDirPath()});
    program = program.isEmpty() ? QStandardPaths::findExecutable("escarp-cli") : program;
    if (program.isEmpty()) {
        prompts.showError(headline, tr("escarp-cli is neither beside the editor nor on the PATH."));
        return;
    }
    const Result<QString> tree = findWorkingTree(QFileInfo(m_documents.active().origin().path).path());
    if (tree && !prompts.confirm(tr("Let git merge levels and rules with Escarp in %1? This changes the repository's "
                                    "configuration and its .gitattributes.")
                                     .arg(*tree),
                                 tr("Set Up"))) {
        return;
    }
    if (const auto result = tree.and_then([&](const QString& path) { return installMergeDriver(path, program); })) {
        m_files.reportOutcome(
            tr("Git now merges levels with Escarp. Commit %1, and repeat this in every other clone.").arg(*result));
    } else {
        prompts.showError(headline, capitalised(textOf(result.error())));
    }
}

} // namespace escarp
