#include "core/formats/image/canvas.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <ft2build.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <numbers>
#include <set>
#include <span>

namespace escarp {

/// The build defines it, from legend_font.cpp.in.
std::span<const unsigned char> legendFont();

namespace {

/// FreeType counts in 64ths of a pixel.
constexpr double subpixels = 64;

std::u32string lettersOf(std::string_view words) {
    return utf8::utf8to32(utf8::replace_invalid(words));
}

/// The scripts from Hebrew to Myanmar, and Khmer, are unreadable when drawn one glyph at a time from left to right.
bool needsShaping(char32_t character) {
    return (character >= 0x0590 && character <= 0x109f) || (character >= 0x1780 && character <= 0x17ff);
}

struct Brushful {
    Image& image;
    Pen ink;

    static void paint(int y, int count, const FT_Span* spans, void* self) {
        auto& [image, ink] = *static_cast<Brushful*>(self);
        for (const FT_Span& span : std::span(spans, count)) {
            const auto share = static_cast<unsigned>(span.coverage * ink.opacity);
            const auto blend = [&](std::uint8_t& sample, unsigned shift) {
                sample = static_cast<std::uint8_t>(
                    (sample * (255 - share) + (ink.colour >> shift & 255U) * share + 127) / 255);
            };
            for (Image::Pixel& pixel : std::span(&image.at(span.x, y), span.len)) {
                blend(pixel.red, 16);
                blend(pixel.green, 8);
                blend(pixel.blue, 0);
            }
        }
    }
};

} // namespace

Colour mixed(Colour from, Colour to, double share) {
    Colour result = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        result |= static_cast<Colour>(std::lround(std::lerp(from >> shift & 255U, to >> shift & 255U, share))) << shift;
    }
    return result;
}

Colour contrasting(Colour colour) {
    const unsigned brightness = 3 * (colour >> 16U & 255U) + 6 * (colour >> 8U & 255U) + (colour & 255U);
    return brightness > 1350 ? 0x000000 : 0xffffff;
}

struct Canvas::Rasteriser {
    std::list<FontFile> fontFiles; ///< Must outlive the library.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    std::vector<FT_Face> faces; ///< The built-in font first. The library owns them.
    FontFinder findFont;
    std::set<char32_t> missingCharacters;

    explicit Rasteriser(FontFinder finder) : findFont(std::move(finder)) {
        FT_Library made = nullptr;
        FT_Init_FreeType(&made);
        library.reset(made);
        if (FT_New_Memory_Face(made, legendFont().data(), std::ssize(legendFont()), 0, &faces.emplace_back()) != 0) {
            throw std::bad_alloc();
        }
    }

    /// Loads another font if none of the loaded ones has `character`. Null if no font has it.
    FT_Face findFace(char32_t character) {
        const auto hasGlyph = [&](FT_Face face) { return FT_Get_Char_Index(face, character) != 0; };
        if (const auto face = std::ranges::find_if(faces, hasGlyph); face != faces.end()) {
            return *face;
        }
        if (!findFont || needsShaping(character) || !missingCharacters.insert(character).second) {
            return nullptr;
        }
        auto file = findFont(character);
        if (!file) {
            return nullptr;
        }
        const FontFile& stored = fontFiles.emplace_back(std::move(*file));
        FT_Face face = nullptr;
        if (FT_New_Memory_Face(library.get(), reinterpret_cast<const FT_Byte*>(stored.bytes.data()),
                               std::ssize(stored.bytes), stored.faceIndex, &face) != 0 ||
            !FT_IS_SCALABLE(face) || !hasGlyph(face)) {
            FT_Done_Face(face);
            fontFiles.pop_back();
            return nullptr;
        }
        return faces.emplace_back(face);
    }

    void fill(FT_Outline& outline, Image& image, Pen ink) const {
        Brushful brushful{image, ink};
        FT_Raster_Params parameters{};
        parameters.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
        parameters.gray_spans = Brushful::paint;
        parameters.user = &brushful;
        FT_BBox box{};
        FT_Outline_Get_CBox(&outline, &box);
        parameters.clip_box = {std::max<FT_Pos>(box.xMin / 64, 0), std::max<FT_Pos>(box.yMin / 64, 0),
                               std::min<FT_Pos>(box.xMax / 64 + 1, image.width),
                               std::min<FT_Pos>(box.yMax / 64 + 1, image.height)};
        FT_Outline_Render(library.get(), &outline, &parameters);
    }

