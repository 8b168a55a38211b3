import QtQuick
import QtQuick.Layouts
import Escarp

// The list of a TypeEditor, and the two forms of its selected entry.
RowLayout {
    id: root

    required property TypeEditor editor
    required property string title
    // The placeholder of the box that adds a type. Empty: the list is fixed.
    required property string newTypeText

    spacing: 0

    ColumnLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: Math.min(200, Math.max(160, root.width * 0.2))
        Layout.margins: Theme.padding
        Layout.topMargin: Theme.gap
        Layout.rightMargin: 0
        spacing: 4

        FilterListView {
            objectName: "types"
            Layout.fillWidth: true
            Layout.fillHeight: true
            listModel: root.editor.list
            title: root.title
            emptyText: ""
        }
        EntryBox {
            objectName: "field.newType"
            Layout.fillWidth: true
            visible: root.newTypeText !== ""
            placeholderText: root.newTypeText
            Accessible.name: root.newTypeText
            onEntered: text => root.editor.addType(text)
        }
    }
    FormGroupView {
        Layout.fillWidth: true
        Layout.fillHeight: true
        forms: [root.editor.definition, root.editor.details]
        minimumFormWidth: 250
    }
}
