pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Escarp

// A colour that can be typed, or picked from the theme's swatches.
EntryBox {
    id: root

    leftPadding: 34

    AbstractButton {
        x: 4
        anchors.verticalCenter: parent.verticalCenter
        width: 24
        height: 20
        focusPolicy: Qt.NoFocus // The keyboard types the colour.
        Accessible.name: qsTr("Pick a colour")
        background: Rectangle {
            radius: 3
            color: root.value === "" ? "transparent" : root.value
        }
        onClicked: picker.open()
    }
    Popup {
        id: picker

        y: root.height + 2
        margins: 4
        padding: Theme.gap
        focus: true
        background: Plate {
            color: Theme.popup
        }

        Grid {
            columns: 8
            spacing: 4

            Repeater {
                model: picker.visible ? Theme.swatches : []

                AbstractButton {
                    id: swatch

                    required property color modelData

                    width: 24
                    height: 24
                    hoverEnabled: true
                    focusPolicy: Qt.TabFocus
                    Accessible.name: modelData.toString()
                    background: Rectangle {
                        radius: 3
                        color: swatch.modelData
                        border.color: Theme.text
                        border.width: swatch.hovered || swatch.visualFocus ? 2 : 0
                    }
                    onClicked: {
                        root.entered(modelData.toString());
                        picker.close();
                    }
                }
            }
        }
    }
}
