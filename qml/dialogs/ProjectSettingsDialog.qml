import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    width: 620
    height: 600
    onClosed: Editor.projectSettings.open = false

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            text: qsTr("Project Settings")
            font.pixelSize: Theme.titleText
        }
        Caption {
            Layout.fillWidth: true
            text: qsTr("Paths start from the project file. Each change is saved at once.")
            color: Theme.muted
            wrapMode: Text.Wrap
        }
        FormView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: -Theme.padding
            Layout.rightMargin: -Theme.padding
            form: Editor.projectSettings.form
        }
        FlatButton {
            objectName: "projectSettings.close"
            Layout.alignment: Qt.AlignRight
            text: qsTr("Close")
            solid: true
            focusPolicy: Qt.StrongFocus // A field enters its text as it loses the focus.
            onClicked: root.close()
        }
    }
}
