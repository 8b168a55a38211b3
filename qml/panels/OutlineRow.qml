import QtQuick
import QtQuick.Layouts
import Escarp

// An `OutlineItem`: an entity, or the header of a kind with its eye and its lock.
MouseArea {
    id: root

    required property int index
    required property string key
    required property string name
    required property string detail
    required property string glyph
    required property color colour
    required property bool isHeader
    required property bool isSelected
    required property bool isCollapsed
    required property bool isHidden
    required property bool isLocked
    required property bool hasCursor

    objectName: "outline." + key
    height: Theme.controlHeight
    hoverEnabled: true
    Accessible.role: Accessible.ListItem
    Accessible.name: name + " " + detail
    Accessible.selected: isSelected
    Accessible.onPressAction: Editor.outline.pick(index, Qt.NoModifier)
    onPressed: Editor.actions.commitPendingInput()
    onClicked: mouse => Editor.outline.pick(index, mouse.modifiers)

    component HeaderButton: FlatButton {
        implicitHeight: 22
        glyphSize: 15
        tint: lit ? Theme.accent : Theme.muted
    }

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: root.isSelected ? Theme.accentWash : root.containsMouse ? Theme.raised : "transparent"
        border.color: Theme.accent
        border.width: root.hasCursor ? 1 : 0
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: root.isHeader ? 0 : 28
        anchors.rightMargin: Theme.padding
        spacing: root.isHeader ? 4 : Theme.gap

        HeaderButton {
            objectName: root.objectName + ".collapse"
            visible: root.isHeader
            glyph: root.isCollapsed ? "chevron_right" : "expand_more"
            tip: root.isCollapsed ? qsTr("Expand") : qsTr("Collapse")
            onClicked: Editor.outline.toggleCollapsed(root.index)
        }
        Glyph {
            Layout.preferredWidth: size
            visible: !root.isHeader || root.isCollapsed
            text: root.glyph
            size: 16
            color: root.isHidden ? Theme.faint : root.colour.a > 0 ? Theme.legible(root.colour) : Theme.muted
        }
        Caption {
            Layout.fillWidth: true
            text: root.name
            color: root.isHidden ? Theme.faint : Theme.text
            font.weight: root.isHeader ? Font.DemiBold : Font.Normal
        }
        Caption {
            Layout.maximumWidth: root.width / 2
            text: root.detail
            color: Theme.muted
            elide: Text.ElideLeft
            font.pixelSize: Theme.smallText
        }
        HeaderButton {
            objectName: root.objectName + ".hide"
            visible: root.isHeader
            lit: root.isHidden
            glyph: root.isHidden ? "visibility_off" : "visibility"
            tip: root.isHidden ? qsTr("Show on the board") : qsTr("Hide from the board")
            onClicked: Editor.outline.toggleHidden(root.index)
        }
        HeaderButton {
            objectName: root.objectName + ".lock"
            visible: root.isHeader
            lit: root.isLocked
            glyph: root.isLocked ? "lock" : "lock_open"
            tip: root.isLocked ? qsTr("Unlock") : qsTr("Lock against picking, moving and erasing")
            onClicked: Editor.outline.toggleLocked(root.index)
        }
    }
}
