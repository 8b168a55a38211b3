import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    width: 720
    height: 520
    onClosed: Editor.layout.backupsOpen = false

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        Heading {
            text: qsTr("Open Backup")
            font.pixelSize: Theme.titleText
        }
        Caption {
            Layout.fillWidth: true
            text: qsTr("A level opens as a copy, and its file stays as it is. Shared rules replace those of the level in front, as a step that you can undo.")
            color: Theme.muted
            wrapMode: Text.Wrap
        }
        SearchBox {
            Layout.fillWidth: true
            focus: true
            placeholderText: qsTr("Search by name, folder or date")
            list: backups
        }
        FilterListView {
            id: backups

            objectName: "backups"
            Layout.fillWidth: true
            Layout.fillHeight: true
            listModel: Editor.backups
            title: qsTr("Backups")
            emptyText: listModel.filter === "" ? qsTr("There are no backups yet. Each save makes one.") : qsTr("Nothing matches.")
            cursorShown: true
        }
        FlatButton {
            Layout.alignment: Qt.AlignRight
            text: qsTr("Cancel")
            solid: true
            onClicked: root.close()
        }
    }
}
