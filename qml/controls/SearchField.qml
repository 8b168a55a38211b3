import QtQuick
import Escarp

// A search box whose arrow keys move the cursor of `view` while the typing goes on.
TextBox {
    id: root

    required property ListView view

    objectName: view.objectName + ".search"
    leftPadding: 30
    Accessible.name: placeholderText
    Keys.onUpPressed: view.decrementCurrentIndex()
    Keys.onDownPressed: view.incrementCurrentIndex()

    Glyph {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: "search"
        size: 16
        color: root.activeFocus ? Theme.accent : Theme.muted
    }
}
