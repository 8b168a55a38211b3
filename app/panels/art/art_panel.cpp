#include "app/panels/art/art_panel.h"

#include "app/assets/asset_cache.h"
#include "app/localization/display_text.h"
#include "app/panels/art/art_changes.h"
#include "app/panels/forms/fields.h"
#include "app/tools/tool_manager.h"

#include <utility>

namespace escarp {

ArtPanel::ArtPanel(DocumentManager& documents, ToolManager& tools, AssetCache& assets, FileController& files)
    : m_documents(documents), m_tools(tools), m_assets(assets), m_layers(documents, tools), m_import(documents, files),
      m_reloader(documents, assets, files) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        m_openChoice = m_openChoice == false ? m_openChoice : std::nullopt;
        refresh();
    });
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        if (changes.art || changes.rules || changes.geometry) {
            refresh();
        }
    });
    connect(&assets, &AssetCache::assetsChanged, this, &ArtPanel::refresh);
    connect(&tools, &ToolManager::brushChanged, this, &ArtPanel::followBrush);
    connect(&m_import, &TilesetImport::tilesetAdded, this, [this](const TilesetId& id) {
        m_tileset = id;
        m_openChoice.reset();
        emit openRequested();
        refresh();
    });
}

const Level& ArtPanel::getLevel() const {
    return m_documents.level();
}

bool ArtPanel::isOpen() const {
    return !m_isCovered &&
           m_openChoice.value_or(!getLevel().rules.art->tilesets.empty() || !getLevel().art->layers.empty());
}

void ArtPanel::setOpen(bool isOpen) {
    m_openChoice = isOpen;
    if (isOpen) {
        emit openRequested();
    } else {
        m_layers.activateLayer({});
    }
    refresh();
}

void ArtPanel::setCovered(bool isCovered) {
    if (std::exchange(m_isCovered, isCovered) != isCovered) {
        emit changed();
    }
}

void ArtPanel::setPage(Page page) {
    if (std::exchange(m_page, page) != page) {
        m_form.setFields({});
        refresh();
    }
}

QStringList ArtPanel::getTilesetNames() const {
    QStringList names;
    for (const Tileset& tileset : getLevel().rules.art->tilesets) {
        names << toSingleLine(toQString(tileset.name));
    }
    return names;
}

const Tileset* ArtPanel::findTileset() const {
    const ArtLibrary& library = *getLevel().rules.art;
    const Tileset* const tileset = library.findTileset(m_tileset);
    return tileset != nullptr || library.tilesets.empty() ? tileset : &library.tilesets.front();
}

int ArtPanel::getTilesetIndex() const {
    const Tileset* const tileset = findTileset();
    return tileset != nullptr ? static_cast<int>(tileset - getLevel().rules.art->tilesets.data()) : -1;
}

void ArtPanel::setTilesetIndex(int index) {
    if (const auto& tilesets = getLevel().rules.art->tilesets; index >= 0 && index < std::ssize(tilesets)) {
        m_tileset = tilesets[index].id;
        refresh();
    }
}

const TerrainSet* ArtPanel::findMarkedSet() const {
    const Tileset* const tileset = findTileset();
    return tileset != nullptr && m_page == TerrainSetPage ? findById(tileset->terrainSets, m_cursor.set) : nullptr;
}

const ArtPattern& ArtPanel::getPattern() const {
    return m_tools.brush().art.pattern;
}

bool ArtPanel::isRandom() const {
    return m_tools.brush().art.isRandom;
}

void ArtPanel::setRandom(bool isRandom) {
    ArtBrush brush = m_tools.brush().art;
    brush.isRandom = isRandom;
    m_tools.setBrush(&Brush::art, brush);
}

QString ArtPanel::getHint() const {
    const TerrainSet* const set = findMarkedSet();
    if (set == nullptr) {
        return {};
    }
    if (set->colours.empty()) {
        return tr("Add the terrains that these tiles show.");
    }
    return tr("Click or drag where tiles show %1. Shift marks a whole tile, a right click clears.")
        .arg(toSingleLine(toQString(set->colours[m_cursor.colour - 1].name)));
}

void ArtPanel::selectPattern(ArtPattern pattern) {
    ArtBrush brush = m_tools.brush().art;
    brush.pattern = std::move(pattern);
    brush.isActive = brush.isActive || m_page == PaintPage;
    m_tools.setBrush(&Brush::art, brush);
    if (m_page == PaintPage) {
        m_tools.choosePaintingTool();
    }
}

void ArtPanel::toggleVariant(const ArtTile& tile) {
    std::vector<ArtTile> tiles = getSelectedTiles(m_tools);
    if (std::erase_if(tiles, [&](const ArtTile& other) {
            return other.tileset == tile.tileset && other.tile == tile.tile;
        }) == 0) {
        tiles.push_back(tile);
    }
    const auto count = static_cast<int>(tiles.size());
    selectPattern({count, std::move(tiles)});
    setRandom(isRandom() || (count > 1 && m_page == PaintPage));
}

void ArtPanel::storePatterns(const TerrainSet& set) {
    if (findMarkedSet() == nullptr) {
        return;
    }
    changeArt(m_documents, UndoLabel("Mark tiles"), [&, id = findTileset()->id](ArtLibrary& library) {
        if (TerrainSet* const stored = findById(findById(library.tilesets, id)->terrainSets, set.id)) {
            stored->patterns = set.patterns;
        }
    });
}

void ArtPanel::followBrush() {
    const ArtBrush& brush = m_tools.brush().art;
    if (brush == m_shownBrush) {
        return;
    }
    const std::vector<ArtTile> tiles = getSelectedTiles(m_tools);
    if (brush.pattern != m_shownBrush.pattern && tiles.size() == 1) {
        m_tileset = tiles.front().tileset;
    }
    m_shownBrush = brush;
    refresh();
}

Form::Fields ArtPanel::createFields() {
    const Tileset* const tileset = findTileset();
    if (!isOpen() || m_page == PaintPage) {
        return {};
    }
    Form::Fields fields;
    if (tileset != nullptr && m_page == AssignPage) {
        fields = createTileUseFields(m_documents, m_tools);
    } else if (tileset != nullptr && m_page == TerrainSetPage) {
        fields = createTerrainSetFields(m_documents, *tileset, m_cursor, [this](const TerrainSetCursor& cursor) {
            m_cursor = cursor;
            refresh();
        });
    } else if (tileset != nullptr) {
        fields = createTilesetFields(m_documents, m_assets, *tileset,
                                     [this, path = toQString(tileset->source)] { m_import.addTilesetFile(path); });
    }
    if (m_page == SettingsPage) {
        fields.append_range(createProjectionFields(m_documents, m_tools.brush().art.layer));
    }
    if (const QString sharing = sharingNote(getLevel()); !sharing.isEmpty()) {
        fields.push_back(note(sharing, Form::Warning));
    }
    return fields;
}

void ArtPanel::refresh() {
    if (const Tileset* const tileset = findTileset(); tileset != nullptr && !tileset->terrainSets.empty()) {
        const TerrainSet* const found = findById(tileset->terrainSets, m_cursor.set);
        const TerrainSet& set = found != nullptr ? *found : tileset->terrainSets.front();
        m_cursor = {set.id, std::min(std::max(m_cursor.colour, 1), static_cast<int>(set.colours.size()))};
    }
    m_form.setFields(createFields());
    emit changed();
}

} // namespace escarp
