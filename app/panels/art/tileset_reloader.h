#pragma once

#include "core/model/art_library.h"

#include <QObject>
#include <QUuid>

namespace escarp {

class AssetCache;
class DocumentManager;
class FileController;
class Prompts;

/// Updates the active level's tilesets when the Tiled files that they were read from change.
class TilesetReloader : public QObject {
    Q_OBJECT

public:
    TilesetReloader(DocumentManager& documents, AssetCache& assets, FileController& files);

private:
    void reloadChangedTilesets();

    DocumentManager& m_documents;
    AssetCache& m_assets;
    FileController& m_files;
    /// The content of each file as a document last saw it, by document id and path.
    std::map<std::pair<QUuid, std::string>, std::shared_ptr<const Tileset>> m_seenFiles;
};

/// Asks before `updated` renumbers the tiles of the tileset in `library` that has its source, or replaces values in
/// which that tileset differs from `base`. True if there is nothing to ask.
bool confirmTilesetReload(Prompts& prompts, const ArtLibrary& library, const Tileset& base, const Tileset& updated);

} // namespace escarp
