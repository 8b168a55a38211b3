#include "app/storage/stamp_files.h"

#include "app/storage/level_files.h"
#include "app/storage/user_directories.h"

#include <QDir>
#include <QUrl>

namespace escarp {
namespace {

QDir getStampDirectory() {
    return getDataDirectory() + "/stamps";
}

/// Encoded, so that any name is one file in the directory.
QString stampPath(const QString& name) {
    return getStampDirectory().filePath(QUrl::toPercentEncoding(name, " ", ".") + ".escarp");
}

} // namespace

QStringList stampNames() {
    QStringList names;
    for (const QFileInfo& file :
         getStampDirectory().entryInfoList({"*.escarp"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        names << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    }
    return names;
}

Result<Level> openStamp(const QString& name) {
    return openLevel(stampPath(name)).transform([](OpenedLevel opened) { return std::move(opened.level); });
}

Result<void> saveStamp(const QString& name, const Level& clip) {
    if (QFile::exists(stampPath(name))) {
        return failure("stamp-exists", ESCARP_TR("there is a stamp called “%1” already"), {name.toStdString()});
    }
    getStampDirectory().mkpath(".");
    return writeLevel(clip, stampPath(name)).transform([](const auto&) {});
}

void removeStamp(const QString& name) {
    if (!QFile::moveToTrash(stampPath(name))) {
        QFile::remove(stampPath(name));
    }
}

} // namespace escarp
