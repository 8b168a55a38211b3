pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

// The icon buttons at the end of a field.
Row {
    id: root

    required property FormRow field

    Layout.alignment: root.field.kind === Form.Heading ? Qt.AlignBottom : Qt.AlignVCenter
    Layout.leftMargin: 4 - root.field.spacing
    visible: root.field.hasReset || root.field.kind === Form.File || root.field.buttonNames.length > 0

    Repeater {
        model: root.field.kind === Form.File ? 1 : 0

        RowButton {
            objectName: "field." + root.field.key + ".browse"
            glyph: "folder_open"
            tip: qsTr("Browse…")
            onClicked: {
                const path = Editor.browseForFile(root.field.label);
                if (path !== "")
                    root.field.form.enter(root.field.key, path);
            }
        }
    }
    Repeater {
        model: root.field.buttonNames.length

        RowButton {
            required property int index

            objectName: "field." + root.field.key + "." + root.field.buttonNames[index]
            glyph: root.field.buttonGlyphs[index] ?? ""
            tip: root.field.buttonTips[index] ?? ""
            onClicked: root.field.form.clickButton(root.field.key, root.field.buttonNames[index])
        }
    }
    Repeater {
        model: root.field.hasReset ? 1 : 0

        RowButton {
            objectName: "field." + root.field.key + ".reset"
            glyph: root.field.isProperty ? "close" : "replay"
            tint: root.field.isProperty ? Theme.muted : Theme.marked
            // A change of language can reach this binding after the row is destroyed.
            tip: root?.field.isProperty ? qsTr("Remove") : qsTr("Reset")
            enabled: root.field.marked || root.field.isProperty
            opacity: enabled ? 1 : 0
            onClicked: root.field.form.reset(root.field.key)
        }
    }
}
