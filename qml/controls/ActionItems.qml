import QtQuick
import QtQuick.Controls.Basic
import Escarp

// A run of menu items. They are created when their menu opens, which keeps them out of the start-up time.
// This item only holds their position: those of a Repeater would go to the menu's end, past the submenus.
Item {
    id: root

    required property Menu menu
    // Action ids, and "-" for a separator.
    required property list<string> ids
    property bool isStale: true
    property int itemCount: 0

    function createItems(): void {
        let start = 1;
        while (menu.itemAt(start - 1) !== root)
            ++start;
        for (; itemCount > 0; --itemCount)
            menu.removeItem(menu.itemAt(start));
        for (const id of ids) {
            const item = id === "-" ? separatorComponent.createObject(root)
                                    : actionComponent.createObject(root, { actionId: id });
            menu.insertItem(start + itemCount++, item as Item);
        }
        isStale = false;
    }

    enabled: false
    onIdsChanged: isStale = true

    Component {
        id: actionComponent

        ActionItem {}
    }
    Component {
        id: separatorComponent

        ThemedSeparator {}
    }
    Connections {
        target: root.menu

        function onAboutToShow(): void {
            if (root.isStale)
                root.createItems();
        }
        // A submenu that a key opens starts on its first item, which Qt looks for before there is one.
        function onOpened(): void {
            const opener = root.menu.parent as MenuItem;
            if (opener && !opener.hovered && root.menu.currentIndex < 0)
                root.menu.currentIndex = 1;
        }
    }
}
