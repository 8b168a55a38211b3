pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

Rectangle {
    implicitHeight: content.implicitHeight
    color: Theme.panel

    ScrollArea {
        anchors.fill: parent
        contentHeight: content.implicitHeight

        ColumnLayout {
            id: content

            width: parent.width
            spacing: 0

            RowLayout {
                Layout.margins: 4
                Layout.leftMargin: Theme.padding
                spacing: 4

                Heading {
                    Layout.rightMargin: 4
                    Layout.fillWidth: !Editor.balance.busy
                    text: qsTr("Balance")
                }
                Meter {
                    objectName: "balance.progress"
                    Layout.fillWidth: true
                    visible: Editor.balance.busy
                    share: Editor.balance.fraction
                }
                FlatButton {
                    objectName: "balance.cancel"
                    visible: Editor.balance.busy && !Editor.balance.pinned
                    implicitHeight: 24
                    glyph: "stop"
                    glyphSize: 16
                    tip: qsTr("Cancel")
                    onClicked: Editor.balance.cancel()
                }
                ActionButton {
                    actionId: "play.battles"
                    visible: !Editor.balance.busy && !Editor.balance.pinned
                    implicitHeight: 24
                    glyph: "replay"
                    glyphSize: 16
                    tip: qsTr("Run again")
                }
                ActionButton {
                    actionId: "play.sweep"
                    implicitHeight: 24
                    glyphSize: 16
                }
                ActionButton {
                    actionId: "play.pinBalance"
                    implicitHeight: 24
                    glyphSize: 15
                    text: Editor.balance.pinned ? "" : qsTr("Pin")
                    tip: Editor.balance.pinned ? qsTr("Unpin") : qsTr("Keep the balance live while you paint")
                    solid: true
                }
                FlatButton {
                    objectName: "balance.close"
                    implicitHeight: 24
                    glyph: "close"
                    glyphSize: 16
                    tint: Theme.muted
                    tip: qsTr("Close, and hide the heat map")
                    onClicked: Editor.balance.close()
                }
            }
            Repeater {
                model: Editor.balance.rates

                GridLayout {
                    id: rate

                    required property int index
                    required property string name
                    required property string valueText
                    required property color colour
                    required property real share
                    required property real low
                    required property real high
                    required property real baselineShare
                    required property string changeText
                    required property bool isSignificant

                    opacity: Editor.balance.pinned && Editor.balance.stale ? 0.5 : 1
                    Layout.leftMargin: Theme.padding
                    Layout.rightMargin: Theme.padding
                    Layout.topMargin: 5
                    columns: 2
                    rowSpacing: 2

                    Caption {
                        Layout.fillWidth: true
                        text: rate.name
                        font.pixelSize: Theme.smallText
                    }
                    Caption {
                        objectName: "balance.rate" + rate.index
                        text: rate.valueText
                        color: Theme.muted
                        font.pixelSize: Theme.smallText
                    }
                    Meter {
                        id: meter

                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        share: rate.share
                        fill: rate.colour

                        Rectangle {
                            anchors.verticalCenter: parent.verticalCenter
                            x: meter.width * rate.low
                            width: meter.width * (rate.high - rate.low)
                            height: 2
                            color: Theme.text
                        }
                        Rectangle {
                            anchors.verticalCenter: parent.verticalCenter
                            visible: rate.baselineShare >= 0
                            x: (meter.width - width) * rate.baselineShare
                            width: 2
                            height: 14
                            color: Theme.marked
                        }
                    }
                    Caption {
                        objectName: "balance.change" + rate.index
                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        Layout.bottomMargin: 4
                        visible: text !== ""
                        text: rate.changeText
                        color: rate.isSignificant ? Theme.marked : Theme.muted
                        font.pixelSize: Theme.smallText
                        font.weight: rate.isSignificant ? Font.DemiBold : Font.Normal
                    }
                }
            }
            RowLayout {
                Layout.leftMargin: Theme.padding
                Layout.rightMargin: Theme.padding
                Layout.topMargin: Theme.padding
                visible: Editor.balance.pinned && Editor.balance.rates.count > 0
                spacing: 6

                Rectangle {
                    implicitWidth: 2
                    implicitHeight: 14
                    color: Theme.marked
                }
                Caption {
                    Layout.fillWidth: true
                    text: qsTr("Baseline")
                    color: Theme.muted
                }
                ActionButton {
                    actionId: "play.setBaseline"
                    enabled: entry.enabled && Editor.balance.differsFromBaseline
                    glyph: ""
                    text: qsTr("Set to current")
                    tip: qsTr("Compare later edits with the level as it is now")
                    solid: true
                }
            }
            FormView {
                Layout.fillWidth: true
                interactive: false
                form: Editor.balance.form
            }
        }
    }
}
