#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/files/file_filters.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/forms/rule_changes.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"

#include <QDir>

namespace escarp {
namespace {

void importCostFile(DocumentManager& documents, FileController& files) {
    const QString path =
        files.prompts().askForFileToRead(ActionTable::tr("Import Cost Table"), files.getDialogDirectory(),
                                         {ActionTable::tr("Tables") + " (*.csv *.tsv *.txt)"});
    if (path.isEmpty()) {
        return;
    }
    const auto imported = openCosts(path, documents.level().rules);
    if (!imported) {
        files.prompts().showError(ActionTable::tr("The cost table was not imported."), textOf(imported.error()));
    } else if (changeRules(documents, UndoLabel("Import cost table"), [&](Rules& rules) -> Result<void> {
                   rules = imported->rules;
                   return {};
               })) {
        files.reportOutcome(ActionTable::tr("Imported %1").arg(QFileInfo(path).fileName()), textsOf(imported->notes));
    }
}

void exportCostFile(const DocumentManager& documents, FileController& files) {
    const QString path = files.prompts().askForFileToWrite(ActionTable::tr("Export Cost Table"),
                                                           QDir(files.getDialogDirectory()).filePath("costs.csv"),
                                                           {ActionTable::tr("Cost table") + " (*.csv)"});
    if (path.isEmpty()) {
        return;
    }
    const auto write = [&](const OverwriteOptions& options) {
        return writeLevel(documents.level(), path, {"csv-costs", {}, options});
    };
    if (writeWithConsent(files.prompts(), ActionTable::tr("The cost table was not exported."), write)) {
        files.reportOutcome(ActionTable::tr("Exported %1").arg(QFileInfo(path).fileName()), {});
    }
}

} // namespace

std::vector<ActionSpec> costActions(DocumentManager& documents, FileController& files) {
    return {{"rules.importCosts",
             ActionTable::tr("Import Cost Table…"),
             "table_view",
             {},
             [&] { importCostFile(documents, files); }},
            {"rules.exportCosts", ActionTable::tr("Export Cost Table…"), {}, {}, [&] {
                 exportCostFile(documents, files);
             }}};
}

} // namespace escarp
