#pragma once

#include "core/art/art_layout.h"
#include "core/formats/read_context.h"

#include <QCoreApplication>
#include <QImage>
#include <QPolygonF>

namespace escarp {

/// A game's map as the import view shows it, in the pixels of its art. It is built in the background, and then
/// constant.
class MapPreview {
    Q_DECLARE_TR_FUNCTIONS(MapPreview)

public:
    /// Draws the art of `level`, which must have art layers.
    MapPreview(Level level, std::span<const ImportOption> choices);

    /// With the effects of its entities on the board.
    const Level& getLevel() const { return m_level; }
    const QImage& getImage() const { return m_image; }
    /// The pixels that the image covers.
    QRectF getBounds() const { return m_bounds; }
    QSizeF getCellSize() const;

    /// The highest surface of `cell`, or its ground.
    Place getTopPlace(Cell cell) const;
    /// The outline of a surface about its centre.
    const QPolygonF& getCellOutline() const { return m_cellOutline; }
    QPointF getCellCentre(Cell cell) const;
    /// The cells whose centres may lie in `area`, from back to front: every `stride`th along both axes.
    std::vector<Cell> listCells(const QRectF& area, int stride = 1) const;
    std::optional<Cell> findCell(QPointF pixel) const;

    /// The tile of `cell` on the layer `layerIndex`, or else on the topmost visible layer that has one. It has no
    /// transform, and is empty if there is none.
    ArtTile findTile(Cell cell, std::optional<std::size_t> layerIndex) const;
    /// What `cell` plays as, and then a line for each layer that has a tile there, with the reasons.
    QStringList describeCell(Cell cell) const;

private:
    void drawArt();
    ArtTile getLayerTile(const ArtLayer& layer, Cell cell) const;

    Level m_level;
    ArtLayout m_layout;
    CellRect m_cells;
    QImage m_image;
    QRectF m_bounds;
    QPolygonF m_cellOutline;
    double m_groundOffset = 0; ///< From the footprint of a cell down to its surface at height 0.
    std::map<ArtTile, QString> m_tileDescriptions;
    std::map<std::string, QString> m_layerReasons; ///< By layer id.
};

/// The reasons of `choice` in the designer's language, on one line.
QString describeReasons(const ImportOption& choice);

} // namespace escarp
