#include "core/model/builtin_entities.h"

#include "core/model/level.h"
#include "core/model/member_binding.h"

namespace escarp {
namespace {

using binding::bindMember;
using TargetKind = ReferenceTarget::Kind;

/// Adds what every built-in definition has in common.
template <typename Struct>
std::shared_ptr<const EntityDefinition> completeDefinition(EntityDefinition definition) {
    definition.id = {Struct::typeId};
    definition.createDefault = [] { return Entity(Struct::getDefinition(), {}, std::type_identity<Struct>()); };
    return std::make_shared<const EntityDefinition>(std::move(definition));
}

template <typename Struct, auto Member>
PropertyDefinition defineGeometry(const char* key, PropertyType type) {
    return {.key = key, .type = type, .presence = FieldPresence::Required, .binding = bindMember<Struct, Member>()};
}

/// `options` with `keys`, in order.
std::vector<EnumOption> withKeys(std::span<const std::string_view> keys, std::vector<EnumOption> options) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        options.at(index).key = keys[index];
    }
    return options;
}

template <typename Struct>
PropertyDefinition defineName() {
    return {.key = "name",
            .type = PropertyType::Name,
            .label = ESCARP_TR("Name"),
            .presence = FieldPresence::AlwaysWritten,
            .binding = bindMember<Struct, &Struct::name>()};
}

template <typename Struct>
PropertyDefinition defineCustomProperties() {
    return {.key = "properties",
            .type = PropertyType::CustomProperties,
            .binding = bindMember<Struct, &Struct::properties>()};
}

/// The name, own stats and arrival of a unit.
std::vector<PropertyDefinition> defineUnitScenarioProperties() {
    return {{.key = "name",
             .type = PropertyType::Text,
             .label = ESCARP_TR("Name"),
             .sinceVersion = 3,
             .binding = bindMember<Unit, &Unit::name>()},
            {.key = "health",
             .type = PropertyType::Integer,
             .label = ESCARP_TR("Health"),
             .isOptional = true,
             .min = 1,
             .max = limits::health,
             .sinceVersion = 3,
             .heading = ESCARP_TR("Own stats"),
             .binding = bindMember<Unit, &Unit::health>()},
            {.key = "move",
             .type = PropertyType::Cost,
             .label = ESCARP_TR("Move"),
             .isOptional = true,
             .sinceVersion = 3,
             .binding = bindMember<Unit, &Unit::move>()},
            {.key = "attack",
             .type = PropertyType::Integer,
             .label = ESCARP_TR("Attack bonus"),
             .tip = ESCARP_TR("Added to the damage of its hits"),
             .max = limits::health,
             .sinceVersion = 3,
             .binding = bindMember<Unit, &Unit::attack>()},
            {.key = "defence",
             .type = PropertyType::Integer,
             .label = ESCARP_TR("Defence"),
             .tip = ESCARP_TR("Taken off the damage of each hit on it"),
             .max = limits::health,
             .sinceVersion = 3,
             .binding = bindMember<Unit, &Unit::defence>()},
            {.key = "items",
             .type = PropertyType::Items,
             .label = ESCARP_TR("Items"),
             .isOptional = true,
             .max = limits::items,
             .sinceVersion = 3,
             .binding = bindMember<Unit, &Unit::items>()},
            {.key = "arrivalTurn",
             .type = PropertyType::Integer,
             .label = ESCARP_TR("Arrives on turn"),
             .min = 1,
             .max = limits::rounds,
             .sinceVersion = 3,
             .heading = ESCARP_TR("Reinforcement"),
             .binding = bindMember<Unit, &Unit::arrivalTurn>()},
            {.key = "group",
             .type = PropertyType::Text,
             .label = ESCARP_TR("Group"),
             .tip = ESCARP_TR("It arrives when an event spawns this group"),
             .sinceVersion = 3,
             .binding = bindMember<Unit, &Unit::group>()}};
}

