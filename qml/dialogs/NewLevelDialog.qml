pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

ThemedDialog {
    id: root

    onClosed: Editor.newLevel.open = false

    ColumnLayout {
        spacing: Theme.padding

        Heading {
            text: Editor.newLevel.usesProjectRules ? qsTr("New level in %1").arg(Editor.project.name) : qsTr("How does your game play?")
            font.pixelSize: Theme.titleText
        }
        Grid {
            id: cards

            visible: !Editor.newLevel.usesProjectRules
            columns: 4
            spacing: Theme.gap

            Repeater {
                model: Editor.newLevel.presets

                PresetCard {
                    objectName: "preset." + key
                    lit: Editor.newLevel.preset === index
                    onClicked: Editor.newLevel.preset = index
                    onDoubleClicked: Editor.newLevel.create()
                }
            }
        }
        RowLayout {
            Layout.maximumWidth: cards.visible ? cards.width : 600
            Layout.preferredHeight: Editor.project.name === "" ? 130 : 170
            spacing: Theme.padding

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: 6

                Caption {
                    Layout.fillWidth: true
                    text: Editor.newLevel.summary
                    wrapMode: Text.Wrap
                }
                Caption {
                    Layout.fillWidth: true
                    text: Editor.newLevel.caveats
                    color: Theme.muted
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.smallText
                }
            }
            FormView {
                Layout.minimumWidth: 372
                Layout.alignment: Qt.AlignTop
                Layout.margins: -Theme.padding
                form: Editor.newLevel.form
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight

            FlatButton {
                text: qsTr("Cancel")
                solid: true
                onClicked: root.close()
            }
            FlatButton {
                objectName: "createLevel"
                text: qsTr("Create Level")
                primary: true
                focus: true
                focusPolicy: Qt.StrongFocus
                onClicked: Editor.newLevel.create()
            }
        }
    }
}
