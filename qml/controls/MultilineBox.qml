import QtQuick
import QtQuick.Controls.Basic
import Escarp

// As EntryBox, for text of several lines. Return starts a line, and Ctrl+Return ends the input.
TextArea {
    id: root

    property string value
    property bool dimmed: false

    signal entered(string text)

    function commit(): void {
        const typed = text;
        text = value;
        if (typed !== value)
            entered(typed);
    }

    implicitWidth: 60
    implicitHeight: Math.max(2 * Theme.controlHeight, contentHeight + topPadding + bottomPadding)
    renderType: Theme.textRenderType
    padding: 6
    leftPadding: Theme.gap
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    color: dimmed && !activeFocus ? Theme.muted : Theme.text
    placeholderTextColor: Theme.faint
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    background: Rectangle {
        radius: Theme.radius
        color: Theme.sunken
        border.color: root.activeFocus ? Theme.accent : Theme.line
    }
    Component.onCompleted: text = value
    onValueChanged: text = value
    onActiveFocusChanged: if (!activeFocus) commit()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape || event.key === Qt.Key_Return
    Keys.onEscapePressed: {
        text = value;
        Editor.actions.commitPendingInput();
    }
    Keys.onReturnPressed: event => {
        event.accepted = (event.modifiers & Qt.ControlModifier) !== 0;
        if (event.accepted)
            Editor.actions.commitPendingInput();
    }
    Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
}
