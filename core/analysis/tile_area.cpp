#include "core/analysis/tile_area.h"

#include <cmath>
#include <limits>

namespace escarp {

void TileArea::addPart(std::shared_ptr<const PatchChunk> chunk, std::uint16_t partIndex) {
    m_tileCount += chunk->parts[partIndex].tileCount;
    m_parts.emplace_back(std::move(chunk), partIndex);
}

bool TileArea::contains(Place place) const {
    return std::ranges::any_of(m_parts, [&](const auto& part) {
        return part.first->key == Chunk::keyOf(place) &&
               part.first->labels[Chunk::indexOf(place.cell())] == part.second + 1;
    });
}

std::vector<Place> TileArea::listPlaces() const {
    std::vector<Place> places;
    places.reserve(m_tileCount);
    isAnyTile([](CellRect) { return true; },
              [&](Place place) {
                  places.push_back(place);
                  return false;
              });
    std::ranges::sort(places);
    return places;
}

Place TileArea::findCentre() const {
    double meanX = 0;
    double meanY = 0;
    for (const auto& [chunk, partIndex] : m_parts) {
        meanX += static_cast<double>(chunk->parts[partIndex].sumX);
        meanY += static_cast<double>(chunk->parts[partIndex].sumY);
    }
    meanX /= static_cast<double>(m_tileCount);
    meanY /= static_cast<double>(m_tileCount);
    const auto getDistance = [&](double x, double y) { return std::abs(x - meanX) + std::abs(y - meanY); };

    // The farthest corner of any part is an upper bound, so that only the parts near the mean are searched.
    std::pair best{std::numeric_limits<double>::max(), Place{.layer = limits::layers}};
    for (const auto& [chunk, partIndex] : m_parts) {
        const auto [min, max] = chunk->parts[partIndex].bounds;
        best.first = std::min(best.first, getDistance(meanX - min.x > max.x - meanX ? min.x : max.x,
                                                      meanY - min.y > max.y - meanY ? min.y : max.y) +
                                              1);
    }
    isAnyTile(
        [&](CellRect bounds) {
            return getDistance(std::clamp<double>(meanX, bounds.min.x, bounds.max.x),
                               std::clamp<double>(meanY, bounds.min.y, bounds.max.y)) <= best.first;
        },
        [&](Place place) {
            best = std::min(best, {getDistance(place.x, place.y), place});
            return false;
        });
    return best.second;
}

} // namespace escarp
