#include "app/panels/sample_picture.h"

#include "app/storage/level_files.h"
#include "core/model/surface.h"

#include <QPainter>

namespace escarp {
namespace {

/// Plan points as a camera in the south-east sees them, with y down and at height 0.
QPointF fromCorner(const Level& level, PlanPoint point) {
    const double south = level.settings.rows == RowDirection::South ? point.y : -point.y;
    return {0.91 * point.x - 0.42 * south, 0.6 * (0.42 * point.x + 0.91 * south)};
}

struct PicturedColumn {
    QPolygonF top{};
    double depth = 0;
    QColor colour{};
    QColor unit{};
};

/// From the farthest to the nearest.
std::multimap<std::pair<double, int>, PicturedColumn> picturedColumns(const Level& level) {
    const double rise = 0.8 * level.settings.stepHeight;
    std::multimap<std::pair<double, int>, PicturedColumn> columns;
    level.board.forEachTile([&](Place place, Tile tile) {
        const QPointF foot = fromCorner(level, level.grid().centre(place.cell()));
        PicturedColumn column{.depth = rise * (tile.height - bottomHeight(level.board, place)),
                              .colour = QColor(level.terrainOf(tile)->colour)};
        for (int corner = 0; corner < level.grid().sideCount(); ++corner) {
            column.top << foot + fromCorner(level, level.grid().cornerOffset(corner)) - QPointF(0, rise * tile.height);
        }
        if (const Unit* const unit = level.unitAt(place)) {
            column.unit = QColor(findById(level.settings.teams, unit->team)->colour);
        }
        columns.emplace(std::pair(foot.y(), place.layer), std::move(column));
    });
    return columns;
}

} // namespace

void SamplePicture::paint(QPainter* painter) {
    const QString basePath = ":/samples/" + m_sample.section('.', 2);
    if (const QImage thumbnail(basePath + "/thumbnail.png"); !thumbnail.isNull()) {
        QRectF target({}, thumbnail.size().toSizeF().scaled(size(), Qt::KeepAspectRatio));
        target.moveCenter(boundingRect().center());
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(target, thumbnail);
        return;
    }
    const auto columns = picturedColumns(openLevel(basePath + ".escarp").value().level);
    QRectF bounds;
    for (const auto& [order, column] : columns) {
        bounds |= column.top.boundingRect().adjusted(0, 0, 0, column.depth);
    }
    const double scale = 0.96 * std::min(width() / bounds.width(), height() / bounds.height());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(boundingRect().center());
    painter->scale(scale, scale);
    painter->translate(-bounds.center());
    for (const auto& [order, column] : columns) {
        const QPointF down(0, column.depth);
        painter->setPen(QPen(column.colour.darker(160), 0.06));
        painter->setBrush(column.colour.darker(160));
        for (int corner = 0; corner < column.top.size(); ++corner) {
            const QPointF from = column.top[corner];
            const QPointF to = column.top[(corner + 1) % column.top.size()];
            painter->drawPolygon(QPolygonF{from, to, to + down, from + down});
        }
        painter->setPen(QPen(column.colour.darker(112), 0.06));
        painter->setBrush(column.colour);
        painter->drawPolygon(column.top);
        if (column.unit.isValid()) {
            painter->setPen(QPen(Qt::white, 0.1));
            painter->setBrush(column.unit);
            painter->drawEllipse(column.top.boundingRect().center() - QPointF(0, 0.35), 0.3, 0.42);
        }
    }
}

} // namespace escarp
