import QtQuick
import Escarp

Plate {
    id: root

    required property CameraRig rig

    width: buttons.width
    height: buttons.height

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    Row {
        id: buttons

        padding: 3
        spacing: 1

        ActionButton { actionId: "view.perspective" }
        ActionButton { actionId: "view.isometric" }
        ActionButton { actionId: "view.top" }
        ActionButton { actionId: "view.native"; visible: enabled }
        ActionButton { actionId: "view.art"; visible: enabled }
        Divider { height: Theme.controlHeight }
        ActionButton { actionId: "view.turnLeft" }
        ActionButton { actionId: "view.turnRight" }
        ActionButton { actionId: "view.frame" }
        Divider { height: Theme.controlHeight }
        ActionButton { actionId: "view.coordinates" }
        ActionButton { actionId: "view.heights" }
        Divider { height: Theme.controlHeight }
        Item {
            width: Theme.controlHeight
            height: Theme.controlHeight

            Glyph {
                anchors.centerIn: parent
                text: "navigation"
                color: Theme.danger
                rotation: root.rig.yaw
                renderType: Text.QtRendering
            }
            HoverHandler {
                id: compassHover
            }
            Tip {
                text: qsTr("North")
                requested: compassHover.hovered
            }
        }
    }
}
