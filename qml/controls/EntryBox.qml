import QtQuick
import Escarp

// Shows `value`, and says `entered` when the designer has typed something else and moves on.
TextBox {
    id: root

    property string value
    // If set, Return and Tab emit `advanced` after `entered`, instead of giving the focus to the board.
    property bool advancesFocus: false

    signal entered(string text)
    signal advanced(string text)

    function commit(): void {
        const typed = text;
        text = value;
        if (typed !== value)
            entered(typed);
    }
    function selectUneditedText(): void {
        if (text === value)
            selectAll();
    }

    // A text that is too long shows its start, and a tip shows all of it.
    function showValue(): void {
        text = value;
        if (!activeFocus)
            cursorPosition = 0;
    }

    hoverEnabled: true
    Component.onCompleted: showValue()
    onValueChanged: showValue()
    onAccepted: {
        const typed = text;
        const advances = advancesFocus && typed !== value;
        const errorCount = Editor.notice.errorCount;
        commit();
        // After an error the field keeps the focus, so that the correction does not go to the board.
        if (Editor.notice.errorCount !== errorCount)
            selectAll();
        else if (advances)
            advanced(typed);
        else
            Editor.actions.commitPendingInput();
    }
    onActiveFocusChanged: {
        if (!activeFocus) {
            commit();
            cursorPosition = 0;
            return;
        }
        // Typing replaces the value. The second call comes after a click has placed the cursor.
        // The linter of Qt 6.4 does not know that callLater is a function.
        selectAll();
        Qt.callLater(selectUneditedText); // qmllint disable type
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        text = value;
        accepted();
    }
    Keys.onTabPressed: event => {
        event.accepted = advancesFocus && text !== value;
        if (event.accepted)
            accepted();
    }

    Tip {
        text: root.value
        requested: root.hovered && !root.activeFocus
                   && root.contentWidth > root.width - root.leftPadding - root.rightPadding
    }
}
