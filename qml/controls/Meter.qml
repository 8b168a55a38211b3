import QtQuick
import Escarp

// A bar that is filled to `share`, from 0 to 1.
Rectangle {
    id: root

    required property real share
    property color fill: Theme.accent

    implicitHeight: 8
    radius: 3
    color: Theme.raised

    Rectangle {
        width: root.width * root.share
        height: root.height
        radius: root.radius
        color: root.fill
    }
}
