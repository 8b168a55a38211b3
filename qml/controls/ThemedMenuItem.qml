import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

MenuItem {
    id: root

    // What is drawn. Set this instead of `text` to show a name: Qt turns an ampersand in `text` into a shortcut.
    property string label: text
    property string glyph
    property string keyText
    property bool lit: false

    objectName: "menu." + label
    implicitHeight: Theme.controlHeight
    padding: 0
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    Accessible.name: label
    arrow: null
    indicator: null
    contentItem: RowLayout {
        spacing: Theme.gap

        Glyph {
            Layout.preferredWidth: size
            text: root.lit ? "check" : root.glyph
            size: 16
            color: root.lit ? Theme.accent : root.enabled ? Theme.muted : Theme.faint
        }
        Caption {
            Layout.fillWidth: true
            text: root.label
            elide: Text.ElideMiddle
        }
        Caption {
            text: root.subMenu ? "›" : root.keyText
            color: root.enabled ? Theme.muted : Theme.faint
            font.pixelSize: Theme.smallText
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.highlighted ? Theme.accentWash : "transparent"
    }
}
