pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// The thumbnails of the 3D models. The form of the current one is in ModelFormPane.
Rectangle {
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 4
        spacing: 2

        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: 6
            Layout.fillHeight: false
            spacing: Theme.gap

            Heading {
                Layout.fillWidth: true
                text: qsTr("Models")
            }
            TextBox {
                objectName: "models.search"
                Layout.preferredWidth: 150
                text: Editor.models.filter
                placeholderText: qsTr("Search")
                Accessible.name: placeholderText
                onTextEdited: Editor.models.filter = text
            }
            ActionButton { actionId: "art.addModels" }
            FlatButton {
                objectName: "models.close"
                glyph: "close"
                tip: qsTr("Close the models")
                onClicked: Editor.models.open = false
            }
        }
        GridView {
            id: grid

            objectName: "models"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 6
            cellWidth: Math.floor(width / Math.max(1, Math.floor(width / 88)))
            cellHeight: 84
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: Editor.models.items
            activeFocusOnTab: true
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Models")
            ScrollBar.vertical: ThemedScrollBar {}

            Caption {
                anchors.centerIn: parent
                visible: Editor.models.currentId === ""
                text: qsTr("Drop .glb or .gltf files, or a kit's directory, on the window.")
                color: Theme.muted
            }

            delegate: MouseArea {
                id: entry

                required property string key
                required property string name
                required property bool used
                required property bool current

                objectName: "model." + key
                width: grid.cellWidth
                height: grid.cellHeight
                hoverEnabled: true
                Accessible.role: Accessible.RadioButton
                Accessible.name: name
                Accessible.checked: current
                Accessible.onPressAction: Editor.models.currentId = key
                Keys.onReturnPressed: Editor.models.currentId = key
                Keys.onSpacePressed: Editor.models.currentId = key
                onPressed: Editor.actions.commitPendingInput()
                onClicked: Editor.models.currentId = key

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 2
                    radius: Theme.radius
                    color: entry.current ? Theme.accentWash : entry.containsMouse ? Theme.raised : "transparent"
                    border.color: Theme.accent
                    border.width: entry.activeFocus ? 1 : 0
                }
                ModelThumbnail {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 6
                    width: 56
                    height: 56
                    panel: Editor.models
                    modelId: entry.key
                }
                Glyph {
                    anchors.right: parent.right
                    anchors.top: parent.top
                    anchors.margins: 5
                    visible: entry.used
                    text: "check"
                    size: 13
                    color: Theme.accent
                }
                Caption {
                    x: 5
                    y: 63
                    width: parent.width - 10
                    horizontalAlignment: Text.AlignHCenter
                    elide: Text.ElideMiddle
                    text: entry.name
                    font.pixelSize: Theme.smallText
                }
                Tip {
                    text: entry.name
                    requested: entry.containsMouse
                }
            }
        }
    }
}
