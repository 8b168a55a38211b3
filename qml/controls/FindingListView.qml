pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// Draws a FindingList. A click or Return opens a row's level, unless `canVisit` is false.
ListView {
    id: root

    required property FindingList findings
    required property string title
    property string emptyText
    property bool canVisit: true

    function visit(row: int): void {
        if (canVisit)
            findings.visit(row);
    }

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    highlightMoveDuration: 0
    model: findings.rows
    ScrollBar.vertical: ThemedScrollBar {}
    Accessible.role: Accessible.List
    Accessible.name: title
    Keys.onReturnPressed: visit(currentIndex)
    Keys.onEnterPressed: visit(currentIndex)

    delegate: MouseArea {
        id: row

        required property int index
        required property string text
        required property string detail
        required property string glyph
        required property string tint
        required property bool isHeading

        objectName: root.objectName + "." + index
        width: root.width
        height: parts.height + (isHeading ? 12 : 6)
        hoverEnabled: root.canVisit
        Accessible.role: Accessible.ListItem
        Accessible.name: text + " " + detail
        Accessible.onPressAction: root.visit(index)
        onClicked: root.visit(index)

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: row.containsMouse ? Theme.raised : "transparent"
            border.color: Theme.accent
            border.width: root.activeFocus && row.index === root.currentIndex ? 1 : 0
        }
        RowLayout {
            id: parts

            x: row.isHeading ? 6 : 30
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(parent.width, 900) - x - Theme.padding
            spacing: Theme.gap

            Glyph {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: size
                text: row.glyph
                size: 16
                color: Theme[row.tint]
            }
            Caption {
                Layout.fillWidth: true
                text: row.text
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                font.weight: row.isHeading ? Font.DemiBold : Font.Normal
            }
            Caption {
                Layout.alignment: Qt.AlignTop
                text: row.detail
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }
    }

    Caption {
        width: root.width
        padding: 6
        visible: root.count === 0
        text: root.emptyText
        color: Theme.muted
        wrapMode: Text.Wrap
    }
}
