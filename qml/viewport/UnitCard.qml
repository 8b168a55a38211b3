pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

// The selected unit of a skirmish: its health, its items, and what it can do besides moving and attacking.
Plate {
    id: root

    required property string title
    required property color colour
    required property int health
    required property int maxHealth
    required property string ground
    required property bool commanded

    width: 290
    height: lines.height + 2 * Theme.gap + 2
    border.color: colour

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    ColumnLayout {
        id: lines

        x: Theme.padding
        y: Theme.gap
        width: parent.width - 2 * Theme.padding
        spacing: 4

        RowLayout {
            Heading {
                objectName: "unit.title"
                Layout.fillWidth: true
                text: root.title
            }
            Caption {
                objectName: "unit.health"
                text: qsTr("%1 / %2").arg(root.health).arg(root.maxHealth)
            }
        }
        Meter {
            Layout.fillWidth: true
            share: root.health / Math.max(root.maxHealth, 1)
            fill: root.colour
        }
        Caption {
            Layout.fillWidth: true
            text: root.ground
            wrapMode: Text.Wrap
            color: Theme.muted
            font.pixelSize: Theme.smallText
        }
        Repeater {
            model: Editor.play.items

            FlatButton {
                id: item

                required property int index
                required property string name
                required property string statistics
                required property string symbol
                required property string hint
                required property bool equipped
                required property bool usable

                objectName: "unit.item" + index
                Layout.fillWidth: true
                label: name
                tip: !usable || equipped ? "" : hint
                lit: equipped
                solid: usable
                onClicked: Editor.play.useItem(index)

                contentItem: RowLayout {
                    spacing: 6

                    Glyph {
                        Layout.leftMargin: 6
                        Layout.preferredWidth: size
                        text: item.symbol
                        size: 15
                        color: item.equipped ? Theme.accent : item.usable ? Theme.text : Theme.faint
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: item.name
                        color: item.usable || item.equipped ? Theme.text : Theme.muted
                    }
                    Caption {
                        Layout.rightMargin: 6
                        Layout.maximumWidth: 170
                        text: item.statistics
                        color: Theme.muted
                        font.pixelSize: Theme.smallText
                    }
                }
            }
        }
        ActionButton {
            Layout.fillWidth: true
            actionId: "play.wait"
            visible: root.commanded
            text: entry.text
            solid: true
        }
    }
}
