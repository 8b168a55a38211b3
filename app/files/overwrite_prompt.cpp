#include "app/files/overwrite_prompt.h"

#include "app/localization/localization.h"

#include <QFileInfo>

namespace escarp {

bool confirmOverwrite(Prompts& prompts, Diagnostic conflict) {
    const QString name = QFileInfo(toQString(conflict.location.file)).fileName();
    conflict.location.file.clear();
    const QString question = QCoreApplication::translate(
        "Prompts", "Replace %1?\n\n%2.\n\nThe present version is kept under File > Open Backup.");
    return prompts.confirm(question.arg(name, capitalised(textOf(conflict))),
                           QCoreApplication::translate("Prompts", "Replace"));
}

bool writeWithConsent(Prompts& prompts, const QString& errorHeadline, const WriteFunction& write) {
    auto written = write({});
    if (!written && written.error().code == protectedFile) {
        if (!confirmOverwrite(prompts, written.error())) {
            return false;
        }
        written = write({.force = true});
    }
    if (!written) {
        prompts.showError(errorHeadline, textOf(written.error()));
    }
    return written.has_value();
}

} // namespace escarp
