import QtQuick
import QtQuick3D

// Draws vertex colours as they are.
CustomMaterial {
    property real solidity: 1
    property bool blended: solidity < 1

    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/solid.vert"
    fragmentShader: "qrc:/shaders/solid.frag"
    sourceBlend: blended ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: blended ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
}
