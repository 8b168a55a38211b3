import QtQuick
import Escarp

ThemedMenuItem {
    required property string actionId
    readonly property EditorAction entry: Editor.actions.find(actionId)

    objectName: "menu." + actionId
    label: entry.text
    glyph: entry.icon
    keyText: entry.keyText
    lit: entry.checked
    enabled: entry.enabled
    onTriggered: entry.trigger()
}
