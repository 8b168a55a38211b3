pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Escarp

View3D {
    id: root

    required property BoardScene board

    environment: SceneEnvironment {
        antialiasingMode: root.board.style.fineGraphics ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
    }
    camera: CustomCamera {
        position: root.board.rig.position
        rotation: root.board.rig.rotation
        projection: root.board.rig.projection
    }

    FigureMaterial {
        id: solidMaterial

        scene: root.board.art
    }
    FigureMaterial {
        id: fadedMaterial

        scene: root.board.art
        solidity: 0.25
    }
    BlockMaterial {
        id: depthOnlyMaterial

        blended: true
        heights: root.board.style.heights
        depthDrawMode: Material.AlwaysDepthDraw
        fragmentShader: "qrc:/shaders/depth_only.frag"
    }
    ArtLayerNode {
        scene: root.board.art
        style: root.board.style
    }
    ModelLayerNode {
        scene: root.board.models
        style: root.board.style
    }
    Repeater3D {
        model: root.board.blocks
        delegate: BlockNode {
            style: root.board.style
            art: root.board.art
            solid: solidMaterial
            faded: fadedMaterial
            depthOnly: depthOnlyMaterial
        }
    }
    Model {
        visible: root.board.links.filled && !root.board.art.isArtOnly
        geometry: root.board.links
        materials: [solidMaterial]
    }
    Model {
        visible: root.board.animatedUnitMesh.filled
        geometry: root.board.animatedUnitMesh
        materials: [solidMaterial]
    }
    Model {
        visible: root.board.ghosts.filled
        geometry: root.board.ghosts
        materials: FigureMaterial {
            scene: root.board.art
            blended: true
        }
    }
}
