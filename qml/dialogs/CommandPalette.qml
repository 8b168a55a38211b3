import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    width: 520
    height: 428
    padding: Theme.gap
    onClosed: Editor.layout.commandsOpen = false

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        SearchBox {
            Layout.fillWidth: true
            implicitHeight: 36
            focus: true
            placeholderText: qsTr("Search commands, tools and files")
            list: commands
        }
        FilterListView {
            id: commands

            objectName: "commands"
            Layout.fillWidth: true
            Layout.fillHeight: true
            listModel: Editor.commands
            title: qsTr("Commands")
            cursorShown: true
        }
    }
}
