#pragma once

#include "app/assets/asset_cache.h"
#include "core/art/asset_problems.h"

namespace escarp {

class DocumentManager;

/// Loads the assets of the active level, keeps the list of those that fail, and relinks them. It releases the assets
/// that no open level names.
class AssetMonitor : public QObject {
    Q_OBJECT

public:
    AssetMonitor(DocumentManager& documents, AssetCache& assets);

    const std::vector<AssetProblem>& getProblems() const { return m_problems; }
    /// Replaces `oldPath` in the active level, as one undo step. Other missing assets follow where a file of their
    /// name lies in the same position relative to `newPath`, as after a directory has moved.
    bool relinkAsset(const std::string& oldPath, const QString& newPath);

signals:
    void problemsChanged();

private:
    void releaseUnusedAssets();
    void updateProblems();

    DocumentManager& m_documents;
    AssetCache& m_assets;
    std::vector<AssetProblem> m_problems;
    std::set<std::string> m_namedPaths; ///< By any open level, when last checked.
};

} // namespace escarp
