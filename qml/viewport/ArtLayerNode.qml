pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Escarp

// The tiles of the level's 2D art.
Node {
    id: root

    required property ArtScene scene
    required property TileStyle style

    ArtTexture {
        id: sideAtlas

        textureData: root.scene.sideAtlas
        tilingModeVertical: Texture.Repeat
    }
    CliffMaterial {
        id: solidCliffs

        atlas: sideAtlas
        style: root.style
    }
    CliffMaterial {
        id: fadedCliffs

        atlas: sideAtlas
        style: root.style
        solidity: 0.2
    }
    Repeater3D {
        model: root.scene.patches
        delegate: ArtPatchNode {
            style: root.style
            isBackdrop: root.scene.isBackdrop
            cliffMaterial: solidCliffs
            fadedCliffMaterial: fadedCliffs
        }
    }
}
