pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// The fields of a Form, with their labels in one column.
Column {
    id: root

    required property Form form
    // As wide as the longest label, within reason.
    readonly property int labelWidth: {
        let widest = 84;
        for (let index = 0; index < children.length; ++index)
            widest = Math.max(widest, (children[index] as FormField)?.labelNeed ?? 0);
        return Math.ceil(Math.min(widest, Math.max(84, width * 0.36)));
    }

    padding: Theme.padding
    spacing: 5

    Repeater {
        model: root.form.rows

        FormField {
            form: root.form
            labelWidth: root.labelWidth
            width: root.width - 2 * root.padding
        }
    }
}
