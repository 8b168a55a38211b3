#include "app/panels/preset_picture.h"

#include "app/preview/range_preview.h"
#include "core/formats/presets.h"
#include "core/grid/shapes.h"

#include <QPainter>

#include <cmath>
#include <set>

namespace escarp {
namespace {

constexpr int pictureRadius = 16; // Cells; enough to fill the picture.

/// Open ground with a patch of each of the preset's other terrains around the middle.
Level pictureLevel(const Preset& preset) {
    Level level{.settings = {.grid = preset.grid}, .rules = preset.rules};
    const auto& terrains = preset.rules.terrains;
    for (const Cell cell : rectangleCells({-pictureRadius, -pictureRadius}, {pictureRadius, pictureRadius})) {
        const PlanPoint centre = preset.grid.centre(cell);
        std::size_t terrain = 0;
        for (std::size_t patch = 1; patch < terrains.size(); ++patch) {
            const double angle = 2.4 * static_cast<double>(patch);
            const double away = 2.6 + 0.55 * static_cast<double>(patch);
            terrain = std::hypot(centre.x - 1.3 * away * std::cos(angle), centre.y - away * std::sin(angle)) < 1.7
                          ? patch
                          : terrain;
        }
        level.board.set(Place::at(cell, 0), {0, level.board.terrainKey(terrains[terrain].id)});
    }
    return level;
}

} // namespace

void PresetPicture::paint(QPainter* painter) {
    const Level level = pictureLevel(builtInPreset(m_preset.toStdString()).value());
    std::set<Place> inRange;
    for (const Reached& reached : Navigator(level, level.rules.unitTypes.front()).range({})) {
        inRange.insert(reached.place);
    }

    const Grid& grid = level.grid();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(boundingRect().center());
    painter->scale(height() / 14, height() / 14);
    QList<QLineF> outline;
    level.board.forEachTile([&](Place place, Tile tile) {
        QPolygonF shape;
        for (int corner = 0; corner <= grid.sideCount(); ++corner) {
            shape << QPointF(grid.centre(place.cell()).x + grid.cornerOffset(corner).x,
                             grid.centre(place.cell()).y + grid.cornerOffset(corner).y);
        }
        const QColor colour = QColor(level.terrainOf(tile)->colour).darker(inRange.contains(place) ? 88 : 175);
        painter->setPen(QPen(colour.darker(125), 0.07));
        painter->setBrush(colour);
        painter->drawPolygon(shape);
        for (Side side = 0; inRange.contains(place) && side < grid.sideCount(); ++side) {
            if (!inRange.contains(Place::at(grid.neighbour(place.cell(), side), 0))) {
                outline << QLineF(shape[side], shape[side + 1]);
            }
        }
    });
    painter->setPen(QPen(QColor(RangePreview::colours.front()), 0.2, Qt::SolidLine, Qt::RoundCap));
    painter->drawLines(outline);
    painter->setPen(QPen(Qt::white, 0.15));
    painter->setBrush(QColor(defaultTeams().front().colour));
    painter->drawEllipse(QPointF(), 0.42, 0.42);
}

} // namespace escarp
