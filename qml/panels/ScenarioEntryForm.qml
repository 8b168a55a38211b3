pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// The fields and the commands of the Scenario panel's current entry.
Column {
    id: root

    component Command: FlatButton {
        glyphSize: 16
        onPressed: Editor.actions.commitPendingInput()
    }

    padding: Theme.gap
    spacing: 5

    Repeater {
        model: Editor.scenario.form.rows

        FormField {
            form: Editor.scenario.form
            labelWidth: 84
            width: root.width - 2 * root.padding
        }
    }
    Item {
        width: root.width - 2 * root.padding
        height: Theme.controlHeight
        visible: Editor.scenario.listed

        Command {
            objectName: "scenario.preview"
            visible: Editor.scenario.isEvent
            glyph: "visibility"
            text: qsTr("Preview")
            tip: qsTr("Show the board after this event. The level does not change")
            lit: Editor.scenario.previewed
            solid: true
            onClicked: Editor.scenario.togglePreview()
        }
        Row {
            anchors.right: parent.right

            Command {
                objectName: "scenario.moveUp"
                enabled: Editor.scenario.canMoveUp
                glyph: "arrow_upward"
                tip: qsTr("Move up")
                onClicked: Editor.scenario.moveCurrent(-1)
            }
            Command {
                objectName: "scenario.moveDown"
                enabled: Editor.scenario.canMoveDown
                glyph: "arrow_downward"
                tip: qsTr("Move down")
                onClicked: Editor.scenario.moveCurrent(1)
            }
            Command {
                objectName: "scenario.duplicate"
                glyph: "content_copy"
                tip: qsTr("Duplicate")
                onClicked: Editor.scenario.duplicateCurrent()
            }
            Command {
                objectName: "scenario.delete"
                glyph: "delete"
                tip: qsTr("Delete")
                onClicked: Editor.scenario.deleteCurrent()
            }
        }
    }
}
