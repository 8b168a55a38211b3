#include "core/edit/entity_twins.h"

#include "core/edit/entity_search.h"
#include "core/edit/object_placement.h"
#include "core/model/entity_references.h"

namespace escarp {
namespace {

/// Without the number that a twin's name ends in. Empty for a type that has no name.
std::string getBaseName(const Entity& entity) {
    const PropertyDefinition* const property = entity.getDefinition().findProperty(PropertyType::Name);
    const std::string name = property != nullptr ? property->get<std::string>(entity) : std::string();
    return name.ends_with(')') ? name.substr(0, name.rfind(" (")) : name;
}

/// The twin of `entity` among `candidates`, which lie at its image: itself, or the only one if `entity` is alone at its
/// own places, or else the only one with its name. Null if that is ambiguous.
Entity chooseTwin(const Entity& entity, std::vector<Entity> candidates, bool isAlone) {
    if (std::ranges::contains(candidates, entity.getId(), &Entity::getId)) {
        return entity;
    }
    if (candidates.size() > 1 || !isAlone) {
        std::erase_if(candidates, [&](const Entity& other) { return getBaseName(other) != getBaseName(entity); });
    }
    return candidates.size() == 1 ? candidates.front() : Entity();
}

/// The cells on which an entity that overlaps one at `anchor` can be anchored.
CellRect getCellsAroundAnchor(Place anchor) {
    return {{anchor.x - limits::footprint, anchor.y - limits::footprint},
            {anchor.x + limits::footprint, anchor.y + limits::footprint}};
}

} // namespace

LocationIndex::LocationIndex(const Level& level, const EntityStore& store, std::span<const Entity> queries)
    : m_level(level) {
    const bool isIndexed = store.getDefinition().isIndexed;
    std::map<std::string_view, const Entity*> candidates;
    CellRect bounds;
    for (const Entity& query : queries) {
        for (const Place place : query ? getEntityPlaces(query) : PlaceList()) {
            const CellRect cells = getCellsAroundAnchor(place);
            bounds = bounds.including(cells.min).including(cells.max);
            for (const Entity* const entity :
                 isIndexed ? store.findEntitiesNear(cells) : std::vector<const Entity*>()) {
                candidates.emplace(entity->getId(), entity);
            }
        }
    }
    if (!isIndexed && !bounds.empty()) {
        for (const Entity& entity : store) {
            if (const auto anchor = getEntityAnchor(entity); anchor && bounds.contains(anchor->cell())) {
                insert(entity);
            }
        }
    }
    for (const auto& [id, entity] : candidates) {
        if (entity->getDefinition().placement != Placement::Area) {
            insert(*entity);
        }
    }
}

void LocationIndex::insert(const Entity& entity) {
    for (Key& key : getKeys(entity)) {
        m_entities.emplace(std::move(key), entity);
    }
}

void LocationIndex::erase(const Entity& entity) {
    for (const Key& key : getKeys(entity)) {
        const auto [first, last] = m_entities.equal_range(key);
        const auto found =
            std::find_if(first, last, [&](const auto& entry) { return entry.second.getId() == entity.getId(); });
        if (found != last) {
            m_entities.erase(found);
        }
    }
}

std::vector<Entity> LocationIndex::findAll(const Entity& query) const {
    std::vector<Entity> matches;
    for (const Key& key : getKeys(query)) {
        for (auto [entry, end] = m_entities.equal_range(key); entry != end; ++entry) {
            if (!std::ranges::contains(matches, entry->second)) {
                matches.push_back(entry->second);
            }
        }
    }
    return matches;
}

Entity LocationIndex::findTwin(const Entity& entity, const Entity& image) const {
    std::vector<Entity> candidates = findAll(image);
    // Two one-way connections may join the same tiles in opposite directions.
    const auto hasOtherPlaces = [&](const Entity& other) { return getEntityPlaces(other) != getEntityPlaces(image); };
    if (!std::ranges::all_of(candidates, hasOtherPlaces)) {
        std::erase_if(candidates, hasOtherPlaces);
    }
    return chooseTwin(entity, std::move(candidates), findAll(entity).size() == 1);
}

std::vector<LocationIndex::Key> LocationIndex::getKeys(const Entity& entity) const {
    const ObjectTypeId type = getEntityKind(entity).objectType;
    const Placement placement = entity.getDefinition().placement;
    PlaceList places = getCoveredPlaces(m_level, entity);
    if (placement == Placement::Tile) {
        std::vector<Key> keys(places.size());
        std::ranges::transform(places, keys.begin(), [&](Place place) { return Key(type, placement, {place}); });
        return keys;
    }
    if (placement == Placement::Connection) {
        std::ranges::sort(places);
    } else if (placement == Placement::Edge) {
        places.assign_range(getEdgePlaces(m_level.grid(), places.front(), entity.as<GameObject>().side));
    }
    return {Key(type, placement, std::move(places))};
}

bool TwinFinder::isSameKind(const Entity& entity, const Entity& other) const {
    const PropertyDefinition* const team = entity.getDefinition().findTeamProperty();
    return getEntityKind(entity) == getEntityKind(other) &&
           (team == nullptr || team->get<std::string>(other) == getMirroredTeam(team->get<std::string>(entity))) &&
           std::ranges::all_of(entity.getDefinition().properties, [&](const PropertyDefinition& property) {
               return property.type != PropertyType::Enum || property.get<int>(entity) == property.get<int>(other);
           });
}

Entity TwinFinder::findAreaTwin(const Level& level, const Entity& entity, std::span<const Place> places,
                                bool acceptsOverlap) const {
    PlaceList searchedPlaces(places.begin(), places.end());
    std::ranges::transform(places, std::back_inserter(searchedPlaces), std::bind_front(&TwinFinder::getImage, this));
    std::vector<Entity> images;
    std::vector<Entity> overlapping;
    Entity namesake;
    bool isAlone = true;
    for (const Entity& other : findEntitiesNearPlaces(level, searchedPlaces)) {
        if (other.getDefinition().placement != Placement::Area || getEntityKind(other) != getEntityKind(entity)) {
            continue;
        }
        const std::span<const Place> otherPlaces = other.getDefinition().getGeometryProperty().getPlaces(other);
        isAlone &= other.getId() == entity.getId() || !std::ranges::equal(places, otherPlaces);
        if (!isSameKind(entity, other)) {
            continue;
        }
        const auto hasImage = [&](Place place) { return std::ranges::binary_search(otherPlaces, getImage(place)); };
        if (!places.empty() && places.size() == otherPlaces.size() && std::ranges::all_of(places, hasImage)) {
            images.push_back(other);
        } else if (acceptsOverlap && std::ranges::any_of(places, hasImage)) {
            overlapping.push_back(other);
        }
        if (acceptsOverlap && !getBaseName(entity).empty() && getBaseName(other) == getBaseName(entity)) {
            namesake = other;
        }
    }
    const Entity twin = chooseTwin(entity, images.empty() ? overlapping : images, isAlone);
    return twin ? twin : namesake;
}

Entity TwinFinder::findTwin(const Level& level, const Entity& entity) const {
    const EntityDefinition& definition = entity.getDefinition();
    if (definition.placement == Placement::Area) {
        return findAreaTwin(level, entity, definition.getGeometryProperty().getPlaces(entity), true);
    }
    const Entity image = transformEntity(entity, level, getIsometry());
    return LocationIndex(level, *level.findEntityStore(definition.id), std::array{entity, image})
        .findTwin(entity, image);
}

Entity TwinFinder::mirrorTeamAndPositions(Entity entity) const {
    return remapReferences(remapPositionValues(std::move(entity), std::bind_front(&TwinFinder::getImage, this)),
                           [&](const ReferenceTarget& target, const std::string& id) {
                               return target.kind == ReferenceTarget::Kind::Team ? getMirroredTeam(id) : id;
                           });
}

Entity TwinFinder::mirrorReferences(const Level& level, Entity entity) {
    return remapReferences(std::move(entity), [&](const ReferenceTarget& target, const std::string& id) {
        return target.kind == ReferenceTarget::Kind::Entity ? findTwinId(level, {target.entityType, id}) : id;
    });
}

void TwinFinder::copyChangedValues(const Level& level, const Properties& before, const Properties& after,
                                   Properties& target) {
    std::erase_if(target,
                  [&](const auto& entry) { return before.contains(entry.first) && !after.contains(entry.first); });
    for (const auto& [key, value] : after) {
        if (const auto old = before.find(key); old == before.end() || old->second != value) {
            PropertyValue& mirrored = target[key] = value;
            remapPositionValues(mirrored, std::bind_front(&TwinFinder::getImage, this));
            remapReferences(mirrored, [&](const EntityReference& reference) {
                return EntityReference{reference.type, findTwinId(level, reference)};
            });
        }
    }
}

std::string TwinFinder::getMirroredTeam(const std::string& team) const {
    return m_symmetry.teamOfCopy(m_settings, {team}, m_imageIndex).text;
}

const std::string& TwinFinder::findTwinId(const Level& level, const EntityReference& reference) {
    const auto [entry, isNew] = m_twinIds.try_emplace(reference, reference.id);
    if (const Entity* const entity = isNew ? level.findEntity(reference) : nullptr) {
        if (const Entity twin = findTwin(level, *entity)) {
            entry->second = twin.getId();
        }
    }
    return entry->second;
}

} // namespace escarp
