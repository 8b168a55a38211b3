#include "app/viewport/overlays/highlight_overlay.h"

#include "app/documents/document_manager.h"
#include "app/tools/object_pose.h"
#include "app/tools/tool.h"
#include "app/viewport/overlays/flat_marks.h"
#include "core/edit/entity_search.h"

#include <QPainter>

namespace escarp {
namespace {

/// The sides of the tiles at `places` that have none of `places` beyond them.
QList<QLineF> projectBoundary(const Level& level, const Projector& projector, std::vector<Place> places) {
    sortUnique(places);
    const Grid& grid = level.grid();
    const double halfSide = grid.isHex() ? 0.288675 : 0.5;
    QList<QLineF> edges;
    for (const Place place : places) {
        for (Side side = 0; side < grid.sideCount(); ++side) {
            if (std::ranges::binary_search(places, Place::at(grid.neighbour(place.cell(), side), place.layer))) {
                continue;
            }
            const PlanPoint normal = grid.normal(side);
            const BoardPoint middle = topCentre(level, place) + BoardPoint{normal.x, normal.y} * 0.5;
            const BoardPoint along = BoardPoint{-normal.y, normal.x} * halfSide;
            const auto from = projector.pixelOf(middle - along);
            const auto to = projector.pixelOf(middle + along);
            if (from && to) {
                edges.append({*from, *to});
            }
        }
    }
    return edges;
}

} // namespace

HighlightOverlay::HighlightOverlay(const CameraRig& rig, const DocumentManager& documents)
    : FlatOverlay(rig), m_documents(documents) {
    connect(&documents, &DocumentManager::shownLevelChanged, this, [this] {
        if (!m_highlights.empty()) {
            polish();
        }
    });
}

void HighlightOverlay::setHighlights(const std::vector<EntityHighlight>& highlights) {
    if (std::exchange(m_highlights, highlights) != highlights) {
        polish();
    }
}

QRectF HighlightOverlay::layOut() {
    constexpr QColor causeColour{0x5f, 0xe3, 0xff};
    constexpr QColor effectColour{0xff, 0x8a, 0xf0};
    const Level& level = m_documents.shownLevel();
    const Projector projector = cameraRig().projector();
    m_marks.clear();
    QRectF area;
    for (const auto& [reference, label, isCause, colour, ownPlaces] : m_highlights) {
        const Entity* const entity = level.findEntity(reference);
        const std::optional<BoardPoint> base = entity != nullptr ? getEntityBase(level, *entity) : std::nullopt;
        const std::optional<QPointF> foot = base ? projector.pixelOf(*base) : std::nullopt;
        if (!foot && ownPlaces.empty()) {
            continue;
        }
        Mark mark{.label = label, .colour = isCause ? causeColour : effectColour};
        mark.colour = colour ? QColor::fromRgb(*colour) : mark.colour;
        if (std::vector<Place> places = foot ? getCoveredPlaces(level, *entity) : ownPlaces;
            places.size() <= ToolPreview::mostShown) {
            mark.edges = projectBoundary(level, projector, std::move(places));
        }
        for (const QLineF& edge : mark.edges) {
            area |= QRectF(edge.p1(), edge.p2()).normalized().adjusted(-4, -4, 4, 4);
        }
        if (foot && !label.isEmpty()) {
            // Below the tag of a region's name, and below those of earlier highlights.
            mark.tagBox = tagBox(label);
            mark.tagBox.moveCenter(foot->toPoint() + QPoint(0, reference.type.text == Region::typeId ? 35 : 22));
            while (
                std::ranges::any_of(m_marks, [&](const Mark& other) { return other.tagBox.intersects(mark.tagBox); })) {
                mark.tagBox.translate(0, mark.tagBox.height() + 1);
            }
            area |= mark.tagBox.adjusted(-2, -2, 2, 2);
        }
        m_marks.push_back(std::move(mark));
    }
    return area;
}

void HighlightOverlay::draw(QPainter& painter) const {
    for (const Mark& mark : m_marks) {
        painter.setPen(roundPen(markOutlineColour, 5));
        painter.drawLines(mark.edges);
        painter.setPen(roundPen(mark.colour, 2.5));
        painter.drawLines(mark.edges);
    }
    for (const Mark& mark : m_marks) {
        if (!mark.label.isEmpty()) {
            drawTag(painter, mark.tagBox, mark.label, mark.colour);
        }
    }
}

} // namespace escarp
