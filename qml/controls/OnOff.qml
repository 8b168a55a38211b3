import QtQuick
import QtQuick.Controls.Basic
import Escarp

AbstractButton {
    id: root

    required property bool lit
    property bool mixed: false

    implicitWidth: 34
    implicitHeight: Theme.controlHeight
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.checked: lit

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: 34
        height: 18
        radius: 9
        color: root.lit ? Theme.accent : Theme.hover
        border.color: Theme.text
        border.width: root.visualFocus ? 2 : 0

        Rectangle {
            x: root.mixed ? 10 : root.lit ? 18 : 2
            y: 2
            width: 14
            height: 14
            radius: 7
            color: root.lit ? Theme.accentText : Theme.muted
        }
    }
}
