#pragma once

#include "core/formats/inference/answers.h"
#include "core/formats/inference/board_builder.h"
#include "core/formats/inference/property_reading.h"

namespace escarp::inference {

struct InferredLayer {
    std::optional<LayerTraits> traits{}; ///< None: ignored. Without the height and the terrain.
    std::optional<double> height{};      ///< In the map's own unit.
    std::string terrainName{};
    std::string terrainAnswer{};
    TileCounts tileCounts{};
    std::size_t tileCount = 0;
    std::optional<Diagnostic> error{};
};

struct LayerInference {
    std::vector<InferredLayer> layers{};
    double blockPixels = 0; ///< The vertical offset between stacked layers. 0 if none are stacked.
};

/// Decides the role of each art layer of `level`, and offers its choice. `hasClosedTiles`: a tileset marks collision.
LayerInference inferLayers(const MapDescription& map, const Level& level, bool hasClosedTiles,
                           const std::vector<Alternative>& terrainAnswers, Answers& answers);

} // namespace escarp::inference
