import QtQuick
import QtQuick.Layouts
import Escarp

// Long work on the level, while it lasts.
Plate {
    visible: Editor.status.work !== ""
    width: content.width + 18
    height: content.height + 12

    RowLayout {
        id: content

        x: Theme.padding
        y: 6
        spacing: Theme.padding

        Caption {
            objectName: "work"
            text: Editor.status.work
        }
        Meter {
            implicitWidth: 160
            color: Theme.sunken
            share: Editor.status.workDone
            Accessible.role: Accessible.ProgressBar
            Accessible.name: Editor.status.work
        }
        FlatButton {
            objectName: "work.cancel"
            implicitHeight: 24
            text: qsTr("Cancel")
            solid: true
            onClicked: Editor.actions.find("edit.escape").trigger()
        }
    }
}
