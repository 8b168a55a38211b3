#include "core/formats/image/diff_image.h"

#include "core/formats/format_error.h"
#include "core/formats/image/plan_frame.h"
#include "core/formats/image/plan_marks.h"
#include "core/formats/image/png.h"

namespace escarp {
namespace {

Colour getPixelColour(const Image& image, int x, int y) {
    const Image::Pixel& pixel = image.at(x, y);
    return Colour{pixel.red} << 16U | Colour{pixel.green} << 8U | Colour{pixel.blue};
}

/// Copies `plan` to the column `left` of `canvas`, with the marks of `overlay`.
void drawMarkedPlan(Canvas& canvas, int left, const Image& plan, const PlanFrame& frame, const Overlay& overlay) {
    const auto getIndex = [&plan](int x, int y) { return static_cast<std::size_t>(y) * plan.width + x; };
    std::vector<Overlay::Tint> tints(getIndex(0, plan.height));
    std::pair<Cell, Overlay::Tint> previous{{INT32_MIN, 0}, 0};
    frame.forEachPixel([&](int x, int y, Cell cell) {
        if (cell != previous.first) {
            previous = {cell, 0};
            for (int layer = limits::layers - 1; layer >= 0 && previous.second == 0; --layer) {
                previous.second = overlay.tints.at(Place::at(cell, layer));
            }
        }
        tints[getIndex(x, y)] = previous.second;
    });
    for (int y = 0; y < plan.height; ++y) {
        for (int x = 0; x < plan.width; ++x) {
            canvas.setPixel(left + x, y, getPixelColour(plan, x, y));
        }
    }
    // The frame's margins are wider than an outline.
    const int outlineWidth = std::max(2, frame.tile() / 12);
    frame.forEachPixel([&](int x, int y, Cell /*cell*/) {
        const Overlay::Tint tint = tints[getIndex(x, y)];
        const auto hasOtherTint = [&](Cell offset) {
            return tints[getIndex(x + offset.x * outlineWidth, y + offset.y * outlineWidth)] != tint;
        };
        if (tint == 0) {
            canvas.setPixel(left + x, y, mixed(getPixelColour(plan, x, y), PlanMarks::paper, 0.6));
        } else if (std::ranges::any_of(std::array<Cell, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}, hasOtherTint)) {
            canvas.setPixel(left + x, y, overlay.legend[tint - 1].colour);
        }
    });
}

} // namespace

Result<std::string> writeDiffImage(const Level& before, const Level& after, const Overlay& overlay,
                                   std::span<const std::string> captions, const WriteContext& context) {
    return catchFormatError([&] {
        constexpr int maxBoardPixels = 1024;
        constexpr int lineHeight = 22;
        std::vector<std::pair<PlanFrame, Image>> plans;
        PictureSize size;
        for (const auto& [level, title] : {std::pair{&before, "Before"}, {&after, "After"}}) {
            if (level->board.tileCount() > 0) {
                const PlanFrame frame(*level, maxBoardPixels);
                const Image& plan = plans.emplace_back(frame, paintPlan(*level, frame, title, context)).second;
                size = {size.width + plan.width, std::max(size.height, plan.height)};
            }
        }
        if (plans.empty()) {
            throwFormatError("no-tiles", ESCARP_TR("the level has no tiles to draw"));
        }
        Canvas canvas(size.width, size.height + lineHeight * (static_cast<int>(captions.size()) + 2), PlanMarks::paper,
                      context.findFont);
        for (int left = 0; const auto& [frame, plan] : plans) {
            drawMarkedPlan(canvas, left, plan, frame, overlay);
            left += plan.width;
        }
        Dot position{PlanFrame::margin, static_cast<double>(size.height)};
        for (Dot entryPosition = position; const LegendEntry& entry : overlay.legend) {
            canvas.disc(entryPosition + Dot{7, 0}, 7, {entry.colour});
            canvas.text(entry.meaning.message(), entryPosition + Dot{20, 0}, Canvas::Anchor::Left, 13,
                        {PlanMarks::dark});
            entryPosition.x += 110;
        }
        for (const std::string& caption : captions) {
            position.y += lineHeight;
            canvas.text(caption, position, Canvas::Anchor::Left, 13, {PlanMarks::dark},
                        size.width - 2 * PlanFrame::margin);
        }
        return valueOrThrow(encodePng(canvas.image()));
    });
}

} // namespace escarp
