pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

ColumnLayout {
    id: root

    readonly property ArtLayerList layers: Editor.art.layers

    spacing: 2

    RowLayout {
        Layout.preferredHeight: Theme.controlHeight
        Layout.fillHeight: false
        spacing: 0

        Heading {
            Layout.fillWidth: true
            leftPadding: 4
            text: qsTr("Layers")
        }
        RowButton {
            objectName: "artLayers.up"
            glyph: "arrow_upward"
            tip: qsTr("Move the layer up")
            enabled: root.layers.activeIndex > 0
            onClicked: root.layers.moveActiveLayer(1)
        }
        RowButton {
            objectName: "artLayers.down"
            glyph: "arrow_downward"
            tip: qsTr("Move the layer down")
            enabled: root.layers.activeIndex >= 0 && root.layers.activeIndex < root.layers.rows.count - 1
            onClicked: root.layers.moveActiveLayer(-1)
        }
        RowButton {
            objectName: "artLayers.remove"
            glyph: "delete"
            tip: qsTr("Delete the layer")
            enabled: root.layers.activeIndex >= 0
            onClicked: root.layers.removeActiveLayer()
        }
        RowButton {
            objectName: "artLayers.add"
            glyph: "add"
            tip: qsTr("Add a layer")
            onClicked: root.layers.addLayer()
        }
    }
    ScrollArea {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        contentHeight: rows.height

        Column {
            id: rows

            Repeater {
                model: root.layers.rows

                ArtLayerRow {
                    width: list.width
                }
            }
            AbstractButton {
                id: board

                objectName: "artLayers.board"
                width: list.width
                height: 26
                leftPadding: 28
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                text: qsTr("Board")
                onClicked: root.layers.activateLayer("")
                contentItem: Caption {
                    text: board.text
                }
                background: Rectangle {
                    radius: Theme.radius
                    color: root.layers.isBoardActive ? Theme.accentWash : board.hovered ? Theme.hover : "transparent"
                    border.color: Theme.accent
                    border.width: board.visualFocus ? 1 : 0
                }

                Glyph {
                    x: 4
                    anchors.verticalCenter: parent.verticalCenter
                    text: "grid_on"
                    size: 16
                    color: Theme.muted
                }
                Tip {
                    text: qsTr("The tools change terrain and heights, and the art moves with the ground")
                    requested: board.hovered
                }
            }
        }
    }
    RowLayout {
        Layout.fillHeight: false
        enabled: root.layers.activeIndex >= 0
        spacing: 2

        Caption {
            leftPadding: 4
            text: qsTr("Opacity")
            color: enabled ? Theme.muted : Theme.faint
            font.pixelSize: Theme.smallText
        }
        Slider {
            id: slider

            objectName: "artLayers.opacity"
            Layout.fillWidth: true
            implicitHeight: 24
            focusPolicy: Qt.TabFocus
            Accessible.name: qsTr("Opacity")
            stepSize: 0.05
            snapMode: Slider.SnapAlways
            value: root.layers.opacity
            onMoved: root.layers.previewOpacity(value)
            onPressedChanged: if (!pressed) root.layers.commitOpacity()
            background: Meter {
                x: slider.leftPadding
                y: (slider.height - height) / 2
                width: slider.availableWidth
                implicitHeight: 4
                share: slider.position
                fill: slider.enabled ? Theme.accent : Theme.faint
            }
            handle: Rectangle {
                x: slider.leftPadding + slider.position * (slider.availableWidth - width)
                y: (slider.height - height) / 2
                width: slider.visualFocus ? 14 : 10
                height: width
                radius: width / 2
                color: slider.enabled ? Theme.text : Theme.faint
            }
        }
        Caption {
            Layout.preferredWidth: 34
            horizontalAlignment: Text.AlignRight
            text: qsTr("%1%").arg(Math.round(root.layers.opacity * 100))
            font.pixelSize: Theme.smallText
        }
    }
}
