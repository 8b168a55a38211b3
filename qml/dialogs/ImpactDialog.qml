import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    readonly property ImpactPanel impact: Editor.impact

    width: 720
    height: 520
    onClosed: impact.close()

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            objectName: "impact.title"
            Layout.fillWidth: true
            text: root.impact.title
            font.pixelSize: Theme.titleText
        }
        Caption {
            objectName: "impact.summary"
            Layout.fillWidth: true
            text: root.impact.summary
            wrapMode: Text.Wrap
        }
        Meter {
            Layout.fillWidth: true
            implicitHeight: 2
            share: Math.max(0, root.impact.progress)
        }
        FindingListView {
            objectName: "impact.findings"
            Layout.fillWidth: true
            Layout.fillHeight: true
            findings: root.impact.findings
            title: root.impact.title
            canVisit: !root.impact.isReview
            emptyText: root.impact.progress < 0 ? qsTr("No level gains or loses a problem, and no objective is reached sooner or later.") : ""
        }
        RowLayout {
            spacing: Theme.gap

            Caption {
                Layout.fillWidth: true
                text: root.impact.isReview ? qsTr("All these levels change together when you save, closed ones too. Undo takes it back.")
                                           : qsTr("Each level is compared as it is saved.")
                color: Theme.muted
                font.pixelSize: Theme.smallText
                wrapMode: Text.Wrap
            }
            FlatButton {
                objectName: "impact.revert"
                visible: !root.impact.isReview
                text: qsTr("Revert Rules")
                solid: true
                onClicked: root.impact.revert()
            }
            FlatButton {
                objectName: "impact.close"
                text: root.impact.isReview ? qsTr("Cancel") : qsTr("Close")
                solid: true
                focus: true
                onClicked: root.close()
            }
            FlatButton {
                objectName: "impact.accept"
                text: root.impact.isReview ? qsTr("Change All") : qsTr("Keep and Save")
                primary: true
                onClicked: root.impact.accept()
            }
        }
    }
}
