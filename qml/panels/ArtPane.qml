pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

Rectangle {
    id: root

    readonly property bool isPainting: Editor.art.page === ArtPanel.PaintPage
    readonly property bool hasTileset: Editor.art.tilesetIndex >= 0

    objectName: "artPane"
    color: Theme.panel
    enabled: Editor.status.work === ""
    clip: true

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 6
        spacing: 4

        RowLayout {
            Layout.fillHeight: false
            spacing: 2

            ChoiceBox {
                objectName: "art.tileset"
                Layout.fillWidth: true
                Layout.minimumWidth: 60
                Layout.maximumWidth: 200
                Accessible.name: qsTr("Tileset")
                enabled: root.hasTileset
                choices: Editor.art.tilesetNames // qmllint disable type
                choice: Editor.art.tilesetIndex
                placeholder: qsTr("No tileset")
                onChosen: index => Editor.art.tilesetIndex = index
            }
            ActionButton { actionId: "art.addTileset" }
            Item {
                Layout.fillWidth: true
            }
            PageTabs {
                Layout.fillWidth: false
                // In the order of ArtPanel::Page.
                titles: [qsTr("Paint"), qsTr("Assign"), qsTr("Autotile"), qsTr("Settings")]
                names: ["art.page.0", "art.page.1", "art.page.2", "art.page.3"]
                currentIndex: Editor.art.page
                onChosen: index => Editor.art.page = index
            }
            FlatButton {
                objectName: "art.close"
                glyph: "close"
                tip: qsTr("Close the Art panel")
                onClicked: Editor.art.open = false
            }
        }
        RowLayout {
            spacing: 2

            ArtLayersView {
                Layout.preferredWidth: 176
                Layout.fillWidth: false
                Layout.rightMargin: 6
                visible: root.isPainting || root.width > 860
            }
            ColumnLayout {
                spacing: 2

                Rectangle {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    color: Theme.sunken
                    radius: Theme.radius

                    TilesetView {
                        id: view

                        objectName: "tilesetView"
                        anchors.fill: parent
                        anchors.margins: 2
                        panel: Editor.art
                        accent: Theme.accent
                        Accessible.role: Accessible.Graphic
                        Accessible.name: qsTr("Tiles")
                        onPressed: Editor.actions.commitPendingInput()
                    }
                    ThemedScrollBar {
                        anchors.right: parent.right
                        height: parent.height
                        orientation: Qt.Vertical
                        size: view.visibleArea.height
                        position: view.visibleArea.y
                        onPositionChanged: if (pressed) view.scrollTo(view.visibleArea.x, position)
                    }
                    ThemedScrollBar {
                        anchors.bottom: parent.bottom
                        width: parent.width
                        orientation: Qt.Horizontal
                        size: view.visibleArea.width
                        position: view.visibleArea.x
                        onPositionChanged: if (pressed) view.scrollTo(position, view.visibleArea.y)
                    }
                    Caption {
                        anchors.fill: parent
                        anchors.margins: Theme.padding
                        visible: !root.hasTileset
                        text: qsTr("Drop an image or a Tiled tileset on the window to add it.")
                        color: Theme.muted
                        horizontalAlignment: Text.AlignHCenter
                        wrapMode: Text.Wrap
                    }
                }
                Caption {
                    objectName: "art.hint"
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: Editor.art.hint
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                    wrapMode: Text.Wrap
                }
            }
            ScrollArea {
                Layout.preferredWidth: buttons.width
                Layout.fillHeight: true
                contentHeight: buttons.height

                Column {
                    id: buttons

                    FlatButton {
                        objectName: "art.zoomIn"
                        glyph: "zoom_in"
                        tip: qsTr("Zoom in  (Ctrl+wheel)")
                        onClicked: view.zoomBy(1)
                    }
                    FlatButton {
                        objectName: "art.zoomOut"
                        glyph: "zoom_out"
                        tip: qsTr("Zoom out  (Ctrl+wheel)")
                        onClicked: view.zoomBy(-1)
                    }
                    FlatButton {
                        objectName: "art.random"
                        visible: root.isPainting
                        glyph: "casino"
                        tip: qsTr("Paint each cell with one of the selected tiles, at random. Ctrl+click adds a tile")
                        lit: Editor.art.isRandom
                        onClicked: Editor.art.isRandom = !Editor.art.isRandom
                    }
                    Repeater {
                        model: root.isPainting ? ["edit.flipX", "edit.flipY", "edit.rotate"] : []

                        ActionButton {
                            required property string modelData

                            objectName: "art." + modelData
                            actionId: modelData
                        }
                    }
                }
            }
            FormView {
                Layout.preferredWidth: 286
                Layout.fillHeight: true
                Layout.topMargin: -4
                Layout.leftMargin: -Theme.gap
                Layout.rightMargin: -6
                visible: !root.isPainting
                form: Editor.art.form
            }
        }
    }
}
