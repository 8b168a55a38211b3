#pragma once

#include "app/panels/actions/key_bindings.h"
#include "app/panels/filter_list_model.h"

namespace escarp {

class ActionTable;

/// The Keyboard Shortcuts dialog: pick an action, then press its new key.
class ShortcutEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::FilterListModel* listModel READ listModel CONSTANT)
    Q_PROPERTY(bool listening READ isListening NOTIFY changed)
    Q_PROPERTY(bool clashing READ isClashing NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)

public:
    explicit ShortcutEditor(const ActionTable& actions);

    FilterListModel* listModel() { return &m_listModel; }
    /// Whether an action waits for its key.
    bool isListening() const { return m_action != nullptr; }
    /// Whether that key is another action's, which keeps it unless the designer calls `takeKey`.
    bool isClashing() const { return !m_offered.isEmpty(); }
    QString prompt() const { return m_prompt; }

    /// False for a key that moves the focus, which is left to do so.
    Q_INVOKABLE bool press(int key, int modifiers);
    Q_INVOKABLE void takeKey();
    Q_INVOKABLE void removeKey() { offer({}); }
    Q_INVOKABLE void useDefault() { offer(m_action->defaultKeys()); }
    Q_INVOKABLE void cancel() { show(nullptr, tr("Pick a command to change its key.")); }
    Q_INVOKABLE void resetAll();

signals:
    void changed();

private:
    FilterListModel::Entries entries();
    void offer(const QStringList& keys);
    void show(EditorAction* action, const QString& prompt, const QStringList& offered = {});

    const ActionTable& m_actions;
    KeyBindings m_bindings;
    FilterListModel m_listModel{[this] { return entries(); }};
    EditorAction* m_action = nullptr;
    QStringList m_offered;
    QString m_prompt;
};

} // namespace escarp
