#include "app/files/recovery.h"

#include "app/files/file_controller.h"
#include "app/files/recovery_copy.h"
#include "app/localization/localization.h"
#include "app/storage/user_directories.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include "app/tasks/exceptions.h"
#include <utility>

namespace escarp {
namespace {

using namespace std::chrono_literals;
/// From an edit to the snapshot. With the writing of that and of the one before, it must stay under five seconds.
constexpr auto recoveryDelay = 1500ms;
/// From a failure to the next try.
constexpr auto recoveryRetry = 5s;

/// ID.NAME.escarp, so that the copies can be offered without being read.
QString recoveryName(const LevelDocument& document) {
    constexpr int longest = 48;
    const QString name =
        document.origin().name.left(longest).replace(QRegularExpression(R"([/\\:*?"<>|\x00-\x1f])"), "_");
    return document.id().toString(QUuid::Id128) + '.' + name + ".escarp";
}

bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0); // Stale only once its editor has gone.
    return lock.tryLock(0);
}

} // namespace

Recovery::Recovery(DocumentManager& documents, FileController& files)
    : m_documents(documents), m_files(files), m_tasks(documents) {
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Recovery::catchUp);
    connect(&documents, &DocumentManager::tabsChanged, this, &Recovery::schedule);
}

void Recovery::schedule() {
    std::size_t needed = 0;
    bool stale = false;
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        if (const LevelDocument& document = m_documents.at(tab); document.isModified()) {
            const auto copy = m_copies.find(document.id());
            needed += copy != m_copies.end() ? 1 : 0;
            stale |= copy == m_copies.end() || copy->second.revision != document.revision();
        }
    }
    // The copy of a level that has been saved or closed goes at once, or a crash would offer it over newer work.
    if (needed < m_copies.size() && !m_tasks.isBusy()) {
        m_due.start(0);
    } else if (stale && !m_due.isActive()) {
        m_due.start(m_failing ? recoveryRetry : recoveryDelay);
    }
}

void Recovery::catchUp() {
    if (m_tasks.isBusy()) {
        m_due.start(100ms);
        return;
    }
    struct Writing {
        QUuid id;
        Copy copy;
        DocumentContents snapshot;
        Result<void> outcome{};
    };
    std::erase_if(m_copies, [&](const auto& entry) {
        const int tab = m_documents.indexOf(entry.first);
        const bool needless = tab < 0 || !m_documents.at(tab).isModified();
        if (needless) {
            QFile::remove(entry.second.file);
        }
        return needless;
    });
    std::vector<Writing> writings;
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        const LevelDocument& document = m_documents.at(tab);
        const auto copy = m_copies.find(document.id());
        if (document.isModified() && (copy == m_copies.end() || copy->second.revision != document.revision())) {
            DocumentContents snapshot{document.committedLevel(), document.origin(), document.fileState()};
            if (document.sharedRules()) {
                snapshot.savedRules = document.sharedRules()->savedRules();
            }
            writings.push_back({document.id(),
                                {acquireOwnDirectory() + '/' + recoveryName(document), document.revision()},
                                std::move(snapshot)});
        }
    }
    if (writings.empty()) {
        return;
    }
    const auto work = [writings](WorkProgress&) mutable {
        for (Writing& writing : writings) {
            writing.outcome = catchExceptions(writeRecoveryCopy, std::move(writing.snapshot), writing.copy.file);
        }
        return std::move(writings);
    };
    m_tasks.restart(work, [this](const std::vector<Writing>& written) {
        const bool wasFailing = std::exchange(m_failing, false);
        for (const Writing& writing : written) {
            if (writing.outcome) {
                const QString former = std::exchange(m_copies[writing.id], writing.copy).file;
                if (!former.isEmpty() && former != writing.copy.file) {
                    QFile::remove(former);
                }
            } else if (!std::exchange(m_failing, true) && !wasFailing) {
                m_files.reportOutcome(tr("Unsaved changes would not survive a crash"),
                                      {textOf(writing.outcome.error())});
            }
        }
        schedule();
    });
}

