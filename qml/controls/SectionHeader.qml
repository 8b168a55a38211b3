import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// The heading of a group of fields that can be folded. It shows `summary` while they are.
AbstractButton {
    id: root

    required property string title
    required property string summary
    required property bool isOpen

    implicitHeight: Math.max(Theme.controlHeight, implicitContentHeight + 8)
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: title
    Accessible.description: summary
    Keys.onReturnPressed: clicked()
    onPressed: {
        if (!activeFocus)
            Editor.actions.commitPendingInput();
    }

    contentItem: RowLayout {
        spacing: 4

        Glyph {
            Layout.preferredWidth: size
            text: root.isOpen ? "expand_more" : "chevron_right"
            color: Theme.muted
        }
        ColumnLayout {
            spacing: 0

            Caption {
                Layout.fillWidth: true
                text: root.title
                font.weight: Font.DemiBold
                font.pixelSize: Theme.smallText + 1
            }
            Caption {
                Layout.fillWidth: true
                visible: !root.isOpen && root.summary !== ""
                text: root.summary
                color: Theme.muted
                wrapMode: Text.Wrap
                font.pixelSize: Theme.smallText
            }
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.raised : "transparent"
        border.color: Theme.accent
        border.width: root.visualFocus ? 1 : 0
    }
}
