#pragma once

#include "app/preview/view_options.h"
#include "app/viewport/orbit_camera.h"

#include <QVariantAnimation>
#include <QtQml/qqmlregistration.h>

namespace escarp {

struct ChangeSet;
struct PixelRect;
class DocumentManager;
class ToolManager;

/// Moves the camera for gestures and for the View menu, and shows it to QML.
class CameraRig : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport has one")
    Q_PROPERTY(QVector3D position READ position NOTIFY moved)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY moved)
    Q_PROPERTY(QMatrix4x4 projection READ projection NOTIFY moved)
    Q_PROPERTY(float yaw READ yaw NOTIFY moved)
    /// The rectangles of the view that cards and legends cover. The default framing keeps the board clear of them.
    Q_PROPERTY(QVariantList coveredAreas READ getCoveredAreas WRITE setCoveredAreas)

public:
    CameraRig(const DocumentManager& documents, const ToolManager& tools, ViewOptions& view);

    const OrbitCamera& camera() const { return m_camera; }
    QVector3D position() const { return m_camera.position(); }
    QQuaternion rotation() const { return m_camera.rotation(); }
    QMatrix4x4 projection() const { return m_camera.projection(); }
    float yaw() const { return m_camera.yaw; }
    bool isGliding() const { return m_glide.state() == QAbstractAnimation::Running; }

    const ViewState& getViewState() const { return m_view.state(); }
    SceneSpace space() const { return m_space; }
    /// At least as large as the board, and known without a search.
    CellRect extent() const { return m_extent; }
    Projector projector() const { return Projector(m_camera, m_space); }
    Ray rayAt(QPointF pixel) const;
    /// The ground under `pixel`, or a point as far away as the target where there is none.
    QVector3D pointUnder(QPointF pixel) const;

    QVariantList getCoveredAreas() const { return {m_coveredAreas.begin(), m_coveredAreas.end()}; }
    void setCoveredAreas(const QVariantList& areas);
    void resize(QSizeF size);
    void frameBoard();
    /// Switches to the native view, and makes it show exactly `area` of the art, pixel for pixel.
    void showArtPixels(PixelRect area);
    /// Free orbiting leaves the isometric and top-down views.
    void orbit(QVector3D pivot, QPointF pixelsDragged);
    /// Slides the camera, level with the ground, until `held` is under `pixel`.
    void pan(QVector3D held, QPointF pixel);
    /// Positive notches zoom in.
    void zoom(QPointF pixel, double notches);

signals:
    void moved();

private:
    QPointF middle() const { return QRectF({}, m_camera.size).center(); }
    OrbitCamera framed(OrbitCamera camera) const;
    void uncoverBoard();
    void onLevelReplaced();
    /// In the native view, follows a change of the projection or of the heights.
    void alignWithArt();
    void followProjection();
    void standAt(const Viewpoint& viewpoint);
    void reveal(const std::vector<Place>& places, bool evenIfInView);
    void glideTo(float yaw, float pitch);
    void startGlide(const OrbitCamera& to);
    void takeByHand();
    void growContent(const ChangeSet& changes);

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    ViewOptions& m_view;
    SceneSpace m_space;
    CellRect m_extent; ///< Holds every tile.
    OrbitCamera m_camera;
    OrbitCamera m_glideFrom;
    OrbitCamera m_glideTo;
    QVariantAnimation m_glide;
    Projection m_projection = Projection::Perspective;
    std::vector<QRectF> m_coveredAreas;
    bool m_hasFreedSpace = false;
    bool m_isUncoverPending = false; ///< The areas changed during a drag, when the board must not move.
    bool m_staysFramed = true;       ///< Until the designer moves the camera.
};

} // namespace escarp
