#include "app/panels/actions/editor_action.h"

#include "app/localization/display_text.h"

#include <utility>

namespace escarp {

EditorAction::EditorAction(ActionSpec spec, QObject* parent) : QObject(parent), m_spec(std::move(spec)) {
    for (QString& key : m_spec.keys) {
        key = QKeySequence(key).toString(); // One spelling, so that keys compare as text.
    }
    m_spec.keys.removeAll(QString());
    m_keys = m_spec.keys;
    refresh();
}

void EditorAction::setKeys(const QStringList& keys) {
    if (std::exchange(m_keys, keys) != keys) {
        emit keysChanged();
    }
}

void EditorAction::trigger() {
    emit aboutToRun();
    // From the event loop, because an action may wait on a dialog, which must not happen inside a QML handler.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (isEnabled()) {
                m_spec.run();
            }
        },
        Qt::QueuedConnection);
}

void EditorAction::retranslate(const QString& text) {
    m_spec.text = text;
    refresh();
    emit keysChanged(); // Keys have names too.
}

void EditorAction::refresh() {
    const State state{m_spec.currentText ? toSingleLine(m_spec.currentText()) : m_spec.text,
                      !m_spec.isEnabled || m_spec.isEnabled(), m_spec.isChecked && m_spec.isChecked()};
    if (std::exchange(m_state, state) != state) {
        emit changed();
    }
}

} // namespace escarp
