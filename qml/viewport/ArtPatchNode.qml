import QtQuick
import QtQuick3D
import Escarp

Node {
    id: root

    required property ArtPatch patch
    required property TileStyle style
    required property bool isBackdrop
    required property Material cliffMaterial
    required property Material fadedCliffMaterial

    visible: patch.shown
    position: patch.origin

    Model {
        visible: root.patch.tops.filled
        geometry: root.patch.tops
        materials: BlockMaterial {
            readonly property TextureInput art: TextureInput {
                texture: ArtTexture {
                    textureData: root.patch.texture
                }
            }
            property real backdrop: root.isBackdrop ? 1 : 0

            solidity: root.patch.seeThrough ? 0.2 : 1
            heights: root.style.heights
            cullMode: root.isBackdrop ? Material.NoCulling : Material.BackFaceCulling
            vertexShader: "qrc:/shaders/art_tops.vert"
            fragmentShader: "qrc:/shaders/generated/art_tops.frag"
        }
    }
    Model {
        visible: root.patch.cliffs.filled
        geometry: root.patch.cliffs
        materials: [root.patch.seeThrough ? root.fadedCliffMaterial : root.cliffMaterial]
    }
}
