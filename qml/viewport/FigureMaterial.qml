import QtQuick
import QtQuick3D
import Escarp

// Draws the meshes of a MeshBuilder: greybox figures and sprites.
SolidMaterial {
    id: root

    required property ArtScene scene
    property matrix4x4 spriteBasis: scene.spriteBasis
    property real greyboxOpacity: scene.isArtOnly ? 0 : 1
    readonly property TextureInput art: TextureInput {
        texture: ArtTexture {
            textureData: root.scene.spriteAtlas
        }
    }

    vertexShader: scene.drawsSprites ? "qrc:/shaders/sprites.vert" : "qrc:/shaders/solid.vert"
    fragmentShader: scene.drawsSprites ? "qrc:/shaders/generated/sprites.frag" : "qrc:/shaders/solid.frag"
}
