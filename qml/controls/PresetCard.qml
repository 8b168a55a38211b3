import QtQuick
import Escarp

// A row of `NewLevel.presets`.
PictureCard {
    id: root

    required property int index
    required property string key
    required property string name

    text: name

    PresetPicture {
        parent: root.frame
        anchors.fill: parent
        preset: root.key
    }
}
