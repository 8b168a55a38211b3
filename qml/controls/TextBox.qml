import QtQuick
import QtQuick.Controls.Basic
import Escarp

TextField {
    id: root

    property bool dimmed: false

    renderType: Theme.textRenderType
    implicitWidth: 60
    implicitHeight: Theme.controlHeight
    padding: 0
    leftPadding: Theme.gap
    rightPadding: 4
    verticalAlignment: TextInput.AlignVCenter
    color: dimmed && !activeFocus ? Theme.muted : Theme.text
    placeholderTextColor: Theme.faint
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    background: Rectangle {
        radius: Theme.radius
        color: Theme.sunken
        border.color: root.activeFocus ? Theme.accent : Theme.line
    }
}
