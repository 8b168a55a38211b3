pragma ComponentBehavior: Bound
import QtQuick
import Escarp

// Drops down from its parent and offers `choices`.
ThemedMenu {
    id: root

    required property list<string> choices
    property int choice: -1

    signal chosen(int index)

    // Closes first, because the choice may replace the very item that would have closed the menu.
    function take(index: int): void {
        close();
        chosen(index);
    }

    y: parent.height + 2
    width: Math.max(parent.width, 170, contentWidth + 2 * padding)

    Repeater {
        model: root.visible ? root.choices : []

        ThemedMenuItem {
            required property int index
            required property string modelData

            objectName: "choice." + modelData
            label: modelData
            lit: index === root.choice
            onTriggered: root.take(index)
        }
    }
}
