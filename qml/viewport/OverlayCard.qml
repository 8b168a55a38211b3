pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// The analyses to choose from, and the legend of whatever colours lie over the board.
Plate {
    id: root

    property bool folded: false

    width: Editor.overlay.shown && !folded ? 264 : views.width + 6
    height: lines.height + 6

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    Column {
        id: lines

        y: 3
        width: parent.width

        Row {
            id: views

            x: root.width - width - 3

            FlatButton {
                objectName: "overlay.fold"
                visible: Editor.overlay.shown
                glyph: root.folded ? "expand_more" : "expand_less"
                tip: root.folded ? qsTr("Show the legend") : qsTr("Hide the legend")
                onClicked: root.folded = !root.folded
            }
            Repeater {
                model: ["threat", "sight", "race", "mirror", "chokepoints", "towers"]

                ActionButton {
                    required property string modelData

                    visible: Editor.analysis.shown || !Editor.overlay.shown
                    actionId: "analysis." + modelData
                }
            }
        }
        Repeater {
            model: Editor.overlay.shown && !root.folded ? 1 : 0

            // No layout: one in Qt 6.4 crashes if it is moved just after its Repeater has dropped an item.
            Column {
                id: card

                x: Theme.padding
                width: root.width - 2 * Theme.padding
                // With no analyses to choose from, the title shares the row of the fold button.
                topPadding: Editor.analysis.shown ? 4 : 6 - views.height
                bottomPadding: 6
                spacing: 4

                Caption {
                    objectName: "overlay.title"
                    width: card.width - (Editor.analysis.shown ? 0 : views.width - Theme.gap)
                    text: Editor.overlay.title
                    wrapMode: Text.Wrap
                    font.weight: Font.DemiBold
                }
                Repeater {
                    model: Editor.analysis.shown ? Editor.analysis.form.rows : null

                    FormField {
                        width: card.width
                        form: Editor.analysis.form
                        labelWidth: 56
                    }
                }
                OverlayLegend {
                    width: card.width
                    key: Editor.overlay
                }
            }
        }
    }
}
