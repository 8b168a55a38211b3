import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    width: 720
    height: 520
    onClosed: Editor.review.picker.open = false

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        Heading {
            text: qsTr("Compare With")
            font.pixelSize: Theme.titleText
        }
        SearchBox {
            Layout.fillWidth: true
            focus: true
            placeholderText: qsTr("Search commits, branches and backups")
            list: versions
        }
        FilterListView {
            id: versions

            objectName: "versions"
            Layout.fillWidth: true
            Layout.fillHeight: true
            listModel: Editor.review.picker.versions
            title: qsTr("Compare With")
            cursorShown: true
        }
        RowLayout {
            Caption {
                Layout.fillWidth: true
                text: Editor.review.picker.gitError
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
            FlatButton {
                text: qsTr("Cancel")
                solid: true
                onClicked: root.close()
            }
        }
    }
}
