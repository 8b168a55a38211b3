#pragma once

#include "tests/core/movement/random_battle.h"

#include <QStringList>

#include <set>

// The slow and evident ways to answer what the analyses answer.
namespace escarp::test {

using PlaceSet = std::set<Place>;

/// The battle's level with no units, and its type as the rules' only one.
Level soloLevel(const RandomBattle& battle);
std::vector<Place> tilesOf(const Level& level);
bool standsOn(const Level& level, Place place);
/// Where the rules' first type can ever stop, from one place.
PlaceSet everReached(const Level& level, Place from);
/// The tiles under a unit of the rules' first type at any of `positions`.
PlaceSet getCoveredTiles(const Level& level, const PlaceSet& positions);
/// The positions at which the rules' first type can stand and covers any of `region`, by trying every tile.
std::vector<Place> findPositionsIn(const Level& level, const std::vector<Place>& region);
Level withClosed(Level level, const std::vector<Place>& places);

/// `1,2 3,4`
template <typename Places>
QString listed(const Places& places) {
    QStringList words;
    for (const Place place : PlaceSet(places.begin(), places.end())) {
        words << QString::fromStdString(place.toString());
    }
    return words.join(' ');
}

/// A character for each cell of the ground, with `/` between rows.
template <typename MarkOf>
QString sketch(const Level& level, const MarkOf& markOf) {
    const CellRect bounds = level.board.bounds();
    QString rows;
    for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
        rows += y == bounds.min.y ? "" : "/";
        for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
            rows += QChar::fromLatin1(static_cast<char>(markOf(Place{x, y})));
        }
    }
    return rows;
}

void putUnit(Level& level, const std::string& team, Place at, const std::string& type = "walk");
void addZone(Level& level, const std::string& name, RegionKind kind, const std::string& team,
             std::vector<Place> places);

} // namespace escarp::test
