#include "app/viewport/camera_rig.h"

#include "app/documents/document_manager.h"
#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"
#include "app/viewport/art/native_camera.h"
#include "app/viewport/clear_framing.h"
#include "core/art/art_compositor.h"
#include "core/model/surface.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

CellRect extentOf(const Level& level) {
    constexpr CellRect emptyBoard{{0, 0}, {7, 7}};
    return level.board.tileCount() == 0 ? emptyBoard : level.board.bounds();
}

/// Points whose outline is the board's: its tiles' corners, or for a large board its box.
std::vector<QVector3D> outlineOf(const Level& level, const SceneBox& box) {
    constexpr std::size_t maxTiles = 4096;
    std::vector<QVector3D> points;
    if (level.board.tileCount() == 0 || level.board.tileCount() > maxTiles) {
        for (int index = 0; index < 8; ++index) {
            points.push_back(box.corner(index));
        }
        return points;
    }
    const SceneSpace space = SceneSpace::of(level.settings);
    level.board.forEachTile([&](Place place, Tile) {
        const BoardPoint top = topCentre(level, place);
        for (int corner = 0; corner < level.grid().sideCount(); ++corner) {
            const PlanPoint offset = level.grid().cornerOffset(corner);
            for (const double z : {top.z, bottomHeight(level.board, place) * level.settings.stepHeight}) {
                points.push_back(space.toScene({top.x + offset.x, top.y + offset.y, z}));
            }
        }
    });
    return points;
}

float nearestOf(float angle, float every, float offset) {
    return std::round((angle - offset) / every) * every + offset;
}

} // namespace

CameraRig::CameraRig(const DocumentManager& documents, const ToolManager& tools, ViewOptions& view)
    : m_documents(documents), m_tools(tools), m_view(view) {
    m_glide.setStartValue(0.F);
    m_glide.setEndValue(1.F);
    m_glide.setDuration(220);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const float share = value.toFloat();
        m_camera.target = m_glideFrom.target + (m_glideTo.target - m_glideFrom.target) * share;
        m_camera.yaw = std::lerp(m_glideFrom.yaw, m_glideTo.yaw, share);
        m_camera.pitch = std::lerp(m_glideFrom.pitch, m_glideTo.pitch, share);
        m_camera.span = std::lerp(m_glideFrom.span, m_glideTo.span, share);
        emit moved();
    });

    connect(&documents, &DocumentManager::activeDocumentChanged, this, &CameraRig::onLevelReplaced);
    connect(&documents, &DocumentManager::stateChanged, this, [this] {
        if (m_isUncoverPending) {
            uncoverBoard();
        }
    });
    connect(&documents, &DocumentManager::shownLevelChanged, this, [this](const ChangeSet& changes) {
        if (changes.geometry && m_space.rowSign != SceneSpace::of(m_documents.shownLevel().settings).rowSign) {
            frameBoard();
        } else if (changes.geometry || !changes.tiles.empty()) {
            growContent(changes);
        }
        if (m_projection == Projection::Native && (changes.art || changes.geometry || !changes.tiles.empty())) {
            alignWithArt();
        }
    });
    connect(this, &CameraRig::moved, this, [this] {
        const OrbitCamera& rest = isGliding() ? m_glideTo : m_camera;
        m_view.noteViewpoint({m_projection, rest.target, rest.yaw, rest.pitch, rest.span, m_staysFramed});
    });
    connect(&view, &ViewOptions::viewpointRequested, this, &CameraRig::standAt);
    connect(&view, &ViewOptions::revealRequested, this, [this](const auto& places) { reveal(places, false); });
    connect(&view, &ViewOptions::centringRequested, this, [this](const auto& places) { reveal(places, true); });
    connect(&view, &ViewOptions::changed, this, &CameraRig::followProjection);
    // The overlays lay themselves out after a move, and their figures depend on whether art is shown.
    connect(&view, &ViewOptions::changed, this, [this, showedArt = view.state().showsArt]() mutable {
        if (std::exchange(showedArt, m_view.state().showsArt) != m_view.state().showsArt) {
            emit moved();
        }
    });
    connect(&view, &ViewOptions::framingRequested, this, &CameraRig::frameBoard);
    connect(&view, &ViewOptions::zoomRequested, this, [this](double notches) { zoom(middle(), notches); });
    connect(&view, &ViewOptions::panRequested, this, [this](double across, double down) {
        pan(pointUnder(middle()), middle() + QPointF(across, down) * m_camera.size.height());
    });
    connect(&view, &ViewOptions::turnRequested, this, [this](int quarterTurns) {
        if (m_projection == Projection::Native) {
            m_view.set(&ViewState::projection, Projection::Isometric); // The art has only one direction.
        }
        const OrbitCamera& from = isGliding() ? m_glideTo : m_camera;
        glideTo(from.yaw + 90.F * static_cast<float>(quarterTurns), from.pitch);
    });
}

