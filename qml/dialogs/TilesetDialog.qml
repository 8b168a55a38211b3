import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    readonly property TilesetImport sheet: Editor.art.tilesetImport

    onClosed: sheet.cancel()

    ColumnLayout {
        spacing: Theme.padding

        Heading {
            Layout.maximumWidth: 800
            text: root.sheet.title
            font.pixelSize: Theme.titleText
        }
        RowLayout {
            spacing: 0

            Rectangle {
                Layout.preferredWidth: 600
                Layout.preferredHeight: 440
                color: Theme.sunken
                radius: Theme.radius

                SheetPreview {
                    objectName: "sheetPreview"
                    anchors.fill: parent
                    anchors.margins: 4
                    source: root.sheet
                }
            }
            FormView {
                Layout.preferredWidth: 240
                Layout.fillHeight: true
                Layout.topMargin: -Theme.padding
                Layout.rightMargin: -Theme.padding
                form: root.sheet.form
            }
        }
        RowLayout {
            Caption {
                objectName: "sheetSummary"
                Layout.fillWidth: true
                text: root.sheet.summary
                color: root.sheet.hasTiles ? Theme.muted : Theme.danger
            }
            FlatButton {
                objectName: "sheet.heightMap"
                visible: root.sheet.isPng
                text: qsTr("Open as Height Map")
                solid: true
                onClicked: root.sheet.openAsHeightMap()
            }
            FlatButton {
                objectName: "sheet.cancel"
                text: qsTr("Cancel")
                solid: true
                onClicked: root.close()
            }
            FlatButton {
                objectName: "sheet.add"
                text: qsTr("Add Tileset")
                enabled: root.sheet.hasTiles
                primary: enabled
                solid: true
                focus: true
                focusPolicy: Qt.StrongFocus
                onClicked: root.sheet.accept()
            }
        }
    }
}
