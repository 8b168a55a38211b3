pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Escarp

// Shows one of `choices`, or `placeholder` where `choice` is -1.
AbstractButton {
    id: root

    required property list<string> choices
    required property int choice
    property string placeholder
    property bool dimmed: false
    // Shown in place of the choice, where `choices` are set only on `aboutToOpen`.
    property string value: choice >= 0 && choice < choices.length ? choices[choice] : ""
    // Not `text`, in which Qt turns an ampersand into a shortcut.
    readonly property string label: value === "" && choice < 0 ? placeholder : value
    // Created by the first click: a menu costs more than the rest of the box, and most are never opened.
    property ChoiceMenu menu: null
    readonly property bool isOpen: menu?.visible ?? false
    property bool returnsFocus: false

    signal aboutToOpen
    signal chosen(int index)

    implicitWidth: Math.min(Math.max(124, implicitContentWidth + leftPadding + rightPadding + 1), 260)
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.gap
    rightPadding: 20
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.ComboBox
    Accessible.description: label
    contentItem: Caption { // qmllint disable deferred-property-id
        id: caption

        text: root.label
        // A long value shrinks a little before it is elided.
        fontSizeMode: Text.HorizontalFit
        minimumPointSize: 8
        minimumPixelSize: Theme.smallText - 1
        color: root.value === "" ? Theme.faint : root.dimmed ? Theme.muted : Theme.text
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.hover : Theme.raised
        border.color: Theme.accent
        border.width: root.visualFocus || root.isOpen ? 1 : 0
    }
    onClicked: {
        aboutToOpen();
        returnsFocus = visualFocus;
        if (!menu)
            menu = menuComponent.createObject(root, { parent: root }) as ChoiceMenu;
        menu.open();
    }

    Glyph {
        anchors.right: parent.right
        anchors.rightMargin: 4
        anchors.verticalCenter: parent.verticalCenter
        text: "expand_more"
        size: 16
        color: Theme.muted
    }
    Tip {
        text: root.label
        requested: root.hovered && caption.truncated && !root.isOpen
    }
    Component {
        id: menuComponent

        ChoiceMenu {
            choices: root.choices
            choice: root.choice
            onChosen: index => root.chosen(index)
            // Qt 6.10 would leave the focus with the window.
            onClosed: if (root.returnsFocus) root.forceActiveFocus(Qt.TabFocusReason)
        }
    }
}
