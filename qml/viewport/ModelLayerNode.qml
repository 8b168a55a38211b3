pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Escarp

// The level's 3D models.
Node {
    id: root

    required property ModelScene scene
    required property TileStyle style

    Repeater3D {
        model: root.scene.batches
        delegate: Model {
            id: part

            required property ModelBatch batch

            visible: batch.shown
            geometry: batch.geometry
            instancing: batch.instances
            materials: CustomMaterial {
                readonly property TextureInput baseColour: TextureInput {
                    texture: Texture {
                        textureData: part.batch.texture
                        generateMipmaps: true
                        mipFilter: root.style.fineGraphics ? Texture.Linear : Texture.Nearest
                        magFilter: part.batch.pixelated ? Texture.Nearest : Texture.Linear
                        tilingModeHorizontal: part.batch.tilingModes[0] // qmllint disable type
                        tilingModeVertical: part.batch.tilingModes[1] // qmllint disable type
                    }
                }
                property real dimming: root.style.overlay.x
                property real alphaCutoff: part.batch.alphaCutoff

                shadingMode: CustomMaterial.Unshaded
                cullMode: part.batch.doubleSided ? Material.NoCulling : Material.BackFaceCulling
                vertexShader: "qrc:/shaders/model.vert"
                fragmentShader: part.batch.fragmentShader
                sourceBlend: part.batch.blended ? CustomMaterial.One : CustomMaterial.NoBlend
                destinationBlend: part.batch.blended ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
            }
        }
    }
}
