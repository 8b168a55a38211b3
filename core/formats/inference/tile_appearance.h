#pragma once

#include "core/art/image.h"
#include "core/formats/inference/map_inference.h"

namespace escarp::inference {

struct TileAppearance {
    std::optional<Colour> colour{}; ///< The mean. None if the image cannot be used, or the tile has no visible pixel.
    bool isTransparent = false;     ///< It covers less than half of a cell.
};

/// Measures the images of tiles. It keeps one image in memory, so it is quickest tileset by tileset.
class TileSampler {
public:
    TileSampler(const Level& level, const ReadContext& context, std::vector<Diagnostic>& warnings);

    /// Adds a warning if the image cannot be used.
    TileAppearance sample(const Tileset& tileset, int tile);

private:
    void loadImage(const std::string& assetPath);

    const ReadContext& m_context;
    std::vector<Diagnostic>& m_warnings;
    PixelSize m_cellSize;
    double m_cellFraction = 1; ///< Of its bounding box that a cell covers.
    std::string m_imagePath;
    Image m_image;
    std::int64_t m_remainingPixelCount = limits::loadedImagePixels;
};

} // namespace escarp::inference
