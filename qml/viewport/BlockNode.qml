import QtQuick
import QtQuick3D
import Escarp

Node {
    id: root

    required property BoardBlock block
    required property TileStyle style
    required property ArtScene art
    required property Material solid
    required property Material faded
    required property Material depthOnly

    readonly property bool isCoarse: !block.tops.filled && !block.patternedTops.filled && !block.coveredTops.filled
    readonly property vector3d overlayOrigin: block.origin.plus(Qt.vector3d(0, art.drawsTiles ? art.overlayLift : 0, 0))

    visible: block.shown

    // The only one: in Qt 6.4, destroying a material that has two texture inputs writes to freed memory.
    Texture {
        id: pageTexture

        textureData: root.block.tiles
    }
    Model {
        visible: root.block.plainFaces.filled && !root.art.isArtOnly && (root.isCoarse || !root.art.drawsTiles)
        position: root.overlayOrigin
        geometry: root.block.plainFaces
        // Opaque, they are drawn first, so that the dearer shader skips what they hide. Blended, they precede ghosts.
        depthBias: root.art.drawsTiles ? 1000 : -1000
        materials: BlockMaterial {
            readonly property TextureInput tiles: TextureInput {
                texture: pageTexture
            }
            property vector2d texelsPerUnit: root.block.texelsPerUnit

            solidity: root.block.seeThrough ? 0.2 : 1
            blended: root.block.seeThrough || root.art.drawsTiles
            heights: root.style.heights
            overlay: root.style.overlay
            fragmentShader: root.art.drawsTiles ? "qrc:/shaders/plain_overlay.frag" : "qrc:/shaders/plain.frag"
        }
    }
    Model {
        visible: root.block.tops.filled && !root.art.isArtOnly
        position: root.overlayOrigin
        geometry: root.block.tops
        depthBias: root.art.drawsTiles ? 1000 : 0
        materials: TopsMaterial {
            style: root.style
            pages: pageTexture
            isOverlay: root.art.drawsTiles
            drawsPatterns: false
            solidity: root.block.seeThrough ? 0.2 : 1
        }
    }
    Model {
        visible: root.block.patternedTops.filled && !root.art.isArtOnly
        position: root.overlayOrigin
        geometry: root.block.patternedTops
        depthBias: root.art.drawsTiles ? 1000 : 0
        materials: TopsMaterial {
            style: root.style
            pages: pageTexture
            isOverlay: root.art.drawsTiles
            castsShadows: root.style.fineGraphics && !root.art.isBackdrop
            solidity: root.block.seeThrough ? 0.2 : 1
        }
    }
    Model {
        visible: root.block.coveredTops.filled
        position: root.block.origin.plus(Qt.vector3d(0, root.art.overlayLift, 0))
        geometry: root.block.coveredTops
        depthBias: 1000
        materials: TopsMaterial {
            style: root.style
            pages: pageTexture
            isOverlay: true
            solidity: root.block.seeThrough ? 0.2 : 1
        }
    }
    // The native view's backdrop has no depth, so these hide the overlay of the tiles behind a raised column.
    Node {
        visible: root.art.hasOccluders && !root.block.seeThrough
        position: root.block.origin

        Model {
            visible: root.block.tops.filled
            geometry: root.block.tops
            depthBias: 2000
            materials: [root.depthOnly]
        }
        Model {
            visible: root.block.patternedTops.filled
            geometry: root.block.patternedTops
            depthBias: 2000
            materials: [root.depthOnly]
        }
        Model {
            visible: root.block.plainFaces.filled
            geometry: root.block.plainFaces
            depthBias: 2000
            materials: [root.depthOnly]
        }
    }
    Model {
        visible: root.block.objects.filled && (root.art.drawsSprites || !root.art.isArtOnly)
        geometry: root.block.objects
        materials: [root.block.seeThrough ? root.faded : root.solid]
    }
}
