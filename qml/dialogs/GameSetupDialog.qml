pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    readonly property GameSetup setup: Editor.gameSetup

    width: 680
    onClosed: setup.open = false

    ColumnLayout {
        width: root.availableWidth
        spacing: Theme.padding

        Heading {
            text: qsTr("Run in Game")
            font.pixelSize: Theme.titleText
        }
        Caption {
            Layout.fillWidth: true
            text: qsTr("Escarp exports the level and starts this command. Each save then updates the export.")
            color: Theme.muted
            wrapMode: Text.Wrap
        }
        GridLayout {
            columns: 2
            columnSpacing: Theme.padding
            rowSpacing: 6

            Caption {
                text: qsTr("Command")
            }
            RowLayout {
                TextBox {
                    objectName: "game.command"
                    Layout.fillWidth: true
                    Accessible.name: qsTr("Command")
                    focus: true
                    text: root.setup.commandLine
                    placeholderText: "godot --path {project} -- {export}"
                    onTextEdited: root.setup.commandLine = text
                    onAccepted: root.setup.saveAndRun()
                }
                FlatButton {
                    objectName: "game.browse"
                    text: qsTr("Browse…")
                    solid: true
                    onClicked: root.setup.browseForProgram()
                }
            }
            GridLayout {
                Layout.row: 1
                Layout.column: 1
                Layout.bottomMargin: Theme.gap
                flow: GridLayout.TopToBottom
                rows: 4
                rowSpacing: 1
                columnSpacing: Theme.padding

                Repeater {
                    model: ["{export}", "{project}", "{level}", "{name}", qsTr("The exported level, in the game format"),
                            qsTr("The directory of the project, or of the level"), qsTr("The level's own file"),
                            qsTr("The level's name")]

                    Caption {
                        required property int index
                        required property string modelData

                        Layout.fillWidth: index >= 4
                        text: modelData
                        color: index < 4 ? Theme.accent : Theme.muted
                        font.pixelSize: Theme.smallText
                    }
                }
            }
            Caption {
                text: qsTr("Start in")
            }
            TextBox {
                objectName: "game.directory"
                Layout.fillWidth: true
                Accessible.name: qsTr("Start in")
                text: root.setup.workingDirectory
                placeholderText: "{project}"
                onTextEdited: root.setup.workingDirectory = text
                onAccepted: root.setup.saveAndRun()
            }
            Caption {
                text: qsTr("Export to")
            }
            TextBox {
                objectName: "game.export"
                Layout.fillWidth: true
                Accessible.name: qsTr("Export to")
                text: root.setup.exportPath
                placeholderText: qsTr("A private file, unless the game needs a fixed path")
                onTextEdited: root.setup.exportPath = text
                onAccepted: root.setup.saveAndRun()
            }
            Caption {
                text: qsTr("Restart")
            }
            RowLayout {
                spacing: Theme.gap

                OnOff {
                    objectName: "game.restart"
                    Accessible.name: qsTr("Restart")
                    lit: root.setup.restartsGame
                    onClicked: root.setup.restartsGame = !lit
                }
                Caption {
                    Layout.fillWidth: true
                    text: root.setup.restartsGame ? qsTr("Running again restarts the game")
                                                  : qsTr("Running again only updates the export")
                    color: Theme.muted
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 112
            radius: Theme.radius
            color: Theme.sunken

            ScrollArea {
                anchors.fill: parent
                contentHeight: preview.height

                Caption {
                    id: preview

                    objectName: "game.preview"
                    width: parent.width
                    padding: Theme.gap
                    text: root.setup.previewText
                    color: root.setup.valid || root.setup.commandLine === "" ? Theme.muted : Theme.marked
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.smallText
                }
            }
        }
        Caption {
            Layout.fillWidth: true
            text: root.setup.scopeText
            color: Theme.muted
            elide: Text.ElideMiddle
            font.pixelSize: Theme.smallText
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            spacing: Theme.gap

            FlatButton {
                text: qsTr("Cancel")
                solid: true
                onClicked: root.close()
            }
            FlatButton {
                objectName: "game.save"
                text: qsTr("Save")
                solid: true
                onClicked: root.setup.save()
            }
            FlatButton {
                objectName: "game.run"
                text: qsTr("Save and Run")
                enabled: root.setup.valid
                primary: enabled
                solid: true
                onClicked: root.setup.saveAndRun()
            }
        }
    }
}
