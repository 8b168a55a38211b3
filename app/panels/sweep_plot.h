#pragma once

#include "app/panels/sweep_panel.h"

#include <QQuickPaintedItem>

namespace escarp {

/// Draws the win rates of a `SweepPanel` with their intervals. The pointer or the arrow keys highlight a value, and a
/// click, Return or Space applies it.
class SweepPlot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(escarp::SweepPanel* sweep MEMBER m_sweep WRITE setSweep NOTIFY inputChanged REQUIRED)
    Q_PROPERTY(QColor textColour MEMBER m_textColour NOTIFY inputChanged)
    Q_PROPERTY(QColor gridColour MEMBER m_gridColour NOTIFY inputChanged)
    Q_PROPERTY(QColor accentColour MEMBER m_accentColour NOTIFY inputChanged)

public:
    explicit SweepPlot(QQuickItem* parent = nullptr);

    void setSweep(SweepPanel* sweep);
    /// In item coordinates. There must be at least one point.
    QPointF mapToPlot(double value, double share) const;
    void paint(QPainter* painter) override;

signals:
    void inputChanged();

protected:
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF getPlotArea() const;
    double getColumnWidth() const;
    void highlightAt(QPointF position);
    void paintAxes(QPainter& painter) const;
    void paintCurrentValue(QPainter& painter) const;
    void paintSeries(QPainter& painter, QColor colour,
                     const std::function<int(const playtest::SweepPoint&)>& getCount) const;

    SweepPanel* m_sweep = nullptr;
    QColor m_textColour;
    QColor m_gridColour;
    QColor m_accentColour;
};

} // namespace escarp
