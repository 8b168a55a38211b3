pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

Rectangle {
    color: Theme.panel

    RowLayout {
        id: title

        x: Theme.padding
        y: 6
        width: parent.width - Theme.padding - 6

        Heading {
            Layout.fillWidth: true
            text: qsTr("Scenario")
        }
        FlatButton {
            objectName: "scenario.close"
            glyph: "close"
            glyphSize: 16
            tint: Theme.muted
            tip: qsTr("Close %1").arg(qsTr("Scenario"))
            onPressed: Editor.actions.commitPendingInput()
            onClicked: Editor.scenario.open = false
        }
    }
    Divider {
        id: divider

        anchors.top: title.bottom
        anchors.topMargin: 6
        width: parent.width
    }
    ListView {
        id: list

        readonly property Item focused: Window.activeFocusItem

        function reveal(item: Item): void {
            let ancestor = item;
            while (ancestor && ancestor !== contentItem)
                ancestor = ancestor.parent;
            if (!ancestor)
                return;
            const top = item.mapToItem(contentItem, 0, 0).y;
            contentY = Math.min(Math.max(contentY, top + item.height - height), top);
        }

        objectName: "scenario"
        anchors.top: divider.bottom
        anchors.bottom: parent.bottom
        width: parent.width
        clip: true
        enabled: Editor.status.work === ""
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        currentIndex: -1
        cacheBuffer: 2000
        model: Editor.scenario.rows
        ScrollBar.vertical: ThemedScrollBar {}
        onFocusedChanged: reveal(focused)

        delegate: ScenarioRowView {
            width: list.width
        }

        Connections {
            target: Editor.scenario

            function onCurrentMoved(row: int): void {
                list.positionViewAtIndex(row, ListView.Contain);
                (list.itemAtIndex(row) as ScenarioRowView)?.layOut();
                list.forceLayout();
                list.positionViewAtIndex(row, ListView.Contain);
            }
        }
    }
}
