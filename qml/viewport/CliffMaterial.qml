import QtQuick
import QtQuick3D
import Escarp

// Draws the cliffs of art patches.
BlockMaterial {
    id: root

    required property TileStyle style
    required property Texture atlas
    readonly property TextureInput art: TextureInput {
        texture: root.atlas
    }

    heights: style.heights
    overlay: style.overlay
    vertexShader: "qrc:/shaders/art_cliffs.vert"
    fragmentShader: "qrc:/shaders/generated/art_cliffs.frag"
}
