import QtQuick
import QtQuick.Layouts
import Escarp

Item {
    implicitHeight: 38

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 9
        anchors.rightMargin: Theme.gap
        anchors.bottomMargin: 1
        spacing: 4

        ActionButton { actionId: "window.start" }
        TabStrip {
            id: tabs

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumWidth: implicitWidth
        }
        FlatButton {
            objectName: "allTabs"
            visible: tabs.overflowing
            glyph: "expand_more"
            tip: qsTr("All open levels")
            onPressed: {
                if (!activeFocus)
                    Editor.actions.commitPendingInput();
            }
            onClicked: allTabs.open()

            ChoiceMenu {
                id: allTabs

                width: 290
                choices: [...Editor.tabs.names]
                choice: Editor.tabs.front
                onChosen: index => Editor.tabs.bringForward(index)
            }
        }
        ActionButton {
            actionId: "file.new"
            glyph: "add"
        }
        Item {
            Layout.fillWidth: true
        }
        ActionButton { actionId: "file.open" }
        ActionButton { actionId: "file.save" }
        ActionButton { actionId: "edit.undo" }
        ActionButton { actionId: "edit.redo" }
        Divider { implicitHeight: 20 }
        ActionButton { actionId: "window.commands" }
        ActionButton {
            actionId: "panel.project"
            visible: Editor.project.name !== ""
            tint: Editor.project.needsExport ? Theme.marked : lit ? Theme.accent : Theme.text
        }
        ActionButton { actionId: "panel.scenario" }
        ActionButton { actionId: "panel.outline" }
        ActionButton { actionId: "panel.history" }
        ActionButton {
            objectName: "previewButton"
            Layout.leftMargin: 4
            actionId: "tool.preview"
            text: qsTr("Preview")
            solid: true
        }
        ActionButton {
            actionId: "play.toggle"
            glyph: entry.checked ? "stop" : entry.icon
            text: entry.checked ? qsTr("Stop") : qsTr("Play")
            solid: true
        }
        ActionButton {
            actionId: "play.game"
            visible: Editor.gameSetup.configured
            lit: Editor.actions.find("play.stopGame").enabled
            solid: true
        }
        ActionButton {
            actionId: "rules.edit"
            text: qsTr("Rules")
            lit: Editor.rules.open && enabled
            solid: true
        }
        ExportStatus {}
        ActionButton {
            actionId: "file.export"
            text: entry.text
            primary: enabled
            solid: true
        }
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
