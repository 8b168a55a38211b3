import QtQuick
import QtQuick3D

// What the shaders of the board's columns share.
CustomMaterial {
    property real solidity: 1
    property bool blended: solidity < 1
    property vector4d heights
    property vector3d overlay

    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/tiles.vert"
    sourceBlend: blended ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: blended ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
}
