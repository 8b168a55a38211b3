import QtQuick
import QtQuick.Layouts
import Escarp

Item {
    implicitHeight: 28

    Divider {
        width: parent.width
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.padding
        spacing: 2 * Theme.padding

        FileProgress {
            Layout.fillWidth: false
        }
        Caption {
            objectName: "tileStatus"
            text: Editor.status.tile
            font.pixelSize: Theme.smallText
        }
        Caption {
            Layout.fillWidth: true
            text: Editor.tabs.atStart ? "" : Editor.play.on ? Editor.play.hint : Editor.toolOptions.hint
            color: Theme.muted
            horizontalAlignment: Text.AlignRight
            font.pixelSize: Theme.smallText
        }
        ProblemBadge {
            visible: Editor.actions.find("panel.problems").enabled
        }
    }
}
