pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Escarp

// A tool tip for its parent, made only while it is wanted.
Repeater {
    id: root

    required property string text
    required property bool requested

    model: requested && text !== "" ? 1 : 0

    Item {
        id: holder

        anchors.fill: parent

        // Not the tip's own delay, which runs on after its button has been taken away.
        Timer {
            interval: 500
            running: true
            onTriggered: tip.visible = holder.Window.window !== null
        }
        ToolTip {
            id: tip

            closePolicy: Popup.NoAutoClose
            y: parent.height + 6
            contentItem: Caption {
                text: root.text
                font.pixelSize: Theme.smallText
            }
            background: Plate {
                color: Theme.sunken
            }
        }
    }
}
