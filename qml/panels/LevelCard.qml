import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// One level in the project browser.
AbstractButton {
    id: root

    required property int index
    required property string name
    required property string tip
    required property string thumbnail
    required property int errorCount
    required property int warningCount
    required property string exportText
    required property bool needsExport
    required property bool isScanned
    required property bool isUnreadable
    required property bool isModified
    required property bool isActive
    property bool hasCursor: false
    readonly property bool hasError: isUnreadable || errorCount > 0
    readonly property string problemText: isUnreadable ? qsTr("Cannot be read")
        : errorCount + warningCount > 0 ? (errorCount + warningCount).toString() : ""

    objectName: "project.level." + index
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.name: name
    Accessible.description: qsTr("Errors: %1, warnings: %2").arg(errorCount).arg(warningCount) + " " + exportText
    background: Rectangle {
        radius: Theme.radius + 2
        color: root.isActive ? Theme.accentWash : root.hovered ? Theme.hover : Theme.raised
        border.color: Theme.accent
        border.width: root.hasCursor ? 2 : 0
    }

    PngItem {
        anchors.fill: parent
        anchors.margins: 6
        anchors.bottomMargin: 48
        png: root.thumbnail
    }
    Caption {
        x: Theme.gap
        y: root.height - 44
        width: root.width - 2 * Theme.gap
        text: root.isModified ? "● " + root.name : root.name
        elide: Text.ElideMiddle
        font.weight: Font.DemiBold
    }
    RowLayout {
        x: Theme.gap
        y: root.height - 24
        width: root.width - 2 * Theme.gap
        spacing: 4

        Glyph {
            Layout.preferredWidth: size
            text: !root.isScanned ? "hourglass_empty" : root.hasError ? "error" : root.warningCount > 0 ? "warning" : "check_circle"
            size: 15
            color: root.hasError ? Theme.danger : root.warningCount > 0 ? Theme.marked : Theme.muted
        }
        Caption {
            objectName: root.objectName + ".problems"
            text: root.problemText
            color: root.hasError ? Theme.danger : Theme.marked
            font.pixelSize: Theme.smallText
        }
        Caption {
            objectName: root.objectName + ".export"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: root.exportText
            color: root.needsExport ? Theme.marked : Theme.muted
            font.pixelSize: Theme.smallText
        }
    }
    Tip {
        text: root.tip
        requested: root.hovered && !root.down
    }
}
