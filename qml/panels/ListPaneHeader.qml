import QtQuick
import QtQuick.Layouts
import Escarp

// The title and the close button of a side panel, with its search box, the one child, between them.
RowLayout {
    id: root

    required property EditorAction toggle
    default property alias search: searchSlot.data

    spacing: Theme.gap

    Heading {
        Layout.leftMargin: 6
        Layout.preferredWidth: Math.max(implicitWidth, 84)
        text: root.toggle.text
    }
    RowLayout {
        id: searchSlot
    }
    FlatButton {
        implicitHeight: 24
        glyph: "close"
        glyphSize: 16
        tint: Theme.muted
        tip: qsTr("Close %1").arg(root.toggle.text)
        onClicked: root.toggle.trigger()
    }
}
