#pragma once

#include <QKeySequence>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// One row of the action table. Of the three questions, an unset one means: enabled, not checkable, `text`.
struct ActionSpec {
    QString id;
    QString text;
    QString icon{};     ///< A name of the Material icon font.
    QStringList keys{}; ///< In QKeySequence's portable form. The first is the one shown.
    std::function<void()> run{};
    std::function<bool()> isEnabled{};
    std::function<bool()> isChecked{};
    std::function<QString()> currentText{};
};

/// Something that the designer can do, as menus, buttons and shortcuts all see it.
class EditorAction : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Actions come from the action table")
    Q_PROPERTY(QString icon READ icon CONSTANT)
    Q_PROPERTY(QStringList keys READ keys NOTIFY keysChanged)
    Q_PROPERTY(QString keyText READ keyText NOTIFY keysChanged)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool enabled READ isEnabled NOTIFY changed)
    Q_PROPERTY(bool checked READ isChecked NOTIFY changed)

public:
    EditorAction(ActionSpec spec, QObject* parent);

    const QString& id() const { return m_spec.id; }
    QString icon() const { return m_spec.icon; }
    QStringList keys() const { return m_keys; }
    void setKeys(const QStringList& keys);
    QStringList defaultKeys() const { return m_spec.keys; }
    QString keyText() const { return QKeySequence(m_keys.value(0)).toString(QKeySequence::NativeText); }
    QString text() const { return m_state.text; }
    /// Its text without what the moment adds: `Undo`, and not `Undo: Raise`.
    QString name() const { return m_spec.text.isEmpty() ? text() : m_spec.text; }
    /// Whether it stands for one recent file or sample.
    bool opensFile() const { return id().startsWith("file.recent.") || id().startsWith("file.sample."); }
    bool isEnabled() const { return m_state.enabled; }
    bool isChecked() const { return m_state.checked; }

    Q_INVOKABLE void trigger();
    void refresh();
    /// For a change of language.
    void retranslate(const QString& text);

signals:
    void changed();
    void keysChanged();
    void aboutToRun();

private:
    struct State {
        QString text;
        bool enabled = true;
        bool checked = false;

        bool operator==(const State&) const = default;
    };

    ActionSpec m_spec;
    State m_state;
    QStringList m_keys;
};

} // namespace escarp