QString Recovery::acquireOwnDirectory() {
    QString folder = getPrivateDirectory("recovery") + '/' + m_id.toString(QUuid::Id128);
    // The lock comes first, so that no other editor ever finds the folder without one.
    if ((m_lock && m_lock->isLocked()) || takeLock(m_lock.emplace(folder + ".lock"))) {
        QDir().mkpath(folder);
    }
    return folder;
}

QFileInfoList Recovery::claimOrphans() {
    QFileInfoList files;
    for (const QFileInfo& folder :
         QDir(getPrivateDirectory("recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const bool orphaned = takeLock(m_orphanLocks.emplace_back(folder.filePath() + ".lock"));
        QDir inside(folder.filePath());
        const QFileInfoList copies = orphaned ? inside.entryInfoList({"*.escarp"}, QDir::Files) : QFileInfoList();
        if (orphaned && copies.isEmpty()) {
            inside.removeRecursively();
        }
        if (copies.isEmpty()) {
            m_orphanLocks.pop_back();
        }
        files += copies;
    }
    std::ranges::sort(files, {}, [](const QFileInfo& file) { return file.lastModified(); });
    return files;
}

void Recovery::offer() {
    const QFileInfoList files = claimOrphans();
    if (files.isEmpty()) {
        return;
    }
    const auto nameIn = [](const QFileInfo& file) { return file.completeBaseName().section('.', 1); };
    QStringList lines;
    for (const QFileInfo& file : files) {
        lines << tr("%1, as of %2").arg(nameIn(file), QLocale().toString(file.lastModified(), QLocale::ShortFormat));
    }
    Prompts& prompts = m_files.prompts();
    const QString question = tr("Escarp was stopped before these levels were saved:\n\n%1\n\n"
                                "Recovering opens them with their changes. It writes over nothing until you save.");
    enum Answer { Recover, Discard, Later };
    const int answer = prompts.choose(question.arg(lines.join('\n')), {tr("Recover"), tr("Discard"), tr("Later")});
    for (const QFileInfo& file : files) {
        const QString path = file.filePath();
        if (answer == Discard && !QFile::moveToTrash(path)) {
            QFile::remove(path);
        } else if (answer == Recover) {
            m_files.tasks().run(
                FileTasks::Kind::Open, tr("Recovering %1…").arg(nameIn(file)),
                [path](WorkProgress&) { return readRecoveryCopy(path); },
                [this, &prompts, path, name = nameIn(file)](Result<DocumentContents> read) {
                    read ? restore(std::move(*read), path)
                         : prompts.showError(tr("%1 could not be recovered.").arg(name), textOf(read.error()));
                    return read.has_value();
                });
        }
    }
    if (answer != Recover) {
        m_orphanLocks.clear();
    }
}

void Recovery::restore(DocumentContents contents, const QString& file) {
    const int tab = m_documents.indexOf(contents.origin.path);
    const bool replacesTab = tab >= 0 && !m_documents.at(tab).hasUnsavedEdits();
    if (replacesTab) {
        m_documents.activate(tab);
    } else if (tab >= 0) {
        contents.fileState.copyOf = std::exchange(contents.origin.path, {});
    }
    const bool sharedItsRules = !contents.level.settings.rulesFile.empty();
    LevelDocument& document =
        replacesTab ? m_documents.reloadActive(std::move(contents)) : m_documents.add(std::move(contents));
    document.markDirty();
    m_copies[document.id()] = {file}; // It stays until this editor has a copy of its own.
    if (sharedItsRules && !document.sharedRules()) {
        m_files.reportOutcome(
            tr("%1 now has its own copy of the rules").arg(document.origin().name),
            {tr("Its recovered changes to the shared rules clash with those of another open level.")});
    }
}

void Recovery::closeDown() {
    m_documents.disconnect(this);
    m_tasks.waitForResult();
    m_due.stop();
    for (const auto& [id, copy] : std::exchange(m_copies, {})) {
        QFile::remove(copy.file);
    }
    if (m_lock) {
        QDir().rmdir(acquireOwnDirectory());
    }
}

} // namespace escarp
