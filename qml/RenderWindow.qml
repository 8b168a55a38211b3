import QtQuick
import Escarp

// The 3D view alone, for `escarp --render`.
Window {
    id: root

    required property BoardScene scene

    color: "transparent"

    Rectangle {
        width: root.width
        height: root.height
        visible: !root.scene.art.isArtOnly
        gradient: Theme.sky
    }
    BoardView3D {
        width: root.width
        height: root.height
        board: root.scene
    }
}
