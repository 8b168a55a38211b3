import QtQuick
import Escarp

// An icon of the Material font, by name.
Caption {
    property int size: 18

    width: size
    height: size
    font.family: "Material Icons"
    font.pixelSize: size
    elide: Text.ElideNone
    horizontalAlignment: Text.AlignHCenter
    Accessible.ignored: true
}
