#pragma once

#include <QObject>

#include <cstdint>

class QKeyEvent;
class QQuickItem;
class QQuickWindow;

namespace escarp {

class ActionTable;

/// Says who gets a key. Menus and dialogs get all of them, lists and other controls get those that move about, and
/// the rest are shortcuts. Focus that nothing else wants goes to the board.
///
/// The exception is a form field that is disabled or removed while the designer types in it. The remaining keys are
/// then discarded, up to Return, Tab, Escape or a click, because the board would take them for shortcuts.
///
/// Actions run from the event loop, where input that is already waiting would overtake them. They are therefore run
/// before the next key or mouse button is delivered.
class KeyboardFocus : public QObject {
public:
    KeyboardFocus(QQuickWindow& window, ActionTable& actions);

    bool isInDialog() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class TypingState : std::uint8_t { Idle, Typing, Interrupted };

    /// The menu or dialog that has the focus, or null.
    const QObject* focusedPopup() const;
    /// Whether the focus has fallen back to a container or is on a hidden item.
    bool isFocusUnowned() const;
    void updateTypingState();
    /// Returns true if `event` is discarded.
    bool filterInterruptedTyping(QKeyEvent& event);
    void focusBoard();
    /// Returns true if one of them showed a modal dialog.
    bool runQueuedActions();

    QQuickWindow& m_window;
    ActionTable& m_actions;
    QQuickItem* m_board;
    bool m_wasBlocked = false;
    TypingState m_typingState = TypingState::Idle;
};

} // namespace escarp
