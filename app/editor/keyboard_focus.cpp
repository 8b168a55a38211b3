#include "app/editor/keyboard_focus.h"

#include "app/panels/actions/action_table.h"

#include <QCoreApplication>
#include <QQuickItem>
#include <QQuickWindow>

#include <algorithm>
#include <array>

namespace escarp {
namespace {

bool isFormTextField(const QQuickItem* item) {
    return item != nullptr && item->inherits("QQuickTextInput") && item->objectName().startsWith("field.");
}

} // namespace

KeyboardFocus::KeyboardFocus(QQuickWindow& window, ActionTable& actions)
    : m_window(window), m_actions(actions), m_board(window.findChild<QQuickItem*>("board")) {
    window.installEventFilter(this);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this,
            [this, &actions] { actions.setProperty("keysLive", focusedPopup() == nullptr); });
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, &KeyboardFocus::updateTypingState);
    connect(
        &window, &QQuickWindow::activeFocusItemChanged, this,
        [this] {
            if (isFocusUnowned() && m_typingState != TypingState::Interrupted) {
                focusBoard();
            }
        },
        Qt::QueuedConnection);
    connect(m_board, &QQuickItem::visibleChanged, this, &KeyboardFocus::focusBoard, Qt::QueuedConnection);
    // Losing the focus makes a field enter what has been typed in it.
    connect(&actions, &ActionTable::aboutToRun, this, &KeyboardFocus::focusBoard);
}

const QObject* KeyboardFocus::focusedPopup() const {
    for (const QQuickItem* item = m_window.activeFocusItem(); item != nullptr; item = item->parentItem()) {
        if (item->inherits("QQuickPopupItem")) {
            return item->parent();
        }
    }
    return nullptr;
}

bool KeyboardFocus::isInDialog() const {
    const QObject* const popup = focusedPopup();
    return popup != nullptr && popup->property("modal").toBool();
}

bool KeyboardFocus::isFocusUnowned() const {
    const QQuickItem* const item = m_window.activeFocusItem();
    return item != nullptr && (!item->isVisible() || item->isAncestorOf(m_board) || item->inherits("QQuickLoader"));
}

void KeyboardFocus::updateTypingState() {
    if (m_typingState != TypingState::Idle) {
        m_typingState = isFocusUnowned()                              ? TypingState::Interrupted
                        : isFormTextField(m_window.activeFocusItem()) ? TypingState::Typing
                                                                      : TypingState::Idle;
    }
}

bool KeyboardFocus::filterInterruptedTyping(QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape || (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35) ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    constexpr std::array finalKeys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Backtab};
    if (event.type() == QEvent::KeyPress && std::ranges::contains(finalKeys, event.key())) {
        focusBoard();
    }
    event.accept();
    return true;
}

void KeyboardFocus::focusBoard() {
    m_typingState = TypingState::Idle;
    if (m_board->isVisible() && !isInDialog()) {
        m_board->forceActiveFocus();
    }
}

bool KeyboardFocus::runQueuedActions() {
    m_wasBlocked = false;
    for (EditorAction* const action : m_actions.list()) {
        QCoreApplication::sendPostedEvents(action, QEvent::MetaCall);
    }
    return m_wasBlocked;
}

bool KeyboardFocus::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    m_wasBlocked = m_wasBlocked || event->type() == QEvent::WindowUnblocked;
    if (event->type() == QEvent::MouseButtonRelease) {
        runQueuedActions();
    } else if ((event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress) &&
               runQueuedActions()) {
        event->accept(); // It came before the dialog, which would have blocked it.
        return true;
    }
    if (m_typingState == TypingState::Interrupted) {
        if (isKey) {
            return filterInterruptedTyping(*static_cast<QKeyEvent*>(event));
        }
        if (event->type() == QEvent::MouseButtonPress) {
            focusBoard();
        }
    } else if (isKey || event->type() == QEvent::MouseButtonPress) {
        const bool isTyping = isKey && isFormTextField(m_window.activeFocusItem()) && focusedPopup() == nullptr;
        m_typingState = isTyping ? TypingState::Typing : TypingState::Idle;
    }
    if (event->type() != QEvent::ShortcutOverride || m_board->hasActiveFocus()) {
        return false;
    }
    const auto* const press = static_cast<QKeyEvent*>(event);
    const bool movesAbout = press->key() >= Qt::Key_Home && press->key() <= Qt::Key_PageDown &&
                            !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (movesAbout) {
        event->accept();
    }
    return movesAbout;
}

} // namespace escarp
