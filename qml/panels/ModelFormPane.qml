import QtQuick
import QtQuick.Layouts
import Escarp

// The current 3D model: two views of it, and its form.
Rectangle {
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillHeight: false
            Layout.topMargin: 4
            spacing: Theme.padding

            ModelThumbnail {
                implicitWidth: 104
                implicitHeight: 104
                panel: Editor.models
                modelId: Editor.models.currentId
            }
            ModelThumbnail {
                implicitWidth: 124
                implicitHeight: 124
                panel: Editor.models
                modelId: Editor.models.currentId
                showsPlan: true
                ink: Theme.text
            }
        }
        FormView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            enabled: Editor.status.work === ""
            form: Editor.models.form
        }
    }
}