Ray CameraRig::rayAt(QPointF pixel) const {
    return m_camera.rayAt(pixel, m_space);
}

QVector3D CameraRig::pointUnder(QPointF pixel) const {
    const Level& level = m_documents.shownLevel();
    const Ray ray = rayAt(pixel);
    const Brush& brush = m_tools.brush();
    auto hit = pickSurface(level, ray, brush.topLayer());
    hit = hit ? hit : pickPlane(level, ray, brush.height);
    const double toTarget = (m_camera.target - m_camera.position()).length();
    return m_space.toScene(
        ray.at(hit && (hit->on != Hit::On::Nothing || hit->distance < 3 * toTarget) ? hit->distance : toTarget));
}

void CameraRig::resize(QSizeF size) {
    m_camera.size = size.expandedTo({1, 1});
    if (m_staysFramed) {
        frameBoard();
    } else {
        emit moved();
    }
}

void CameraRig::onLevelReplaced() {
    const Level& level = m_documents.shownLevel();
    if (prefersNativeView(level)) {
        m_view.set(&ViewState::projection, Projection::Native);
    } else if (m_projection == Projection::Native && !hasTileArt(level)) {
        m_view.set(&ViewState::projection, Projection::Perspective);
    }
    frameBoard();
}

void CameraRig::alignWithArt() {
    const OrbitCamera aligned = createNativeCamera(m_camera, m_documents.shownLevel());
    if (aligned.yaw != m_camera.yaw || aligned.pitch != m_camera.pitch || aligned.stretch != m_camera.stretch) {
        m_glide.stop();
        m_camera = aligned;
        emit moved();
    }
}

void CameraRig::showArtPixels(PixelRect area) {
    m_view.set(&ViewState::projection, Projection::Native);
    frameBoard();
    takeByHand();
    m_camera = createNativeCamera(m_camera, m_documents.shownLevel(), area);
    emit moved();
}

void CameraRig::frameBoard() {
    takeByHand();
    m_space = SceneSpace::of(m_documents.shownLevel().settings);
    m_camera =
        framed(m_projection == Projection::Native ? createNativeCamera(m_camera, m_documents.shownLevel()) : m_camera);
    m_extent = extentOf(m_documents.shownLevel());
    m_staysFramed = true;
    emit moved();
}

OrbitCamera CameraRig::framed(OrbitCamera camera) const {
    camera.content = SceneBox::around(m_documents.shownLevel(), extentOf(m_documents.shownLevel()));
    const std::vector<QVector3D> outline = outlineOf(m_documents.shownLevel(), camera.content);
    camera.frame(outline);
    return frameClearOf(camera, outline, m_coveredAreas);
}

void CameraRig::setCoveredAreas(const QVariantList& areas) {
    const auto sumHeights = [this] {
        return std::ranges::fold_left(m_coveredAreas, 0.0,
                                      [](double sum, const QRectF& area) { return sum + area.height(); });
    };
    const double previousHeight = sumHeights();
    m_coveredAreas.resize(areas.size());
    std::ranges::transform(areas, m_coveredAreas.begin(), &QVariant::toRectF);
    // A legend that closes gives its space back. One that loses a line or two does not, or the board would jitter.
    constexpr double minLegendHeight = 70;
    m_hasFreedSpace |= previousHeight - sumHeights() > minLegendHeight;
    uncoverBoard();
}

void CameraRig::uncoverBoard() {
    m_isUncoverPending = m_tools.isDragging();
    if (!m_staysFramed || m_isUncoverPending) {
        return;
    }
    if (isGliding()) {
        m_glideTo = framed(m_glideTo);
    } else if (std::exchange(m_hasFreedSpace, false) ||
               isOutlineCovered(m_camera, outlineOf(m_documents.shownLevel(), m_camera.content), m_coveredAreas)) {
        frameBoard();
    }
}

void CameraRig::orbit(QVector3D pivot, QPointF pixelsDragged) {
    constexpr double degreesPerPixel = 0.35;
    takeByHand();
    m_projection = Projection::Perspective;
    m_camera.orthographic = false;
    m_camera.stretch = 1;
    m_view.set(&ViewState::projection, m_projection);
    const QPointF turn = pixelsDragged * degreesPerPixel;
    m_camera.orbit(pivot, static_cast<float>(-turn.x()), static_cast<float>(turn.y()));
    emit moved();
}

