#include "app/files/agreements.h"

#include "app/localization/localization.h"
#include "app/storage/level_files.h"
#include "app/storage/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace escarp {
namespace {

/// With the place that a link leads to, so that an agreement does not follow a link that has been changed.
QString targetKey(const ExportTarget& target) {
    const QFileInfo file(toQString(target.path));
    const QString real =
        file.isSymLink() ? file.symLinkTarget() : getCanonicalPath(file.path()) + '/' + file.fileName();
    return QStringList{toQString(target.format), file.filePath(), real}.join('\n');
}

QString agreementSetting(const QString& levelPath, const ExportTarget& target) {
    const QByteArray both = (getCanonicalPath(levelPath) + '\n' + targetKey(target)).toUtf8();
    return "agreedExports/" + QCryptographicHash::hash(both, QCryptographicHash::Sha256).toHex();
}

} // namespace

bool isAgreed(const LevelDocument& document, const ExportTarget& target) {
    return document.fileState().targetsAgreed.contains(targetKey(target)) ||
           (!document.origin().path.isEmpty() &&
            QSettings().contains(agreementSetting(document.origin().path, target)));
}

void grantWritePermission(LevelDocument& document, const ExportTarget& target) {
    document.fileState().targetsAgreed << targetKey(target);
    document.fileState().targetsAgreed.removeDuplicates();
    if (!document.origin().path.isEmpty() && !document.origin().imported) {
        QSettings().setValue(agreementSetting(document.origin().path, target), true);
    }
}

void renewAgreements(LevelDocument& document) {
    std::vector<ExportTarget> targets = document.level().settings.exports;
    targets.push_back(rulesAsTarget(document.level().settings.rulesFile));
    for (const ExportTarget& target : targets) {
        if (isAgreed(document, target)) {
            grantWritePermission(document, target);
        }
    }
}

ExportTarget rulesAsTarget(const std::string& rulesPath) {
    // By its real folder, which is how a saved level names it.
    const QString path = toQString(rulesPath);
    return {rulesPathOf(QFileInfo(path).fileName().toStdString(), path).toStdString(), "rules"};
}

} // namespace escarp
