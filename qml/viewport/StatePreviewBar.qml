import QtQuick
import QtQuick.Layouts
import Escarp

// The turn stepper, and the notice that the board shows a previewed state.
Plate {
    id: root

    required property real maxWidth
    readonly property PreviewBar bar: Editor.previewBar

    objectName: "previewBar"
    visible: (bar.timed || bar.active) && !Editor.play.on
    width: bar.active ? maxWidth : content.implicitWidth + 6
    height: content.height + 6
    border.color: bar.active ? Theme.marked : Theme.line

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    RowLayout {
        id: content

        x: 3
        y: 3
        width: root.width - 6
        spacing: 2

        ActionButton {
            objectName: "previewBar.previous"
            Layout.alignment: Qt.AlignBottom
            visible: root.bar.timed
            actionId: "preview.previousTurn"
        }
        Heading {
            objectName: "previewBar.turn"
            Layout.alignment: Qt.AlignBottom
            Layout.minimumWidth: Math.max(implicitWidth, 60)
            Layout.preferredHeight: Theme.controlHeight
            visible: root.bar.timed
            text: root.bar.turnText
            horizontalAlignment: Text.AlignHCenter
        }
        ActionButton {
            objectName: "previewBar.next"
            Layout.alignment: Qt.AlignBottom
            visible: root.bar.timed
            actionId: "preview.nextTurn"
        }
        Caption {
            Layout.leftMargin: Theme.gap
            visible: root.bar.active
            text: qsTr("Preview only")
            color: Theme.marked
            font.weight: Font.DemiBold
        }
        Caption {
            objectName: "previewBar.summary"
            Layout.fillWidth: true
            Layout.leftMargin: 6
            visible: root.bar.active
            text: root.bar.error || root.bar.summary
            color: root.bar.error ? Theme.danger : Theme.muted
            wrapMode: Text.Wrap
            maximumLineCount: 6
            font.pixelSize: Theme.smallText - 1
        }
        ActionButton {
            objectName: "previewBar.reset"
            Layout.alignment: Qt.AlignBottom
            visible: root.bar.active
            actionId: "preview.resetState"
            glyph: ""
            text: qsTr("Reset")
            solid: true
        }
    }
}
