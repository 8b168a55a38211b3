import QtQuick
import Escarp

// A small icon button at the end of a form's row.
FlatButton {
    implicitHeight: 24
    glyphSize: 16
    tint: Theme.muted
    onPressed: {
        if (!activeFocus)
            Editor.actions.commitPendingInput();
    }
}
