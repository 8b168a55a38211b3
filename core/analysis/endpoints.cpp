#include "core/analysis/endpoints.h"

#include "core/analysis/footprints.h"

#include <iterator>
#include <set>

namespace escarp {
namespace {

AnalysisEndpoint makeRegionEndpoint(const Level& level, const Region& region, std::size_t number) {
    constexpr std::array<Colour, 4> colours{0x4cc38a, 0xc76fd6, 0xe8a23d, 0x3fc1d6};
    const Team* const team = findById(level.settings.teams, region.team);
    return {"region:" + region.id.text, team != nullptr ? region.name + " (" + team->name + ')' : region.name,
            region.team, team != nullptr ? team->colour : colours[number % colours.size()], region.places};
}

std::vector<AnalysisEndpoint> findRegionEndpoints(const Level& level, RegionKind kind, const TeamId* team) {
    std::vector<AnalysisEndpoint> endpoints;
    for (const auto& [id, region] : level.regions) {
        if (region.kind == kind && !region.places.empty() && (team == nullptr || region.team == *team)) {
            endpoints.push_back(makeRegionEndpoint(level, region, endpoints.size()));
        }
    }
    return endpoints;
}

AnalysisEndpoint makeTeamEndpoint(const Team& team) {
    return {"team:" + team.id.text, team.name, team.id, team.colour};
}

std::vector<AnalysisEndpoint> findObjectiveTiles(const Level& level) {
    constexpr std::size_t maxTileCount = 64;
    if (!std::ranges::any_of(level.rules.terrains, &Terrain::objective)) {
        return {};
    }
    std::vector<std::uint8_t> isObjective(level.board.terrainKeyCount());
    for (std::size_t key = 1; key < isObjective.size(); ++key) {
        const Terrain* const terrain = level.terrainOf({0, static_cast<Tile::TerrainKey>(key)});
        isObjective[key] = terrain != nullptr && terrain->objective ? 1 : 0;
    }
    std::map<Place, AnalysisEndpoint> tiles;
    for (const Place key : std::ranges::contains(isObjective, 1) ? level.board.chunkKeys() : std::vector<Place>()) {
        const Chunk& chunk = *level.board.chunk(key);
        for (int index = 0; index < Chunk::area; ++index) {
            if (isObjective[chunk.tiles[index].terrain] != 0) {
                const Terrain& terrain = *level.terrainOf(chunk.tiles[index]);
                const Place place = Chunk::placeOf(key, index);
                tiles[place] = {
                    "tile:" + place.toString(), terrain.name + ' ' + place.toString(), {}, terrain.colour, {place}};
            }
        }
        if (tiles.size() > maxTileCount) {
            return {};
        }
    }
    std::vector<AnalysisEndpoint> endpoints;
    std::ranges::transform(tiles, std::back_inserter(endpoints), [](const auto& entry) { return entry.second; });
    return endpoints;
}

} // namespace

std::vector<Place> findStartPositions(const Level& level, const AnalysisEndpoint& endpoint, int footprint) {
    if (endpoint.units.empty() || footprint == 1) {
        return findCoveringPositions(level, endpoint.places, footprint);
    }
    std::vector<Place> positions;
    for (const auto& [place, unitFootprint] : endpoint.units) {
        const int slack = unitFootprint - footprint;
        const auto isNested = [&](int offset) { return offset >= std::min(slack, 0) && offset <= std::max(slack, 0); };
        forEachCoveredPlace(level, place, unitFootprint, [&](Place covered) {
            forEachCoveringPosition(level, covered, footprint, [&](Place position) {
                if (isNested(position.x - place.x) && isNested(position.y - place.y)) {
                    positions.push_back(position);
                }
            });
        });
    }
    sortUnique(positions);
    return positions;
}

std::vector<AnalysisEndpoint> startsOf(const Level& level) {
    std::vector<AnalysisEndpoint> starts;
    std::map<TeamId, std::vector<const Unit*>> unitsByTeam;
    for (const auto& [id, unit] : level.units) {
        if (unit.isOnBoard()) {
            unitsByTeam[unit.team].push_back(&unit);
        }
    }
    for (const Team& team : level.settings.teams) {
        std::vector<AnalysisEndpoint> zones = findRegionEndpoints(level, RegionKind::Deployment, &team.id);
        if (zones.empty()) {
            AnalysisEndpoint units = makeTeamEndpoint(team);
            for (const Unit* const unit : unitsByTeam[team.id]) {
                const int footprint = level.footprintOf(unit->type);
                units.units.emplace_back(unit->place, footprint);
                forEachCoveredPlace(level, unit->place, footprint, [&](Place place) { units.places.push_back(place); });
            }
            sortUnique(units.places);
            zones.resize(units.places.empty() ? 0 : 1, units);
        }
        std::ranges::move(zones, std::back_inserter(starts));
    }
    const TeamId everyone;
    std::ranges::move(findRegionEndpoints(level, RegionKind::Deployment, &everyone), std::back_inserter(starts));
    return starts;
}

std::vector<AnalysisEndpoint> findTeamStarts(const Level& level) {
    std::vector<AnalysisEndpoint> sides;
    for (AnalysisEndpoint& start : startsOf(level)) {
        if (start.team.empty()) {
            sides.push_back(std::move(start));
            continue;
        }
        if (sides.empty() || sides.back().team != start.team) {
            sides.push_back(makeTeamEndpoint(*findById(level.settings.teams, start.team)));
        }
        sides.back().places.append_range(start.places);
        sides.back().units.append_range(start.units);
    }
    for (AnalysisEndpoint& side : sides) {
        if (std::ranges::adjacent_find(side.places, std::greater_equal()) != side.places.end()) {
            sortUnique(side.places);
        }
    }
    return sides;
}

std::vector<AnalysisEndpoint> sidesOf(const Level& level) {
    std::vector<AnalysisEndpoint> sides;
    for (AnalysisEndpoint& start : findTeamStarts(level)) {
        const auto ally = std::ranges::find_if(sides, [&](const AnalysisEndpoint& side) {
            return !start.team.empty() && level.settings.areAllies(side.team, start.team);
        });
        if (ally == sides.end()) {
            sides.push_back(std::move(start));
            continue;
        }
        ally->name += " + " + start.name;
        ally->places.append_range(start.places);
        sortUnique(ally->places);
        // With a deployment zone among them, all their tiles count as one.
        const bool hasZone = ally->units.empty() || start.units.empty();
        ally->units.append_range(start.units);
        ally->units.resize(hasZone ? 0 : ally->units.size());
    }
    return sides;
}

std::vector<AnalysisEndpoint> objectivesOf(const Level& level) {
    std::vector<AnalysisEndpoint> objectives = findRegionEndpoints(level, RegionKind::Objective, nullptr);
    std::ranges::move(findObjectiveTiles(level), std::back_inserter(objectives));
    return objectives;
}

std::vector<Place> objectivePlaces(const Level& level, const Unit& unit) {
    std::vector<Place> places;
    if (unit.orders != Orders::Objective) {
        return places;
    }
    const bool named = level.regions.contains(unit.goal);
    for (const auto& [id, region] : level.regions) {
        if (named ? id == unit.goal
                  : region.kind == RegionKind::Objective && (region.team.empty() || region.team == unit.team)) {
            places.append_range(region.places);
        }
    }
    return places;
}

std::vector<const UnitType*> typesInPlay(const Level& level, const TeamId& team) {
    std::set<UnitTypeId> own;
    std::set<UnitTypeId> all;
    for (const auto& [id, unit] : level.units) {
        (unit.team == team ? own : all).insert(unit.type);
    }
    for (const auto& [id, lane] : level.lanes) {
        all.insert(lane.creeps.begin(), lane.creeps.end());
    }
    std::vector<const UnitType*> types;
    for (const UnitType& type : level.rules.unitTypes) {
        if ((own.empty() ? all : own).contains(type.id)) {
            types.push_back(&type);
        }
    }
    if (types.empty() && !level.rules.unitTypes.empty()) {
        types.push_back(&level.rules.unitTypes.front());
    }
    return types;
}

const UnitType& getDefaultUnitType(const Level& level) {
    const std::vector<const UnitType*> types = typesInPlay(level);
    const auto baseline = std::ranges::find_if(types, &UnitType::analysisBaseline);
    return baseline != types.end() ? **baseline : *types.front();
}

} // namespace escarp
