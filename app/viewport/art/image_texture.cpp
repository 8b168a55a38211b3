#include "app/viewport/art/image_texture.h"

#include <cstring>

namespace escarp {

void setTextureImage(QQuick3DTextureData& texture, const Image& image) {
    if (const QSize size(image.width, image.height); texture.size() != size) {
        texture.setSize(size);
        texture.setTextureData(QByteArray(std::ssize(image.pixels) * qsizetype{sizeof(Image::Pixel)}, 0));
    }
    updateTextureImage(texture, image, {});
}

void updateTextureImage(QQuick3DTextureData& texture, const Image& image, PixelPoint origin) {
    QByteArray bytes = texture.textureData();
    const std::size_t rowByteCount = image.width * sizeof(Image::Pixel);
    bool hasChanged = false;
    for (int y = 0; y < image.height; ++y) {
        const Image::Pixel* const row = image.pixels.data() + static_cast<std::size_t>(y) * image.width;
        const std::size_t offset =
            (static_cast<std::size_t>(origin.y + y) * texture.size().width() + origin.x) * sizeof(Image::Pixel);
        if (std::memcmp(bytes.constData() + offset, row, rowByteCount) != 0) {
            std::memcpy(bytes.data() + offset, row, rowByteCount);
            hasChanged = true;
        }
    }
    if (hasChanged) {
        texture.setTextureData(bytes);
    }
}

} // namespace escarp