EntityDefinition defineUnit() {
    EntityDefinition definition{
        .label = ESCARP_TR("Unit"),
        .icon = "person",
        .properties = {defineGeometry<Unit, &Unit::place>("at", PropertyType::Position),
                       {.key = "type",
                        .type = PropertyType::Reference,
                        .label = ESCARP_TR("Type"),
                        .target = {TargetKind::UnitType},
                        .danglingMessage = ESCARP_TR("unit \"%1\" has the type \"%2\", which the rules do not have"),
                        .presence = FieldPresence::Required,
                        .binding = bindMember<Unit, &Unit::type>()},
                       {.key = "team",
                        .type = PropertyType::Reference,
                        .label = ESCARP_TR("Team"),
                        .target = {TargetKind::Team},
                        .danglingMessage = ESCARP_TR("unit \"%1\" is in the unknown team \"%2\""),
                        .presence = FieldPresence::Required,
                        .binding = bindMember<Unit, &Unit::team>()},
                       {.key = "facing",
                        .type = PropertyType::Direction,
                        .label = ESCARP_TR("Facing"),
                        .tip = ESCARP_TR("Z turns the unit"),
                        .presence = FieldPresence::AlwaysWritten,
                        .binding = bindMember<Unit, &Unit::facing>()},
                       {.key = "orders",
                        .type = PropertyType::Enum,
                        .label = ESCARP_TR("Orders"),
                        .tip = ESCARP_TR("What it does when the computer plays it"),
                        .options = withKeys(ordersKeys, {{.label = ESCARP_TR("Attack")},
                                                         {.label = ESCARP_TR("Hold its ground")},
                                                         {.label = ESCARP_TR("Make for an objective")}}),
                        .sinceVersion = 2,
                        .binding = bindMember<Unit, &Unit::orders>()},
                       {.key = "goal",
                        .type = PropertyType::Reference,
                        .label = ESCARP_TR("Objective"),
                        .target = {TargetKind::Entity, {Region::typeId}},
                        .emptyLabel = ESCARP_TR("Its team's nearest"),
                        .sinceVersion = 2,
                        .visibleWhen = {{"orders", std::to_underlying(Orders::Objective)}},
                        .binding = bindMember<Unit, &Unit::goal>()},
                       defineCustomProperties<Unit>()},
        .maxCount = limits::units,
        .titleKey = "type",
        .getFootprint = [](const Level& level,
                           const Entity& entity) { return level.footprintOf(entity.as<Unit>().type); },
        .holeCode = "unit-over-hole",
        .holeMessage = ESCARP_TR("unit \"%1\" stands at %2, where there is no tile")};
    definition.properties.insert_range(definition.properties.end() - 1, defineUnitScenarioProperties());
    return definition;
}

EntityDefinition defineLink() {
    return {.label = ESCARP_TR("Link"),
            .icon = "route",
            .placement = Placement::Connection,
            .properties = {defineGeometry<Link, &Link::from>("from", PropertyType::Position),
                           defineGeometry<Link, &Link::to>("to", PropertyType::Position),
                           {.key = "kind",
                            .type = PropertyType::Enum,
                            .label = ESCARP_TR("Kind"),
                            .options = withKeys(linkKindKeys, {{.label = ESCARP_TR("Ladder")},
                                                               {.label = ESCARP_TR("Drop")},
                                                               {.label = ESCARP_TR("Portal")}}),
                            .presence = FieldPresence::AlwaysWritten,
                            .binding = bindMember<Link, &Link::kind>()},
                           {.key = "twoWay",
                            .type = PropertyType::Boolean,
                            .label = ESCARP_TR("Leads"),
                            .presence = FieldPresence::AlwaysWritten,
                            .binding = bindMember<Link, &Link::twoWay>()},
                           {.key = "cost",
                            .type = PropertyType::Cost,
                            .label = ESCARP_TR("Cost"),
                            .presence = FieldPresence::AlwaysWritten,
                            .binding = bindMember<Link, &Link::cost>()},
                           {.key = "allowed",
                            .type = PropertyType::ReferenceFilter,
                            .label = ESCARP_TR("Open to %1"),
                            .target = {TargetKind::MovementType},
                            .danglingMessage = ESCARP_TR("link \"%1\" names the unknown movement type \"%2\""),
                            .binding = bindMember<Link, &Link::allowed>()}},
            .maxCount = limits::links,
            .titleKey = "kind",
            .bidirectionalKey = "twoWay",
            .holeCode = "link-to-hole",
            .holeMessage = ESCARP_TR("link \"%1\" ends at %2, where there is no tile")};
}

