import QtQuick
import Escarp

// The backing of whatever floats over something else.
Rectangle {
    color: Theme.floating
    radius: Theme.radius + 2
    border.color: Theme.line
}
