#include "app/files/linked_save_report.h"

#include "app/files/map_link_controller.h"
#include "app/localization/localization.h"

#include <QFileInfo>

#include <utility>

namespace escarp {
namespace {

QString joinPartNames(const std::vector<std::string>& parts) {
    QStringList names;
    for (const std::string& part : parts) {
        names << coreText(part);
    }
    return names.join(", ");
}

QString describeSavedFile(const QString& name, const std::vector<std::string>& parts) {
    return parts.empty() ? name : QString("%1 (%2)").arg(name, joinPartNames(parts));
}

} // namespace

LinkedSaveReport describeLinkedSave(const LinkedSave& saved, const QString& levelName, bool isLevelFileNew,
                                    const QString& skipReason, QStringList& reportedCodes) {
    const QString mapName = QFileInfo(saved.map->getPath()).fileName();
    const QString mapText = describeSavedFile(mapName, saved.changedParts);
    const QString levelText = describeSavedFile(levelName, saved.levelOnlyParts);
    if (!skipReason.isEmpty()) {
        return {MapLinkController::tr("Saved %1, but did not write %2").arg(levelName, mapName),
                {skipReason, MapLinkController::tr("The level file keeps your changes until a save writes the map.")}};
    }
    LinkedSaveReport report;
    if (saved.levelBytes.empty()) {
        report.outcome = saved.isMapWritten ? MapLinkController::tr("Saved %1").arg(mapText)
                                            : MapLinkController::tr("%1 is up to date").arg(mapName);
    } else if (saved.isMapWritten) {
        report.outcome = MapLinkController::tr("Saved %1 and %2").arg(mapText, levelText);
    } else {
        report.outcome = MapLinkController::tr("Saved %1; %2 is up to date").arg(levelText, mapName);
    }
    if (isLevelFileNew && !saved.levelBytes.empty()) {
        report.notes << MapLinkController::tr(
                            "%1 is a new file beside the map, for what the map cannot hold: %2. Commit "
                            "both files. Opening either one opens the whole level.")
                            .arg(levelName, joinPartNames(saved.levelOnlyParts));
    }
    const QStringList earlierCodes = std::exchange(reportedCodes, {});
    for (const Diagnostic& warning : saved.warnings) {
        reportedCodes << toQString(warning.code);
        if (warning.code != backupKept && !earlierCodes.contains(reportedCodes.back())) {
            report.notes << capitalised(messageOf(warning));
        }
    }
    return report;
}

} // namespace escarp
