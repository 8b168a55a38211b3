#pragma once

#include "app/panels/art/art_forms.h"
#include "app/panels/art/art_layer_list.h"
#include "app/panels/art/tileset_import.h"
#include "app/panels/art/tileset_reloader.h"
#include "app/tools/art_brush.h"

namespace escarp {

/// The Art panel: the layers, one tileset, and a page of settings beside it. It opens by itself for a level that has a
/// tileset, unless the designer has closed it.
class ArtPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(Page page READ getPage WRITE setPage NOTIFY changed)
    Q_PROPERTY(QStringList tilesetNames READ getTilesetNames NOTIFY changed)
    Q_PROPERTY(int tilesetIndex READ getTilesetIndex WRITE setTilesetIndex NOTIFY changed)
    Q_PROPERTY(bool isRandom READ isRandom WRITE setRandom NOTIFY changed)
    Q_PROPERTY(QString hint READ getHint NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)
    Q_PROPERTY(escarp::ArtLayerList* layers READ layers CONSTANT)
    Q_PROPERTY(escarp::TilesetImport* tilesetImport READ tilesetImport CONSTANT)

public:
    enum Page { PaintPage, AssignPage, TerrainSetPage, SettingsPage };
    Q_ENUM(Page)

    ArtPanel(DocumentManager& documents, ToolManager& tools, AssetCache& assets, FileController& files);

    bool isOpen() const;
    /// Closing it activates the board.
    void setOpen(bool isOpen);
    /// While another pane has its position, it does not count as open.
    void setCovered(bool isCovered);
    Page getPage() const { return m_page; }
    void setPage(Page page);
    QStringList getTilesetNames() const;
    /// -1 if there is no tileset.
    int getTilesetIndex() const;
    void setTilesetIndex(int index);
    bool isRandom() const;
    void setRandom(bool isRandom);
    QString getHint() const;
    Form* form() { return &m_form; }
    ArtLayerList* layers() { return &m_layers; }
    TilesetImport* tilesetImport() { return &m_import; }

    const Level& getLevel() const;
    AssetCache& getAssets() const { return m_assets; }
    /// Null if the rules have none.
    const Tileset* findTileset() const;
    /// The terrain set that clicks on tiles mark. Null on the other pages.
    const TerrainSet* findMarkedSet() const;
    int getMarkColour() const { return m_cursor.colour; }
    const ArtPattern& getPattern() const;

    /// Makes `pattern` the brush's. On the paint page, it also activates an art layer and a tool that paints.
    void selectPattern(ArtPattern pattern);
    /// Adds `tile` to the selected tiles as a random variant, or removes it.
    void toggleVariant(const ArtTile& tile);
    /// Gives the marked terrain set the patterns of `set`, as one undo step.
    void storePatterns(const TerrainSet& set);
    void refresh();

signals:
    void changed();
    /// The designer has opened it or added a tileset, so the pane that covers it must close.
    void openRequested();

private:
    /// Follows a pattern that was picked from the board to its tileset.
    void followBrush();
    Form::Fields createFields();

    DocumentManager& m_documents;
    ToolManager& m_tools;
    AssetCache& m_assets;
    ArtLayerList m_layers;
    TilesetImport m_import;
    TilesetReloader m_reloader;
    std::optional<bool> m_openChoice; ///< None until the designer opens or closes it.
    bool m_isCovered = false;
    Page m_page = PaintPage;
    TilesetId m_tileset;
    TerrainSetCursor m_cursor;
    ArtBrush m_shownBrush;
    Form m_form;
};

} // namespace escarp
