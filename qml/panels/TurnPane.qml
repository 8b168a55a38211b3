pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// Turns from each start to each goal. A start that is there first has its number in its colour.
Rectangle {
    implicitHeight: list.contentHeight + 2 * Theme.gap
    color: Theme.panel

    ListView {
        id: list

        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.topMargin: Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: Editor.analysis.turns
        ScrollBar.vertical: ThemedScrollBar {}

        delegate: ColumnLayout {
            id: row

            required property int index
            required property string goal
            required property list<string> cells
            required property list<string> colours
            required property string note

            width: list.width - Theme.padding
            spacing: 0

            RowLayout {
                spacing: 4

                Caption {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    Layout.minimumHeight: 20
                    text: row.goal
                    color: row.index === 0 ? Theme.text : Theme.muted
                    font.weight: row.index === 0 ? Font.DemiBold : Font.Normal
                }
                Repeater {
                    model: row.cells.length

                    Caption {
                        required property int index
                        readonly property bool leads: (row.colours[index] ?? "") !== ""

                        objectName: "turns." + row.index + "." + index
                        Layout.fillWidth: true
                        Layout.preferredWidth: 64
                        text: row.cells[index] ?? ""
                        horizontalAlignment: Text.AlignHCenter
                        wrapMode: Text.Wrap
                        maximumLineCount: 2
                        color: leads ? Theme.legible(Qt.lighter(row.colours[index], 1.25)) : Theme.text
                        font.weight: leads ? Font.DemiBold : Font.Normal
                        font.pixelSize: Theme.smallText
                    }
                }
            }
            Caption {
                objectName: "turns." + row.index + ".note"
                Layout.fillWidth: true
                Layout.leftMargin: Theme.gap
                visible: row.note !== ""
                text: row.note
                wrapMode: Text.Wrap
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }
    }
}
