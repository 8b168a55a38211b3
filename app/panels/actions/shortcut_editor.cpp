#include "app/panels/actions/shortcut_editor.h"

#include "app/panels/actions/action_table.h"

#include <array>

namespace escarp {
namespace {

QString nativeKeys(QStringList keys) {
    for (QString& key : keys) {
        key = QKeySequence(key).toString(QKeySequence::NativeText);
    }
    return keys.join(ShortcutEditor::tr("  or  "));
}

} // namespace

ShortcutEditor::ShortcutEditor(const ActionTable& actions) : m_actions(actions), m_bindings(actions.list()) {
    cancel();
}

FilterListModel::Entries ShortcutEditor::entries() {
    FilterListModel::Entries entries;
    for (EditorAction* const action : m_actions.list()) {
        if (!action->opensFile()) {
            entries.push_back(
                {.name = action->name(),
                 .detail = nativeKeys(action->keys()),
                 .glyph = action->icon(),
                 .current = action == m_action,
                 .keywords = action->id(),
                 .pick = [this, action] { show(action, tr("Press the new key for “%1”.").arg(action->name())); }});
        }
    }
    return entries;
}

bool ShortcutEditor::press(int key, int modifiers) {
    constexpr std::array halfKeys{Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,      Qt::Key_AltGr,   Qt::Key_Meta,
                                  Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_NumLock, Qt::Key_unknown};
    const QString pressed =
        KeyBindings::keyOf(QKeyCombination(Qt::KeyboardModifiers(modifiers), static_cast<Qt::Key>(key)));
    if (!isListening() || key == 0 || std::ranges::contains(halfKeys, key) || pressed == "Tab" ||
        pressed == "Shift+Tab") {
        return false;
    }
    if (pressed == "Esc") {
        cancel();
    } else if (KeyBindings::isReserved(pressed)) {
        show(m_action, tr("%1 is kept for menus, buttons and panning. Press another key.").arg(nativeKeys({pressed})));
    } else {
        offer({pressed});
    }
    return true;
}

void ShortcutEditor::offer(const QStringList& keys) {
    QStringList names;
    for (const EditorAction* const conflict : m_bindings.findConflicts(*m_action, keys)) {
        names << conflict->name();
    }
    m_offered = keys;
    if (names.isEmpty()) {
        takeKey();
    } else {
        show(m_action,
             tr("%1 is the key for “%2”. Take it for “%3”, or press another.")
                 .arg(nativeKeys(keys), names.join(", "), m_action->name()),
             keys);
    }
}

void ShortcutEditor::takeKey() {
    m_bindings.bind(*m_action, m_offered);
    cancel();
}

void ShortcutEditor::resetAll() {
    m_bindings.resetAll();
    cancel();
}

void ShortcutEditor::show(EditorAction* action, const QString& prompt, const QStringList& offered) {
    m_action = action;
    m_prompt = prompt;
    m_offered = offered;
    m_listModel.invalidate();
    emit changed();
}

} // namespace escarp
