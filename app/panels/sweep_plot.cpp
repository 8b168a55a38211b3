#include "app/panels/sweep_plot.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>

#include <cmath>

namespace escarp {
namespace {

constexpr double plotLabelHeight = 24;

QColor withOpacity(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

SweepPlot::SweepPlot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setActiveFocusOnTab(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &SweepPlot::inputChanged, this, [this] { update(); });
    connect(this, &QQuickItem::activeFocusChanged, this, [this] { update(); });
}

void SweepPlot::setSweep(SweepPanel* sweep) {
    m_sweep = sweep;
    if (sweep != nullptr) {
        connect(sweep, &SweepPanel::changed, this, &SweepPlot::inputChanged, Qt::UniqueConnection);
    }
    emit inputChanged();
}

QRectF SweepPlot::getPlotArea() const {
    constexpr double axisWidth = 44;
    return boundingRect().adjusted(axisWidth, plotLabelHeight, -1, -plotLabelHeight - 4);
}

double SweepPlot::getColumnWidth() const {
    return getPlotArea().width() / static_cast<double>(m_sweep->getPoints().size());
}

QPointF SweepPlot::mapToPlot(double value, double share) const {
    const std::vector<playtest::SweepPoint>& points = m_sweep->getPoints();
    const double step = points.size() > 1 ? points[1].value - points[0].value : 1;
    const QRectF area = getPlotArea();
    return {area.left() + ((value - points[0].value) / step + 0.5) * getColumnWidth(),
            area.bottom() - share * area.height()};
}

void SweepPlot::paint(QPainter* painter) {
    if (m_sweep == nullptr || m_sweep->getPoints().empty()) {
        return;
    }
    QFont font = QGuiApplication::font();
    font.setPixelSize(12);
    painter->setFont(font);
    paintAxes(*painter);
    paintCurrentValue(*painter);

    painter->setRenderHint(QPainter::Antialiasing);
    const std::vector<playtest::SweepPoint>& points = m_sweep->getPoints();
    if (std::ranges::any_of(points, &playtest::SweepPoint::drawCount)) {
        paintSeries(*painter, QColor(RateItem::neutralColour), &playtest::SweepPoint::drawCount);
    }
    const std::vector<playtest::TeamRecord>& teams = points.front().teams;
    for (std::size_t index = teams.size(); index-- > 0;) {
        paintSeries(*painter, QColor(teams[index].team.colour),
                    [index](const playtest::SweepPoint& point) { return point.teams.at(index).wins; });
    }
}

void SweepPlot::paintAxes(QPainter& painter) const {
    const std::vector<playtest::SweepPoint>& points = m_sweep->getPoints();
    const QRectF area = getPlotArea();
    const double columnWidth = getColumnWidth();
    const QRectF column(area.left() + m_sweep->getHighlightedIndex() * columnWidth, area.top(), columnWidth,
                        area.height());
    painter.fillRect(column, withOpacity(hasActiveFocus() ? m_accentColour : m_textColour, 0.12F));
    for (int percent = 0; percent <= 100; percent += 25) {
        const double y = std::round(area.bottom() - percent * area.height() / 100);
        painter.setPen(percent == 50 ? QPen(m_textColour, 1, Qt::DashLine) : QPen(m_gridColour));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(m_textColour);
        painter.drawText(QRectF(0, y - plotLabelHeight / 2, area.left() - 8, plotLabelHeight),
                         Qt::AlignRight | Qt::AlignVCenter, tr("%1%").arg(percent));
    }

    const playtest::SweepParameter& parameter = *m_sweep->getParameter();
    const QFontMetricsF metrics(painter.font());
    QStringList labels;
    double maxLabelWidth = 0;
    for (const playtest::SweepPoint& point : points) {
        labels << toSingleLine(toQString(parameter.formatValue(point.value)));
        maxLabelWidth = std::max(maxLabelWidth, metrics.horizontalAdvance(labels.back()) + 12);
    }
    constexpr double widthLimit = 120;
    const auto stride = static_cast<qsizetype>(std::ceil(std::min(maxLabelWidth, widthLimit) / columnWidth));
    const double labelWidth = static_cast<double>(stride) * columnWidth;
    for (qsizetype index = 0; index < labels.size(); index += std::max<qsizetype>(stride, 1)) {
        const double x = mapToPlot(points[index].value, 0).x();
        painter.drawText(QRectF(x - labelWidth / 2, area.bottom() + 4, labelWidth, plotLabelHeight), Qt::AlignCenter,
                         metrics.elidedText(labels[index], Qt::ElideRight, labelWidth));
    }
}

void SweepPlot::paintCurrentValue(QPainter& painter) const {
    const QRectF area = getPlotArea();
    const double x = std::round(mapToPlot(m_sweep->getParameter()->value, 0).x());
    if (x < area.left() || x > area.right()) {
        return;
    }
    painter.setPen(m_accentColour);
    painter.drawLine(QLineF(x, area.top() - 4, x, area.bottom()));
    const QString label = tr("Current");
    const double labelWidth = QFontMetricsF(painter.font()).horizontalAdvance(label) + 4;
    painter.drawText(QRectF(std::min(x - labelWidth / 2, width() - labelWidth), 0, labelWidth, plotLabelHeight - 4),
                     Qt::AlignCenter, label);
}

void SweepPlot::paintSeries(QPainter& painter, QColor colour,
                            const std::function<int(const playtest::SweepPoint&)>& getCount) const {
    QPolygonF line;
    QPolygonF band;
    QList<QLineF> intervals;
    for (const playtest::SweepPoint& point : m_sweep->getPoints()) {
        if (point.runCount > 0) {
            const playtest::Rate rate = playtest::Rate::of(getCount(point), point.runCount);
            line << mapToPlot(point.value, rate.share);
            intervals << QLineF(mapToPlot(point.value, rate.low), mapToPlot(point.value, rate.high));
            band.prepend(intervals.back().p1());
            band.append(intervals.back().p2());
        }
    }
    // Options have no values between them, so their points are not joined.
    if (m_sweep->getParameter()->options.empty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withOpacity(colour, 0.2F));
        painter.drawPolygon(band);
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(line);
    }
    painter.setPen(QPen(colour, 1.5));
    painter.drawLines(intervals);
    painter.setBrush(colour);
    const double radius = std::clamp(getColumnWidth() / 6, 1.0, 3.0);
    for (const QPointF centre : std::as_const(line)) {
        painter.drawEllipse(centre, radius, radius);
    }
}

void SweepPlot::highlightAt(QPointF position) {
    if (const int pointCount = static_cast<int>(m_sweep->getPoints().size()); pointCount > 0) {
        const auto index = static_cast<int>((position.x() - getPlotArea().left()) / getColumnWidth());
        m_sweep->setHighlightedIndex(std::clamp(index, 0, pointCount - 1));
    }
}

void SweepPlot::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the event for each frame, which would undo the arrow keys.
    if (event->position() != event->oldPosF()) {
        highlightAt(event->position());
    }
}

void SweepPlot::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    highlightAt(event->position());
    m_sweep->applyHighlightedValue();
}

void SweepPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_sweep->setHighlightedIndex(m_sweep->getHighlightedIndex() + (event->key() == Qt::Key_Left ? -1 : 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        m_sweep->applyHighlightedValue();
    } else {
        event->ignore();
    }
}

} // namespace escarp
