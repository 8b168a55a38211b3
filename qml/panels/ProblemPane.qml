pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

Rectangle {
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        anchors.rightMargin: 6
        anchors.topMargin: 2
        spacing: 4

        RowLayout {
            spacing: 2

            Heading {
                Layout.leftMargin: 6
                Layout.fillWidth: true
                text: qsTr("Problems")
            }
            FlatButton {
                objectName: "problems.dismissWarnings"
                implicitHeight: 24
                visible: Editor.problems.warnings > 1
                glyph: "done_all"
                glyphSize: 16
                tint: Theme.muted
                tip: qsTr("Dismiss every listed warning as intended")
                onClicked: Editor.problems.dismissWarnings()
            }
            FlatButton {
                implicitHeight: 24
                glyph: "close"
                glyphSize: 16
                tint: Theme.muted
                tip: qsTr("Close %1").arg(qsTr("Problems"))
                onClicked: Editor.layout.problemsOpen = false
            }
        }
        ListView {
            id: list

            objectName: "problems"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            activeFocusOnTab: true
            highlightMoveDuration: 0
            model: Editor.problems.rows
            ScrollBar.vertical: ThemedScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Problems")
            Keys.onReturnPressed: Editor.problems.visit(currentIndex)
            Keys.onEnterPressed: Editor.problems.visit(currentIndex)

            delegate: MouseArea {
                id: row

                required property int index
                required property string message
                required property string place
                required property bool isError
                required property bool dismissed
                required property string fix
                required property bool canDismiss

                objectName: "problems." + index
                width: list.width
                height: parts.height + Theme.gap
                hoverEnabled: true
                Accessible.role: Accessible.ListItem
                Accessible.name: message
                Accessible.onPressAction: Editor.problems.visit(index)
                onClicked: Editor.problems.visit(index)

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.radius
                    color: row.containsMouse ? Theme.raised : "transparent"
                    border.color: Theme.accent
                    border.width: list.activeFocus && row.index === list.currentIndex ? 1 : 0
                }
                GridLayout {
                    id: parts

                    x: 6
                    y: 4
                    width: parent.width - 6 - Theme.padding
                    columns: 2
                    rowSpacing: 2
                    columnSpacing: Theme.gap

                    Glyph {
                        Layout.alignment: Qt.AlignTop
                        Layout.rowSpan: 2
                        Layout.preferredWidth: size
                        text: row.dismissed ? "done" : row.isError ? "error" : "warning"
                        size: 16
                        color: row.dismissed ? Theme.faint : row.isError ? Theme.danger : Theme.marked
                    }
                    Caption {
                        objectName: row.objectName + ".message"
                        Layout.fillWidth: true
                        text: row.message
                        wrapMode: Text.Wrap
                        elide: Text.ElideNone
                        color: row.dismissed ? Theme.faint : Theme.text
                        font.pixelSize: Theme.smallText + 1
                    }
                    RowLayout {
                        spacing: 4

                        Caption {
                            Layout.fillWidth: true
                            text: row.place
                            color: Theme.muted
                            font.pixelSize: Theme.smallText
                        }
                        FlatButton {
                            objectName: row.objectName + ".fix"
                            implicitHeight: 22
                            visible: row.fix !== ""
                            enabled: Editor.problems.progress < 0 && !Editor.problems.cancelled
                            lit: enabled
                            label: row.fix
                            onClicked: Editor.problems.fix(row.index)
                        }
                        FlatButton {
                            objectName: row.objectName + ".dismiss"
                            implicitHeight: 22
                            visible: row.canDismiss
                            tint: Theme.muted
                            text: row.dismissed ? qsTr("Restore") : qsTr("Dismiss")
                            tip: row.dismissed ? qsTr("Count it as a problem again") : qsTr("It is intended. This is saved with the level")
                            onClicked: Editor.problems.setDismissed(row.index, !row.dismissed)
                        }
                    }
                }
            }

            Caption {
                width: list.width
                padding: 6
                visible: list.count === 0 && Editor.problems.progress < 0 && !Editor.problems.cancelled
                text: qsTr("Nothing is wrong. Units, deployment zones, objectives and lanes are checked as you place them.")
                color: Theme.muted
                wrapMode: Text.Wrap
            }
        }
    }
}
