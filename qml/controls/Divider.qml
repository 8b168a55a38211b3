import QtQuick
import Escarp

Rectangle {
    implicitWidth: 1
    implicitHeight: 1
    color: Theme.line
}
