import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Escarp

// Open for as long as it exists, so a Loader makes it when it is wanted.
Popup {
    anchors.centerIn: T.Overlay.overlay
    padding: 20
    modal: true
    focus: true
    visible: true
    background: Plate {
        color: Theme.panel
    }
    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
}
