pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// One list of the palette. A click chooses an entry, and a drag carries it onto `board`.
ColumnLayout {
    id: root

    required property int shelf
    required property string title
    required property string addTip
    required property BoardInput board
    // Only icons, several to a row, with their names as tool tips.
    property bool isCompact: false
    // Empty: there is no edit button.
    property string editTip

    signal editRequested

    spacing: 0
    Layout.maximumHeight: implicitHeight
    Layout.minimumHeight: Math.min(implicitHeight, 116)

    RowLayout {
        Layout.leftMargin: Theme.padding
        Layout.rightMargin: 6
        Layout.preferredHeight: 32
        Layout.fillHeight: false

        Heading {
            Layout.fillWidth: true
            visible: !newName.visible
            text: root.title
        }
        EntryBox {
            id: newName

            objectName: "shelf" + root.shelf + ".name"
            Layout.fillWidth: true
            visible: false
            placeholderText: qsTr("Name")
            Accessible.name: placeholderText
            onEntered: text => Editor.shelves.add(root.shelf, text)
            onActiveFocusChanged: visible = activeFocus
        }
        FlatButton {
            objectName: "shelf" + root.shelf + ".edit"
            visible: root.editTip !== ""
            implicitHeight: 24
            glyph: "tune"
            glyphSize: 16
            tint: Theme.muted
            tip: root.editTip
            onClicked: root.editRequested()
        }
        FlatButton {
            objectName: "shelf" + root.shelf + ".add"
            implicitHeight: 24
            glyph: "add"
            tint: Theme.muted
            tip: root.addTip
            onClicked: {
                newName.visible = true;
                newName.forceActiveFocus();
            }
        }
    }
    GridView {
        id: list

        readonly property int columnCount: root.isCompact ? Math.max(1, Math.floor(width / cellWidth)) : 1

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.leftMargin: root.isCompact ? 8 : 0
        implicitHeight: Math.ceil(count / columnCount) * cellHeight
        cellWidth: root.isCompact ? Theme.controlHeight : Math.max(1, width)
        cellHeight: Theme.controlHeight
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: Editor.shelves.entries(root.shelf)
        activeFocusOnTab: true
        highlightMoveDuration: 0
        Accessible.role: Accessible.List
        Accessible.name: root.title
        ScrollBar.vertical: ThemedScrollBar {}

        delegate: MouseArea {
            id: entry

            required property string key
            required property string name
            required property string detail
            required property color colour
            required property string glyph
            required property bool current
            required property string initials
            // The list is in the order of PalettePanel::Shelf.
            readonly property string modelId:
                Editor.models.subjectModels[["terrain", "unitType", "team", "entityType"][root.shelf] + ":" + key] ?? ""
            property bool carrying: false

            objectName: "shelf" + root.shelf + "." + key
            width: list.cellWidth
            height: Theme.controlHeight
            hoverEnabled: true
            preventStealing: true
            cursorShape: carrying ? Qt.ClosedHandCursor : Qt.ArrowCursor
            Accessible.role: Accessible.RadioButton
            Accessible.name: name
            Accessible.checked: current
            Accessible.onPressAction: Editor.shelves.choose(root.shelf, key)
            Keys.onReturnPressed: Editor.shelves.choose(root.shelf, key)
            Keys.onSpacePressed: Editor.shelves.choose(root.shelf, key)
            onPressed: Editor.actions.commitPendingInput()
            onClicked: Editor.shelves.choose(root.shelf, key)
            onPositionChanged: mouse => {
                if (pressed && !carrying && !contains(Qt.point(mouse.x, mouse.y))) {
                    carrying = true;
                    Editor.shelves.carry(root.shelf, key);
                }
                if (carrying)
                    root.board.carryTo(mapToItem(null, mouse.x, mouse.y));
            }
            onPressedChanged: {
                if (carrying)
                    root.board.dropCarried();
                carrying = false;
            }

            Rectangle {
                anchors.fill: parent
                anchors.leftMargin: root.isCompact ? 0 : 6
                anchors.rightMargin: anchors.leftMargin
                radius: Theme.radius
                color: entry.current ? Theme.accentWash : entry.containsMouse ? Theme.raised : "transparent"
                border.color: Theme.accent
                border.width: entry.activeFocus || (root.isCompact && entry.current) ? 1 : 0
            }
            Tip {
                text: entry.name
                requested: root.isCompact && (entry.containsMouse || entry.activeFocus) && !entry.pressed
            }
            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: root.isCompact ? (entry.width - 20) / 2 : Theme.padding
                anchors.rightMargin: root.isCompact ? 0 : Theme.padding + 2
                spacing: Theme.gap

                ModelThumbnail {
                    Layout.preferredWidth: 26
                    Layout.preferredHeight: 26
                    Layout.leftMargin: -3
                    Layout.rightMargin: -3
                    visible: entry.modelId !== ""
                    panel: Editor.models
                    modelId: entry.modelId
                }
                Rectangle {
                    visible: entry.modelId === ""
                    implicitWidth: 20
                    implicitHeight: 20
                    radius: entry.glyph === "" && entry.initials === "" ? 4 : 10
                    color: entry.colour

                    Glyph {
                        anchors.centerIn: parent
                        text: entry.glyph
                        size: 14
                        color: Theme.inkOn(entry.colour)
                    }
                    Caption {
                        anchors.centerIn: parent
                        text: entry.initials
                        color: Theme.inkOn(entry.colour)
                        font.pixelSize: 11
                        font.bold: true
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    visible: !root.isCompact
                    text: entry.name
                    wrapMode: Text.Wrap
                    maximumLineCount: 2
                    lineHeight: 0.9
                }
                Caption {
                    visible: !root.isCompact
                    text: entry.detail
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
}
