pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// The merge conflicts of the level, and its changes from another version.
Rectangle {
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        anchors.rightMargin: 6
        anchors.topMargin: 2
        spacing: 4

        ListPaneHeader {
            toggle: Editor.actions.find("panel.review")

            Caption {
                objectName: "review.baseline"
                Layout.fillWidth: true
                text: Editor.review.baselineName
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }
        Item {
            Layout.fillWidth: true
            implicitHeight: Theme.controlHeight

            // A RowLayout in Qt 6.4 does not make room for a button that becomes visible as the pane loads.
            Row {
                spacing: 2

                ActionButton {
                    actionId: "review.before"
                    visible: enabled
                    glyph: ""
                    label: qsTr("Before")
                    solid: true
                }
                ActionButton {
                    actionId: "review.after"
                    glyph: ""
                    label: Editor.review.baselineName !== "" ? qsTr("After") : qsTr("Ours")
                    solid: true
                }
                ActionButton {
                    actionId: "review.theirs"
                    visible: enabled
                    glyph: ""
                    label: qsTr("Theirs")
                    solid: true
                }
            }
            ActionButton {
                anchors.right: parent.right
                actionId: "review.compare"
            }
        }
        ListView {
            id: list

            objectName: "review"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            activeFocusOnTab: true
            highlightMoveDuration: 0
            model: Editor.review.rows
            ScrollBar.vertical: ThemedScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Review")
            Keys.onReturnPressed: Editor.review.visitRow(currentIndex)
            Keys.onEnterPressed: Editor.review.visitRow(currentIndex)

            delegate: ReviewRow {
                width: list.width
                hasCursor: list.activeFocus && index === list.currentIndex
            }
        }
    }
}
