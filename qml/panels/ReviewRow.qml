import QtQuick
import QtQuick.Layouts
import Escarp

// A heading, a conflict or a change in the Review panel.
MouseArea {
    id: root

    required property int index
    required property string title
    required property string detail
    required property string glyph
    required property color colour
    required property bool isHeading
    required property bool canResolve
    required property bool canRevert
    property bool hasCursor: false

    objectName: "review." + index
    height: parts.height + Theme.gap
    hoverEnabled: true
    Accessible.role: isHeading ? Accessible.Heading : Accessible.ListItem
    Accessible.name: title + " " + detail
    Accessible.onPressAction: Editor.review.visitRow(index)
    onClicked: Editor.review.visitRow(index)

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: root.containsMouse && root.glyph !== "" ? Theme.raised : "transparent"
        border.color: Theme.accent
        border.width: root.hasCursor ? 1 : 0
    }
    RowLayout {
        id: parts

        x: 6
        y: 4
        width: root.width - 6 - Theme.padding
        spacing: Theme.gap

        Glyph {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: size
            visible: root.glyph !== ""
            text: root.glyph
            size: 16
            color: Theme.legible(root.colour)
        }
        ColumnLayout {
            spacing: 2

            Caption {
                Layout.fillWidth: true
                visible: text !== ""
                text: root.title
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                font.pixelSize: Theme.smallText + 1
                font.weight: root.isHeading ? Font.DemiBold : Font.Normal
            }
            Caption {
                Layout.fillWidth: true
                visible: text !== ""
                text: root.detail
                color: Theme.muted
                wrapMode: Text.Wrap
                maximumLineCount: 4
                font.pixelSize: Theme.smallText
            }
            RowLayout {
                visible: root.canResolve
                spacing: 4

                FlatButton {
                    objectName: root.objectName + ".keep"
                    implicitHeight: 22
                    lit: !root.isHeading
                    solid: true
                    text: root.isHeading ? qsTr("Keep All Ours") : qsTr("Keep Ours")
                    tip: qsTr("Mark as resolved, with what the level has now")
                    onClicked: Editor.review.resolveRow(root.index, false)
                }
                FlatButton {
                    objectName: root.objectName + ".take"
                    implicitHeight: 22
                    lit: !root.isHeading
                    solid: true
                    text: root.isHeading ? qsTr("Take All Theirs") : qsTr("Take Theirs")
                    onClicked: Editor.review.resolveRow(root.index, true)
                }
            }
        }
        RowButton {
            objectName: root.objectName + ".revert"
            Layout.alignment: Qt.AlignTop
            visible: root.canRevert
            glyph: "undo"
            tip: qsTr("Revert this change")
            onClicked: Editor.review.revertRow(root.index)
        }
    }
}
