pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

Rectangle {
    objectName: "startPage"
    color: Theme.panel
    Component.onCompleted: openButton.forceActiveFocus()

    RowLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.max(24, (parent.height - gallery.contentHeight) / 3)
        width: Math.min(parent.width - 64, 1200)
        height: parent.height - y
        spacing: 40

        ColumnLayout {
            Layout.minimumWidth: 320
            Layout.maximumWidth: 320
            spacing: Theme.gap

            Heading {
                text: "Escarp"
                font.pixelSize: 30
            }
            Caption {
                Layout.fillWidth: true
                text: qsTr("Build a board, and see where units can go.")
                color: Theme.muted
                wrapMode: Text.Wrap
            }
            RowLayout {
                Layout.topMargin: Theme.gap
                spacing: Theme.gap

                ActionButton {
                    objectName: "start.new"
                    actionId: "file.new"
                    text: entry.text
                    primary: true
                }
                ActionButton {
                    id: openButton

                    objectName: "start.open"
                    actionId: "file.open"
                    text: entry.text
                    solid: true
                }
            }
            Heading {
                Layout.topMargin: 20
                text: recent.title
            }
            FilterListView {
                id: recent

                objectName: "recent"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.leftMargin: -6
                listModel: Editor.recent
                title: qsTr("Recent files")
                emptyText: qsTr("None yet. To open a level, a map or a spreadsheet, you can also drop it on this window.")
            }
        }
        ScrollArea {
            id: gallery

            Layout.fillWidth: true
            Layout.fillHeight: true
            contentHeight: cards.height

            Column {
                id: cards

                width: gallery.width - Theme.padding
                spacing: Theme.gap
                bottomPadding: Theme.padding

                Heading {
                    text: qsTr("Look at a sample")
                }
                Grid {
                    id: samples

                    columns: 3
                    spacing: Theme.gap

                    Repeater {
                        model: Editor.actions.sampleIds

                        PictureCard {
                            id: card

                            required property string modelData
                            readonly property EditorAction entry: Editor.actions.find(modelData)

                            objectName: "start." + modelData
                            width: Math.floor((cards.width + Theme.gap) / samples.columns - Theme.gap)
                            height: 176
                            text: entry.text
                            onClicked: entry.trigger()

                            SamplePicture {
                                parent: card.frame
                                anchors.fill: parent
                                sample: card.modelData
                            }
                        }
                    }
                }
                Heading {
                    topPadding: Theme.padding
                    text: qsTr("Or start a level from the way your game plays")
                }
                Grid {
                    columns: 4
                    spacing: Theme.gap

                    Repeater {
                        model: Editor.newLevel.presets

                        PresetCard {
                            objectName: "start.preset." + key
                            width: Math.floor((cards.width + Theme.gap) / 4 - Theme.gap)
                            height: 146
                            onClicked: {
                                Editor.newLevel.preset = index;
                                Editor.newLevel.open = true;
                            }
                        }
                    }
                }
            }
        }
    }
}