void CameraRig::pan(QVector3D held, QPointF pixel) {
    const Level& level = m_documents.shownLevel();
    const Ray ray = rayAt(pixel);
    if (const auto hit = pickPlane(level, ray, held.y() / level.settings.stepHeight)) {
        takeByHand();
        m_camera.target += held - m_space.toScene(ray.at(hit->distance));
        emit moved();
    }
}

void CameraRig::zoom(QPointF pixel, double notches) {
    takeByHand();
    m_camera.zoom(pointUnder(pixel), static_cast<float>(std::pow(0.85, notches)));
    emit moved();
}

void CameraRig::followProjection() {
    const Projection requested = m_view.state().projection;
    if (std::exchange(m_projection, requested) == requested) {
        return;
    }
    m_camera.orthographic = requested != Projection::Perspective;
    m_camera.stretch = 1;
    if (requested == Projection::Native) {
        // A glide would show the backdrop from angles at which it does not line up with the board.
        m_glide.stop();
        m_camera = createNativeCamera(m_camera, m_documents.shownLevel());
        resize(m_camera.size);
        return;
    }
    const float yaw = isGliding() ? m_glideTo.yaw : m_camera.yaw;
    const float upright = nearestOf(yaw - 1, 90, 0); // The -1 takes an isometric corner back to the side it came from.
    if (requested == Projection::Isometric) {
        glideTo(upright + 45, OrbitCamera::isometricPitch);
    } else if (requested == Projection::TopDown) {
        glideTo(nearestOf(yaw, 360, 0), 90);
    } else {
        glideTo(upright + OrbitCamera{}.yaw, OrbitCamera{}.pitch);
    }
}

void CameraRig::standAt(const Viewpoint& viewpoint) {
    takeByHand();
    m_projection = viewpoint.projection;
    m_view.set(&ViewState::projection, m_projection);
    m_camera.orthographic = m_projection != Projection::Perspective;
    m_camera.target = viewpoint.target;
    m_camera.yaw = viewpoint.yaw;
    m_camera.pitch = viewpoint.pitch;
    m_camera.span = viewpoint.span;
    m_camera.stretch = 1;
    if (m_projection == Projection::Native) {
        m_camera = createNativeCamera(m_camera, m_documents.shownLevel());
    }
    m_staysFramed = viewpoint.framed;
    resize(m_camera.size);
}

void CameraRig::reveal(const std::vector<Place>& places, bool evenIfInView) {
    constexpr float widestLegibleSpan = 40;
    CellRect cells;
    for (const Place place : places) {
        cells = cells.including(place.cell());
    }
    if (cells.empty()) {
        return;
    }
    const Level& level = m_documents.shownLevel();
    const SceneBox box = SceneBox::around(level, cells);
    const QVector3D first = m_space.toScene(topCentre(level, places.front()));
    const QVector3D low(box.min.x(), first.y(), box.min.z());
    const QVector3D high(box.max.x(), first.y(), box.max.z());
    const float needed = 1.3F * (high - low).length();

    const Projector view = projector();
    const bool inView = !evenIfInView && std::ranges::all_of(places, [&](Place place) {
        const auto pixel = view.pixelOf(topCentre(level, place));
        return pixel && QRectF({}, m_camera.size).adjusted(24, 24, -24, -24).contains(*pixel);
    });
    if (!inView || m_camera.span > std::max(needed, widestLegibleSpan)) {
        takeByHand();
        OrbitCamera to = m_camera;
        to.target = (low + high) / 2;
        to.span = std::max(needed, std::min(to.span, widestLegibleSpan / 2));
        startGlide(to);
    }
}

void CameraRig::glideTo(float yaw, float pitch) {
    OrbitCamera to = m_camera;
    to.orbit(pointUnder(middle()), yaw - m_camera.yaw, pitch - m_camera.pitch);
    startGlide(m_staysFramed ? framed(to) : to);
}

void CameraRig::startGlide(const OrbitCamera& to) {
    m_glide.stop();
    m_glideFrom = m_camera;
    m_glideTo = to;
    m_glide.start();
    emit moved();
}

void CameraRig::takeByHand() {
    if (isGliding()) {
        m_glide.setCurrentTime(m_glide.duration());
    }
    m_staysFramed = false;
}

void CameraRig::growContent(const ChangeSet& changes) {
    if (changes.geometry) {
        m_extent = extentOf(m_documents.shownLevel());
    }
    for (const Place place : changes.tiles) {
        m_extent = m_extent.including(place.cell());
    }
    const SceneBox content = SceneBox::around(m_documents.shownLevel(), m_extent);
    if (content.min != m_camera.content.min || content.max != m_camera.content.max) {
        m_camera.content = content;
        emit moved();
    }
}

} // namespace escarp
