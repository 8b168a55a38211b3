#include "tests/core/analysis/plain_answers.h"

#include "core/analysis/unavoidable.h"
#include "core/edit/clip.h"
#include "core/movement/neighbourhood.h"

namespace escarp::test {

Level soloLevel(const RandomBattle& battle) {
    Level level = battle.level;
    level.units.clear();
    level.rules.unitTypes = {battle.type};
    return level;
}

std::vector<Place> tilesOf(const Level& level) {
    return placesOf(level.board);
}

bool standsOn(const Level& level, Place place) {
    return Navigator(level, level.rules.unitTypes.front()).canStand({{place}}).has_value();
}

PlaceSet everReached(const Level& level, Place from) {
    Navigator navigator(level, level.rules.unitTypes.front());
    PlaceSet places;
    for (const Reached& reached : navigator.range({{from}}, {.turns = 10000})) {
        if (navigator.canStand({{reached.place}})) {
            places.insert(reached.place);
        }
    }
    return places;
}

PlaceSet getCoveredTiles(const Level& level, const PlaceSet& positions) {
    PlaceSet tiles;
    for (const Place position : positions) {
        tiles.insert_range(
            movement::coveredPlaces(level, position, level.footprintOf(level.rules.unitTypes.front().id)));
    }
    return tiles;
}

std::vector<Place> findPositionsIn(const Level& level, const std::vector<Place>& region) {
    std::vector<Place> positions = tilesOf(level);
    std::erase_if(positions, [&](Place position) {
        const PlaceSet covered = getCoveredTiles(level, {position});
        return std::ranges::none_of(region, [&](Place place) { return covered.contains(place); }) ||
               !standsOn(level, position);
    });
    return positions;
}

Level withClosed(Level level, const std::vector<Place>& places) {
    for (const Place place : places) {
        closeTile(level.board, place);
    }
    return level;
}

void putUnit(Level& level, const std::string& team, Place at, const std::string& type) {
    const UnitId id{std::to_string(level.units.size())};
    level.units[id] = {id, {type}, {team}, at};
}

void addZone(Level& level, const std::string& name, RegionKind kind, const std::string& team,
             std::vector<Place> places) {
    sortUnique(places);
    level.regions[{name}] = {{name}, name, kind, {team}, std::move(places)};
}

} // namespace escarp::test
