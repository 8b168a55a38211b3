#include "app/panels/actions/key_bindings.h"

#include <QRegularExpression>
#include <QSettings>

namespace escarp {
namespace {

constexpr const char* shortcutsGroup = "shortcuts";

} // namespace

KeyBindings::KeyBindings(QList<EditorAction*> actions) : m_actions(std::move(actions)) {
    QSettings settings;
    settings.beginGroup(shortcutsGroup);
    for (EditorAction* const action : m_actions) {
        if (settings.contains(action->id())) {
            give(*action, settings.value(action->id()).toStringList());
        }
    }
}

QList<EditorAction*> KeyBindings::findConflicts(const EditorAction& action, const QStringList& keys) const {
    QList<EditorAction*> found = m_actions;
    found.removeIf([&](const EditorAction* other) {
        return other == &action ||
               std::ranges::none_of(keys, [other](const QString& key) { return other->keys().contains(key); });
    });
    return found;
}

void KeyBindings::give(EditorAction& action, const QStringList& keys) {
    for (EditorAction* const conflict : findConflicts(action, keys)) {
        QStringList left = conflict->keys();
        left.removeIf([&](const QString& key) { return keys.contains(key); });
        conflict->setKeys(left);
    }
    action.setKeys(keys);
}

void KeyBindings::bind(EditorAction& action, const QStringList& keys) {
    const QList<EditorAction*> touched = findConflicts(action, keys) << &action;
    give(action, keys);
    QSettings settings;
    settings.beginGroup(shortcutsGroup);
    for (const EditorAction* const each : touched) {
        if (each->keys() == each->defaultKeys()) {
            settings.remove(each->id());
        } else {
            settings.setValue(each->id(), each->keys());
        }
    }
}

void KeyBindings::resetAll() {
    QSettings().remove(shortcutsGroup);
    for (EditorAction* const action : m_actions) {
        action->setKeys(action->defaultKeys());
    }
}

QString KeyBindings::keyOf(QKeyCombination pressed) {
    const Qt::Key key = pressed.key() == Qt::Key_Backtab ? Qt::Key_Tab : pressed.key();
    auto modifiers =
        pressed.keyboardModifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // A sign is the same key whether or not this keyboard needs Shift to type it.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key))) {
        modifiers.setFlag(Qt::ShiftModifier, false);
    }
    return QKeySequence(QKeyCombination(modifiers, key)).toString();
}

bool KeyBindings::isReserved(const QString& key) {
    return key.contains(QRegularExpression(R"(^((Shift\+)?(Tab|Space|Return|Enter)|Alt\+[A-Z])$)"));
}

} // namespace escarp
