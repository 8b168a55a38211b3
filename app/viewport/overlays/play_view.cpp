#include "app/viewport/overlays/play_view.h"

#include "app/viewport/models/model_scene.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

#include <numbers>

namespace escarp {

void PlayView::setModelScene(ModelScene& models) {
    m_models = &models;
    connect(&models, &ModelScene::resolverChanged, this, &QQuickItem::polish);
}

QPointF PlayView::mark(BoardPoint point) {
    constexpr qreal room = 64;
    const auto pixel = m_projector->pixelOf(point);
    if (pixel) {
        m_area |= QRectF(*pixel, *pixel).adjusted(-room, -room, room, room / 2);
    }
    return pixel.value_or(QPointF(-9999, -9999));
}

QPolygonF PlayView::mark(std::span<const BoardPoint> points) {
    QPolygonF pixels;
    for (const BoardPoint point : points) {
        pixels << mark(point);
    }
    return pixels;
}

QPolygonF PlayView::markCircle(BoardPoint centre, double radius) {
    constexpr int corners = 40;
    QPolygonF pixels;
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        pixels << mark(centre + BoardPoint{std::cos(angle), std::sin(angle)} * radius);
    }
    return pixels;
}

void PlayView::addCombatant(MeshBuilder& builder, const UnitVisual& visual, const Pose& pose, Health health,
                            Colour barColour) {
    const OrbitCamera& camera = cameraRig().camera();
    const double pixels = camera.pixelsPerUnit(cameraRig().space().toScene(pose.position));
    const double margin = 2 * pixels * pose.scale;
    if (!QRectF({}, camera.size).adjusted(-margin, -margin, margin, margin).contains(mark(pose.position))) {
        return;
    }
    if (constexpr double fewPixels = 9; pixels < fewPixels) {
        addDistantUnitMesh(builder, visual, pose);
        return;
    }
    addUnitMesh(builder, visual, pose);
    if (auto badge = UnitBadge::create(cameraRig(), *m_projector, visual, pose, m_symbols)) {
        m_badges.push_back(std::move(*badge));
    }
    if (health.left > 0) {
        QRectF box(0, 0, std::round(std::clamp(pixels * 0.75, 14.0, 46.0)), pixels < 30 ? 5 : 7);
        // From straight above, a unit has no height to clear.
        const QPointF head = mark(pose.position + BoardPoint{0, 0, 1.12 * pose.scale});
        box.moveTopLeft(QPointF(head.x() - box.width() / 2,
                                std::min(head.y(), mark(pose.position).y() - pixels * 0.36) - box.height())
                            .toPoint());
        m_bars.push_back({box, health, QColor(barColour)});
    }
}

QRectF PlayView::layOut() {
    m_projector = cameraRig().projector();
    m_bars.clear();
    m_badges.clear();
    m_area = {};
    MeshBuilder builder(cameraRig().space());
    builder.showsArt = cameraRig().getViewState().showsArt;
    builder.models = m_models != nullptr ? m_models->getResolver() : nullptr;
    const bool shown = stage(builder);
    if (m_models != nullptr) {
        m_models->setLoosePlacements(this, std::move(builder.modelPlacements));
    }
    m_unitMesh.set(builder.mesh());
    return shown ? m_area : QRectF();
}

void PlayView::draw(QPainter& painter) const {
    drawBelow(painter);
    for (const UnitBadge& badge : m_badges) {
        badge.draw(painter);
    }
    for (const auto& [box, health, colour] : m_bars) {
        const QRectF inner = box.adjusted(1, 1, -1, -1);
        const auto part = [&, maximum = health.maximum](int amount) {
            return QRectF(inner.topLeft(), QSizeF(inner.width() * std::max(amount, 0) / maximum, inner.height()));
        };
        painter.fillRect(box, markOutlineColour);
        painter.fillRect(inner, markOutlineColour.lighter(260));
        painter.fillRect(part(health.left), health.atStake > 0 ? QColor(Qt::white) : colour);
        painter.fillRect(part(health.left - health.atStake), colour);
    }
    drawAbove(painter);
}

} // namespace escarp
