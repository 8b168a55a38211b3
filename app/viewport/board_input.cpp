#include "app/viewport/board_input.h"

#include "app/viewport/graphics_check.h"

#include <QCursor>

namespace escarp {

BoardInput::BoardInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
}

void BoardInput::setController(InputController* controller) {
    m_controller = controller;
    connect(controller, &InputController::frameRequested, this, &QQuickItem::polish);
    connect(controller, &InputController::cursorRequested, this, [this](Qt::CursorShape shape) { setCursor(shape); });
    controller->resizeView(size());
}

void BoardInput::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange && data.window != nullptr) {
        whenGpuFound(*data.window, *this, [this] { m_controller->enableFineGraphics(); });
    }
}

void BoardInput::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (m_controller != nullptr) {
        m_controller->resizeView(now.size());
    }
}

bool BoardInput::event(QEvent* event) {
    return (event->type() == QEvent::NativeGesture &&
            m_controller->handleNativeGesture(*static_cast<QNativeGestureEvent*>(event))) ||
           QQuickItem::event(event);
}

void BoardInput::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason); // First, so that a field commits its text before the selection changes.
    m_controller->handleMousePress(*event);
}

} // namespace escarp
