#pragma once

#include "app/panels/item_list_model.h"

#include <QColor>

namespace escarp {

class TileOverlay;

struct LegendItem {
    Q_GADGET
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(QString meaning MEMBER meaning)

public:
    QColor colour{};
    QString meaning{};

    bool operator==(const LegendItem&) const = default;
};

/// The legend of the colours that lie over the board.
class OverlayKey : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* entries READ entries CONSTANT)

public:
    explicit OverlayKey(const TileOverlay& overlay);

    bool isShown() const;
    QString title() const;
    QString summary() const;
    TypedListModel<LegendItem>* entries() { return &m_entries; }

    void refresh();

signals:
    void changed();

private:
    const TileOverlay& m_overlay;
    TypedListModel<LegendItem> m_entries;
};

} // namespace escarp
