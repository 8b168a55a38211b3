#include "core/edit/entity_mirror.h"

#include "core/edit/entity_edits.h"

#include <iterator>

namespace escarp {
namespace {

/// Geometry is mirrored first and values last, so that a reference finds a twin which the same edit adds or moves.
class EntityMirror {
public:
    EntityMirror(Transaction& edit, const Level& edited, TwinFinder& twins)
        : m_edit(edit), m_before(edit.before()), m_edited(edited), m_twins(twins) {}

    /// An area is mirrored tile by tile: onto itself, or onto its twin in the other team.
    void mirrorArea(const EntityChange& change) {
        const PropertyDefinition& area = change.getEither().getDefinition().getGeometryProperty();
        const auto oldPlaces = change.before ? area.getPlaces(change.before) : std::span<const Place>();
        if (!change.after || std::ranges::equal(oldPlaces, area.getPlaces(change.after))) {
            const Entity twin =
                change.before ? m_twins.findAreaTwin(m_before, change.before, oldPlaces, false) : Entity();
            if (twin && isUnchanged(twin)) {
                change.after ? deferValues(twin, change) : deleteEntity(m_edit, twin.getReference());
            }
            return;
        }
        const std::span<const Place> newPlaces = area.getPlaces(change.after);
        // Tiles are added first, so that a twin which moves as a whole still overlaps the image of `oldPlaces`.
        for (const bool inside : {true, false}) {
            PlaceList places;
            std::ranges::set_difference(inside ? newPlaces : oldPlaces, inside ? oldPlaces : newPlaces,
                                        std::back_inserter(places));
            std::ranges::transform(places, places.begin(), [&](Place place) { return m_twins.getImage(place); });
            const EntityReference target =
                places.empty() ? EntityReference() : findAreaTarget(change.after, oldPlaces, inside);
            if (target == change.after.getReference() && !inside) {
                // An area that moves onto its own image keeps the tiles that the edit has given it.
                std::erase_if(places, [&](Place place) {
                    return std::ranges::binary_search(newPlaces, place) &&
                           !std::ranges::binary_search(oldPlaces, place);
                });
            }
            if (!target.empty()) {
                markArea(m_edit, target, std::move(places), inside);
            }
        }
    }

    /// `changes` are all of one store. None is of an area, and none changes a placement.
    void mirrorInstances(std::span<const EntityChange> changes) {
        std::vector<Entity> oldQueries;
        std::vector<Entity> newQueries;
        for (const auto& [before, after] : changes) {
            oldQueries.append_range(std::array{before, getImage(before, m_before)});
            newQueries.append_range(std::array{after, getImage(after, m_edited)});
        }
        const EntityTypeId& store = changes.front().getEither().getDefinition().id;
        const LocationIndex oldLocations(m_before, *m_before.findEntityStore(store), oldQueries);
        LocationIndex locations(m_edit.level(), *m_edit.level().findEntityStore(store), newQueries);
        // Every twin leaves its place before any arrives, so that a row of them can move along itself.
        std::vector<Entity> twins(changes.size());
        for (std::size_t index = 0; index < changes.size(); ++index) {
            if (const Entity& before = changes[index].before) {
                twins[index] = oldLocations.findTwin(before, oldQueries[2 * index + 1]);
            }
            if (twins[index] && isUnchanged(twins[index])) {
                locations.erase(twins[index]);
            }
        }
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const EntityChange& change = changes[index];
            const Entity& twin = twins[index];
            // A path that was its own image needs a twin once it leaves the axis.
            const bool wasOwnImage =
                twin && twin.getId() == change.before.getId() && twin.getDefinition().placement == Placement::Path;
            if (change.after && (!change.before || wasOwnImage)) {
                addTwin(change.after, newQueries[2 * index + 1], locations);
            } else if (twin && isUnchanged(twin)) {
                change.after ? updateTwin(twin, change, newQueries[2 * index + 1], locations)
                             : m_deleted.push_back(twin.getReference());
            }
        }
    }

    /// For an object that has gone from a tile to an edge, or between any other two placements.
    void mirrorPlacementChange(const EntityChange& change) {
        const Entity twin = m_twins.findTwin(m_before, change.before);
        if (twin && isUnchanged(twin) && m_edit.level().findEntity(twin.getReference()) != nullptr) {
            const Entity image = getImage(change.after, m_edited);
            GameObject object = twin.as<GameObject>();
            object.placement = image.as<GameObject>().placement;
            object.places = image.as<GameObject>().places;
            object.side = image.as<GameObject>().side;
            m_edit.setEntity(std::move(object));
            deferValues(twin, change);
        }
    }

    void mirrorDeferredValues() {
        const Level& level = m_edit.level();
        for (const auto& [reference, change] : m_deferred) {
            if (const Entity* const twin = level.findEntity(reference)) {
                m_edit.setEntity(change.before ? withChangedValues(*twin, change)
                                               : m_twins.mirrorReferences(level, *twin));
            }
        }
        deleteEntities(m_edit, m_deleted);
    }

private:
    /// Null for a null entity.
    Entity getImage(const Entity& entity, const Level& level) const {
        return entity ? transformEntity(entity, level, m_twins.getIsometry()) : Entity();
    }

    /// Whether the edit itself has left `entity`, which is from before the edit, as it was.
    bool isUnchanged(const Entity& entity) const {
        const Entity* const edited = m_edited.findEntity(entity.getReference());
        return edited != nullptr && *edited == entity;
    }

