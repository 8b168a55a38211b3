#pragma once

#include "core/edit/area_edits.h"
#include "core/model/level_art.h"

namespace escarp {

enum class AreaKind : std::uint8_t {
    Joined,     ///< The like tiles that can be reached from the start.
    Everywhere, ///< Every tile of the start's terrain.
};

/// As much of an area as is shown under the pointer, which keeps that work bounded.
constexpr CellRect cellsNear(Cell middle) {
    constexpr int reach = 44;
    return {{middle.x - reach, middle.y - reach}, {middle.x + reach, middle.y + reach}};
}

/// The area that a click on `start` means, sorted. With `artLayer`, cells match by their tile on it.
inline std::vector<Place> findArea(const Level& level, Place start, AreaKind kind, MatchMode matchMode, CellRect within,
                                   const std::optional<ArtLayerId>& artLayer) {
    if (artLayer) {
        const ArtLayer* const layer = level.art->findLayer(*artLayer);
        return findArtArea(level, layer != nullptr ? layer->tiles : ArtGrid(), start, kind == AreaKind::Joined, within);
    }
    return kind == AreaKind::Joined ? floodFrom(level, start, matchMode, within) : tilesLike(level, start, within);
}

} // namespace escarp
