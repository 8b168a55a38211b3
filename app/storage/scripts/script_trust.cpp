#include "app/storage/scripts/script_trust.h"

#include "app/storage/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace escarp {
namespace {

/// Resolves the links of the directory only: scripts are relative to it, also if the file links to a trusted project.
QString getTrustKey(const QString& projectPath) {
    const QFileInfo file(projectPath);
    const QString path = getCanonicalPath(file.absolutePath()) + '/' + file.fileName();
    return "trustedProjects/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

bool isProjectTrusted(const QString& projectPath) {
    return QSettings().contains(getTrustKey(projectPath));
}

Result<void> setProjectTrusted(const QString& projectPath, bool isTrusted) {
    QSettings settings;
    if (isTrusted) {
        settings.setValue(getTrustKey(projectPath), QFileInfo(projectPath).absoluteFilePath());
    } else {
        settings.remove(getTrustKey(projectPath));
    }
    settings.sync();
    if (settings.status() != QSettings::NoError) {
        return failure("cannot-write", ESCARP_TR("the settings cannot be written"), {},
                       {settings.fileName().toStdString()});
    }
    return {};
}

} // namespace escarp
