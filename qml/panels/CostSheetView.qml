pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Escarp

TableView {
    id: root

    required property CostSheet sheet
    readonly property int rowHeight: 25
    readonly property list<int> edges: sheet.columnEdges

    function getColumnX(column: int): int {
        return edges[column] ?? 0;
    }
    function getColumnWidth(column: int): int {
        return Math.max(getColumnX(column + 1) - getColumnX(column), 1);
    }
    function cellUnder(x: real, y: real): point {
        return Qt.point(sheet.findColumn(x), Math.floor(y / rowHeight));
    }

    objectName: "costSheet"
    model: sheet
    contentWidth: getColumnX(edges.length - 1)
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    pointerNavigationEnabled: false
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Cost to enter")
    ScrollBar.vertical: ThemedScrollBar {}
    ScrollBar.horizontal: ThemedScrollBar {}
    onEdgesChanged: layoutTimer.restart()
    Keys.onShortcutOverride: event => event.accepted = sheet.wantsKey(event.key, event.modifiers)
    Keys.onPressed: event => {
        event.accepted = sheet.wantsKey(event.key, event.modifiers);
        sheet.pressKey(event.key, event.modifiers, event.text);
    }

    delegate: Rectangle {
        id: cell

        required property int row
        required property int column
        required property string text
        required property bool header
        required property bool inherited
        required property bool chosen
        required property string swatch

        objectName: "cell." + column + "." + row
        implicitWidth: root.getColumnWidth(column)
        implicitHeight: root.rowHeight
        color: chosen ? Theme.accentWash : header ? Theme.raised : Theme.sunken
        border.color: Theme.panel

        Rectangle {
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: 12
            height: 12
            radius: 3
            color: cell.swatch === "" ? "transparent" : cell.swatch
        }
        Caption {
            anchors.fill: parent
            leftPadding: cell.swatch === "" ? Theme.gap : 26
            rightPadding: Theme.gap
            text: cell.text
            color: cell.inherited ? Theme.faint : cell.text === "×" ? Theme.danger : Theme.text
            font.weight: cell.row === 0 ? Font.DemiBold : Font.Normal
            font.pixelSize: Theme.smallText
            horizontalAlignment: cell.column === 0 ? Text.AlignLeft : Text.AlignHCenter
        }
    }

    MouseArea {
        z: 2
        width: root.contentWidth
        height: root.contentHeight
        preventStealing: true
        onPressed: mouse => {
            typing.focus = false;
            root.forceActiveFocus();
            root.sheet.select(root.cellUnder(mouse.x, mouse.y), mouse.modifiers & Qt.ShiftModifier);
        }
        onPositionChanged: mouse => root.sheet.select(root.cellUnder(mouse.x, mouse.y), true)
        onDoubleClicked: root.sheet.edit()
    }
    Rectangle {
        z: 3
        x: root.getColumnX(root.sheet.current.x)
        y: root.sheet.current.y * root.rowHeight
        width: root.getColumnWidth(root.sheet.current.x)
        height: root.rowHeight
        color: typing.visible ? Theme.sunken : "transparent"
        border.color: root.activeFocus || typing.visible ? Theme.accent : Theme.faint

        TextInput {
            id: typing

            property bool kept: true

            renderType: Theme.textRenderType
            anchors.fill: parent
            visible: false
            clip: true
            color: Theme.text
            font.pixelSize: Theme.smallText
            horizontalAlignment: TextInput.AlignHCenter
            verticalAlignment: TextInput.AlignVCenter
            onActiveFocusChanged: {
                visible = activeFocus;
                if (!activeFocus && kept)
                    root.sheet.enter(text);
            }
            Keys.onShortcutOverride: event => event.accepted = root.sheet.endsTyping(event.key)
            // The key then goes on to the sheet, and moves its cursor.
            Keys.onPressed: event => {
                if (root.sheet.endsTyping(event.key)) {
                    kept = event.key !== Qt.Key_Escape;
                    focus = false;
                    root.sheet.pressKey(event.key, event.modifiers, "");
                    event.accepted = true;
                }
            }
        }
    }
    // The headings stay in sight.
    Repeater {
        model: root.contentY > 0 ? root.sheet.headings.length : 0

        Rectangle {
            id: heading

            required property int index

            objectName: "heading." + index
            x: root.getColumnX(index)
            y: root.contentY
            z: 4
            width: root.getColumnWidth(index)
            height: root.rowHeight
            color: Theme.raised
            border.color: Theme.panel

            Caption {
                anchors.fill: parent
                padding: Theme.gap
                text: root.sheet.headings[heading.index] ?? ""
                font.weight: Font.DemiBold
                font.pixelSize: Theme.smallText
                horizontalAlignment: heading.index === 0 ? Text.AlignLeft : Text.AlignHCenter
            }
            MouseArea {
                anchors.fill: parent
                onPressed: root.sheet.select(Qt.point(heading.index, 0), false)
            }
        }
    }
    // The edges can change in the middle of a model reset, when the view cannot be laid out.
    Timer {
        id: layoutTimer

        interval: 0
        onTriggered: root.forceLayout()
    }
    Connections {
        target: root.sheet

        function onEditingRequested(text: string): void {
            typing.text = text;
            typing.kept = true;
            typing.visible = true;
            typing.forceActiveFocus();
        }
        function onCursorMoved(): void {
            root.positionViewAtCell(root.sheet.current, TableView.Contain);
            root.contentY = Math.min(root.contentY, Math.max(root.sheet.current.y - 1, 0) * root.rowHeight);
        }
        function onFocusRequested(): void {
            if (root.visible)
                root.forceActiveFocus();
        }
    }
}
