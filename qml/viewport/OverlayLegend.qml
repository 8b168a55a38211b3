pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

// What the colours over the board mean.
Column {
    id: root

    required property OverlayKey key

    spacing: 3

    Caption {
        objectName: "overlay.summary"
        width: root.width
        bottomPadding: 2
        visible: text !== ""
        text: root.key.summary
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        font.pixelSize: Theme.smallText
    }
    Repeater {
        model: root.key.entries

        RowLayout {
            id: entry

            required property int index
            required property color colour
            required property string meaning

            width: root.width
            spacing: Theme.gap

            Rectangle {
                implicitWidth: 12
                implicitHeight: 12
                radius: 2
                color: entry.colour
                border.color: Theme.line
            }
            Caption {
                objectName: "overlay.legend" + entry.index
                Layout.fillWidth: true
                text: entry.meaning
                color: Theme.muted
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                font.pixelSize: Theme.smallText
            }
        }
    }
}
