import QtQuick
import QtQuick3D
import Escarp

Model {
    id: root

    required property ReferenceImageScene scene

    geometry: scene.quad
    materials: CustomMaterial {
        readonly property TextureInput image: TextureInput {
            texture: ArtTexture {
                textureData: root.scene.texture
            }
        }

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/shaders/solid.vert"
        fragmentShader: "qrc:/shaders/reference_image.frag"
    }
}
