pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// Draws a FilterListModel. A click picks a row, as do the arrow keys and Return.
ListView {
    id: root

    required property FilterListModel listModel
    required property string title
    property string emptyText: qsTr("Nothing matches.")
    // Whether the row that Return would pick is marked.
    property bool cursorShown: activeFocus

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    highlightMoveDuration: 0
    reuseItems: true
    model: listModel.rows
    ScrollBar.vertical: ThemedScrollBar {}
    Accessible.role: Accessible.List
    Accessible.name: title
    Keys.onReturnPressed: listModel.pick(currentIndex)
    Keys.onEnterPressed: listModel.pick(currentIndex)
    Keys.onSpacePressed: listModel.pick(currentIndex)
    Component.onCompleted: listModel.watched = true
    Component.onDestruction: listModel.watched = false

    delegate: MouseArea {
        id: row

        required property int index
        required property string name
        required property string detail
        required property string glyph
        required property color colour
        required property bool current
        required property bool dimmed

        objectName: root.objectName + "." + index
        width: root.width
        height: Theme.controlHeight
        hoverEnabled: true
        Accessible.role: Accessible.ListItem
        Accessible.name: name + " " + detail
        Accessible.selected: current
        Accessible.onPressAction: root.listModel.pick(index)
        onPressed: Editor.actions.commitPendingInput()
        onClicked: root.listModel.pick(index)

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: row.current ? Theme.accentWash : row.containsMouse ? Theme.raised : "transparent"
            border.color: Theme.accent
            border.width: root.cursorShown && row.index === root.currentIndex ? 1 : 0
        }
        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: 6
            anchors.rightMargin: Theme.padding
            spacing: Theme.gap

            Glyph {
                Layout.preferredWidth: size
                text: row.glyph
                size: 16
                color: row.dimmed ? Theme.faint : row.colour.a > 0 ? Theme.legible(row.colour) : Theme.muted
            }
            Caption {
                Layout.fillWidth: true
                text: row.name
                color: row.dimmed ? Theme.faint : Theme.text
            }
            Caption {
                Layout.maximumWidth: root.width / 2
                text: row.detail
                color: Theme.muted
                elide: Text.ElideLeft
                font.pixelSize: Theme.smallText
            }
        }
    }

    Caption {
        width: root.width
        padding: 6
        visible: root.count === 0
        text: root.emptyText
        color: Theme.muted
        wrapMode: Text.Wrap
    }
    Connections {
        target: root.listModel

        function onCurrentMoved(row: int): void {
            root.forceLayout();
            root.currentIndex = row;
            root.positionViewAtIndex(row, ListView.Contain);
        }
    }
}
