#pragma once

#include "app/viewport/board_scene.h"

#include <QMouseEvent>

namespace escarp {

class BoardOperation;
class ToolManager;
struct Pointer;

/// Turns pointer events into rays for the tools and gestures for the camera, and has the scene prepare each frame.
/// Positions are in the view's pixels.
class InputController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport has one")
    Q_PROPERTY(bool handleShown READ isHandleShown NOTIFY feedbackChanged)
    Q_PROPERTY(bool handleActive READ isHandleActive NOTIFY feedbackChanged)
    Q_PROPERTY(QPointF handleFoot READ handleFoot NOTIFY feedbackChanged)
    Q_PROPERTY(qreal handleLength READ handleLength CONSTANT)
    Q_PROPERTY(QString note READ note NOTIFY feedbackChanged)
    Q_PROPERTY(bool noteIsRejection READ noteIsRejection NOTIFY feedbackChanged)
    Q_PROPERTY(QPointF notePosition READ notePosition NOTIFY feedbackChanged)

public:
    InputController(BoardScene& scene, const DocumentManager& documents, ToolManager& tools,
                    const BoardOperation& operation, ViewOptions& view);

    bool isHandleShown() const { return m_feedback.handleFoot.has_value(); }
    bool isHandleActive() const { return m_feedback.handleActive; }
    QPointF handleFoot() const { return m_feedback.handleFoot.value_or(QPointF()); }
    static qreal handleLength() { return 38; }
    QPointF handleKnob() const { return handleFoot() - QPointF(0, handleLength()); }
    QString note() const { return m_feedback.note; }
    bool noteIsRejection() const { return m_feedback.rejected; }
    QPointF notePosition() const { return m_feedback.notePosition; }

    void resizeView(QSizeF size) { m_rig.resize(size); }
    void enableFineGraphics() { m_view.set(&ViewState::fineGraphics, true); }
    void prepareFrame();

    void handleHoverMove(const QHoverEvent& event);
    void handleHoverLeave(const QHoverEvent& event);
    void handleMousePress(const QMouseEvent& event);
    void handleMouseMove(const QMouseEvent& event);
    void handleMouseRelease(const QMouseEvent& event);
    void handleWheel(const QWheelEvent& event);
    /// Returns false for any gesture but a pinch.
    bool handleNativeGesture(const QNativeGestureEvent& event);
    /// Ignores `event` unless its key is Space, Shift or Ctrl.
    void handleKey(QKeyEvent& event);
    /// For a loss of focus, after which no key release arrives.
    void releaseKeys() { m_spaceHeld = false; }
    /// Continues a drag that began outside the view.
    void moveDrag(QPointF position);
    void endGesture();

signals:
    void feedbackChanged();
    /// `prepareFrame` must be called before the next frame.
    void frameRequested();
    void cursorRequested(Qt::CursorShape shape);

private:
    enum class Gesture : std::uint8_t { None, Tool, Handle, PickOrOrbit, Orbit, Pan };

    struct Feedback {
        std::optional<QPointF> handleFoot;
        bool handleActive = false;
        QString note;
        bool rejected = false;
        QPointF notePosition;

        bool operator==(const Feedback&) const = default;
    };

    /// Returns nothing if `position` is outside the view.
    std::optional<QPointF> clipToView(QPointF position) const;
    Pointer pointer() const;
    bool isOverHandle() const;
    void trackPointer(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers);
    void beginHandleDrag();
    void refreshFeedback();

    BoardScene& m_scene;
    CameraRig& m_rig;
    const DocumentManager& m_documents;
    ToolManager& m_tools;
    const BoardOperation& m_operation;
    ViewOptions& m_view;
    std::optional<QPointF> m_position; ///< None while the pointer is elsewhere.
    Qt::KeyboardModifiers m_modifiers;
    bool m_spaceHeld = false;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    QPointF m_pressPosition;
    QVector3D m_pivot; ///< The scene point under the press.
    Feedback m_feedback;
};

} // namespace escarp
