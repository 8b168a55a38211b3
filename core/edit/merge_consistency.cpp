#include "core/edit/level_diff.h"
#include "core/edit/level_merger.h"
#include "core/model/entity_references.h"
#include "core/model/validation.h"

namespace escarp {
namespace {

/// `entity` without the places that `holes` lists. An area shrinks; any other entity gets the geometry of `fallback`.
Entity moveOffHoles(Entity entity, const PlaceList& holes, const Entity& fallback) {
    if (holes.empty() || !entity) {
        return entity;
    }
    const EntityDefinition& definition = entity.getDefinition();
    if (definition.placement == Placement::Area) {
        PlaceList places;
        std::ranges::set_difference(getEntityPlaces(entity), holes, std::back_inserter(places));
        definition.getGeometryProperty().setPlaces(entity, std::move(places));
        return entity;
    }
    if (!fallback || &fallback.getDefinition() != &definition) {
        return fallback;
    }
    for (const PropertyDefinition& property : definition.properties) {
        if (property.isGeometry()) {
            property.setValue(entity, property.getValue(fallback));
        }
    }
    return entity;
}

/// The paths of the entities, and with `includesDefinitions` of the teams and rules, that `level` names but lacks.
std::set<ValuePath> findMissingTargets(const Level& level, bool includesDefinitions) {
    static const std::map<std::string, ValuePath> listPaths{{"unknown-terrain", {"rules", "terrains"}},
                                                            {"unknown-unit-type", {"rules", "unitTypes"}},
                                                            {"unknown-movement-type", {"rules", "movementTypes"}},
                                                            {"unknown-entity-type", {"rules", "entityTypes"}},
                                                            {"unknown-prop", {"rules", "propTypes"}},
                                                            {"unknown-tileset", {"rules", "art", "tilesets"}},
                                                            {"unknown-team", {"settings", "teams"}}};
    std::set<ValuePath> paths;
    if (includesDefinitions) {
        for (const auto& [warning, place] : locateDanglingReferences(level)) {
            if (const auto list = listPaths.find(warning.code); list != listPaths.end()) {
                ValuePath path = list->second;
                path.push_back(warning.arguments.back());
                paths.insert(std::move(path));
            }
        }
    }
    const auto addIfMissing = [&](const EntityReference& reference) {
        if (!reference.empty() && level.findEntity(reference) == nullptr) {
            paths.insert({reference.type.text, reference.id});
        }
        return reference;
    };
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity& entity : *store) {
            std::ranges::for_each(getReferencedEntities(entity), addIfMissing);
        }
    }
    LevelSettings settings = level.settings;
    remapReferences(settings.scenario, addIfMissing);
    remapReferences(settings.properties, addIfMissing);
    return paths;
}

PlaceList getCoveredPlaces(const Level& level, const Unit& unit, Place position) {
    const int footprint = level.footprintOf(unit.type);
    PlaceList places(static_cast<std::size_t>(footprint) * footprint);
    for (int index = 0; index < footprint * footprint; ++index) {
        places[index] = {position.x + index % footprint, position.y + index / footprint, position.layer};
    }
    return places;
}

bool areOverlapping(const Level& level, const UnitId& firstId, const UnitId& secondId) {
    const auto getPlaces = [&level](const UnitId& id) {
        const auto found = level.units.find(id);
        return found != level.units.end() && found->second.isOnBoard()
                   ? getCoveredPlaces(level, found->second, found->second.place)
                   : PlaceList();
    };
    const PlaceList first = getPlaces(firstId);
    return std::ranges::find_first_of(first, getPlaces(secondId)) != first.end();
}

using Occupants = std::multimap<Place, UnitId>;

/// The position that `unit` has in `side` if that is free, or else the nearest free one, preferably on the same
/// terrain. Its own position if there is none.
Place findFreePosition(const Level& level, const Occupants& occupants, const Unit& unit, const Level& side) {
    const auto isFree = [&](Place position) {
        return std::ranges::all_of(getCoveredPlaces(level, unit, position), [&](Place place) {
            const auto [first, last] = occupants.equal_range(place);
            return level.board.at(place).exists() &&
                   std::all_of(first, last, [&unit](const auto& occupant) { return occupant.second == unit.id; });
        });
    };
    if (side.units.contains(unit.id) && isFree(side.units.at(unit.id).place)) {
        return side.units.at(unit.id).place;
    }
    constexpr int radius = 8;
    std::optional<std::tuple<bool, int, Place>> best;
    for (int y = unit.place.y - radius; y <= unit.place.y + radius; ++y) {
        for (int x = unit.place.x - radius; x <= unit.place.x + radius; ++x) {
            const Place position{x, y, unit.place.layer};
            const std::tuple rank(level.board.at(position).terrain != level.board.at(unit.place).terrain,
                                  level.grid().distance(unit.place.cell(), position.cell()), position);
            if ((!best || rank < *best) && isFree(position)) {
                best = rank;
            }
        }
    }
    return best ? std::get<Place>(*best) : unit.place;
}

} // namespace

