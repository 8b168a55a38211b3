import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// One art layer. A click activates it, and a double click renames it.
AbstractButton {
    id: root

    required property string key
    required property string name
    required property bool isVisible
    required property bool isLocked
    required property bool isActive

    function startRenaming(): void {
        nameBox.visible = true;
        nameBox.forceActiveFocus();
    }

    objectName: "artLayer." + key
    implicitHeight: 26
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: name
    onClicked: Editor.art.layers.activateLayer(key)
    onDoubleClicked: startRenaming()
    Keys.onReturnPressed: event => {
        if (activeFocus)
            startRenaming();
        else
            event.accepted = false;
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.isActive ? Theme.accentWash : root.hovered ? Theme.hover : "transparent"
        border.color: Theme.accent
        border.width: root.visualFocus ? 1 : 0
    }
    contentItem: RowLayout { // qmllint disable deferred-property-id
        spacing: 0

        RowButton {
            objectName: root.objectName + ".visible"
            glyph: root.isVisible ? "visibility" : "visibility_off"
            tip: root.isVisible ? qsTr("Hide the layer") : qsTr("Show the layer")
            onClicked: Editor.art.layers.setLayerVisible(root.key, !root.isVisible)
        }
        Caption {
            Layout.fillWidth: true
            visible: !nameBox.visible
            leftPadding: 4
            text: root.name
            color: root.isVisible ? Theme.text : Theme.faint
        }
        EntryBox {
            id: nameBox

            objectName: root.objectName + ".name"
            Layout.fillWidth: true
            implicitHeight: 24
            visible: false
            Accessible.name: qsTr("Layer name")
            value: root.name
            onEntered: text => Editor.art.layers.renameLayer(root.key, text)
            onActiveFocusChanged: visible = activeFocus
        }
        RowButton {
            objectName: root.objectName + ".locked"
            glyph: root.isLocked ? "lock" : "lock_open"
            tint: root.isLocked ? Theme.marked : Theme.faint
            tip: root.isLocked ? qsTr("Unlock the layer") : qsTr("Lock the layer")
            onClicked: Editor.art.layers.setLayerLocked(root.key, !root.isLocked)
        }
    }
}
