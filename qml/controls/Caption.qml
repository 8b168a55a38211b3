import QtQuick
import Escarp

// All text goes through this, so that a name from a file is never taken for markup.
Text {
    color: enabled ? Theme.text : Theme.faint
    textFormat: Text.PlainText
    renderType: Theme.textRenderType
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
