import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Escarp

SplitView {
    handle: Rectangle {
        implicitWidth: 5
        implicitHeight: 5
        color: T.SplitHandle.hovered || T.SplitHandle.pressed ? Theme.accent : Theme.panel

        Divider {
            anchors.centerIn: parent
            width: parent.width > parent.height ? parent.width : 1
            height: parent.width > parent.height ? 1 : parent.height
        }
    }
}
