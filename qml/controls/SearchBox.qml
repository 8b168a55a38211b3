import QtQuick
import Escarp

// Filters a FilterListView, and works it with the arrow keys and Return while the typing goes on.
SearchField {
    required property FilterListView list

    view: list
    onTextChanged: {
        list.listModel.filter = text;
        list.forceLayout();
        list.currentIndex = 0;
    }
    onAccepted: list.listModel.pick(list.currentIndex)
}
