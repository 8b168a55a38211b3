pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// A heading, a note or an entry of the Scenario panel. The current entry shows its form.
Item {
    id: root

    required property int index
    required property string key
    required property bool isHeading
    required property bool isNote
    required property string text
    required property string detail
    required property string glyph
    required property color colour
    required property list<string> additions
    required property string problem
    required property bool current

    // Gives the row its full height now, instead of before the next frame.
    function layOut(): void {
        (entryForm.itemAt(0) as Column)?.forceLayout();
        content.forceLayout();
    }

    height: content.height + (current ? 4 : 0)

    Rectangle {
        x: 6
        width: parent.width - 12
        height: content.height
        visible: root.current
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.accent
    }
    Column {
        id: content

        x: 6
        width: parent.width - 12
        topPadding: root.isHeading ? Theme.gap : 0

        Item {
            width: content.width
            height: Theme.controlHeight
            visible: root.isHeading

            Heading {
                x: 6
                width: parent.width - 40
                height: parent.height
                text: root.isHeading ? root.text : ""
            }
            FlatButton {
                objectName: "scenario." + root.key + ".add"
                anchors.right: parent.right
                visible: root.additions.length > 0
                glyph: "add"
                tip: qsTr("Add to %1").arg(root.text)
                onPressed: Editor.actions.commitPendingInput()
                onClicked: menu.open()

                ChoiceMenu {
                    id: menu

                    x: parent.width - width
                    choices: root.additions
                    onChosen: kind => Editor.scenario.addEntry(root.index, kind)
                }
            }
        }
        Caption {
            width: content.width
            padding: 6
            topPadding: 2
            visible: root.isNote
            text: root.isNote ? root.text : ""
            color: Theme.muted
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallText
        }
        FlatButton {
            objectName: "scenario." + root.key
            width: content.width
            height: implicitContentHeight + 10
            visible: !root.isHeading && !root.isNote
            label: root.text
            lit: root.current
            onPressed: Editor.actions.commitPendingInput()
            onClicked: Editor.scenario.toggleRow(root.index)

            contentItem: Item { // qmllint disable deferred-property-id
                implicitHeight: lines.height

                Glyph {
                    x: 6
                    y: 6
                    text: root.problem !== "" ? "warning" : root.glyph
                    size: 16
                    color: root.problem !== "" ? Theme.marked : root.colour.a > 0 ? Theme.legible(root.colour) : Theme.muted
                }
                Column {
                    id: lines

                    x: 30
                    y: 5
                    width: content.width - 38

                    Caption {
                        objectName: "scenario." + root.key + ".text"
                        width: lines.width
                        text: root.text
                        wrapMode: Text.Wrap
                    }
                    Caption {
                        objectName: "scenario." + root.key + ".detail"
                        width: lines.width
                        visible: text !== ""
                        text: root.detail
                        color: Theme.muted
                        wrapMode: Text.Wrap
                        font.pixelSize: Theme.smallText
                    }
                }
            }
        }
        Repeater {
            id: entryForm

            model: root.current ? 1 : 0

            ScenarioEntryForm {
                width: content.width
            }
        }
        // Last, because it arrives a moment after an edit and must not move the fields.
        Caption {
            objectName: "scenario." + root.key + ".problem"
            width: content.width
            leftPadding: root.current ? Theme.gap : 30
            rightPadding: Theme.gap
            bottomPadding: 6
            visible: text !== ""
            text: root.problem
            color: Theme.marked
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallText
        }
    }
}
