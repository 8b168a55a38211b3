#include "app/panels/art/tileset_reloader.h"

#include "app/assets/asset_cache.h"
#include "app/files/file_controller.h"
#include "app/files/prompts.h"
#include "app/localization/localization.h"
#include "app/panels/art/art_changes.h"

#include <utility>

namespace escarp {
namespace {

/// Whether `tileset` has weights, marks or settings that `file` lacks.
bool hasOwnValues(const Tileset& tileset, const Tileset& file) {
    const bool hasOwnWeights = std::ranges::any_of(tileset.tiles, [&](const auto& entry) {
        return entry.second.probability != 1 && entry.second.probability != file.getDefinition(entry.first).probability;
    });
    const bool hasOwnMarks = std::ranges::any_of(tileset.terrainSets, [&](const TerrainSet& set) {
        const TerrainSet* const other = findById(file.terrainSets, set.id);
        return other != nullptr && *other != set;
    });
    return hasOwnWeights || hasOwnMarks || tileset.transforms != file.transforms ||
           tileset.tileOffset != file.tileOffset || tileset.scaling != file.scaling;
}

} // namespace

TilesetReloader::TilesetReloader(DocumentManager& documents, AssetCache& assets, FileController& files)
    : m_documents(documents), m_assets(assets), m_files(files) {
    // Queued, because a reload is an edit and may ask a question.
    const auto scheduleReload = [this] {
        QMetaObject::invokeMethod(this, &TilesetReloader::reloadChangedTilesets, Qt::QueuedConnection);
    };
    connect(&assets, &AssetCache::assetsChanged, this, scheduleReload);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, scheduleReload);
    connect(&documents, &DocumentManager::levelChanged, this, [scheduleReload](const ChangeSet& changes) {
        if (changes.art) {
            scheduleReload();
        }
    });
}

void TilesetReloader::reloadChangedTilesets() {
    const SharedList<Tileset> tilesets = m_documents.level().rules.art->tilesets;
    for (const Tileset& tileset : tilesets) {
        const auto file = tileset.source.empty() ? nullptr : m_assets.findTileset(tileset.source).value;
        const auto base =
            file ? std::exchange(m_seenFiles[{m_documents.active().id(), tileset.source}], file) : nullptr;
        const auto& map = m_documents.active().fileState().linkedMap;
        const bool isMergedWithMap = map && map->fileHashes.contains(QString::fromStdString(tileset.source));
        if (base && *base != *file && !isMergedWithMap &&
            confirmTilesetReload(m_files.prompts(), *m_documents.level().rules.art, *base, *file)) {
            editRules(m_documents, UndoLabel("Reload tileset"), [&](Transaction& edit) {
                changeArtLibrary(edit, [&](ArtLibrary& library) { addOrUpdateTileset(library, *file); });
                return Result<void>{};
            });
        }
    }
}

bool confirmTilesetReload(Prompts& prompts, const ArtLibrary& library, const Tileset& base, const Tileset& updated) {
    const auto existing = std::ranges::find(library.tilesets, updated.source, &Tileset::source);
    if (updated.source.empty() || existing == library.tilesets.end()) {
        return true;
    }
    QStringList effects;
    if (hasOwnValues(*existing, base) && hasOwnValues(*existing, updated)) {
        effects << TilesetReloader::tr(
            "The file's weights, terrain sets or settings differ from those here, and will replace them.");
    }
    if (existing->kind != updated.kind || existing->getColumnCount() != updated.getColumnCount()) {
        effects << TilesetReloader::tr(
                       "The sheet now has %1 columns instead of %2, so tiles that are in use will show other images.")
                       .arg(updated.getColumnCount())
                       .arg(existing->getColumnCount());
    }
    return effects.isEmpty() ||
           prompts.confirm(TilesetReloader::tr("The tileset “%1” has changed.").arg(toQString(updated.name)) + ' ' +
                               effects.join(' '),
                           TilesetReloader::tr("Reload"));
}

} // namespace escarp
