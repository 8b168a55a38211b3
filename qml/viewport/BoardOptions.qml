import QtQuick
import QtQuick.Layouts
import Escarp

Plate {
    width: fields.width + Theme.padding + 3
    height: fields.height + 6

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    ColumnLayout {
        id: fields

        x: Theme.padding
        y: 3
        width: 240
        spacing: 3

        Repeater {
            model: Editor.toolOptions.boardForm.rows

            FormField {
                form: Editor.toolOptions.boardForm
                labelWidth: 70
            }
        }
    }
}
