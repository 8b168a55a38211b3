pragma ComponentBehavior: Bound

import QtQuick
import Escarp

Grid {
    id: root

    required property list<string> tools
    required property int buttonHeight

    columns: 2
    spacing: 1

    Repeater {
        model: root.tools

        ActionButton {
            required property string modelData

            actionId: modelData
            implicitHeight: root.buttonHeight
            glyphSize: 20
        }
    }
}