EntityDefinition defineRegion() {
    return {
        .label = ESCARP_TR("Region"),
        .icon = "crop_free",
        .placement = Placement::Area,
        .properties = {defineName<Region>(),
                       {.key = "kind",
                        .type = PropertyType::Enum,
                        .label = ESCARP_TR("Kind"),
                        .options = withKeys(regionKindKeys, {{.label = ESCARP_TR("Area")},
                                                             {.label = ESCARP_TR("Deployment zone"), .icon = "login"},
                                                             {.label = ESCARP_TR("Objective"), .icon = "flag"}}),
                        .presence = FieldPresence::AlwaysWritten,
                        .binding = bindMember<Region, &Region::kind>()},
                       {.key = "team",
                        .type = PropertyType::Reference,
                        .label = ESCARP_TR("Team"),
                        .target = {TargetKind::Team},
                        .emptyLabel = ESCARP_TR("Everyone"),
                        .danglingMessage = ESCARP_TR("region \"%1\" belongs to the unknown team \"%2\""),
                        .binding = bindMember<Region, &Region::team>()},
                       {.key = "party",
                        .type = PropertyType::Integer,
                        .label = ESCARP_TR("Units"),
                        .tip = ESCARP_TR("How many must fit. 0: as many as its team has on the board"),
                        .max = limits::units,
                        .sinceVersion = 2,
                        .visibleWhen = {{"kind", std::to_underlying(RegionKind::Deployment)}},
                        .binding = bindMember<Region, &Region::party>()},
                       defineCustomProperties<Region>(),
                       defineGeometry<Region, &Region::places>("rows", PropertyType::Area)},
        .maxCount = limits::regions,
        .titleKey = "name",
        .holeCode = "region-over-hole",
        .holeMessage = ESCARP_TR("region \"%1\" includes %2, where there is no tile")};
}

EntityDefinition defineLane() {
    PropertyDefinition stops = defineGeometry<Lane, &Lane::stops>("stops", PropertyType::Path);
    stops.max = limits::laneStops;
    PropertyDefinition customProperties = defineCustomProperties<Lane>();
    customProperties.sinceVersion = 3;
    return {
        .label = ESCARP_TR("Lane"),
        .icon = "moving",
        .placement = Placement::Path,
        .properties = {defineName<Lane>(),
                       std::move(stops),
                       {.key = "creeps",
                        .type = PropertyType::ReferenceList,
                        .max = limits::laneCreeps,
                        .target = {TargetKind::UnitType},
                        .danglingMessage = ESCARP_TR("lane \"%1\" sends the type \"%2\", which the rules do not have"),
                        .presence = FieldPresence::Required,
                        .heading = ESCARP_TR("Creeps"),
                        .binding = bindMember<Lane, &Lane::creeps>()},
                       {.key = "count",
                        .type = PropertyType::Integer,
                        .label = ESCARP_TR("Count"),
                        .tip = ESCARP_TR("Creeps of each type"),
                        .max = limits::waveCreeps,
                        .presence = FieldPresence::AlwaysWritten,
                        .heading = ESCARP_TR("Wave"),
                        .binding = bindMember<Lane, &Lane::wave, &Wave::count>()},
                       {.key = "spacing",
                        .type = PropertyType::Number,
                        .label = ESCARP_TR("Spacing"),
                        .tip = ESCARP_TR("Seconds between two creeps"),
                        .max = limits::points,
                        .presence = FieldPresence::AlwaysWritten,
                        .binding = bindMember<Lane, &Lane::wave, &Wave::spacing>()},
                       {.key = "speed",
                        .type = PropertyType::Number,
                        .label = ESCARP_TR("Speed"),
                        .tip = ESCARP_TR("Movement points a second"),
                        .max = limits::points,
                        .presence = FieldPresence::AlwaysWritten,
                        .binding = bindMember<Lane, &Lane::wave, &Wave::speed>()},
                       {.key = "health",
                        .type = PropertyType::Integer,
                        .label = ESCARP_TR("Health"),
                        .min = 1,
                        .max = limits::health,
                        .presence = FieldPresence::AlwaysWritten,
                        .binding = bindMember<Lane, &Lane::wave, &Wave::health>()},
                       std::move(customProperties)},
        .maxCount = limits::lanes,
        .titleKey = "name",
        .sinceVersion = 2,
        .holeCode = {}}; // The problem list reports a stop without a tile.
}

} // namespace

const std::shared_ptr<const EntityDefinition>& Unit::getDefinition() {
    static const auto definition = completeDefinition<Unit>(defineUnit());
    return definition;
}

const std::shared_ptr<const EntityDefinition>& Link::getDefinition() {
    static const auto definition = completeDefinition<Link>(defineLink());
    return definition;
}

const std::shared_ptr<const EntityDefinition>& Region::getDefinition() {
    static const auto definition = completeDefinition<Region>(defineRegion());
    return definition;
}

const std::shared_ptr<const EntityDefinition>& Lane::getDefinition() {
    static const auto definition = completeDefinition<Lane>(defineLane());
    return definition;
}

} // namespace escarp
