#include "core/formats/image/image_decoding.h"

#include "core/formats/format_error.h"
#include "core/formats/image/png.h"

#include <turbojpeg.h>

#include <algorithm>
#include <memory>

namespace escarp {
namespace {

void checkImageSize(std::int64_t width, std::int64_t height, std::int64_t maxPixelCount) {
    if (std::max(width, height) > limits::imageSide || width * height > maxPixelCount) {
        throwFormatError("asset-limit",
                         ESCARP_TR("the image is %1 by %2 pixels; the limits are %3 a side and %4 pixels in all"),
                         {std::to_string(width), std::to_string(height), std::to_string(limits::imageSide),
                          std::to_string(maxPixelCount)});
    }
}

Image decodeJpeg(std::string_view bytes, std::int64_t maxPixelCount) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
    const auto checkStatus = [&](bool succeeded) {
        if (!succeeded) {
            throwFormatError("bad-jpeg", ESCARP_TR("this is not a complete, valid JPEG image: %1"),
                             {tjGetErrorStr2(decoder.get())});
        }
    };
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colourSpace = 0;
    checkStatus(tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &subsampling, &colourSpace) ==
                    0 &&
                width > 0 && height > 0);
    checkImageSize(width, height, maxPixelCount);
    Image image{width, height};
    checkStatus(tjDecompress2(decoder.get(), data, bytes.size(), reinterpret_cast<unsigned char*>(image.pixels.data()),
                              width, 0, height, TJPF_RGBA, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) == 0);
    return image;
}

} // namespace

Result<Image> decodeImage(std::string_view bytes, std::int64_t maxPixelCount) {
    return catchFormatError([&] {
        if (bytes.starts_with("\xff\xd8\xff")) {
            return decodeJpeg(bytes, maxPixelCount);
        }
        if (!isPng(bytes)) {
            throwFormatError("bad-image", ESCARP_TR("this is not a PNG or JPEG image"));
        }
        const auto [width, height] = valueOrThrow(readPngSize(bytes));
        checkImageSize(width, height, maxPixelCount);
        return valueOrThrow(decodePng(bytes, limits::imageSide));
    });
}

} // namespace escarp
