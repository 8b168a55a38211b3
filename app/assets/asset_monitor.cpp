#include "app/assets/asset_monitor.h"

#include "app/documents/document_manager.h"
#include "app/storage/paths.h"
#include "core/model/art_library.h"

#include <QFileInfo>

namespace escarp {

AssetMonitor::AssetMonitor(DocumentManager& documents, AssetCache& assets) : m_documents(documents), m_assets(assets) {
    const auto updateAssets = [this] {
        releaseUnusedAssets();
        updateProblems();
    };
    connect(&documents, &DocumentManager::activeDocumentChanged, this, updateAssets);
    connect(&documents, &DocumentManager::tabsChanged, this, &AssetMonitor::releaseUnusedAssets);
    connect(&documents, &DocumentManager::levelChanged, this, [this, updateAssets](const ChangeSet& changes) {
        if (changes.art) {
            updateAssets();
        } else if (changes.metadata) {
            releaseUnusedAssets();
        }
    });
    connect(&assets, &AssetCache::assetsChanged, this, &AssetMonitor::updateProblems);
}

void AssetMonitor::releaseUnusedAssets() {
    std::set<std::string> paths;
    for (int index = 0; index < m_documents.count(); ++index) {
        const Level& level = m_documents.at(index).level();
        paths.insert_range(listAssetPaths(*level.rules.art));
        for (const Tileset& tileset : level.rules.art->tilesets) {
            paths.insert(tileset.source);
        }
        if (level.settings.referenceImage) {
            paths.insert(level.settings.referenceImage->path);
        }
    }
    // A dialog may be previewing a file that no level names yet, so nothing is released until the levels change.
    if (std::exchange(m_namedPaths, paths) != paths) {
        m_assets.retainAssets(paths);
    }
}

void AssetMonitor::updateProblems() {
    std::vector<AssetProblem> problems = findAssetProblems(m_documents.level(), m_assets.createSource());
    if (!problems.empty() || !m_problems.empty()) {
        m_problems = std::move(problems);
        emit problemsChanged();
    }
}

bool AssetMonitor::relinkAsset(const std::string& oldPath, const QString& newPath) {
    const QDir oldDirectory = QFileInfo(QString::fromStdString(oldPath)).dir();
    const QDir newDirectory = QFileInfo(newPath).absoluteDir();
    std::map<std::string, std::string> newPaths{
        {oldPath, QDir::cleanPath(joinPath(newDirectory, QFileInfo(newPath).fileName())).toStdString()}};
    for (const AssetProblem& problem : m_problems) {
        if (problem.error.code != "asset-missing") {
            continue;
        }
        const QString relativePath = oldDirectory.relativeFilePath(QString::fromStdString(problem.path));
        if (const QString candidate = QDir::cleanPath(joinPath(newDirectory, relativePath));
            QFileInfo(candidate).isFile()) {
            newPaths.emplace(problem.path, candidate.toStdString());
        }
    }
    return m_documents.active().edit(UndoLabel("Relink art"), [&](Transaction& edit) -> Result<void> {
        Rules rules = edit.level().rules;
        remapAssetPaths(rules.art.detach(), [&](const std::string& path) {
            const auto found = newPaths.find(path);
            return found != newPaths.end() ? found->second : path;
        });
        edit.setRules(std::move(rules));
        return {};
    });
}

} // namespace escarp
