import QtQuick
import QtQuick.Layouts
import Escarp

// A side panel around a FilterListView. The action `panel.NAME` opens and closes it.
Rectangle {
    id: root

    required property string name
    required property FilterListModel listModel
    property string emptyText
    readonly property EditorAction toggle: Editor.actions.find("panel." + name)

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        anchors.rightMargin: 6
        anchors.topMargin: 2
        spacing: 4

        ListPaneHeader {
            toggle: root.toggle

            SearchBox {
                id: search

                Layout.fillWidth: true
                placeholderText: qsTr("Search")
                list: entries
            }
        }
        FilterListView {
            id: entries

            objectName: root.name
            Layout.fillWidth: true
            Layout.fillHeight: true
            listModel: root.listModel
            title: root.toggle.text
            emptyText: search.text === "" ? root.emptyText : qsTr("Nothing matches.")
            cursorShown: activeFocus || search.activeFocus
        }
    }
}