    /// The glyph is valid until the next call.
    FT_GlyphSlotRec& loadGlyph(char32_t character, int size) {
        FT_Face face = findFace(character);
        face = face != nullptr ? face : faces.front();
        if (std::cmp_not_equal(face->size->metrics.y_ppem, size)) {
            FT_Set_Pixel_Sizes(face, 0, size);
        }
        FT_Load_Char(face, character, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
        return *face->glyph;
    }
};

Canvas::Canvas(int width, int height, Colour background, FontFinder findFont)
    : m_image{width, height}, m_rasteriser(std::make_unique<Rasteriser>(std::move(findFont))) {
    setPixel(0, 0, background);
    std::ranges::fill(m_image.pixels, Image::Pixel(m_image.at(0, 0)));
}

Canvas::~Canvas() = default;

void Canvas::polygon(const std::vector<Dot>& corners, Pen ink) {
    std::vector<FT_Vector> points;
    points.reserve(corners.size());
    for (const Dot corner : corners) {
        points.push_back({std::lround(corner.x * subpixels), std::lround(corner.y * subpixels)});
    }
    FT_Outline outline{};
    std::vector<std::remove_pointer_t<decltype(outline.tags)>> tags(points.size(), FT_CURVE_TAG_ON);
    auto last = static_cast<std::remove_pointer_t<decltype(outline.contours)>>(points.size() - 1);
    outline = {1, static_cast<decltype(outline.n_points)>(points.size()), points.data(), tags.data(), &last, 0};
    m_rasteriser->fill(outline, m_image, ink);
}

void Canvas::disc(Dot centre, double radius, Pen ink) {
    std::vector<Dot> corners(8 + static_cast<std::size_t>(radius * 2));
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const double angle = 2 * std::numbers::pi * index / corners.size();
        corners[index] = centre + Dot{std::cos(angle), std::sin(angle)} * radius;
    }
    polygon(corners, ink);
}

void Canvas::line(Dot from, Dot to, double width, Pen ink, double overhang) {
    if (const double length = std::hypot(to.x - from.x, to.y - from.y); length > 0) {
        const Dot along = (to - from) * (1 / length);
        const Dot across = along.turned() * (width / 2);
        from = from - along * overhang;
        to = to + along * overhang;
        polygon({from + across, to + across, to - across, from - across}, ink);
    }
}

void Canvas::text(std::string_view words, Dot at, Anchor anchor, int size, Pen ink, double widest) {
    constexpr double capitalHeight = 0.73;
    constexpr FT_Matrix upright{0x10000, 0, 0, -0x10000};
    if (!canWrite(words)) {
        m_unreadableTexts.push_back(utf8::replace_invalid(words));
    }
    std::u32string letters = lettersOf(words);
    double width = 0;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        if (width > widest - 2 * size && index + 2 < letters.size()) {
            letters.resize(index + 1);
            letters.back() = U'…';
        }
        width += m_rasteriser->loadGlyph(letters[index], size).advance.x / subpixels;
    }
    Dot pen{at.x - width * static_cast<int>(anchor) / 2, std::round(at.y + capitalHeight * size / 2)};
    for (const char32_t letter : letters) {
        FT_GlyphSlotRec& glyph = m_rasteriser->loadGlyph(letter, size);
        FT_Outline& outline = glyph.outline;
        FT_Outline_Transform(&outline, &upright);
        FT_Outline_Translate(&outline, std::lround(pen.x * subpixels), std::lround(pen.y * subpixels));
        m_rasteriser->fill(outline, m_image, ink);
        pen.x += glyph.advance.x / subpixels;
    }
}

bool Canvas::canWrite(std::string_view words) const {
    return std::ranges::all_of(lettersOf(words),
                               [&](char32_t letter) { return m_rasteriser->findFace(letter) != nullptr; });
}

} // namespace escarp
