#include "app/viewport/input_controller.h"

#include "app/localization/display_text.h"
#include "app/tools/board_operation.h"

#include <QGuiApplication>
#include <QStyleHints>

#include <cmath>
#include <utility>

namespace escarp {

InputController::InputController(BoardScene& scene, const DocumentManager& documents, ToolManager& tools,
                                 const BoardOperation& operation, ViewOptions& view)
    : m_scene(scene), m_rig(*scene.rig()), m_documents(documents), m_tools(tools), m_operation(operation),
      m_view(view) {
    connect(&scene, &BoardScene::invalidated, this, &InputController::frameRequested);
    connect(
        &m_rig, &CameraRig::moved, this,
        [this] {
            // The board has slid under a pointer at rest.
            if (m_gesture == Gesture::None && !m_tools.isDragging()) {
                trackPointer(m_position, m_modifiers);
            }
        },
        Qt::QueuedConnection);
}

std::optional<QPointF> InputController::clipToView(QPointF position) const {
    return QRectF({}, m_rig.camera().size).contains(position) ? std::optional(position) : std::nullopt;
}

Pointer InputController::pointer() const {
    return {m_rig.rayAt(*m_position), m_modifiers.testFlag(Qt::ShiftModifier),
            m_modifiers.testFlag(Qt::ControlModifier)};
}

bool InputController::isOverHandle() const {
    constexpr qreal reach = 13;
    return isHandleShown() && m_position && QLineF(*m_position, handleKnob()).length() <= reach;
}

void InputController::trackPointer(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers) {
    m_position = position;
    m_modifiers = modifiers;
    const bool atHandle = m_gesture == Gesture::Handle || (m_gesture == Gesture::None && isOverHandle());
    const bool forTool = position && (m_tools.isDragging() || (!atHandle && !m_spaceHeld && !m_operation.kind()));
    m_tools.point(forTool ? std::optional(pointer()) : std::nullopt);
    emit cursorRequested(m_spaceHeld ? Qt::OpenHandCursor : (atHandle ? Qt::SizeVerCursor : Qt::ArrowCursor));
    if (atHandle != m_feedback.handleActive) {
        emit frameRequested();
    }
}

void InputController::moveDrag(QPointF position) {
    trackPointer(clipToView(position), QGuiApplication::keyboardModifiers());
}

void InputController::prepareFrame() {
    m_scene.prepareFrame();
    refreshFeedback();
}

void InputController::refreshFeedback() {
    const Selection& selection = m_documents.selection();
    const ToolPreview& toolPreview = m_tools.toolPreview();
    Feedback feedback{.handleFoot = {},
                      .note = toSingleLines(toolPreview.note.split('\n')).join('\n'),
                      .rejected = toolPreview.rejected,
                      .notePosition = m_feedback.notePosition};
    if (!selection.tiles.empty() && toolSpec(m_tools.tool()).uses.handle &&
        (!m_tools.isDragging() || m_gesture == Gesture::Handle)) {
        feedback.handleFoot = m_rig.projector().pixelOf(topCentre(m_documents.level(), selection.anchor));
        feedback.handleActive = m_gesture == Gesture::Handle || isOverHandle();
    }
    if (!toolPreview.note.isEmpty() && m_position) {
        feedback.notePosition = *m_position;
    }
    if (std::exchange(m_feedback, feedback) != feedback) {
        emit feedbackChanged();
    }
}

bool InputController::handleNativeGesture(const QNativeGestureEvent& event) {
    const bool isPinch = event.gestureType() == Qt::ZoomNativeGesture;
    if (isPinch) {
        m_rig.zoom(event.position(), event.value() * 6);
    }
    return isPinch;
}

void InputController::handleHoverMove(const QHoverEvent& event) {
    // Qt Quick repeats the last hover after every frame.
    if (m_gesture == Gesture::None && m_position != event.position()) {
        trackPointer(event.position(), event.modifiers());
    }
}

void InputController::handleHoverLeave(const QHoverEvent& event) {
    if (m_gesture == Gesture::None && !m_tools.isDragging()) {
        trackPointer(std::nullopt, event.modifiers());
    }
}

void InputController::handleMousePress(const QMouseEvent& event) {
    if (m_gesture != Gesture::None) {
        return;
    }
    m_position = m_pressPosition = event.position();
    m_modifiers = event.modifiers();
    m_gestureButton = event.button();
    m_pivot = m_rig.pointUnder(m_pressPosition);
    if (event.button() == Qt::MiddleButton || m_spaceHeld) {
        m_gesture = Gesture::Pan;
    } else if (event.button() == Qt::RightButton) {
        m_gesture = Gesture::PickOrOrbit;
    } else if (m_modifiers.testFlag(Qt::AltModifier) || m_operation.kind()) {
        m_gesture = Gesture::Orbit;
    } else if (isOverHandle()) {
        m_gesture = Gesture::Handle;
        beginHandleDrag();
    } else {
        m_gesture = Gesture::Tool;
        m_tools.press(pointer());
    }
}

void InputController::beginHandleDrag() {
    // The top follows the pointer, except where a step is too small on screen to aim at.
    constexpr double minPixelsPerStep = 8;
    const BoardPoint stepUp = topCentre(m_documents.level(), m_documents.selection().anchor) +
                              BoardPoint{0, 0, m_documents.level().settings.stepHeight};
    const QPointF above = m_rig.projector().pixelOf(stepUp).value_or(handleFoot());
    const double pixelsPerStep = std::max(handleFoot().y() - above.y(), minPixelsPerStep);
    m_tools.pullHeightHandle([this, pixelsPerStep] {
        return static_cast<int>(std::lround((m_pressPosition.y() - m_position->y()) / pixelsPerStep));
    });
    trackPointer(m_position, m_modifiers);
}

void InputController::handleMouseMove(const QMouseEvent& event) {
    const QPointF position = event.position();
    if (m_gesture == Gesture::PickOrOrbit) {
        if ((position - m_pressPosition).manhattanLength() < QGuiApplication::styleHints()->startDragDistance() / 2.0) {
            return;
        }
        m_gesture = Gesture::Orbit;
    }
    if (m_gesture == Gesture::Orbit) {
        m_rig.orbit(m_pivot, position - *std::exchange(m_position, position));
    } else if (m_gesture == Gesture::Pan) {
        m_rig.pan(m_pivot, position);
    } else {
        trackPointer(position, event.modifiers());
    }
}

void InputController::handleMouseRelease(const QMouseEvent& event) {
    if (event.button() != m_gestureButton) {
        return;
    }
    if (m_gesture == Gesture::PickOrOrbit) {
        m_tools.pick(pointer());
    } else if (m_tools.isDragging() && m_position != event.position()) {
        trackPointer(event.position(), event.modifiers());
    }
    endGesture();
    trackPointer(clipToView(event.position()), event.modifiers());
}

void InputController::endGesture() {
    m_tools.release();
    m_gesture = Gesture::None;
    m_gestureButton = Qt::NoButton;
    emit frameRequested();
}

void InputController::handleWheel(const QWheelEvent& event) {
    if (m_tools.isDragging()) {
        return;
    }
    // Two fingers on a trackpad pan; a wheel, or two fingers with Ctrl, zooms.
    if (event.phase() != Qt::NoScrollPhase && !event.modifiers().testFlag(Qt::ControlModifier)) {
        m_rig.pan(m_rig.pointUnder(event.position()), event.position() + event.pixelDelta());
    } else {
        m_rig.zoom(event.position(), event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    }
}

void InputController::handleKey(QKeyEvent& event) {
    const bool down = event.type() == QEvent::KeyPress;
    Qt::KeyboardModifiers modifiers = m_modifiers;
    if (event.key() == Qt::Key_Space) {
        m_spaceHeld = down || event.isAutoRepeat();
    } else if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, down);
    } else {
        event.ignore();
        return;
    }
    if (m_gesture == Gesture::None) {
        trackPointer(m_position, modifiers);
    }
}

} // namespace escarp
