#include "core/formats/image/png.h"

#include "core/formats/format_error.h"

#include <spng.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace escarp {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

void rejectPngError(int error) {
    if (error != SPNG_OK) {
        throwFormatError("bad-png", ESCARP_TR("this is not a whole, valid PNG picture: %1"), {spng_strerror(error)});
    }
}

int appendPngBytes(spng_ctx* /*context*/, void* text, void* bytes, std::size_t length) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), length);
    return SPNG_OK;
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

bool isOwnPng(std::string_view bytes) {
    using namespace std::string_view_literals;
    return isPng(bytes) && bytes.substr(0, 64).contains("Software\0Escarp"sv);
}

Result<std::pair<std::uint32_t, std::uint32_t>> readPngSize(std::string_view bytes) {
    return catchFormatError([&] {
        const PngContext context(spng_ctx_new(0), spng_ctx_free);
        spng_ihdr header{};
        rejectPngError(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
        rejectPngError(spng_get_ihdr(context.get(), &header));
        return std::pair(header.width, header.height);
    });
}

template <typename Sample>
Result<BasicImage<Sample>> decodePng(std::string_view bytes, int longestSide) {
    return catchFormatError([&] {
        constexpr std::size_t mostChunkBytes = std::size_t{16} << 20U;
        const PngContext context(spng_ctx_new(0), spng_ctx_free);
        spng_ihdr header{};
        rejectPngError(spng_set_chunk_limits(context.get(), mostChunkBytes, mostChunkBytes));
        rejectPngError(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
        rejectPngError(spng_get_ihdr(context.get(), &header));
        if (std::cmp_greater(std::max(header.width, header.height), longestSide)) {
            throwFormatError(
                "picture-limit", ESCARP_TR("the picture is %1 by %2 pixels, and the limit is %3 a side"),
                {std::to_string(header.width), std::to_string(header.height), std::to_string(longestSide)});
        }
        BasicImage<Sample> image{static_cast<int>(header.width), static_cast<int>(header.height)};
        rejectPngError(spng_decode_image(context.get(), image.pixels.data(),
                                         image.pixels.size() * sizeof(image.pixels[0]),
                                         sizeof(Sample) == 1 ? SPNG_FMT_RGBA8 : SPNG_FMT_RGBA16, SPNG_DECODE_TRNS));
        return image;
    });
}

template Result<Image> decodePng(std::string_view, int);
template Result<DeepImage> decodePng(std::string_view, int);

Result<std::string> encodePng(const Image& image) {
    return catchFormatError([&] {
        const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
        spng_ihdr header{};
        header.width = image.width;
        header.height = image.height;
        header.bit_depth = 8;
        header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
        std::string bytes;
        rejectPngError(spng_set_png_stream(context.get(), appendPngBytes, &bytes));
        rejectPngError(spng_set_ihdr(context.get(), &header));
        std::string software = "Escarp";
        spng_text signature{};
        std::ranges::copy(std::string_view("Software"), signature.keyword);
        signature.type = SPNG_TEXT;
        signature.length = software.size();
        signature.text = software.data();
        rejectPngError(spng_set_text(context.get(), &signature, 1));
        // Flat colours pack well as they are, and trying every filter on every row would take most of the time.
        rejectPngError(spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING));
        rejectPngError(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
        rejectPngError(spng_encode_image(context.get(), image.pixels.data(), image.pixels.size() * sizeof(Image::Pixel),
                                         SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));
        return bytes;
    });
}

} // namespace escarp
