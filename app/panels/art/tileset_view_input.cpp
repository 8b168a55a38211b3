#include "app/panels/art/terrain_marks.h"
#include "app/panels/art/tileset_view.h"
#include "core/edit/tileset_edits.h"

#include <utility>

namespace escarp {

void TilesetView::markTile(const QMouseEvent& event) {
    const Cell cell = getCellAt(event.position());
    const int tile = getTileAt(cell);
    if (tile < 0 || !getCellBounds(cell).contains(event.position())) {
        return;
    }
    const bool clears = event.buttons().testFlag(Qt::RightButton) || event.modifiers().testFlag(Qt::ControlModifier);
    const int nearestSlot = createMarks(*m_draftSet, cell).findNearestSlot(event.position());
    for (int slot = 0; slot < m_draftSet->getSlotCount(); ++slot) {
        if (slot == nearestSlot || (event.modifiers().testFlag(Qt::ShiftModifier) && m_draftSet->usesSlot(slot))) {
            markTerrainSlot(*m_draftSet, tile, slot, clears ? 0 : m_panel->getMarkColour());
        }
    }
}

void TilesetView::mousePressEvent(QMouseEvent* event) {
    emit pressed();
    const Cell cell = getCellAt(event->position());
    const bool isOnTile =
        getTileAt(cell) >= 0 && getCellBounds(cell).adjusted(-1, -1, 1, 1).contains(event->position());
    if (event->button() == Qt::MiddleButton) {
        m_panPoint = event->position() + m_scrollOffset;
    } else if (const TerrainSet* const set = m_panel->findMarkedSet()) {
        m_draftSet = m_draftSet.value_or(*set);
    } else if (isOnTile && event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_panel->toggleVariant({m_tileset, getTileAt(cell)});
    } else if (isOnTile && event->button() == Qt::LeftButton) {
        m_dragStart = cell;
    }
    mouseMoveEvent(event);
}

void TilesetView::mouseMoveEvent(QMouseEvent* event) {
    m_hoverPoint = event->position();
    if (m_panPoint) {
        setScrollOffset(*m_panPoint - event->position());
    } else if (m_draftSet) {
        markTile(*event);
    } else if (m_dragStart) {
        m_draggedCells = CellRect::between(*m_dragStart, getCellAt(event->position()));
    }
    update();
}

void TilesetView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_panPoint.reset();
    if (const std::optional<TerrainSet> set = std::exchange(m_draftSet, std::nullopt)) {
        m_panel->storePatterns(*set);
    } else if (std::exchange(m_dragStart, std::nullopt)) {
        ArtPattern pattern{m_draggedCells.width()};
        for (int y = m_draggedCells.min.y; y <= m_draggedCells.max.y; ++y) {
            for (int x = m_draggedCells.min.x; x <= m_draggedCells.max.x; ++x) {
                const int tile = getTileAt({x, y});
                pattern.tiles.push_back(tile >= 0 ? ArtTile{m_tileset, tile} : ArtTile{});
            }
        }
        m_panel->selectPattern(std::move(pattern));
    }
    update();
}

void TilesetView::mouseUngrabEvent() {
    m_panPoint.reset();
    m_draftSet.reset();
    m_dragStart.reset();
    update();
}

void TilesetView::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the event after each frame, so an unconditional update would never let the window rest.
    if (std::exchange(m_hoverPoint, event->position()) != event->position()) {
        update();
    }
}

void TilesetView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    m_hoverPoint.reset();
    update();
}

void TilesetView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_zoomAngle += event->angleDelta().y();
        zoomBy(m_zoomAngle / QWheelEvent::DefaultDeltasPerStep);
        m_zoomAngle %= QWheelEvent::DefaultDeltasPerStep;
        return;
    }
    const QPointF delta = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    const bool isSideways = event->modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0;
    setScrollOffset(m_scrollOffset - (isSideways ? delta.transposed() : delta));
}

} // namespace escarp
