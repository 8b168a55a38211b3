#include "app/documents/project.h"

#include <QFileInfo>

namespace escarp {

std::shared_ptr<RulesDocument> Project::findRules(const QString& path) const {
    for (const std::weak_ptr<RulesDocument>& reference : m_rulesDocuments) {
        if (auto document = reference.lock(); document && isSameFile(document->path(), path)) {
            return document;
        }
    }
    return nullptr;
}

std::shared_ptr<RulesDocument> Project::acquireRules(const QString& path, const Rules& fileRules,
                                                     const QByteArray& fileHash) {
    std::shared_ptr<RulesDocument> document = findRules(path);
    if (!document) {
        document = std::make_shared<RulesDocument>(path, fileRules);
        document->setDiskHash(fileHash);
        std::erase_if(m_rulesDocuments, [](const auto& reference) { return reference.expired(); });
        m_rulesDocuments.push_back(document);
    }
    return document;
}

bool isSameFile(const QString& path, const QString& otherPath) {
    return path == otherPath || (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(otherPath));
}

} // namespace escarp