bool LevelMerger::separateFromErasedTiles(const EntityReference& reference, Entity& entity, Entity& alternative) {
    const Entity ours = getEntityOrNull(m_ours, reference);
    const Entity theirs = getEntityOrNull(m_theirs, reference);
    // The places of `merged` where `side` has a tile, which `other` erased without having the entity there.
    const auto findErased = [&](const Entity& merged, const Level& side, const Level& other,
                                const Entity& otherEntity) {
        PlaceList places = merged ? getEntityPlaces(merged) : PlaceList();
        PlaceList otherPlaces = otherEntity ? getEntityPlaces(otherEntity) : PlaceList();
        sortUnique(otherPlaces);
        std::erase_if(places, [&](Place place) {
            return other.board.at(place).exists() || !side.board.at(place).exists() ||
                   !m_base.board.at(place).exists() || std::ranges::binary_search(otherPlaces, place);
        });
        sortUnique(places);
        return places;
    };
    const PlaceList erasedByThem = findErased(entity, m_ours, m_theirs, theirs);
    const PlaceList erasedByUs = findErased(alternative, m_theirs, m_ours, ours);
    if (erasedByThem.empty() && erasedByUs.empty()) {
        return false;
    }
    entity = moveOffHoles(entity, erasedByUs, ours);
    alternative = moveOffHoles(alternative, erasedByThem, theirs);
    PlaceList places;
    std::ranges::set_union(erasedByThem, erasedByUs, std::back_inserter(places));
    for (const Place place : places) {
        copyTile(m_ours.board, m_result.board, place);
        copyTile(m_theirs.board, m_alternative.board, place);
    }
    m_conflicts.insert(
        {{{{reference.type.text, reference.id}, {std::string(tilesKey)}}, std::move(places)}, ConflictKind::Deletion});
    return true;
}

void LevelMerger::restoreUsedDefinitions() {
    const bool includesDefinitions = m_ours.rules != m_theirs.rules || m_ours.settings.teams != m_theirs.settings.teams;
    std::set<ValuePath> missing = findMissingTargets(m_result, includesDefinitions);
    for (const Level* const side : {&m_ours, &m_theirs}) {
        if (missing.empty()) {
            return;
        }
        for (const ValuePath& path : findMissingTargets(*side, includesDefinitions)) {
            missing.erase(path);
        }
    }
    for (const MergeConflict& conflict : m_conflicts) {
        std::ranges::for_each(conflict.part.paths, [&missing](const ValuePath& path) { missing.erase(path); });
    }
    for (const ValuePath& path : missing) {
        if (path.front() == "settings") {
            m_result.settings = copyField(m_result.settings, m_ours.settings, path);
        } else if (path.front() != "rules") {
            const EntityReference reference{{path[0]}, path[1]};
            assignEntity(m_result, reference, getEntityOrNull(m_ours, reference));
            assignEntity(m_alternative, reference, getEntityOrNull(m_theirs, reference));
        } else if (m_ours.settings.rulesFile != m_theirs.settings.rulesFile) {
            continue; // The shared rules of one side may not have been read.
        } else if (Rules rules = copyField(m_result.rules, m_ours.rules, path); checkRules(rules)) {
            m_result.rules = std::move(rules);
        }
        m_conflicts.insert({{{path}}, ConflictKind::Deletion});
    }
}

void LevelMerger::separateOverlappingUnits() {
    Occupants occupants;
    const auto addOccupant = [&](const Unit& unit) {
        for (const Place place : getCoveredPlaces(m_result, unit, unit.place)) {
            occupants.emplace(place, unit.id);
        }
    };
    for (const auto& [id, unit] : m_result.units) {
        if (unit.isOnBoard()) {
            addOccupant(unit);
        }
    }
    for (const EntityChange& change : EntityStore::diff(m_ours.units, m_result.units)) {
        if (!change.after || !change.after.as<Unit>().isOnBoard()) {
            continue;
        }
        const Unit theirUnit = change.after.as<Unit>();
        const PlaceList covered = getCoveredPlaces(m_result, theirUnit, theirUnit.place);
        std::set<UnitId> ourIds;
        for (const Place place : covered) {
            for (auto [entry, last] = occupants.equal_range(place); entry != last; ++entry) {
                if (entry->second != theirUnit.id && !areOverlapping(m_ours, entry->second, theirUnit.id) &&
                    !areOverlapping(m_theirs, entry->second, theirUnit.id)) {
                    ourIds.insert(entry->second);
                }
            }
        }
        // A unit that they changed without moving it yields only if the other unit is in our position too.
        const auto isInOurPosition = [&](const UnitId& id) {
            return m_ours.units.contains(id) && m_ours.units.at(id).place == std::as_const(m_result.units).at(id).place;
        };
        if (ourIds.empty() || (isInOurPosition(theirUnit.id) && !std::ranges::all_of(ourIds, isInOurPosition))) {
            continue;
        }
        MergeConflict conflict{{{{Unit::typeId, theirUnit.id.text, "at"}}}, ConflictKind::Overlap};
        m_alternative.units.emplace(theirUnit.id, theirUnit);
        for (const UnitId& id : ourIds) {
            Unit ourUnit = std::as_const(m_result.units).at(id);
            ourUnit.place = findFreePosition(m_result, occupants, ourUnit, m_theirs);
            if (m_theirs.units.contains(id) || !m_base.units.contains(id)) {
                m_alternative.units.emplace(id, std::move(ourUnit));
            }
            conflict.part.paths.push_back({Unit::typeId, id.text, "at"});
        }
        m_conflicts.insert(std::move(conflict));
        Unit displaced = theirUnit;
        displaced.place = findFreePosition(m_result, occupants, theirUnit, m_ours);
        for (const Place place : covered) {
            const auto [first, last] = occupants.equal_range(place);
            occupants.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == theirUnit.id; }));
        }
        addOccupant(displaced);
        m_result.units.setEntity(Entity::from(std::move(displaced)));
    }
}

} // namespace escarp
