#include "app/viewport/clear_framing.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace escarp {
namespace {

/// A convex polygon around projected points: the farthest that they reach in each of a fixed set of directions.
class ProjectedOutline {
public:
    ProjectedOutline(const OrbitCamera& camera, std::span<const QVector3D> points) {
        const Projector projector(camera);
        for (int index = 0; index < directionCount; ++index) {
            const double angle = 2 * std::numbers::pi * index / directionCount;
            m_supports.at(index).direction = {std::cos(angle), std::sin(angle)};
        }
        for (const QVector3D point : points) {
            const QPointF pixel = projector.pixelOf(point).value_or(QPointF());
            for (Support& support : m_supports) {
                if (const double reach = QPointF::dotProduct(pixel, support.direction); reach > support.reach) {
                    support = {support.direction, reach, point};
                }
            }
        }
    }

    /// The points that define it.
    std::vector<QVector3D> getExtremePoints() const {
        std::vector<QVector3D> points(directionCount);
        std::ranges::transform(m_supports, points.begin(), &Support::point);
        return points;
    }

    QRectF getBounds() const {
        const auto getReach = [this](int quarter) { return m_supports.at(quarter * directionCount / 4).reach; };
        return {QPointF(-getReach(2), -getReach(3)), QPointF(getReach(0), getReach(1))};
    }

    /// Whether, moved by `offset`, it comes within `margin` pixels of one of `areas`.
    bool overlaps(std::span<const QRectF> areas, QPointF offset, double margin) const {
        return std::ranges::any_of(areas, [&](const QRectF& area) {
            return !area.isEmpty() && std::ranges::none_of(m_supports, [&](const Support& support) {
                const QPointF nearest(support.direction.x() > 0 ? area.left() : area.right(),
                                      support.direction.y() > 0 ? area.top() : area.bottom());
                return QPointF::dotProduct(nearest - offset, support.direction) > support.reach + margin;
            });
        });
    }

private:
    static constexpr int directionCount = 32;
    struct Support {
        QPointF direction{};
        double reach = std::numeric_limits<double>::lowest();
        QVector3D point{};
    };

    std::array<Support, directionCount> m_supports{};
};

/// The shortest move that keeps `outline` in `view` and clear of `areas`.
std::optional<QPointF> findClearOffset(const ProjectedOutline& outline, const QRectF& view,
                                       std::span<const QRectF> areas) {
    constexpr double margin = 10; // Also for the figures that stand on the tiles.
    constexpr int step = 8;
    const QRectF bounds = outline.getBounds();
    const auto countSteps = [](double distance) { return static_cast<int>(std::max(distance - margin, 0.0) / step); };
    std::optional<QPointF> best;
    for (int y = -countSteps(bounds.top() - view.top()); y <= countSteps(view.bottom() - bounds.bottom()); ++y) {
        for (int x = -countSteps(bounds.left() - view.left()); x <= countSteps(view.right() - bounds.right()); ++x) {
            const QPointF offset(x * step, y * step);
            if ((!best || offset.manhattanLength() < best->manhattanLength()) &&
                !outline.overlaps(areas, offset, margin)) {
                best = offset;
            }
        }
    }
    return best;
}

} // namespace

bool isOutlineCovered(const OrbitCamera& camera, std::span<const QVector3D> points, std::span<const QRectF> areas) {
    return !areas.empty() && ProjectedOutline(camera, points).overlaps(areas, {}, 0);
}

OrbitCamera frameClearOf(OrbitCamera camera, std::span<const QVector3D> points, std::span<const QRectF> areas) {
    constexpr float zoomFactor = 1.04F;
    constexpr int maxZoomCount = 24;
    if (areas.empty()) {
        return camera;
    }
    const std::vector<QVector3D> extremePoints = ProjectedOutline(camera, points).getExtremePoints();
    OrbitCamera zoomed = camera;
    for (int count = 0; count <= maxZoomCount; ++count, zoomed.span *= zoomFactor) {
        if (const auto offset = findClearOffset({zoomed, extremePoints}, QRectF({}, camera.size), areas)) {
            OrbitCamera panned = zoomed;
            panned.target -= zoomed.toSceneOffset(*offset);
            if (!isOutlineCovered(panned, points, areas)) { // In perspective a pan also changes the outline.
                return panned;
            }
        }
    }
    return camera;
}

} // namespace escarp
