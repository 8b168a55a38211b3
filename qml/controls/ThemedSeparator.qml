import QtQuick
import QtQuick.Controls.Basic
import Escarp

MenuSeparator {
    padding: 4
    verticalPadding: 4
    contentItem: Divider {
        color: Theme.hover
    }
}
