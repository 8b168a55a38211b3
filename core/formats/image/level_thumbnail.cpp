#include "core/formats/image/level_thumbnail.h"

#include "core/formats/image/plan_art.h"

namespace escarp {
namespace {

Image::Pixel toOpaquePixel(Colour colour) {
    return {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
            static_cast<std::uint8_t>(colour), 255};
}

/// The colour of the top surface of `cell`, darker where it is lower. None for a hole.
std::optional<Colour> findCellColour(const Level& level, Cell cell, HeightRange heights) {
    for (int layer = level.board.layerCount() - 1; layer >= 0; --layer) {
        if (const Tile tile = level.board.at(Place::at(cell, layer)); tile.exists()) {
            const Terrain* const terrain = level.terrainOf(tile);
            const double depth =
                static_cast<double>(heights.max - tile.height) / std::max(heights.max - heights.min, 4);
            const double propShade = level.board.detail(tile).prop.empty() ? 0 : 0.25;
            return mixed(terrain != nullptr ? terrain->colour : 0xff00ff, 0, 0.35 * depth + propShade);
        }
    }
    return std::nullopt;
}

void drawThumbnailDisc(Image& image, Dot centre, double radius, Colour colour) {
    const auto toIndex = [](double position, int size) { return std::clamp(static_cast<int>(position), 0, size - 1); };
    for (int y = toIndex(centre.y - radius, image.height); y <= toIndex(centre.y + radius, image.height); ++y) {
        for (int x = toIndex(centre.x - radius, image.width); x <= toIndex(centre.x + radius, image.width); ++x) {
            if (std::hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) <= radius) {
                image.at(x, y) = toOpaquePixel(colour);
            }
        }
    }
}

} // namespace

Image renderLevelThumbnail(const Level& level, const AssetSource& assets) {
    if (level.board.tileCount() == 0) {
        return {};
    }
    const PlanFrame frame(level, maxThumbnailSide);
    const HeightRange heights = level.board.heightRange();
    // Pixels of the frame per pixel of the thumbnail.
    const double step = std::max(1.0, static_cast<double>(std::max(frame.width(), frame.height())) / maxThumbnailSide);

    std::optional<Canvas> artCanvas;
    if (constexpr double maxArtStep = 2; step <= maxArtStep && hasTileArt(level)) {
        artCanvas.emplace(PlanFrame::margin + frame.width(), PlanFrame::top + frame.height(), 0);
        frame.forEachPixel([&](int x, int y, Cell cell) {
            artCanvas->setPixel(x, y, findCellColour(level, cell, heights).value_or(0));
        });
        PlanArt art(level, frame, assets);
        for (int layer = 0; layer < level.board.layerCount(); ++layer) {
            art.drawBoardLayer(*artCanvas, layer);
        }
    }

    Image image{std::max(1, static_cast<int>(frame.width() / step)),
                std::max(1, static_cast<int>(frame.height() / step))};
    std::optional<Cell> previousCell;
    std::optional<Colour> colour;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int frameX = PlanFrame::margin + static_cast<int>(x * step);
            const int frameY = PlanFrame::top + static_cast<int>(y * step);
            if (const Cell cell = level.grid().cellAt(frame.toPlan(frameX, frameY)); cell != previousCell) {
                previousCell = cell;
                colour = findCellColour(level, cell, heights);
            }
            if (colour) {
                image.at(x, y) = artCanvas ? artCanvas->image().at(frameX, frameY) : toOpaquePixel(*colour);
            }
        }
    }
    const double radius = std::max(2.5, 0.36 * frame.tile() / step);
    for (const auto& [id, unit] : level.units) {
        const Dot centre = (frame.centre(unit.place.cell()) - Dot{PlanFrame::margin, PlanFrame::top}) * (1 / step);
        const Team* const team = findById(level.settings.teams, unit.team);
        drawThumbnailDisc(image, centre, radius + 1.2, 0xffffff);
        drawThumbnailDisc(image, centre, radius, team != nullptr ? team->colour : Team().colour);
    }
    return image;
}

} // namespace escarp
