#pragma once

#include "app/viewport/input_controller.h"

#include <QQuickItem>

namespace escarp {

/// The item over the 3D view that receives mouse and key events. It forwards them to its `InputController`.
class BoardInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(escarp::InputController* controller READ controller WRITE setController REQUIRED)

public:
    explicit BoardInput(QQuickItem* parent = nullptr);

    InputController* controller() const { return m_controller; }
    void setController(InputController* controller);

    /// For a drag that began in the palette, which keeps the mouse grab.
    Q_INVOKABLE void carryTo(QPointF windowPosition) { m_controller->moveDrag(mapFromScene(windowPosition)); }
    Q_INVOKABLE void dropCarried() { m_controller->endGesture(); }

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override { m_controller->prepareFrame(); }
    void geometryChange(const QRectF& now, const QRectF& before) override;
    bool event(QEvent* event) override;
    void hoverEnterEvent(QHoverEvent* event) override { m_controller->handleHoverMove(*event); }
    void hoverMoveEvent(QHoverEvent* event) override { m_controller->handleHoverMove(*event); }
    void hoverLeaveEvent(QHoverEvent* event) override { m_controller->handleHoverLeave(*event); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { m_controller->handleMouseMove(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { m_controller->handleMouseRelease(*event); }
    void mouseUngrabEvent() override { m_controller->endGesture(); }
    void wheelEvent(QWheelEvent* event) override { m_controller->handleWheel(*event); }
    void keyPressEvent(QKeyEvent* event) override { m_controller->handleKey(*event); }
    void keyReleaseEvent(QKeyEvent* event) override { m_controller->handleKey(*event); }
    void focusOutEvent(QFocusEvent* /*event*/) override { m_controller->releaseKeys(); }

private:
    InputController* m_controller = nullptr;
};

} // namespace escarp
