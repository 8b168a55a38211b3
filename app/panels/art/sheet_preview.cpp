#include "app/panels/art/sheet_preview.h"

#include "app/assets/asset_cache.h"

#include <QPainter>

#include <cmath>

namespace escarp {

QBrush createCheckerBrush() {
    constexpr int side = 6;
    QImage squares(2 * side, 2 * side, QImage::Format_ARGB32_Premultiplied);
    squares.fill(QColor(128, 128, 128, 30));
    QPainter painter(&squares);
    painter.fillRect(0, 0, side, side, QColor(128, 128, 128, 30));
    painter.fillRect(side, side, side, side, QColor(128, 128, 128, 30));
    painter.end();
    return squares;
}

void SheetPreview::setSource(TilesetImport* source) {
    m_source = source;
    connect(source, &TilesetImport::changed, this, [this] { update(); });
    emit sourceChanged();
}

void SheetPreview::paint(QPainter* painter) {
    if (m_source.isNull() || !m_source->isOpen()) {
        return;
    }
    const QImage image = toQImage(m_source->getImage());
    const Tileset& sheet = m_source->getSheet();
    const double fitScale = std::min((width() - 2) / image.width(), (height() - 2) / image.height());
    // Enlarged pixels are all of one size. A sheet whose tiles would be too small to judge shows its top left.
    constexpr double minTileSide = 14;
    const double scale = std::max(fitScale >= 1 ? std::floor(fitScale) : fitScale,
                                  std::min(1.0, minTileSide / std::min(sheet.tileSize.width, sheet.tileSize.height)));
    const QSizeF size = QSizeF(image.size()) * scale;
    painter->translate(std::max(std::floor((width() - size.width()) / 2), 1.0),
                       std::max(std::floor((height() - size.height()) / 2), 1.0));
    painter->fillRect(QRectF({}, size), createCheckerBrush());
    painter->setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter->drawImage(QRectF({}, size), image);

    QList<QRectF> tiles;
    const int columnCount = std::min(sheet.getColumnCount(), static_cast<int>(width() / 4));
    for (int row = 0; row < std::min(sheet.getRowCount(), static_cast<int>(height() / 4)); ++row) {
        for (int column = 0; column < columnCount; ++column) {
            const auto [origin, tileSize] = sheet.getTileRect(row * sheet.getColumnCount() + column);
            tiles << QRectF(origin.x * scale, origin.y * scale, tileSize.width * scale, tileSize.height * scale);
        }
    }
    painter->setPen(QColor(255, 0, 170));
    painter->drawRects(tiles);
}

} // namespace escarp
