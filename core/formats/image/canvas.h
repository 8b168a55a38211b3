#pragma once

#include "core/formats/format.h"
#include "core/formats/image/png.h"
#include "core/model/properties.h"

#include <memory>

namespace escarp {

/// In pixels from the top left corner.
struct Dot {
    double x = 0;
    double y = 0;

    Dot operator+(Dot other) const { return {x + other.x, y + other.y}; }
    Dot operator-(Dot other) const { return {x - other.x, y - other.y}; }
    Dot operator*(double factor) const { return {x * factor, y * factor}; }
    /// A quarter turn clockwise.
    Dot turned() const { return {-y, x}; }
};

using FontFinder = decltype(WriteContext::findFont);

struct Pen {
    Colour colour = 0;
    double opacity = 1;
};

/// `share` of the way from one colour to another.
Colour mixed(Colour from, Colour to, double share);
/// Black or white, whichever reads better on `colour`.
Colour contrasting(Colour colour);

/// Draws smooth shapes and text on an opaque image. The main font is built in.
class Canvas {
public:
    enum class Anchor : std::uint8_t { Left, Centre, Right };

    /// `findFont` supplies the characters that the built-in font lacks.
    Canvas(int width, int height, Colour background, FontFinder findFont = {});
    ~Canvas();

    const Image& image() const { return m_image; }

    void setPixel(int x, int y, Colour colour) {
        m_image.at(x, y) = {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
                            static_cast<std::uint8_t>(colour), 255};
    }
    void polygon(const std::vector<Dot>& corners, Pen ink);
    void disc(Dot centre, double radius, Pen ink);
    /// Its square ends reach `overhang` beyond the two dots.
    void line(Dot from, Dot to, double width, Pen ink, double overhang = 0);
    /// One line of UTF-8, with the middle of its capitals at `at`. Ends in an ellipsis if it is wider than `widest`.
    void text(std::string_view words, Dot at, Anchor anchor, int size, Pen ink, double widest = 1e9);
    /// Whether every character has a glyph.
    bool canWrite(std::string_view words) const;
    /// The texts that were drawn with a missing glyph.
    const std::vector<std::string>& getUnreadableTexts() const { return m_unreadableTexts; }

private:
    struct Rasteriser;

    Image m_image;
    std::unique_ptr<Rasteriser> m_rasteriser;
    std::vector<std::string> m_unreadableTexts;
};

} // namespace escarp
