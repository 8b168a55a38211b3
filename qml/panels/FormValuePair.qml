import QtQuick
import QtQuick.Layouts
import Escarp

// A typed value and a choice beside it: a cost and its passability, or a property and its type.
RowLayout {
    id: root

    required property FormRow field

    Layout.fillWidth: true
    spacing: 4

    EntryBox {
        id: valueBox

        function takeRequestedFocus(): void {
            if (enabled && root.field.form.focusKey === root.field.key)
                forceActiveFocus();
        }

        objectName: "field." + root.field.key
        Layout.fillWidth: root.field.isProperty
        Layout.preferredWidth: root.field.isProperty ? 78 : root.field.width < 260 ? 36 : 54
        Accessible.name: root.field.isProperty ? root.field.label : qsTr("Cost for %1").arg(root.field.label)
        value: root.field.text
        placeholderText: root.field.placeholder
        dimmed: root.field.isInherited
        onEntered: text => root.field.form.enter(root.field.key, text)
        onActiveFocusChanged: root.field.form.focusKey = ""
        onEnabledChanged: takeRequestedFocus()
        Component.onCompleted: takeRequestedFocus()

        Connections {
            target: root.field.form

            function onFocusKeyChanged(): void {
                valueBox.takeRequestedFocus();
            }
        }
    }
    ChoiceBox {
        objectName: "field." + root.field.key + ".access"
        Layout.fillWidth: true
        Layout.preferredWidth: root.field.isProperty ? 78 : 60
        Accessible.name: (root.field.isProperty ? qsTr("Type of %1") : qsTr("Passability for %1")).arg(root.field.label)
        choices: root.field.choices
        choice: root.field.choice
        placeholder: root.field.placeholder
        dimmed: root.field.isInherited
        onChosen: index => root.field.form.choose(root.field.key, index)
    }
}
