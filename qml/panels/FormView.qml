import QtQuick
import Escarp

ScrollArea {
    id: root

    required property Form form

    implicitHeight: contentHeight
    contentHeight: fields.height
    onAboutToReveal: fields.forceLayout()

    FormColumn {
        id: fields

        width: root.width
        form: root.form
    }
}
