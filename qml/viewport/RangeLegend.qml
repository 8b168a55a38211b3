pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

Flow {
    id: root

    readonly property int cardWidth: 216

    spacing: 4

    Repeater {
        model: Editor.ranges.cards

        Plate {
            id: card

            required property int index
            required property string unit
            required property string title
            required property color colour
            required property string summary
            required property string verdict
            required property bool pinned
            required property bool lead

            objectName: "range" + index
            width: Math.max(root.cardWidth, Math.min(heading.implicitWidth + 14, root.width))
            height: lines.height + 10
            border.color: lead ? colour : Theme.line

            MouseArea {
                anchors.fill: parent
                hoverEnabled: true
                onClicked: Editor.ranges.follow(card.unit)
            }
            ColumnLayout {
                id: lines

                x: 10
                y: 3
                width: parent.width - 14
                spacing: 0

                RowLayout {
                    id: heading

                    spacing: 2

                    Rectangle {
                        Layout.rightMargin: 5
                        implicitWidth: 10
                        implicitHeight: 10
                        radius: 5
                        color: card.colour
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: card.title
                        font.weight: Font.DemiBold
                    }
                    FlatButton {
                        objectName: "range" + card.index + ".pin"
                        implicitHeight: 24
                        glyph: "push_pin"
                        glyphSize: 15
                        text: card.pinned ? "" : qsTr("Pin")
                        solid: true
                        lit: card.pinned
                        tip: card.pinned ? qsTr("Unpin") : qsTr("Keep this range live while you paint")
                        onClicked: Editor.ranges.setPinned(card.unit, !card.pinned)
                    }
                    FlatButton {
                        implicitHeight: 24
                        glyph: "close"
                        glyphSize: 15
                        tint: Theme.muted
                        tip: qsTr("Hide this range")
                        onClicked: Editor.ranges.remove(card.unit)
                    }
                }
                Caption {
                    objectName: "range" + card.index + ".summary"
                    Layout.fillWidth: true
                    text: card.summary
                    wrapMode: Text.Wrap
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
                Caption {
                    objectName: "range" + card.index + ".verdict"
                    Layout.fillWidth: true
                    Layout.topMargin: 2
                    text: card.verdict
                    wrapMode: Text.Wrap
                    color: Theme.legible(card.colour)
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
    Plate {
        visible: Editor.ranges.comparison.count > 0
        width: root.cardWidth
        height: comparison.height

        Column {
            id: comparison

            padding: 10
            spacing: 3

            Repeater {
                model: Editor.ranges.comparison

                Row {
                    id: share

                    required property color colour
                    required property string label

                    spacing: Theme.gap

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: 12
                        height: 12
                        radius: 2
                        color: share.colour
                    }
                    Caption {
                        width: 176
                        text: share.label
                        wrapMode: Text.Wrap
                        font.pixelSize: Theme.smallText
                    }
                }
            }
        }
    }
    Column {
        visible: Editor.previewBar.hasMoves
        spacing: 4

        ActionButton {
            actionId: "preview.nextTurn"
            width: 110
            text: qsTr("Next turn")
            solid: true
        }
        ActionButton {
            actionId: "preview.reset"
            width: 110
            text: qsTr("Put back")
            solid: true
        }
    }
}
