import QtQuick
import QtQuick.Controls.Basic
import Escarp

Menu {
    id: root

    // Highlights the first enabled item from `start` in the direction of `step`.
    function highlightFrom(start: int, step: int): void {
        for (let index = start; index >= 0 && index < count; index += step) {
            if (itemAt(index).enabled && itemAt(index) instanceof MenuItem) {
                currentIndex = index;
                itemAt(index).forceActiveFocus(Qt.TabFocusReason);
                return;
            }
        }
    }

    contentWidth: {
        let widest = 0;
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index)?.implicitWidth ?? 0);
        return Math.min(widest, 450);
    }
    padding: 4
    margins: 4
    overlap: 2
    delegate: ThemedMenuItem {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        keyNavigationEnabled: false
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.vertical: ThemedScrollBar {}
        Keys.onPressed: event => {
            if (event.key === Qt.Key_Home)
                root.highlightFrom(0, 1);
            else if (event.key === Qt.Key_End)
                root.highlightFrom(root.count - 1, -1);
        }
    }
    background: Plate {
        implicitWidth: 290
        color: Theme.popup
    }
}
