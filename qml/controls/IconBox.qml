pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Escarp

// The name of a Material icon that can be typed, or picked from `icons`.
EntryBox {
    id: root

    required property list<string> icons

    leftPadding: 34

    FlatButton {
        x: 3
        anchors.verticalCenter: parent.verticalCenter
        objectName: root.objectName + ".open"
        implicitHeight: 24
        glyph: root.value
        clip: true
        solid: true
        focusPolicy: Qt.NoFocus // The keyboard types the name.
        tip: qsTr("Pick an icon")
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
            columns: 10
            spacing: 2

            Repeater {
                model: picker.visible ? root.icons : []

                FlatButton {
                    required property string modelData

                    objectName: "icon." + modelData
                    glyph: modelData
                    tip: modelData
                    lit: modelData === root.value
                    onClicked: {
                        root.entered(modelData);
                        picker.close();
                    }
                }
            }
        }
    }
}
