import QtQuick
import QtQuick.Layouts
import Escarp

// Covers the board where it cannot be drawn, so that nobody paints on it unseen.
Rectangle {
    objectName: "noGraphics"
    gradient: Theme.sky

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 4 * Theme.padding, 440)
        spacing: Theme.padding

        Heading {
            Layout.fillWidth: true
            text: qsTr("The board cannot be drawn on this computer")
            font.pixelSize: Theme.titleText
            wrapMode: Text.Wrap
        }
        Caption {
            Layout.fillWidth: true
            text: qsTr("Escarp found no usable 3D graphics. It needs OpenGL 3.0 or later. Install or update your graphics driver; on Linux, Mesa's software driver is enough (libgl1-mesa-dri on Debian).")
            wrapMode: Text.Wrap
        }
        Caption {
            Layout.fillWidth: true
            text: qsTr("You can still open, recover, save and export levels, and edit their rules.")
            color: Theme.muted
            wrapMode: Text.Wrap
        }
    }
}
