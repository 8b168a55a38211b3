pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

Rectangle {
    id: root

    readonly property EditorAction toggle: Editor.actions.find("panel.outline")

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        anchors.rightMargin: 6
        anchors.topMargin: 2
        spacing: 4

        ListPaneHeader {
            toggle: root.toggle

            SearchField {
                id: search

                Layout.fillWidth: true
                placeholderText: qsTr("Id, name or value")
                view: rows
                onTextChanged: Editor.outline.filter = text
                onAccepted: Editor.outline.pick(rows.currentIndex, Qt.NoModifier)
            }
        }
        ListView {
            id: rows

            objectName: "outline"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            activeFocusOnTab: true
            highlightMoveDuration: 0
            reuseItems: true
            cacheBuffer: 0 // Qt 6.4 warns if the model is reset while a row out of view is being created.
            model: Editor.outline
            ScrollBar.vertical: ThemedScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: root.toggle.text
            Keys.onReturnPressed: event => Editor.outline.pick(currentIndex, event.modifiers)
            Keys.onEnterPressed: event => Editor.outline.pick(currentIndex, event.modifiers)
            Keys.onSpacePressed: event => Editor.outline.pick(currentIndex, event.modifiers)
            Component.onCompleted: Editor.outline.watched = true
            Component.onDestruction: Editor.outline.watched = false

            delegate: OutlineRow {
                width: rows.width
                hasCursor: (rows.activeFocus || search.activeFocus) && index === rows.currentIndex
            }

            Caption {
                width: rows.width
                padding: 6
                visible: rows.count === 0
                text: search.text === "" ? qsTr("Units, entities, links, regions and lanes are listed here as you place them.")
                                         : qsTr("Nothing matches.")
                color: Theme.muted
                wrapMode: Text.Wrap
            }
        }
    }
    Connections {
        // The linter of Qt 6.4 does not know that a list model is a QObject.
        target: Editor.outline // qmllint disable type

        function onCurrentMoved(row: int): void {
            rows.forceLayout();
            // The header of the first group stays in view.
            rows.positionViewAtIndex(row === 1 ? 0 : row, ListView.Contain);
            rows.currentIndex = row;
        }
    }
}
