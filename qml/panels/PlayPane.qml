import QtQuick
import QtQuick.Layouts
import Escarp

// Stands in for the side panes while the level is being played.
Rectangle {
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: 6
            Layout.leftMargin: Theme.padding
            spacing: 1

            Heading {
                Layout.fillWidth: true
                text: qsTr("Playtest")
            }
            ActionButton { actionId: "play.restart" }
            ActionButton { actionId: "play.turnBack"; visible: Editor.play.skirmish }
            ActionButton { actionId: "play.back"; visible: Editor.play.skirmish }
            ActionButton {
                actionId: "play.pause"
                glyph: entry.checked ? "play_arrow" : "pause"
            }
            ActionButton { actionId: "play.forward"; visible: Editor.play.skirmish }
            ActionButton { actionId: "play.turnForward"; visible: Editor.play.skirmish }
        }
        Divider { Layout.fillWidth: true }
        FormView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: implicitHeight
            form: Editor.play.form
        }
        Divider { Layout.fillWidth: true }
        FilterListView {
            objectName: "play.log"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: 90
            Layout.margins: 6
            listModel: Editor.play.log
            title: qsTr("What has happened")
            emptyText: ""
        }
        Caption {
            objectName: "play.why"
            Layout.fillWidth: true
            Layout.preferredHeight: 62
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            visible: Editor.play.skirmish
            text: Editor.play.account
            color: Theme.muted
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallText
        }
    }
}
