#include "core/model/entity_definition.h"

namespace escarp {
namespace {

template <typename Predicate>
const PropertyDefinition* findPropertyIf(const EntityDefinition& definition, const Predicate& matches) {
    for (const PropertyDefinition& property : definition.properties) {
        if (matches(property)) {
            return &property;
        }
    }
    return nullptr;
}

} // namespace

EntityValue PropertyDefinition::getValue(const Entity& entity) const {
    return binding.getValue(entity);
}

void PropertyDefinition::setValue(Entity& entity, EntityValue value) const {
    binding.setValue(entity, std::move(value));
}

std::span<const Place> PropertyDefinition::getPlaces(const Entity& entity) const {
    return isGeometry() ? binding.getPlaces(entity) : std::span<const Place>();
}

void PropertyDefinition::setPlaces(Entity& entity, PlaceList places) const {
    if (type == PropertyType::Area) {
        sortUnique(places);
    }
    setValue(entity, type == PropertyType::Position ? EntityValue(places.front()) : EntityValue(std::move(places)));
}

IdList PropertyDefinition::getReferencedIds(const Entity& entity) const {
    EntityValue value = isReference() ? getValue(entity) : EntityValue();
    if (auto* const ids = std::get_if<IdList>(&value)) {
        return std::move(*ids);
    }
    auto* const id = std::get_if<std::string>(&value);
    return id != nullptr && !id->empty() ? IdList{std::move(*id)} : IdList();
}

const PropertyDefinition* EntityDefinition::findProperty(std::string_view key) const {
    return findPropertyIf(*this, [key](const PropertyDefinition& property) { return property.key == key; });
}

const PropertyDefinition* EntityDefinition::findProperty(PropertyType type) const {
    return findPropertyIf(*this, [type](const PropertyDefinition& property) { return property.type == type; });
}

const PropertyDefinition* EntityDefinition::findTeamProperty() const {
    return findPropertyIf(*this, [](const PropertyDefinition& property) {
        return property.type == PropertyType::Reference && property.target.kind == ReferenceTarget::Kind::Team;
    });
}

const PropertyDefinition& EntityDefinition::getGeometryProperty() const {
    return *findPropertyIf(*this, [](const PropertyDefinition& property) { return property.isGeometry(); });
}

PlaceList getEntityPlaces(const Entity& entity) {
    PlaceList places;
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        places.append_range(property.getPlaces(entity));
    }
    return places;
}

std::optional<Place> getEntityAnchor(const Entity& entity) {
    const std::span<const Place> places = entity.getDefinition().getGeometryProperty().getPlaces(entity);
    return places.empty() ? std::nullopt : std::optional(places.front());
}

int getEntityFootprint(const Level& level, const Entity& entity) {
    const auto getFootprint = entity.getDefinition().getFootprint;
    return getFootprint != nullptr ? getFootprint(level, entity) : 1;
}

} // namespace escarp
