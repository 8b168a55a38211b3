#include "app/panels/list_entries.h"

#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/panels/actions/action_table.h"

#include "app/localization/localization.h"
#include "app/panels/window_layout.h"
#include "app/storage/backups.h"

#include <QDir>

namespace escarp {

FilterListModel::Entries historyEntries(DocumentManager& documents) {
    const QUndoStack& history = documents.active().history();
    FilterListModel::Entries entries;
    for (int step = 0; step <= history.count(); ++step) {
        const bool saved = step == history.cleanIndex() && !documents.active().origin().path.isEmpty();
        entries.push_back({.name = step == 0 ? FilterListModel::tr("As opened") : documents.active().stepText(step - 1),
                           .detail = saved ? FilterListModel::tr("saved") : QString(),
                           .glyph = step == 0 ? "folder_open" : "edit",
                           .current = step == history.index(),
                           .dimmed = step > history.index(),
                           .pick = [&documents, step] { documents.setHistoryIndex(step); }});
    }
    return entries;
}

FilterListModel::Entries commandEntries(const ActionTable& actions, WindowLayout& layout) {
    FilterListModel::Entries entries;
    for (EditorAction* const action : actions.list()) {
        if (action->isEnabled() && action->id() != "window.commands") {
            entries.push_back(
                {.name = action->opensFile() ? FilterListModel::tr("Open %1").arg(action->text()) : action->text(),
                 .detail = action->keyText(),
                 .glyph = action->isChecked() ? "check" : action->icon(),
                 .keywords = action->id(),
                 .pick = [action, &layout] {
                     layout.set(&WindowLayout::commandsOpen, false);
                     action->trigger();
                 }});
        }
    }
    return entries;
}

FilterListModel::Entries recentEntries(const FileController& files, const ActionTable& actions) {
    FilterListModel::Entries entries;
    for (const QString& path : files.recentFiles()) {
        EditorAction* const action = actions.find(QString("file.recent.%1").arg(entries.size()));
        entries.push_back({.name = QFileInfo(path).fileName(),
                           .detail = QDir::toNativeSeparators(QFileInfo(path).path()),
                           .glyph = "description",
                           .pick = [action] { action->trigger(); }});
    }
    return entries;
}

FilterListModel::Entries backupEntries(const DocumentManager& documents, FileController& files, WindowLayout& layout) {
    const QStringList own{backupKeyOf(documents.active().origin().path),
                          backupKeyOf(toQString(documents.level().settings.rulesFile))};
    FilterListModel::Entries entries;
    FilterListModel::Entries others;
    for (const Backup& backup : allBackups()) {
        const bool isOwn = own.contains(backup.original);
        if (!isOwn && backup.holdsRules()) {
            continue;
        }
        const QFileInfo file(backup.original);
        const QString time = backup.saved.toString("yyyy-MM-dd  HH:mm:ss");
        (isOwn ? entries : others)
            .push_back({.name = time + "    " + file.fileName(),
                        .detail = QDir::toNativeSeparators(file.path()),
                        .glyph = backup.holdsRules() ? "tune" : "description",
                        .pick = [&files, &layout, backup] {
                            layout.set(&WindowLayout::backupsOpen, false);
                            // From the event loop, because it may wait on a message.
                            QTimer::singleShot(0, &files, [&files, backup] { files.openBackup(backup); });
                        }});
    }
    std::ranges::move(others, std::back_inserter(entries));
    return entries;
}

} // namespace escarp