    /// Objects may be stacked, as keys are in a chest, so an image has room for as many as their source has.
    bool isVacant(const Entity& source, const Entity& image, const LocationIndex& locations) const {
        const std::size_t capacity = castEntity<GameObject>(source) != nullptr ? locations.findAll(source).size() : 1;
        return locations.findAll(image).size() < capacity &&
               std::ranges::all_of(
                   getEntityPlaces(image), [&](Place place) { return m_edit.level().board.at(place).exists(); });
    }

    /// A null `change.before` stands for a twin that has been added.
    void deferValues(const Entity& twin, const EntityChange& change) {
        m_twins.recordTwin(change.after, twin);
        m_deferred.emplace_back(twin.getReference(), change);
    }

    /// `twin` with the mirrored value of each property that `change` modifies, other than its location and its name.
    Entity withChangedValues(Entity twin, const EntityChange& change) {
        const Entity mirrored = m_twins.mirrorReferences(m_edit.level(), m_twins.mirrorTeamAndPositions(change.after));
        for (const PropertyDefinition& property : twin.getDefinition().properties) {
            if (property.isGeometry() || property.type == PropertyType::Direction ||
                property.type == PropertyType::Name ||
                property.getValue(change.before) == property.getValue(change.after)) {
                continue;
            }
            EntityValue value = property.getValue(mirrored);
            if (property.type == PropertyType::CustomProperties) {
                value = property.getValue(twin);
                m_twins.copyChangedValues(m_edit.level(), property.get<Properties>(change.before),
                                          property.get<Properties>(change.after), std::get<Properties>(value));
            }
            property.setValue(twin, std::move(value));
        }
        return twin;
    }

    /// Adds `twin`, which has the values of `source`, and returns it as it was added.
    Entity addMirroredEntity(const Entity& source, Entity twin) {
        const EntityReference reference = addEntity(m_edit, m_twins.mirrorTeamAndPositions(std::move(twin)));
        Entity added = *m_edit.level().findEntity(reference);
        deferValues(added, {.after = source});
        return added;
    }

    void addTwin(const Entity& source, Entity image, LocationIndex& locations) {
        if (!isVacant(source, image, locations)) {
            return;
        }
        if (const PropertyDefinition* const name = image.getDefinition().findProperty(PropertyType::Name)) {
            name->setValue(image,
                           name->get<std::string>(image) + " (" + std::to_string(m_twins.getImageIndex() + 2) + ')');
        }
        locations.insert(addMirroredEntity(source, std::move(image)));
    }

    void updateTwin(const Entity& oldTwin, const EntityChange& change, const Entity& image, LocationIndex& locations) {
        const Entity* const current = m_edit.level().findEntity(oldTwin.getReference());
        Entity twin = current != nullptr ? *current : oldTwin;
        const EntityDefinition& definition = twin.getDefinition();
        const PropertyDefinition* const direction = definition.findProperty(PropertyType::Direction);
        const bool isTurned =
            direction != nullptr && direction->getValue(change.before) != direction->getValue(change.after);
        const bool isOnEdge = definition.placement == Placement::Edge;
        // A connection's twin may have its ends the other way round, which matters once it leads one way only.
        const bool moves = (getEntityPlaces(change.before) != getEntityPlaces(change.after) ||
                            definition.placement == Placement::Connection || (isOnEdge && isTurned)) &&
                           isVacant(change.after, image, locations);
        for (const PropertyDefinition& property : definition.properties) {
            if ((moves && property.isGeometry()) || (&property == direction && (isOnEdge ? moves : isTurned))) {
                property.setValue(twin, property.getValue(image));
            }
        }
        // Mirroring the tiles has removed a twin whose tile is gone. It returns only at a new place.
        if (moves || current != nullptr) {
            m_edit.setEntity(twin);
            locations.insert(twin);
            deferValues(twin, change);
        }
    }

    /// The area that receives the images of the tiles that `entity` gains or loses. Empty if there is none.
    EntityReference findAreaTarget(const Entity& entity, std::span<const Place> oldPlaces, bool mayCreate) {
        if (m_twins.isSameKind(entity, entity)) {
            return entity.getReference();
        }
        const std::span<const Place> places =
            oldPlaces.empty() ? entity.getDefinition().getGeometryProperty().getPlaces(entity) : oldPlaces;
        if (const Entity twin = m_twins.findAreaTwin(m_edit.level(), entity, places, true)) {
            return twin.getReference();
        }
        if (!mayCreate) {
            return {};
        }
        Entity twin = entity;
        twin.getDefinition().getGeometryProperty().setValue(twin, PlaceList());
        return addMirroredEntity(entity, std::move(twin)).getReference();
    }

    Transaction& m_edit;
    const Level& m_before;
    const Level& m_edited;
    TwinFinder& m_twins;
    std::vector<std::pair<EntityReference, EntityChange>> m_deferred; ///< Each twin, and the change that it receives.
    std::vector<EntityReference> m_deleted;
};

} // namespace

void mirrorEntityChanges(Transaction& edit, const Level& edited, std::span<const EntityChange> changes,
                         TwinFinder& twins) {
    EntityMirror mirror(edit, edited, twins);
    std::map<EntityTypeId, std::vector<EntityChange>> instanceChangesByStore;
    for (const EntityChange& change : changes) {
        const EntityDefinition& definition = change.getEither().getDefinition();
        if (change.before && change.before.getDefinition().placement != definition.placement) {
            mirror.mirrorPlacementChange(change);
        } else if (definition.placement == Placement::Area) {
            mirror.mirrorArea(change);
        } else {
            instanceChangesByStore[definition.id].push_back(change);
        }
    }
    for (const auto& [store, instanceChanges] : instanceChangesByStore) {
        mirror.mirrorInstances(instanceChanges);
    }
    mirror.mirrorDeferredValues();
}

} // namespace escarp
