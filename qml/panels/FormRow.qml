import QtQuick
import QtQuick.Layouts
import Escarp

// The roles of one field of a Form, and its label. FormField adds the controls.
RowLayout {
    id: root

    required property Form form
    required property int index
    required property int kind
    required property string key
    required property string label
    required property string tip
    required property string text
    required property string placeholder
    required property list<string> choices
    required property int choice
    required property bool marked
    required property bool hasNextFocus
    required property bool hasReset
    required property bool isIndented
    required property list<string> buttonNames
    required property list<string> buttonGlyphs
    required property list<string> buttonTips
    // -1 fits the label to its text.
    property int labelWidth: 84
    readonly property bool isProperty: kind === Form.Property || kind === Form.Declaration
    readonly property bool isInherited: hasReset && !marked && !isProperty
    readonly property bool hasLabel: kind !== Form.Command && kind !== Form.Declaration && kind !== Form.Section
    // A toggle among typed values lines up with them.
    readonly property bool isLabelWide: kind < Form.Entry || (kind === Form.Toggle && !hasReset)
    readonly property bool isProse: kind === Form.Note || kind === Form.Warning
    // What the label needs of the column that labels share.
    readonly property real labelNeed: isLabelWide || !hasLabel ? 0 : name.implicitWidth

    spacing: Theme.gap

    Caption {
        id: name

        Layout.fillWidth: root.isLabelWide
        Layout.preferredWidth: root.labelWidth
        leftPadding: root.isIndented ? Theme.padding : 0
        Layout.topMargin: root.kind === Form.Heading && root.index > 0 ? Theme.padding : 0
        Layout.bottomMargin: root.kind === Form.Heading ? 2 : 0
        visible: root.hasLabel
        text: root.label
        wrapMode: root.isProse ? Text.Wrap : root.labelWidth < 0 ? Text.NoWrap : Text.WordWrap
        color: root.kind === Form.Heading ? Theme.text : root.marked || root.kind === Form.Warning ? Theme.marked
                                                                                                  : Theme.muted
        font.weight: root.kind === Form.Heading ? Font.DemiBold : Font.Normal
        font.pixelSize: root.isProse ? Theme.smallText : Theme.smallText + 1

        HoverHandler {
            id: labelHover
        }
        Tip {
            text: root.tip
            requested: labelHover.hovered
        }
    }
}
