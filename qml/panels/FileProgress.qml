import QtQuick
import QtQuick.Layouts
import Escarp

// What is being opened, saved or exported.
RowLayout {
    visible: Editor.status.fileWork !== ""
    spacing: 6

    Glyph {
        id: wheel

        text: "autorenew"
        size: 16
        color: Theme.accent
    }
    Caption {
        objectName: "fileWork"
        Layout.maximumWidth: 360
        text: Editor.status.fileWork
        font.pixelSize: Theme.smallText
    }
    FlatButton {
        objectName: "cancelFileWork"
        implicitHeight: 22
        visible: Editor.status.fileWorkCancellable
        solid: true
        text: qsTr("Cancel")
        onClicked: Editor.status.cancelFileWork()
    }
    // In steps, because a smooth turn would take a core from the work under software rendering.
    Connections {
        target: Editor.status

        function onFileWorkChanged(): void {
            wheel.rotation = (wheel.rotation + 30) % 360;
        }
    }
}
