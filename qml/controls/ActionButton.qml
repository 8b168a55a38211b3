import QtQuick
import Escarp

FlatButton {
    required property string actionId
    readonly property EditorAction entry: Editor.actions.find(actionId)

    objectName: actionId
    glyph: entry.icon
    tip: entry.keyText === "" ? entry.text : entry.text + "  (" + entry.keyText + ")"
    lit: entry.checked && enabled
    enabled: entry.enabled
    onClicked: entry.trigger()
}
