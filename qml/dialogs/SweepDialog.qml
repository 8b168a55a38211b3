pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    readonly property SweepPanel sweep: Editor.sweep

    width: 1020
    height: 560
    onClosed: sweep.open = false

    RowLayout {
        anchors.fill: parent
        spacing: 20

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 310
            spacing: Theme.padding

            Heading {
                text: qsTr("Sweep a Value")
                font.pixelSize: Theme.titleText
            }
            SearchBox {
                Layout.fillWidth: true
                focus: true
                placeholderText: qsTr("Search costs, stats and turns")
                list: parameters
            }
            FilterListView {
                id: parameters

                objectName: "sweep.parameters"
                Layout.fillWidth: true
                Layout.fillHeight: true
                listModel: root.sweep.parameters
                title: qsTr("Sweep a Value")
                cursorShown: activeFocus || root.sweep.title === ""
            }
        }
        ColumnLayout {
            spacing: Theme.gap

            RowLayout {
                spacing: Theme.padding

                Heading {
                    objectName: "sweep.title"
                    Layout.fillWidth: true
                    Layout.preferredHeight: 24
                    text: root.sweep.title
                }
                Meter {
                    Layout.preferredWidth: 120
                    visible: root.sweep.busy
                    share: root.sweep.fraction
                }
            }
            Row {
                spacing: Theme.padding

                Repeater {
                    model: root.sweep.form.rows

                    FormField {
                        form: root.sweep.form
                        labelWidth: -1
                    }
                }
            }
            Rectangle {
                Layout.fillWidth: true
                Layout.fillHeight: true
                radius: Theme.radius
                color: Theme.sunken

                SweepPlot {
                    objectName: "sweep.plot"
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    visible: !message.visible
                    sweep: root.sweep
                    textColour: Theme.muted
                    gridColour: Theme.line
                    accentColour: Theme.marked
                    Accessible.role: Accessible.Chart
                    Accessible.name: root.sweep.title
                    Accessible.description: root.sweep.pointText
                }
                Caption {
                    id: message

                    objectName: "sweep.message"
                    anchors.fill: parent
                    anchors.margins: 60
                    visible: root.sweep.error !== "" || root.sweep.title === ""
                    text: root.sweep.error || qsTr("Pick a value to see how it changes the win rate.")
                    color: root.sweep.error !== "" ? Theme.marked : Theme.muted
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                }
            }
            Flow {
                Layout.fillWidth: true
                Layout.minimumHeight: 18
                spacing: Theme.padding

                Heading {
                    objectName: "sweep.point"
                    width: Math.min(Math.max(implicitWidth, 48), 200)
                    text: root.sweep.pointText
                }
                Repeater {
                    model: root.sweep.rates

                    Row {
                        id: rate

                        required property int index
                        required property string name
                        required property string valueText
                        required property color colour

                        spacing: 6

                        Rectangle {
                            anchors.verticalCenter: parent.verticalCenter
                            width: 10
                            height: 10
                            radius: 5
                            color: rate.colour
                        }
                        Caption {
                            width: Math.min(implicitWidth, 200)
                            text: rate.name
                        }
                        Caption {
                            objectName: "sweep.rate" + rate.index
                            text: rate.valueText
                            color: Theme.muted
                        }
                    }
                }
            }
            RowLayout {
                spacing: Theme.padding

                Caption {
                    Layout.fillWidth: true
                    text: message.visible ? "" : qsTr("Click a value to apply it. Every value plays the same seeds; the ranges have 95% confidence.")
                    color: Theme.muted
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.smallText
                }
                FlatButton {
                    objectName: "sweep.close"
                    text: qsTr("Close")
                    solid: true
                    onClicked: root.close()
                }
            }
        }
    }
}
