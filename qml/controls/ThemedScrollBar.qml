import QtQuick
import QtQuick.Controls.Basic
import Escarp

ScrollBar {
    id: root

    visible: size < 1
    Accessible.name: qsTr("Scroll")
    contentItem: Rectangle {
        implicitWidth: 5
        implicitHeight: 5
        radius: 3
        color: root.hovered || root.pressed ? Theme.muted : Theme.faint
    }
}
