import QtQuick
import QtQuick.Controls.Basic
import Escarp

// A button with an icon, a text or both.
AbstractButton {
    id: root

    // What is drawn. Set this instead of `text` to show a name: Qt turns an ampersand in `text` into a shortcut.
    property string label: text
    property string glyph
    property int glyphSize: 18
    property string tip
    property bool lit: false
    property bool solid: false
    property bool primary: false
    property color tint: primary ? Theme.accentText : lit ? Theme.accent : Theme.text

    implicitHeight: Theme.controlHeight
    implicitWidth: label === "" ? implicitHeight : implicitContentWidth + 20
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: label === "" ? tip : label
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    contentItem: Item {
        implicitWidth: children[0].implicitWidth

        Row {
            anchors.centerIn: parent
            spacing: 6

            Glyph {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.glyph !== ""
                text: root.glyph
                size: root.glyphSize
                color: root.enabled ? root.tint : Theme.faint
            }
            Caption {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.label !== ""
                text: root.label
                color: root.enabled ? root.tint : Theme.faint
                font.weight: root.primary ? Font.DemiBold : Font.Normal
            }
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.primary ? Theme.accent : root.lit ? Theme.accentWash : root.hovered ? Theme.hover
             : root.solid ? Theme.raised : "transparent"
        opacity: root.down ? 0.7 : 1
        border.color: root.primary ? Theme.text : Theme.accent
        border.width: root.visualFocus ? 2 : 0
    }

    Tip {
        text: root.tip
        requested: (root.hovered || root.visualFocus) && !root.down
    }
}
