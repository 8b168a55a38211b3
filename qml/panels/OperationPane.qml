import QtQuick
import QtQuick.Layouts
import Escarp

// The settings of a scatter, a landscape, a resize or a shift, whose result shows on the board meanwhile.
Rectangle {
    color: Theme.panel
    border.color: Theme.accent

    FormView {
        id: form

        width: parent.width
        height: Math.min(implicitHeight, parent.height - buttons.height - 2 * Theme.gap)
        form: Editor.operation.form
    }
    Divider {
        anchors.top: form.bottom
        x: 1
        width: parent.width - 2
        visible: form.height < form.implicitHeight
    }
    RowLayout {
        id: buttons

        anchors.top: form.bottom
        anchors.topMargin: form.height < form.implicitHeight ? Theme.gap : 0
        anchors.right: parent.right
        anchors.rightMargin: Theme.padding

        FlatButton {
            objectName: "operation.cancel"
            text: qsTr("Cancel")
            solid: true
            onClicked: Editor.operation.cancel()
        }
        FlatButton {
            objectName: "operation.apply"
            text: qsTr("Apply")
            primary: enabled
            solid: true
            enabled: !Editor.operation.rejected
            onPressed: {
                if (!activeFocus)
                    Editor.actions.commitPendingInput();
            }
            onClicked: Editor.operation.apply()
        }
    }
}
