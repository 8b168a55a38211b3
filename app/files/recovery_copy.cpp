#include "app/files/recovery_copy.h"

#include "app/files/level_reading.h"
#include "app/localization/localization.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "app/storage/linked_map.h"
#include "core/formats/level/rules_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <utility>

namespace escarp {
namespace {

constexpr const char* recoveryField = "escarpRecovery";

} // namespace

Result<void> writeRecoveryCopy(DocumentContents snapshot, const QString& path) {
    FileState& fileState = snapshot.fileState;
    LevelSettings& settings = snapshot.level.settings;
    std::erase_if(settings.exports,
                  [&](const ExportTarget& target) { return fileState.targetsLeft.contains(target.path); });
    const QString rulesFile = toQString(std::exchange(settings.rulesFile, {}));
    const QJsonObject about{
        {"name", snapshot.origin.name},
        {"path", snapshot.origin.path},
        {"imported", snapshot.origin.imported},
        {"format", toQString(fileState.format)},
        {"copyOf", fileState.copyOf},
        {"valueBasePath", fileState.valueBasePath},
        {"fingerprint", QString::fromLatin1(fileState.savedHash)},
        {"agreed", QJsonArray::fromStringList(fileState.targetsAgreed)},
        {"rulesFile", rulesFile},
        {"rulesSeen", toQString(writeRulesFile(snapshot.savedRules.value_or(Rules{})).value_or(std::string()))},
    };
    settings.unknownFields[recoveryField] = QJsonDocument(about).toJson(QJsonDocument::Compact).toStdString();
    if (fileState.linkedMap) {
        if (auto attached = attachMapLink(snapshot.level, *fileState.linkedMap, path); !attached) {
            return attached;
        }
    }
    return serializeLevel(snapshot.level, path).and_then([&](const std::string& bytes) {
        return writeFile(path, bytes);
    });
}

Result<DocumentContents> readRecoveryCopy(const QString& path) {
    // The map is not read here. Its changes are merged once the level is open.
    return openCopy(path, path).transform([&](OpenedLevel&& opened) {
        std::shared_ptr<const LinkedMap> map = takeLinkedMap(opened, path);
        DocumentContents read{.level = std::move(opened.level), .fileState = {.linkedMap = std::move(map)}};
        LevelSettings& settings = read.level.settings;
        const QJsonDocument about =
            QJsonDocument::fromJson(QByteArray::fromStdString(settings.unknownFields[recoveryField]));
        settings.unknownFields.erase(recoveryField);
        const auto text = [&](const char* key) { return about[key].toString(); };
        read.origin = {about["name"].toString("?"), text("path"), about["imported"].toBool()};
        settings.rulesFile = text("rulesFile").toStdString();
        FileState& fileState = read.fileState;
        fileState.format = text("format").toStdString();
        fileState.copyOf = text("copyOf");
        fileState.valueBasePath = text("valueBasePath");
        fileState.savedHash = fileState.diskHash = text("fingerprint").toLatin1();
        fileState.targetsAgreed = about["agreed"].toVariant().toStringList();
        read.savedRules = readRulesFile(text("rulesSeen").toStdString()).value_or(Rules{});
        return read;
    });
}

} // namespace escarp
