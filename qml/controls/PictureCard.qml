import QtQuick
import QtQuick.Controls.Basic
import Escarp

// A button that is mostly a picture, which goes in `frame`.
AbstractButton {
    id: root

    property bool lit: false
    readonly property Item frame: pictureFrame

    implicitWidth: 180
    implicitHeight: 152
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    background: Rectangle {
        radius: Theme.radius + 2
        color: root.lit ? Theme.accentWash : root.hovered ? Theme.hover : Theme.raised
        border.color: root.lit && root.visualFocus ? Theme.text : Theme.accent
        border.width: root.lit || root.visualFocus ? 2 : 0
    }
    Keys.onReturnPressed: clicked()

    Item {
        id: pictureFrame

        anchors.fill: parent
        anchors.margins: 6
        anchors.bottomMargin: 32
    }
    Caption {
        x: 10
        y: root.height - 32
        width: root.width - 20
        height: 30
        text: root.text
        font.weight: Font.DemiBold
    }
}
