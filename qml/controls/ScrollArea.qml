import QtQuick
import QtQuick.Controls.Basic
import Escarp

// Scrolls up and down, and keeps whatever has the keyboard in sight.
Flickable {
    readonly property Item focused: Window.activeFocusItem

    // For content that is laid out lazily.
    signal aboutToReveal

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== contentItem)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        aboutToReveal();
        if (contentHeight <= height)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y - Theme.gap;
        const bottom = top + item.height + 2 * Theme.gap;
        contentY = Math.max(0, Math.min(Math.max(contentY, bottom - height), top, contentHeight - height));
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    ScrollBar.vertical: ThemedScrollBar {}
    onFocusedChanged: reveal(focused)
}
