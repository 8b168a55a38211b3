#include "app/storage/user_directories.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace escarp {
namespace {

/// Empty if the variable is not set.
QString getUserDirectoryOverride() {
    const QString directory = qEnvironmentVariable("ESCARP_USER_DIRECTORY");
    return directory.isEmpty() ? directory : QDir(directory).absolutePath();
}

} // namespace

void setApplicationIdentity() {
    QCoreApplication::setOrganizationName("Escarp");
    QCoreApplication::setApplicationName("Escarp");
    if (const QString directory = getUserDirectoryOverride(); !directory.isEmpty()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, directory);
    }
}

QString getDataDirectory() {
    const QString directory = getUserDirectoryOverride();
    return directory.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) : directory;
}

QString getPrivateDirectory(const QString& name) {
    QString path = getDataDirectory() + '/' + name;
    if (!QFileInfo::exists(path) && QDir().mkpath(path)) {
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return path;
}

} // namespace escarp
