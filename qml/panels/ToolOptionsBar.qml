import QtQuick
import Escarp

// The current tool's options. Those that do not fit go on a further line.
Item {
    implicitHeight: Math.max(options.height, Theme.controlHeight) + 13

    Heading {
        id: toolName

        x: Theme.padding
        y: 6
        width: Math.max(implicitWidth, 104)
        height: Theme.controlHeight
        text: Editor.toolOptions.toolName
    }
    Flow {
        id: options

        y: 6
        anchors.left: toolName.right
        anchors.right: parent.right
        anchors.margins: Theme.padding
        spacing: Theme.padding

        Repeater {
            model: Editor.toolOptions.form.rows

            FormField {
                height: Theme.controlHeight
                form: Editor.toolOptions.form
                labelWidth: -1
            }
        }
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
