pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// A tab for each open level. They narrow as they grow in number, and then scroll.
ListView {
    id: root

    readonly property int widest: 184
    readonly property int tabWidth: Math.max(112, Math.min(widest, width / Math.max(count, 1)))
    readonly property bool overflowing: count * tabWidth > width

    function revealFront(): void {
        forceLayout();
        positionViewAtIndex(Editor.tabs.front, ListView.Contain);
    }

    implicitWidth: count * widest
    orientation: ListView.Horizontal
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    model: Editor.tabs.rows
    Accessible.role: Accessible.PageTabList
    Accessible.name: qsTr("Open levels")
    onWidthChanged: revealFront()

    delegate: MouseArea {
        id: tab

        required property int index
        required property string name
        required property string path
        required property bool modified
        readonly property bool inFront: index === Editor.tabs.front

        objectName: "tab." + index
        width: root.tabWidth
        height: root.height
        hoverEnabled: true
        preventStealing: true
        acceptedButtons: Qt.LeftButton | Qt.MiddleButton
        Accessible.role: Accessible.PageTab
        Accessible.name: modified ? qsTr("%1, changed").arg(name) : name
        Accessible.selected: inFront
        Accessible.onPressAction: Editor.tabs.bringForward(index)
        onPressed: mouse => {
            Editor.actions.commitPendingInput();
            if (mouse.button === Qt.LeftButton)
                Editor.tabs.bringForward(index);
        }
        onClicked: mouse => {
            if (mouse.button === Qt.MiddleButton)
                Editor.tabs.close(index);
        }
        onPositionChanged: mouse => {
            if (pressedButtons & Qt.LeftButton)
                Editor.tabs.moveFrontTo(index + Math.floor(mouse.x / width));
        }
        onWheel: wheel => root.flick(5 * (wheel.angleDelta.x + wheel.angleDelta.y), 0)

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            anchors.topMargin: 4
            anchors.bottomMargin: 4
            radius: Theme.radius
            color: tab.inFront ? Theme.accentWash : tab.containsMouse ? Theme.raised : "transparent"
            border.color: tab.inFront ? color : Theme.line
        }
        Caption {
            x: 10
            width: closer.x - x
            height: parent.height
            text: tab.name.replace(/\.escarp$/i, "")
            color: tab.inFront ? Theme.text : Theme.muted
            elide: Text.ElideMiddle
        }
        FlatButton {
            id: closer

            objectName: tab.objectName + ".close"
            anchors.right: parent.right
            anchors.rightMargin: 5
            anchors.verticalCenter: parent.verticalCenter
            implicitHeight: 22
            glyph: tab.modified && !hovered ? "fiber_manual_record" : "close"
            glyphSize: 14
            tint: tab.modified ? Theme.marked : Theme.muted
            focusPolicy: Qt.NoFocus
            Accessible.name: qsTr("Close %1").arg(tab.name)
            onPressed: Editor.actions.commitPendingInput()
            onClicked: Editor.tabs.close(tab.index)
        }
        Tip {
            text: tab.path || tab.name
            requested: tab.containsMouse && !tab.pressed
        }
    }

    Connections {
        target: Editor.tabs

        function onFrontChanged(): void {
            root.revealFront();
        }
    }
}
