#pragma once

#include "app/panels/art/tileset_import.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace escarp {

/// The image of the tileset dialog, under the grid that its settings give.
class SheetPreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(escarp::TilesetImport* source READ getSource WRITE setSource NOTIFY sourceChanged)

public:
    TilesetImport* getSource() const { return m_source; }
    void setSource(TilesetImport* source);

    void paint(QPainter* painter) override;

signals:
    void sourceChanged();

private:
    QPointer<TilesetImport> m_source;
};

/// Grey squares, on which transparent pixels show as such in both themes.
QBrush createCheckerBrush();

} // namespace escarp
