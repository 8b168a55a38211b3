#include "core/model/game_object.h"

#include "core/model/member_binding.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

using binding::bindMember;

PropertyDefinition defineObjectGeometry(Placement placement) {
    PropertyDefinition geometry{.presence = FieldPresence::Required,
                                .binding = bindMember<GameObject, &GameObject::places>()};
    if (placement == Placement::Area) {
        geometry.key = "rows";
        geometry.type = PropertyType::Area;
    } else if (placement == Placement::Path) {
        geometry.key = "stops";
        geometry.type = PropertyType::Path;
        geometry.max = limits::pathStops;
    } else {
        geometry.key = "at";
        geometry.type = PropertyType::Position;
        geometry.binding.getValue = [](const Entity& entity) -> EntityValue {
            return entity.as<GameObject>().places.at(0);
        };
        geometry.binding.setValue = [](Entity& entity, EntityValue value) {
            entity.asMutable<GameObject>().places = {std::get<Place>(value)};
        };
    }
    return geometry;
}

template <Placement ObjectPlacement>
std::shared_ptr<const EntityDefinition> defineObject() {
    constexpr bool isOnEdge = ObjectPlacement == Placement::Edge;
    constexpr bool hasPosition = isOnEdge || ObjectPlacement == Placement::Tile;
    std::vector<PropertyDefinition> properties{
        {.key = "type",
         .type = PropertyType::Reference,
         .label = ESCARP_TR("Type"),
         .target = {ReferenceTarget::Kind::ObjectType},
         .danglingMessage = ESCARP_TR("entity \"%1\" has the type \"%2\", which the rules do not have"),
         .presence = FieldPresence::Required,
         .binding = bindMember<GameObject, &GameObject::type>()},
        defineObjectGeometry(ObjectPlacement)};
    if (hasPosition) {
        properties.push_back({.key = isOnEdge ? "side" : "facing",
                              .type = PropertyType::Direction,
                              .label = isOnEdge ? ESCARP_TR("Side") : ESCARP_TR("Facing"),
                              .presence = isOnEdge ? FieldPresence::Required : FieldPresence::OmitDefault,
                              .binding = bindMember<GameObject, &GameObject::side>()});
    }
    properties.push_back({.key = "team",
                          .type = PropertyType::Reference,
                          .label = ESCARP_TR("Usable by"),
                          .target = {ReferenceTarget::Kind::Team},
                          .emptyLabel = ESCARP_TR("Everyone"),
                          .danglingMessage = ESCARP_TR("entity \"%1\" belongs to the unknown team \"%2\""),
                          .binding = bindMember<GameObject, &GameObject::team>()});
    properties.push_back({.key = "name",
                          .type = PropertyType::Text,
                          .label = ESCARP_TR("Name"),
                          .binding = bindMember<GameObject, &GameObject::name>()});
    properties.push_back({.key = "sprite",
                          .type = PropertyType::Reference,
                          .label = ESCARP_TR("Sprite"),
                          .target = {ReferenceTarget::Kind::Sprite},
                          .emptyLabel = ESCARP_TR("That of its type"),
                          .binding = bindMember<GameObject, &GameObject::sprite>()});
    properties.push_back({.key = "properties",
                          .type = PropertyType::CustomProperties,
                          .binding = bindMember<GameObject, &GameObject::properties>()});
    return std::make_shared<const EntityDefinition>(EntityDefinition{
        .id = {GameObject::typeId},
        .label = ESCARP_TR("Entity"),
        .icon = "category",
        .placement = ObjectPlacement,
        .properties = std::move(properties),
        .maxCount = limits::objects,
        .titleKey = "type",
        .getFootprint = [](const Level& level,
                           const Entity& entity) { return getFootprint(level, entity.as<GameObject>()); },
        .sinceVersion = 3,
        .isIndexed = GameObject::isIndexed,
        .createDefault =
            [] {
                return Entity::from(GameObject{.placement = ObjectPlacement,
                                               .places = PlaceList(ObjectPlacement <= Placement::Edge ? 1 : 0)});
            }});
}

} // namespace

const std::shared_ptr<const EntityDefinition>& GameObject::getDefinition(Placement placement) {
    static const std::array definitions{defineObject<Placement::Tile>(), defineObject<Placement::Edge>(),
                                        defineObject<Placement::Area>(), defineObject<Placement::Path>()};
    return definitions.at(std::to_underlying(placement));
}

} // namespace escarp
