import QtQuick3D

// For samplePixelArt in pixel_art.glsl.
Texture {
    generateMipmaps: true
    mipFilter: Texture.Linear
    tilingModeHorizontal: Texture.ClampToEdge
    tilingModeVertical: Texture.ClampToEdge
}
