import QtQuick
import Escarp

EntryBox {
    id: root

    signal stepped(int by)

    implicitWidth: 92
    rightPadding: buttons.width
    Keys.onUpPressed: stepped(1)
    Keys.onDownPressed: stepped(-1)

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        rightPadding: 3

        FlatButton {
            objectName: root.objectName + ".less"
            implicitHeight: 22
            glyph: "remove"
            glyphSize: 14
            focusPolicy: Qt.NoFocus
            Accessible.name: qsTr("Less")
            onClicked: root.stepped(-1)
        }
        FlatButton {
            objectName: root.objectName + ".more"
            implicitHeight: 22
            glyph: "add"
            glyphSize: 14
            focusPolicy: Qt.NoFocus
            Accessible.name: qsTr("More")
            onClicked: root.stepped(1)
        }
    }
}
