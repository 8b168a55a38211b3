#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/files/project_exporter.h"
#include "app/localization/localization.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/new_level.h"

#include <QDir>

namespace escarp {

std::vector<ActionSpec> fileActions(FileController& files, const DocumentManager& documents, NewLevel& newLevel,
                                    ProjectExporter& projectExporter, const std::function<void()>& quit) {
    const auto exportLevel = [&] {
        if (!projectExporter.exportActiveLevel() || !documents.level().settings.exports.empty()) {
            files.exportAgain();
        }
    };
    std::vector<ActionSpec> actions{
        {"file.new", ActionTable::tr("New Level…"), "note_add", {"Ctrl+N"}, [&] { newLevel.setOpen(true); }},
        {"file.open", ActionTable::tr("Open…"), "folder_open", {"Ctrl+O"}, [&] { files.askAndOpen(); }},
        {"file.save", ActionTable::tr("Save"), "save", {"Ctrl+S"}, [&] { files.save(); }},
        {"file.saveAs", ActionTable::tr("Save As…"), "save_as", {"Ctrl+Shift+S"}, [&] { files.saveAs(); }},
        {"file.linkMap",
         ActionTable::tr("Link to Map…"),
         "link",
         {},
         [&] { files.mapLinks().askAndLink(files.getDialogDirectory()); }},
        {.id = "file.unlinkMap",
         .text = ActionTable::tr("Unlink from Map"),
         .icon = "link_off",
         .run = [&] { files.mapLinks().askAndUnlink(); },
         .isEnabled = [&] { return files.mapLinks().getActiveMap() != nullptr; },
         .currentText =
             [&] {
                 const auto map = files.mapLinks().getActiveMap();
                 return map ? ActionTable::tr("Unlink from %1").arg(QFileInfo(map->getPath()).fileName())
                            : ActionTable::tr("Unlink from Map");
             }},
        {"file.export", ActionTable::tr("Export"), "ios_share", {"Ctrl+E"}, exportLevel},
        {"file.exportAs", ActionTable::tr("Export As…"), {}, {"Ctrl+Shift+E"}, [&] { files.exportAs(); }},
        {"file.close", ActionTable::tr("Close"), "close", {"Ctrl+W"}, [&] { files.close(documents.activeIndex()); }},
        {"file.quit", ActionTable::tr("Quit"), {}, {"Ctrl+Q"}, quit},
    };

    for (int index = 0; index < FileController::maxRecentFiles; ++index) {
        const auto path = [&files, index] { return files.recentFiles().value(index); };
        actions.push_back({.id = QString("file.recent.%1").arg(index),
                           .text = {},
                           .run = [&files, path] { files.open(path(), true); },
                           .isEnabled = [path] { return !path().isEmpty(); },
                           .currentText = [path] { return QDir::toNativeSeparators(path()); }});
    }
    const QDir sampleDirectory(":/samples");
    for (const QFileInfo& sample :
         sampleDirectory.entryInfoList({"*.escarp"}, QDir::Files, QDir::Name) +
             QDir(":/samples/campaign").entryInfoList({"*.escarp-project"}, QDir::Files, QDir::Name)) {
        actions.push_back({.id = "file.sample." + sample.baseName(),
                           .text = builtInText(capitalised(sample.baseName().replace('-', ' ')).toStdString()),
                           .run = [&files, path = sample.filePath()] { files.openSample(path); }});
    }
    return actions;
}

} // namespace escarp
