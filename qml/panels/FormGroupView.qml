pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// Several forms: side by side if each gets `minimumFormWidth`, and otherwise one below the other.
Item {
    id: root

    required property list<Form> forms
    property int minimumFormWidth: 260
    readonly property bool isStacked: width < forms.length * minimumFormWidth

    Repeater {
        model: root.visible && !root.isStacked ? root.forms.length : 0

        FormView {
            required property int index

            x: index * width
            width: Math.floor(root.width / root.forms.length)
            height: root.height
            form: root.forms[index]
        }
    }
    ScrollArea {
        anchors.fill: parent
        visible: root.isStacked
        contentHeight: stack.height

        Column {
            id: stack

            Repeater {
                model: root.visible && root.isStacked ? root.forms.length : 0

                FormColumn {
                    required property int index

                    width: root.width
                    form: root.forms[index]
                }
            }
        }
    }
}
