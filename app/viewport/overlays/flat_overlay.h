#pragma once

#include "app/viewport/board_scene.h"

#include <QQuickPaintedItem>

namespace escarp {

/// Something painted flat over the 3D view, where lines and text come out smooth even under software rendering.
/// It takes up only the rectangle that it paints, because all of that is uploaded on every change.
/// A subclass connects `polish` to each signal that invalidates it, other than the camera's.
class FlatOverlay : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")

public:
    void paint(QPainter* painter) final;

protected:
    explicit FlatOverlay(const CameraRig& rig);

    const CameraRig& cameraRig() const { return m_rig; }

    /// Works out what to draw, and gives the part of the view that it covers.
    virtual QRectF layOut() = 0;
    /// In the view's coordinates.
    virtual void draw(QPainter& painter) const = 0;

    void updatePolish() final;

private:
    const CameraRig& m_rig;
};

} // namespace escarp
