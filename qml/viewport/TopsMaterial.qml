import QtQuick
import QtQuick3D
import Escarp

// Draws the tops of a block from its pages: the greybox terrain, or only what is blended over art.
BlockMaterial {
    id: root

    required property TileStyle style
    required property Texture pages
    property bool isOverlay: false
    property bool drawsPatterns: true
    property bool castsShadows: style.fineGraphics

    readonly property TextureInput tiles: TextureInput {
        texture: root.pages
    }
    property vector4d gridKind: style.gridKind
    property vector3d normalsX: style.normalsX
    property vector3d normalsY: style.normalsY
    property matrix4x4 rangeColours: style.rangeColours
    property vector3d selectionColour: style.selectionColour

    blended: isOverlay || solidity < 1
    heights: style.heights
    overlay: style.overlay
    fragmentShader: {
        if (!drawsPatterns)
            return isOverlay ? "qrc:/shaders/generated/unpatterned_overlay.frag" : "qrc:/shaders/generated/unpatterned_tiles.frag"
        if (castsShadows)
            return isOverlay ? "qrc:/shaders/generated/shadowed_overlay.frag" : "qrc:/shaders/generated/shadowed_tiles.frag"
        return isOverlay ? "qrc:/shaders/generated/overlay.frag" : "qrc:/shaders/tiles.frag"
    }
}
