pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

// A button for each page of a pane. They give up their padding before they leave the pane.
RowLayout {
    id: root

    required property list<string> titles
    // The object names of the buttons.
    required property list<string> names
    required property int currentIndex
    property bool stretches: false

    signal chosen(int index)

    spacing: 0
    Layout.fillHeight: false

    Repeater {
        model: root.titles.length

        FlatButton {
            required property int index

            objectName: root.names[index]
            Layout.fillWidth: true
            Layout.minimumWidth: implicitWidth - 14
            Layout.maximumWidth: root.stretches ? Infinity : implicitWidth
            text: root.titles[index]
            lit: root.currentIndex === index
            onPressed: {
                if (!activeFocus)
                    Editor.actions.commitPendingInput();
            }
            onClicked: root.chosen(index)
        }
    }
}
