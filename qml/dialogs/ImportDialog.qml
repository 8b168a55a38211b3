pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Escarp

ThemedDialog {
    id: root

    // A map takes what the window has to spare.
    readonly property real previewWidth: Editor.levelImport.hasMap ? Math.max(600, Math.min(1100, windowSize.width - 520)) : 600
    readonly property real bodyHeight: Editor.levelImport.hasMap ? Math.max(500, Math.min(860, windowSize.height - 190)) : 500
    readonly property size windowSize: Qt.size(T.Overlay.overlay?.width ?? 0, T.Overlay.overlay?.height ?? 0)

    onClosed: Editor.levelImport.open = false

    ColumnLayout {
        spacing: Theme.padding

        Heading {
            Layout.maximumWidth: 900
            text: Editor.levelImport.title
            font.pixelSize: Theme.titleText
        }
        RowLayout {
            spacing: Theme.padding

            ColumnLayout {
                Layout.maximumWidth: root.previewWidth
                Layout.maximumHeight: root.bodyHeight

                Rectangle {
                    Layout.preferredWidth: root.previewWidth
                    Layout.preferredHeight: root.bodyHeight
                    Layout.fillHeight: true
                    color: Theme.sunken
                    radius: Theme.radius

                    Image {
                        objectName: "importPicture"
                        visible: !Editor.levelImport.hasMap
                        anchors.fill: parent
                        anchors.margins: Theme.gap
                        source: Editor.levelImport.picture
                        fillMode: Image.PreserveAspectFit
                        mipmap: true
                        cache: false
                        asynchronous: true
                    }
                    ImportMapView {
                        id: mapView

                        objectName: "importMap"
                        anchors.fill: parent
                        anchors.margins: Theme.gap
                        visible: Editor.levelImport.hasMap
                        source: Editor.levelImport
                        Accessible.name: qsTr("Map")
                    }
                }
                Caption {
                    objectName: "importCell"
                    Layout.fillWidth: true
                    Layout.preferredHeight: 66
                    visible: Editor.levelImport.hasMap
                    text: mapView.cellDescription !== "" ? mapView.cellDescription
                        : qsTr("Red cells are closed, and amber ones cost more. Point at a cell to see why. The wheel zooms, and the middle button pans.")
                    color: mapView.cellDescription !== "" ? Theme.text : Theme.muted
                    verticalAlignment: Text.AlignTop
                    wrapMode: Text.Wrap
                    maximumLineCount: 4
                    font.pixelSize: Theme.smallText
                }
                Caption {
                    objectName: "importSummary"
                    text: Editor.levelImport.summary
                }
                Caption {
                    objectName: "importRemarks"
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: Editor.levelImport.remarks
                    color: Editor.levelImport.ready ? Theme.marked : Theme.danger
                    wrapMode: Text.Wrap
                    maximumLineCount: 6
                    font.pixelSize: Theme.smallText
                }
            }
            ListView {
                id: list

                Layout.preferredWidth: 400
                Layout.preferredHeight: root.bodyHeight
                model: Editor.levelImport.form.rows
                spacing: 5
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                ScrollBar.vertical: ThemedScrollBar {}

                delegate: FormField {
                    id: field

                    form: Editor.levelImport.form
                    width: list.width - Theme.padding
                    labelWidth: 140

                    Rectangle {
                        implicitWidth: 22
                        implicitHeight: 22
                        radius: 3
                        visible: field.kind === Form.Choice && field.text !== ""
                        color: visible && field.text !== "" ? field.text : "transparent"
                    }
                }
            }
        }
        RowLayout {
            FlatButton {
                objectName: "loadMapping"
                text: qsTr("Load Mapping…")
                solid: true
                onClicked: Editor.levelImport.loadMapping()
            }
            FlatButton {
                objectName: "saveMapping"
                text: qsTr("Save Mapping…")
                solid: true
                onClicked: Editor.levelImport.saveMapping()
            }
            Item {
                Layout.fillWidth: true
            }
            FlatButton {
                objectName: "cancelImport"
                text: qsTr("Cancel")
                solid: true
                onClicked: root.close()
            }
            FlatButton {
                objectName: "import"
                text: Editor.levelImport.isLinked ? qsTr("Apply") : qsTr("Import")
                enabled: Editor.levelImport.ready
                primary: true
                focus: true
                focusPolicy: Qt.StrongFocus
                Keys.onReturnPressed: clicked()
                onClicked: Editor.levelImport.accept()
            }
        }
    }
}
