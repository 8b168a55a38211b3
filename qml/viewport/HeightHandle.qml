import QtQuick
import Escarp

// Only a picture: InputController does the pointing.
Item {
    id: root

    required property InputController input

    visible: input.handleShown
    x: input.handleFoot.x
    y: input.handleFoot.y

    Rectangle {
        x: -2
        y: -height
        width: 4
        height: root.input.handleLength
        color: Theme.marked
        border.color: Theme.sunken
    }
    Rectangle {
        x: -width / 2
        y: -root.input.handleLength - height / 2
        width: 24
        height: 24
        radius: 12
        color: root.input.handleActive ? Theme.text : Theme.marked
        border.color: Theme.sunken

        Glyph {
            anchors.centerIn: parent
            text: "unfold_more"
            color: Theme.sunken
        }
    }
}
