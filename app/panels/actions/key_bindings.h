#pragma once

#include "app/panels/actions/editor_action.h"

namespace escarp {

/// Which action has which keys. No key ever has two. What differs from the defaults is kept between runs.
class KeyBindings {
public:
    /// Gives `actions` the keys that were kept. They win over a default that has come to be the same.
    explicit KeyBindings(QList<EditorAction*> actions);

    /// The actions other than `action` that have one of `keys`.
    QList<EditorAction*> findConflicts(const EditorAction& action, const QStringList& keys) const;
    /// Takes `keys` from each action that has one of them.
    void bind(EditorAction& action, const QStringList& keys);
    void resetAll();

    /// The key that a key press stands for.
    static QString keyOf(QKeyCombination pressed);
    /// Whether menus, buttons or panning need the key.
    static bool isReserved(const QString& key);

private:
    void give(EditorAction& action, const QStringList& keys);

    QList<EditorAction*> m_actions;
};

} // namespace escarp
