import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    readonly property ShortcutEditor keys: Editor.shortcuts

    width: 600
    height: 560
    onClosed: {
        keys.cancel();
        Editor.layout.shortcutsOpen = false;
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        Heading {
            text: qsTr("Keyboard shortcuts")
            font.pixelSize: Theme.titleText
        }
        SearchBox {
            id: search

            Layout.fillWidth: true
            focus: true
            placeholderText: qsTr("Search commands and keys")
            list: commands
        }
        FilterListView {
            id: commands

            objectName: "shortcuts"
            Layout.fillWidth: true
            Layout.fillHeight: true
            listModel: root.keys.listModel
            title: qsTr("Commands")
            cursorShown: activeFocus || search.activeFocus
        }
        Rectangle {
            id: catcher

            Layout.fillWidth: true
            implicitHeight: 48
            radius: Theme.radius
            color: Theme.sunken
            border.color: root.keys.clashing ? Theme.marked : activeFocus ? Theme.accent : Theme.line
            activeFocusOnTab: true
            Accessible.role: Accessible.HotkeyField
            Accessible.name: root.keys.prompt
            Keys.onShortcutOverride: event => event.accepted = root.keys.listening
            Keys.onPressed: event => event.accepted = root.keys.press(event.key, event.modifiers)

            Caption {
                objectName: "shortcutPrompt"
                anchors.fill: parent
                leftPadding: Theme.padding
                rightPadding: Theme.padding
                text: root.keys.prompt
                color: root.keys.listening ? Theme.text : Theme.muted
                wrapMode: Text.Wrap
            }
        }
        RowLayout {
            spacing: Theme.gap

            FlatButton {
                objectName: "takeKey"
                visible: root.keys.clashing
                text: qsTr("Take the Key")
                primary: true
                onClicked: root.keys.takeKey()
            }
            FlatButton {
                enabled: root.keys.listening
                text: qsTr("No Key")
                solid: true
                onClicked: root.keys.removeKey()
            }
            FlatButton {
                objectName: "defaultKey"
                enabled: root.keys.listening
                text: qsTr("Default Key")
                solid: true
                onClicked: root.keys.useDefault()
            }
            Item {
                Layout.fillWidth: true
            }
            FlatButton {
                objectName: "resetKeys"
                text: qsTr("Reset All")
                solid: true
                onClicked: root.keys.resetAll()
            }
            FlatButton {
                text: qsTr("Close")
                solid: true
                onClicked: root.close()
            }
        }
    }
    Connections {
        target: root.keys

        function onChanged(): void {
            (root.keys.listening ? catcher : commands).forceActiveFocus();
        }
    }
}
