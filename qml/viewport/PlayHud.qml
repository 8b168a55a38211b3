pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

// What lies over the board while it is being played.
Item {
    id: root

    required property point aimPoint

    Plate {
        id: turn

        x: Theme.gap
        y: Theme.gap
        width: turnRow.width + Theme.padding + 4
        height: turnRow.height + 8
        border.color: Editor.play.colour

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
        RowLayout {
            id: turnRow

            x: Theme.padding
            y: 4
            spacing: Theme.gap

            Rectangle {
                implicitWidth: 12
                implicitHeight: 12
                radius: 6
                color: Editor.play.colour
            }
            ActionButton {
                objectName: "play.go"
                actionId: "play.pause"
                visible: !Editor.play.skirmish
                Layout.minimumWidth: 92
                glyph: entry.checked ? "play_arrow" : "pause"
                text: entry.text
                primary: entry.checked && enabled
                solid: true
            }
            Heading {
                objectName: "play.headline"
                Layout.minimumWidth: 130
                Layout.rightMargin: Theme.gap
                text: Editor.play.headline
            }
            ActionButton {
                actionId: "play.endTurn"
                visible: Editor.play.skirmish
                text: qsTr("End turn")
                solid: true
            }
        }
    }
    Plate {
        x: turn.x
        y: turn.y + turn.height + 4
        width: news.width + 2 * Theme.padding
        height: news.height + 2 * Theme.gap
        visible: Editor.play.news !== ""

        Caption {
            id: news

            objectName: "play.news"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, 420, root.width / 2)
            text: Editor.play.news
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallText
            lineHeight: 1.1
        }
    }
    Plate {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height * 0.16
        width: ending.width + 4 * Theme.padding
        height: ending.height + 2 * Theme.padding
        visible: Editor.play.outcome !== ""
        border.color: Editor.play.colour
        border.width: 2

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
        ColumnLayout {
            id: ending

            anchors.centerIn: parent
            spacing: Theme.gap

            Heading {
                objectName: "play.outcome"
                Layout.alignment: Qt.AlignHCenter
                text: Editor.play.outcome
                font.pixelSize: Theme.titleText
            }
            Caption {
                objectName: "play.outcomeReason"
                Layout.alignment: Qt.AlignHCenter
                Layout.maximumWidth: root.width * 0.7
                visible: text !== ""
                text: Editor.play.outcomeReason
                wrapMode: Text.Wrap
            }
            RowLayout {
                Layout.alignment: Qt.AlignHCenter

                ActionButton {
                    objectName: "play.again"
                    actionId: "play.restart"
                    text: qsTr("Play again")
                    primary: true
                }
                ActionButton {
                    objectName: "play.leave"
                    actionId: "play.toggle"
                    glyph: "edit"
                    text: qsTr("Back to editing")
                    lit: false
                    solid: true
                }
            }
        }
    }
    Repeater {
        model: Editor.play.unit

        UnitCard {
            x: Theme.gap
            y: root.height - height - Theme.gap
        }
    }
    Repeater {
        model: Editor.play.forecast

        Plate {
            id: forecast

            required property string title
            required property int edge
            required property string edgeName
            required property string statistics
            readonly property color tone: edge > 0 ? Theme.legible("#4cc38a") : edge < 0 ? Theme.danger : Theme.muted

            x: Math.max(4, Math.min(root.aimPoint.x - width / 2, root.width - width - 4))
            y: root.aimPoint.y > height + 110 ? root.aimPoint.y - height - 100 : root.aimPoint.y + 40
            width: lines.width
            height: lines.height
            border.color: tone

            Column {
                id: lines

                padding: Theme.padding
                topPadding: Theme.gap
                bottomPadding: Theme.gap
                spacing: 3

                Row {
                    spacing: 4

                    Glyph {
                        text: forecast.edge > 0 ? "arrow_upward" : forecast.edge < 0 ? "arrow_downward" : "drag_handle"
                        color: forecast.tone
                    }
                    Heading {
                        objectName: "forecast.edge"
                        text: forecast.edgeName
                        color: forecast.tone
                    }
                }
                Caption {
                    text: forecast.title
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
                Caption {
                    objectName: "forecast.figures"
                    text: forecast.statistics
                    lineHeight: 1.1
                }
            }
        }
    }
}
