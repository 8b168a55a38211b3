#pragma once

#include "core/formats/presets.h"

#include <random>

namespace escarp::test {

/// A board of mixed terrain under a preset's rules, with `aSide` units of its types at each end. A half turn swaps the
/// two teams. On hexes, `side` must be even.
inline Level mirroredBoard(const char* presetId, int side, int aSide, unsigned seed) {
    const Preset preset = builtInPreset(presetId).value();
    Level level{.settings = {preset.grid}, .rules = preset.rules};
    const auto image = [side](Place place) { return Place{side - 1 - place.x, side - 1 - place.y}; };
    std::mt19937 random(seed);
    for (int index = 0; index < side * side / 2; ++index) {
        const Place place{index % side, index / side};
        const std::size_t terrain = place.y < 3 || random() % 4 != 0 ? 0 : random() % level.rules.terrains.size();
        const Tile tile{0, level.board.terrainKey(level.rules.terrains[terrain].id)};
        level.board.set(place, tile);
        level.board.set(image(place), tile);
    }
    std::vector<UnitType> types = level.rules.unitTypes;
    std::erase_if(types, [](const UnitType& type) { return type.footprint > 1; });
    for (int index = 0; index < aSide; ++index) {
        const Place place{side / 2 - aSide / 2 + index, 1 + index % 2};
        for (const auto& [team, at] : {std::pair("player", place), std::pair("enemy", image(place))}) {
            const UnitId id{team + std::to_string(index)};
            level.units[id] = {id, types[index % types.size()].id, {team}, at};
        }
    }
    return level;
}

} // namespace escarp::test
